// The classes of floats that a number's comparisons cannot tell apart, each with an example that reads well.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/graph/logic.hpp"
#include "animgraph/detail/core/number.hpp"

namespace animgraph::detail {

inline std::int32_t RankOfFloat(float value) { return RankOf(std::bit_cast<std::uint32_t>(value)); }

class NumberClasses {
 public:
  NumberClasses() = default;

  explicit NumberClasses(std::span<const RankRange> comparisons) {
    for (const auto [low, high] : comparisons) {
      for (const std::int64_t start : {std::int64_t{low}, std::int64_t{high} + 1}) {
        if (start > -kTop && start <= kTop) starts_.push_back(static_cast<std::int32_t>(start));
      }
    }
    std::sort(starts_.begin(), starts_.end());
    starts_.erase(std::unique(starts_.begin(), starts_.end()), starts_.end());
  }

  Index count() const { return CountOf(starts_); }

  Index ClassOf(float value) const {
    return static_cast<Index>(std::upper_bound(starts_.begin(), starts_.end(), RankOfFloat(value)) - starts_.begin() -
                              1);
  }

  // The first and the last class in which one of its comparisons holds.
  std::pair<Index, Index> ClassesOf(RankRange comparison) const {
    const auto [low, high] = comparison;
    const auto first = std::lower_bound(starts_.begin(), starts_.end(), low) - starts_.begin();
    const auto end = std::upper_bound(starts_.begin(), starts_.end(), high) - starts_.begin();
    return first < end ? std::pair{static_cast<Index>(first), static_cast<Index>(end - 1)} : std::pair{1U, 0U};
  }

  std::optional<float> WholeExample(Index index) const { return MultipleIn(index, 1); }

  float Example(Index index) const {
    for (const double scale : {1.0, 10.0, 100.0, 1e3, 1e4, 1e6}) {
      if (const std::optional<float> round = MultipleIn(index, scale)) return *round;
    }
    return FloatOfRank(starts_[index]);
  }

 private:
  static constexpr std::int32_t kTop = RankOf(kFloatInfinity);

  static float FloatOfRank(std::int32_t rank) {
    return std::bit_cast<float>(rank < 0 ? static_cast<std::uint32_t>(-rank) | kFloatSign
                                         : static_cast<std::uint32_t>(rank));
  }

  // The multiple of 1 / `scale` in the class that is nearest to 0.
  std::optional<float> MultipleIn(Index index, double scale) const {
    const std::int32_t low = starts_[index];
    const std::int32_t high = index + 1 < count() ? starts_[index + 1] - 1 : kTop;
    const double sign = high < 0 ? -1 : 1;
    const double nearest = std::fabs(static_cast<double>(FloatOfRank(std::clamp(0, low, high))));
    for (const double above : {0.0, 1.0}) {
      const std::int32_t rank = RankOf(FloatBits(sign * (std::floor(nearest * scale) + above) / scale));
      if (rank >= low && rank <= high) return FloatOfRank(rank);
    }
    return std::nullopt;
  }

  std::vector<std::int32_t> starts_{-kTop};  // by class: its lowest rank
};

}  // namespace animgraph::detail
