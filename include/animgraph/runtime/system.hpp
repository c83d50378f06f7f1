// Animates the entities of one world that have one kind of animator.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "animgraph/fwd.hpp"
#include "animgraph/runtime/calls.hpp"
#include "animgraph/runtime/system_queries.hpp"

namespace animgraph {

// The world and the manager must outlive it. It holds no state of any entity, only the lists of events.
// States and parameters are named by string, by hashed name or by id. The queries are in system_queries.hpp.
template <class World, class Traits>
class AnimationSystem : public detail::SystemQueries<World, Traits> {
  using Queries = detail::SystemQueries<World, Traits>;

 public:
  using typename Queries::Animator;
  using typename Queries::Entity;
  using Event = animgraph::Event<Entity>;

  AnimationSystem(World& world, AnimationManager& manager) : Queries(world, manager), shards_(1) {}

  // Attaching -------------------------------------------------------------------------------------------------

  // Releases what the animator had, and enters the default state. On errors it keeps what it had.
  Report Attach(const Entity& entity, const BindOptions& options) {
    Report report;
    if (const detail::BindingData* binding = registry_->Bind(options, report)) Start(entity, *binding, report);
    return report;
  }

  Report Attach(const Entity& entity, const Binding& binding) {
    if (!binding.ok()) return binding.report();
    if (!registry_->Owns(*detail::Access::DataOf(binding))) {
      return detail::Failure(DiagnosticCode::kUnknownGraph, "this binding belongs to another manager");
    }
    const detail::BindingData* current = detail::CurrentOf(binding);
    if (current == nullptr)
      return detail::Failure(DiagnosticCode::kUnknownGraph, "this binding's graph or bank was unloaded; bind again");
    Report report;
    Start(entity, *current, report);
    return report;
  }

  // Swaps the skin, and keeps the state, the parameters and the phase. On errors it keeps what it had.
  Report SetBank(const Entity& entity, std::string_view bank) {
    Animator* animator = FindCurrent(entity);
    if (animator == nullptr || !animator->attached())
      return detail::Failure(DiagnosticCode::kNoAnimator, "the entity has no attached animator");
    auto& data = detail::Access::DataOf(*animator);
    detail::Snapshot snapshot = detail::TakeSnapshot(data.core, data.room(), registry_->BindingOf(data.core).layout);
    snapshot.binding.bank = bank;
    snapshot.flags &= ~unsigned{detail::kResting};
    Report report;
    const detail::BindingData* binding = registry_->Bind(snapshot.binding, report);
    if (binding != nullptr && detail::KeepsItsClip(snapshot, *binding, report))
      detail::Restore(snapshot, *binding, data, WriterFor(entity));
    return report;
  }

  // Overwrites the animator with what Save gave, by names. Damaged or newer bytes are refused and change nothing.
  Report Restore(const Entity& entity, std::span<const std::byte> saved) {
    Report report;
    detail::ParsedSave save{saved, report};
    const BindOptions& names = save.snapshot.binding;
    const bool was_attached = !names.graph.empty() || !names.bank.empty();
    const detail::BindingData* binding = report.ok() && was_attached ? registry_->Bind(names, report) : nullptr;
    Animator* animator = report.ok() ? FindWithRoom(entity, binding, report) : nullptr;
    if (animator == nullptr) return report;
    *animator = Animator{};
    if (binding == nullptr) return report;
    detail::AdoptNames(save.snapshot, *binding, report);
    detail::Restore(save.snapshot, *binding, detail::Access::DataOf(*animator), WriterFor(entity));
    return report;
  }

  // Closes windows, emits `exit` and empties the animator. Call it before destroying an entity.
  Result Release(const Entity& entity) {
    const Result result = Call(entity, [](Calls& calls) { return calls.Release(); });
    if (result) *world_.Find(entity) = Animator{};
    return result;
  }

  // Default parameters and direction, no triggers, speed 1, not paused; enters the default state.
  Result Reset(const Entity& entity) {
    return Call(entity, [](Calls& calls) { return calls.Reset(); });
  }

  // Leaves the state, so that PlayAnimation may play any clip. Reattaching enters that state again.
  Result DetachGraph(const Entity& entity) {
    return Call(entity, [](Calls& calls) { return calls.Detach(); });
  }
  Result ReattachGraph(const Entity& entity) {
    return Call(entity, [](Calls& calls) { return calls.Reattach(); });
  }

