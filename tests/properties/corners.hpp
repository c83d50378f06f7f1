// Counts how often the entities of a MotionGame or a LogicGame reach what is hard to reach, so that a test can show
// that it did.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "support/support.hpp"

namespace animgraph::test {

class Corners {
 public:
  // Calls `update`, which must update the rig once, with all events heard. No animator may be stale.
  template <class SomeRig, class Update>
  void Watch(const SomeRig& rig, Update update) {
    std::vector<detail::Playhead> before;
    before.reserve(rig.world.entities.size());
    for (const std::uint32_t entity : rig.world.entities) before.push_back(PlayheadOf(rig, entity));
    update();
    std::vector<EventKinds> heard(before.size());
    for (const auto& event : rig.system.Events())
      heard[event.entity] = heard[event.entity] | static_cast<EventKinds>(1U << static_cast<int>(event.kind));
    for (const std::uint32_t entity : rig.world.entities) {
      const detail::Playhead at = PlayheadOf(rig, entity);
      if (!at.in_state() || at.halted() || !at.binding->has_bank()) continue;
      Count(before[entity], at, heard[entity]);
      if (!at.graph().groups.empty()) CountLogic(before[entity], at, heard[entity]);
    }
  }

  void ExpectEach(int times) const { Expect(kNames, counts_, times); }
  void ExpectEachOfLogic(int times) const { Expect(kLogicNames, logic_counts_, times); }

 private:
  static constexpr std::array kNames{"a backward hold begins",
                                     "a rate ends a hold",
                                     "a clip loops backwards",
                                     "a place lies between two ticks",
                                     "a choice is swapped",
                                     "a swap moves windows",
                                     "a loop draws another choice",
                                     "a state that does not follow is woken",
                                     "another frame is picked",
                                     "a blank state is entered",
                                     "a state is entered in the middle of a clip",
                                     "a state is entered holding",
                                     "a turn waits",
                                     "an onEnd is taken"};

  static constexpr std::array kLogicNames{"a goal is reached",
                                          "a goal waits until the state may be left",
                                          "a goal waits for a route",
                                          "a state that may not be left at once is left for the goal",
                                          "a state with `restart` is entered again",
                                          "a state that reads its place is left",
                                          "an entry decides",
                                          "an entry decides where there is a table of settlings",
                                          "an onEnd is taken that the terms decide"};

  static void Expect(const auto& names, const auto& counts, int times) {
    for (std::size_t corner = 0; corner < names.size(); ++corner) {
      INFO(names[corner]);
      CHECK(counts[corner] >= times);
    }
  }

  template <class SomeRig>
  static detail::Playhead PlayheadOf(const SomeRig& rig, std::uint32_t entity) {
    const auto& data = detail::Access::DataOf(rig.world.animators[entity]);
    return {data.core, data.room(), detail::Access::DataOf(rig.manager)->BindingOf(data.core)};
  }

  void Count(const detail::Playhead& old, const detail::Playhead& at, EventKinds heard) {
    const detail::State& state = at.state_data();
    const bool entered = Contains(heard, EventKind::kEnter);
    const bool other_variant = !entered && at.variant != old.variant;
    const bool at_frame = at.frame != detail::kNoFrame;
    const detail::Index on_end = old.state_data().on_end;
    const std::array<bool, kNames.size()> reached{
        at.holds_start && !old.holds_start,
        !entered && !other_variant && old.Has(detail::kHolding) && !at.Has(detail::kHolding),
        !entered && at.rate < 0 && Contains(heard, EventKind::kLoop),
        at.place % detail::kPlacesPerTick != 0,
        other_variant && !state.weighted,
        other_variant && !state.weighted && old.announced_windows() != at.windows(),
        other_variant && state.weighted && Contains(heard, EventKind::kLoop),
        !entered && !state.follows && state.variants > 1 && old.must_settle,
        !entered && !other_variant && state.frame && at.frame != old.frame,
        entered && state.blank,
        entered && at_frame && !state.rate && !state.frame && !at.endless() && at.clip_time() > at.time,
        entered && at_frame && at.holds_end() && !state.rate && at.clip_time() > at.time,
        at.sequence != at.direction,
        entered && Contains(heard, EventKind::kFinish) && on_end != detail::kNoIndex &&
            old.graph().transitions[on_end].target == at.state};
    for (std::size_t corner = 0; corner < kNames.size(); ++corner) counts_[corner] += reached[corner] ? 1 : 0;
  }

  static bool TermsDecideOnEnd(const detail::Playhead& at) {
    const detail::TermsView terms = at.automaton().terms.view();
    const detail::Index on_end = at.state_data().on_end;
    return on_end != detail::kNoIndex && at.graph().IsGroup(at.graph().transitions[on_end].target) &&
           terms.groups > 0 &&
           terms.FirstThatHolds(at.state, 0, detail::FrameFacts(0, true)).target < detail::TermResult::kStay;
  }

  void CountLogic(const detail::Playhead& old, const detail::Playhead& at, EventKinds heard) {
    const detail::GraphData& graph = at.graph();
    const bool entered = Contains(heard, EventKind::kEnter);
    const auto left_by = [&](auto is_it) {
      const auto outgoing = graph.outgoing[old.state];
      return entered && std::any_of(outgoing.begin(), outgoing.end(), [&](detail::Index index) {
               const auto outcomes = graph.OutcomesOf(graph.transitions[index].target);
               return is_it(graph.transitions[index]) && std::binary_search(outcomes.begin(), outcomes.end(), at.state);
             });
    };
    const bool decided =
        left_by([&](const detail::Transition& transition) { return graph.IsGroup(transition.target); });
    const bool travels = at.goal != detail::kNoIndex;
    const std::array<bool, kLogicNames.size()> reached{
        old.goal == at.state,
        travels && !detail::MayBeLeft(at),
        travels && !detail::NextEdge(*at.binding, at.state, at.goal),
        old.goal == at.state && !detail::MayBeLeft(old),
        at.state == old.state && left_by([](const detail::Transition& transition) { return transition.restart; }),
        entered && at.binding->automatic && at.automaton().reads_clip_function[old.state] != 0,
        decided,
        decided && at.automaton().table.rows != nullptr,
        decided && Contains(heard, EventKind::kFinish) && TermsDecideOnEnd(old)};
    for (std::size_t corner = 0; corner < reached.size(); ++corner) logic_counts_[corner] += reached[corner] ? 1 : 0;
  }

  std::array<int, kNames.size()> counts_{};
  std::array<int, kLogicNames.size()> logic_counts_{};
};

}  // namespace animgraph::test
