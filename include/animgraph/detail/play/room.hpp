// Reads and writes the parameters in an animator's room, and runs conditions over them.
#pragma once

#include <cstdint>
#include <string_view>
#include <variant>

#include "animgraph/detail/compile/binding/automaton.hpp"
#include "animgraph/detail/core/number.hpp"

namespace animgraph {

// Empty if there is no such parameter. An animator keeps only a hash of a string, so one that neither the
// default nor any condition spells out reads as empty too.
using ParameterValue = std::variant<std::monostate, bool, float, std::string_view>;

namespace detail {

// Writes the facts in `mask`. Like the functions below, it gives nonzero if any of them changed.
ANIMGRAPH_DETAIL_INLINE Word StoreFacts(Word& word, Word mask, Word facts) {
  const Word changed = (word ^ facts) & mask;
  word ^= changed;
  return changed;
}

ANIMGRAPH_DETAIL_INLINE Word StoreFact(Word* room, Index fact, bool value) {
  return StoreFacts(room[fact / kWordBits], 1U << fact % kWordBits, value ? ~0U : 0U);
}

inline std::uint64_t WideAt(const Word* room, Index word) { return room[word] | std::uint64_t{room[word + 1]} << 32; }

inline void StoreWide(Word* room, Index word, std::uint64_t value) {
  room[word] = static_cast<Word>(value);
  room[word + 1] = static_cast<Word>(value >> 32);
}

ANIMGRAPH_DETAIL_INLINE Word StoreRanges(Word* room, const RangeGroup& group, std::int32_t rank) {
  return StoreFacts(room[group.word], group.mask, Match(group.lanes, rank) * group.unit);
}

// All there is to do for a number with no `more_ranges`.
ANIMGRAPH_DETAIL_INLINE Word StoreSmallNumber(Word* room, const Parameter& parameter, std::uint32_t bits) {
  room[parameter.slot.word] = bits;
  return StoreRanges(room, parameter.ranges, RankOf(bits));
}

ANIMGRAPH_DETAIL_INLINE Word StoreNumber(Word* room, const Parameter& parameter, std::uint32_t bits) {
  Word changed = StoreSmallNumber(room, parameter, bits);
  for (const RangeGroup& group : parameter.more_ranges) changed |= StoreRanges(room, group, RankOf(bits));
  return changed;
}

inline Word StoreText(Word* room, const Parameter& parameter, std::uint64_t key) {
  StoreWide(room, parameter.slot.word, key);
  Index fact = parameter.slot.fact;
  Word changed = 0;
  for (const std::string_view text : parameter.texts) changed |= StoreFact(room, fact++, KeyOf(text) == key);
  return changed;
}

inline void StoreTrigger(Word* room, const ParameterSlot& trigger, bool fired) {
  StoreFact(room, trigger.fact, fired);
  if (trigger.buffer > 0) StoreWide(room, trigger.word, fired ? trigger.buffer : 0);
}

// `value` is a float's bits, a string's key or a bool, as the parameter's type says.
inline void StoreValue(Word* room, const Parameter& parameter, std::uint64_t value) {
  const ParameterType type = parameter.slot.type;
  if (IsNumber(type)) StoreNumber(room, parameter, static_cast<std::uint32_t>(value));
  if (type == ParameterType::kString) StoreText(room, parameter, value);
  if (type == ParameterType::kBool || type == ParameterType::kTrigger) StoreTrigger(room, parameter.slot, value != 0);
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
  if (key == parameter.initial) return parameter.initial_text;
  return key == KeyOf("") ? ParameterValue{std::string_view{}} : ParameterValue{};
}

// The ticks until the first buffer runs out; kNever if none is running.
inline Ticks UntilBufferEnds(const Automaton& automaton, const Word* room) {
  Ticks soonest = kNever;
  for (const ParameterSlot& trigger : automaton.buffered_triggers) {
    const Ticks left = WideAt(room, trigger.word);
    if (left > 0 && left < soonest) soonest = left;
  }
  return soonest;
}

inline void DrainBuffers(const Automaton& automaton, Word* room, Ticks passed) {
  for (const ParameterSlot& trigger : automaton.buffered_triggers) {
    const Ticks left = WideAt(room, trigger.word);
    if (left > passed) {
      StoreWide(room, trigger.word, left - passed);
    } else {
      StoreTrigger(room, trigger, false);
    }
  }
}

}  // namespace detail
}  // namespace animgraph
