// Validates a graph's definition and compiles it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/graph/compass.hpp"
#include "animgraph/detail/compile/graph/condition_compiler.hpp"
#include "animgraph/detail/compile/graph/graph_facts.hpp"
#include "animgraph/detail/compile/graph/group_entries.hpp"
#include "animgraph/detail/compile/graph/playback_compiler.hpp"
#include "animgraph/detail/compile/graph/shared_transitions.hpp"
#include "animgraph/detail/compile/graph/state_tree.hpp"

namespace animgraph::detail {

class GraphCompiler {
 public:
  GraphCompiler(const GraphDefinition& definition, const Limits& limits, NamePool& pool, Reporter& reporter)
      : definition_(definition),
        limits_(limits),
        pool_(pool),
        reporter_(reporter),
        deferred_(reporter.sources()),
        parameters_(graph_.logic, pool),
        conditions_(graph_.logic, parameters_, pool, !definition.parameters, limits,
                    definition.automatic ? reporter : deferred_),
        motions_(definition, graph_, conditions_, pool, reporter),
        tree_(definition, reporter) {}

  // Usable only if the reporter has no errors.
  GraphData Compile() && {
    CheckId(definition_.id, reporter_);
    graph_.id = pool_.Keep(definition_.id.value);
    graph_.automatic = definition_.automatic;
    graph_.sources = reporter_.sources();
    graph_.at = definition_.id.at;
    graph_.positions = definition_.positions;
    AddDirections();
    if (definition_.parameters) parameters_.DeclareAll(*definition_.parameters, reporter_);
    if (AddStates() && AddSharedTransitions() && AddOwnTransitions() && !reporter_.failed())
      WarnOfUnreachableStates(graph_, reporter_);
    FindParametersOfChoices(graph_);
    parameters_.AssignSlots();
    conditions_.Link();
    motions_.Link();
    graph_.condition_faults = deferred_.Finish();
    graph_.state_names.Perfect();
    graph_.logic.parameter_names.Perfect();
    if (reporter_.failed()) return std::move(graph_);
    FindPlainTargets(graph_);
    graph_.symbols = std::make_shared<GraphSymbols>(SymbolsOf(graph_));
    return std::move(graph_);
  }

 private:
  void AddDirections() {
    if (definition_.directions.size() > kMaxDirections) {
      reporter_.OverLimit(definition_.directions[kMaxDirections].at, "directions", kMaxDirections, "kMaxDirections");
    }
    for (const Located<std::string>& name : definition_.directions)
      Declare(name, "direction", graph_.directions, pool_, reporter_);
    if (graph_.directions.size() <= kMaxDirections) graph_.compass = Compass{graph_.directions.names()};
  }

  bool AddStates() {
    if (!tree_.whole()) return false;
    if (tree_.leaves.empty()) {
      reporter_.Error(DiagnosticCode::kBadValue, definition_.states_at, "a graph needs at least one state in 'states'");
      return false;
    }
    for (const auto& [given, keys, terminal] : tree_.leaves) {
      State state{terminal, given->name.at, given->animation.at, keys.turn, keys.follows, keys.leave};
      state.inherits_on_end = keys.on_end != nullptr && keys.on_end != &given->on_end;
      const std::vector<Choice> choices = motions_.Add(*given, state);
      states_before_.push_back(CountOf(graph_.states));
      if (!Declare(given->name, "state", graph_.state_names, pool_, reporter_)) continue;
      graph_.states.push_back(state);
      for (const Choice& choice : choices) graph_.choices.Append(choice);
      graph_.choices.Close();
    }
    states_before_.push_back(CountOf(graph_.states));
    graph_.allowed = BitMatrix{graph_.states.size()};
    if (!AddGroups()) return false;
    graph_.default_state = FindTarget(definition_.default_state, "'defaultState' names");
    return true;
  }

  Index TargetOfBranch(Index branch) const { return branch == kNoIndex ? kNoIndex : CountOf(graph_.states) + branch; }

  // False if one has a bad name, since they could not be numbered.
  bool AddGroups() {
    for (const auto& [given, parent, first_leaf, end_leaf] : tree_.branches) {
      if (Declare(given->name, "state or group", graph_.state_names, pool_, reporter_))
        graph_.groups.push_back(
            {TargetOfBranch(parent), states_before_[first_leaf], states_before_[end_leaf], given->name.at});
    }
    if (graph_.groups.size() < tree_.branches.size()) return false;
    for (Index branch = 0; branch < graph_.groups.size(); ++branch) {
      const StateDefinition& given = *tree_.branches[branch].given;
      if (!Count(given.entry.size(), given.name.at)) return false;
      const std::string who = Join({"the entry of ", Quote(given.name.value), " leads to"});
      if (!given.on_end.value.empty()) graph_.groups[branch].on_end = graph_.state_names.Find(given.on_end.value);
      std::vector<GroupEntry>& entries = graph_.groups[branch].entry;
      if (given.entry.empty()) entries.push_back({FindTarget(given.states.front().name, who), kNoIndex, given.name.at});
      for (const EntryDefinition& entry : given.entry) {
        entries.push_back(
            {FindTarget(entry.to, who),
             motions_.ConditionInList(entry.condition, entry.to.at, &entry == &given.entry.back(), "entry"),
             entry.to.at, entry.condition.at});
      }
    }
    FindOutcomes(graph_, reporter_);
    return true;
  }