  // States ----------------------------------------------------------------------------------------------------

  // Enters the state if a transition lists it; conditions are not read. O(1).
  ANIMGRAPH_DETAIL_INLINE Result TransitionToState(const Entity& entity, const StateName auto& state) {
    return Request<false>(entity, state);
  }

  // The same, but succeeds and does nothing if already there: the call for behaviour trees.
  ANIMGRAPH_DETAIL_INLINE Result EnsureState(const Entity& entity, const StateName auto& state) {
    return Request<true>(entity, state);
  }

  Result ForceState(const Entity& entity, const StateName auto& state) {
    return Call(entity, [&](Calls& calls) { return calls.Force(state); });
  }

  // Parameters ------------------------------------------------------------------------------------------------

  ANIMGRAPH_DETAIL_INLINE Result SetParameter(const Entity& entity, const ParameterName auto& parameter,
                                              const ParameterInput auto& value) {
    Animator* animator = world_.Find(entity);
    if (animator != nullptr &&
        detail::SetQuickly(detail::Access::DataOf(*animator), registry_->bindings(), parameter, value)) [[likely]] {
      return Reason::kNone;
    }
    return SetInFull(entity, detail::ByValue(parameter), detail::ByValue(value));
  }

  Result Fire(const Entity& entity, const ParameterName auto& trigger) {
    return Call(entity, [&](Calls& calls) { return calls.SetTrigger(trigger, true); });
  }

  Result ClearTrigger(const Entity& entity, const ParameterName auto& trigger) {
    return Call(entity, [&](Calls& calls) { return calls.SetTrigger(trigger, false); });
  }

  // Keeps the place in the sequence. If the new direction's is timed otherwise, the turn waits for the next entry.
  Result SetDirection(const Entity& entity, const Name auto& direction) {
    return Call(entity, [&](Calls& calls) { return calls.Face(direction); });
  }

  // The direction whose compass or up/down/left/right name is nearest, with y down. The current one wins ties.
  Result SetDirection(const Entity& entity, float x, float y) {
    return Call(entity, [=](Calls& calls) { return calls.Face(static_cast<double>(x), static_cast<double>(y)); });
  }

  template <class Vector>
  requires requires(const Vector& vector) { vector.x + vector.y; }
  Result SetDirection(const Entity& entity, const Vector& vector) {
    return SetDirection(entity, static_cast<float>(vector.x), static_cast<float>(vector.y));
  }

  // For a graph without a bank, whose clips the engine plays itself.
  Result NotifyAnimationComplete(const Entity& entity) {
    return Call(entity, [](Calls& calls) { return calls.NotifyComplete(); });
  }

  // Playback --------------------------------------------------------------------------------------------------

  // Only without a graph, or while it is detached.
  Result PlayAnimation(const Entity& entity, const Name auto& clip, bool restart = false) {
    return Call(entity, [&](Calls& calls) { return calls.Play(clip, restart); });
  }

  Result PauseAnimation(const Entity& entity) {
    return Call(entity, [](Calls& calls) { return calls.Pause(); });
  }

  // Ends both a pause and a stop.
  Result ResumeAnimation(const Entity& entity) {
    return Call(entity, [](Calls& calls) { return calls.Resume(); });
  }

  // Rewinds and stands still, until resumed or until a call enters a state or plays a clip.
  Result StopAnimation(const Entity& entity) {
    return Call(entity, [](Calls& calls) { return calls.Stop(); });
  }

  // Within the current clip, without frame events. O(frames of the clip).
  Result Seek(const Entity& entity, double seconds) {
    return Call(entity, [=](Calls& calls) { return calls.Seek(seconds); });
  }

  // From 0 to 64, rounded to thousandths.
  Result SetPlaybackSpeed(const Entity& entity, double speed) {
    return Call(entity, [=](Calls& calls) { return calls.SetSpeed(speed); });
  }

  // Updating --------------------------------------------------------------------------------------------------

  // `dt` is seconds or a std::chrono::duration.
  Step Update(const TimeStep auto& dt) {
    const Step step = BeginUpdate(dt, 1);
    detail::ChunkUpdate<Entity> update = UpdateOf(0);
    world_.UpdateAll(update);
    EndUpdate();
    return step;
  }

