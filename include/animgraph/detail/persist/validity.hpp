// Whether an animator's bytes are ones that the library could have written, as far as safety depends on it.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "animgraph/animator.hpp"
#include "animgraph/detail/assets/registry.hpp"
#include "animgraph/detail/play/room.hpp"

namespace animgraph::detail {

inline bool HasValidClock(const AnimatorCore& core, const BindingSymbols& symbols) {
  return core.countdown.well_formed() &&
         (!core.countdown.entry_pending() || InState(symbols.graph != nullptr, core.flags)) &&
         core.speed <= kMaxSpeed * kNormalSpeed && core.clock_speed == (core.Has(kPaused | kStopped) ? 0 : core.speed);
}

// By the symbols alone, which is all that a retired binding has.
inline bool HasValidIndexes(const AnimatorCore& core, const BindingSymbols& symbols) {
  const std::size_t states = symbols.graph ? symbols.graph->states.size() : 1;
  const std::size_t directions =
      symbols.graph && !symbols.graph->directions.empty() ? symbols.graph->directions.size() : 1;
  if (core.state >= states || core.direction >= directions) return false;
  if (core.frame() > (symbols.bank ? symbols.bank->last_frame : kNoFrame)) return false;
  if (InState(symbols.graph != nullptr, core.flags))
    return core.sequence() < directions && (core.frame() != kNoFrame || !symbols.bank);
  return core.sequence() < (core.frame() == kNoFrame ? 1 : symbols.bank->clips.size());
}

inline bool HasValidFrame(const AnimatorCore& core, const BindingData& binding) {
  if (core.frame() == kNoFrame) return true;
  const FrameInfo& info = binding.bank->infos[core.frame()];
  const ClipData& clip = binding.bank->clips[info.clip];
  if (core.Has(kHolding) ? clip.loop || core.frame() != clip.last_frame()
                         : info.duration != 0 && core.countdown.ticks_left() > info.duration) {
    return false;
  }
  // After a request, the frame is still the old state's.
  if (!InState(binding.graph != nullptr, core.flags) || core.countdown.entry_pending()) return true;
  return binding.sequences.Plays(binding.sequences.Of(core.state, core.sequence()), info.clip);
}

// A running buffer must not end unseen, or it would last for ever.
inline bool HasValidBuffer(const AnimatorCore& core, const Word* room, const ParameterSlot& trigger) {
  if (!FactAt(room, trigger.fact)) return true;
  const Ticks left = BufferLeft(room, trigger, core.state_time());
  return left <= trigger.buffer && (core.countdown.visit_pending() || core.clock_speed == 0 ||
                                    (core.Has(kAvoidLinks) && left >= core.countdown.ticks_left()));
}

// The facts must follow from the values, and all else be zero.
inline bool HasValidRoom(const AnimatorCore& core, std::span<const Word> room, const BindingData& binding) {
  for (const ParameterSlot& slot : binding.symbols.parameters()) {
    if (IsNumber(slot.type) && IsNanBits(room[slot.word])) return false;
    if (slot.buffer > 0 && !HasValidBuffer(core, room.data(), slot)) return false;
  }
  if (binding.retired) return true;
  std::array<Word, kMaxRoom / sizeof(Word)> rebuilt{};
  const Ticks now = core.state_time();
  for (const Parameter& parameter : binding.automaton->parameters) {
    if (parameter.slot.type != ParameterType::kWindow)
      StoreValue(rebuilt.data(), parameter, LoadValue(room.data(), parameter.slot, now), now);
  }
  for (const ExtraSlot& slot : binding.symbols.extra_slots)
    StoreExtra(rebuilt.data(), slot, LoadExtra(room.data(), slot));
  const std::span<const Word> used = room.first((std::min)(room.size(), rebuilt.size()));
  return std::equal(used.begin(), used.end(), rebuilt.begin());
}

inline bool IsValid(const Registry& registry, const AnimatorCore& core, std::span<const Word> room) {
  if (!registry.Owns(core)) return false;
  const BindingData& binding = registry.BindingOf(core);
  const BindingSymbols& symbols = binding.symbols;
  if (core.binding() == 0) return core == AnimatorCore{} && HasValidRoom(core, room, binding);
  return symbols.room_bytes() <= room.size_bytes() && HasValidClock(core, symbols) && HasValidIndexes(core, symbols) &&
         (binding.retired || HasValidFrame(core, binding)) && HasValidRoom(core, room, binding);
}

}  // namespace animgraph::detail
