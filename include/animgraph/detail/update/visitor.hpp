// What an update does with one animator that is due.
//
// The general routine can do it all. The fast paths here do what is common, on the packed animator, and read tables
// that the rules have filled: links from frame to frame, where settlings end, and entries into states. Each covers at
// most one instant, and hands anything else to the general routine before it has changed what that would see. They
// must give the same bytes and events, which the property tests check with Registry::general_only.
#pragma once

#include <algorithm>
#include <cstdint>

#include "animgraph/detail/play/playhead.hpp"
#include "animgraph/detail/update/fast_events.hpp"
#include "animgraph/detail/update/fast_motion.hpp"
#include "animgraph/detail/update/general_update.hpp"

namespace animgraph::detail {

// True if the update ends within the frame that the link leads to. It is false for an empty link, and for an animator
// that is due by request.
ANIMGRAPH_DETAIL_INLINE bool Reaches(const AnimatorCore& core, const FrameLink& link) {
  return (core.countdown + link.next_duration).due() == 0;
}

// Like the visits below, it gives the frame to show, or null if that is unchanged.
ANIMGRAPH_DETAIL_INLINE const Frame* Follow(AnimatorCore& core, FrameLink link) {
  core.countdown = core.countdown + link.next_duration;
  core.indexes += link.to_next;
  core.deadline += link.next_duration;
  return link.to_show;
}

// The update's time has already been taken off the countdown of each animator that it is given.
template <class Entity>
class Visitor {
 public:
  Visitor(const Registry& registry, std::uint64_t microseconds, EventKinds kinds, EventList<Entity>& list,
          EntitySeeder<Entity> seeder)
      : events(list, kinds, microseconds),
        registry_(registry),
        seeder_(seeder),
        bindings_(registry.bindings()),
        microseconds_(microseconds) {}

  const Registry& registry() const { return registry_; }
  BindingTable bindings() const { return bindings_; }
  std::uint64_t microseconds() const { return microseconds_; }
  bool any_follows_number() const { return registry_.any_follows_number(); }
  bool any_always_visited() const { return registry_.any_always_visited(); }

  // For an animator that is due by request. Most only have to settle, which is inlined into the caller's loop.
  template <class Data>
  ANIMGRAPH_DETAIL_INLINE const Frame* VisitRequested(Data& data, const Entity& entity) const {
    AnimatorCore& core = data.core;
    const BindingData& binding = bindings_.Of(core);
    const Ticks step = StepOf(core);
    if (!(core.countdown + step).only_settle_pending() || core.Has(~unsigned{kHolding | kUnshown}) ||
        binding.fast.entries == nullptr || (data.facts() & binding.fast.buffered_triggers) != 0) [[unlikely]] {
      return VisitDue(data, entity);
    }
    // Without kAvoidLinks, every timer of the state has been reached.
    const Visit visit = SettleAndGoOn(data, entity, binding, kAllTimerFacts);
    return visit.done ? visit.frame : VisitGenerally(data, entity);
  }

  // For any animator that is due and not stale.
  template <class Data>
  ANIMGRAPH_DETAIL_NOINLINE const Frame* VisitDue(Data& data, const Entity& entity) const {
    AnimatorCore& core = data.core;
    const BindingData& binding = bindings_.Of(core);
    const Ticks step = StepOf(core);
    if (core.Has(kAvoidLinks) && NeedsGeneralRoutine(core, binding)) return VisitGenerally(data, entity);
    if ((core.countdown + step).follows_number()) {
      const Visit visit = PlayByNumber(data, entity, binding, step);
      return visit.done ? visit.frame : VisitGenerally(data, entity);
    }
    if ((core.countdown + step).entry_pending() || core.Has(~unsigned{kHolding | kUnshown | kAvoidLinks}) ||
        binding.fast.entries == nullptr)
      return VisitGenerally(data, entity);

    const bool has_alarms = core.Has(kAvoidLinks) || (data.facts() & binding.fast.buffered_triggers) != 0;
    const Visit visit =
        has_alarms ? PlayWithAlarms(data, entity, binding, step) : Play(data, entity, binding, step, kAllTimerFacts);
    return visit.done ? visit.frame : VisitGenerally(data, entity);
  }

