// An entity's clock is whole numbers: floating point is rounded once, here.
#pragma once

#include <bit>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <type_traits>

#include "animgraph/time.hpp"

namespace animgraph::detail {

// An entity's clock: microseconds times thousandths of speed, which is nanoseconds at speed 1.
using Ticks = std::uint64_t;
inline constexpr std::uint16_t kNormalSpeed = 1000;
inline constexpr Ticks kTicksPerMicrosecond = kNormalSpeed;
inline constexpr Ticks kNever = ~Ticks{0};

// Tested on the bits, since games build with -ffast-math, which removes std::isnan.
constexpr bool IsNan(double value) { return (std::bit_cast<std::uint64_t>(value) << 1) > (std::uint64_t{0x7FF} << 53); }

// Rounds `value * scale`, halves up. The nudge of a few ulps lifts decimal halves that binary puts just below.
inline double RoundScaled(double value, double scale) { return std::round(value * (scale * (1 + 0x1p-49))); }

inline double RoundToMicroseconds(double seconds) { return RoundScaled(seconds, 1e6); }

// Of a time in a clip, which must be 0 or more.
inline std::uint64_t WholeMicroseconds(double seconds) {
  constexpr double kBeyondAnyClip = 1e12;  // seconds; as microseconds it still fits 64 bits
  return static_cast<std::uint64_t>(RoundToMicroseconds(seconds < kBeyondAnyClip ? seconds : kBeyondAnyClip));
}

constexpr double ToSeconds(Ticks ticks) { return static_cast<double>(ticks) / 1e9; }

// 0 if `seconds` lies outside kMinDuration to kMaxDuration.
inline Ticks ToDuration(double seconds) {
  const double microseconds = RoundToMicroseconds(seconds);
  if (IsNan(microseconds) || microseconds < static_cast<double>(kMinDuration.count()) ||
      microseconds > static_cast<double>(kMaxDuration.count())) {
    return 0;
  }
  return static_cast<Ticks>(microseconds) * kTicksPerMicrosecond;
}

template <TimeStep T>
Step ToStep(const T& dt) {
  static_assert(!ANIMGRAPH_DETAIL_IS_STRICT || !std::is_integral_v<T>,
                "animgraph: a whole number as dt would be seconds; write 16ms, or seconds such as 0.016 or 0.0");
  const double seconds = std::chrono::duration<double>{dt}.count();
  if (IsNan(seconds) || seconds < 0) return {.invalid = true};
  const double microseconds = RoundToMicroseconds(seconds);
  if (microseconds > static_cast<double>(kMaxStep.count())) return {.dt = kMaxStep, .clamped = true};
  return {.dt = std::chrono::microseconds{static_cast<std::int64_t>(microseconds)}};
}

}  // namespace animgraph::detail
