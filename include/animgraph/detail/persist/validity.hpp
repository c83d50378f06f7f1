// Whether an animator's bytes are ones that the library could have written, as far as safety depends on it.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "animgraph/detail/assets/registry.hpp"
#include "animgraph/detail/persist/snapshot.hpp"

namespace animgraph::detail {

inline bool HasValidClock(const AnimatorCore& core, const Layout& layout) {
  const std::uint64_t marks = core.countdown & ~kCountdownMask;
  const std::uint64_t visit = marks & kMarkVisit;
  const bool entered = (marks & kMarkEntered) != 0;
  return (marks & ~(kMarkVisit | kMarkAwake | kMarkEntered)) == 0 && (visit == 0 || visit == kMarkVisit) &&
         (!entered || (visit != 0 && InState(layout.graph != nullptr, core.flags))) &&
         core.speed <= kMaxSpeed * kNormalSpeed &&
         core.rate == ((core.flags & (kPaused | kStopped)) != 0 ? 0 : core.speed);
}

// By the layout alone, which is all that a retired binding has.
inline bool HasValidIndexes(const AnimatorCore& core, const Layout& layout) {
  const std::size_t states = layout.graph ? layout.graph->states.size() : 1;
  const std::size_t directions =
      layout.graph && !layout.graph->directions.empty() ? layout.graph->directions.size() : 1;
  if (core.state >= states || core.direction >= directions) return false;
  if (core.frame() > (layout.bank ? layout.bank->last_frame : kNoFrame)) return false;
  if (InState(layout.graph != nullptr, core.flags))
    return core.sequence() < directions && (core.frame() != kNoFrame || !layout.bank);
  return core.sequence() < (core.frame() == kNoFrame ? 1 : layout.bank->clips.size());
}

inline bool HasValidFrame(const AnimatorCore& core, const BindingData& binding) {
  if (core.frame() == kNoFrame) return true;
  const FrameInfo& info = binding.bank->infos[core.frame()];
  const ClipData& clip = binding.bank->clips[info.clip];
  const bool holding = (core.flags & kHolding) != 0;
  if (holding ? clip.loop || core.frame() != clip.last_frame()
              : info.duration != 0 && (core.countdown & kCountdownMask) >= info.duration) {
    return false;
  }
  // After a request, the frame is still the old state's.
  if (!InState(binding.graph != nullptr, core.flags) || (core.countdown & kMarkEntered) != 0) return true;
  return Plays(*binding.bank, binding.SequenceOf(core.state, core.sequence()), info.clip);
}

// The facts must follow from the values, and all else be zero.
inline bool HasValidRoom(std::span<const Word> room, const BindingData& binding) {
  const Snapshot values{.room = room.data()};
  for (const ParameterSlot& slot : binding.layout.parameters) {
    if (IsNumber(slot.type) && IsNanBits(room[slot.word])) return false;
    if (slot.buffer > 0 && values.ValueOf(slot) > slot.buffer) return false;
  }
  if (binding.retired) return true;
  std::array<Word, kMaxRoom / sizeof(Word)> rebuilt{};
  for (const Parameter& parameter : binding.automaton.parameters) {
    const ParameterSlot& slot = parameter.slot;
    if (slot.type != ParameterType::kWindow) StoreValue(rebuilt.data(), parameter, values.ValueOf(slot));
    if (slot.buffer > 0) StoreWide(rebuilt.data(), slot.word, values.ValueOf(slot));
  }
  const std::span<const Word> used = room.first((std::min)(room.size(), rebuilt.size()));
  return std::equal(used.begin(), used.end(), rebuilt.begin());
}

inline bool IsValid(const Registry& registry, const AnimatorCore& core, std::span<const Word> room) {
  if (!registry.Owns(core)) return false;
  const BindingData& binding = registry.BindingOf(core);
  const Layout& layout = binding.layout;
  if (core.binding() == 0) return core == AnimatorCore{} && HasValidRoom(room, binding);
  return layout.room <= room.size_bytes() && HasValidClock(core, layout) && HasValidIndexes(core, layout) &&
         (binding.retired || HasValidFrame(core, binding)) && HasValidRoom(room, binding);
}

}  // namespace animgraph::detail
