#include "preview/editing/position_edits.hpp"

#include <cmath>
#include <set>
#include <string>
#include <vector>

#include "common/json_items.hpp"
#include "preview/editing/refusal.hpp"

namespace animgraph::editing {
namespace {

constexpr std::string_view kPositions = "/editor/positions";

std::string JsonPosition(PointF centre) {
  return tools::Concat("[", std::lround(centre.x), ", ", std::lround(centre.y), "]");
}

void AddAllPositions(JsonText& graph, std::span<const PositionDefinition> positions) {
  const auto block = [&graph](const std::vector<std::string>& members) {
    tools::JsonItems items;
    for (const std::string& member : members) items.Add(member);
    std::string text = "{";
    for (const char c : '\n' + items.Joined(",\n")) text += c == '\n' ? '\n' + graph.OneIndent() : std::string(1, c);
    return text + "\n}";
  };
  std::vector<std::string> members;
  for (const auto& [name, centre] : positions) members.push_back(tools::JsonString(name) + ": " + JsonPosition(centre));
  if (graph.root()["editor"]) return graph.Set(std::string{kPositions}, block(members), true);
  graph.Set("/editor", block({"\"positions\": " + block(members)}), true);
}

}  // namespace

void SetPositions(JsonText& graph, std::span<const PositionDefinition> positions) {
  for (const JsonValue* theirs : {&graph.root()["editor"], &graph.At(kPositions)}) {
    if (*theirs && !theirs->is_object())
      throw Refusal{"Positions cannot be kept: another tool has put something else under " + QuoteName(theirs->key)};
  }
  if (graph.At(kPositions).items.empty()) return AddAllPositions(graph, positions);
  std::set<std::string> kept;
  for (const auto& [name, centre] : positions) {
    kept.insert(name);
    const JsonValue& old = graph.At(kPositions)[name];
    const PointF was{static_cast<float>(old["0"].Number()), static_cast<float>(old["1"].Number())};
    if (!old || JsonPosition(was) != JsonPosition(centre))
      graph.Set(ChildPointer(kPositions, name), JsonPosition(centre));
  }
  std::vector<std::string> stale;
  for (const JsonValue& position : graph.At(kPositions).items) {
    if (position.is_list() && !kept.contains(position.key)) stale.push_back(position.key);
  }
  for (const std::string& name : stale) RemovePosition(graph, name);
}

void RenamePosition(JsonText& graph, std::string_view name, std::string_view new_name) {
  if (name == new_name || !graph.At(kPositions).is_object() || !graph.At(kPositions)[name]) return;
  RemovePosition(graph, new_name);
  graph.RenameKey(ChildPointer(kPositions, name), new_name);
}

void RemovePosition(JsonText& graph, std::string_view name) {
  if (graph.At(kPositions).is_object()) graph.Remove(ChildPointer(kPositions, name));
}

}  // namespace animgraph::editing
