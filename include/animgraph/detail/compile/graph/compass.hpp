// Picks the direction whose name points nearest to a vector.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "animgraph/detail/core/name_table.hpp"
#include "animgraph/detail/core/number.hpp"
#include "animgraph/detail/core/text.hpp"
#include "animgraph/geometry.hpp"

namespace animgraph::detail {

// Reads `n`, `SE`, `north_west`, `down-left` and the like, with y pointing down. Other names give 0,0.
constexpr Point CompassVector(std::string_view name) {
  struct CompassWord {
    std::string_view text;
    Point vector;
  };
  constexpr std::array<CompassWord, 12> kWords{{{"north", {0, -1}},
                                                {"south", {0, 1}},
                                                {"west", {-1, 0}},
                                                {"east", {1, 0}},
                                                {"up", {0, -1}},
                                                {"down", {0, 1}},
                                                {"left", {-1, 0}},
                                                {"right", {1, 0}},
                                                {"n", {0, -1}},
                                                {"s", {0, 1}},
                                                {"w", {-1, 0}},
                                                {"e", {1, 0}}}};
  Point sum;
  while (!name.empty()) {
    const CompassWord* found = nullptr;
    for (const CompassWord& word : kWords) {
      if (found == nullptr && EqualIgnoringCase(name.substr(0, word.text.size()), word.text)) found = &word;
    }
    if (found == nullptr || sum.x * found->vector.x != 0 || sum.y * found->vector.y != 0) return {};
    sum = {sum.x + found->vector.x, sum.y + found->vector.y};
    name.remove_prefix(found->text.size());
    if (name.find_first_of("_- ") == 0) name.remove_prefix(1);
  }
  return sum;
}

constexpr bool IsFinite(PointF vector) {
  return IsFiniteBits(std::bit_cast<std::uint32_t>(vector.x)) && IsFiniteBits(std::bit_cast<std::uint32_t>(vector.y));
}

// A tie, and so the zero vector, keeps `current`. kNoIndex if no name is a compass name.
inline Index NearestDirection(std::span<const Point> compass, Index current, PointF vector) {
  const auto x = static_cast<double>(vector.x);
  const auto y = static_cast<double>(vector.y);
  constexpr double kDiagonal = 0.70710678118654752;
  Index nearest = kNoIndex;
  double best = 0;
  for (Index index = 0; index < compass.size(); ++index) {
    const auto [dx, dy] = compass[index];
    if (dx == 0 && dy == 0) continue;
    const double along = (dx * x + dy * y) * (dx != 0 && dy != 0 ? kDiagonal : 1);
    if (nearest == kNoIndex || along > best || (along == best && index == current)) {
      nearest = index;
      best = along;
    }
  }
  return nearest != kNoIndex && x == 0 && y == 0 ? current : nearest;
}

}  // namespace animgraph::detail
