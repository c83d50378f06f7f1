// The fast path of a settling, for a binding that has entries. It reads the table where there is one, else the terms.
#pragma once

#include "animgraph/detail/compile/binding/binding_data.hpp"

namespace animgraph::detail {

// Calls `f(state)` for each state that the settling enters, in order.
template <class F>
ANIMGRAPH_DETAIL_INLINE SettlingEnd WalkSettling(const FastPaths& fast, SettlingStart start, Index direction, F f) {
  return WalkTerms(fast.terms, fast.momentary_triggers, start, [&](Index state) {
    f(state);
    return fast.EntryOf(state, direction).timeline_facts;
  });
}

ANIMGRAPH_DETAIL_NOINLINE inline SettlingEnd SettleByTerms(const FastPaths& fast, SettlingStart start,
                                                           Index direction) {
  return WalkSettling(fast, start, direction, [](Index /*state*/) {});
}

// Changes no animator.
ANIMGRAPH_DETAIL_INLINE SettlingEnd FindSettlingEnd(const FastPaths& fast, SettlingStart start, Index direction) {
  if (fast.table.rows != nullptr) {
    const SettlingTableView::Row& row = fast.table.Of(start);
    if (row.kind() != SettlingEnd::Kind::kNotTabulated) [[likely]] {
      return {row.facts | (start.facts & ~fast.table.fact_mask), row.state, row.kind(), row.draws()};
    }
  }
  return SettleByTerms(fast, start, direction);
}

}  // namespace animgraph::detail
