// Where the nodes lie: the graph's `editor.positions`, one to a line.
#pragma once

#include <span>
#include <string_view>

#include "animgraph/graph_definition.hpp"
#include "preview/editing/json_text.hpp"

namespace animgraph::editing {

// In whole units. Only the lines that differ change, and those of nodes that are not among these go.
void SetPositions(JsonText& graph, std::span<const PositionDefinition> positions);

// These do nothing for a node without a position.
void RenamePosition(JsonText& graph, std::string_view name, std::string_view new_name);
void RemovePosition(JsonText& graph, std::string_view name);

}  // namespace animgraph::editing
