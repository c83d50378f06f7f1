// A graph's parameters and conditions, compiled. A condition is a branching program over facts, as long as its text.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "animgraph/detail/compile/room_slots.hpp"
#include "animgraph/detail/core/lanes.hpp"
#include "animgraph/detail/core/lists.hpp"
#include "animgraph/detail/core/number.hpp"
#include "animgraph/detail/core/source.hpp"
#include "animgraph/detail/core/ticks.hpp"
#include "animgraph/detail/definition/condition.hpp"
#include "animgraph/parameter_type.hpp"

namespace animgraph::detail {

inline constexpr std::string_view kCompleteName = "animation_complete";
inline constexpr std::string_view kStateTimeName = "state_time";

// A comparison of a number, as the closed range of the ranks for which it holds; see RankOf. It is one rank, reaches
// up to INT32_MAX, or lies evenly round 0.
struct RankRange {
  std::int32_t low;
  std::int32_t high;
  friend bool operator==(const RankRange&, const RankRange&) = default;
};

// Up to four comparisons of one number, and the facts that they set. They are tested on the float's bits, so that no
// floating-point mode changes a result.
struct RangeGroup {
  RangeLanes lanes{};
  Index word = 0;
  Word unit = 0;  // the first fact's bit
  Word mask = 0;

  // As unsigned numbers, the bits run from 0 up to infinity, then over the NaNs, then from -0 down to -infinity.
  void SetLane(Index lane, RankRange range) {
    const auto negative = [](std::int32_t rank) { return INT32_MIN - rank; };  // the bits of a rank of 0 or below
    if (range.low == -range.high) return lanes.Set(lane, 0, range.high, ~kFloatSign);
    if (range.low > 0) return lanes.Set(lane, range.low, range.high);
    lanes.Set(lane, range.high < 0 ? negative(range.high) : 0, negative(range.low));
  }

  // The group's facts, in their places within the word. `bits` is no NaN.
  ANIMGRAPH_DETAIL_INLINE Word FactsOf(std::uint32_t bits) const {
    return Match(lanes, static_cast<std::int32_t>(bits)) * unit;
  }
};

// One of a string's `values`.
struct ListedValue {
  std::uint64_t key;
  std::string_view text;
};

struct Parameter {
  RangeGroup ranges{};  // most numbers need no more
  ParameterSlot slot;
  bool small_number = false;  // a number whose facts `ranges` holds all of, within the room's first word
  Word bool_mask = 0;         // a bool's fact within that word; 0 for any other parameter
  std::vector<RangeGroup> more_ranges{};
  std::vector<RankRange> comparisons{};   // of a number; a fact for each
  std::vector<std::string_view> texts{};  // of a string; a fact for each
  std::uint64_t initial = 0;              // a float's bits, a string's key, or a bool
  std::string_view initial_text{};
  std::vector<ListedValue> values{};  // all that a string may be; empty for any
  bool names_clips = false;           // it is a `{name}` in a clip, so any change must be looked at
  bool only_choices = false;          // a choice reads it, and no transition does
  bool inferred = false;
  bool untyped = false;  // its type could not be read, so the graph has failed
  SourceLocation at{};   // its declaration, else its first use

  // The position of a string's key in `values`; their number if it is not there.
  Index PositionOf(std::uint64_t key) const {
    Index position = 0;
    while (position < values.size() && values[position].key != key) ++position;
    return position;
  }
  bool Allows(std::uint64_t key) const { return values.empty() || PositionOf(key) < values.size(); }

  std::vector<std::string_view> ValueTexts() const {
    std::vector<std::string_view> all;
    all.reserve(values.size());
    for (const ListedValue& value : values) all.push_back(value.text);
    return all;
  }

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
  enum class Kind : std::uint8_t { kFact, kTrigger, kWindow, kComplete, kStateTime, kFrame, kProgress };

  Kind kind = Kind::kFact;
  Index parameter = kNoIndex;
  std::uint64_t operand =
      0;  // a fact, a mask of windows, the ticks that `state_time` must have reached, or a RankRange
  Index if_true = kHolds;
  Index if_false = kFails;

  bool reads_clip_function() const { return kind == Kind::kFrame || kind == Kind::kProgress; }
  RankRange range() const { return std::bit_cast<RankRange>(operand); }  // if it does
};

struct Condition {
  std::string_view text{};
  Index first_node = 0;
  Index root = kNoIndex;
  Index entry = kFails;  // where its program starts
  Index first_test = 0;  // its tests, reachable or not
  Index end_test = 0;

  // `all` are the graph's tests, or an automaton's copy of them.
  std::span<const Test> TestsIn(std::span<const Test> all) const {
    return all.subspan(first_test, end_test - first_test);
  }
};

struct Logic {
  NameTable parameter_names;
  std::vector<Parameter> parameters;
  std::vector<Condition> conditions;  // one for each distinct text
  std::vector<ConditionNode> nodes;
  std::vector<Test> tests;
  Index facts = 0;
  Index settling_facts = 0;  // no transition reads a later one
  Index words = 0;

  // Empty for kNoIndex.
  std::string_view TextOf(Index condition) const {
    return condition == kNoIndex ? std::string_view{} : conditions[condition].text;
  }
};

}  // namespace animgraph::detail
