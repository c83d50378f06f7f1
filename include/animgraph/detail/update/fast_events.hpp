// The events of the update's fast paths. Where a function takes `left`, that is the time that the update runs on after
// the instant, and the animator is still as it was before it.
#pragma once

#include <cstdint>
#include <utility>

#include "animgraph/detail/play/animator_data.hpp"
#include "animgraph/detail/update/event_list.hpp"
#include "animgraph/detail/update/fast_settling.hpp"

namespace animgraph::detail {

template <class Entity>
class FastEvents {
 public:
  FastEvents(EventList<Entity>& list, EventKinds kinds, std::uint64_t microseconds)
      : list_(list), kinds_(kinds), microseconds_(microseconds) {}

  EventKinds kinds() const { return kinds_; }
  ListSink<Entity> SinkFor(const Entity& entity) const { return {list_, entity}; }

  // Whether any of the kinds, given as the bits of EventKinds, is listened to.
  ANIMGRAPH_DETAIL_INLINE bool Hears(std::uint32_t kinds) const {
    return (kinds & static_cast<std::uint32_t>(kinds_)) != 0;
  }
  bool Hears(EventKinds kinds) const { return Hears(static_cast<std::uint32_t>(kinds)); }

  // False if EmitSettling would emit nothing.
  bool HearsEntry(const StateEntry& entry) const {
    return Hears(entry.event_kinds | static_cast<std::uint32_t>(EventKinds::kStates | EventKinds::kClose));
  }

  // For a link that the animator has just followed.
  ANIMGRAPH_DETAIL_INLINE void EmitLink(const Entity& entity, const AnimatorCore& core, const BankData& bank) const {
    const FrameInfo& info = bank.infos[core.frame()];
    const Writer writer = WriterAt(entity, core, info.duration - core.countdown.ticks_left());
    if (Hears(EventKinds::kLoop) && core.frame() == bank.clips[info.clip].first_frame)
      writer.Emit(EventKind::kLoop, bank.clip_names[info.clip]);
    writer.EmitEach(EventKind::kFrame, bank.events[core.frame()]);
  }

  void EmitClipEnd(const Entity& entity, const AnimatorCore& core, const BankData& bank, Ticks left) const {
    if (Hears(EventKinds::kLoop | EventKinds::kFinish)) WriterAt(entity, core, left).EmitClipEnd(bank, core.frame());
  }

  // For the end of a frame at which the state stays.
  void EmitArrival(const Entity& entity, const AnimatorCore& core, const BankData& bank, FrameEnd end,
                   Ticks left) const {
    const Writer writer = WriterAt(entity, core, left);
    writer.EmitWindowChanges(bank, OpenWindows(core, bank), end.holds ? 0 : bank.infos[end.next_frame].windows);
    if (!end.holds) writer.EmitEach(EventKind::kFrame, bank.events[end.next_frame]);
  }

  // For a settling that enters at least one state.
  ANIMGRAPH_DETAIL_NOINLINE void EmitSettling(const Entity& entity, const AnimatorCore& core,
                                              const BindingData& binding, SettlingStart start, SettlingEnd end,
                                              Ticks left) const {
    const Writer writer = WriterAt(entity, core, left);
    const BankData& bank = *binding.bank;
    writer.EmitWindows(EventKind::kClose, OpenWindows(core, bank), bank.windows);
    if (Hears(EventKinds::kStates)) {
      auto change_to = [&, from = start.state](Index state) mutable {
        writer.Emit(EventKind::kExit, binding.graph->state_names[std::exchange(from, state)]);
        writer.Emit(EventKind::kEnter, binding.graph->state_names[state]);
      };
      if (end.kind == SettlingEnd::Kind::kEntersOne) change_to(end.state);
      if (end.kind == SettlingEnd::Kind::kEntersSeveral) WalkSettling(binding.fast, start, core.direction, change_to);
    }
    const StateEntry& entry = binding.fast.EntryOf(end.state, core.direction);
    if (!Hears(entry.event_kinds)) return;
    const Index frame = AnimatorCore{.indexes = entry.indexes}.frame();
    writer.EmitWindows(EventKind::kOpen, bank.infos[frame].windows, bank.windows);
    writer.EmitEach(EventKind::kFrame, bank.events[frame]);
  }

 private:
  using Writer = BasicEventWriter<ListSink<Entity>>;

  static std::uint32_t OpenWindows(const AnimatorCore& core, const BankData& bank) {
    return core.Has(kHolding) ? 0 : bank.infos[core.frame()].windows;
  }

  ANIMGRAPH_DETAIL_INLINE Writer WriterAt(const Entity& entity, const AnimatorCore& core, Ticks left) const {
    Writer writer{SinkFor(entity), kinds_};
    if (const Ticks passed = microseconds_ * core.clock_speed - left; passed > 0)
      writer.SetTime(passed, core.clock_speed);
    return writer;
  }

  EventList<Entity>& list_;
  EventKinds kinds_;
  std::uint64_t microseconds_;
};

}  // namespace animgraph::detail
