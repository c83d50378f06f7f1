// States that `"transitions": []` makes terminal, where the rest of the graph expects them to be left.
#pragma once

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/reporter.hpp"
#include "animgraph/detail/likely_mistakes/state_roles.hpp"

namespace animgraph::detail {

class StrayTerminals {
 public:
  StrayTerminals(const StateRoles& roles, Reporter& reporter)
      : roles_(roles), graph_(*roles.binding().graph), reporter_(reporter) {
    std::set<std::string_view> patterns;
    for (Index way = 0; way < graph_.transitions.size() && graph_.transitions[way].shared; ++way) {
      const Transition& transition = graph_.transitions[way];
      const std::span<const std::string_view> except = graph_.written_except[way];
      if (roles_.IsEnd(transition.target)) spared_.insert(except.begin(), except.end());
      if (!roles_.IsEnd(transition.target) && transition.group != kNoIndex) busy_groups_.insert(transition.group);
      if (!roles.ReadsOf(way).complete || roles.ReadsOf(way).trigger || roles_.IsEnd(transition.target)) continue;
      const auto add = [&](std::string_view from) {
        if (from != "*" && patterns.insert(from).second) ways_back_.push_back({from, way});
      };
      if (transition.group != kNoIndex) add(graph_.state_names[transition.group]);
      for (const std::string_view from : graph_.written_from[way]) add(from);
    }
    std::set<Index> neighbours;
    for (const Index way : graph_.outgoing[roles.home()]) neighbours.insert(graph_.transitions[way].target);
    for (const Index target : neighbours) {
      if (roles_.IsEnd(target) && !roles_.IsAMove(graph_.OutcomesOf(target).front())) ends_.push_back(target);
    }
    for (Index state = 0; state < graph_.states.size() && !goes_round_; ++state) {
      const std::span<const Index> ways = graph_.outgoing[state];
      goes_round_ = state != roles.home() &&
                    std::any_of(ways.begin(), ways.end(),
                                [this](Index way) {
                                  const std::span<const Index> outcomes =
                                      graph_.OutcomesOf(graph_.transitions[way].target);
                                  return std::binary_search(outcomes.begin(), outcomes.end(), roles_.home());
                                }) &&
                    !roles.WaysInto(state).empty();
    }
  }

  void Run() && {
    for (Index state = 0; state < graph_.states.size() && reporter_.wants_warnings(); ++state) {
      const std::string_view name = graph_.state_names[state];
      if (!graph_.states[state].terminal || SoundsFinal(name) || spared_.contains(name)) continue;
      const std::string why = WhyItSeemsStray(state);
      if (why.empty()) continue;
      reporter_.Warning(
          DiagnosticCode::kTerminalSource, graph_.states[state].at,
          Join({"the empty 'transitions' of state ", Quote(name), " make it terminal, so nothing leaves it, ", why,
                "; remove them, or list its ways out"}));
    }
  }

 private:
  // A name or a pattern in the `from` of a transition on `animation_complete`.
  struct WayBack {
    std::string_view from;
    Index transition;
  };

  bool Covers(std::string_view pattern, Index state) const {
    const Index named = graph_.state_names.Find(pattern);
    return named != kNoIndex ? graph_.IsIn(state, named) : MatchesPattern(pattern, graph_.state_names[state]);
  }

  // Empty if nothing says so.
  std::string WhyItSeemsStray(Index state) const {
    if (roles_.HasWayIn(state,
                        [this](Index way) { return graph_.transitions[way].restart && roles_.ReadsOf(way).trigger; }))
      return "though 'restart' should start it again";
    // What a value brings about in any state is most likely an end.
    const bool fated = roles_.HasWayIn(
        state, [this](Index way) { return roles_.IsFromAnywhere(way) && !roles_.ReadsOf(way).trigger; });
    if (std::string why = fated ? "" : WhyNeighboursDiffer(state); !why.empty()) return why;
    const auto other = std::find_if(ends_.begin(), ends_.end(), [&](Index end) {
      const std::span<const Index> states = graph_.OutcomesOf(end);
      return std::all_of(states.begin(), states.end(),
                         [&](Index one) { return one != state && roles_.SequelOf(one) != state; });
    });
    const std::string_view name = graph_.state_names[state];
    if (!goes_round_) return {};
    if (other == ends_.end())
      return roles_.IsAMove(state) && !MayBeAnEnd(name) ? "though its name suggests no end" : "";
    if (roles_.IsAMove(state) || roles_.IsEnteredInAWindow(state))
      return Join({"not even for ", roles_.NameOf(*other)});
    for (Index group = CountOf(graph_.state_names.names()); !fated && group-- > graph_.states.size();) {
      if (!graph_.IsIn(state, group) || graph_.IsIn(graph_.OutcomesOf(*other).front(), group)) continue;
      const Index on_end = graph_.GroupAt(group).on_end;
      if (on_end != kNoIndex && !roles_.IsEnd(on_end))
        return Join({"not even the 'onEnd' of its group ", roles_.NameOf(group)});
      if (busy_groups_.contains(group)) return Join({"not even the transitions of its group ", roles_.NameOf(group)});
    }
    return {};
  }

  std::string WhyNeighboursDiffer(Index state) const {
    const auto covers = [&](std::string_view pattern) { return Covers(pattern, state); };
    for (const auto& [from, way] : ways_back_) {
      const std::span<const std::string_view> except = graph_.written_except[way];
      if (!covers(from)) continue;
      if (std::any_of(except.begin(), except.end(), covers)) return {};
      return Join({"not even the transition from ", Quote(from), " to ", roles_.NameOf(graph_.transitions[way].named)});
    }
    const Index model = roles_.SiblingThatReturns(state);
    return model == kNoIndex ? "" : Join({"though ", roles_.NameOf(model), " leads back"});
  }

  const StateRoles& roles_;
  const GraphData& graph_;
  Reporter& reporter_;
  std::vector<WayBack> ways_back_;
  std::set<std::string_view> spared_;  // what the `except` of a transition to an end names
  std::set<Index> busy_groups_;        // with a transition that leads to no end
  std::vector<Index> ends_;            // that home leads to
  bool goes_round_ = false;            // some state other than an intro leads home
};

}  // namespace animgraph::detail
