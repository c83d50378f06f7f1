// States that can be left, as the proofs see it, but only by what interrupts them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/reporter.hpp"
#include "animgraph/detail/likely_mistakes/prop_poses.hpp"
#include "animgraph/detail/likely_mistakes/ways_out.hpp"

namespace animgraph::detail {

class ForgottenWaysBack {
 public:
  // `space` is null for a manual binding.
  ForgottenWaysBack(const StateRoles& roles, ValueSpace* space, Reporter& reporter)
      : roles_(roles),
        binding_(roles.binding()),
        graph_(*binding_.graph),
        space_(space),
        ways_(roles, space),
        reporter_(reporter) {}

  void Run() && {
    FindFatalNumbers();
    for (Index state = 0; state < graph_.states.size() && reporter_.wants_warnings(); ++state) {
      if (state != roles_.home() && !graph_.states[state].terminal && !WearsDown(state)) Visit(state);
    }
  }

 private:
  // How a state's clips fail to take it on.
  struct Standstill {
    Index held = kNoIndex;      // a clip whose end it holds
    Index looping = kNoIndex;   // or one that keeps it from its `onEnd`
    Index repeated = kNoIndex;  // or one that repeats a blow, with no `onEnd` to come to
    ValueSet moments = kAllValues;
  };

  void Visit(Index state) {
    const Standstill still = StandstillOf(state);
    const State& rules = graph_.states[state];
    if (still.looping == kNoIndex && (roles_.SequelOf(state) != kNoIndex || rules.on_end != kNoIndex)) return;
    WayOut best = WayOut::kClosed;
    std::vector<Index> ways;
    for (const Index way : graph_.outgoing[state]) {
      // A window is a chance to cut a move short, not its end.
      if (still.looping != kNoIndex && roles_.ReadsOf(way).window && roles_.ReadsOf(way).trigger) continue;
      const WayOut kind = ways_.Classify(state, way, still.moments);
      if (kind != WayOut::kClosed) ways.push_back(way);
      best = (std::max)(best, kind);
    }
    // With no way out at all, a hold is the proofs' to tell, and a loop is most likely meant.
    if (best == WayOut::kBack || (ways.empty() && still.looping == kNoIndex)) return;
    if (best <= MostThatIsSuspect(state, still) && !PropPoses{roles_}.Contains(state))
      return WarnOfEnd(state, still, ways);
    const Index cause = space_ != nullptr ? LastingCauseOf(state, ways) : kNoIndex;
    if (cause == kNoIndex) return;
    reporter_.Warning(DiagnosticCode::kStuck, rules.at,
                      Join({"state ", roles_.NameOf(state), " is entered on ", ConditionOf(cause),
                            ", but goes on when that is over", Exits(ways), "; add a transition for the way back"}));
  }

  // The more there is to say that the state should be brief, the less its other ways out excuse it.
  WayOut MostThatIsSuspect(Index state, const Standstill& still) {
    if (roles_.SiblingThatReturns(state) != kNoIndex) return WayOut::kOnward;
    const bool should_end = still.held != kNoIndex || still.looping != kNoIndex;
    // A game that asks for the state may also ask for the way back.
    const bool requested = roles_.HasWayIn(state, [this](Index way) { return !HasCondition(way); });
    const std::string_view name = graph_.state_names[state];
    if (SoundsBrief(name) && (should_end || (!binding_.has_bank() && !MayGoOn(name))))
      return should_end && !requested ? WayOut::kOnward : WayOut::kCommon;
    if (should_end && roles_.IsEnteredInAWindow(state)) return WayOut::kCommon;
    return should_end || still.repeated != kNoIndex ? WayOut::kInterruption : WayOut::kClosed;
  }

  Standstill StandstillOf(Index state) const {
    const SequenceFacts& facts = roles_.facts();
    const State& rules = graph_.states[state];
    Standstill still;
    if (!binding_.has_bank() || rules.blank || !CanPlayForwards(rules) || rules.redraws()) return still;
    if (rules.on_end != kNoIndex) return {.looping = LoopBeforeOnEnd(state)};
    if (!roles_.Ends(state)) still.repeated = RepeatedBlowOf(state);
    ValueSet held = kNoValues;
    for (const Sequence& sequence : binding_.sequences.OfState(state)) {
      const auto hold = facts.CanEndHold(state) ? std::nullopt : facts.HoldOf(state, sequence);
      if (!hold) continue;
      if (still.held == kNoIndex) still.held = hold->clip;
      if (space_ == nullptr) break;
      DecisionDiagrams& sets = space_->sets;
      still.moments = held = sets.Either(held, sets.Both(space_->At(hold->moment), space_->TimeFrom(hold->earliest)));
    }
    return still;
  }

  // A choice of nothing but loops may be a pose that another choice ends. An own `onEnd` that never comes is the
  // proofs' to tell.
  Index LoopBeforeOnEnd(Index state) const {
    const State& rules = graph_.states[state];
    const bool ends = roles_.Ends(state);
    if ((!ends && !rules.inherits_on_end) || (ends && rules.follows && graph_.choices[state].size() > 1))
      return kNoIndex;
    return LoopOf(state);
  }

  // A boulder may roll for ever once it is pushed, but a character does not strike or flinch for ever.
  Index RepeatedBlowOf(Index state) const {
    const std::string_view name = graph_.state_names[state];
    const bool blow = SoundsBrief(name) && !MayGoOn(name) && roles_.CanDie() && roles_.IsEnteredOnlyByTriggers(state);
    return blow ? LoopOf(state) : kNoIndex;
  }

