// A graph's parameters and conditions, compiled.
//
// An animator's room is an array of 32-bit words. It starts with the facts: a bit for each bool, each trigger
// and each distinct comparison, which the setters keep up to date. The values follow. A condition is a
// branching program over the facts, as long as its text.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/lanes.hpp"
#include "animgraph/detail/core/lists.hpp"
#include "animgraph/detail/core/source.hpp"
#include "animgraph/detail/core/ticks.hpp"
#include "animgraph/detail/definition/condition.hpp"
#include "animgraph/parameter_type.hpp"

namespace animgraph::detail {

inline constexpr std::string_view kCompleteName = "animation_complete";
inline constexpr std::string_view kStateTimeName = "state_time";

using Word = std::uint32_t;
inline constexpr Index kWordBits = 32;

constexpr bool IsNumber(ParameterType type) { return type == ParameterType::kFloat || type == ParameterType::kInt; }

// Where a parameter lives in the room.
struct ParameterSlot {
  std::string_view name{};
  ParameterType type = ParameterType::kBool;
  Index fact = 0;  // a bool's or a trigger's, or the first of a string's
  Index word = 0;  // a number's bits, or the first of two for a string's key or a buffer's ticks left
  Ticks buffer = 0;
};

// Up to four comparisons of one number, as ranges of its rank, and the facts that they set.
struct RangeGroup {
  RangeLanes lanes{};
  Index word = 0;
  Word unit = 0;  // the first fact's bit
  Word mask = 0;
};

struct Parameter {
  RangeGroup ranges{};  // most numbers need no more
  ParameterSlot slot;
  std::vector<RangeGroup> more_ranges{};
  std::vector<std::string_view> texts{};  // of a string; a fact for each
  std::uint64_t initial = 0;              // a float's bits, a string's key, or a bool
  std::string_view initial_text{};
  bool inferred = false;
  bool untyped = false;  // its type could not be read, so the graph has failed
  SourceLocation at{};   // its declaration, else its first use

  // The fact that stands for the parameter's range, text or value number `index`.
  Index FactOf(Index index) const {
    if (!IsNumber(slot.type)) return slot.fact + index;
    const RangeGroup& group = index < kLanes ? ranges : more_ranges[index / kLanes - 1];
    return group.word * kWordBits + static_cast<Index>(std::countr_zero(group.unit)) + index % kLanes;
  }
};

// Ends of a program.
inline constexpr Index kHolds = kNoIndex - 1;
inline constexpr Index kFails = kNoIndex - 2;

struct Test {
  enum class Kind : std::uint8_t { kFact, kTrigger, kWindow, kComplete, kStateTime };

  Kind kind = Kind::kFact;
  Index parameter = kNoIndex;
  std::uint64_t operand = 0;  // a fact, a mask of windows, or the ticks that `state_time` must have reached
  Index if_true = kHolds;
  Index if_false = kFails;
};

struct Condition {
  std::string_view text{};
  Index first_node = 0;
  Index root = kNoIndex;
  Index entry = kFails;  // where its program starts
  Index first_test = 0;  // its tests, reachable or not
  Index end_test = 0;
};

struct Logic {
  NameTable parameter_names;
  std::vector<Parameter> parameters;
  std::vector<Condition> conditions;  // one for each distinct text
  std::vector<ConditionNode> nodes;
  std::vector<Test> tests;
  Index facts = 0;
  Index words = 0;
  std::unique_ptr<NamePool> texts = std::make_unique<NamePool>();
};

}  // namespace animgraph::detail
