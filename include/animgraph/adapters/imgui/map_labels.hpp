// The conditions on a map's arrows: their text, and places where they hide nothing.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/map/plane.hpp"

namespace animgraph::detail::inspector {

// Printable and short, with a line for each part of a long condition. Empty if there is nothing to say.
inline std::string LabelOf(const MapArrow& arrow) {
  constexpr std::size_t kOneLine = 20;  // bytes
  constexpr std::size_t kLongestLine = 30;
  constexpr int kMostLines = 3;
  std::string_view rest = arrow.kind == MapArrow::Kind::kOnEnd ? "on end" : Trim(arrow.condition);
  std::string label;
  for (int line = 1; line <= kMostLines && !rest.empty(); ++line) {
    const std::size_t end =
        rest.size() <= kOneLine ? rest.size() : (std::min)({rest.find(" && "), rest.find(" || "), rest.size()});
    std::size_t kept = (std::min)(end, kLongestLine);
    while (kept > 0 && kept < end && IsContinuationByte(rest[kept])) --kept;
    const bool is_cut = kept < end || (line == kMostLines && end < rest.size());
    label += Join({line > 1 ? "\n" : "", Printable(rest.substr(0, kept)), is_cut ? "..." : ""});
    rest = Trim(rest.substr(end));
  }
  return label;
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
  enum class Need : std::uint8_t {
    kLow,   // it shows on the path or right beside it, if it hides nothing there
    kHigh,  // or else a little further off
    kMust,  // or else where it hides the least
  };

  explicit LabelPlacer(const RectF& view) : view_(view) {}

  void Block(const RectF& area) { blocked_.push_back(area); }

  // Where another arrow runs back beside the path, the label keeps to the outside, so that it is clear whose it is.
  std::optional<RectF> Place(std::span<const PointF> path, PointF size, Need need, bool has_twin) {
    const PointF heading = map::Heading(path.front(), path.back());
    const float reach = (std::abs(heading.y) * size.x + std::abs(heading.x) * size.y) / 2;
    std::optional<RectF> best;
    float least = 0;
    for (const float side : {0.0F, 1.0F, -1.0F, 2.0F, -2.0F}) {
      if (std::abs(side) > 1 && need == Need::kLow) break;
      if (has_twin && side <= 0) continue;
      for (const float share : {0.5F, 0.38F, 0.62F, 0.26F, 0.74F, 0.14F}) {
        const PointF centre =
            map::Plus(Along(path, share), {heading.y, -heading.x},
                      side == 0 ? 0 : std::copysign(reach + (std::abs(side) - 1) * (std::min)(size.y, 20.0F), side));
        const RectF area{std::round(centre.x - size.x / 2), std::round(centre.y - size.y / 2), size.x, size.y};
        const float hidden = Hidden(area);
        if (hidden < 1) return blocked_.emplace_back(area);
        if (best && hidden >= least) continue;
        best = area;
        least = hidden;
      }
    }
    return need == Need::kMust ? std::optional{blocked_.emplace_back(*best)} : std::nullopt;
  }

 private:
  float Hidden(const RectF& area) const {
    const auto shared_with = [&area](const RectF& other) {
      const RectF both = map::Union(area, other);
      return map::Overlap(area, other) ? (area.w + other.w - both.w) * (area.h + other.h - both.h) : 0;
    };
    float hidden = map::Union(area, view_) == view_ ? 0 : area.w * area.h - shared_with(view_);
    for (const RectF& other : blocked_) hidden += shared_with(other);
    return hidden;
  }

  RectF view_;
  std::vector<RectF> blocked_;
};

}  // namespace animgraph::detail::inspector
