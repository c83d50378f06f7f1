// One update of one animator by the general routine, which can do all that the fast paths do.
#pragma once

#include <cstdint>

#include "animgraph/detail/persist/migration.hpp"

namespace animgraph::detail {

// The binding must not be retired. Gives the frame to show, or null if that is unchanged.
ANIMGRAPH_DETAIL_COMPILED const Frame* GeneralUpdate(AnimatorCore& core, Word* room, const BindingData& binding,
                                                     std::uint64_t microseconds, const EventWriter& events);

}  // namespace animgraph::detail

#ifndef ANIMGRAPH_SEPARATE_COMPILATION
#include "animgraph/detail/src/general_update.hpp"
#endif
