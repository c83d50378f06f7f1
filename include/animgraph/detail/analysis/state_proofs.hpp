// The proofs that look at one state at a time: `never-true`, `shadowed` and `stuck`.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "animgraph/detail/analysis/sequence_facts.hpp"
#include "animgraph/detail/analysis/value_space.hpp"
#include "animgraph/detail/core/reporter.hpp"

namespace animgraph::detail {

inline void WarnUndecided(Reporter& reporter, SourceLocation at, std::string_view question) {
  reporter.Warning(DiagnosticCode::kNotDecided, at,
                   Join({"not decided: ", question, "; that takes more work than the proofs' budget"}));
}

class StateProofs {
 public:
  StateProofs(const BindingData& binding, const SequenceFacts& facts, ValueSpace& space, Reporter& reporter)
      : binding_(binding),
        graph_(*binding.graph),
        space_(space),
        sets_(space.sets),
        reporter_(reporter),
        facts_(facts),
        shown_(graph_.states.size()),
        findings_(graph_.transitions.size()) {}

  void Run() && {
    for (Index state = 0; state < graph_.states.size(); ++state) Visit(state);
    for (Index index = 0; index < findings_.size() && reporter_.wants_warnings(); ++index) {
      const Finding& finding = findings_[index];
      if (finding.chance == Chance::kNone) WarnNeverTrue(index, finding.state);
      if (finding.chance == Chance::kBeaten) WarnShadowed(index, finding.state);
      if (finding.chance == Chance::kUnknown)
        Undecided(graph_.transitions[index].condition_at, "whether this can fire");
    }
  }

 private:
  // A shared transition has the best chance that it has in any of its states.
  enum class Chance : std::uint8_t { kUnseen, kNone, kBeaten, kUnknown, kFires };

  struct Finding {
    Chance chance = Chance::kUnseen;
    Index state = 0;
  };

  // What a state's clips can show.
  struct Shown {
    ValueSet moments = kAllValues;  // of windows and `animation_complete`; without a bank, any
    std::uint32_t windows = 0;      // that ever open
  };

  // Only the first: once the budget is spent, there would be hundreds.
  void Undecided(SourceLocation at, std::string_view question) {
    if (!std::exchange(undecided_, true)) WarnUndecided(reporter_, at, Join({question, ", and perhaps more after it"}));
  }

  Shown ShownBy(Index state) {
    if (!binding_.has_bank()) return {};
    if (sets_.exhausted()) return {kUndecided};
    Shown shown{kNoValues};
    for (const auto& [windows, complete] : facts_.MomentsOf(state)) {
      shown.moments = sets_.Either(shown.moments, space_.Moment(windows, complete));
      shown.windows |= windows;
    }
    return shown;
  }

  void Visit(Index state) {
    shown_[state] = ShownBy(state);
    const ValueSet moments = shown_[state].moments;
    ValueSet open = moments;  // where no earlier rule holds
    ValueSet leaves = kNoValues;
    ValueSet restarts = kNoValues;
    for (const Rule& rule : binding_.automaton->rules[state]) {
      const ValueSet holds = space_.Holding(rule.edge.transition);
      const ValueSet fires = sets_.Both(open, holds);
      open = sets_.Without(open, holds);
      if (!rule.edge) continue;
      ValueSet& way = rule.edge.target == state ? restarts : leaves;
      if (binding_.has_bank()) way = sets_.Either(way, fires);
      const Chance chance = fires == kUndecided                       ? Chance::kUnknown
                            : fires != kNoValues                      ? Chance::kFires
                            : sets_.Both(moments, holds) == kNoValues ? Chance::kNone
                                                                      : Chance::kBeaten;
      if (chance > findings_[rule.edge.transition].chance) findings_[rule.edge.transition] = {chance, state};
    }
    if (binding_.has_bank() && !graph_.states[state].terminal) CheckStuck(state, leaves, restarts);
  }

