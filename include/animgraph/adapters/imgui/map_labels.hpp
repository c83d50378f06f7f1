// The conditions on a map's arrows: their text, and places where they hide nothing.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "animgraph/detail/analysis/sketch.hpp"
#include "animgraph/detail/map/plane.hpp"

namespace animgraph::detail::inspector {

// Printable and short, with line breaks. Empty if there is nothing to say.
inline std::string LabelOf(const MapArrow& arrow) {
  constexpr std::size_t kLongest = 72;
  constexpr std::size_t kLine = 14;
  return arrow.kind == MapArrow::Kind::kOnEnd ? "on end" : detail::Label(Trim(arrow.condition), kLongest, kLine);
}

// By length.
inline PointF Along(std::span<const PointF> path, float share) {
  float left = 0;
  for (std::size_t at = 1; at < path.size(); ++at) left += share * map::Distance(path[at - 1], path[at]);
  for (std::size_t at = 1; at < path.size(); ++at) {
    const float length = map::Distance(path[at - 1], path[at]);
    if (left < length) return map::Between(path[at - 1], path[at], left / length);
    left -= length;
  }
  return path.back();
}

// All its places are on the screen.
class LabelPlacer {
 public:
  void Block(const RectF& area) { blocked_.push_back(area); }

  // On the path or right beside it. A label that `must` show takes the place where it hides the least.
  std::optional<RectF> Place(std::span<const PointF> path, PointF size, bool must) {
    const PointF heading = map::Heading(path.front(), path.back());
    const float reach = (std::abs(heading.y) * size.x + std::abs(heading.x) * size.y) / 2;
    std::optional<RectF> best;
    float least = 0;
    for (const float side : {0.0F, 1.0F, -1.0F}) {
      for (const float share : {0.5F, 0.38F, 0.62F, 0.26F, 0.74F, 0.14F}) {
        const PointF centre = map::Plus(Along(path, share), {heading.y, -heading.x}, side * reach);
        const RectF area{std::round(centre.x - size.x / 2), std::round(centre.y - size.y / 2), size.x, size.y};
        const float hidden = Hidden(area);
        if (hidden == 0) return blocked_.emplace_back(area);
        if (best && hidden >= least) continue;
        best = area;
        least = hidden;
      }
    }
    return must ? std::optional{blocked_.emplace_back(*best)} : std::nullopt;
  }

 private:
  float Hidden(const RectF& area) const {
    float hidden = 0;
    for (const RectF& other : blocked_) {
      if (!map::Overlap(area, other)) continue;
      const RectF both = map::Union(area, other);
      hidden += (area.w + other.w - both.w) * (area.h + other.h - both.h);
    }
    return hidden;
  }

  std::vector<RectF> blocked_;
};

}  // namespace animgraph::detail::inspector
