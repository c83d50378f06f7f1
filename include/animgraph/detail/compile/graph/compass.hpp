// Picks the direction whose name points nearest to a vector.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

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
  const bool x = IsFiniteBits(std::bit_cast<std::uint32_t>(vector.x));
  const bool y = IsFiniteBits(std::bit_cast<std::uint32_t>(vector.y));
  return x && y;
}

// The vectors that lie on the inner side of two lines through the origin, or on them.
struct Sector {
  // They point inwards. They are long, so that no product with them is small enough to be flushed to zero.
  PointF left{};
  PointF right{};

  // `vector` must be finite.
  ANIMGRAPH_DETAIL_INLINE static bool IsInside(PointF border, PointF vector) {
    return border.x * vector.x + border.y * vector.y >= 0;
  }
  ANIMGRAPH_DETAIL_INLINE bool Contains(PointF vector) const {
    return IsInside(left, vector) && IsInside(right, vector);
  }
};

class Compass {
 public:
  Compass() = default;

  explicit Compass(std::span<const std::string_view> directions) {
    for (const std::string_view name : directions) points_.push_back(CompassVector(name));
    if (std::find(points_.begin(), points_.end(), Point{}) != points_.end()) return;
    for (const Point point : points_) sectors_.push_back({BorderOf(point, 1), BorderOf(point, -1)});
  }

  bool empty() const {
    return std::all_of(points_.begin(), points_.end(), [](Point point) { return point == Point{}; });
  }

  // A tie, and so the zero vector, keeps `current`. kNoIndex if no name is a compass name.
  Index Nearest(Index current, PointF vector) const {
    const auto x = static_cast<double>(vector.x);
    const auto y = static_cast<double>(vector.y);
    Index nearest = kNoIndex;
    double best = 0;
    for (Index index = 0; index < points_.size(); ++index) {
      const Point point = points_[index];
      if (point == Point{}) continue;
      const double along = (point.x * x + point.y * y) * (IsDiagonal(point) ? kDiagonal : 1);
      if (nearest == kNoIndex || along > best || (along == best && index == current)) {
        nearest = index;
        best = along;
      }
    }
    return nearest != kNoIndex && x == 0 && y == 0 ? current : nearest;
  }

  // By direction: vectors for which `Nearest` is sure to keep it. Games set the direction in every tick, and this
  // test has no loop. Null unless every name is a compass name.
  const Sector* sectors() const { return sectors_.empty() ? nullptr : sectors_.data(); }

 private:
  static constexpr double kDiagonal = 0.70710678118654752;  // makes a diagonal as long as an axis

  static bool IsDiagonal(Point point) { return point.x != 0 && point.y != 0; }

  // The next point of the compass, an eighth of a turn away; `way` is 1 or -1.
  static Point Turned(Point point, int way) {
    return {std::clamp(point.x - way * point.y, -1, 1), std::clamp(point.y + way * point.x, -1, 1)};
  }

  // The line halfway to the next point that is in use. With none within half a turn, the sector ends at a quarter.
  PointF BorderOf(Point point, int way) const {
    const auto in_use = [this](Point some) { return std::find(points_.begin(), points_.end(), some) != points_.end(); };
    Point rival = Turned(point, way);
    while (!in_use(rival) && rival != Point{-point.x, -point.y}) rival = Turned(rival, way);
    // Between two of a kind the test is exact. Otherwise the rival gets a head start, which covers all rounding.
    const double weight = IsDiagonal(point) == IsDiagonal(rival) ? 1
                          : IsDiagonal(rival)                    ? kDiagonal * (1 + 1e-5)
                                                                 : (1 + 1e-5) / kDiagonal;
    const auto normal = [weight](int own, int other) { return static_cast<float>((own - weight * other) * 0x1p24); };
    return {normal(point.x, rival.x), normal(point.y, rival.y)};
  }

  std::vector<Point> points_;  // by direction: where its name points; 0,0 if it is no compass name
  std::vector<Sector> sectors_;
};

}  // namespace animgraph::detail
