// What an update does with one animator that is due: it picks a fast path, or the general routine, which can do it all.
#pragma once

#include <cstdint>

#include "animgraph/detail/update/fast_alarms.hpp"
#include "animgraph/detail/update/general_update.hpp"

namespace animgraph::detail {

// The update's time has already been taken off the countdown of each animator that it is given. A visit gives the frame
// to show, or null if that is unchanged.
template <class Entity>
class Visitor {
 public:
  Visitor(const Registry& registry, std::uint64_t microseconds, EventKinds kinds, EventList<Entity>& list,
          EntitySeeder<Entity> seeder)
      : update_{FastEvents<Entity>{list, kinds, microseconds}, microseconds},
        registry_(registry),
        seeder_(seeder),
        bindings_(registry.bindings()) {}

  const Registry& registry() const { return registry_; }
  const FastEvents<Entity>& events() const { return update_.events; }
  BindingTable bindings() const { return bindings_; }
  std::uint64_t microseconds() const { return update_.microseconds; }
  bool any_follows_number() const { return registry_.any_follows_number(); }
  bool any_always_visited() const { return registry_.any_always_visited(); }

  // For an animator that is due by request. Most only have to settle, which is inlined into the caller's loop.
  template <class Data>
  ANIMGRAPH_DETAIL_INLINE const Frame* VisitRequested(Data& data, const Entity& entity) const {
    AnimatorCore& core = data.core;
    const BindingData& binding = bindings_.Of(core);
    const Ticks step = update_.StepOf(core);
    if (!(core.countdown + step).only_settle_pending() || core.Has(~unsigned{kHolding | kUnshown}) ||
        binding.fast.entries == nullptr || (data.facts() & binding.fast.buffered_triggers) != 0) [[unlikely]] {
      return VisitDue(data, entity);
    }
    // Without kAvoidLinks, every timer of the state has been reached.
    const VisitResult visit = SettleAndGoOn(update_, data, entity, binding, kAllTimerFacts);
    return visit.done ? visit.frame : VisitGenerally(data, entity);
  }

  // For any animator that is due and not stale.
  template <class Data>
  ANIMGRAPH_DETAIL_NOINLINE const Frame* VisitDue(Data& data, const Entity& entity) const {
    AnimatorCore& core = data.core;
    const BindingData& binding = bindings_.Of(core);
    const Ticks step = update_.StepOf(core);
    if (core.Has(kAvoidLinks) && NeedsGeneralRoutine(core, binding)) return VisitGenerally(data, entity);
    if ((core.countdown + step).follows_number()) {
      const VisitResult visit = PlayByNumber(update_, data, entity, binding, step);
      return visit.done ? visit.frame : VisitGenerally(data, entity);
    }
    if ((core.countdown + step).entry_pending() || core.Has(~unsigned{kHolding | kUnshown | kAvoidLinks}) ||
        binding.fast.entries == nullptr)
      return VisitGenerally(data, entity);

    const bool has_alarms = core.Has(kAvoidLinks) || (data.facts() & binding.fast.buffered_triggers) != 0;
    const VisitResult visit = has_alarms ? PlayWithAlarms(update_, data, entity, binding, step)
                                         : PlayWithoutAlarms(update_, data, entity, binding, step, kAllTimerFacts);
    return visit.done ? visit.frame : VisitGenerally(data, entity);
  }

  // For any animator at all.
  template <class Data>
  ANIMGRAPH_DETAIL_NOINLINE const Frame* VisitGenerally(Data& data, const Entity& entity) const {
    AnimatorCore& core = data.core;
    core.countdown = core.countdown + update_.StepOf(core);
    const ListSink<Entity> sink = update_.events.SinkFor(entity);
    const EventWriter writer{AnySink{&sink}, update_.events.kinds()};
    const BindingData& binding = MigrateIfStale(registry_, data.ref(), writer, [&] { return seeder_(entity); });
    return binding.number != 0 ? GeneralUpdate(core, data.room(), binding, update_.microseconds, writer) : nullptr;
  }

 private:
  // It travels, or a call has made it hold where its terms would take that for the instant of `onEnd`.
  static bool NeedsGeneralRoutine(const AnimatorCore& core, const BindingData& binding) {
    return core.has_goal() || (core.Has(kHolding) && !core.Has(kDetached) && binding.fast.states != nullptr &&
                               binding.fast.states[core.state].on_end != kNoIndex);
  }

  FastUpdate<Entity> update_;
  const Registry& registry_;
  EntitySeeder<Entity> seeder_;
  BindingTable bindings_;
};

}  // namespace animgraph::detail
