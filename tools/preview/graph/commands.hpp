// What the canvas, its menus, the keys and the forms can all ask of the graph.
#pragma once

#include <optional>
#include <string>

#include "preview/editing/transition_edits.hpp"
#include "preview/workspace.hpp"

namespace animgraph::preview {

// Where a new node is to be.
struct Spot {
  PointF centre{};
  std::string group{};
  std::optional<editing::Source> source{};  // that gets a transition to it
};

void AddStateAt(Workspace& workspace, const Spot& spot, const std::string& clip);
void AddJunctionAt(Workspace& workspace, const Spot& spot, const std::string& target);

// Writes where the nodes lie on the map now. With a `group`, the selected ones also move into it.
void KeepPositions(Workspace& workspace, std::optional<std::string> group = std::nullopt);

// It also moves on the map, to a free spot in or beside the group.
void MoveToGroup(Workspace& workspace, const std::string& name, const std::string& group);

void GroupSelection(Workspace& workspace);
void UngroupSelection(Workspace& workspace);
void DeleteSelection(Workspace& workspace);
void MakeDefault(Workspace& workspace, const std::string& name);
void PlayState(Workspace& workspace, const std::string& name);

void ConnectTo(Workspace& workspace, const editing::Source& source, const std::string& target);
void MoveHead(Workspace& workspace, const std::string& way, const std::string& target);
void MoveTail(Workspace& workspace, const std::string& way, const editing::Source& source);

// Selects it, with the keys in its condition.
void ShowNewWay(Workspace& workspace, const std::string& way);

}  // namespace animgraph::preview
