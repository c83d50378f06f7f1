// The fast path into a state: the animator becomes a copy of the entry that the rules have packed.
#pragma once

#include "animgraph/detail/update/fast_motion.hpp"
#include "animgraph/detail/update/fast_update.hpp"

namespace animgraph::detail {

// When, in an update, a settling happens.
struct Instant {
  Ticks passed = 0;
  bool ends_clip = false;  // whose event is yet to be emitted
};

template <class Data>
ANIMGRAPH_DETAIL_INLINE bool HasExtras(const FastPaths& fast) {
  return Data::kWords > 0 && fast.variant_entries != nullptr;
}

// Drops from the room the triggers that the settling consumed, or that lasted only for it.
template <class Data>
ANIMGRAPH_DETAIL_INLINE void DropSpentTriggers(Data& data, const BindingData& binding, SettlingEnd end) {
  if constexpr (Data::kWords > 0) {
    if (const Word consumed = (data.facts() ^ end.facts) & binding.fast.buffered_triggers; consumed != 0) {
      for (const ParameterSlot& trigger : binding.automaton->buffered_triggers) {
        if ((consumed & FirstWordMask(trigger.fact)) != 0) DropTrigger(data.room(), trigger);
      }
    }
    data.room()[0] = end.facts;
  }
}

template <class Entity, class Data>
ANIMGRAPH_DETAIL_INLINE VisitResult CopyEntry(const FastUpdate<Entity>& update, Data& data, const Entity& entity,
                                              const BindingData& binding, SettlingStart start, SettlingEnd end,
                                              Instant instant, const StateEntry& entry, bool follows_number) {
  AnimatorCore& core = data.core;
  if (instant.ends_clip) update.events.EmitClipEnd(entity, core, *binding.bank, instant.passed);
  if (update.events.HearsEntry(entry))
    update.events.EmitSettling(entity, core, binding, start, end, entry, instant.passed);
  DropSpentTriggers(data, binding, end);
  const Index old_frame = core.frame();
  const bool unshown = core.Has(kUnshown);
  core.countdown =
      Countdown{entry.countdown, follows_number, false, follows_number} - (update.StepOf(core) - instant.passed);
  core.deadline = entry.countdown;
  core.indexes = entry.indexes | AnimatorCore::Indexes(0, 0, core.binding());
  core.state = end.state;
  core.flags = entry.flags;
  return {.frame = core.frame() != old_frame || unshown ? entry.sprite : nullptr, .done = true, .entered = true};
}

template <class Entity, class Data>
ANIMGRAPH_DETAIL_NOINLINE VisitResult EnterWithExtras(const FastUpdate<Entity>& update, Data& data,
                                                      const Entity& entity, const BindingData& binding,
                                                      SettlingStart start, SettlingEnd end, Instant instant) {
  const MotionEntry planned =
      PlanEntry(data.core, data.room(), binding, end, update.StepOf(data.core) - instant.passed);
  if (planned.entry == nullptr) return {};
  const VisitResult visit =
      CopyEntry(update, data, entity, binding, start, end, instant, *planned.entry, planned.entry->follows_number);
  planned.Store(data.room(), binding.symbols.extras);
  return visit;
}

// Carries out a settling that does not stay, if the tables tell where it ends and no further instant follows.
template <class Entity, class Data>
ANIMGRAPH_DETAIL_INLINE VisitResult EnterIfLast(const FastUpdate<Entity>& update, Data& data, const Entity& entity,
                                                const BindingData& binding, SettlingStart start, SettlingEnd end,
                                                Instant instant) {
  if (end.kind == SettlingEnd::Kind::kGeneral) [[unlikely]] {
    return {};
  }
  if (HasExtras<Data>(binding.fast)) return EnterWithExtras(update, data, entity, binding, start, end, instant);
  const StateEntry& entry = binding.fast.EntryOf(end.state, data.core.direction);
  if (entry.countdown <= update.StepOf(data.core) - instant.passed) [[unlikely]] {
    return {};
  }
  return CopyEntry(update, data, entity, binding, start, end, instant, entry, false);
}

}  // namespace animgraph::detail
