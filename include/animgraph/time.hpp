// Time steps, and the limits on times and speeds.
#pragma once

#include <chrono>
#include <cstdint>
#include <type_traits>

#include "animgraph/config.hpp"

namespace animgraph {

// The most time that one update takes; the rest of a longer `dt` is dropped.
inline constexpr std::chrono::microseconds kMaxStep = std::chrono::seconds{10};

// The highest factor that SetPlaybackSpeed takes.
inline constexpr double kMaxSpeed = 64;

// The range of a frame's time after speed, of a trigger's buffer and of a `state_time` constant.
inline constexpr std::chrono::microseconds kMinDuration{100};
inline constexpr std::chrono::microseconds kMaxDuration = std::chrono::hours{1};

// The length of step `tick` at `hz` steps a second. Any `hz` steps in a row add up to exactly one second.
// `hz` must be above 0.
constexpr std::chrono::microseconds TickDuration(std::uint64_t tick, std::uint32_t hz) {
  ANIMGRAPH_ASSERT(hz > 0, "TickDuration needs a rate above 0");
  const auto start_of = [hz](std::uint64_t step) { return (step * 1'000'000 + hz / 2) / hz; };
  return std::chrono::microseconds{static_cast<std::int64_t>(start_of(tick % hz + 1) - start_of(tick % hz))};
}

// Seconds as a number, or a std::chrono::duration.
template <class T>
concept TimeStep = std::is_arithmetic_v<T> || std::is_convertible_v<T, std::chrono::duration<double>>;

// What an update made of the `dt` that it was given.
struct Step {
  std::chrono::microseconds dt{};  // the time that passed
  bool invalid = false;            // negative or NaN, so no time passed
  bool clamped = false;            // above kMaxStep, so kMaxStep passed
};

}  // namespace animgraph