  // A state that can start again, or play on from its hold, may also leave from any of its frames.
  void CheckStuck(Index state, ValueSet leaves, ValueSet restarts) {
    for (const Index index : graph_.outgoing[state]) {
      if (graph_.transitions[index].condition != kNoIndex) continue;
      if (graph_.transitions[index].target != state) return;
      restarts = kAllValues;
    }
    if (facts_.CanEndHold(state)) restarts = kAllValues;
    std::set<Ticks> tried;
    for (const Sequence& sequence : binding_.sequences.OfState(state)) {
      const auto hold = facts_.HoldOf(state, sequence);
      if (!hold || !tried.insert(hold->earliest).second) continue;
      const ValueSet held = sets_.Both(space_.Moment(0, true), space_.TimeFrom(hold->earliest));
      const ValueSet again = sets_.Both(held, restarts);
      const ValueSet way_out = again == kNoValues ? sets_.Both(held, leaves) : leaves;
      const SourceLocation at = graph_.states[state].at;
      if (way_out == kUndecided || again == kUndecided) return Undecided(at, "whether this state can be left");
      if (way_out != kNoValues) continue;
      return reporter_.Warning(
          DiagnosticCode::kStuck, at,
          Join({"nothing can leave state ", Quote(graph_.state_names[state]), " once ",
                Quote(binding_.bank->clip_names[hold->clip]),
                " has ended; add a transition on 'animation_complete', or make the state terminal"}));
    }
  }

  // The first of the condition's windows that the state never opens; empty if there is none.
  std::string_view ClosedWindowOf(const Condition& condition, Index state) const {
    for (Index index = condition.end_test; index-- > condition.first_test;) {
      const Test& test = binding_.automaton->tests[index];
      if (test.kind == Test::Kind::kWindow && (shown_[state].windows & test.operand) == 0)
        return graph_.logic.parameter_names[test.parameter];
    }
    return {};
  }

  void WarnNeverTrue(Index index, Index state) {
    const Transition& transition = graph_.transitions[index];
    const Condition& condition = graph_.logic.conditions[transition.condition];
    std::string why = ", whatever the values";
    if (space_.Holding(index) != kNoValues) {
      const std::string_view window = ClosedWindowOf(condition, state);
      why = Join({transition.shared ? " in any of its states" : "", ": the clips of ", Quote(graph_.state_names[state]),
                  " in bank ", Quote(binding_.bank->id),
                  window.empty() ? " never end, or never have its windows and 'animation_complete' like that at once"
                                 : " never open the window " + Quote(window),
                  window.empty() && graph_.states[state].frame ? "; a state with 'frame' never ends" : ""});
    }
    reporter_.Warning(DiagnosticCode::kNeverTrue, transition.condition_at,
                      Join({Quote(condition.text), " can never hold", why}));
  }

  // Names one earlier rule that covers it alone, or else those that share the work.
  void WarnShadowed(Index index, Index state) {
    constexpr std::size_t kMostNamed = 4;
    const ValueSet holds = sets_.Both(shown_[state].moments, space_.Holding(index));
    ValueSet rest = holds;
    std::vector<const Rule*> winners;
    for (const Rule& rule : binding_.automaton->rules[state]) {
      if (rule.edge.transition == index && rule.edge) break;
      if (sets_.Without(holds, space_.Holding(rule.edge.transition)) == kNoValues) {
        winners = {&rule};
        break;
      }
      if (std::exchange(rest, sets_.Without(rest, space_.Holding(rule.edge.transition))) != rest)
        winners.push_back(&rule);
    }
    std::string named;
    for (const Rule* rule : std::span{winners}.first((std::min)(winners.size(), kMostNamed))) {
      const Transition& winner = graph_.transitions[rule->edge.transition];
      named += Join({named.empty() ? "" : " or ", Quote(graph_.logic.conditions[winner.condition].text),
                     !rule->edge ? ", which protects " : " to ", Quote(graph_.state_names[winner.target])});
    }
    const Transition& transition = graph_.transitions[index];
    const bool outranked = std::any_of(winners.begin(), winners.end(), [&](const Rule* rule) {
      const Transition& winner = graph_.transitions[rule->edge.transition];
      return winner.priority > transition.priority || winner.shared != transition.shared;
    });
    const ValueSet anywhere = space_.Holding(index);
    const std::string example = holds == kUndecided ? "" : space_.Describe(anywhere, sets_.MemberOf(holds));
    reporter_.Warning(
        DiagnosticCode::kShadowed, transition.condition_at,
        Join({"the transition to ", Quote(graph_.state_names[transition.target]),
              " never fires by itself: whenever it holds", example.empty() ? "" : ", as for " + example, ", so does ",
              named, winners.size() > kMostNamed ? " or another" : "", ", and that comes first in ",
              Quote(graph_.state_names[state]),
              outranked ? "; give it a higher 'priority'" : "; move it up, or give it a higher 'priority'"}));
  }

  const BindingData& binding_;
  const GraphData& graph_;
  ValueSpace& space_;
  DecisionDiagrams& sets_;
  Reporter& reporter_;
  const SequenceFacts& facts_;
  std::vector<Shown> shown_;       // by state
  std::vector<Finding> findings_;  // by transition
  bool undecided_ = false;
};

}  // namespace animgraph::detail
