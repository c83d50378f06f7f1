// Where a transition leads at this moment, and the way to a goal. docs/groups.md has these rules in words.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "animgraph/detail/play/choosing.hpp"
#include "animgraph/detail/play/playhead.hpp"

namespace animgraph::detail {

// Only the words that the graph needs are cleared.
class StateSet {
 public:
  explicit StateSet(const GraphData& graph) { std::fill_n(words_.begin(), (graph.states.size() + 63) / 64, 0); }

  bool Contains(Index state) const { return (words_[state / 64] >> state % 64 & 1) != 0; }
  void Insert(Index state) { words_[state / 64] |= std::uint64_t{1} << state % 64; }

 private:
  std::array<std::uint64_t, kMaxStates / 64> words_;
};

// The state itself, or the one that a group's entry gives now.
inline Index ResolveTarget(const BindingData& binding, Index target, const Word* room) {
  const GraphData& graph = *binding.graph;
  while (graph.IsGroup(target)) target = FirstThatHolds<GroupEntry>(binding, graph.GroupAt(target).entry, room).target;
  return target;
}

// The first transition in settling's order that leads from the one state to the other now. It converts to false if
// there is none.
inline Edge FindEdge(const BindingData& binding, Index from, Index to, const Word* room) {
  const GraphData& graph = *binding.graph;
  Edge edge;
  for (const Index index : graph.outgoing[from]) {
    if ((!edge || graph.IsTriedBefore(index, edge.transition)) &&
        ResolveTarget(binding, graph.transitions[index].target, room) == to)
      edge = {to, index};
  }
  return edge;
}

// The first transition in settling's order on a route of fewest steps between two different states; it converts to
// false if there is no route. O(transitions of the graph), with 24 KiB of stack.
ANIMGRAPH_DETAIL_NOINLINE inline Edge NextEdge(const BindingData& binding, Index from, Index goal) {
  const GraphData& graph = *binding.graph;
  std::array<std::uint16_t, kMaxStates> queue;
  std::array<Index, kMaxStates> first_step;  // by state that was reached
  std::size_t count = 0;
  StateSet reached{graph};
  reached.Insert(from);
  const auto go_on_from = [&](Index state) {
    for (const Index index : graph.outgoing[state]) {
      const Transition& transition = graph.transitions[index];
      const Index next = transition.target;
      if (next == from || graph.IsGroup(next) || (binding.automatic && transition.condition != kNoIndex)) continue;
      if (!reached.Contains(next)) {
        reached.Insert(next);
        queue[count++] = static_cast<std::uint16_t>(next);
        first_step[next] = state == from ? index : first_step[state];
      } else if (state == from && graph.IsTriedBefore(index, first_step[next])) {
        first_step[next] = index;
      }
    }
  };
  // Breadth first. With the first steps in order, each state is reached first by the best of its shortest routes.
  go_on_from(from);
  std::sort(queue.begin(), queue.begin() + static_cast<std::ptrdiff_t>(count),
            [&](Index a, Index b) { return graph.IsTriedBefore(first_step[a], first_step[b]); });
  for (std::size_t i = 0; i < count && !reached.Contains(goal); ++i) go_on_from(queue[i]);
  return reached.Contains(goal) ? Edge{graph.transitions[first_step[goal]].target, first_step[goal]} : Edge{};
}

// Whether travel may leave the state, other than at an instant when its animation is complete.
inline bool MayBeLeft(const Playhead& at) {
  if (at.endless() || at.state_data().frame) return true;
  if (at.state_data().leave) return *at.state_data().leave == LeaveRule::kNow;
  return at.clip().loop || at.binding->sequences.PositionOf(at.playing(), at.info().clip) >= at.playing().repeat_from;
}

}  // namespace animgraph::detail