  // For any animator at all.
  template <class Data>
  ANIMGRAPH_DETAIL_NOINLINE const Frame* VisitGenerally(Data& data, const Entity& entity) const {
    AnimatorCore& core = data.core;
    core.countdown = core.countdown + StepOf(core);
    const ListSink<Entity> sink = events.SinkFor(entity);
    const EventWriter writer{AnySink{&sink}, events.kinds()};
    const BindingData& binding = MigrateIfStale(registry_, data.ref(), writer, [&] { return seeder_(entity); });
    return binding.number != 0 ? GeneralUpdate(core, data.room(), binding, microseconds_, writer) : nullptr;
  }

  FastEvents<Entity> events;

 private:
  struct Visit {
    const Frame* frame = nullptr;
    bool done = false;  // if not, the general routine must do the update
    bool entered = false;
  };

  // It travels, or a call has made it hold where its terms would take that for the instant of `onEnd`.
  static bool NeedsGeneralRoutine(const AnimatorCore& core, const BindingData& binding) {
    return core.has_goal() || (core.Has(kHolding) && !core.Has(kDetached) && binding.fast.states != nullptr &&
                               binding.fast.states[core.state].on_end != kNoIndex);
  }

  // When, in an update, a settling happens.
  struct Instant {
    Ticks passed = 0;
    bool ends_clip = false;  // whose event is yet to be emitted
  };

  Ticks StepOf(const AnimatorCore& core) const { return microseconds_ * core.clock_speed; }

  // For an animator whose state has a `rate` or a `frame`.
  template <class Data>
  ANIMGRAPH_DETAIL_INLINE Visit PlayByNumber(Data& data, const Entity& entity, const BindingData& binding,
                                             Ticks step) const {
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
      if (end.kind != SettlingEnd::Kind::kStays) return EnterIfLast(data, entity, binding, start, end, {});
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
    if (events.Hears(link.event_kinds))
      events.EmitLink(entity, core, *binding.bank, events.Heard(link.event_kinds), passed);
    return {.frame = link.to_show, .done = true};
  }

  // For an update in which no alarm is reached, so that `timer_facts` hold throughout.
  template <class Data>
  ANIMGRAPH_DETAIL_INLINE Visit Play(Data& data, const Entity& entity, const BindingData& binding, Ticks step,
                                     Word timer_facts) const {
    return (data.core.countdown + step).settle_pending() ? SettleAndGoOn(data, entity, binding, timer_facts)
                                                         : GoOn(data, entity, binding, timer_facts);
  }

  // Until an alarm is reached, it only has to be carried along.
  template <class Data>
  ANIMGRAPH_DETAIL_INLINE Visit PlayWithAlarms(Data& data, const Entity& entity, const BindingData& binding,
                                               Ticks step) const {
    AnimatorCore& core = data.core;
    const Automaton& automaton = *binding.automaton;
    const Ticks time = core.deadline - (core.countdown + step).ticks_left();
    const Ticks alarm =
        (std::min)(UntilTimer(automaton, core.state, time), UntilBufferEnds(automaton, data.room(), time));
    if (alarm <= step) return ReachAlarm(data, entity, binding, time, alarm);
    const Visit visit = Play(data, entity, binding, step, TimerFacts(automaton.TimersReached(core.state, time)));
    if (!visit.done) return visit;
    // If it has stayed in its state, and in frames that end, the alarm still stands. Otherwise packing finds the next.
    if (!visit.entered && alarm != kNever && !core.Has(kHolding) && binding.bank->infos[core.frame()].duration != 0) {
      core.countdown = Countdown{core.countdown.ticks_left(), alarm - step < core.countdown.ticks_left()};
      core.flags |= kAvoidLinks;
    } else if (visit.entered ? (data.facts() & binding.fast.buffered_triggers) != 0 : alarm != kNever) {
      FindNextAlarm(data, binding, time + step);
    }
    return visit;
  }