  Index LoopOf(Index state) const {
    for (const Sequence& sequence : binding_.sequences.OfState(state)) {
      const Index last = binding_.sequences.ClipsOf(sequence).back();
      if (binding_.bank->clips[last].loop) return last;
    }
    return kNoIndex;
  }

  // A transition that enters it for values which would not let an entity rest, if it is entered only for values and no
  // way out follows the same ones further, as `fall` follows `jump`.
  // A state that never leads home is a new phase, unless it is a character's move that leads only to ends.
  Index LastingCauseOf(Index state, std::span<const Index> ways) {
    const auto is_other = [this](Index way) {
      return roles_.ReadsOf(way).trigger || roles_.ReadsOf(way).parameters.empty();
    };
    const auto ends = [this](Index way) { return roles_.IsEnd(graph_.transitions[way].target); };
    const bool stranded = roles_.CanDie() && roles_.IsAMove(state) && !SoundsLikeAStance(graph_.state_names[state]) &&
                          std::all_of(ways.begin(), ways.end(), ends);
    if ((!roles_.Returns(state) && !stranded) || roles_.HasWayIn(state, is_other)) return kNoIndex;
    Index cause = kNoIndex;
    for (const Index way_in : roles_.WaysInto(state)) {
      if (!roles_.ReadsOf(way_in).only_values() || (!stranded && ways_.HoldsAtRest(way_in))) continue;
      const auto follows = [&](Index way) { return !HasCondition(way) || Continues(way_in, way); };
      if (std::any_of(ways.begin(), ways.end(), follows)) return kNoIndex;
      cause = (std::min)(cause, way_in);
    }
    return cause;
  }

  bool HasCondition(Index way) const { return graph_.transitions[way].condition != kNoIndex; }

  bool Continues(Index way_in, Index way_out) {
    const std::set<Index>& read = roles_.ReadsOf(way_in).parameters;
    const std::set<Index>& too = roles_.ReadsOf(way_out).parameters;
    space_->sets.Spend(read.size());
    return space_->sets.exhausted() ||
           (std::any_of(read.begin(), read.end(), [&too](Index parameter) { return too.contains(parameter); }) &&
            space_->sets.Without(space_->Holding(way_out), space_->Holding(way_in)) != kNoValues);
  }

  // A stage on the way to an end, such as `cracked` for `health < 50`, needs no way back.
  bool WearsDown(Index state) const {
    return !roles_.WaysInto(state).empty() && !roles_.HasWayIn(state, [this](Index way) {
      const std::set<Index>& read = roles_.ReadsOf(way).parameters;
      return read.empty() || !std::includes(fatal_numbers_.begin(), fatal_numbers_.end(), read.begin(), read.end());
    });
  }

  void FindFatalNumbers() {
    for (Index way = 0; way < graph_.transitions.size(); ++way) {
      if (!roles_.IsEnd(graph_.transitions[way].target)) continue;
      for (const Index parameter : roles_.ReadsOf(way).parameters) {
        if (IsNumber(graph_.logic.parameters[parameter].slot.type)) fatal_numbers_.insert(parameter);
      }
    }
  }

  std::string ConditionOf(Index way) const { return Quote(graph_.logic.TextOf(graph_.transitions[way].condition)); }

  // Such as `, until it is interrupted by 'hurt' or 'death'`.
  std::string Exits(std::span<const Index> ways) const {
    constexpr std::size_t kMostNamed = 5;
    std::set<Index> targets;
    for (const Index way : ways) targets.insert(graph_.transitions[way].named);
    std::string text;
    std::size_t named = 0;
    for (const Index target : targets) {
      if (named++ == kMostNamed) return text + " and the like";
      text += Join({named == 1                ? ", until it is interrupted by "
                    : named == targets.size() ? " or "
                                              : ", ",
                    roles_.NameOf(target)});
    }
    return text;
  }

  void WarnOfEnd(Index state, const Standstill& still, std::span<const Index> ways) {
    const auto clip = [this](Index index) { return Quote(binding_.bank->clip_names[index]); };
    const Index loop = still.looping != kNoIndex ? still.looping : still.repeated;
    const std::string fault = loop != kNoIndex         ? "repeats " + clip(loop)
                              : still.held != kNoIndex ? "freezes at the end of " + clip(still.held)
                                                       : "goes on";
    reporter_.Warning(DiagnosticCode::kStuck, graph_.states[state].at,
                      Join({"state ", roles_.NameOf(state), " ", fault, Exits(ways), "; ", Cure(state, still, ways)}));
  }

  std::string Cure(Index state, const Standstill& still, std::span<const Index> ways) {
    if (still.looping != kNoIndex) return "a clip that loops never comes to 'onEnd', so set its 'loop' to false";
    for (const Index way : ways) {
      if (HasCondition(way) || ways_.Classify(state, way, still.moments) != WayOut::kOnward) continue;
      return Join({"only a request takes its transition to ", roles_.NameOf(graph_.transitions[way].named),
                   ", so give that the condition 'animation_complete'"});
    }
    const Index model = roles_.SiblingThatReturns(state);
    return Join({still.repeated != kNoIndex ? "set its 'loop' to false, and " : "", "add the way back",
                 model == kNoIndex ? "" : Join({" that ", roles_.NameOf(model), " has"}),
                 ", as an 'onEnd' or a transition", space_ != nullptr ? " on 'animation_complete'" : ""});
  }

  const StateRoles& roles_;
  const BindingData& binding_;
  const GraphData& graph_;
  ValueSpace* space_;
  WaysOut ways_;
  Reporter& reporter_;
  std::set<Index> fatal_numbers_;  // parameters that lead to a terminal state
};

}  // namespace animgraph::detail
