// Finds values for which states would enter each other without end, if settling did not stop them.
//
// A node is one way to enter a state. For fixed values each has at most one next that is certain. So the values that go
// on for ever from a node are those that lead to a node from which they go on for ever; starting from all values, that
// narrows to the answer.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <numeric>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "animgraph/detail/analysis/entry_facts.hpp"
#include "animgraph/detail/analysis/state_proofs.hpp"

namespace animgraph::detail {

class CycleProof {
 public:
  CycleProof(const BindingData& binding, const SequenceFacts& facts, ValueSpace& space, GroupOutcomes& outcomes,
             Reporter& reporter)
      : binding_(binding),
        graph_(*binding.graph),
        facts_(facts),
        entries_(binding),
        space_(space),
        sets_(space.sets),
        outcomes_(outcomes),
        reporter_(reporter) {}

  void Run() && {
    AddNodes();
    for (Index node = 0; node < nodes_.size(); ++node) AddArcs(node);
    std::vector<Index> changed(nodes_.size());
    std::iota(changed.begin(), changed.end(), Index{0});
    const ValueSet whole_ints = space_.WholeInts();
    for (const Index node : changed) ReportShortCycles(node, whole_ints);
    Narrow(changed);
    for (Index node = 0; node < nodes_.size() && reporter_.wants_warnings();) {
      const ValueSet values = sets_.Both(nodes_[node].endless, whole_ints);
      if (values == kUndecided) {
        return WarnUndecided(reporter_, graph_.states[StateOf(node)].at,
                             "whether a condition cycle starts here, or later on");
      }
      if (values == kNoValues) {
        ++node;
      } else {
        Narrow(ReportCycle(node, sets_.MemberOf(values)));
      }
    }
  }

 private:
  using Question = ValueSpace::Question;

  struct Arc {
    Index from;  // these two are nodes
    Index to;
    Index transition;
    ValueSet values;
  };

  struct Node {
    Entrance entrance;
    std::vector<Arc> arcs{};       // where it goes at once, and for which values
    std::vector<Index> sources{};  // the nodes with an arc to it
    ValueSet endless = kAllValues;
  };

  Index StateOf(Index node) const { return nodes_[node].entrance.state; }

  Index NodeFor(const Entrance& entrance) {
    const auto [at, is_new] = node_numbers_.emplace(entrance, CountOf(nodes_));
    if (is_new) nodes_.push_back({entrance});
    return at->second;
  }

  // In this order, so that a cycle is told in its plainest form. Those behind a group's entry come with their arcs.
  void AddNodes() {
    for (Index state = 0; state < graph_.states.size(); ++state) NodeFor({state, graph_.states[state].start});
    for (Index index = 0; index < graph_.transitions.size(); ++index) {
      const Index target = graph_.transitions[index].target;
      if (!graph_.IsGroup(target)) NodeFor(entries_.EntranceBy({target, index}, false));
    }
    for (Index state = 0; state < graph_.states.size(); ++state) {
      if (facts_.MayKeepPlace(state) && entries_.GoesOnHolding(state)) NodeFor({state, StartRule::kKeep, true});
    }
  }

  // A transition that consumes a trigger changes the values, so it cannot be part of an endless round.
  void AddArcs(Index node) {
    const Entrance entrance = nodes_[node].entrance;
    if (node >= graph_.states.size()) {  // each transition may have another `start`, so only the budget bounds these
      sets_.Spend(binding_.sequences.OfState(entrance.state).size());
      if (sets_.exhausted()) {
        nodes_[node].endless = kUndecided;
        return;
      }
    }
    const std::vector<EntrySignals> on_entry = entries_.SignalsOf(entrance);
    const bool certain =
        std::all_of(on_entry.begin(), on_entry.end(), [](const EntrySignals& seen) { return seen.IsCertain(); });
    ValueSet open = kAllValues;
    for (const Rule& rule : binding_.automaton->rules[entrance.state]) {
      const auto holding = [&](Question asked) { return space_.HoldingOnEntry(rule.edge.transition, on_entry, asked); };
      const ValueSet holds = holding(Question::kMustHold);
      ValueSet values = !rule.edge ? kNoValues : sets_.Both(open, holds);
      if (rule.consumes) values = sets_.Both(values, holding(Question::kMustHoldWithoutTriggers));
      open = sets_.Without(open, certain ? holds : holding(Question::kMayHold));
      if (values != kNoValues) AddArcsBy(node, rule.edge, values);
    }
  }

  // One to each state that the edge leads to for some of the values.
  void AddArcsBy(Index node, Edge edge, ValueSet values) {
    constexpr std::size_t kStepsPerArc = 16;  // only the budget bounds the arcs through entries, and their nodes
    const bool to_group = graph_.IsGroup(edge.target);
    if (to_group && sets_.exhausted()) {
      nodes_[node].endless = kUndecided;
      return;
    }
    for (const Index state : graph_.OutcomesOf(edge.target)) {
      const ValueSet leading = sets_.Both(outcomes_.Leading(edge.target, state), values);
      if (leading == kNoValues) continue;
      if (to_group) sets_.Spend(kStepsPerArc);
      const Index target = NodeFor(entries_.EntranceBy({state, edge.transition}, nodes_[node].entrance.held));
      nodes_[node].arcs.push_back({node, target, edge.transition, leading});
      nodes_[target].sources.push_back(node);
    }
  }

