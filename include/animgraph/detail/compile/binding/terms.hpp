// A state's rules as terms, which are all tested at once, without a branch.
//
// A term is one way for a condition to hold: some facts that must be true and some that must be false. It reads two
// words, the first of the room and the timeline facts:
//
//   | 31 .. 25                                    | 24                 | 23 .. 0             |
//   | the state's timers that have been reached   | animation_complete | the frame's windows |
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "animgraph/detail/compile/room_slots.hpp"
#include "animgraph/detail/core/lanes.hpp"

namespace animgraph::detail {

inline constexpr Word kWindowFacts = (Word{1} << 24) - 1;
inline constexpr Word kCompleteFact = Word{1} << 24;
inline constexpr Word kFirstTimerFact = Word{1} << 25;
inline constexpr Index kTimerFactCount = 7;

constexpr Word TimelineFacts(std::uint32_t windows, bool complete, Index timers_reached) {
  const Word timers = timers_reached < kTimerFactCount ? (kFirstTimerFact << timers_reached) - kFirstTimerFact
                                                       : Word{0} - kFirstTimerFact;
  return (windows & kWindowFacts) | (complete ? kCompleteFact : 0) | timers;
}

// What follows if a term is the first of its state to hold.
struct TermResult {
  static constexpr std::uint16_t kStay = 0xFFFD;      // no rule holds, or one that protects the state
  static constexpr std::uint16_t kNotPlain = 0xFFFE;  // `rule` holds, but only the general routine can take it
  static constexpr std::uint16_t kUnknown = 0xFFFF;   // the state has no terms; run its programs

  std::uint16_t target = kStay;  // a state, or one of the above
  std::uint16_t rule = 0;        // among those of the state
  Word consumed = 0;             // the facts of the triggers that taking it consumes
};

// Every state has as many terms, so that the loop over them is predictable. Unused ones hold, and give kStay.
struct TermsView {
  const PatternLanes* patterns = nullptr;  // by state, then group of four terms
  const TermResult* results = nullptr;     // by state, then term
  Index groups = 0;

  ANIMGRAPH_DETAIL_INLINE const TermResult& FirstThatHolds(Index state, Word facts, Word timeline_facts) const {
    const std::size_t first = std::size_t{state} * groups;
    std::uint32_t holding = Match(patterns[first], facts, timeline_facts);
    for (Index group = 1; group < groups; ++group)
      holding |= Match(patterns[first + group], facts, timeline_facts) << group * kLanes;
    return results[first * kLanes + static_cast<unsigned>(std::countr_zero(holding))];
  }
};

struct TermTable {
  std::vector<PatternLanes> patterns;
  std::vector<TermResult> results;
  Index groups = 0;

  TermsView view() const { return {patterns.data(), results.data(), groups}; }
};

}  // namespace animgraph::detail
