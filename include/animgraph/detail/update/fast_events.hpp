// The events of the update's fast paths. Where a function takes `passed`, that is the time from the start of the update
// to the instant, and the animator is still as it was before it.
#pragma once

#include <chrono>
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

  // Those of the kinds that are listened to.
  std::uint32_t Heard(std::uint32_t kinds) const { return kinds & static_cast<std::uint32_t>(kinds_); }

  // For a link that the animator has just followed. `heard` is Heard of the link's kinds.
  ANIMGRAPH_DETAIL_INLINE void EmitLink(const Entity& entity, const AnimatorCore& core, const BankData& bank,
                                        std::uint32_t heard) const {
    const Ticks into_frame = bank.infos[core.frame()].duration - core.countdown.ticks_left();
    EmitLink(entity, core, bank, heard, microseconds_ * core.clock_speed - into_frame);
  }

  ANIMGRAPH_DETAIL_INLINE void EmitLink(const Entity& entity, const AnimatorCore& core, const BankData& bank,
                                        std::uint32_t heard, Ticks passed) const {
    const Writer writer{SinkFor(entity), static_cast<EventKinds>(heard), OffsetOf(passed, core.clock_speed)};
    writer.Emit(EventKind::kLoop, bank.clip_names[bank.infos[core.frame()].clip]);
    if (Contains(writer.kinds, EventKind::kFrame)) writer.EmitEach(EventKind::kFrame, bank.events[core.frame()]);
  }

  void EmitClipEnd(const Entity& entity, const AnimatorCore& core, const BankData& bank, Ticks passed) const {
    if (Hears(EventKinds::kLoop | EventKinds::kFinish)) WriterAt(entity, core, passed).EmitClipEnd(bank, core.frame());
  }

  // For the end of a frame at which the state stays.
  void EmitArrival(const Entity& entity, const AnimatorCore& core, const BankData& bank, FrameEnd end,
                   Ticks passed) const {
    const Writer writer = WriterAt(entity, core, passed);
    writer.EmitWindowChanges(bank, OpenWindows(core, bank), end.holds ? 0 : bank.infos[end.next_frame].windows);
    if (!end.holds) writer.EmitEach(EventKind::kFrame, bank.events[end.next_frame]);
  }

  // For a settling that enters at least one state, the last by `entry`.
  ANIMGRAPH_DETAIL_INLINE void EmitSettling(const Entity& entity, const AnimatorCore& core, const BindingData& binding,
                                            SettlingStart start, SettlingEnd end, const StateEntry& entry,
                                            Ticks passed) const {
    const Writer writer = WriterAt(entity, core, passed);
    const BankData& bank = *binding.bank;
    if (binding.fast.links[core.frame()].windows != 0)
      writer.EmitWindows(EventKind::kClose, OpenWindows(core, bank), bank.windows);
    if (Hears(EventKinds::kStates)) {
      if (end.kind == SettlingEnd::Kind::kEntersOne && list_.has_room_for_two()) [[likely]] {
        const NameTable& names = binding.graph->state_names;
        list_.AppendChange(kinds_, entity, names[start.state], names[end.state], writer.offset);
      } else {
        EmitEachChange(entity, writer.offset, binding, start, core.direction);
      }
    }
    if (!Hears(entry.event_kinds)) return;
    const Index frame = AnimatorCore{.indexes = entry.indexes}.frame();
    writer.EmitWindows(EventKind::kOpen, bank.infos[frame].windows, bank.windows);
    writer.EmitEach(EventKind::kFrame, bank.events[frame]);
  }

 private:
  using Writer = BasicEventWriter<ListSink<Entity>>;

  ANIMGRAPH_DETAIL_NOINLINE void EmitEachChange(const Entity& entity, std::chrono::microseconds offset,
                                                const BindingData& binding, SettlingStart start,
                                                Index direction) const {
    const Writer writer{SinkFor(entity), kinds_, offset};
    Index from = start.state;
    WalkSettling(binding.fast, start, direction, [&](Index state) {
      writer.Emit(EventKind::kExit, binding.graph->state_names[std::exchange(from, state)]);
      writer.Emit(EventKind::kEnter, binding.graph->state_names[state]);
    });
  }

  static std::uint32_t OpenWindows(const AnimatorCore& core, const BankData& bank) {
    return core.Has(kHolding) ? 0 : bank.infos[core.frame()].windows;
  }

  ANIMGRAPH_DETAIL_INLINE Writer WriterAt(const Entity& entity, const AnimatorCore& core, Ticks passed) const {
    Writer writer{SinkFor(entity), kinds_};
    if (passed > 0) writer.SetTime(passed, core.clock_speed);
    return writer;
  }

  EventList<Entity>& list_;
  EventKinds kinds_;
  std::uint64_t microseconds_;
};

}  // namespace animgraph::detail