  // For an update that starts at the state time `time`, and reaches an alarm after `passed`. Not done, with nothing
  // changed, if anything else happens in it.
  template <class Data>
  ANIMGRAPH_DETAIL_NOINLINE Visit ReachAlarm(Data& data, const Entity& entity, const BindingData& binding, Ticks time,
                                             Ticks passed) const {
    AnimatorCore& core = data.core;
    const Automaton& automaton = *binding.automaton;
    const FrameInfo& info = binding.bank->infos[core.frame()];
    const Ticks step = StepOf(core);
    const Countdown before = core.countdown + step;
    const bool frame_ends = !core.Has(kHolding) && info.duration != 0 && before.ticks_left() <= step;
    if (before.settle_pending() || core.Has(kUnshown) || frame_ends ||
        UntilTimer(automaton, core.state, time + passed) <= step - passed) {
      return {};
    }
    const Word timer_facts = TimerFacts(automaton.TimersReached(core.state, time + passed));
    SettlingStart start{core.state, data.facts(), FrameFacts(info.windows, core.Has(kHolding)) | timer_facts};
    for (const ParameterSlot& trigger : automaton.buffered_triggers) {
      const Ticks left = BufferLeft(data.room(), trigger, time);
      if (left > passed && left <= step) return {};
      if (left == passed) start.facts &= ~FirstWordMask(trigger.fact);
    }
    const SettlingEnd end = FindSettlingEnd(binding.fast, start, core.direction);
    if (end.kind != SettlingEnd::Kind::kStays) {
      const Visit visit = EnterIfLast(data, entity, binding, start, end, {passed});
      if (visit.done) FindNextAlarm(data, binding, time + step);
      return visit;
    }
    DropSpentTriggers(data, binding, end);
    core.countdown = before;
    Repack(core, data.room(), binding, [step](Playhead& at) { at.Pass(step); });
    return {.done = true};
  }

  // Packs the animator again. `buffer_time` is now, on the clock by which its buffers were written.
  template <class Data>
  static void FindNextAlarm(Data& data, const BindingData& binding, Ticks buffer_time) {
    Repack(data.core, data.room(), binding, [buffer_time](Playhead& at) { at.rewound = buffer_time - at.time; });
  }

  // The settling at the start of the update, and then the rest of it.
  template <class Data>
  ANIMGRAPH_DETAIL_INLINE Visit SettleAndGoOn(Data& data, const Entity& entity, const BindingData& binding,
                                              Word timer_facts) const {
    AnimatorCore& core = data.core;
    const FastPaths& fast = binding.fast;
    if (HasExtras<Data>(fast) && WouldFollow(core, data.room(), binding)) return {};
    const Word frame_facts = FrameFacts(fast.links[core.frame()].windows, core.Has(kHolding));
    const SettlingStart start{core.state, data.facts(), frame_facts | timer_facts};
    const SettlingEnd end = FindSettlingEnd(fast, start, core.direction);
    if (end.kind == SettlingEnd::Kind::kStays) {
      DropSpentTriggers(data, binding, end);
      return GoOn(data, entity, binding, timer_facts);
    }
    return EnterIfLast(data, entity, binding, start, end, {});
  }

  template <class Data>
  ANIMGRAPH_DETAIL_INLINE static bool HasExtras(const FastPaths& fast) {
    return Data::kWords > 0 && fast.variant_entries != nullptr;
  }

  // Carries out a settling that does not stay, if the tables tell where it ends and no further instant follows.
  template <class Data>
  ANIMGRAPH_DETAIL_INLINE Visit EnterIfLast(Data& data, const Entity& entity, const BindingData& binding,
                                            SettlingStart start, SettlingEnd end, Instant instant) const {
    if (end.kind == SettlingEnd::Kind::kGeneral) [[unlikely]] {
      return {};
    }
    if (HasExtras<Data>(binding.fast)) return EnterWithExtras(data, entity, binding, start, end, instant);
    const StateEntry& entry = binding.fast.EntryOf(end.state, data.core.direction);
    if (entry.countdown <= StepOf(data.core) - instant.passed) [[unlikely]] {
      return {};
    }
    return CopyEntry(data, entity, binding, start, end, instant, entry, false);
  }

  template <class Data>
  ANIMGRAPH_DETAIL_NOINLINE Visit EnterWithExtras(Data& data, const Entity& entity, const BindingData& binding,
                                                  SettlingStart start, SettlingEnd end, Instant instant) const {
    const MotionEntry planned = PlanEntry(data.core, data.room(), binding, end, StepOf(data.core) - instant.passed);
    if (planned.entry == nullptr) return {};
    const Visit visit =
        CopyEntry(data, entity, binding, start, end, instant, *planned.entry, planned.entry->follows_number);
    planned.Store(data.room(), binding.symbols.extras);
    return visit;
  }

