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
  // Without `visit`, a countdown that ran out would borrow from these two bits, and never be due.
  const bool has_work = core.countdown.settle_pending() || core.countdown.follows_number();
  return core.countdown.well_formed() &&
         (!has_work || core.countdown.visit_pending() || core.Has(kPaused | kStopped)) &&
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
  if (InState(symbols.graph != nullptr, core.flags)) {
    const bool valid_goal =
        core.goal() < states && core.Has(kAvoidLinks) && (core.goal() != core.state || core.countdown.entry_pending());
    return core.playing_direction() < directions && (!core.has_goal() || valid_goal);
  }
  return core.sequence() < (core.frame() == kNoFrame ? 1 : symbols.bank->clips.size());
}

// After a request, they are still the old state's, and nothing reads them.
inline bool HasValidExtras(const AnimatorCore& core, const Word* room, const BindingSymbols& symbols) {
  if (core.countdown.entry_pending()) return true;
  const bool in_state = InState(symbols.graph != nullptr, core.flags);
  const Index variant = LoadExtra(room, symbols.extras.variant);
  const bool follows_number = core.countdown.follows_number();
  return (variant == 0 || (in_state && variant < symbols.graph->VariantKeysOf(core.state).size())) &&
         (follows_number ? in_state && core.frame() != kNoFrame : LoadPlace(room, symbols.extras) == 0);
}

// Of an animator that is at a frame.
inline bool HasValidPlace(const AnimatorCore& core, const Word* room, const BindingData& binding) {
  const FrameInfo& info = binding.bank->infos[core.frame()];
  const ClipData& clip = binding.bank->clips[info.clip];
  const FramePlace place = LoadPlace(room, binding.symbols.extras);
  if (core.Has(kHolding))
    return !clip.loop &&
           (place == kHeldAtStart ? core.frame() == clip.first_frame : place == 0 && core.frame() == clip.last_frame());
  if (core.countdown.follows_number()) return place <= info.duration * kPlacesPerTick;
  return info.duration == 0 || core.countdown.ticks_left() <= info.duration;
}

inline bool HasValidFrame(const AnimatorCore& core, const Word* room, const BindingData& binding) {
  if (core.frame() != kNoFrame && !HasValidPlace(core, room, binding)) return false;
  if (!InState(binding.graph != nullptr, core.flags)) return true;
  // After a request, the frame is still the old state's.
  if (core.countdown.entry_pending()) return binding.graph->target_kinds[core.state] != TargetKind::kGeneral;
  const Sequence& sequence =
      binding.sequences.Of(core.state, core.playing_direction(), LoadExtra(room, binding.symbols.extras.variant));
  if (core.frame() == kNoFrame) return sequence.first_frame == kNoFrame;
  const State& state = binding.graph->states[core.state];
  return core.countdown.follows_number() == (state.rate || state.frame) &&
         (!state.frame || (!core.Has(kHolding) && LoadPlace(room, binding.symbols.extras) == 0)) &&
         binding.sequences.Plays(sequence, binding.bank->infos[core.frame()].clip);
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
  const Index first_extra = binding.automatic ? binding.graph->logic.words : 0;
  for (Index word = first_extra; word < binding.symbols.room_words; ++word) rebuilt[word] = room[word];
  const std::span<const Word> used = room.first((std::min)(room.size(), rebuilt.size()));
  return std::equal(used.begin(), used.end(), rebuilt.begin());
}

inline bool IsValid(const Registry& registry, const AnimatorCore& core, std::span<const Word> room) {
  if (!registry.Owns(core)) return false;
  const BindingData& binding = registry.BindingOf(core);
  const BindingSymbols& symbols = binding.symbols;
  if (core.binding() == 0) return core == AnimatorCore{} && HasValidRoom(core, room, binding);
  return symbols.room_bytes() <= room.size_bytes() && HasValidClock(core, symbols) && HasValidIndexes(core, symbols) &&
         HasValidExtras(core, room.data(), symbols) && (binding.retired || HasValidFrame(core, room.data(), binding)) &&
         HasValidRoom(core, room, binding);
}

}  // namespace animgraph::detail
