// The definition of update/general_update.hpp.
#pragma once

#include "animgraph/detail/play/player.hpp"
#include "animgraph/detail/update/general_update.hpp"

namespace animgraph::detail {

// Flattened, so that the unpacked animator can stay in registers.
ANIMGRAPH_DETAIL_FLATTEN ANIMGRAPH_DETAIL_COMPILED const Frame* GeneralUpdate(AnimatorCore& core, Word* room,
                                                                              const BindingData& binding,
                                                                              std::uint64_t microseconds,
                                                                              const EventWriter& events) {
  Player player{{core, room, binding}, room, events};
  player.Update(microseconds);
  const bool changed = player.at.TakeUnshown();
  core = player.Pack();
  return changed ? &binding.bank->frames[core.frame()] : nullptr;
}

}  // namespace animgraph::detail
