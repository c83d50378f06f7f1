// What follows from a graph's states and transitions, once they are compiled.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "animgraph/detail/compile/graph/graph_data.hpp"
#include "animgraph/detail/core/reporter.hpp"

namespace animgraph::detail {

// Their facts come last, so that the table of settlings can leave them out.
inline void FindParametersOfChoices(GraphData& graph) {
  Logic& logic = graph.logic;
  const auto mark = [&logic](Index index, bool only_choices) {
    if (index == kNoIndex) return;
    for (Index test = logic.conditions[index].first_test; test < logic.conditions[index].end_test; ++test) {
      if (const Index read = logic.tests[test].parameter; read != kNoIndex)
        logic.parameters[read].only_choices = only_choices;
    }
  };
  if (!graph.has_variants) return;
  std::vector<bool> settles(logic.conditions.size());
  for (const Transition& transition : graph.transitions) {
    if (transition.condition != kNoIndex) settles[transition.condition] = true;
  }
  for (const Group& group : graph.groups) {
    for (const GroupEntry& entry : group.entry) {
      if (entry.condition != kNoIndex) settles[entry.condition] = true;
    }
  }
  for (const bool pass : {false, true}) {
    for (Index index = 0; index < settles.size(); ++index) mark(settles[index] == pass ? index : kNoIndex, !pass);
  }
}

inline void FindPlainTargets(GraphData& graph) {
  std::vector<TargetKind>& kinds = graph.target_kinds;
  kinds.assign(graph.state_names.size(), TargetKind::kListed);
  const auto lower = [&kinds](Index target, TargetKind most) { kinds[target] = (std::min)(kinds[target], most); };
  for (const Transition& transition : graph.transitions) {
    if (!transition.IsPlain()) lower(transition.target, TargetKind::kGeneral);
    if (graph.IsGroup(transition.target)) lower(transition.target, TargetKind::kPlain);
  }
  for (Index target = 0; target < kinds.size(); ++target) {
    for (const Index state : graph.OutcomesOf(target)) lower(state, kinds[target]);
    if (graph.IsGroup(target) || !graph.states[target].IsPlain()) lower(target, TargetKind::kGeneral);
  }
}

inline GraphSymbols SymbolsOf(const GraphData& graph) {
  const std::span<const std::string_view> states = graph.NamesOfStates();
  GraphSymbols symbols{graph.id, {states.begin(), states.end()}, graph.directions.names(), {}};
  for (Index state = 0; graph.has_variants && state < graph.states.size(); ++state) {
    std::vector<std::uint64_t>& keys = symbols.variant_keys.emplace_back();
    std::map<std::string, std::uint64_t> times_spelt;
    for (Index variant = 0; graph.states[state].variants > 1 && variant < graph.states[state].variants; ++variant) {
      const std::string clip = SpellClip(graph.logic, ChoiceOf(graph.choices[state], variant), variant, kDirectionSlot);
      keys.push_back(KeyOf(Join({clip, "#", std::to_string(times_spelt[clip]++)})));
    }
  }
  return symbols;
}

inline void WarnOfUnreachableStates(const GraphData& graph, Reporter& reporter) {
  std::vector<bool> reached(graph.state_names.size());
  std::vector<Index> waiting;
  const auto reach = [&](Index target) {
    if (!reached[target]) waiting.push_back(target);
    reached[target] = true;
  };
  reach(graph.default_state);
  while (!waiting.empty()) {
    const Index target = waiting.back();
    waiting.pop_back();
    if (graph.IsGroup(target)) {
      for (const Index state : graph.GroupAt(target).outcomes) reach(state);
    } else {
      for (const Index transition : graph.outgoing[target]) reach(graph.transitions[transition].target);
    }
  }
  for (Index state = 0; state < graph.states.size(); ++state) {
    if (reached[state]) continue;
    reporter.Warning(DiagnosticCode::kUnreachableState, graph.states[state].at,
                     Join({"State ", Quote(graph.state_names[state]), " is unreachable"}));
  }
}

}  // namespace animgraph::detail
