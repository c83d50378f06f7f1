#include "preview/forms/forms.hpp"

#include "common/text.hpp"
#include "preview/editing/graph_text.hpp"
#include "preview/forms/vocabulary.hpp"
#include "preview/graph/commands.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview::forms {
namespace {

void SeveralForm(Workspace& workspace) {
  Section(tools::Concat(workspace.selection.nodes.size(), " selected"));
  if (ui::Button("Make a group", "Ctrl+G")) GroupSelection(workspace);
  ImGui::SameLine();
  if (ui::Button("Delete")) DeleteSelection(workspace);
}

void PropertiesForm(Workspace& workspace) {
  const Selection& selection = workspace.selection;
  if (!selection.way.empty()) return WayForm(workspace, std::string{selection.way});
  if (selection.nodes.size() > 1) return SeveralForm(workspace);
  const JsonValue& member =
      editing::FindMember(workspace.graph(), selection.nodes.empty() ? "" : selection.nodes.front());
  member && !selection.nodes.empty() ? MemberForm(workspace, member) : GraphForm(workspace);
}

}  // namespace

void GraphForm(Workspace& workspace) {
  const Keys keys{workspace, workspace.graph().root()};
  Section("The graph");
  keys.Text("Id", "What the game attaches it by", "id");
  keys.Word("Starts in", "The default state", "defaultState", nullptr, [&] { return Targets(workspace); });
  keys.Flag("Automatic", "Conditions fire by themselves. Otherwise they are notes, and the game asks for each state",
            "automatic");
  keys.Names("Directions", "What {direction} in a clip's name stands for; the first is the default", "directions", [] {
    return Options{{"right"}, {"left"}, {"up"}, {"down"}};
  });
  keys.Word("Turn", "When a change of direction shows, unless a state says otherwise", "turn", "(alike)", [] {
    return Options{{"now", "always at once"}, {"locked", "at the next entry"}};
  });
  keys.Note();
  WaysOutOf(workspace, workspace.graph().root());
}

void DrawForms(Workspace& workspace) {
  const std::string wanted_focus = workspace.focus;
  if (workspace.view == View::kGraph) {
    const float width = (ImGui::GetContentRegionAvail().x - 1) / 2;
    if (ui::Button("Selection", "", true, workspace.tab == Tab::kProperties ? kAccent : 0, width))
      workspace.tab = Tab::kProperties;
    ImGui::SameLine(0, 1);
    if (ui::Button("Parameters###tab", "", true, workspace.tab == Tab::kParameters ? kAccent : 0, width))
      workspace.tab = Tab::kParameters;
  }
  if (ImGui::BeginChild("form")) {
    if (!(workspace.view == View::kGraph ? workspace.project.graph() : workspace.project.bank()).editable()) {
      ui::Paragraph("This file cannot be read as JSON. Mend it in a text editor, and it will show here.");
    } else if (workspace.view == View::kClips) {
      ClipForm(workspace);
    } else {
      workspace.tab == Tab::kParameters ? ParametersForm(workspace) : PropertiesForm(workspace);
    }
  }
  ImGui::EndChild();
  if (workspace.focus == wanted_focus) workspace.focus.clear();  // there is no such field
}

}  // namespace animgraph::preview::forms
