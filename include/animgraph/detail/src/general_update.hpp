// The definition of update/general_update.hpp.
#pragma once

#include "animgraph/detail/play/player.hpp"
#include "animgraph/detail/update/general_update.hpp"

namespace animgraph::detail {

// Flattened, so that the unpacked animator can stay in registers.
ANIMGRAPH_DETAIL_FLATTEN ANIMGRAPH_DETAIL_NOINLINE inline const Frame* PlayUpdate(AnimatorCore& core, Word* room,
                                                                                  const BindingData& binding,
                                                                                  std::uint64_t microseconds,
                                                                                  const EventWriter& events) {
  Player player{{core, binding}, room, events};
  player.Update(microseconds);
  const bool changed = player.at.TakeUnshown();
  core = player.Pack();
  return changed ? &binding.bank->frames[core.frame()] : nullptr;
}

ANIMGRAPH_DETAIL_COMPILED const Frame* GeneralUpdate(const Registry& registry, AnimatorRef animator,
                                                     std::uint64_t microseconds, const EventWriter& events) {
  AnimatorCore& core = animator.core;
  core.countdown = core.countdown + microseconds * core.clock_speed;
  const BindingData& binding = MigrateIfStale(registry, animator, events);
  return binding.number == 0 ? nullptr : PlayUpdate(core, animator.room.data(), binding, microseconds, events);
}

}  // namespace animgraph::detail