  // Update in three parts, for a job system. Between Begin and End, give every animator to UpdateChunk once.
  // Different shards may run at the same time, and so may their `Show`; no other call may be made meanwhile.
  Step BeginUpdate(const TimeStep auto& dt, std::size_t shards) {
    ANIMGRAPH_ASSERT(shard_count_ == 0, "an update is already running");
    ANIMGRAPH_ASSERT(shards > 0, "an update needs at least one shard");
    const Step step = detail::ToStep(dt);
    microseconds_ = static_cast<std::uint64_t>(step.dt.count());
    shard_count_ = shards;
    if (shards_.size() < shards) shards_.resize(shards);
    shards_[0].events.Clear();
    shards_[0].events.TakeFrom(pending_);
    return step;
  }

  void UpdateChunk(std::size_t shard, std::span<const Entity> entities, std::span<Animator> animators) {
    UpdateChunk(shard, entities, animators, world_.ShowAmong(entities));
  }

  // With `show(index, frame)` in place of the traits' `Show`.
  template <class Show>
  void UpdateChunk(std::size_t shard, std::span<const Entity> entities, std::span<Animator> animators, Show&& show) {
    ANIMGRAPH_ASSERT(shard < shard_count_, "UpdateChunk needs a shard that BeginUpdate announced");
    ANIMGRAPH_ASSERT(entities.size() == animators.size(), "a chunk needs one entity for each animator");
    UpdateOf(shard).Run(entities, animators, show);
  }

  // Merges the events in shard order.
  void EndUpdate() {
    ANIMGRAPH_ASSERT(shard_count_ > 0, "EndUpdate needs a BeginUpdate");
    for (std::size_t shard = 1; shard < shard_count_; ++shard) shards_[0].events.TakeFrom(shards_[shard].events);
    shard_count_ = 0;
  }

  // Shows every sprite again, at once: call it after restoring animators' bytes.
  void Refresh() {
    world_.ForEachChunk([this](std::span<const Entity> entities, std::span<Animator> animators, auto&& show) {
      for (std::size_t i = 0; i < animators.size(); ++i) {
        MigrateIfStale(entities[i], animators[i]);
        const detail::AnimatorCore& core = detail::Access::DataOf(animators[i]).core;
        const detail::Playhead at{core, registry_->BindingOf(core)};
        if (at.frame != detail::kNoFrame) show(i, at.binding->frames[at.frame]);
      }
    });
  }

  // Events ----------------------------------------------------------------------------------------------------

  // Those of the calls before the last update, then the update's. Stable until the next update, so a handler
  // may make calls or destroy entities.
  std::span<const Event> Events() const { return shards_[0].events.view(); }

  // Those of the calls since the last update; the next one lists them. Good until the next call.
  std::span<const Event> PendingEvents() const { return pending_.view(); }

  // All kinds at first.
  void ListenTo(EventKinds kinds) { kinds_ = kinds; }

  void DiscardEvents() {
    shards_[0].events.Clear();
    pending_.Clear();
  }

 private:
  using Calls = detail::Calls<Entity>;
  using Queries::registry_;
  using Queries::world_;

  // A cache line each, since threads append side by side.
  struct alignas(detail::kCacheLine) Shard {
    detail::EventList<Entity> events;
  };

  detail::ChunkUpdate<Entity> UpdateOf(std::size_t shard) {
    return detail::ChunkUpdate<Entity>{{*registry_, microseconds_, kinds_, shards_[shard].events}};
  }

  detail::EventWriter<Entity> WriterFor(const Entity& entity) { return {pending_, entity, kinds_}; }

  // Brings a stale animator up to date first.
  ANIMGRAPH_DETAIL_NOINLINE Animator* FindCurrent(const Entity& entity) {
    ANIMGRAPH_ASSERT(shard_count_ == 0, "no call may be made during an update");
    Animator* animator = world_.Find(entity);
    if (animator != nullptr) MigrateIfStale(entity, *animator);
    return animator;
  }

  void MigrateIfStale(const Entity& entity, Animator& animator) {
    auto& data = detail::Access::DataOf(animator);
    if (this->CheckedBindingOf(data.core).retired) detail::Migrate(*registry_, data, WriterFor(entity));
  }

