// What an update does with one animator that is due.
//
// The general routine can do it all. The two commonest cases have fast paths, which read tables that the rules have
// filled: going on to the next frame, and a settling that a call has asked for. They must give the same bytes and
// events, which the property tests check with Registry::general_only.
#pragma once

#include <array>
#include <cstdint>

#include "animgraph/detail/update/event_list.hpp"
#include "animgraph/detail/update/fast_settling.hpp"
#include "animgraph/detail/update/general_update.hpp"

namespace animgraph::detail {

// True if the next frame starts, outlasts the update, and nothing else happens that a condition could see.
// It is false for an animator that is due by request.
ANIMGRAPH_DETAIL_INLINE bool CanFollow(const AnimatorCore& core, const FrameLink& link) {
  return (core.countdown + link.next_duration).due() == 0 && !core.Has(kAvoidLinks);
}

// Like the visits below, it gives the frame to show, or null if that is unchanged.
ANIMGRAPH_DETAIL_INLINE const Frame* Follow(AnimatorCore& core, FrameLink link) {
  core.countdown = core.countdown + link.next_duration;
  core.indexes += link.to_next;
  core.deadline += link.next_duration;
  return link.to_show;
}

template <class Entity>
class Visitor {
 public:
  Visitor(const Registry& registry, std::uint64_t microseconds, EventKinds kinds, EventList<Entity>& events)
      : registry_(registry),
        bindings_(registry.bindings()),
        microseconds_(microseconds),
        kinds_(kinds),
        events_(events) {}

  BindingTable bindings() const { return bindings_; }
  std::uint64_t microseconds() const { return microseconds_; }
  bool any_always_visited() const { return registry_.any_always_visited(); }

  // Whether any of the kinds, given as the bits of EventKinds, is listened to.
  ANIMGRAPH_DETAIL_INLINE bool Hears(std::uint32_t kinds) const {
    return (kinds & static_cast<std::uint32_t>(kinds_)) != 0;
  }
  bool Hears(EventKinds kinds) const { return Hears(static_cast<std::uint32_t>(kinds)); }

  // The events of a link that was just followed.
  ANIMGRAPH_DETAIL_INLINE void EmitLink(const AnimatorCore& core, const Entity& entity) const {
    const BankData& bank = *bindings_.Of(core).bank;
    const FrameInfo& info = bank.infos[core.frame()];
    Writer writer = WriterFor(entity);
    writer.SetTime(microseconds_ * core.clock_speed - (info.duration - core.countdown.ticks_left()), core.clock_speed);
    if (Hears(EventKinds::kLoop) && core.frame() == bank.clips[info.clip].first_frame)
      writer.Emit(EventKind::kLoop, bank.clip_names[info.clip]);
    writer.EmitEach(EventKind::kFrame, bank.events[core.frame()]);
  }

  // For an animator that is due by request.
  template <class Data>
  ANIMGRAPH_DETAIL_INLINE const Frame* Requested(Data& data, const Entity& entity) const {
    AnimatorCore& core = data.core;
    const BindingData& binding = bindings_.Of(core);
    const FastPaths& fast = binding.fast;
    const Ticks step = microseconds_ * core.clock_speed;
    const Countdown before = core.countdown + step;
    if (!before.only_settle_pending() || (core.flags & ~unsigned{kHolding | kUnshown}) != 0 || fast.terms.groups == 0 ||
        fast.entries == nullptr) [[unlikely]] {
      return General(data, entity);
    }
    const bool holding = core.Has(kHolding);
    const std::uint32_t windows = holding ? 0 : fast.links[core.frame()].windows;
    std::array<std::uint16_t, 64> path;
    FastSettling settling{core.state, data.facts(), nullptr, path};
    if (!settling.Run(fast, core.direction, TimelineFacts(windows, holding, kTimerFactCount)) ||
        (settling.facts & fast.buffered_triggers) != 0 ||
        (settling.entry != nullptr && settling.entry->countdown <= step)) [[unlikely]] {
      return General(data, entity);
    }
    if constexpr (Data::kWords > 0) {
      if ((data.facts() & fast.buffered_triggers) != 0) {
        for (const ParameterSlot& trigger : binding.automaton->buffered_triggers) DropTrigger(data.room(), trigger);
      }
      data.room()[0] = settling.facts;
    }
    if (settling.entry == nullptr) return Stay(data, entity, Countdown{before.ticks_left()} - step);

    const StateEntry& entry = *settling.entry;
    if (kinds_ != EventKinds::kNone) EmitSettling(binding, core.state, windows, settling, entity);
    const bool changed = core.frame() != entry.frame || core.Has(kUnshown);
    core.countdown = Countdown{entry.countdown} - step;
    core.deadline = entry.countdown;
    core.indexes = AnimatorCore::Indexes(entry.frame, core.direction, core.binding());
    core.state = static_cast<std::uint16_t>(settling.state);
    core.flags = entry.flags;
    return changed ? entry.sprite : nullptr;
  }

  template <class Data>
  ANIMGRAPH_DETAIL_NOINLINE const Frame* General(Data& data, const Entity& entity) const {
    const ListSink<Entity> sink{events_, entity};
    return GeneralUpdate(registry_, data.ref(), microseconds_, {AnySink{&sink}, kinds_});
  }

 private:
  using Writer = BasicEventWriter<ListSink<Entity>>;

  Writer WriterFor(const Entity& entity) const { return {{events_, entity}, kinds_}; }

  ANIMGRAPH_DETAIL_INLINE void EmitSettling(const BindingData& binding, Index from, std::uint32_t open_windows,
                                            const FastSettling& settling, const Entity& entity) const {
    const Writer writer = WriterFor(entity);
    const BankData& bank = *binding.bank;
    writer.EmitWindows(EventKind::kClose, open_windows, bank.windows);
    for (Index i = 0; Hears(EventKinds::kStates) && i < settling.length; from = settling.path[i++]) {
      writer.Emit(EventKind::kExit, binding.graph->state_names[from]);
      writer.Emit(EventKind::kEnter, binding.graph->state_names[settling.path[i]]);
    }
    if (!Hears(settling.entry->event_kinds)) return;
    writer.EmitWindows(EventKind::kOpen, bank.infos[settling.entry->frame].windows, bank.windows);
    writer.EmitEach(EventKind::kFrame, bank.events[settling.entry->frame]);
  }

  // It was woken for nothing, so it goes on as if it had not been.
  template <class Data>
  const Frame* Stay(Data& data, const Entity& entity, Countdown countdown) const {
    AnimatorCore& core = data.core;
    const BindingData& binding = bindings_.Of(core);
    const FrameLink& link = binding.fast.links[core.frame()];
    core.countdown = countdown;
    if (countdown.due() != 0) {
      if (!CanFollow(core, link)) return General(data, entity);
      if (Follow(core, link) != nullptr) core.flags |= kUnshown;
      if (Hears(link.event_kinds)) EmitLink(core, entity);
    }
    const bool changed = core.Has(kUnshown) && core.frame() != kNoFrame;
    core.flags &= static_cast<std::uint8_t>(~kUnshown);
    return changed ? &binding.bank->frames[core.frame()] : nullptr;
  }

  const Registry& registry_;
  BindingTable bindings_;
  std::uint64_t microseconds_;
  EventKinds kinds_;
  EventList<Entity>& events_;
};

}  // namespace animgraph::detail
