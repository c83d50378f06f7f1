// The form of a state, a group or a junction.
#include "common/json_items.hpp"
#include "preview/editing/graph_text.hpp"
#include "preview/editing/state_edits.hpp"
#include "preview/editing/transition_edits.hpp"
#include "preview/forms/forms.hpp"
#include "preview/forms/vocabulary.hpp"
#include "preview/graph/commands.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview::forms {
namespace {

void NameAndGroupRows(Workspace& workspace, const JsonValue& member, const Keys& keys) {
  constexpr const char* kTopLevel = "(none)";
  const std::string& name = member["name"].text;
  Caption("Name", "It is renamed everywhere in the graph, but not in the game's code (F2)");
  TextField(workspace, "name", name, [&workspace, name](const std::string& typed) {
    workspace.Edit("rename " + name, [&workspace, name, new_name = std::string{tools::Trimmed(typed)}](Texts& texts) {
      const std::vector<std::string> patterns = editing::PatternsGainedBy(texts.graph, name, new_name);
      editing::RenameMember(texts.graph, name, new_name);
      if (!patterns.empty() && !editing::IsGroupOrJunction(editing::FindMember(texts.graph, new_name)))
        workspace.Notify(QuoteName(new_name) + " now matches " + tools::Joined(patterns) +
                             ", so its shared transitions have changed",
                         true);
    });
  });
  keys.Problems("name");
  const auto groups = [&] {
    Options options{{kTopLevel}};
    for (const JsonValue* other : editing::MembersIn(workspace.graph().root())) {
      if (!(*other)["states"].items.empty() && !editing::IsWithin(other->pointer, member.pointer))
        options.push_back({(*other)["name"].text});
    }
    return options;
  };
  const JsonValue& owner = editing::OwnerOf(workspace.graph(), member);
  Caption("In group", "It has the transitions of each group around it");
  if (const auto group = Picker(workspace, "group", owner.pointer.empty() ? kTopLevel : owner["name"].text, groups))
    MoveToGroup(workspace, name, *group == kTopLevel ? "" : *group);
}

// What a key is if the member leaves it out, as in `(locked, as in action)`.
std::string Inherited(const JsonText& graph, const JsonValue& member, const char* key, const char* otherwise) {
  for (const JsonValue* around = &member; !around->pointer.empty();) {
    around = &editing::OwnerOf(graph, *around);
    const std::string& value = (*around)[key].text;
    if ((*around)[key])
      return tools::Concat("(",
                           value == "true"    ? "yes"
                           : value == "false" ? "no"
                                              : value,
                           ", as in ", around->pointer.empty() ? "the graph" : (*around)["name"].text, ")");
  }
  return otherwise;
}

void OnEndRow(Workspace& workspace, const JsonValue& member, const Keys& keys) {
  const std::string stays = Inherited(workspace.graph(), member, "onEnd", "(stays)");
  const auto targets = [&] {
    Options options = Targets(workspace);
    options.insert(options.begin(), {stays});
    return options;
  };
  Caption("On end", "Where it goes when its clip has ended");
  if (const auto target = Picker(workspace, "onEnd", member["onEnd"] ? member["onEnd"].text : stays, targets)) {
    workspace.Edit("set onEnd", [pointer = member.pointer, to = *target == stays ? "" : *target](Texts& texts) {
      editing::SetOnEnd(texts.graph, pointer, to);
    });
  }
  keys.Problems("onEnd");
}

void InheritedRows(Workspace& workspace, const JsonValue& member, const Keys& keys) {
  const JsonText& graph = workspace.graph();
  keys.Word("Turn", "When a change of direction shows", "turn", Inherited(graph, member, "turn", "(alike)").c_str(),
            [] {
              return Options{{"alike", "at once if the clips are timed alike"},
                             {"now", "always at once"},
                             {"locked", "at the next entry"}};
            });
  const std::string follows = Inherited(graph, member, "follow", "(yes)");
  Caption("Follow", "Whether it changes its clip when the parameters that pick it change");
  const auto answers = [&] { return Options{{follows}, {"yes"}, {"no", "keeps what it chose on entry"}}; };
  if (const auto answer = Picker(workspace, "follow",
                                 !member["follow"]         ? follows
                                 : member["follow"].Flag() ? "yes"
                                                           : "no",
                                 answers))
    keys.Write("follow", *answer == follows ? "" : editing::JsonFlag(*answer == "yes"));
  keys.Word("Leave", "When a travel may leave it", "leave",
            Inherited(graph, member, "leave", "(loops at once)").c_str(), [] {
              return Options{{"now", "at any time"}, {"end", "only at its clip's end"}};
            });
}

void RoleRow(Workspace& workspace, const JsonValue& member) {
  const std::string& name = member["name"].text;
  Caption("", "");
  bool is_default = workspace.graph().root()["defaultState"].text == name;
  if (ImGui::Checkbox("Default", &is_default)) MakeDefault(workspace, name);
  ui::Hint("The character starts here");
  if (editing::IsGroupOrJunction(member)) return;
  ImGui::SameLine(0, ui::Ems(1));
  bool terminal = editing::IsTerminal(member);
  if (ImGui::Checkbox("Terminal", &terminal))
    workspace.Edit("set terminal",
                   [name, terminal](Texts& texts) { editing::SetTerminal(texts.graph, name, terminal); });
  ui::Hint(
      "Nothing leaves it, not even a shared transition. Turning it on removes its own, and its name from shared ones");
}

}  // namespace

void MemberForm(Workspace& workspace, const JsonValue& member) {
  const ui::IdScope scope{member.pointer};
  const Keys keys{workspace, member};
  const bool is_state = !editing::IsGroupOrJunction(member);
  const bool is_junction = editing::IsJunction(member);
  Section(is_state ? "State" : is_junction ? "Junction" : "Group");
  NameAndGroupRows(workspace, member, keys);
  RoleRow(workspace, member);
  if (is_state) AnimationRows(workspace, member);
  if (!is_junction) OnEndRow(workspace, member, keys);
  ShowProblems(workspace.graph_problems(), member.pointer, false);
  if (!is_state) EntriesOf(workspace, member);
  if (!is_junction) WaysOutOf(workspace, member);
  Section(is_state || is_junction ? "More" : "More, for its states");
  if (is_state) keys.Start("(afresh)");
  if (!is_junction) InheritedRows(workspace, member, keys);
  keys.Note();
  if (ui::Button("Play it", "Enter it now, whatever the transitions say (double-click)"))
    PlayState(workspace, member["name"].text);
  ImGui::SameLine();
  if (!is_state && !is_junction) {
    if (ui::Button("Ungroup", "Its states stay, with its keys and its transitions (Ctrl+Shift+G)"))
      UngroupSelection(workspace);
    ImGui::SameLine();
  }
  if (ui::Button("Delete", "With all that lies in it or leads to it (Delete)")) DeleteSelection(workspace);
}

}  // namespace animgraph::preview::forms
