// What an update does with one animator whose countdown went negative.
//
// The general routine can do it all. The two commonest cases, a plain step to the next frame and a plain
// transition, have short forms that must give the same bytes and events.
#pragma once

#include <cstdint>
#include <vector>

#include "animgraph/detail/persist/restore.hpp"
#include "animgraph/detail/play/player.hpp"

namespace animgraph::detail {

// Of a negative countdown. One that merely ran out has all its top bits set.
ANIMGRAPH_DETAIL_INLINE bool IsMarked(const AnimatorCore& core) { return core.countdown < ~kCountdownMask; }

// True if the next frame starts, outlasts the update, and nothing else happens that a condition could see.
ANIMGRAPH_DETAIL_INLINE bool IsPlain(const AnimatorCore& core, const FrameStep& step) {
  return static_cast<std::int64_t>(core.countdown + step.next_duration) >= 0 && (core.flags & kWatchful) == 0;
}

// Like the visits below, it gives the frame to show, or null if that is unchanged.
ANIMGRAPH_DETAIL_INLINE const Frame* TakeStep(AnimatorCore& core, FrameStep step) {
  core.countdown += step.next_duration;
  core.place += step.to_next;
  core.deadline += step.next_duration;
  return step.to_show;
}

template <class Entity>
class Visits {
 public:
  Visits(const Registry& registry, std::uint64_t microseconds, EventKinds kinds, EventList<Entity>& events)
      : registry_(registry),
        bindings_(registry.bindings()),
        microseconds_(microseconds),
        kinds_(kinds),
        events_(events),
        heard_steps_((Contains(kinds, EventKind::kLoop) ? kStepLoops : 0U) |
                     (Contains(kinds, EventKind::kFrame) ? kStepHasEvents : 0U)) {}

  BindingTable bindings() const { return bindings_; }
  std::uint64_t microseconds() const { return microseconds_; }
  bool listening() const { return kinds_ != EventKinds::kNone; }

  // Once anything has been reloaded or unloaded, each update must look for animators that are stale.
  bool may_meet_stale() const { return registry_.any_retired(); }
  void MarkIfStale(AnimatorCore& core) const {
    if (bindings_.Of(core).retired) core.countdown |= kMarkVisit;
  }

  // The marks of the steps that need EmitStep.
  std::uint32_t heard_steps() const { return heard_steps_; }

  // The events of a plain step that was just taken.
  ANIMGRAPH_DETAIL_INLINE void EmitStep(const AnimatorCore& core, const Entity& entity) const {
    const BankData& bank = *bindings_.Of(core).bank;
    const FrameInfo& info = bank.infos[core.frame()];
    const Ticks into_frame = info.duration - 1 - core.countdown;
    const EventWriter<Entity> writer{events_, entity, kinds_,
                                     OffsetOf(microseconds_ * core.rate - into_frame, core.rate)};
    if (core.frame() == bank.clips[info.clip].first_frame) writer.Emit(EventKind::kLoop, bank.clip_names[info.clip]);
    writer.EmitEach(EventKind::kFrame, bank.events[core.frame()]);
  }

  template <class Data>
  ANIMGRAPH_DETAIL_INLINE const Frame* Marked(Data& data, const Entity& entity) const {
    AnimatorCore& core = data.core;
    Word* const room = data.room();
    const BindingData& binding = bindings_.Of(core);
    const Shortcuts& shortcuts = binding.shortcuts;
    const Ticks step = microseconds_ * core.rate;
    const bool only_awake = ((core.countdown + step) & ~kCountdownMask) == (kMarkVisit | kMarkAwake) && core.flags == 0;
    std::uint16_t target = Shortcuts::kGeneral;
    if (only_awake && room != nullptr && shortcuts.row_size != 0) [[likely]] {
      target = shortcuts.LookUp(core.state, room[0]);
    } else if (only_awake && binding.automatic()) {
      target = shortcuts.WorkOut(binding.automaton, core.state, room);
    }
    if (target >= Shortcuts::kStay) [[unlikely]] {
      if (target == Shortcuts::kStay) return Stay(core, room, entity);
      return binding.retired ? Stale(data, entity) : General(core, room, entity);
    }
    const Sequence& sequence = binding.SequenceOf(target, core.direction);
    if (sequence.first_duration <= step) [[unlikely]] {
      return General(core, room, entity);
    }
    if (listening()) {
      const EventWriter<Entity> writer{events_, entity, kinds_};
      writer.Emit(EventKind::kExit, binding.graph->state_names[core.state]);
      writer.Emit(EventKind::kEnter, binding.graph->state_names[target]);
      writer.EmitEach(EventKind::kFrame, binding.bank->events[sequence.first_frame]);
    }
    const bool changed = core.frame() != sequence.first_frame;
    core.countdown = sequence.first_duration - 1 - step;
    core.deadline = sequence.first_duration;
    core.place = AnimatorCore::Place(sequence.first_frame, core.direction, core.binding());
    core.state = target;
    return changed ? binding.frames + sequence.first_frame : nullptr;
  }

  // NOLINTNEXTLINE(readability-non-const-parameter): the player writes to `room`
  ANIMGRAPH_DETAIL_FLATTEN ANIMGRAPH_DETAIL_NOINLINE const Frame* General(AnimatorCore& core, Word* room,
                                                                          const Entity& entity) const {
    const BindingData& binding = bindings_.Of(core);
    core.countdown += microseconds_ * core.rate;
    Player<Entity> player(Playhead{core, binding}, room, {events_, entity, kinds_});
    player.Update(microseconds_);
    const bool changed = player.at.TakeUnshown();
    core = player.Pack();
    return changed ? binding.frames + core.frame() : nullptr;
  }

 private:
  template <class Data>
  ANIMGRAPH_DETAIL_NOINLINE const Frame* Stale(Data& data, const Entity& entity) const {
    data.core.countdown += microseconds_ * data.core.rate;
    Migrate(registry_, data, EventWriter<Entity>{events_, entity, kinds_});
    if (data.core.binding() == 0) return nullptr;
    data.core.countdown -= microseconds_ * data.core.rate;
    return General(data.core, data.room(), entity);
  }

  // It was woken for nothing, so it goes on as if it had not been.
  const Frame* Stay(AnimatorCore& core, Word* room, const Entity& entity) const {
    core.countdown -= kMarkVisit | kMarkAwake;
    if (static_cast<std::int64_t>(core.countdown) >= 0) return nullptr;
    const FrameStep& step = bindings_.Of(core).steps[core.frame()];
    if (!IsPlain(core, step)) return General(core, room, entity);
    const Frame* frame = TakeStep(core, step);
    if ((step.marks & heard_steps_) != 0) EmitStep(core, entity);
    return frame;
  }

  const Registry& registry_;
  BindingTable bindings_;
  std::uint64_t microseconds_;
  EventKinds kinds_;
  EventList<Entity>& events_;
  std::uint32_t heard_steps_;
};

}  // namespace animgraph::detail
