// Puts nodes where they were left, and finds room for those that are new.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "animgraph/detail/map/arranger.hpp"

namespace animgraph::detail::map {

// Makes each frame just hold its nodes, or those of them that are `placed`. A frame with any is then placed too.
inline void FitFrames(std::vector<MapNode>& nodes, std::vector<bool>& placed) {
  for (std::size_t node = 0; node < nodes.size(); ++node) placed[node] = placed[node] && !IsFrame(nodes[node]);
  for (std::size_t node = nodes.size(); node-- > 0;) {
    const std::size_t group = nodes[node].group;
    if (group == kNotOnMap || !placed[node]) continue;
    const RectF around = FrameAround(nodes[node].area);
    nodes[group].area = placed[group] ? Union(nodes[group].area, around) : around;
    placed[group] = true;
  }
}

// With all that lies in them.
inline void Shift(std::vector<MapNode>& nodes, std::vector<bool>& moves, PointF by) {
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    MapNode& node = nodes[index];
    moves[index] = moves[index] || (node.group != kNotOnMap && moves[node.group]);
    if (moves[index]) node.area = {node.area.x + by.x, node.area.y + by.y, node.area.w, node.area.h};
  }
}

// Pushes apart the first two nodes of one group that overlap, with all that lies beyond the second, which keeps the
// rest in order. False if there are none. The frames must then be fitted again.
inline bool PushApart(std::vector<MapNode>& nodes) {
  for (std::size_t later = nodes.size(); later-- > 0;) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      const RectF a = nodes[earlier].area;
      const RectF b = nodes[later].area;
      if (nodes[earlier].group != nodes[later].group || !Overlap(a, b)) continue;
      const PointF apart = Minus(CentreOf(b), CentreOf(a));
      const PointF needed{(a.w + b.w + kGap.x) / 2 - std::abs(apart.x), (a.h + b.h + kGap.y) / 2 - std::abs(apart.y)};
      const auto axis = needed.x < needed.y ? &PointF::x : &PointF::y;
      const float sign = apart.*axis < 0 ? -1 : 1;
      std::vector<bool> moves(nodes.size());
      for (std::size_t node = 0; node < nodes.size(); ++node) {
        const bool is_beyond = sign * (CentreOf(nodes[node].area).*axis - CentreOf(b).*axis) >= 0;
        moves[node] = nodes[node].group == nodes[later].group && node != earlier && is_beyond;
      }
      PointF by;
      by.*axis = sign * std::round(needed.*axis);
      Shift(nodes, moves, by);
      return true;
    }
  }
  return false;
}

class Placer {
 public:
  explicit Placer(MapData& map) : map_(map), nodes_(map.nodes), placed_(nodes_.size()) {}

  // A later call overrides an earlier one.
  void Take(std::span<const PositionDefinition> positions) {
    for (const auto& [name, centre] : positions) {
      const std::size_t node = map_.Find(name);
      if (node != kNotOnMap && !IsFrame(nodes_[node])) Put(node, centre);
    }
  }

  // If most have no place, or very many, all are laid out anew.
  void PlaceTheRest() && {
    constexpr std::size_t kMostNew = 64;
    const auto leaves = static_cast<std::size_t>(nodes_.size()) -
                        static_cast<std::size_t>(std::count_if(nodes_.begin(), nodes_.end(), IsFrame));
    const auto known = static_cast<std::size_t>(std::count(placed_.begin(), placed_.end(), true));
    if (leaves - known > (std::min)(2 * known, kMostNew)) return Arranger{map_}.Arrange();
    FitFrames(nodes_, placed_);
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
      if (placed_[node] || IsFrame(nodes_[node])) continue;
      Put(node, FreeSpotNear(NeighbourOf(node), node));
      FitFrames(nodes_, placed_);
    }
  }

 private:
  void Put(std::size_t node, PointF centre) {
    nodes_[node].area = Around(centre, nodes_[node].area.w, nodes_[node].area.h);
    placed_[node] = true;
  }

  // The middle of its group, else of a node that it has an arrow with, else of any.
  PointF NeighbourOf(std::size_t node) const {
    if (const std::size_t group = nodes_[node].group; group != kNotOnMap && placed_[group])
      return CentreOf(nodes_[group].area);
    for (const MapArrow& arrow : map_.arrows) {
      const std::size_t other = arrow.from == node ? arrow.to : arrow.to == node ? arrow.from : node;
      if (placed_[other]) return CentreOf(nodes_[other].area);
    }
    const auto any = std::find(placed_.begin(), placed_.end(), true) - placed_.begin();
    return CentreOf(nodes_[static_cast<std::size_t>(any)].area);
  }

  bool IsFree(PointF centre, std::size_t node) const {
    const RectF wanted = Grown(Around(centre, nodes_[node].area.w, nodes_[node].area.h), kGap.x / 2, kGap.y / 2);
    for (std::size_t other = 0; other < nodes_.size(); ++other) {
      if (placed_[other] && Overlap(wanted, nodes_[other].area) && !LiesIn(nodes_, node, other)) return false;
    }
    return true;
  }

  // In ever wider rings.
  PointF FreeSpotNear(PointF centre, std::size_t node) const {
    constexpr PointF kStep{98, 48};
    for (int ring = 0;; ring += 1 + ring / 16) {
      for (const PointF side : {PointF{0, 1}, PointF{1, 0}, PointF{-1, 0}, PointF{0, -1}, PointF{1, 1}, PointF{-1, 1},
                                PointF{1, -1}, PointF{-1, -1}}) {
        const PointF spot = Plus(centre, {side.x * kStep.x, side.y * kStep.y}, static_cast<float>(ring));
        if (IsFree(spot, node)) return spot;
      }
    }
  }

  MapData& map_;
  std::vector<MapNode>& nodes_;
  std::vector<bool> placed_;
};

}  // namespace animgraph::detail::map
