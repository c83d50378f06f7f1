// Points, lines and rectangles on a map, and the sizes of its nodes.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <string_view>
#include <utility>

#include "animgraph/detail/core/text.hpp"
#include "animgraph/map_parts.hpp"

namespace animgraph::detail::map {

inline constexpr float kFramePadding = 34;       // room for an arrow from the border to a node inside
inline constexpr float kTitleHeight = 24;        // above that
inline constexpr PointF kGap{84, 52};            // between neighbours, for arrows and their conditions
inline constexpr std::size_t kLongestName = 22;  // letters that a node makes room for

inline PointF Plus(PointF a, PointF b, float times = 1) { return {a.x + b.x * times, a.y + b.y * times}; }
inline PointF Minus(PointF a, PointF b) { return Plus(a, b, -1); }
inline PointF Between(PointF a, PointF b, float share) { return Plus(a, Minus(b, a), share); }
inline float Cross(PointF a, PointF b) { return a.x * b.y - a.y * b.x; }
inline float Distance(PointF a, PointF b) { return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)); }

// Of length 1.
inline PointF Heading(PointF from, PointF to) {
  const float length = Distance(from, to);
  return length > 0 ? Plus({}, Minus(to, from), 1 / length) : PointF{1, 0};
}

inline PointF CentreOf(const RectF& r) { return {r.x + r.w / 2, r.y + r.h / 2}; }
inline RectF Around(PointF centre, float w, float h) { return {centre.x - w / 2, centre.y - h / 2, w, h}; }
inline RectF Grown(const RectF& r, float x, float y) { return {r.x - x, r.y - y, r.w + 2 * x, r.h + 2 * y}; }
inline bool Holds(const RectF& r, PointF p) { return p.x >= r.x && p.x <= r.x + r.w && p.y >= r.y && p.y <= r.y + r.h; }
inline bool Overlap(const RectF& a, const RectF& b) {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

inline RectF Union(const RectF& a, const RectF& b) {
  const float x = (std::min)(a.x, b.x);
  const float y = (std::min)(a.y, b.y);
  return {x, y, (std::max)(a.x + a.w, b.x + b.w) - x, (std::max)(a.y + a.h, b.y + b.h) - y};
}

inline PointF NearestIn(const RectF& r, PointF p) {
  return {std::clamp(p.x, r.x, r.x + (std::max)(r.w, 0.0F)), std::clamp(p.y, r.y, r.y + (std::max)(r.h, 0.0F))};
}

struct Line {
  PointF from;
  PointF to;

  RectF Bounds() const { return Union({from.x, from.y, 0, 0}, {to.x, to.y, 0, 0}); }

  // Above 0 on one side, and below on the other.
  float SideOf(PointF p) const { return Cross(Minus(to, from), Minus(p, from)); }

  bool Cuts(const RectF& r) const {
    return Overlap(Bounds(), r) &&
           2 * std::abs(SideOf(CentreOf(r))) < std::abs(to.y - from.y) * r.w + std::abs(to.x - from.x) * r.h;
  }

  // Lines that only meet at an end do not cross.
  bool Crosses(const Line& other) const {
    return SideOf(other.from) * SideOf(other.to) < 0 && other.SideOf(from) * other.SideOf(to) < 0;
  }

  float DistanceTo(PointF p) const {
    const PointF heading = Heading(from, to);
    const float along = (p.x - from.x) * heading.x + (p.y - from.y) * heading.y;
    return Distance(p, Plus(from, heading, std::clamp(along, 0.0F, Distance(from, to))));
  }
};

inline bool IsFrame(const MapNode& node) { return node.kind == MapNode::Kind::kGroup; }

// At any depth.
inline bool LiesIn(std::span<const MapNode> nodes, std::size_t node, std::size_t group) {
  do node = nodes[node].group;
  while (node != kNotOnMap && node != group);
  return node != kNotOnMap;
}

// Widths go in steps, so that most nodes are alike and line up.
inline float WidthFor(std::size_t letters) {
  return (std::max)(112.0F, 16 * std::ceil(static_cast<float>(9 * (std::min)(letters, kLongestName) + 16) / 16));
}

// What a node says: its name, or a long list of sources in two lines.
inline std::pair<std::string_view, std::string_view> LinesOf(const MapNode& node) {
  constexpr std::size_t kShort = 16;
  if (node.kind != MapNode::Kind::kSources) return {node.name, {}};
  const std::string_view list = node.name == "from *" ? "any state" : Trim(std::string_view{node.name}.substr(4));
  const std::size_t cut = list.size() > kShort ? list.find(", ", list.size() / 2 - 5) : std::string_view::npos;
  if (cut == std::string_view::npos) return {list, {}};
  return {list.substr(0, cut + 1), list.substr(cut + 2)};
}

inline RectF FrameAround(const RectF& contents) {
  const RectF padded = Grown(contents, kFramePadding, kFramePadding);
  return {padded.x, padded.y - kTitleHeight, padded.w, padded.h + kTitleHeight};
}

// Where an arrow may aim: at the middle of a state, or anywhere well inside a frame.
inline RectF CoreOf(const MapNode& node) {
  return IsFrame(node) ? Grown(node.area, -kFramePadding, -kFramePadding) : Around(CentreOf(node.area), 0, 0);
}

// The shortest line between two nodes, of which neither lies in the other.
inline Line StraightLine(const MapNode& from, const MapNode& to) {
  const PointF end = NearestIn(CoreOf(to), Between(CentreOf(from.area), CentreOf(to.area), IsFrame(from) ? 0.5F : 0));
  const PointF start = NearestIn(CoreOf(from), end);
  return {start, NearestIn(CoreOf(to), start)};
}

}  // namespace animgraph::detail::map
