#include "preview/graph/commands.hpp"

#include <algorithm>
#include <set>

#include "common/json_items.hpp"
#include "preview/editing/graph_text.hpp"
#include "preview/editing/position_edits.hpp"
#include "preview/editing/state_edits.hpp"
#include "preview/forms/vocabulary.hpp"

namespace animgraph::preview {
namespace {

void AddAt(Workspace& workspace, const Spot& spot, const char* label,
           const std::function<std::string(JsonText&)>& add) {
  workspace.Edit(label, [&workspace, spot, add](Texts& texts) {
    const std::string name = add(texts.graph);
    std::vector<PositionDefinition> positions = workspace.map.Positions();
    positions.push_back({name, spot.centre});
    editing::SetPositions(texts.graph, positions);
    spot.source ? ShowNewWay(workspace, editing::Connect(texts.graph, *spot.source, name)) : workspace.SelectNode(name);
  });
}

// Without the sources, which are no members.
std::vector<std::string> SelectedMembers(const Workspace& workspace) {
  std::vector<std::string> names = workspace.selection.nodes;
  std::erase_if(names, [&](const std::string& name) { return !editing::FindMember(workspace.graph(), name); });
  return names;
}

// Such as `ground → run`.
std::set<std::string> LastEntries(const JsonText& graph) {
  std::set<std::string> entries;
  for (const JsonValue* member : editing::MembersIn(graph.root())) {
    const std::vector<const JsonValue*> list = (*member)["entry"].Elements();
    if (!list.empty()) entries.insert((*member)["name"].text + " → " + editing::TargetOf(*list.back()).text);
  }
  return entries;
}

}  // namespace

void AddStateAt(Workspace& workspace, const Spot& spot, const std::string& clip) {
  AddAt(workspace, spot, "add state", [spot, clip](JsonText& graph) {
    return editing::AddState(graph, forms::StateNameFor(clip), clip, spot.group);
  });
}

void AddJunctionAt(Workspace& workspace, const Spot& spot, const std::string& target) {
  AddAt(workspace, spot, "add junction",
        [spot, target](JsonText& graph) { return editing::AddJunction(graph, "junction", target, spot.group); });
}

void KeepPositions(Workspace& workspace, std::optional<std::string> group) {
  const std::string label = !group ? "move" : group->empty() ? "move out of group" : "move into " + *group;
  workspace.Edit(label, [positions = workspace.map.Positions(), members = SelectedMembers(workspace),
                         group = std::move(group)](Texts& texts) {
    editing::SetPositions(texts.graph, positions);
    for (std::size_t index = 0; group && index < members.size(); ++index)
      editing::MoveMember(texts.graph, members[index], *group);
  });
  workspace.Reload();  // so that the map is the file's again if the edit is refused
}

void MoveToGroup(Workspace& workspace, const std::string& name, const std::string& group) {
  workspace.Edit("move " + name, [&workspace, name, group](Texts& texts) {
    editing::MoveMember(texts.graph, name, group);
    editing::SetPositions(texts.graph, workspace.map.Positions());
    editing::RemovePosition(texts.graph, name);
    workspace.ForgetPlaceOf(name);
  });
}

void GroupSelection(Workspace& workspace) {
  workspace.Edit("group", [&workspace, members = SelectedMembers(workspace)](Texts& texts) {
    workspace.SelectNode(editing::MakeGroup(texts.graph, "group", members));
    workspace.focus = "name";
  });
}

void UngroupSelection(Workspace& workspace) {
  workspace.Edit("ungroup", [members = SelectedMembers(workspace)](Texts& texts) {
    for (const std::string& name : members) editing::Ungroup(texts.graph, name);
  });
}

void DeleteSelection(Workspace& workspace) {
  std::vector<std::string> ways;  // the last in its list first, so that removing one moves none of the others
  if (!workspace.selection.way.empty()) ways.push_back(workspace.selection.way);
  for (const MapArrow& arrow : workspace.map.arrows()) {
    const MapNode& from = workspace.map.nodes()[arrow.from];
    if (from.kind == MapNode::Kind::kSources &&
        std::count(workspace.selection.nodes.begin(), workspace.selection.nodes.end(), from.name) > 0)
      ways.insert(ways.begin(), arrow.pointer);
  }
  const std::vector<std::string> members = SelectedMembers(workspace);
  workspace.Edit(
      members.size() == 1 ? "delete " + members.front() : "delete", [&workspace, ways, members](Texts& texts) {
        const std::set<std::string> fallbacks = LastEntries(texts.graph);
        for (const std::string& way : ways) editing::RemoveWay(texts.graph, way);
        for (const std::string& name : members) {
          if (editing::FindMember(texts.graph, name)) editing::DeleteMember(texts.graph, name);
        }
        workspace.SelectWay({});
        std::vector<std::string> promoted;
        for (const std::string& entry : LastEntries(texts.graph)) {
          if (!fallbacks.contains(entry)) promoted.push_back(entry);
        }
        if (!promoted.empty())
          workspace.Notify("An entry that is now the last has lost its condition: " + tools::Joined(promoted), true);
      });
}

void MakeDefault(Workspace& workspace, const std::string& name) {
  workspace.Edit("make default", [name](Texts& texts) { texts.graph.Set("/defaultState", tools::JsonString(name)); });
}

void PlayState(Workspace& workspace, const std::string& name) {
  workspace.character.system().ReattachGraph(Character::kEntity);
  workspace.character.system().ForceState(Character::kEntity, name);
}

void ConnectTo(Workspace& workspace, const editing::Source& source, const std::string& target) {
  workspace.Edit("connect", [&workspace, source, target](Texts& texts) {
    ShowNewWay(workspace, editing::Connect(texts.graph, source, target));
  });
}

void MoveHead(Workspace& workspace, const std::string& way, const std::string& target) {
  workspace.Edit("reconnect", [way, target](Texts& texts) { editing::SetTarget(texts.graph, way, target); });
}

void MoveTail(Workspace& workspace, const std::string& way, const editing::Source& source) {
  workspace.Edit("reconnect", [&workspace, way, source](Texts& texts) {
    workspace.SelectWay(editing::SetSource(texts.graph, way, source));
  });
}

void ShowNewWay(Workspace& workspace, const std::string& way) {
  workspace.SelectWay(way);
  workspace.focus = way;
}

}  // namespace animgraph::preview
