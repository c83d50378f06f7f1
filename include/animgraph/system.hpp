// Animates the entities of one world that have one kind of animator.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "animgraph/detail/update/system_calls.hpp"
#include "animgraph/fwd.hpp"

namespace animgraph {

// The world and the manager must outlive it. It holds no state of any entity, only the lists of events.
// Its calls on one entity are in system_calls.hpp, and its queries in system_queries.hpp.
template <class World, class Traits>
class AnimationSystem : public detail::SystemCalls<World, Traits> {
  using Base = detail::SystemCalls<World, Traits>;

 public:
  using typename Base::Animator;
  using typename Base::Entity;
  using Event = animgraph::Event<Entity>;

  AnimationSystem(World& world, AnimationManager& manager) : Base(world, manager), shards_(1) {}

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
  using Base::FindCurrent;
  using Base::kinds_;
  using Base::MigrateIfStale;
  using Base::pending_;
  using Base::registry_;
  using Base::shard_count_;
  using Base::world_;
  using Base::WriterFor;

  // A cache line each, since threads append side by side.
  struct alignas(detail::kCacheLine) Shard {
    detail::EventList<Entity> events;
  };

  detail::ChunkUpdate<Entity> UpdateOf(std::size_t shard) {
    return detail::ChunkUpdate<Entity>{{*registry_, microseconds_, kinds_, shards_[shard].events}};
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
    this->Release(entity);
    auto& data = detail::Access::DataOf(*animator);
    detail::Calls<Entity> calls{detail::Playhead{binding}, data.room(), WriterFor(entity)};
    calls.Start();
    data.core = calls.Pack();
  }

  std::vector<Shard> shards_;  // the first also holds the merged list
  std::uint64_t microseconds_ = 0;
};

}  // namespace animgraph
