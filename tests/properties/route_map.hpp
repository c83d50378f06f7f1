// Where a graph's transitions lead, worked out the slow way from its public views.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "animgraph/animgraph.hpp"
#include "animgraph/detail/core/stable_sort.hpp"

namespace animgraph::test {

// Whether the target is the state, or a group whose entry can give it.
inline bool CanGive(const Graph& graph, std::string_view target, std::string_view state) {
  const std::optional<GroupView> group = graph.ViewGroup(target);
  if (!group) return target == state;
  const auto entries = group->Entries();
  return std::any_of(entries.begin(), entries.end(),
                     [&](const auto& entry) { return CanGive(graph, entry.to, state); });
}

// Whether a transition leads there, at least for some values of the parameters.
inline bool MayLeadTo(const Graph& graph, std::string_view from, std::string_view to) {
  if (graph.group_names().empty() || graph.HasTransition(from, to)) return graph.HasTransition(from, to);
  const auto transitions = graph.ViewState(from).value().Transitions();
  return std::any_of(transitions.begin(), transitions.end(),
                     [&](const TransitionView& transition) { return CanGive(graph, transition.target(), to); });
}

// The state that a target always stands for; empty if a condition decides.
inline std::string_view FixedStateOf(const Graph& graph, std::string_view target) {
  const std::optional<GroupView> group = graph.ViewGroup(target);
  if (!group) return target;
  const auto entries = group->Entries();
  return entries.size() == 1 ? FixedStateOf(graph, entries[0].to) : std::string_view{};
}

// The states that one step of a travel may lead to, in settling's order.
inline std::vector<std::string_view> StepsFrom(const Graph& graph, std::string_view state) {
  std::vector<TransitionView> transitions = graph.ViewState(state).value().Transitions();
  detail::StableSort(transitions, [](const TransitionView& a, const TransitionView& b) {
    return a.priority() != b.priority() ? a.priority() > b.priority() : a.shared() && !b.shared();
  });
  std::vector<std::string_view> steps;
  for (const TransitionView& transition : transitions) {
    const std::string_view next = FixedStateOf(graph, transition.target());
    if (!next.empty() && (!graph.automatic() || transition.condition().empty())) steps.push_back(next);
  }
  return steps;
}

// Tries every route that enters no state twice, and keeps the first of the shortest. It begins with `route`, and is
// empty if there is none.
inline std::vector<std::string_view> BestRoute(const Graph& graph, std::vector<std::string_view> route,
                                               std::string_view goal) {
  if (route.back() == goal) return route;
  std::vector<std::string_view> best;
  for (const std::string_view next : StepsFrom(graph, route.back())) {
    if (!best.empty() && best.size() == route.size() + 1) break;
    if (std::find(route.begin(), route.end(), next) != route.end()) continue;
    route.push_back(next);
    const std::vector<std::string_view> found = BestRoute(graph, route, goal);
    route.pop_back();
    if (!found.empty() && (best.empty() || found.size() < best.size())) best = found;
  }
  return best;
}

}  // namespace animgraph::test
