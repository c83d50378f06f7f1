// Validates a graph's definition and compiles it.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/graph/compass.hpp"
#include "animgraph/detail/compile/graph/condition_compiler.hpp"
#include "animgraph/detail/compile/graph/graph_data.hpp"
#include "animgraph/detail/compile/graph/motion_compiler.hpp"
#include "animgraph/detail/compile/graph/shared_transitions.hpp"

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
        conditions_(graph_.logic, parameters_, !definition.parameters, limits,
                    definition.automatic ? reporter : deferred_),
        motions_(definition, graph_, conditions_, pool, reporter) {}

  // Usable only if the reporter has no errors.
  GraphData Compile() && {
    CheckId(definition_.id, reporter_);
    graph_.id = pool_.Keep(definition_.id.value);
    graph_.automatic = definition_.automatic;
    graph_.sources = reporter_.sources();
    AddDirections();
    if (definition_.parameters) parameters_.DeclareAll(*definition_.parameters, reporter_);
    if (AddStates() && AddSharedTransitions() && AddOwnTransitions() && !reporter_.failed()) WarnOfUnreachableStates();
    FindParametersOfChoices();
    parameters_.AssignSlots();
    conditions_.Link();
    motions_.Link();
    graph_.condition_faults = deferred_.Finish();
    graph_.state_names.Perfect();
    graph_.logic.parameter_names.Perfect();
    if (reporter_.failed()) return std::move(graph_);
    FindPlainTargets();
    graph_.symbols = std::make_shared<GraphSymbols>(MakeSymbols());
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
    if (definition_.states.empty()) {
      reporter_.Error(DiagnosticCode::kBadValue, definition_.states_at, "a graph needs at least one state in 'states'");
      return false;
    }
    if (definition_.states.size() > kMaxStates) {
      reporter_.OverLimit(definition_.states[kMaxStates].name.at, "states", kMaxStates, "kMaxStates");
      return false;
    }
    for (const StateDefinition& state : definition_.states) {
      const bool has_way_out = !state.transitions.empty() || state.shared_only || !state.on_end.value.empty();
      State compiled{!has_way_out, state.name.at, state.animation.at};
      const std::vector<Choice> choices = motions_.Add(state, compiled);
      const bool declared = Declare(state.name, "state", graph_.state_names, pool_, reporter_);
      index_of_.push_back(declared ? CountOf(graph_.states) : kNoIndex);
      if (!declared) continue;
      graph_.states.push_back(compiled);
      for (const Choice& choice : choices) graph_.choices.Append(choice);
      graph_.choices.Close();
    }
    graph_.allowed = BitMatrix{graph_.states.size()};
    graph_.default_state = FindState(definition_.default_state, {});
    return true;
  }

  // `user` is the state whose transition names it, `*` for a shared one, and empty for the default.
  Index FindState(const Located<std::string>& name, std::string_view user) {
    const Index state = graph_.state_names.Find(name.value);
    if (state == kNoIndex && !reporter_.full()) {
      const std::string who = user.empty()  ? "'defaultState' names"
                              : user == "*" ? "a shared transition leads to"
                                            : "a transition of " + Quote(user) + " leads to";
      reporter_.Unknown(DiagnosticCode::kUnknownState, name.at, Join({who, " an unknown state ", Quote(name.value)}),
                        name.value, graph_.state_names.names());
    }
    return state;
  }

  Index AddTransition(const TransitionDefinition& transition, std::string_view user, bool shared) {
    graph_.transitions.push_back({FindState(transition.to, user), conditions_.Add(transition.condition),
                                  transition.priority, transition.consume, shared, transition.to.at,
                                  transition.condition.at, motions_.StartOf(transition.start)});
    return CountOf(graph_.transitions) - 1;
  }

  bool Count(std::size_t transitions, SourceLocation at) {
    total_ += transitions;
    if (total_ <= limits_.transitions) return true;
    reporter_.OverLimit(at, "transitions after sharing", limits_.transitions, "Limits::transitions");
    return false;
  }

  bool AddSharedTransitions() {
    SharedTransitionMatcher matcher{graph_, reporter_};
    shared_.resize(graph_.states.size());
    std::vector<std::vector<Index>> protectors(graph_.states.size());
    for (const SharedTransitionDefinition& definition : definition_.transitions) {
      const Index index = AddTransition(definition.transition, "*", true);
      const Transition& transition = graph_.transitions[index];
      const SharedSources sources = matcher.Match(definition, transition.target);
      if (!Count(sources.states.size(), transition.at)) return false;
      for (const Index state : sources.states) shared_[state].push_back(index);
      if (sources.protects && transition.condition != kNoIndex) protectors[transition.target].push_back(index);
    }
    for (const std::vector<Index>& list : protectors) {
      for (const Index index : list) graph_.protectors.Append(index);
      graph_.protectors.Close();
    }
    return true;
  }

  bool AddOwnTransitions() {
    std::size_t count = graph_.transitions.size();
    for (const StateDefinition& state : definition_.states) count += state.transitions.size();
    graph_.transitions.reserve(count);
    for (std::size_t i = 0; i < definition_.states.size(); ++i) {
      const StateDefinition& definition = definition_.states[i];
      const bool has_on_end = !definition.on_end.value.empty();
      if (!Count(definition.transitions.size() + (has_on_end ? 1 : 0), definition.name.at)) return false;
      const Index state = index_of_[i];
      const std::string_view user = definition.name.value.empty() ? std::string_view{"?"} : definition.name.value;
      for (const TransitionDefinition& transition : definition.transitions)
        Connect(state, AddTransition(transition, user, false));
      if (state == kNoIndex) continue;
      if (has_on_end) Connect(state, graph_.states[state].on_end = AddTransition({definition.on_end}, user, false));
      for (const Index index : shared_[state]) Connect(state, index);
      graph_.outgoing.Close();
    }
    return true;
  }

  void Connect(Index state, Index transition) {
    const Index target = graph_.transitions[transition].target;
    if (state == kNoIndex || target == kNoIndex) return;
    graph_.allowed.Set(target, state);
    graph_.outgoing.Append(transition);
  }

  // Their facts come last, so that the table of settlings can leave them out.
  void FindParametersOfChoices() {
    Logic& logic = graph_.logic;
    std::vector<bool> of_transition(logic.conditions.size());
    for (const Transition& transition : graph_.transitions) {
      if (transition.condition != kNoIndex) of_transition[transition.condition] = true;
    }
    for (const bool transitions : {false, true}) {
      for (Index index = 0; graph_.has_variants && index < logic.conditions.size(); ++index) {
        const Condition& condition = logic.conditions[index];
        for (Index test = condition.first_test; of_transition[index] == transitions && test < condition.end_test;
             ++test) {
          if (const Index read = logic.tests[test].parameter; read != kNoIndex)
            logic.parameters[read].only_choices = !transitions;
        }
      }
    }
  }

  void FindPlainTargets() {
    for (const State& state : graph_.states) graph_.plain_targets.push_back(state.IsPlain() ? 1 : 0);
    for (const Transition& transition : graph_.transitions) {
      if (!transition.IsPlain()) graph_.plain_targets[transition.target] = 0;
    }
  }

  GraphSymbols MakeSymbols() const {
    GraphSymbols symbols{graph_.id, graph_.state_names.names(), graph_.directions.names(), {}};
    for (Index state = 0; graph_.has_variants && state < graph_.states.size(); ++state) {
      std::vector<std::uint64_t>& keys = symbols.variant_keys.emplace_back();
      std::map<std::string, std::uint64_t> times_spelt;
      for (Index variant = 0; graph_.states[state].variants > 1 && variant < graph_.states[state].variants; ++variant) {
        const std::string clip =
            SpellClip(graph_.logic, ChoiceOf(graph_.choices[state], variant), variant, kDirectionSlot);
        keys.push_back(KeyOf(Join({clip, "#", std::to_string(times_spelt[clip]++)})));
      }
    }
    return symbols;
  }

  void WarnOfUnreachableStates() {
    std::vector<bool> reached(graph_.states.size());
    std::vector<Index> queue{graph_.default_state};
    reached[graph_.default_state] = true;
    for (std::size_t i = 0; i < queue.size(); ++i) {
      for (const Index transition : graph_.outgoing[queue[i]]) {
        const Index target = graph_.transitions[transition].target;
        if (!reached[target]) queue.push_back(target);
        reached[target] = true;
      }
    }
    for (Index state = 0; state < graph_.states.size(); ++state) {
      if (reached[state]) continue;
      reporter_.Warning(DiagnosticCode::kUnreachableState, graph_.states[state].at,
                        Join({"State ", Quote(graph_.state_names[state]), " is unreachable"}));
    }
  }

  const GraphDefinition& definition_;
  const Limits& limits_;
  NamePool& pool_;
  Reporter& reporter_;
  Reporter deferred_;
  GraphData graph_;
  ParameterTable parameters_;
  ConditionCompiler conditions_;
  MotionCompiler motions_;
  std::vector<Index> index_of_;             // by defined state; kNoIndex for one with a bad name
  std::vector<std::vector<Index>> shared_;  // by state
  std::size_t total_ = 0;
};

}  // namespace animgraph::detail
