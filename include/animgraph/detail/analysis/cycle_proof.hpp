// Finds values for which states would enter each other without end, if settling did not stop them.
//
// For fixed values each state has at most one next. So the values that go on for ever from a state are those
// that lead to a state from which they go on for ever; starting from all values, that narrows to the answer.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "animgraph/detail/analysis/state_proofs.hpp"

namespace animgraph::detail {

class CycleProof {
 public:
  CycleProof(const BindingData& binding, ValueSpace& space, Reporter& reporter)
      : binding_(binding),
        graph_(*binding.graph),
        space_(space),
        sets_(space.sets),
        reporter_(reporter),
        arcs_(graph_.states.size()),
        sources_(graph_.states.size()),
        endless_(graph_.states.size(), kAllValues) {}

  void Run() && {
    std::vector<Index> changed;
    for (Index state = 0; state < graph_.states.size(); ++state) {
      AddArcs(state);
      changed.push_back(state);
    }
    const ValueSet whole_ints = space_.WholeInts();
    for (const Index state : changed) ReportShortCycles(state, whole_ints);
    Narrow(changed);
    for (Index state = 0; state < graph_.states.size() && reporter_.wants_warnings();) {
      const ValueSet values = sets_.Both(endless_[state], whole_ints);
      if (values == kUndecided)
        return WarnUndecided(reporter_, graph_.states[state].at, "whether a condition cycle starts here, or later on");
      if (values == kNoValues) {
        ++state;
      } else {
        Narrow({ReportCycle(state, sets_.MemberOf(values))});
      }
    }
  }

 private:
  struct Arc {
    Index from;
    Index transition;
    ValueSet values;
  };

  Index TargetOf(const Arc& arc) const { return graph_.transitions[arc.transition].target; }

  // A transition that consumes a trigger changes the values, so it cannot be part of an endless round.
  void AddArcs(Index state) {
    ValueSet open = kAllValues;
    for (const Rule& rule : binding_.automaton->rules[state]) {
      const ValueSet holds = space_.HoldingOnEntry(rule.edge.transition, state, true);
      ValueSet values = !rule.edge ? kNoValues : sets_.Both(open, holds);
      if (rule.consumes) values = sets_.Both(values, space_.HoldingOnEntry(rule.edge.transition, state, false));
      open = sets_.Without(open, holds);
      if (values == kNoValues) continue;
      arcs_[state].push_back({state, rule.edge.transition, values});
      sources_[rule.edge.target].push_back(state);
    }
  }

  // There and back is the usual mistake. It is cheap to find, even in a graph whose long cycles are past the budget.
  void ReportShortCycles(Index state, ValueSet allowed) {
    for (const Arc& there : arcs_[state]) {
      if (sets_.exhausted() || !reporter_.wants_warnings()) return;
      for (const Arc& back : arcs_[TargetOf(there)]) {
        const ValueSet values =
            TargetOf(back) == state ? sets_.Both(allowed, sets_.Both(there.values, back.values)) : kNoValues;
        if (values != kNoValues && values != kUndecided) ReportCycle(state, sets_.MemberOf(values));
      }
    }
  }

  // In rounds, so that a state with many targets is worked out once for all that changed.
  void Narrow(std::vector<Index> changed) {
    std::vector<bool> waiting(endless_.size());
    for (const Index state : changed) waiting[state] = true;
    while (!changed.empty()) {
      for (const Index state : std::exchange(changed, {})) {
        waiting[state] = false;
        if (endless_[state] == kUndecided) continue;
        ValueSet values = kNoValues;
        for (const Arc& arc : arcs_[state])
          values = sets_.Either(values, sets_.Both(arc.values, endless_[TargetOf(arc)]));
        if (std::exchange(endless_[state], values) == values) continue;
        for (const Index source : sources_[state]) {
          if (!waiting[source]) changed.push_back(source);
          waiting[source] = true;
        }
      }
    }
  }

  // The round that `member` ends up in, from its transition that stands last in the file.
  std::vector<Arc*> Follow(Index state, const std::vector<bool>& member) {
    std::vector<Arc*> path;
    std::vector<Index> position_of(endless_.size(), kNoIndex);
    while (position_of[state] == kNoIndex) {
      position_of[state] = CountOf(path);
      path.push_back(&*std::find_if(arcs_[state].begin(), arcs_[state].end(), [&](const Arc& arc) {
        return arc.values != kUndecided && sets_.Contains(arc.values, member, [](Index) {});
      }));
      state = TargetOf(*path.back());
    }
    path.erase(path.begin(), path.begin() + position_of[state]);
    const auto earlier = [](const Arc* a, const Arc* b) { return a->transition < b->transition; };
    std::rotate(path.begin(), std::max_element(path.begin(), path.end(), earlier), path.end());
    return path;
  }

  // Takes the arc that it blames out, so that each is blamed once, and gives its state.
  Index ReportCycle(Index start, const std::vector<bool>& member) {
    constexpr std::size_t kMostNamed = 8;
    const std::vector<Arc*> round = Follow(start, member);
    Arc& blamed = *round.front();
    std::string states = Quote(graph_.state_names[blamed.from]);
    ValueSet values = kAllValues;
    for (std::size_t i = 0; i < round.size(); ++i) {
      if (i <= kMostNamed)
        states += i < kMostNamed ? " -> " + Quote(graph_.state_names[TargetOf(*round[i])]) : " -> ...";
      values = sets_.Both(values, round[i]->values);
    }
    const std::string example = values == kUndecided ? "some values" : space_.Describe(values, member);
    reporter_.Warning(
        DiagnosticCode::kConditionCycle, graph_.transitions[blamed.transition].condition_at,
        Join({round.size() == 1 ? "a state enters itself again and again" : "states chase each other",
              " in one instant, ", states, example.empty() ? ", whatever the values" : ", for " + example}));
    blamed.values = kNoValues;
    return blamed.from;
  }

  const BindingData& binding_;
  const GraphData& graph_;
  ValueSpace& space_;
  DecisionDiagrams& sets_;
  Reporter& reporter_;
  std::vector<std::vector<Arc>> arcs_;       // by state: where it goes at once, and for which values
  std::vector<std::vector<Index>> sources_;  // by state: those with an arc to it
  std::vector<ValueSet> endless_;            // by state
};

}  // namespace animgraph::detail
