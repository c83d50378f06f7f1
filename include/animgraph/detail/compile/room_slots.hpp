// Where things lie in an animator's room, which is an array of 32-bit words:
//
//   | facts | the values of numbers, strings and buffers | extra words |
//
// A fact is one bit: a bool, a trigger, or the result of one distinct comparison. The setters keep the facts up to
// date, so a condition reads only bits. The graph decides the first two parts, and the binding the last.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "animgraph/detail/core/name_table.hpp"
#include "animgraph/detail/core/ticks.hpp"
#include "animgraph/parameter_type.hpp"

namespace animgraph::detail {

using Word = std::uint32_t;
inline constexpr Index kWordBits = 32;

constexpr bool IsNumber(ParameterType type) { return type == ParameterType::kFloat || type == ParameterType::kInt; }

// A fact as a mask of the room's first word, which is all that the fast paths read; 0 for a fact beyond it.
constexpr Word FirstWordMask(std::uint64_t fact) { return fact < kWordBits ? Word{1} << fact : 0; }

struct ParameterSlot {
  std::string_view name{};
  ParameterType type = ParameterType::kBool;
  Index fact = 0;    // a bool's or a trigger's, or the first of a string's
  Index word = 0;    // a number's bits; or the first of two, for a string's key or the time at which a buffer ends
  Ticks buffer = 0;  // how long a trigger lasts; 0 if it has no buffer
};

// State that the animator's 32 bytes have no place for. Each is a word of the room, or kNoIndex in a graph that does
// not need it.
struct ExtraWords {
  static constexpr Index kMost = 4;

  Index seed = kNoIndex;
  Index variant = kNoIndex;  // that is playing
  Index place = kNoIndex;    // the first of two: a FramePlace in the frame under a `rate`, or kHeldAtStart; otherwise 0
};

// An animator's room is a multiple of 8 bytes.
constexpr std::size_t RoomBytes(Index words) { return (words + 1) / 2 * std::size_t{8}; }

// How far into its frame a clip is, in thousandths of a tick: what a tick moves it by at the lowest rate above 0.
using FramePlace = std::uint64_t;

inline constexpr FramePlace kPlacesPerTick = 1000;
inline constexpr FramePlace kHeldAtStart = ~FramePlace{0};

}  // namespace animgraph::detail
