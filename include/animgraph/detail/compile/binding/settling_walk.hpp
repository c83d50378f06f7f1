// Where a settling ends, by the terms. For a graph with few facts, every such walk is made once and kept in a table.
#pragma once

#include <cstddef>
#include <cstdint>

#include "animgraph/detail/compile/binding/terms.hpp"

namespace animgraph::detail {

struct SettlingEnd {
  enum class Kind : std::uint8_t {
    kStays,
    kEntersOne,
    kEntersSeveral,
    kGeneral,      // it meets a rule or a state that is not plain, or would enter a state twice
    kNotTabulated  // only in the table: the state has timers
  };

  Word facts = 0;  // the room's first word afterwards, without the triggers that were consumed or dropped
  std::uint16_t state = 0;
  Kind kind = Kind::kGeneral;
  std::uint8_t draws = 0;  // how many of the states that it enters have weights
};

// What a settling starts from.
struct SettlingStart {
  Index state;
  Word facts;
  Word timeline_facts;
};

// `enter(state)` is called for each state that is entered, and gives its timeline facts.
template <class Enter>
ANIMGRAPH_DETAIL_INLINE SettlingEnd WalkTerms(TermsView terms, Word momentary_triggers, SettlingStart start,
                                              Enter enter) {
  auto [state, facts, timeline_facts] = start;
  std::uint64_t entered = 0;  // a bit for each state, modulo 64; a false match only costs time
  unsigned draws = 0;
  for (;;) {
    const TermResult& result = terms.FirstThatHolds(state, facts, timeline_facts);
    if (result.target == TermResult::kStay) {
      const bool only_for_an_instant = (timeline_facts & (kCompleteFact | kHoldingFact)) == kCompleteFact;
      if ((facts & momentary_triggers) == 0 && !only_for_an_instant) break;
      facts &= ~momentary_triggers;
      if (only_for_an_instant) timeline_facts &= ~kCompleteFact;
      continue;
    }
    state = result.target;
    if (state == TermResult::kGeneral || (entered >> state % 64 & 1) != 0) return {};
    entered |= std::uint64_t{1} << state % 64;
    draws += terms.draws[state];
    facts &= result.kept_facts;
    timeline_facts = enter(state);
  }
  using Kind = SettlingEnd::Kind;
  return {facts, static_cast<std::uint16_t>(state),
          entered == 0                     ? Kind::kStays
          : (entered & (entered - 1)) == 0 ? Kind::kEntersOne
                                           : Kind::kEntersSeveral,
          static_cast<std::uint8_t>(draws)};
}

// By state, then timeline facts, then facts. It holds where no state starts with a window open that a condition reads.
struct SettlingTableView {
  // A SettlingEnd in half the size, since it is cache misses that the table costs.
  struct Row {
    std::uint16_t facts;
    std::uint8_t state;
    std::uint8_t kind_and_draws;

    static Row Of(SettlingEnd end) {
      const bool fits = end.draws < 32;
      const auto kind = static_cast<unsigned>(fits ? end.kind : SettlingEnd::Kind::kNotTabulated);
      return {static_cast<std::uint16_t>(end.facts), static_cast<std::uint8_t>(end.state),
              static_cast<std::uint8_t>(kind | unsigned{end.draws} << 3)};
    }
    SettlingEnd::Kind kind() const { return static_cast<SettlingEnd::Kind>(kind_and_draws & 7); }
    std::uint8_t draws() const { return kind_and_draws >> 3; }
  };
  static constexpr std::size_t kMostStates = 256;

  const Row* rows = nullptr;  // null if there is no table
  Word timeline_mask = 0;     // the timeline facts that count: all ones, from the lowest bit
  Word fact_mask = 0;         // likewise of the facts
  Index fact_rows = 0;        // `fact_mask + 1`
  Index state_rows = 0;       // `fact_rows * (timeline_mask + 1)`

  ANIMGRAPH_DETAIL_INLINE const Row& Of(SettlingStart start) const {
    return rows[start.state * state_rows + (start.timeline_facts & timeline_mask) * fact_rows +
                (start.facts & fact_mask)];
  }
};

}  // namespace animgraph::detail
