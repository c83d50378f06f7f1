// The form of a transition, an entry or an `onEnd`.
#include "preview/editing/graph_text.hpp"
#include "preview/editing/transition_edits.hpp"
#include "preview/forms/condition_field.hpp"
#include "preview/forms/forms.hpp"
#include "preview/forms/vocabulary.hpp"
#include "preview/graph/commands.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview::forms {
namespace {

void EndRows(Workspace& workspace, const std::string& pointer, const JsonValue& owner, const Keys& keys) {
  const JsonValue& way = workspace.graph().At(pointer);
  if (owner.pointer.empty()) {
    keys.Names("From", "States, groups, and patterns in which * stands for any text", "from",
               [&] { return SourceNames(workspace); });
  } else {
    const bool is_transition = !editing::IsEntry(pointer) && !editing::IsOnEnd(pointer);
    const auto sources = [&] {
      Options options = Targets(workspace);
      if (is_transition) options.insert(options.begin(), {"*", "any state; then name others"});
      return options;
    };
    Caption("From", "It keeps its other keys");
    if (const auto from = Picker(workspace, "from", owner["name"].text, sources))
      MoveTail(workspace, pointer, *from == "*" ? editing::Source{.from = {"*"}} : editing::Source{*from});
  }
  // A group's only entry may be a name alone, or not be written at all.
  const JsonValue& target = way              ? editing::TargetOf(way)
                            : owner["entry"] ? owner["entry"]
                                             : owner["states"]["0"]["name"];
  Caption("To", "A group stands for the state that its entry gives");
  if (const auto to = Picker(workspace, "to", target.text, [&] { return Targets(workspace); }))
    MoveHead(workspace, pointer, *to);
  if (way) ShowProblems(workspace.graph_problems(), target.pointer);
}

void TransitionRows(Workspace& workspace, const JsonValue& owner, const Keys& keys) {
  keys.Number("Priority", "Higher is tried first", "priority", "0");
  keys.Start("(as the state says)");
  keys.Flag("Uses up its triggers", "Otherwise they stay fired, for the next state to see", "consume", true);
  if (owner.pointer.empty() || editing::IsGroupOrJunction(owner)) {
    keys.Flag("Restarts its target", "Also from the target itself, as a second hit starts the flinch again", "restart");
    keys.Names("Except", "States that do not get it", "except", [&] { return SourceNames(workspace); });
  }
  keys.Note();
}

}  // namespace

void WayForm(Workspace& workspace, const std::string& way) {
  const ui::IdScope scope{way};
  const JsonValue& owner = workspace.graph().At(editing::OwnerOfWay(way));
  const Keys keys{workspace, workspace.graph().At(way)};
  const bool is_entry = editing::IsEntry(way);
  const bool is_shared = owner.pointer.empty() || editing::IsGroupOrJunction(owner);
  Section(is_entry                ? "Entry"
          : editing::IsOnEnd(way) ? "When the clip ends"
          : is_shared             ? "Shared transition"
                                  : "Transition");
  EndRows(workspace, way, owner, keys);
  if (is_entry && editing::LastIndex(way) + 1 >= owner["entry"].items.size() && !keys["condition"]) {
    ui::Paragraph("The last entry has no condition: it counts if no other holds.");
  } else if (!editing::IsOnEnd(way)) {
    ui::Label("Condition", ui::DimColour());
    ImGui::SetNextItemWidth(-1);
    ConditionField(workspace, way,
                   [way](JsonText& graph, const std::string& text) { editing::SetCondition(graph, way, text); });
    if (!is_entry) TransitionRows(workspace, owner, keys);
  }
  if (workspace.graph().At(way).is_object()) ShowProblems(workspace.graph_problems(), way, false);
  if (ui::Button("Delete")) DeleteSelection(workspace);
  is_entry ? EntriesOf(workspace, owner) : WaysOutOf(workspace, owner);
}

}  // namespace animgraph::preview::forms
