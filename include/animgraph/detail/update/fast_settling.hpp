// Where a settling ends, read from the binding's terms and entries. It changes no animator.
#pragma once

#include <array>
#include <cstdint>

#include "animgraph/detail/compile/binding/binding_data.hpp"

namespace animgraph::detail {

struct FastSettling {
  // Starts in the state, with the first word of the room and the timeline facts of the moment.
  // False if it takes the general routine: for a rule that is not plain, or a state that would be entered twice.
  ANIMGRAPH_DETAIL_INLINE bool Run(const FastPaths& fast, Index direction, Word timeline_facts) {
    std::uint64_t entered = 0;  // a bit for each state, modulo 64; a false match only costs time
    for (;;) {
      const TermResult& first = fast.terms.FirstThatHolds(state, facts, timeline_facts);
      if (first.target >= TermResult::kStay) {
        if (first.target != TermResult::kStay) [[unlikely]] {
          return false;
        }
        if ((facts & fast.momentary_triggers) == 0) [[likely]] {
          return true;
        }
        facts &= ~fast.momentary_triggers;
        continue;
      }
      const std::uint64_t bit = std::uint64_t{1} << first.target % 64;
      if ((entered & bit) != 0) [[unlikely]] {
        return false;
      }
      entered |= bit;
      facts &= ~first.consumed;
      path[length++] = first.target;
      state = first.target;
      entry = &fast.entries[state * fast.directions + direction];
      timeline_facts = entry->timeline_facts;
    }
  }

  Index state;
  Word facts;
  const StateEntry* entry;              // of the last state that was entered; null if none was
  std::array<std::uint16_t, 64>& path;  // the states that were entered
  Index length = 0;
};

}  // namespace animgraph::detail