  ANIMGRAPH_DETAIL_NOINLINE Result SetInFull(Entity entity, auto parameter, auto value) {
    Animator* animator = FindCurrent(entity);
    if (animator == nullptr) return Reason::kNoAnimator;
    auto& data = detail::Access::DataOf(*animator);
    const detail::BindingData& binding = registry_->BindingOf(data.core);
    if constexpr (Animator::kRoom == 0) {
      return detail::WhyNotSet(binding, parameter);
    } else {
      return detail::SetParameter(data.core, data.room(), binding, parameter, value);
    }
  }

  // A retired binding has no graph, so a request looks for one only after a refusal.
  template <bool kStayIfThere>
  ANIMGRAPH_DETAIL_NOINLINE Result RequestAgain(Entity entity, auto state) {
    FindCurrent(entity);
    return Request<kStayIfThere, false>(entity, state);
  }

  template <class Action>
  Result Call(const Entity& entity, Action action) {
    Animator* animator = FindCurrent(entity);
    if (animator == nullptr) return Reason::kNoAnimator;
    auto& data = detail::Access::DataOf(*animator);
    Calls calls{{data.core, registry_->BindingOf(data.core)}, data.room(), WriterFor(entity)};
    const Result result = action(calls);
    if (result && animator->attached()) data.core = calls.Pack();
    return result;
  }

  template <bool kStayIfThere, bool kMayBeStale = true>
  ANIMGRAPH_DETAIL_INLINE Result Request(const Entity& entity, const StateName auto& state) {
    Animator* animator = world_.Find(entity);
    if (animator == nullptr) [[unlikely]] {
      return Reason::kNoAnimator;
    }
    detail::AnimatorCore& core = detail::Access::DataOf(*animator).core;
    detail::PrefetchAfter(&core);
    const detail::BindingData& binding = registry_->BindingOf(core);
    const detail::Index target = detail::FindTarget(core, binding, state);
    if (target == detail::kNoIndex) [[unlikely]] {
      if constexpr (kMayBeStale) {
        if (binding.retired) return RequestAgain<kStayIfThere>(entity, detail::ByValue(state));
      }
      return detail::WhyNoTarget(core, binding);
    }
    const bool there = core.state == target;
    const bool listed = binding.graph->allowed.Test(core.state, target);
    const bool enters = kStayIfThere ? listed > there : listed;
    if (kinds_ != EventKinds::kNone) {
      EnterAloud(entity, core, target, enters);
    } else {
      detail::MarkEntered(core, target, enters);
    }
    return detail::Verdict(kStayIfThere ? listed || there : listed, there);
  }

  ANIMGRAPH_DETAIL_NOINLINE void EnterAloud(Entity entity, detail::AnimatorCore& core, detail::Index target,
                                            bool enters) {
    if (!enters) return;
    const detail::BindingData& binding = registry_->BindingOf(core);
    const detail::EventWriter<Entity> writer = WriterFor(entity);
    if (binding.bank->infos[core.frame()].windows != 0) {
      detail::Player<Entity>{{core, binding}, nullptr, writer}.Enter(target);
    } else {
      writer.Emit(EventKind::kExit, binding.graph->state_names[core.state]);
      writer.Emit(EventKind::kEnter, binding.graph->state_names[target]);
    }
    detail::MarkEntered(core, target, true);
  }

  // Null, with an error in the report, if there is none or `binding` does not fit it.
  Animator* FindWithRoom(const Entity& entity, const detail::BindingData* binding, Report& report) {
    Animator* animator = world_.Find(entity);
    if (animator == nullptr) {
      report.Append(detail::Failure(DiagnosticCode::kNoAnimator, "the entity has no animator"));
    } else if (binding != nullptr && binding->layout.room > Animator::kRoom) {
      report.Append(detail::NoRoom(*binding, Animator::kRoom));
    }
    return report.ok() ? animator : nullptr;
  }

  void Start(const Entity& entity, const detail::BindingData& binding, Report& report) {
    Animator* animator = FindWithRoom(entity, &binding, report);
    if (animator == nullptr) return;
    Release(entity);
    auto& data = detail::Access::DataOf(*animator);
    Calls calls{detail::Playhead{binding}, data.room(), WriterFor(entity)};
    calls.Start();
    data.core = calls.Pack();
  }

  EventKinds kinds_ = EventKinds::kAll;
  detail::EventList<Entity> pending_;
  std::vector<Shard> shards_;    // the first also holds the merged list
  std::size_t shard_count_ = 0;  // 0 between updates
  std::uint64_t microseconds_ = 0;
};

}  // namespace animgraph
