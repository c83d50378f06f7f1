// Tells a state's own ways out from the interruptions that could happen to it anywhere.
#pragma once

#include <algorithm>
#include <cstdint>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "animgraph/detail/likely_mistakes/state_roles.hpp"

namespace animgraph::detail {

// Each kind of transition out of a state, from the least like a way back to the most.
enum class WayOut : std::uint8_t {
  kClosed,        // it cannot be taken, or stays in the state
  kInterruption,  // such as `* -> death` or `* -> hurt`
  kCommon,        // home has one like it, such as to `walk` or `fall`; a pose may well wait for that
  kOnward,        // its own, to the next of its series; or only a request takes it
  kFurther,       // its own, but only for values that would also take an entity away from home
  kBack,
};

class WaysOut {
 public:
  // `space` is null for a manual binding.
  WaysOut(const StateRoles& roles, ValueSpace* space) : roles_(roles), graph_(*roles.binding().graph), space_(space) {
    for (Index state = 0; state < graph_.states.size(); ++state) {
      ends_.push_back(roles.Ends(state));
      brief_.push_back(roles.SequelOf(state) != kNoIndex || SoundsBrief(graph_.state_names[state]));
      for (const Index way : graph_.outgoing[state]) {
        if (state == roles.home()) targets_of_home_.insert(graph_.transitions[way].target);
        if (state != roles.home() && roles.SequelOf(state) != kNoIndex) of_brief_states_.insert(roles.KeyOfWay(way));
      }
      from_anywhere_.push_back(roles.HasWayIn(state, [&roles](Index way) { return roles.IsFromAnywhere(way); }));
    }
    if (space != nullptr) FindRest();
  }

  // Whether its condition can hold for values that let an entity stay at home.
  bool HoldsAtRest(Index way) { return space_->sets.Both(rest_, space_->Holding(way)) != kNoValues; }

  // Of a transition of the state, while its clips show one of `moments`. What is undecided counts as a way back.
  WayOut Classify(Index state, Index way, ValueSet moments) {
    const Transition& transition = graph_.transitions[way];
    if (way == graph_.states[state].on_end || transition.target == state) return WayOut::kClosed;
    const bool fires = space_ != nullptr && transition.condition != kNoIndex;
    const ConditionReads& reads = roles_.ReadsOf(way);
    if (fires) {
      DecisionDiagrams& sets = space_->sets;
      const ValueSet holds = sets.Both(moments, space_->Holding(way));
      if (holds == kNoValues) return WayOut::kClosed;
      if (sets.Both(holds, reads.complete ? unpressed_ : rest_) != kNoValues) return WayOut::kBack;
    }
    const bool anywhere = roles_.IsFromAnywhere(way);
    if (anywhere && roles_.FromLists(way, graph_.state_names[state])) return WayOut::kBack;
    const std::span<const Index> outcomes = graph_.OutcomesOf(transition.target);
    const WayOut request = space_ != nullptr ? WayOut::kOnward : WayOut::kBack;
    // `* -> idle` on `respawn` is the way back from `* -> death`, but not from an attack.
    if (std::binary_search(outcomes.begin(), outcomes.end(), roles_.home()))
      return !fires ? request : anywhere && !from_anywhere_[state] ? WayOut::kCommon : WayOut::kBack;
    // A clip that ends may also be the pose of a value, as `fall` is.
    const auto passes = [&](Index outcome) {
      return brief_[outcome] || graph_.states[outcome].terminal || (ends_[outcome] && (!fires || reads.trigger));
    };
    const bool widespread =
        anywhere || (roles_.HomeHasOneLike(way) &&
                     (roles_.IsTerminal(transition.target) || of_brief_states_.contains(roles_.KeyOfWay(way))));
    if (widespread && std::all_of(outcomes.begin(), outcomes.end(), passes)) return WayOut::kInterruption;
    if (!fires) return request;
    if (IsLossOfFooting(state, way)) return WayOut::kInterruption;
    if (widespread || roles_.HomeHasOneLike(way) || (!reads.trigger && targets_of_home_.contains(transition.target)))
      return WayOut::kCommon;
    if (roles_.AreOneSeries(state, transition.target)) return WayOut::kOnward;
    return reads.trigger ? WayOut::kBack : WayOut::kFurther;
  }

 private:
  // `* -> fall` on a bool such as `!grounded` is an accident to what a press starts. On a number such as `speed_y > 0`,
  // it may be the top of a jump by any name.
  bool IsLossOfFooting(Index state, Index way) const {
    const ConditionReads& reads = roles_.ReadsOf(way);
    return roles_.IsFromAnywhere(way) && reads.only_values() && reads.parameters.size() == 1 &&
           graph_.logic.parameters[*reads.parameters.begin()].slot.type == ParameterType::kBool &&
           SoundsLikeFalling(graph_.state_names[graph_.transitions[way].target]) &&
           !SoundsAirborne(graph_.state_names[state]) && roles_.IsEnteredOnlyByTriggers(state);
  }

  void FindRest() {
    std::vector<EntrySignals> on_entry(graph_.direction_count());
    for (EntrySignals& one : on_entry) one.Allow({});
    rest_ = unpressed_ = space_->WithoutTriggers();
    for (const Index way : graph_.outgoing[roles_.home()]) {
      if (graph_.transitions[way].condition == kNoIndex) continue;
      rest_ = space_->sets.Without(rest_, space_->HoldingOnEntry(way, on_entry, ValueSpace::Question::kMayHold));
    }
    // No values keep an entity there, so nothing is known of rest.
    if (rest_ == kNoValues) rest_ = unpressed_;
  }

  const StateRoles& roles_;
  const GraphData& graph_;
  ValueSpace* space_;
  ValueSet unpressed_ = kAllValues;  // no trigger is fired
  ValueSet rest_ = kAllValues;       // and no transition leaves home
  std::vector<bool> ends_;           // by state
  std::vector<bool> brief_;          // by state: it is over when its clip is
  std::vector<bool> from_anywhere_;  // by state: `*` leads to it
  std::set<Index> targets_of_home_;
  std::set<std::pair<Index, Index>> of_brief_states_;
};

}  // namespace animgraph::detail
