// How a number drives a clip: a state's `rate` and `frame`.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "animgraph/detail/core/hardware.hpp"
#include "animgraph/detail/core/name_table.hpp"
#include "animgraph/play_rules.hpp"

namespace animgraph::detail {

// In thousandths; below 0 it plays backwards.
using Rate = std::int32_t;

inline constexpr Rate kNormalRate = 1000;

// The rules are stated in 32-bit floats. Each step is worked out in doubles and then rounded here, which gives the same
// result, and which -ffast-math cannot merge with the next step. `value` must fit a float.
ANIMGRAPH_DETAIL_INLINE double RoundedToFloat(double value) {
  return static_cast<double>(std::bit_cast<float>(ComputeNow(std::bit_cast<std::uint32_t>(static_cast<float>(value)))));
}

struct RateRule {
  Index parameter = kNoIndex;
  Index word = 0;  // of the parameter, in the room
  float per = 1;
  bool absolute = false;
  Rate least = 0;
  Rate most = 0;

  // `bits` are the parameter's, and no NaN.
  ANIMGRAPH_DETAIL_INLINE Rate Of(std::uint32_t bits) const {
    const double quotient = static_cast<double>(std::bit_cast<float>(bits)) / static_cast<double>(per);
    const double size = RoundedToFloat((std::min)(std::fabs(quotient), kMaxRate)) * kNormalRate;
    const auto rounded = static_cast<Rate>(size + 0.5);  // NOLINT(bugprone-incorrect-roundings): the sum is exact
    return std::clamp(quotient < 0 && !absolute ? -rounded : rounded, least, most);
  }

  friend bool operator==(const RateRule&, const RateRule&) = default;
};

struct FrameRule {
  Index parameter = kNoIndex;
  Index word = 0;  // of the parameter, in the room
  float from = 0;
  float span = 1;  // `to` less `from`

  // Of a clip with `frames` frames, from 0.
  Index Of(std::uint32_t bits, Index frames) const {
    // Far beyond any span, so a value that would overflow a float still gives the first or the last frame.
    const auto rounded = [](double value) { return RoundedToFloat(std::clamp(value, -0x1p127, 0x1p127)); };
    const double offset = rounded(static_cast<double>(std::bit_cast<float>(bits)) - static_cast<double>(from));
    const double frame = rounded(rounded(frames * offset) / static_cast<double>(span));
    return static_cast<Index>(std::clamp(frame, 0.0, frames - 1.0));
  }

  friend bool operator==(const FrameRule&, const FrameRule&) = default;
};

}  // namespace animgraph::detail
