// Counts how often the entities of a MotionGame reach what is hard to reach, so that a test can show that it did.
#pragma once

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
    for (const std::uint32_t entity : rig.world.entities) Count(before[entity], PlayheadOf(rig, entity), heard[entity]);
  }

  void ExpectEach(int times) const {
    for (std::size_t corner = 0; corner < kNames.size(); ++corner) {
      INFO(kNames[corner]);
      CHECK(counts_[corner] >= times);
    }
  }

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

  template <class SomeRig>
  static detail::Playhead PlayheadOf(const SomeRig& rig, std::uint32_t entity) {
    const auto& data = detail::Access::DataOf(rig.world.animators[entity]);
    return {data.core, data.room(), detail::Access::DataOf(rig.manager)->BindingOf(data.core)};
  }

  void Count(const detail::Playhead& old, const detail::Playhead& at, EventKinds heard) {
    if (!at.in_state() || at.halted() || !at.binding->has_bank()) return;
    const detail::State& state = at.in();
    const bool entered = Contains(heard, EventKind::kEnter);
    const bool other_variant = !entered && at.variant != old.variant;
    const bool at_frame = at.frame != detail::kNoFrame;
    const detail::Index on_end = old.in().on_end;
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

  std::array<int, kNames.size()> counts_{};
};

}  // namespace animgraph::test
