// The fast path of SetInputs for one entity: its facts are worked out in a register, and compared with the old ones
// once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "animgraph/detail/play/facing.hpp"
#include "animgraph/detail/system/input_values.hpp"

namespace animgraph::detail {

// `planned_for` is the load token of the plan. Until this is true for some animator, the plan may not be read.
ANIMGRAPH_DETAIL_INLINE bool PlanApplies(const AnimatorCore& core, const FastPaths& fast, const void* planned_for) {
  return fast.load_token == planned_for && !core.Has(kResting | kDetached);
}

// The same for a binding in which some bools are windows, or turns are retried: the plan applies if it sets none of
// those bools, and no such turn waits.
inline bool PlanAppliesWithCare(const AnimatorCore& core, const FastPaths& fast, const void* planned_for,
                                const InputPlan& plan) {
  return fast.automatic_graph != nullptr && fast.automatic_graph->load_token.get() == planned_for &&
         !core.Has(kResting | kDetached) && (fast.bools_that_are_windows & plan.overwritten) == 0 &&
         (fast.facing_graph != nullptr || core.sequence() == core.direction);
}

// What each kind of input does. The facts of numbers and bools are stored together, by StoreInputFacts.

template <class Value>
ANIMGRAPH_DETAIL_INLINE Word FactsOf(Value input, const PlannedInput& planned) {
  if constexpr (Value::kKind == InputKind::kNumber) return planned.ranges.FactsOf(input.value);
  if constexpr (Value::kKind == InputKind::kBool) return Word{input.value} * planned.fact;
  return 0;
}

// It may have to be refused, which the general form decides.
template <class Value>
ANIMGRAPH_DETAIL_INLINE bool IsUnusual(Value input) {
  if constexpr (std::is_same_v<Value, NumberInput<true>>) return IsNanBits(input.value);
  if constexpr (Value::kKind == InputKind::kFacingVector) return !FitsSectors(input.value);
  return false;
}

// Text that its parameter's `values` lack.
template <class Value>
ANIMGRAPH_DETAIL_INLINE bool IsUnlisted(Value input, const PlannedInput& planned, const Word* room) {
  if constexpr (Value::kKind == InputKind::kText)
    return WideAt(room, planned.word) != input.value && !planned.parameter->Allows(input.value);
  return false;
}

template <class Value>
ANIMGRAPH_DETAIL_INLINE bool KeepsDirection(Value input, const InputPlan& plan, Index direction) {
  if constexpr (Value::kKind == InputKind::kFacingVector) return plan.sectors[direction].Contains(input.value);
  if constexpr (Value::kKind == InputKind::kFacingName) return plan.graph->directions.Find(input.value) == direction;
  return true;
}

// False, with nothing changed, if the turn needs the general form.
template <class Value>
ANIMGRAPH_DETAIL_NOINLINE bool TurnQuickly(Value input, AnimatorCore& core, const Word* room,
                                           const BindingData& binding) {
  Index direction = core.direction;
  if constexpr (Value::kKind == InputKind::kFacingVector)
    direction = binding.graph->compass.Nearest(direction, input.value);
  if constexpr (Value::kKind == InputKind::kFacingName) direction = binding.graph->directions.Find(input.value);
  return direction == core.direction || (direction != kNoIndex && TurnInPlace(core, room, binding, direction));
}

template <class Value>
ANIMGRAPH_DETAIL_INLINE void StoreInput(Value input, const PlannedInput& planned, AnimatorCore& core, Word* room) {
  if constexpr (Value::kKind == InputKind::kNumber) room[planned.word] = input.value;
  if constexpr (Value::kKind == InputKind::kText) {
    if (WideAt(room, planned.word) != input.value)
      core.countdown.RequestSettleIf(StoreText(room, *planned.parameter, input.value) != 0);
  }
}

ANIMGRAPH_DETAIL_NOINLINE inline void StartBuffers(Word fired, const InputPlan& plan, AnimatorCore& core, Word* room) {
  for (const PlannedInput& planned : plan.inputs) {
    if ((fired & planned.fact) != 0) FireTrigger(core, room, planned.parameter->slot);
  }
}

// A trigger that is fired counts as a change, whatever it was. `overwritten` is the plan's.
ANIMGRAPH_DETAIL_INLINE void StoreInputFacts(Word facts, Word overwritten, const InputPlan& plan, AnimatorCore& core,
                                             Word* room) {
  const Word old = room[0];
  room[0] = (old & ~overwritten) | facts;
  core.countdown.RequestSettleIf((old & overwritten) != facts);
  if (const Word fired = facts & plan.buffered_triggers; fired != 0) StartBuffers(fired, plan, core, room);
}

// The plan must apply. False, with nothing changed, if the inputs need the general form.
template <std::size_t... kIndex, class... Values>
ANIMGRAPH_DETAIL_INLINE bool SetInputsQuickly(AnimatorCore& core, Word* room, const BindingData& binding,
                                              const InputPlan& plan, std::index_sequence<kIndex...> /*indexes*/,
                                              Values... values) {
  [[maybe_unused]] const PlannedInput* const planned = plan.inputs.data();
  const Word facts = ComputeNow((FactsOf(values, planned[kIndex]) | ... | Word{0}));
  if (((IsUnusual(values) || IsUnlisted(values, planned[kIndex], room)) || ...)) [[unlikely]] {
    return false;
  }
  if (!((KeepsDirection(values, plan, core.direction) || TurnQuickly(values, core, room, binding)) && ...))
      [[unlikely]] {
    return false;
  }
  (StoreInput(values, planned[kIndex], core, room), ...);
  StoreInputFacts(facts, plan.overwritten, plan, core, room);
  return true;
}

}  // namespace animgraph::detail
