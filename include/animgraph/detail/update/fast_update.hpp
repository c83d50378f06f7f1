// What the fast paths of one update share.
//
// They do what is common, on the packed animator, and read tables that the rules have filled: links from frame to
// frame, where settlings end, and entries into states. Each covers at most one instant, and hands anything else to the
// general routine before it has changed what that would see. They must give the same bytes and events, which the
// property tests check with Registry::general_only.
#pragma once

#include <cstdint>

#include "animgraph/detail/update/fast_events.hpp"

namespace animgraph::detail {

// Its time has already been taken off the countdown of each animator that a fast path is given.
template <class Entity>
struct FastUpdate {
  FastEvents<Entity> events;
  std::uint64_t microseconds;

  Ticks StepOf(const AnimatorCore& core) const { return microseconds * core.clock_speed; }
};

// What a fast path did with one animator.
struct VisitResult {
  const Frame* frame = nullptr;  // to show, or null if that is unchanged
  bool done = false;             // if not, the general routine must do the update
  bool entered = false;
};

}  // namespace animgraph::detail
