// The fast path of SetInputs: all of an entity's facts are worked out in a register, and compared with the old ones
// once.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "animgraph/detail/system/fast_calls.hpp"
#include "animgraph/detail/system/input_values.hpp"

namespace animgraph::detail {

// First every input is looked at, which changes nothing. If all is as usual, they are then stored.
class InputWriter {
 public:
  ANIMGRAPH_DETAIL_INLINE InputWriter(AnimatorCore& core, Word* room, const BindingData& binding, const InputPlan& plan)
      : core_(core), room_(room), binding_(binding), plan_(plan) {}

  ANIMGRAPH_DETAIL_INLINE void Look(NumberInput number, const PlannedInput& input) {
    NoteIfNotFinite(number.value);
    facts_ |= input.ranges.FactsOf(RankOf(number.value));
  }
  ANIMGRAPH_DETAIL_INLINE void Look(BoolInput flag, const PlannedInput& input) { facts_ |= flag.value * input.fact; }
  ANIMGRAPH_DETAIL_INLINE void Look(TextInput /*text*/, const PlannedInput& /*input*/) {}
  ANIMGRAPH_DETAIL_INLINE void Look(VectorInput vector, const PlannedInput& /*input*/) {
    NoteIfNotFinite(std::bit_cast<std::uint32_t>(vector.value.x));
    NoteIfNotFinite(std::bit_cast<std::uint32_t>(vector.value.y));
    may_turn_ = !plan_.sectors[core_.direction].Contains(vector.value);
  }
  ANIMGRAPH_DETAIL_INLINE void Look(DirectionInput name, const PlannedInput& /*input*/) {
    may_turn_ = binding_.graph->directions.Find(name.value) != core_.direction;
  }

  bool all_finite() const { return (not_finite_ & kFloatSign) == 0; }
  bool may_turn() const { return may_turn_; }

  // False if the turn needs the general form. Then nothing has changed.
  ANIMGRAPH_DETAIL_INLINE bool Turn(VectorInput vector) const { return TurnQuickly(core_, binding_, vector.value); }
  ANIMGRAPH_DETAIL_INLINE bool Turn(DirectionInput name) const {
    return TurnQuickly(core_, binding_, binding_.graph->directions.Find(name.value));
  }
  static bool Turn(auto /*parameter*/) { return true; }

  ANIMGRAPH_DETAIL_INLINE void Store(NumberInput number, const PlannedInput& input) {
    room_[input.word] = number.value;
  }
  ANIMGRAPH_DETAIL_INLINE void Store(TextInput text, const PlannedInput& input) {
    if (WideAt(room_, input.parameter->slot.word) != text.value)
      core_.countdown.RequestSettleIf(StoreText(room_, *input.parameter, text.value) != 0);
  }
  static void Store(auto /*fact_or_facing*/, const PlannedInput& /*input*/) {}

  // A trigger that is fired counts as a change, whatever it was.
  ANIMGRAPH_DETAIL_INLINE void StoreFacts() {
    const Word changed = (room_[0] & plan_.overwritten) ^ facts_;
    room_[0] = (room_[0] & ~plan_.overwritten) | facts_;
    core_.countdown.RequestSettleIf(changed != 0);
    if ((facts_ & plan_.buffered_triggers) != 0) [[unlikely]] {
      StartBuffers(core_, room_, binding_, facts_);
    }
  }

 private:
  // Adding one to an exponent of all ones carries into the sign.
  ANIMGRAPH_DETAIL_INLINE void NoteIfNotFinite(std::uint32_t bits) {
    not_finite_ |= (bits & kFloatInfinity) + (1U << 23);
  }

  ANIMGRAPH_DETAIL_NOINLINE static bool TurnQuickly(AnimatorCore& core, const BindingData& binding, PointF vector) {
    return TurnQuickly(core, binding, binding.graph->compass.Nearest(core.direction, vector));
  }

  static bool TurnQuickly(AnimatorCore& core, const BindingData& binding, Index direction) {
    return direction == core.direction || (direction != kNoIndex && TurnInPlace(core, binding, direction));
  }

  ANIMGRAPH_DETAIL_NOINLINE static void StartBuffers(AnimatorCore& core, Word* room, const BindingData& binding,
                                                     Word fired) {
    for (const ParameterSlot& trigger : binding.automaton->buffered_triggers) {
      if ((fired & FirstWordMask(trigger.fact)) != 0) FireTrigger(core, room, trigger);
    }
  }

  AnimatorCore& core_;
  Word* room_;
  const BindingData& binding_;
  const InputPlan& plan_;
  Word facts_ = 0;
  Word not_finite_ = 0;
  bool may_turn_ = false;
};

// `plan` must be for the load of the graph that has the token `planned_for`. False, with nothing changed, if the inputs
// need the general form.
template <class Data, std::size_t... kIndex, class... Values>
ANIMGRAPH_DETAIL_INLINE bool SetInputsQuickly(Data& data, const BindingData& binding, const void* planned_for,
                                              const InputPlan& plan, std::index_sequence<kIndex...> /*indexes*/,
                                              Values... values) {
  if constexpr (Data::kWords == 0) {
    return false;
  } else {
    if (binding.fast.load_token != planned_for || data.core.Has(kResting | kDetached) ||
        (binding.fast.bools_that_are_windows & plan.overwritten) != 0) [[unlikely]] {
      return false;
    }
    [[maybe_unused]] const PlannedInput* const inputs = plan.inputs.data();
    InputWriter writer{data.core, data.room(), binding, plan};
    (writer.Look(values, inputs[kIndex]), ...);
    if (!writer.all_finite()) [[unlikely]] {
      return false;
    }
    if (writer.may_turn()) [[unlikely]] {
      if (!(writer.Turn(values) && ...)) return false;
    }
    (writer.Store(values, inputs[kIndex]), ...);
    writer.StoreFacts();
    return true;
  }
}

}  // namespace animgraph::detail
