// A graph as nodes and arrows on a plane, for drawing and editing. It needs only the standard library.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/map/placing.hpp"
#include "animgraph/detail/map/router.hpp"
#include "animgraph/explanation.hpp"
#include "animgraph/graph_definition.hpp"
#include "animgraph/map_parts.hpp"

namespace animgraph {

// It owns all that it shows, so it may outlive the definition. What many states share is one arrow. An index that is
// passed to it must be that of one of its nodes.
class GraphMap {
 public:
  GraphMap() = default;

  // A node lies where the graph's `positions` say, else where the `earlier` ones do, else at a free spot. If most have
  // no position, all are arranged. The definition may have errors; an arrow to an unknown state is left out.
  explicit GraphMap(const GraphDefinition& graph, std::span<const PositionDefinition> earlier = {})
      : map_(detail::map::MapBuilder{}.Build(graph)) {
    detail::map::Placer placer{map_};
    placer.Take(earlier);
    placer.Take(graph.positions);
    std::move(placer).PlaceTheRest();
    Refit();
  }

  // In file order, and then the sources.
  std::span<const MapNode> nodes() const { return map_.nodes; }
  std::span<const MapArrow> arrows() const { return map_.arrows; }

  // kNotOnMap if there is none. O(log nodes).
  std::size_t FindNode(std::string_view name) const { return map_.Find(name); }

  // The innermost part that holds this place of the file, such as a Diagnostic's `pointer`. O(nodes + arrows).
  MapPart Locate(std::string_view pointer) const {
    const auto holds = [pointer](const auto& part) {
      return pointer.starts_with(part.pointer) &&
             (pointer.size() == part.pointer.size() || pointer[part.pointer.size()] == '/');
    };
    if (const auto arrow = std::find_if(map_.arrows.begin(), map_.arrows.end(), holds); arrow != map_.arrows.end())
      return {.arrow = static_cast<std::size_t>(arrow - map_.arrows.begin())};
    const auto node = std::find_if(map_.nodes.rbegin(), map_.nodes.rend(), holds);
    return {.node = node == map_.nodes.rend() ? kNotOnMap : static_cast<std::size_t>(map_.nodes.rend() - node - 1)};
  }

  // Whether `node` is `other`, or a group that `other` lies in, or sources that name or match either.
  bool StandsFor(std::size_t node, std::size_t other) const {
    return node == other || detail::map::LiesIn(map_.nodes, other, node) || Names(map_.nodes[node].from, other);
  }

  // Whether the arrow is drawn from a node that stands for the state, and does not except it.
  bool Leaves(const MapArrow& arrow, std::size_t state) const {
    return arrow.kind != MapArrow::Kind::kEntry && StandsFor(arrow.from, state) && !Names(arrow.except, state);
  }

  // The arrow of each of the explanation's transitions, or kNotOnMap for one that this map lacks.
  std::vector<std::size_t> ArrowsOf(const Explanation& explanation) const {
    std::vector<std::size_t> found(explanation.transitions.size(), kNotOnMap);
    const std::size_t state = FindNode(explanation.state);
    std::vector<std::size_t> left;  // those that leave it; an inner `onEnd` before an outer, which it replaces
    for (std::size_t arrow = 0; arrow < map_.arrows.size() && state != kNotOnMap; ++arrow) {
      if (Leaves(map_.arrows[arrow], state) && map_.arrows[arrow].kind != MapArrow::Kind::kOnEnd) left.push_back(arrow);
    }
    for (std::size_t arrow = map_.arrows.size(); state != kNotOnMap && arrow-- > 0;) {
      if (Leaves(map_.arrows[arrow], state) && map_.arrows[arrow].kind == MapArrow::Kind::kOnEnd) left.push_back(arrow);
    }
    for (std::size_t index = 0; index < found.size(); ++index) {
      const auto same = std::find_if(left.begin(), left.end(), [&](std::size_t arrow) {
        return Shows(map_.arrows[arrow], explanation.transitions[index]);
      });
      if (same == left.end()) continue;
      found[index] = *same;
      left.erase(same);
    }
    return found;
  }

  // Around all nodes.
  RectF Bounds() const {
    RectF bounds = map_.nodes.empty() ? RectF{} : map_.nodes.front().area;
    for (const MapNode& node : map_.nodes) bounds = detail::map::Union(bounds, node.area);
    return bounds;
  }

  // Of each node but the groups, whose frames follow their states.
  std::vector<PositionDefinition> Positions() const {
    std::vector<PositionDefinition> positions;
    for (const MapNode& node : map_.nodes) {
      if (!detail::map::IsFrame(node)) positions.push_back({node.name, detail::map::CentreOf(node.area)});
    }
    return positions;
  }

  // With all that lies in them. Frames and arrows follow.
  void Move(std::span<const std::size_t> nodes, PointF by) {
    std::vector<bool> moves(map_.nodes.size());
    for (const std::size_t node : nodes) moves[node] = true;
    detail::map::Shift(map_.nodes, moves, by);
    Refit();
  }

  // Pushes nodes aside until none overlaps one that it does not lie in, as a new group's frame may. True if any did.
  // It gives up after 64 pushes, each of O(nodes squared).
  bool MakeRoom() {
    int pushes = 0;
    for (; pushes < 64 && detail::map::PushApart(map_.nodes); ++pushes) FitFrames();
    Refit();
    return pushes > 0;
  }

  // Lays out all nodes anew, always alike. Its work is bounded; see docs/inspector.md.
  void Arrange() {
    detail::map::Arranger{map_}.Arrange();
    Refit();
  }

 private:
  void FitFrames() {
    std::vector<bool> placed(map_.nodes.size(), true);
    detail::map::FitFrames(map_.nodes, placed);
  }

  void Refit() {
    FitFrames();
    detail::map::Router{map_}.Route();
  }

  // As in `from`: a pattern matches the names of states, and a group's name all that lies in it.
  bool Names(const std::vector<std::string>& names, std::size_t node) const {
    return std::any_of(names.begin(), names.end(), [&](const std::string& name) {
      if (name.find('*') != std::string::npos)
        return map_.nodes[node].kind == MapNode::Kind::kState && detail::MatchesPattern(name, map_.nodes[node].name);
      const std::size_t named = FindNode(name);
      return named == node || detail::map::LiesIn(map_.nodes, node, named);
    });
  }

  bool Shows(const MapArrow& arrow, const ExplainedTransition& transition) const {
    return map_.nodes[arrow.to].name == transition.to && arrow.priority == transition.priority &&
           (arrow.kind == MapArrow::Kind::kShared) == transition.shared &&
           detail::Trim(arrow.condition) == detail::Trim(transition.condition);
  }

  detail::map::MapData map_;
};

}  // namespace animgraph
