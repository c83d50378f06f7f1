// The request for a state: one bit test, and no branch on its outcome.
#pragma once

#include <cstdint>

#include "animgraph/detail/play/playhead.hpp"
#include "animgraph/result.hpp"

namespace animgraph::detail {

// kNoIndex if the entity is in no state, or its graph lacks the name.
ANIMGRAPH_DETAIL_INLINE Index FindTarget(const AnimatorCore& core, const BindingData& binding,
                                         const StateName auto& name) {
  if ((core.flags & kDetached) != 0) [[unlikely]] {
    return kNoIndex;
  }
  return IndexOfState(binding.graph, name);
}

inline Reason WhyNoTarget(const AnimatorCore& core, const BindingData& binding) {
  return InState(binding.graph != nullptr, core.flags) ? Reason::kUnknownState : Reason::kNoGraph;
}

ANIMGRAPH_DETAIL_INLINE Result Verdict(bool allowed, bool already_there) {
  return Result{Outcome{allowed, already_there ? Reason::kAlreadyInState : Reason::kNoTransition}};
}

// Only the state changes now. Whoever next unpacks the animator starts its sequence.
ANIMGRAPH_DETAIL_INLINE void MarkEntered(AnimatorCore& core, Index target, bool allowed) {
  const std::uint64_t mask = MaskIf(allowed);
  core.state = static_cast<std::uint16_t>(core.state ^ (mask & (core.state ^ target)));
  core.countdown |= mask & (kMarkVisit | kMarkEntered);
}

}  // namespace animgraph::detail
