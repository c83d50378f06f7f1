// The part of AnimationSystem that changes one attached entity.
#pragma once

#include <cstddef>

#include "animgraph/detail/play/calls.hpp"
#include "animgraph/detail/update/system_queries.hpp"

namespace animgraph::detail {

// States and parameters are named by string, by hashed name or by id. The last parameter has the traits checked
// first, which keeps the error for wrong ones short.
template <class World, class Traits, class = typename TraitTypes<World, Traits>::Entity>
class SystemCalls : public SystemQueries<World, Traits> {
  using Queries = SystemQueries<World, Traits>;

 public:
  using typename Queries::Animator;
  using typename Queries::Entity;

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
    if (animator != nullptr && SetQuickly(Access::DataOf(*animator), registry_->bindings(), parameter, value))
        [[likely]] {
      return Reason::kNone;
    }
    return SetInFull(entity, ByValue(parameter), ByValue(value));
  }

  Result Fire(const Entity& entity, const ParameterName auto& trigger) {
    return Call(entity, [&](Calls& calls) { return calls.SetTrigger(trigger, true); });
  }

  Result ClearTrigger(const Entity& entity, const ParameterName auto& trigger) {
    return Call(entity, [&](Calls& calls) { return calls.SetTrigger(trigger, false); });
  }

  // Keeps the place in the sequence. If the new direction's is timed otherwise, the turn waits for the next entry.
  Result SetDirection(const Entity& entity, const Name auto& direction) {
    if (AlreadyFaces(entity, [&](const GraphData& graph, Index) { return graph.directions.Find(direction); }))
      return Reason::kNone;
    return Call(entity, [&](Calls& calls) { return calls.Face(direction); });
  }

  // The direction whose compass or up/down/left/right name is nearest, with y down. The current one wins ties.
  Result SetDirection(const Entity& entity, float x, float y) {
    const PointF vector{x, y};
    const auto nearest = [vector](const GraphData& graph, Index current) {
      return IsFinite(vector) ? NearestDirection(graph.compass, current, vector) : kNoIndex;
    };
    if (AlreadyFaces(entity, nearest)) return Reason::kNone;
    return Call(entity, [vector](Calls& calls) { return calls.Face(vector); });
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

 protected:
  using Calls = detail::Calls<Entity>;
  using Queries::Queries;
  using Queries::registry_;
  using Queries::world_;

  EventWriter<Entity> WriterFor(const Entity& entity) { return {pending_, entity, kinds_}; }

  // Brings a stale animator up to date first.
  ANIMGRAPH_DETAIL_NOINLINE Animator* FindCurrent(const Entity& entity) {
    ANIMGRAPH_ASSERT(shard_count_ == 0, "no call may be made during an update");
    Animator* animator = world_.Find(entity);
    if (animator != nullptr) MigrateIfStale(entity, *animator);
    return animator;
  }

  void MigrateIfStale(const Entity& entity, Animator& animator) {
    auto& data = Access::DataOf(animator);
    if (this->CheckedBindingOf(data.core).retired) Migrate(*registry_, data, WriterFor(entity));
  }

  EventKinds kinds_ = EventKinds::kAll;
  EventList<Entity> pending_;
  std::size_t shard_count_ = 0;  // 0 between updates

 private:
  // Games set the direction every tick. The same one again changes nothing, except that it ends a rest.
  bool AlreadyFaces(const Entity& entity, auto pick) const {
    const Animator* animator = world_.Find(entity);
    if (animator == nullptr) return false;
    const AnimatorCore& core = Access::DataOf(*animator).core;
    const GraphData* graph = registry_->BindingOf(core).graph;
    return graph != nullptr && !IsResting(core) && pick(*graph, core.direction) == core.direction;
  }

  ANIMGRAPH_DETAIL_NOINLINE Result SetInFull(Entity entity, auto parameter, auto value) {
    Animator* animator = FindCurrent(entity);
    if (animator == nullptr) return Reason::kNoAnimator;
    auto& data = Access::DataOf(*animator);
    const BindingData& binding = registry_->BindingOf(data.core);
    if constexpr (Animator::kRoom == 0) {
      return WhyNotSet(binding, parameter);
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
    auto& data = Access::DataOf(*animator);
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
    AnimatorCore& core = Access::DataOf(*animator).core;
    PrefetchAfter(&core);
    const BindingData& binding = registry_->BindingOf(core);
    const Index target = FindTarget(core, binding, state);
    if (target == kNoIndex) [[unlikely]] {
      if constexpr (kMayBeStale) {
        if (binding.retired) return RequestAgain<kStayIfThere>(entity, ByValue(state));
      }
      return WhyNoTarget(core, binding);
    }
    const bool there = core.state == target;
    const bool listed = IsListed(*binding.graph, core.state, state, target);
    const bool enters = kStayIfThere ? listed > there : listed;
    if (kinds_ != EventKinds::kNone) {
      if (binding.bank->infos[core.frame()].windows == 0 && pending_.has_room_for_two()) [[likely]] {
        const NameTable& names = binding.graph->state_names;
        pending_.AppendChange(static_cast<EventKinds>(MaskIf(enters)) & kinds_, entity, names[core.state],
                              names[target]);
      } else if (enters) {
        EmitEntry(entity, core, target);
      }
    }
    MarkEntered(core, target, enters);
    return Verdict(kStayIfThere ? listed || there : listed, there);
  }

  ANIMGRAPH_DETAIL_NOINLINE void EmitEntry(Entity entity, const AnimatorCore& core, Index target) {
    Player<Entity>{{core, registry_->BindingOf(core)}, nullptr, WriterFor(entity)}.Enter(target);
  }
};

}  // namespace animgraph::detail