  // There and back is the usual mistake. It is cheap to find, even in a graph whose long cycles are past the budget.
  void ReportShortCycles(Index node, ValueSet allowed) {
    constexpr std::size_t kArcsPerStep = 32;  // passing over one is far less work than a step of the budget
    for (const Arc& there : nodes_[node].arcs) {
      if (sets_.exhausted() || !reporter_.wants_warnings()) return;
      sets_.Spend(nodes_[there.to].arcs.size() / kArcsPerStep);
      for (const Arc& back : nodes_[there.to].arcs) {
        const ValueSet values =
            back.to == node ? sets_.Both(allowed, sets_.Both(there.values, back.values)) : kNoValues;
        if (values != kNoValues && values != kUndecided) ReportCycle(node, sets_.MemberOf(values));
      }
    }
  }

  // In rounds, so that a node with many targets is worked out once for all that changed.
  void Narrow(std::vector<Index> changed) {
    std::vector<bool> waiting(nodes_.size());
    for (const Index index : changed) waiting[index] = true;
    while (!changed.empty()) {
      for (const Index index : std::exchange(changed, {})) {
        Node& node = nodes_[index];
        waiting[index] = false;
        if (node.endless == kUndecided) continue;
        ValueSet values = kNoValues;
        for (const Arc& arc : node.arcs) values = sets_.Either(values, sets_.Both(arc.values, nodes_[arc.to].endless));
        if (std::exchange(node.endless, values) == values) continue;
        for (const Index source : node.sources) {
          if (!waiting[source]) changed.push_back(source);
          waiting[source] = true;
        }
      }
    }
  }

  // The round that `member` ends up in, from its transition that stands last in the file.
  std::vector<const Arc*> Follow(Index node, const std::vector<bool>& member) const {
    std::vector<const Arc*> path;
    std::vector<Index> position_of(nodes_.size(), kNoIndex);
    while (position_of[node] == kNoIndex) {
      position_of[node] = CountOf(path);
      path.push_back(&*std::find_if(nodes_[node].arcs.begin(), nodes_[node].arcs.end(), [&](const Arc& arc) {
        return arc.values != kUndecided && sets_.Contains(arc.values, member, [](Index) {});
      }));
      node = path.back()->to;
    }
    path.erase(path.begin(), path.begin() + static_cast<std::ptrdiff_t>(position_of[node]));
    const auto earlier = [](const Arc* a, const Arc* b) { return a->transition < b->transition; };
    std::rotate(path.begin(), std::max_element(path.begin(), path.end(), earlier), path.end());
    return path;
  }

  // Whether it has `restart`, and leaves a state that is part of its target.
  bool Restarts(const Arc& arc) const {
    const Transition& transition = graph_.transitions[arc.transition];
    return transition.restart && graph_.IsPartOf(StateOf(arc.from), transition.named);
  }

  // Takes the transition that it blames out of its state, so that each is blamed once. Gives the nodes that lost it.
  std::vector<Index> ReportCycle(Index start, const std::vector<bool>& member) {
    constexpr std::size_t kMostNamed = 8;
    const std::vector<const Arc*> round = Follow(start, member);
    const Arc blamed = *round.front();
    std::string states = Quote(graph_.state_names[StateOf(blamed.from)]);
    ValueSet values = kAllValues;
    for (std::size_t i = 0; i < round.size(); ++i) {
      if (i <= kMostNamed)
        states += i < kMostNamed ? " -> " + Quote(graph_.state_names[StateOf(round[i]->to)]) : " -> ...";
      values = sets_.Both(values, round[i]->values);
    }
    const std::string example = values == kUndecided ? "some values" : space_.Describe(values, member);
    reporter_.Warning(
        DiagnosticCode::kConditionCycle, graph_.transitions[blamed.transition].condition_at,
        Join({round.size() == 1 ? "a state enters itself again and again" : "states chase each other",
              " in one instant, ", states, example.empty() ? ", whatever the values" : ", for " + example,
              nodes_[blamed.from].entrance.held ? ", once a clip has ended: with 'keep' the next has ended too" : "",
              std::any_of(round.begin(), round.end(), [this](const Arc* arc) { return Restarts(*arc); })
                  ? "; with 'restart' it fires for as long as its condition holds, so use a trigger that it consumes, "
                    "or remove 'restart'"
                  : ""}));
    return RemoveArcs(StateOf(blamed.from), blamed.transition);
  }

  std::vector<Index> RemoveArcs(Index state, Index transition) {
    std::vector<Index> changed;
    for (auto at = node_numbers_.lower_bound({state}); at != node_numbers_.end() && at->first.state == state; ++at) {
      for (Arc& arc : nodes_[at->second].arcs) {
        if (arc.transition != transition) continue;
        arc.values = kNoValues;
        changed.push_back(at->second);
      }
    }
    return changed;
  }

  const BindingData& binding_;
  const GraphData& graph_;
  const SequenceFacts& facts_;
  EntryFacts entries_;
  ValueSpace& space_;
  DecisionDiagrams& sets_;
  GroupOutcomes& outcomes_;
  Reporter& reporter_;
  std::vector<Node> nodes_;
  std::map<Entrance, Index> node_numbers_;
};

}  // namespace animgraph::detail
