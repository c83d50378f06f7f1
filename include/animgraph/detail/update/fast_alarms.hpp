// The fast paths for an animator with an alarm: a timer of its state, or the end of a trigger's buffer.
#pragma once

#include <algorithm>

#include "animgraph/detail/play/playhead.hpp"
#include "animgraph/detail/update/fast_playing.hpp"

namespace animgraph::detail {

// Packs the animator again. `buffer_time` is now, on the clock by which its buffers were written.
template <class Data>
void FindNextAlarm(Data& data, const BindingData& binding, Ticks buffer_time) {
  Repack(data.core, data.room(), binding, [buffer_time](Playhead& at) { at.rewound = buffer_time - at.time; });
}

// For an update that starts at the state time `time`, and reaches an alarm after `passed`. Not done, with nothing
// changed, if anything else happens in it.
template <class Entity, class Data>
ANIMGRAPH_DETAIL_NOINLINE VisitResult ReachAlarm(const FastUpdate<Entity>& update, Data& data, const Entity& entity,
                                                 const BindingData& binding, Ticks time, Ticks passed) {
  AnimatorCore& core = data.core;
  const Automaton& automaton = *binding.automaton;
  const FrameInfo& info = binding.bank->infos[core.frame()];
  const Ticks step = update.StepOf(core);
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
    const VisitResult visit = EnterIfLast(update, data, entity, binding, start, end, {passed});
    if (visit.done) FindNextAlarm(data, binding, time + step);
    return visit;
  }
  DropSpentTriggers(data, binding, end);
  core.countdown = before;
  Repack(core, data.room(), binding, [step](Playhead& at) { at.Pass(step); });
  return {.done = true};
}

// Until an alarm is reached, it only has to be carried along.
template <class Entity, class Data>
ANIMGRAPH_DETAIL_INLINE VisitResult PlayWithAlarms(const FastUpdate<Entity>& update, Data& data, const Entity& entity,
                                                   const BindingData& binding, Ticks step) {
  AnimatorCore& core = data.core;
  const Automaton& automaton = *binding.automaton;
  const Ticks time = core.deadline - (core.countdown + step).ticks_left();
  const Ticks alarm =
      (std::min)(UntilTimer(automaton, core.state, time), UntilBufferEnds(automaton, data.room(), time));
  if (alarm <= step) return ReachAlarm(update, data, entity, binding, time, alarm);
  const VisitResult visit =
      PlayWithoutAlarms(update, data, entity, binding, step, TimerFacts(automaton.TimersReached(core.state, time)));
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

}  // namespace animgraph::detail