  // `who` begins the message if there is none.
  Index FindTarget(const Located<std::string>& name, std::string_view who) {
    const Index target = graph_.state_names.Find(name.value);
    if (target == kNoIndex) {
      reporter_.Unknown(DiagnosticCode::kUnknownState, name.at, Join({who, " an unknown state ", Quote(name.value)}),
                        name.value, graph_.state_names.names());
    }
    return target;
  }

  // `owner` is the state or group that has it; null for the graph.
  Index AddTransition(const TransitionDefinition& given, const StateDefinition* owner) {
    const Index named = graph_.state_names.Find(given.to.value);
    if (named == kNoIndex && !reporter_.full()) {
      FindTarget(given.to, owner == nullptr ? "a shared transition leads to"
                                            : "a transition of " + Quote(owner->name.value) + " leads to");
    }
    const std::span<const Index> outcomes = graph_.OutcomesOf(named);
    const bool decides = graph_.IsGroup(named) && (graph_.GroupAt(named).decides || outcomes.empty());
    graph_.transitions.push_back({.target = decides ? named : outcomes.front(),
                                  .named = named,
                                  .condition = conditions_.Add(given.condition),
                                  .priority = given.priority,
                                  .consume = given.consume,
                                  .at = given.to.at,
                                  .condition_at = given.condition.at,
                                  .start = motions_.StartOf(given.start)});
    return CountOf(graph_.transitions) - 1;
  }

  bool Count(std::size_t transitions, SourceLocation at) {
    total_ += transitions;
    if (total_ <= limits_.transitions) return true;
    reporter_.OverLimit(at, "transitions after sharing", limits_.transitions, "Limits::transitions");
    return false;
  }

  // The graph's come first, then each group's, so that at equal priority outer beats inner.
  bool AddSharedTransitions() {
    SharedTransitionMatcher matcher{graph_, reporter_};
    shared_.resize(graph_.states.size());
    std::vector<std::vector<Index>> protectors(graph_.states.size());
    const auto add = [&](const SharedTransitionDefinition& given, Index branch) {
      const Index index = AddTransition(given.transition, branch == kNoIndex ? nullptr : tree_.branches[branch].given);
      Transition& transition = graph_.transitions[index];
      transition.shared = true;
      transition.group = TargetOfBranch(branch);
      transition.restart = given.restart;
      for (const Located<std::string>& name : given.from) graph_.written_from.Append(pool_.Keep(name.value));
      graph_.written_from.Close();
      for (const Located<std::string>& name : given.except) graph_.written_except.Append(pool_.Keep(name.value));
      graph_.written_except.Close();
      const SharedSources sources = matcher.Match(given, transition);
      if (!Count(sources.states.size() + (graph_.IsGroup(transition.named) ? sources.protects.size() : 0),
                 transition.at))
        return false;
      for (const Index state : sources.states) shared_[state].push_back(index);
      for (const Index state : sources.protects) protectors[state].push_back(index);
      return true;
    };
    for (const SharedTransitionDefinition& given : definition_.transitions) {
      if (!add(given, kNoIndex)) return false;
    }
    for (Index branch = 0; branch < tree_.branches.size(); ++branch) {
      for (const SharedTransitionDefinition& given : tree_.branches[branch].given->shared_transitions) {
        if (!add(given, branch)) return false;
      }
    }
    for (const std::vector<Index>& list : protectors) {
      for (const Index index : list) graph_.protectors.Append(index);
      graph_.protectors.Close();
    }
    return true;
  }

  bool AddOwnTransitions() {
    std::size_t count = graph_.transitions.size();
    for (const StateTree::Leaf& leaf : tree_.leaves) count += leaf.given->transitions.size();
    graph_.transitions.reserve(count);
    for (std::size_t leaf = 0; leaf < tree_.leaves.size(); ++leaf) {
      const auto& [given, keys, terminal] = tree_.leaves[leaf];
      if (!Count(given->transitions.size() + (keys.on_end != nullptr ? 1 : 0), given->name.at)) return false;
      const Index state = states_before_[leaf + 1] > states_before_[leaf] ? states_before_[leaf] : kNoIndex;
      for (const TransitionDefinition& transition : given->transitions)
        Connect(state, AddTransition(transition, given));
      if (state == kNoIndex) continue;
      // A misspelt one that many states inherit is reported once.
      if (keys.on_end != nullptr && FindTarget(*keys.on_end, "'onEnd' names") != kNoIndex)
        Connect(state, graph_.states[state].on_end = AddTransition({*keys.on_end}, given));
      for (const Index index : shared_[state]) Connect(state, index);
      graph_.outgoing.Close();
    }
    return true;
  }

  void Connect(Index state, Index transition) {
    const Index target = graph_.transitions[transition].target;
    if (state == kNoIndex || target == kNoIndex) return;
    if (!graph_.IsGroup(target)) graph_.allowed.Set(target, state);
    graph_.outgoing.Append(transition);
  }

  const GraphDefinition& definition_;
  const Limits& limits_;
  NamePool& pool_;
  Reporter& reporter_;
  Reporter deferred_;
  GraphData graph_;
  ParameterTable parameters_;
  ConditionCompiler conditions_;
  PlaybackCompiler motions_;
  StateTree tree_;
  std::vector<Index> states_before_;        // by leaf, and one more; a leaf with a bad name is no state
  std::vector<std::vector<Index>> shared_;  // by state
  std::size_t total_ = 0;
};

}  // namespace animgraph::detail
