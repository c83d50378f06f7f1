// Setting parameters and triggers. Games do it for every entity in every tick, so these work on the
// packed animator, and ask for a settling only if a fact changed.
#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "animgraph/detail/compile/graph/lookup.hpp"
#include "animgraph/detail/play/calls.hpp"
#include "animgraph/result.hpp"

namespace animgraph::detail {

// What a game passes for a parameter, reduced to what the room stores.
struct SetterValue {
  enum class Kind : std::uint8_t { kNumber, kBool, kText, kTrigger };

  Kind kind = Kind::kBool;
  std::uint64_t bits = 0;  // a float's bits, a string's key, or 0 or 1; for a trigger, whether to fire or to clear it
};

template <ParameterInput Value>
ANIMGRAPH_DETAIL_INLINE SetterValue ToSetterValue(const Value& value) {
  if constexpr (Name<Value>) {
    return {SetterValue::Kind::kText, HashedName{value}.key()};
  } else if constexpr (std::is_same_v<Value, bool>) {
    return {SetterValue::Kind::kBool, value};
  } else if constexpr (std::is_same_v<Value, float> || std::is_integral_v<Value>) {
    return {SetterValue::Kind::kNumber, std::bit_cast<std::uint32_t>(static_cast<float>(value))};
  } else {
    return {SetterValue::Kind::kNumber, FloatBits(static_cast<double>(value))};
  }
}

constexpr bool Accepts(ParameterType type, SetterValue::Kind kind) {
  switch (kind) {
    case SetterValue::Kind::kNumber: return IsNumber(type);
    case SetterValue::Kind::kBool: return type == ParameterType::kBool;
    case SetterValue::Kind::kText: return type == ParameterType::kString;
    case SetterValue::Kind::kTrigger: return type == ParameterType::kTrigger;
  }
  return false;
}

// A parameter as a call has found it in a binding.
struct FoundParameter {
  const Parameter* parameter = nullptr;  // null if the graph lacks it, or is manual
  bool is_complete = false;              // the name is `animation_complete`
  bool is_state_time = false;
};

template <ParameterName Key>
FoundParameter FindParameter(const BindingData& binding, const Key& name) {
  const Index index = IndexOfParameter(binding.automatic_graph(), name);
  if (index != kNoIndex) return {&binding.automaton->parameters[index]};
  if constexpr (Name<Key>) return {nullptr, name == kCompleteName, name == kStateTimeName};
  return {};
}

// Why the parameter cannot take the value; kNone if it can.
inline Reason CheckSet(const BindingData& binding, FoundParameter found, SetterValue value) {
  if (binding.graph == nullptr) return Reason::kNoGraph;
  if (!binding.automatic) return Reason::kManualGraph;
  if (found.is_complete || found.is_state_time) return Reason::kWrongType;
  if (found.parameter == nullptr) return Reason::kUnknownParameter;
  if (!Accepts(found.parameter->slot.type, value.kind)) return Reason::kWrongType;
  const bool nan = value.kind == SetterValue::Kind::kNumber && IsNanBits(static_cast<std::uint32_t>(value.bits));
  const bool unlisted = value.kind == SetterValue::Kind::kText && !found.parameter->Allows(value.bits);
  return nan || unlisted ? Reason::kBadValue : Reason::kNone;
}

// The next update's visit sees to the buffer's alarm.
ANIMGRAPH_DETAIL_INLINE void FireTrigger(AnimatorCore& core, Word* room, const ParameterSlot& trigger) {
  StoreFired(room, trigger, core.state_time() + trigger.buffer);
  core.countdown.RequestSettle();
}

inline Reason Set(AnimatorCore& core, Word* room, const BindingData& binding, FoundParameter found, SetterValue value) {
  if (value.kind == SetterValue::Kind::kTrigger && core.Has(kDetached)) return Reason::kNoGraph;
  if (const Reason refusal = CheckSet(binding, found, value); refusal != Reason::kNone) return refusal;
  const Parameter& parameter = *found.parameter;
  Word changed = 0;
  if (value.kind == SetterValue::Kind::kNumber) changed = StoreNumber(room, parameter, static_cast<Word>(value.bits));
  if (value.kind == SetterValue::Kind::kBool) changed = StoreFact(room, parameter.slot.fact, value.bits != 0);
  if (value.kind == SetterValue::Kind::kText) changed = StoreText(room, parameter, value.bits);
  if (value.kind == SetterValue::Kind::kTrigger && value.bits != 0) FireTrigger(core, room, parameter.slot);
  if (value.kind == SetterValue::Kind::kTrigger && value.bits == 0) {
    DropTrigger(room, parameter.slot);
    Repack(core, room, binding, [](Playhead& at) { at.RequestSettle(); });  // its alarm is gone
  }
  core.countdown.RequestSettleIf(changed != 0);
  core.flags &= static_cast<std::uint8_t>(~kResting);  // its settling is pending already, and now goes ahead
  return Reason::kNone;
}

}  // namespace animgraph::detail
