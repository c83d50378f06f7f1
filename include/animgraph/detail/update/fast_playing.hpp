// The fast paths through an update that reaches no alarm: a settling at its start, and the end of one frame.
#pragma once

#include <cstdint>

#include "animgraph/detail/update/fast_entering.hpp"

namespace animgraph::detail {

// True if the update ends within the frame that the link leads to. It is false for an empty link, and for an animator
// that is due by request.
ANIMGRAPH_DETAIL_INLINE bool Reaches(const AnimatorCore& core, const FrameLink& link) {
  return (core.countdown + link.next_duration).due() == 0;
}

// Gives the frame to show, or null if that is unchanged.
ANIMGRAPH_DETAIL_INLINE const Frame* Follow(AnimatorCore& core, FrameLink link) {
  core.countdown = core.countdown + link.next_duration;
  core.indexes += link.to_next;
  core.deadline += link.next_duration;
  return link.to_show;
}

// The instant at which the countdown ran out. Not done, with nothing changed, if it takes more than these tables
// tell, or if another instant follows within the update.
template <class Entity, class Data>
ANIMGRAPH_DETAIL_INLINE VisitResult EndFrame(const FastUpdate<Entity>& update, Data& data, const Entity& entity,
                                             const BindingData& binding, Word timer_facts) {
  AnimatorCore& core = data.core;
  const BankData& bank = *binding.bank;
  if (core.Has(kHolding) || bank.infos[core.frame()].duration == 0) return {};
  const Index variant = Data::kWords > 0 ? LoadExtra(data.room(), binding.symbols.extras.variant) : 0;
  const Sequence& sequence = binding.sequences.Of(core.state, core.sequence(), variant);
  const FrameLink& link = bank.links[core.frame()];
  if ((link.loops() ? sequence.follows_links : sequence.follows_inner_links) && Reaches(core, link) &&
      (Data::kWords == 0 || !sequence.redraws || !link.loops() || DrawsTheSame(core, data.room(), binding))) {
    Follow(core, link);
    if (update.events.Hears(link.event_kinds))
      update.events.EmitLink(entity, core, bank, update.events.Heard(link.event_kinds));
    return {.done = true};
  }
  const Ticks left = core.countdown.ticks_past_end();
  const FrameEnd frame_end =
      EndOfFrame(bank, core.frame(), [&](Index clip) { return binding.sequences.After(sequence, clip); });
  if (frame_end.ends_clip && sequence.redraws) return {};
  const FrameInfo& next = bank.infos[frame_end.next_frame];
  const Word frame_facts = FrameFacts(next.windows, frame_end.holds) | (frame_end.complete ? kCompleteFact : 0);
  const SettlingStart start{core.state, data.facts(), frame_facts | timer_facts};
  const SettlingEnd end = FindSettlingEnd(binding.fast, start, core.direction);
  const Ticks passed = update.StepOf(core) - left;
  if (end.kind != SettlingEnd::Kind::kStays)
    return EnterIfLast(update, data, entity, binding, start, end, {passed, frame_end.ends_clip});
  if (frame_end.holds ? static_cast<bool>(sequence.hand_over) : next.duration <= left) return {};
  if (frame_end.ends_clip) update.events.EmitClipEnd(entity, core, bank, passed);
  update.events.EmitArrival(entity, core, bank, frame_end, passed);
  const Ticks span = frame_end.holds ? left + IdleSpan(core.deadline + left) : next.duration;
  core.flags |= frame_end.holds ? kHolding : 0;
  Follow(core, {.next_duration = span, .to_next = std::uint64_t{frame_end.next_frame} - core.frame()});
  return {.done = true};
}

// For one that has nothing to settle at the start of the update.
template <class Entity, class Data>
ANIMGRAPH_DETAIL_NOINLINE VisitResult GoOn(const FastUpdate<Entity>& update, Data& data, const Entity& entity,
                                           const BindingData& binding, Word timer_facts) {
  AnimatorCore& core = data.core;
  const Index old_frame = core.frame();
  const bool unshown = core.Has(kUnshown);
  core.countdown = Countdown{(core.countdown + update.StepOf(core)).ticks_left()} - update.StepOf(core);
  const VisitResult visit =
      core.countdown.due() != 0 ? EndFrame(update, data, entity, binding, timer_facts) : VisitResult{.done = true};
  if (!visit.done || visit.entered) return visit;
  core.flags &= static_cast<std::uint8_t>(~kUnshown);
  const bool changed = core.frame() != old_frame || (unshown && old_frame != kNoFrame);
  return {.frame = changed ? &binding.bank->frames[core.frame()] : nullptr, .done = true};
}

// The settling at the start of the update, and then the rest of it.
template <class Entity, class Data>
ANIMGRAPH_DETAIL_INLINE VisitResult SettleAndGoOn(const FastUpdate<Entity>& update, Data& data, const Entity& entity,
                                                  const BindingData& binding, Word timer_facts) {
  AnimatorCore& core = data.core;
  const FastPaths& fast = binding.fast;
  if (HasExtras<Data>(fast) && WouldFollow(core, data.room(), binding)) return {};
  const Word frame_facts = FrameFacts(fast.links[core.frame()].windows, core.Has(kHolding));
  const SettlingStart start{core.state, data.facts(), frame_facts | timer_facts};
  const SettlingEnd end = FindSettlingEnd(fast, start, core.direction);
  if (end.kind == SettlingEnd::Kind::kStays) {
    DropSpentTriggers(data, binding, end);
    return GoOn(update, data, entity, binding, timer_facts);
  }
  return EnterIfLast(update, data, entity, binding, start, end, {});
}

// For an update in which no alarm is reached, so that `timer_facts` hold throughout.
template <class Entity, class Data>
ANIMGRAPH_DETAIL_INLINE VisitResult PlayWithoutAlarms(const FastUpdate<Entity>& update, Data& data,
                                                      const Entity& entity, const BindingData& binding, Ticks step,
                                                      Word timer_facts) {
  return (data.core.countdown + step).settle_pending() ? SettleAndGoOn(update, data, entity, binding, timer_facts)
                                                       : GoOn(update, data, entity, binding, timer_facts);
}

// For an animator whose state has a `rate` or a `frame`.
template <class Entity, class Data>
ANIMGRAPH_DETAIL_INLINE VisitResult PlayByNumber(const FastUpdate<Entity>& update, Data& data, const Entity& entity,
                                                 const BindingData& binding, Ticks step) {
  AnimatorCore& core = data.core;
  const Countdown before = core.countdown + step;
  if (Data::kWords == 0 || core.Has(~unsigned{kAvoidLinks}) || before.entry_pending() || before.ticks_left() <= step)
    return {};
  if (before.settle_pending()) {
    if (binding.fast.entries == nullptr || WouldFollow(core, data.room(), binding)) return {};
    const Index timers = binding.automaton->TimersReached(core.state, core.deadline - before.ticks_left());
    const SettlingStart start{core.state, data.facts(),
                              WindowFacts(binding.fast.links[core.frame()].windows) | TimerFacts(timers)};
    const SettlingEnd end = FindSettlingEnd(binding.fast, start, core.direction);
    if ((end.facts & binding.fast.buffered_triggers) != 0) return {};  // the buffer needs an alarm
    if (end.kind != SettlingEnd::Kind::kStays) return EnterIfLast(update, data, entity, binding, start, end, {});
    DropSpentTriggers(data, binding, end);
    core.countdown = Countdown{before.ticks_left(), true, false, true} - step;
  }
  const State& state = binding.fast.states[core.state];
  if (!state.rate) return {.done = ShowsPickedFrame(core, data.room(), *binding.bank, *state.frame)};
  const Rate rate = RateOf(*state.rate, data.room());
  if (MoveWithinFrame(core, data.room(), binding, step, rate)) return {.done = true};
  const FrameLink& link = binding.fast.links[core.frame()];
  const Ticks passed = FollowLinkAtRate(core, data.room(), binding, step, rate);
  if (passed == 0) return {};
  if (update.events.Hears(link.event_kinds))
    update.events.EmitLink(entity, core, *binding.bank, update.events.Heard(link.event_kinds), passed);
  return {.frame = link.to_show, .done = true};
}

}  // namespace animgraph::detail
