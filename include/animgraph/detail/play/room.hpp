// Reads and writes the parameters in an animator's room.
#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include "animgraph/detail/compile/binding/automaton.hpp"
#include "animgraph/detail/compile/binding/evaluate.hpp"
#include "animgraph/detail/core/number.hpp"
#include "animgraph/parameter_value.hpp"

namespace animgraph::detail {

// Writes the facts in `mask`. Like the other functions that store, it gives nonzero if any fact changed.
ANIMGRAPH_DETAIL_INLINE Word StoreFacts(Word& word, Word mask, Word facts) {
  const Word changed = (word ^ facts) & mask;
  word ^= changed;
  return changed;
}

ANIMGRAPH_DETAIL_INLINE Word StoreFact(Word* room, Index fact, bool value) {
  return StoreFacts(room[fact / kWordBits], 1U << fact % kWordBits, Word{0} - Word{value});
}

// The low half comes first on any platform.
inline std::uint64_t WideAt(const Word* room, std::size_t word) {
  return room[word] | std::uint64_t{room[word + 1]} << 32;
}

inline void StoreWide(Word* room, std::size_t word, std::uint64_t value) {
  room[word] = static_cast<Word>(value);
  room[word + 1] = static_cast<Word>(value >> 32);
}

inline Word StoreNumber(Word* room, const Parameter& parameter, std::uint32_t bits) {
  const auto store = [room, bits](const RangeGroup& group) {
    return StoreFacts(room[group.word], group.mask, group.FactsOf(bits));
  };
  room[parameter.slot.word] = bits;
  Word changed = store(parameter.ranges);
  for (const RangeGroup& group : parameter.more_ranges) changed |= store(group);
  return changed;
}

// A string that names clips counts any change as that of a fact.
inline Word StoreText(Word* room, const Parameter& parameter, std::uint64_t key) {
  Word changed = parameter.names_clips && WideAt(room, parameter.slot.word) != key ? 1 : 0;
  StoreWide(room, parameter.slot.word, key);
  Index fact = parameter.slot.fact;
  for (const std::string_view text : parameter.texts) changed |= StoreFact(room, fact++, KeyOf(text) == key);
  return changed;
}

// A buffer is stored as the state time at which it ends, so time passes without a write to it.
inline void StoreFired(Word* room, const ParameterSlot& trigger, Ticks buffer_end) {
  StoreFact(room, trigger.fact, true);
  if (trigger.buffer > 0) StoreWide(room, trigger.word, buffer_end);
}

inline void DropTrigger(Word* room, const ParameterSlot& trigger) {
  StoreFact(room, trigger.fact, false);
  if (trigger.buffer > 0) StoreWide(room, trigger.word, 0);
}

// The ticks that a buffered trigger has left at the state time `now`; kNever if it is not fired.
inline Ticks BufferLeft(const Word* room, const ParameterSlot& trigger, Ticks now) {
  return (WideAt(room, trigger.word) - now) | MaskIf(!FactAt(room, trigger.fact));
}

// A parameter's value apart from any room, as a save has it: a float's bits, a string's key, a bool, or the ticks
// that a trigger has left, which are 0 if it is not fired and kNever if it has no buffer.
inline std::uint64_t LoadValue(const Word* room, const ParameterSlot& slot, Ticks now) {
  if (IsNumber(slot.type)) return room[slot.word];
  if (slot.type == ParameterType::kString) return WideAt(room, slot.word);
  if (!FactAt(room, slot.fact)) return 0;
  if (slot.buffer > 0) return BufferLeft(room, slot, now);
  return slot.type == ParameterType::kTrigger ? kNever : 1;
}

// The opposite. A trigger gets no more time than its buffer, a window nothing, and a string that has
// lost that value its default.
inline void StoreValue(Word* room, const Parameter& parameter, std::uint64_t value, Ticks now) {
  const ParameterSlot& slot = parameter.slot;
  if (IsNumber(slot.type)) StoreNumber(room, parameter, static_cast<std::uint32_t>(value));
  if (slot.type == ParameterType::kString)
    StoreText(room, parameter, parameter.Allows(value) ? value : parameter.initial);
  if (slot.type == ParameterType::kBool) StoreFact(room, slot.fact, value != 0);
  if (slot.type == ParameterType::kTrigger && value == 0) DropTrigger(room, slot);
  if (slot.type == ParameterType::kTrigger && value != 0) StoreFired(room, slot, now + (std::min)(value, slot.buffer));
}

inline void StoreDefaults(Word* room, const Automaton& automaton) {
  for (const Parameter& parameter : automaton.parameters) StoreValue(room, parameter, parameter.initial, 0);
}

// Of any type but a window.
inline ParameterValue ValueOf(const Word* room, const Parameter& parameter) {
  const ParameterSlot& slot = parameter.slot;
  if (IsNumber(slot.type)) return std::bit_cast<float>(room[slot.word]);
  if (slot.type != ParameterType::kString) return FactAt(room, slot.fact);
  const std::uint64_t key = WideAt(room, slot.word);
  for (const std::string_view text : parameter.texts) {
    if (KeyOf(text) == key) return text;
  }
  if (!parameter.values.empty()) return parameter.values[parameter.PositionOf(key)].text;
  if (key == parameter.initial) return parameter.initial_text;
  return key == KeyOf("") ? ParameterValue{std::string_view{}} : ParameterValue{};
}

// `word` is one of the ExtraWords. One that the graph does not need reads as 0.
inline Word LoadExtra(const Word* room, Index word) { return word != kNoIndex ? room[word] : 0; }

inline void StoreExtra(Word* room, Index word, Word value) {
  if (word != kNoIndex) room[word] = value;
}

inline FramePlace LoadPlace(const Word* room, const ExtraWords& extras) {
  return extras.place != kNoIndex ? WideAt(room, extras.place) : 0;
}

}  // namespace animgraph::detail
