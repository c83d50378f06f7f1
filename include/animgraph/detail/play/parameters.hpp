// Setting and getting parameters by name. Setting is a hot path: it wakes the entity only if a fact changed.
#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "animgraph/detail/assets/registry.hpp"
#include "animgraph/detail/play/playhead.hpp"
#include "animgraph/result.hpp"

namespace animgraph {

// A bool, any number, or text as a string or hashed.
template <class T>
concept ParameterInput = std::is_arithmetic_v<T> || Name<T>;

namespace detail {

// Null if the graph lacks it or is manual.
ANIMGRAPH_DETAIL_INLINE const Parameter* FindParameter(const BindingData& binding, const ParameterName auto& name) {
  const Index index = IndexOfParameter(binding.automatic_graph, name);
  return index == kNoIndex ? nullptr : &binding.automaton.parameters[index];
}

ANIMGRAPH_DETAIL_INLINE const Parameter* FindSmallNumber(const GraphData* graph, ParameterId id) {
  const IdEntry& entry = *Access::DataOf(id);
  if (entry.small_number_owner != graph) return nullptr;
  ANIMGRAPH_DETAIL_ASSUME(entry.small_number != nullptr);
  return entry.small_number;
}

ANIMGRAPH_DETAIL_INLINE const Parameter* FindSmallNumber(const GraphData* graph, HashedName name) {
  const Index index = IndexOfParameter(graph, name);
  return index == kNoIndex ? nullptr : graph->parameter_ids[index]->small_number;
}

template <ParameterName Key>
bool IsNamed(const Key& name, std::string_view text) {
  if constexpr (Name<Key>) return name == text;
  return false;
}

// For a parameter that was not found, or has another type than the call needs.
ANIMGRAPH_DETAIL_NOINLINE Reason WhyNotSet(const BindingData& binding, const ParameterName auto& name) {
  if (binding.graph == nullptr) return Reason::kNoGraph;
  if (!binding.automatic()) return Reason::kManualGraph;
  const bool known =
      FindParameter(binding, name) != nullptr || IsNamed(name, kCompleteName) || IsNamed(name, kStateTimeName);
  return known ? Reason::kWrongType : Reason::kUnknownParameter;
}

template <ParameterInput Value>
ANIMGRAPH_DETAIL_INLINE bool Accepts(ParameterType type) {
  if constexpr (std::is_same_v<Value, bool>) return type == ParameterType::kBool;
  return Name<Value> ? type == ParameterType::kString : IsNumber(type);
}

template <class Number>
ANIMGRAPH_DETAIL_INLINE std::uint32_t BitsOfNumber(Number number) {
  if constexpr (std::is_same_v<Number, float> || std::is_integral_v<Number>) {
    return std::bit_cast<std::uint32_t>(static_cast<float>(number));
  } else {
    return FloatBits(static_cast<double>(number));
  }
}

ANIMGRAPH_DETAIL_INLINE void WakeIf(Word changed, AnimatorCore& core) {
  core.countdown |= MaskIf(changed != 0) & (kMarkVisit | kMarkAwake);
}

ANIMGRAPH_DETAIL_INLINE bool IsResting(const AnimatorCore& core) { return (core.flags & kResting) != 0; }

// The usual cases, small enough to inline into a game's loop. False if SetParameter must do it.
template <class Data, ParameterName Key, ParameterInput Value>
ANIMGRAPH_DETAIL_INLINE bool SetQuickly(Data& data, BindingTable bindings, const Key& name, const Value& value) {
  if constexpr (sizeof(Data) == sizeof(AnimatorCore) || Name<Value> || std::is_convertible_v<Key, std::string_view>) {
    return false;
  } else if constexpr (std::is_same_v<Value, bool>) {
    const Parameter* parameter = FindParameter(bindings.Of(data.core), name);
    if (parameter == nullptr || parameter->slot.type != ParameterType::kBool || IsResting(data.core)) return false;
    WakeIf(StoreFact(data.room(), parameter->slot.fact, value), data.core);
    return true;
  } else {
    const Parameter* parameter = FindSmallNumber(bindings.Of(data.core).automatic_graph, name);
    const std::uint32_t bits = BitsOfNumber(value);
    if (parameter == nullptr || IsResting(data.core)) [[unlikely]] {
      return false;
    }
    PrefetchAfter(&data);
    // Games write most values again every tick; leaving the animator's memory clean then saves more than it costs.
    if (data.room()[parameter->slot.word] == bits) return true;
    if (IsNanBits(bits)) [[unlikely]] {
      return false;
    }
    WakeIf(StoreSmallNumber(data.room(), *parameter, bits), data.core);
    return true;
  }
}

template <ParameterInput Value>
Reason SetParameter(AnimatorCore& core, Word* room, const BindingData& binding, const ParameterName auto& name,
                    const Value& value) {
  const Parameter* parameter = FindParameter(binding, name);
  if (parameter == nullptr || !Accepts<Value>(parameter->slot.type)) [[unlikely]] {
    return WhyNotSet(binding, name);
  }
  Word changed = 0;
  if constexpr (std::is_same_v<Value, bool>) {
    changed = StoreFact(room, parameter->slot.fact, value);
  } else if constexpr (Name<Value>) {
    changed = StoreText(room, *parameter, HashedName{value}.key());
  } else {
    const std::uint32_t bits = BitsOfNumber(value);
    if (IsNanBits(bits)) [[unlikely]] {
      return Reason::kBadValue;
    }
    changed = StoreNumber(room, *parameter, bits);
  }
  WakeIf(changed, core);
  core.flags &= static_cast<std::uint8_t>(~kResting);  // it is marked already, and wakes whether a fact changed or not
  return Reason::kNone;
}

inline ParameterValue ValueOf(const Playhead& at, const Word* room, const Parameter& parameter) {
  if (parameter.slot.type != ParameterType::kWindow) return ValueOf(room, parameter);
  const Index window = at.bank().windows.Find(parameter.slot.name);
  return window != kNoIndex && (at.windows() >> window & 1) != 0;
}

ParameterValue GetParameter(const Playhead& at, const Word* room, const ParameterName auto& name) {
  if (const Parameter* parameter = FindParameter(*at.binding, name)) return ValueOf(at, room, *parameter);
  if (!at.binding->automatic()) return {};
  if (IsNamed(name, kCompleteName)) return at.Has(kHolding);
  if (IsNamed(name, kStateTimeName)) return static_cast<float>(ToSeconds(at.time));
  return {};
}

}  // namespace detail
}  // namespace animgraph
