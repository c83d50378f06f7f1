// A state's rules as terms, which are all tested at once, without a branch.
//
// A term is one way for a condition to hold: some facts that must be true and some that must be false. It reads two
// words, the first of the room and the timeline facts:
//
//   | 31 .. 25                                  | 24 .. 2             | 1       | 0                  |
//   | the state's timers that have been reached | the frame's windows | holding | animation_complete |
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "animgraph/detail/compile/room_slots.hpp"
#include "animgraph/detail/core/lanes.hpp"

namespace animgraph::detail {

inline constexpr Word kCompleteFact = 1;
inline constexpr Word kHoldingFact = 2;  // without it, `animation_complete` lasts only for an instant
inline constexpr Word kFirstTimerFact = Word{1} << 25;
inline constexpr Word kAllTimerFacts = Word{0} - kFirstTimerFact;
inline constexpr Index kTimerFactCount = 7;

// `windows` has a bit for each of the bank's. Those that do not fit are left out.
constexpr Word WindowFacts(std::uint32_t windows) { return windows << 2 & ~kAllTimerFacts; }

constexpr Word TimerFacts(Index reached) {
  return reached < kTimerFactCount ? (kFirstTimerFact << reached) - kFirstTimerFact : kAllTimerFacts;
}

// Of a frame with those windows. While the sequence holds, none is open.
constexpr Word FrameFacts(std::uint32_t windows, bool holding) {
  return holding ? kCompleteFact | kHoldingFact : WindowFacts(windows);
}

// What follows if a term is the first of its state to hold.
struct TermResult {
  static constexpr Index kStay = kNoIndex - 1;  // no rule holds, or one that protects the state
  static constexpr Index kGeneral = kNoIndex;   // only the general routine can tell, or can take the rule

  Index target = kStay;        // a state, or one of the above
  Word kept_facts = ~Word{0};  // all but those of the triggers that taking it consumes
};

// Every state has as many terms, so that the loop over them is predictable. Unused ones hold, and give kStay.
struct TermsView {
  const PatternLanes* patterns = nullptr;  // by state, then group of four terms
  const TermResult* results = nullptr;     // by state, then term
  const std::uint8_t* draws = nullptr;     // by state: 1 if entering it draws a weight
  Index groups = 0;

  ANIMGRAPH_DETAIL_INLINE const TermResult& FirstThatHolds(Index state, Word facts, Word timeline_facts) const {
    std::size_t group = std::size_t{state} * groups;
    std::uint32_t holding = Match(patterns[group], facts, timeline_facts);
    const TermResult* const of_state = results + group * kLanes;
    for (Index lane = kLanes; lane < groups * kLanes; lane += kLanes)
      holding |= Match(patterns[++group], facts, timeline_facts) << lane;
    ANIMGRAPH_DETAIL_ASSUME(holding != 0);
    return of_state[static_cast<unsigned>(std::countr_zero(holding))];
  }
};

struct TermTable {
  std::vector<PatternLanes> patterns;
  std::vector<TermResult> results;
  std::vector<std::uint8_t> draws;
  Index groups = 0;

  TermsView view() const { return {patterns.data(), results.data(), draws.data(), groups}; }
};

}  // namespace animgraph::detail
