// A graph's parameters and conditions, compiled. A condition is a branching program over facts, as long as its text.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "animgraph/detail/compile/room_slots.hpp"
#include "animgraph/detail/core/lanes.hpp"
#include "animgraph/detail/core/lists.hpp"
#include "animgraph/detail/core/source.hpp"
#include "animgraph/detail/core/ticks.hpp"
#include "animgraph/detail/definition/condition.hpp"
#include "animgraph/parameter_type.hpp"

namespace animgraph::detail {

inline constexpr std::string_view kCompleteName = "animation_complete";
inline constexpr std::string_view kStateTimeName = "state_time";

// Up to four comparisons of one number, as ranges of its rank, and the facts that they set.
struct RangeGroup {
  RangeLanes lanes{};
  Index word = 0;
  Word unit = 0;  // the first fact's bit
  Word mask = 0;

  // The group's facts, in their places within the word.
  ANIMGRAPH_DETAIL_INLINE Word FactsOf(std::int32_t rank) const { return Match(lanes, rank) * unit; }
};

struct Parameter {
  RangeGroup ranges{};  // most numbers need no more
  ParameterSlot slot;
  bool small_number = false;  // a number whose facts `ranges` holds all of, within the room's first word
  Word bool_mask = 0;         // a bool's fact within that word; 0 for any other parameter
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
