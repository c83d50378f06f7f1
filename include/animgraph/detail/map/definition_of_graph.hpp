// As much of a loaded graph's definition as a map shows.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/compile/graph/graph_data.hpp"
#include "animgraph/graph_definition.hpp"

namespace animgraph::detail::map {

class Outliner {
 public:
  explicit Outliner(const GraphData& graph) : graph_(graph), next_group_(CountOf(graph.states)) {}

  GraphDefinition Outline() && {
    return {.default_state = graph_.state_names[graph_.default_state],
            .transitions = SharedBy(kNoIndex),
            .states = MembersOf(kNoIndex, CountOf(graph_.states)),
            .positions = graph_.positions};
  }

 private:
  // States and groups are each numbered in file order, so this merges the two lists.
  std::vector<StateDefinition> MembersOf(Index group, Index end_state) {
    std::vector<StateDefinition> members;
    for (;;) {
      if (graph_.IsGroup(next_group_) && graph_.GroupAt(next_group_).parent == group &&
          graph_.GroupAt(next_group_).first_state <= next_state_) {
        members.push_back(OfGroup(next_group_++));
      } else if (next_state_ < end_state) {
        members.push_back(OfState(next_state_++));
      } else {
        return members;
      }
    }
  }

  StateDefinition OfGroup(Index target) {
    const Group& group = graph_.GroupAt(target);
    StateDefinition outline{.name = graph_.state_names[target],
                            .states = MembersOf(target, group.end_state),
                            .shared_transitions = SharedBy(target)};
    if (group.on_end != kNoIndex) outline.on_end = graph_.state_names[group.on_end];
    for (const GroupEntry& entry : group.entry)
      outline.entry.push_back({graph_.state_names[entry.target], graph_.logic.TextOf(entry.condition)});
    return outline;
  }

  StateDefinition OfState(Index index) const {
    const State& state = graph_.states[index];
    StateDefinition outline{.name = graph_.state_names[index], .shared_only = !state.terminal};
    std::vector<ChoiceDefinition>& choices = outline.choices.emplace();
    for (const Choice& choice : graph_.choices[index]) choices.push_back({choice.clip});
    for (const Index way_out : graph_.outgoing[index]) {
      const Transition& transition = graph_.transitions[way_out];
      if (way_out != state.on_end && !transition.shared) outline.transitions.push_back(OfTransition(transition));
      if (way_out == state.on_end && !state.inherits_on_end) outline.on_end = graph_.state_names[transition.named];
    }
    return outline;
  }

  TransitionDefinition OfTransition(const Transition& transition) const {
    return {graph_.state_names[transition.named], graph_.logic.TextOf(transition.condition), transition.priority};
  }

  // kNoIndex stands for the graph.
  std::vector<SharedTransitionDefinition> SharedBy(Index group) const {
    const auto names = [](std::span<const std::string_view> written) {
      return std::vector<Located<std::string>>(written.begin(), written.end());
    };
    std::vector<SharedTransitionDefinition> shared;
    for (Index index = 0; index < graph_.transitions.size() && graph_.transitions[index].shared; ++index) {
      if (graph_.transitions[index].group != group) continue;
      shared.push_back({names(graph_.written_from[index]), names(graph_.written_except[index]),
                        OfTransition(graph_.transitions[index])});
    }
    return shared;
  }

  const GraphData& graph_;
  Index next_state_ = 0;
  Index next_group_;
};

}  // namespace animgraph::detail::map
