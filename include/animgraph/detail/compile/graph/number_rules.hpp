// How a number drives a clip: a state's `rate` and `frame`.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "animgraph/detail/core/hardware.hpp"
#include "animgraph/detail/core/name_table.hpp"
#include "animgraph/detail/core/number.hpp"
#include "animgraph/play_rules.hpp"

namespace animgraph::detail {

// In thousandths; below 0 it plays backwards.
using Rate = std::int32_t;

inline constexpr Rate kNormalRate = 1000;

// The rules are stated in 32-bit floats. Each step is worked out in doubles and then rounded here, which gives the same
// result, and which -ffast-math cannot merge with the next step.
ANIMGRAPH_DETAIL_INLINE std::uint32_t BitsAsFloat(double value) {
  return ComputeNow(std::bit_cast<std::uint32_t>(static_cast<float>(value)));
}

ANIMGRAPH_DETAIL_INLINE double ValueOfBits(std::uint32_t bits) {
  return static_cast<double>(std::bit_cast<float>(bits));
}

struct RateRule {
  Index parameter = kNoIndex;
  Index word = 0;  // of the parameter, in the room
  float per = 1;
  std::uint32_t sign = kFloatSign;  // or 0, with `abs`
  Rate least = 0;
  Rate most = 0;

  bool absolute() const { return sign == 0; }

  // `bits` are the parameter's, and no NaN. It has no branch: one on the sign would be both late and unpredictable.
  ANIMGRAPH_DETAIL_INLINE Rate Of(std::uint32_t bits) const {
    constexpr auto kMostBits = std::bit_cast<std::uint32_t>(static_cast<float>(kMaxRate));
    const std::uint32_t quotient = BitsAsFloat(ValueOfBits(bits) / static_cast<double>(per));
    const double size = ValueOfBits((std::min)(quotient & ~kFloatSign, kMostBits)) * kNormalRate;
    const auto rounded = static_cast<Rate>(size + 0.5);  // NOLINT(bugprone-incorrect-roundings): the sum is exact
    const Rate negative = static_cast<Rate>(quotient & sign) >> 31;
    return (std::min)((std::max)((rounded ^ negative) - negative, least), most);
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
    const auto rounded = [](double value) {
      return ValueOfBits(BitsAsFloat((std::min)((std::max)(value, -0x1p127), 0x1p127)));
    };
    const double offset = rounded(ValueOfBits(bits) - static_cast<double>(from));
    const double frame = rounded(rounded(frames * offset) / static_cast<double>(span));
    return static_cast<Index>(std::clamp(frame, 0.0, frames - 1.0));
  }

  friend bool operator==(const FrameRule&, const FrameRule&) = default;
};

}  // namespace animgraph::detail