  template <class Data>
  ANIMGRAPH_DETAIL_INLINE Visit CopyEntry(Data& data, const Entity& entity, const BindingData& binding,
                                          SettlingStart start, SettlingEnd end, Instant instant,
                                          const StateEntry& entry, bool follows_number) const {
    AnimatorCore& core = data.core;
    if (instant.ends_clip) events.EmitClipEnd(entity, core, *binding.bank, instant.passed);
    if (events.HearsEntry(entry)) events.EmitSettling(entity, core, binding, start, end, entry, instant.passed);
    DropSpentTriggers(data, binding, end);
    const Index old_frame = core.frame();
    const bool unshown = core.Has(kUnshown);
    core.countdown =
        Countdown{entry.countdown, follows_number, false, follows_number} - (StepOf(core) - instant.passed);
    core.deadline = entry.countdown;
    core.indexes = entry.indexes | AnimatorCore::Indexes(0, 0, core.binding());
    core.state = end.state;
    core.flags = entry.flags;
    return {.frame = core.frame() != old_frame || unshown ? entry.sprite : nullptr, .done = true, .entered = true};
  }

  // For one that has nothing to settle at the start of the update.
  template <class Data>
  ANIMGRAPH_DETAIL_NOINLINE Visit GoOn(Data& data, const Entity& entity, const BindingData& binding,
                                       Word timer_facts) const {
    AnimatorCore& core = data.core;
    const Index old_frame = core.frame();
    const bool unshown = core.Has(kUnshown);
    core.countdown = Countdown{(core.countdown + StepOf(core)).ticks_left()} - StepOf(core);
    const Visit visit = core.countdown.due() != 0 ? EndFrame(data, entity, binding, timer_facts) : Visit{.done = true};
    if (!visit.done || visit.entered) return visit;
    core.flags &= static_cast<std::uint8_t>(~kUnshown);
    const bool changed = core.frame() != old_frame || (unshown && old_frame != kNoFrame);
    return {.frame = changed ? &binding.bank->frames[core.frame()] : nullptr, .done = true};
  }

  // The instant at which the countdown ran out. Not done, with nothing changed, if it takes more than these tables
  // tell, or if another instant follows within the update.
  template <class Data>
  ANIMGRAPH_DETAIL_INLINE Visit EndFrame(Data& data, const Entity& entity, const BindingData& binding,
                                         Word timer_facts) const {
    AnimatorCore& core = data.core;
    const BankData& bank = *binding.bank;
    if (core.Has(kHolding) || bank.infos[core.frame()].duration == 0) return {};
    const Index variant = Data::kWords > 0 ? LoadExtra(data.room(), binding.symbols.extras.variant) : 0;
    const Sequence& sequence = binding.sequences.Of(core.state, core.sequence(), variant);
    const FrameLink& link = bank.links[core.frame()];
    if ((link.loops() ? sequence.follows_links : sequence.follows_inner_links) && Reaches(core, link) &&
        (Data::kWords == 0 || !sequence.redraws || !link.loops() || DrawsTheSame(core, data.room(), binding))) {
      Follow(core, link);
      if (events.Hears(link.event_kinds)) events.EmitLink(entity, core, bank, events.Heard(link.event_kinds));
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
    const Ticks passed = StepOf(core) - left;
    if (end.kind != SettlingEnd::Kind::kStays)
      return EnterIfLast(data, entity, binding, start, end, {passed, frame_end.ends_clip});
    if (frame_end.holds ? static_cast<bool>(sequence.hand_over) : next.duration <= left) return {};
    if (frame_end.ends_clip) events.EmitClipEnd(entity, core, bank, passed);
    events.EmitArrival(entity, core, bank, frame_end, passed);
    const Ticks span = frame_end.holds ? left + IdleSpan(core.deadline + left) : next.duration;
    core.flags |= frame_end.holds ? kHolding : 0;
    Follow(core, {.next_duration = span, .to_next = std::uint64_t{frame_end.next_frame} - core.frame()});
    return {.done = true};
  }

  // Drops from the room the triggers that the settling consumed, or that lasted only for it.
  template <class Data>
  ANIMGRAPH_DETAIL_INLINE static void DropSpentTriggers(Data& data, const BindingData& binding, SettlingEnd end) {
    if constexpr (Data::kWords > 0) {
      if (const Word consumed = (data.facts() ^ end.facts) & binding.fast.buffered_triggers; consumed != 0) {
        for (const ParameterSlot& trigger : binding.automaton->buffered_triggers) {
          if ((consumed & FirstWordMask(trigger.fact)) != 0) DropTrigger(data.room(), trigger);
        }
      }
      data.room()[0] = end.facts;
    }
  }

  const Registry& registry_;
  EntitySeeder<Entity> seeder_;
  BindingTable bindings_;
  std::uint64_t microseconds_;
};

}  // namespace animgraph::detail
