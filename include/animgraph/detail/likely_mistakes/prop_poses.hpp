// States that hold their last frame on purpose, as those of a door, a lever or a crate do.
#pragma once

#include <algorithm>
#include <set>
#include <span>
#include <string_view>

#include "animgraph/detail/likely_mistakes/state_roles.hpp"

namespace animgraph::detail {

class PropPoses {
 public:
  explicit PropPoses(const StateRoles& roles) : roles_(roles), graph_(*roles.binding().graph) {}

  bool Contains(Index state) const {
    if (!Holds(state) || roles_.SiblingThatReturns(state) != kNoIndex) return false;
    if (!roles_.CanDie() && SoundsLikeAPosition(graph_.state_names[state])) return true;
    return IsOneOfTwoPositions(state) || roles_.HasWayIn(state, [&](Index way) { return IsStepOf(way, state); });
  }

 private:
  // Without a bank, any state that has no sequel may.
  bool Holds(Index target) const {
    return !graph_.IsGroup(target) && !graph_.states[target].terminal && roles_.SequelOf(target) == kNoIndex &&
           graph_.states[target].on_end == kNoIndex && (!roles_.binding().has_bank() || roles_.Ends(target));
  }

  // Two attacks that have both lost their way back lead to each other too.
  bool MayBePosition(Index state) const {
    const std::string_view name = graph_.state_names[state];
    return !roles_.Returns(state) && (!SoundsBrief(name) || SoundsMechanical(name));
  }

  // As `opening` and `closing` are, which lead to each other.
  bool IsOneOfTwoPositions(Index state) const {
    const std::span<const Index> ways = graph_.outgoing[state];
    return MayBePosition(state) && std::any_of(ways.begin(), ways.end(), [&](Index way) {
             const Index other = graph_.transitions[way].target;
             return other != state && Holds(other) && MayBePosition(other) && BitAt(graph_.allowed.Row(state), other);
           });
  }

  // Whether the trigger of `way_in` steps on from the state to an end, as damage does, or round, as a dial does.
  bool IsStepOf(Index way_in, Index state) const {
    constexpr int kMostSteps = 32;
    Index step = state;
    for (int count = 0; count < kMostSteps; ++count) {
      step = NextEdge(step, roles_.ReadsOf(way_in).triggers);
      if (step == kNoIndex) return false;
      if (step == state) return MayBePosition(state);
      if (roles_.IsEnd(step) || SoundsFinal(graph_.state_names[step])) return true;
      if (!Holds(step)) return false;
    }
    return false;
  }

  // A fatal blow, which home would take as well, is no step.
  Index NextEdge(Index state, const std::set<Index>& triggers) const {
    for (const Index way : graph_.outgoing[state]) {
      const Index target = graph_.transitions[way].target;
      const std::set<Index>& read = roles_.ReadsOf(way).triggers;
      if (target == state || roles_.IsFromAnywhere(way) || roles_.ReadsOf(way).window) continue;
      if (std::none_of(read.begin(), read.end(), [&triggers](Index one) { return triggers.contains(one); })) continue;
      if (Holds(target) || !roles_.HomeHasOneLike(way)) return target;
    }
    return kNoIndex;
  }

  const StateRoles& roles_;
  const GraphData& graph_;
};

}  // namespace animgraph::detail
