// Setting parameters, triggers and the direction. Games do it for every entity in every tick, so these work on the
// packed animator, and ask for a settling only if a fact changed.
#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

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
inline constexpr SetterValue::Kind kSetterKindOf = std::is_same_v<Value, bool> ? SetterValue::Kind::kBool
                                                   : Name<Value>               ? SetterValue::Kind::kText
                                                                               : SetterValue::Kind::kNumber;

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
    Repack(core, room, binding, [](Playhead& at) { at.Wake(); });  // its alarm is gone
  }
  core.countdown.RequestSettleIf(changed != 0);
  core.flags &= static_cast<std::uint8_t>(~kResting);  // its settling is pending already, and now goes ahead
  return Reason::kNone;
}

// The fast path of a turn: between sequences of one shape, nothing changes but the frame. False if it needs more.
inline bool TurnInPlace(AnimatorCore& core, const Word* room, const BindingData& binding, Index direction) {
  if (binding.fast.graph == nullptr || core.Has(kDetached | kResting) || core.countdown.entry_pending() ||
      core.has_goal())
    return false;
  const Index variant = LoadExtra(room, binding.symbols.extras.variant);
  const Sequence& from = binding.sequences.Of(core.state, core.sequence(), variant);
  const Sequence& to = binding.sequences.Of(core.state, direction, variant);
  if (from.shape != to.shape) return false;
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

inline bool IsAmong(std::uint32_t windows, const BankData& bank, const Name auto& window) {
  const Index bit = bank.windows.Find(window);
  return bit != kNoIndex && (windows >> bit & 1) != 0;
}

// `windows` are those that count as open.
inline ParameterValue ValueOf(const Playhead& at, const Word* room, FoundParameter found, std::uint32_t windows) {
  if (const Parameter* parameter = found.parameter) {
    if (parameter->slot.type == ParameterType::kWindow) return IsAmong(windows, at.bank(), parameter->slot.name);
    return ValueOf(room, *parameter);
  }
  if (at.binding->automatic && found.is_complete) return at.Has(kHolding);
  if (at.binding->automatic && found.is_state_time) return static_cast<float>(ToSeconds(at.time));
  return {};
}

}  // namespace animgraph::detail
