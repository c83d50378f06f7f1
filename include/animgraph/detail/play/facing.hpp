// Setting the direction. Like the setters, it works on the packed animator where it can.
#pragma once

#include <cstdint>

#include "animgraph/detail/play/calls.hpp"

namespace animgraph::detail {

// The fast path of a turn: between sequences of one turn class, nothing changes but the frame. False if it needs more.
inline bool TurnInPlace(AnimatorCore& core, const Word* room, const BindingData& binding, Index direction) {
  if (binding.fast.graph == nullptr || core.Has(kDetached | kResting) || core.countdown.entry_pending() ||
      core.has_goal())
    return false;
  const Index variant = LoadExtra(room, binding.symbols.extras.variant);
  const Sequence& from = binding.sequences.Of(core.state, core.sequence(), variant);
  const Sequence& to = binding.sequences.Of(core.state, direction, variant);
  if (from.turn_class != to.turn_class) return false;
  const Index twin = TwinFrame(binding, from, to, core.frame());
  if (twin != core.frame()) core.flags |= kUnshown;
  core.indexes = AnimatorCore::Indexes(twin, direction, core.binding());
  core.direction = static_cast<std::uint8_t>(direction);
  core.countdown.RequestSettle();
  return true;
}

// `direction` is kNoIndex for a name that was not found. The same direction again ends a rest, and tries a turn that
// waits once more, since the state may have gone on to another variant.
inline Reason Face(AnimatorCore& core, Word* room, const BindingData& binding, Index direction,
                   const EventWriter& events) {
  if (binding.graph == nullptr) return Reason::kNoGraph;
  if (direction == kNoIndex) return Reason::kUnknownDirection;
  const bool waits = binding.retries_turns && core.playing_direction() != direction;
  if ((direction != core.direction || waits || core.Has(kResting)) && !TurnInPlace(core, room, binding, direction)) {
    Calls calls{{core, room, binding}, room, events};
    calls.Face(direction);
    core = calls.Pack();
  }
  return Reason::kNone;
}

inline Reason CheckFace(const BindingData& binding, PointF vector) {
  if (binding.graph == nullptr) return Reason::kNoGraph;
  if (!IsFinite(vector)) return Reason::kBadValue;
  return binding.graph->compass.empty() ? Reason::kUnknownDirection : Reason::kNone;
}

inline Reason Face(AnimatorCore& core, Word* room, const BindingData& binding, PointF vector,
                   const EventWriter& events) {
  if (const Reason refusal = CheckFace(binding, vector); refusal != Reason::kNone) return refusal;
  return Face(core, room, binding, binding.graph->compass.Nearest(core.direction, vector), events);
}

}  // namespace animgraph::detail
