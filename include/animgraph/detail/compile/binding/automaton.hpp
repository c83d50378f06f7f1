// What an automatic binding adds: each state's rules in order. Of the bank it knows only which bit each window has,
// so the skins of one graph share it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include "animgraph/detail/compile/bank/bank_data.hpp"
#include "animgraph/detail/compile/binding/settling_walk.hpp"
#include "animgraph/detail/compile/graph/graph_data.hpp"

namespace animgraph::detail {

// A transition with a condition. Without a target it protects: if it holds, the rules after it do not fire.
struct Rule {
  Index program = kFails;  // the first test of its condition
  Edge edge{};
  bool consumes = false;  // it may consume triggers
};

// The default one has nothing, and serves the bindings that are not automatic.
struct Automaton {
  std::vector<Index> window_bits;     // by parameter: the bank's window that it follows, or kNoIndex
  std::vector<Parameter> parameters;  // the graph's; an inferred bool that names a window has that type here
  std::shared_ptr<const std::vector<ParameterSlot>> stored_slots;  // of those that are not windows
  std::vector<Test> tests;
  Lists<Rule> rules;                              // by state
  Lists<Ticks> timers;                            // by state: its `state_time` constants above 0, ascending
  std::vector<std::uint8_t> reads_complete;       // by state
  std::vector<std::uint8_t> reads_clip_function;  // likewise, of `frame()` and `progress()`
  std::vector<ParameterSlot> momentary_triggers;
  std::vector<ParameterSlot> buffered_triggers;

  // The rules once more, for speed.
  TermTable terms;
  std::vector<SettlingTableView::Row> table_rows;
  SettlingTableView table;
  Word read_window_facts = 0;
  Word momentary_facts = 0;  // of the triggers, as far as they lie in the room's first word
  Word buffered_facts = 0;
  bool triggers_in_first_word = true;

  // How many of the state's timers lie at or before the state time `time`.
  Index TimersReached(Index state, Ticks time) const {
    Index reached = 0;
    for (const Ticks timer : timers[state]) reached += timer <= time ? 1U : 0U;
    return reached;
  }
};

// Calls `f(slot)` for each trigger that the rule's condition names, once for each time that it does.
template <class F>
void ForEachTriggerOf(const GraphData& graph, const Automaton& automaton, const Rule& rule, F f) {
  const Condition& condition = graph.logic.conditions[graph.transitions[rule.edge.transition].condition];
  for (Index index = condition.first_test; index < condition.end_test; ++index) {
    const Test& test = automaton.tests[index];
    if (test.kind == Test::Kind::kTrigger) f(automaton.parameters[test.parameter].slot);
  }
}

struct RankedTransition {
  Index transition;
  bool protects;
};

// A state's transitions in the order in which they are tried, each protector just ahead of what it outranks.
inline std::vector<RankedTransition> RankTransitions(const GraphData& graph, Index state) {
  std::vector<RankedTransition> ranked;
  for (const Index index : graph.outgoing[state]) ranked.push_back({index, false});
  for (const Index index : graph.protectors[state]) ranked.push_back({index, true});
  std::sort(ranked.begin(), ranked.end(), [&graph](RankedTransition a, RankedTransition b) {
    const bool same_priority = graph.transitions[a.transition].priority == graph.transitions[b.transition].priority;
    return same_priority && a.protects != b.protects ? b.protects : graph.IsTriedBefore(a.transition, b.transition);
  });
  return ranked;
}

}  // namespace animgraph::detail
