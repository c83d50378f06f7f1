// Where things lie in an animator's room, which is an array of 32-bit words:
//
//   | facts | the values of numbers, strings and buffers | extra slots |
//
// A fact is one bit: a bool, a trigger, or the result of one distinct comparison. The setters keep the facts up to
// date, so a condition reads only bits. The graph decides the first two parts, and the binding the last.
#pragma once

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

// A kind of state that the animator's 32 bytes have no place for, and that only some graphs need. Reloads, saves,
// checksums and the check of validity handle every kind alike, by its tag.
struct ExtraKind {
  std::uint16_t tag = 0;           // saves store it, so it must never change
  std::uint16_t save_version = 0;  // the first version of the save format that has it
  Index words = 1;                 // 1 or 2. All zero is the default, which a save leaves out
};

struct ExtraSlot {
  ExtraKind kind{};
  Index word = 0;
};

}  // namespace animgraph::detail
