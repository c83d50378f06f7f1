// The proofs that look at one state at a time: `never-true`, `shadowed` and `stuck`.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "animgraph/detail/analysis/group_outcomes.hpp"
#include "animgraph/detail/analysis/reached_places.hpp"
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
  StateProofs(const BindingData& binding, const SequenceFacts& facts, ValueSpace& space, GroupOutcomes& outcomes,
              Reporter& reporter)
      : binding_(binding),
        graph_(*binding.graph),
        space_(space),
        sets_(space.sets),
        outcomes_(outcomes),
        reporter_(reporter),
        facts_(facts),
        any_moment_(space.AnyMoment()),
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
    ReachedPlaces places{};  // of all its states, while it holds in none
  };

  // What a state's clips can show.
  struct Shown {
    ValueSet moments = kNoValues;  // without a bank, any
    std::uint32_t windows = 0;     // that ever open
    ReachedPlaces places{};
  };

  // Only the first: once the budget is spent, there would be hundreds.
  void Undecided(SourceLocation at, std::string_view question) {
    if (!std::exchange(undecided_, true)) WarnUndecided(reporter_, at, Join({question, ", and perhaps more after it"}));
  }

  Shown ShownBy(Index state) {
    if (!binding_.has_bank()) return {any_moment_};
    if (sets_.exhausted()) return {kUndecided};
    const std::vector<Moment> moments = facts_.MomentsOf(state);
    sets_.Spend(moments.size());
    Shown shown;
    for (const Moment& moment : std::set<Moment>{moments.begin(), moments.end()}) {
      shown.moments = sets_.Either(shown.moments, space_.At(moment));
      shown.windows |= moment.windows;
      shown.places.Add(moment);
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
      if (binding_.has_bank()) {
        const ValueSet returns = outcomes_.Leading(rule.edge.target, state);
        if (returns != kAllValues) leaves = sets_.Either(leaves, sets_.Without(fires, returns));
        if (returns != kNoValues) restarts = sets_.Either(restarts, sets_.Both(fires, returns));
      }
      const Chance chance = fires == kUndecided                       ? Chance::kUnknown
                            : fires != kNoValues                      ? Chance::kFires
                            : sets_.Both(moments, holds) == kNoValues ? Chance::kNone
                                                                      : Chance::kBeaten;
      Finding& finding = findings_[rule.edge.transition];
      if (chance > finding.chance) finding = {chance, state};
      if (finding.chance == Chance::kNone) finding.places.Add(shown_[state].places);
    }
    if (binding_.has_bank() && !graph_.states[state].terminal) CheckStuck(state, leaves, restarts);
  }

  // A state that can start again, or play on from its hold, may also leave from any of its frames.
  void CheckStuck(Index state, ValueSet leaves, ValueSet restarts) {
    const SourceLocation at = graph_.states[state].at;
    for (const Index index : graph_.outgoing[state]) {
      if (graph_.transitions[index].condition != kNoIndex) continue;
      const ValueSet returns = outcomes_.Leading(graph_.transitions[index].target, state);
      if (returns == kUndecided) return Undecided(at, "whether this state can be left");
      if (returns != kAllValues) return;
      restarts = kAllValues;
    }
    if (facts_.CanEndHold(state)) restarts = kAllValues;
    const std::vector<SequenceFacts::Hold> holds = DistinctHoldsOf(state);
    ValueSet swapped = kNoValues;  // a swap carries one hold to another, whose `frame()` may differ
    if (facts_.MaySwap(state)) {
      for (const SequenceFacts::Hold& hold : holds) swapped = sets_.Either(swapped, space_.At(hold.moment));
    }
    for (const SequenceFacts::Hold& hold : holds) {
      const ValueSet held = sets_.Both(sets_.Either(swapped, space_.At(hold.moment)), space_.TimeFrom(hold.earliest));
      const ValueSet again = sets_.Both(held, restarts);
      const ValueSet way_out = again == kNoValues ? sets_.Both(held, leaves) : leaves;
      if (way_out == kUndecided || again == kUndecided) return Undecided(at, "whether this state can be left");
      if (way_out != kNoValues) continue;
      return reporter_.Warning(
          DiagnosticCode::kStuck, at,
          Join({"nothing can leave state ", Quote(graph_.state_names[state]), " once ",
                Quote(binding_.bank->clip_names[hold.clip]),
                " has ended; add a transition on 'animation_complete', or make the state terminal"}));
    }
  }

  std::vector<SequenceFacts::Hold> DistinctHoldsOf(Index state) const {
    std::vector<SequenceFacts::Hold> holds;
    std::set<std::pair<Ticks, Moment>> seen;
    for (const Sequence& sequence : binding_.sequences.OfState(state)) {
      const auto hold = facts_.HoldOf(state, sequence);
      if (hold && seen.emplace(hold->earliest, hold->moment).second) holds.push_back(*hold);
    }
    return holds;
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

  bool Reads(const Condition& condition, Test::Kind kind) const {
    const auto tests = condition.TestsIn(binding_.automaton->tests);
    return std::any_of(tests.begin(), tests.end(), [kind](const Test& test) { return test.kind == kind; });
  }

  // What the clips give of the functions that the condition reads; empty if it reads neither.
  std::string DescribePlaces(const Condition& condition, const ReachedPlaces& places) const {
    const bool frame = Reads(condition, Test::Kind::kFrame);
    const bool progress = Reads(condition, Test::Kind::kProgress);
    if (!frame && !progress) return {};
    const bool more =
        (frame && progress) || Reads(condition, Test::Kind::kWindow) || Reads(condition, Test::Kind::kComplete);
    return Join({frame ? "frame() is only " + places.DescribeFrames() : "", frame && progress ? " and " : "",
                 progress ? "progress() is only " + places.DescribeProgress() : "",
                 more ? ", and no frame has all that it asks for at once" : ""});
  }

  // Of a condition that some values would make hold.
  std::string WhyClipsPrevent(Index index, Index state) const {
    if (!binding_.has_bank()) return ": frame() is a whole number from 0, and progress() lies between 0 and 1";
    const Transition& transition = graph_.transitions[index];
    const Condition& condition = graph_.logic.conditions[transition.condition];
    const std::string_view where = transition.shared ? " in any of its states: " : ": ";
    const std::string bank = Quote(binding_.bank->id);
    const std::string clips = Join({"the clips of ", Quote(graph_.state_names[state]), " in bank ", bank});
    if (const std::string_view window = ClosedWindowOf(condition, state); !window.empty())
      return Join({where, clips, " never open the window ", Quote(window)});
    if (const std::string places = DescribePlaces(condition, findings_[index].places); !places.empty())
      return Join({where, "with ", transition.shared ? "their clips in bank " + bank : clips, ", ", places});
    return Join({where, clips, " never end, or never have its windows and 'animation_complete' like that at once",
                 graph_.states[state].frame ? "; a state with 'frame' never ends" : ""});
  }

  void WarnNeverTrue(Index index, Index state) {
    const Transition& transition = graph_.transitions[index];
    reporter_.Warning(
        DiagnosticCode::kNeverTrue, transition.condition_at,
        Join({Quote(graph_.logic.TextOf(transition.condition)), " can never hold",
              space_.Holding(index) == kNoValues ? ", whatever the values" : WhyClipsPrevent(index, state)}));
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
                     !rule->edge ? ", which protects " : " to ", Quote(graph_.state_names[winner.named])});
    }
    const Transition& transition = graph_.transitions[index];
    const bool outranked = std::any_of(winners.begin(), winners.end(), [&](const Rule* rule) {
      const Transition& winner = graph_.transitions[rule->edge.transition];
      return winner.priority > transition.priority || winner.shared != transition.shared ||
             winner.group != transition.group;
    });
    const ValueSet anywhere = space_.Holding(index);
    const std::string example = holds == kUndecided ? "" : space_.Describe(anywhere, sets_.MemberOf(holds));
    reporter_.Warning(
        DiagnosticCode::kShadowed, transition.condition_at,
        Join({"the transition to ", Quote(graph_.state_names[transition.named]),
              " never fires by itself: whenever it holds", example.empty() ? "" : ", as for " + example, ", so does ",
              named, winners.size() > kMostNamed ? " or another" : "", ", and that comes first in ",
              Quote(graph_.state_names[state]),
              outranked ? "; give it a higher 'priority'" : "; move it up, or give it a higher 'priority'"}));
  }

  const BindingData& binding_;
  const GraphData& graph_;
  ValueSpace& space_;
  DecisionDiagrams& sets_;
  GroupOutcomes& outcomes_;
  Reporter& reporter_;
  const SequenceFacts& facts_;
  ValueSet any_moment_;
  std::vector<Shown> shown_;       // by state
  std::vector<Finding> findings_;  // by transition
  bool undecided_ = false;
};

}  // namespace animgraph::detail
