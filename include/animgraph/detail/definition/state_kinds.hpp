// What an entry of a graph's `states` is, from the keys that it has.
#pragma once

#include "animgraph/graph_definition.hpp"

namespace animgraph::detail {

inline bool IsGroupOrJunction(const StateDefinition& entry) { return !entry.states.empty() || !entry.entry.empty(); }

inline bool IsTerminal(const StateDefinition& state) {
  return state.transitions.empty() && !state.shared_only && state.on_end.value.empty();
}

}  // namespace animgraph::detail
