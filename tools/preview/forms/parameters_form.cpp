// The list of parameters, and the keys and the uses of the one that is selected.
#include <set>

#include "common/text.hpp"
#include "preview/editing/graph_text.hpp"
#include "preview/editing/parameter_edits.hpp"
#include "preview/editing/transition_edits.hpp"
#include "preview/forms/forms.hpp"
#include "preview/forms/vocabulary.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview::forms {
namespace {

// In the order of ParameterType.
Options TypeOptions() {
  return {{"float", "a number"},
          {"int", "a whole number"},
          {"bool", "on or off"},
          {"string", "a word"},
          {"trigger", "fired once, like a button"},
          {"window", "opened by a clip's frames"}};
}

ParameterType TypeCalled(std::string_view word) {
  auto type = ParameterType::kFloat;
  while (ToString(type) != word && type != ParameterType::kWindow)
    type = static_cast<ParameterType>(static_cast<int>(type) + 1);
  return type;
}

// Such as `idle → run`.
std::string PlaceOfUse(const JsonText& graph, std::string pointer) {
  pointer = editing::ParentPointer(pointer);
  const JsonValue& way = graph.At(pointer);
  while (!pointer.empty() && editing::LastKey(editing::ParentPointer(pointer)) != "states")
    pointer = editing::ParentPointer(pointer);
  const std::vector<std::string> from = way["from"].Texts();
  const std::string owner = !pointer.empty() ? graph.At(pointer)["name"].text
                            : from.empty()   ? ""
                                             : from.front() + (from.size() > 1 ? ", …" : "");
  return way["to"].is_string() ? owner + " → " + way["to"].text : owner;
}

void DefaultRows(const Keys& keys, const std::string& type) {
  if (type == "float" || type == "int") keys.Number("Default", "Its value at the start", "default", "0");
  if (type == "bool") keys.Flag("On at the start", "", "default");
  if (type == "trigger")
    keys.Number("Buffer", "Seconds that it waits to be used; without them, only until the next update", "buffer", "0");
  if (type != "string") return;
  keys.Text("Default", "Its value at the start; else the first of its values", "default");
  keys.Names("Values", "All that it may be. Its name in braces then stands for the value in a clip's name", "values",
             [] { return Options{}; });
}

void ParameterRows(Workspace& workspace, const std::string& name, const std::string& type) {
  const ui::IdScope scope{name};
  const JsonValue& declared = editing::FindParameter(workspace.graph(), name);
  const Keys keys{workspace, declared};
  Section(name);
  Caption("Name", "It is renamed everywhere in these files, but not in the game's code");
  TextField(workspace, "name", name, [&workspace, name](const std::string& typed) {
    workspace.Edit("rename " + name, [&workspace, name, new_name = std::string{tools::Trimmed(typed)}](Texts& texts) {
      if (editing::FindParameter(texts.graph, name)["type"].text == "window" && texts.bank.root()["import"])
        workspace.Notify("Windows in the files that the bank imports keep their name", true);
      editing::RenameParameter(texts.graph, texts.bank, name, new_name);
      if (workspace.selection.parameter == name) workspace.selection.parameter = new_name;
    });
  });
  keys.Problems("name");
  Caption("Type", declared ? "" : "This follows from its use, until you pick one");
  if (const auto picked = Picker(workspace, "type", declared ? type : '(' + type + ")", TypeOptions)) {
    const auto retype = [pointer = declared.pointer, picked](Texts& texts) {
      editing::SetParameterType(texts.graph, pointer, TypeCalled(*picked));
    };
    declared ? workspace.Edit("set type", retype) : Declare(workspace, name, TypeCalled(*picked));
  }
  keys.Problems("type");
  const std::vector<std::string> uses = editing::UsesOfParameter(workspace.graph(), name);
  if (declared) {
    DefaultRows(keys, type);
    keys.Note();
    if (ui::Button("Delete", uses.empty() ? "" : "It is still in use", uses.empty()))
      workspace.Edit("delete " + name, [pointer = declared.pointer](Texts& texts) { texts.graph.Remove(pointer); });
  }
  Section(uses.empty() ? "Nothing uses it" : "Used in");
  for (const std::string& use : uses) {
    const ui::IdScope of_use{use};
    const JsonValue& text = workspace.graph().At(use);
    if (ui::Row(PlaceOfUse(workspace.graph(), use),
                text.key == "condition" || text.text != name ? text.text : "its pace"))
      workspace.SelectInGraph(use);
    ui::Hint(text.text);
  }
}

void AddParameterButton(Workspace& workspace, const Options& parameters) {
  const auto type = PickerButton(workspace, "Add a parameter", "", TypeOptions);
  if (!type) return;
  std::set<std::string> taken;
  for (const Option& parameter : parameters) taken.insert(parameter.text);
  Declare(workspace, tools::TakeFreeName("new_" + *type, taken), TypeCalled(*type));
  workspace.focus = "name";
}

}  // namespace

void ParametersForm(Workspace& workspace) {
  const Options parameters = Parameters(workspace);
  const std::string selected = workspace.selection.parameter;
  const float line = ImGui::GetTextLineHeightWithSpacing();
  const float height =
      std::min(line * static_cast<float>(parameters.size()) + ui::Dots(4), ImGui::GetContentRegionAvail().y * 0.48F);
  if (ImGui::BeginChild("list", {0, height})) {
    ImGui::SetCursorPosY(ui::Dots(3));
    for (const auto& [name, type] : parameters) {
      const ui::IdScope scope{name};
      const bool has_problem = HasProblem(workspace.graph_problems(), editing::FindParameter(workspace.graph(), name));
      if (ui::Row(name, type, name == selected, 0, has_problem ? kWarningText : ui::PlainColour()))
        workspace.selection.parameter = name;
    }
    ImGui::Dummy({});
  }
  ImGui::EndChild();
  for (const auto& [name, type] : parameters) {
    if (name != selected) continue;
    ParameterRows(workspace, name, type);
    ImGui::Separator();
    break;
  }
  AddParameterButton(workspace, parameters);
}

}  // namespace animgraph::preview::forms
