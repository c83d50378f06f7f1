// Takes a system's calls and queries from an entity to its animator, by a fast path where there is one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "animgraph/detail/compile/graph/lookup.hpp"
#include "animgraph/detail/play/calls.hpp"
#include "animgraph/detail/play/facing.hpp"
#include "animgraph/detail/system/fast_calls.hpp"
#include "animgraph/detail/system/system_data.hpp"
#include "animgraph/detail/system/world_access.hpp"

namespace animgraph::detail {

template <class World, class Traits>
class EntityCalls : public SystemData<typename WorldAccess<World, Traits>::Entity> {
 public:
  using Entity = typename WorldAccess<World, Traits>::Entity;
  using Animator = typename WorldAccess<World, Traits>::Animator;

  static constexpr EntitySeeder<Entity> kSeeder = &SeedOfEntity<Traits, Entity>;

  using SystemData<Entity>::events;
  using SystemData<Entity>::on_mistake;
  using SystemData<Entity>::registry;

  EntityCalls(World& game_world, std::shared_ptr<Registry> manager)
      : SystemData<Entity>(std::move(manager)), world(game_world) {}

  // Gives `result`, which the handler hears of if it is a mistake.
  Result Answer(const Entity& entity, const CallSite& site, Result result) const {
    if (!result && on_mistake && !IsOrdinaryAnswer(result.reason())) [[unlikely]] {
      Tell(entity, site, result.reason());
    }
    return result;
  }

  // With a handler, it costs a query one more look-up.
  void CheckQueriedName(const Entity& entity, CallSite site, Reason reason) const {
    site.is_query = true;
    if (on_mistake && NamesNothing(*registry, site)) Tell(entity, site, reason);
  }

  // Gives `action(found_animator, event_writer)`.
  template <class Action>
  auto WithAnimator(const Entity& entity, Action action) {
    this->AssertManagerLives();
    Animator* animator = FindToChange(entity);
    const ListSink<Entity> sink{events.of_calls, entity};
    return action(animator != nullptr ? FoundAnimator{Access::DataOf(*animator).ref()} : std::nullopt,
                  EventWriter{AnySink{&sink}, events.kinds});
  }

  // Gives `action(animator, binding, event_writer)`, once a stale animator has been brought up to date.
  template <class Action>
  Result WithCurrent(const Entity& entity, const CallSite& site, Action action) {
    const Result result = WithAnimator(entity, [&](FoundAnimator animator, const EventWriter& writer) -> Result {
      if (!animator) return Reason::kNoAnimator;
      return action(*animator, MigrateIfStale(*registry, *animator, writer, SeedOf(entity)), writer);
    });
    return Answer(entity, site, result);
  }

  // Gives `action(calls)` on the unpacked animator, and packs it again unless that is a refusal.
  template <class Action>
  Result Change(const Entity& entity, const CallSite& site, Action action) {
    return WithCurrent(entity, site, [&](AnimatorRef animator, const BindingData& binding, const EventWriter& writer) {
      Calls calls{{animator.core, animator.room.data(), binding}, animator.room.data(), writer};
      const Result result = action(calls);
      if (result && binding.number != 0) animator.core = calls.Pack();
      return result;
    });
  }

  // Gives `question(core, room, binding)`, or `otherwise` without an animator. A stale one is read as if it had moved
  // on.
  template <class Value, class Question>
  Value ReadPacked(const Entity& entity, Value otherwise, Question question) const {
    const Animator* animator = world.FindToRead(entity);
    if (animator == nullptr) return otherwise;
    std::optional<Animator> migrated;
    if (registry->IsStale(Access::DataOf(*animator).core)) {
      animator = &migrated.emplace(*animator);
      MigrateIfStale(*registry, Access::DataOf(*migrated).ref(), {}, SeedOf(entity));
    }
    const auto& data = Access::DataOf(*animator);
    return question(data.core, data.room(), registry->BindingOf(data.core));
  }

  // The same with `question(playhead, room)`.
  template <class Value, class Question>
  Value Read(const Entity& entity, Value otherwise, Question question) const {
    return ReadPacked(entity, std::move(otherwise),
                      [&](const AnimatorCore& core, const Word* room, const BindingData& binding) {
                        return question(binding.number != 0 ? Playhead{core, room, binding} : Playhead{binding}, room);
                      });
  }

  // Gives `question(playhead)`, or its type's default if no clip is playing.
  template <class Question>
  auto ReadFrame(const Entity& entity, Question question) const {
    using Value = decltype(question(std::declval<const Playhead&>()));
    return Read(entity, Value{},
                [&](const Playhead& at, const Word*) { return at.frame == kNoFrame ? Value{} : question(at); });
  }

  bool HasFlag(const Entity& entity, AnimatorFlag flag) const {
    return Read(entity, false, [flag](const Playhead& at, const Word*) { return at.Has(flag); });
  }

  // One bit test, and no branch on its outcome. `kStay` is the rule of EnsureState.
  template <bool kStay>
  ANIMGRAPH_DETAIL_INLINE Result Request(const Entity& entity, const StateName auto& state) {
    Animator* animator = FindToChange(entity);
    if (animator == nullptr) [[unlikely]] {
      return RequestInFull(entity, nullptr, ByValue(state), kStay);
    }
    AnimatorCore& core = Access::DataOf(*animator).core;
    PrefetchAfter(&core);
    const FastPaths& fast = registry->BindingOf(core).fast;
    const Index target = FindTargetQuickly(core, fast, state);
    if (target == kNoIndex) [[unlikely]] {
      return RequestInFull(entity, animator, ByValue(state), kStay);
    }
    return RequestPlainState(entity, *animator, fast, target, IsListed(*fast.graph, core.state, state, target), kStay);
  }

  ANIMGRAPH_DETAIL_INLINE Result SetParameter(const Entity& entity, const ParameterName auto& name,
                                              const ParameterInput auto& value) {
    Animator* animator = FindToChange(entity);
    if (animator != nullptr && SetQuickly(Access::DataOf(*animator), FastPathsOf(*animator), name, value)) [[likely]] {
      PrefetchAfter(animator);
      return Reason::kNone;
    }
    return SetInFull(entity, ByValue(name), ToSetterValue(value));
  }

  ANIMGRAPH_DETAIL_INLINE Result Fire(const Entity& entity, const ParameterName auto& name) {
    Animator* animator = FindToChange(entity);
    if (animator != nullptr && FireQuickly(Access::DataOf(*animator), FastPathsOf(*animator), name))
      return Reason::kNone;
    return SetInFull(entity, ByValue(name), {SetterValue::Kind::kTrigger, 1});
  }

  ANIMGRAPH_DETAIL_NOINLINE Result SetInFull(Entity entity, auto name, SetterValue value) {
    const bool trigger = value.kind == SetterValue::Kind::kTrigger;
    const CallSite site{!trigger ? "SetParameter" : value.bits != 0 ? "Fire" : "ClearTrigger", name};
    return WithCurrent(entity, site, [&](AnimatorRef animator, const BindingData& binding, const EventWriter&) {
      return Set(animator.core, animator.room.data(), binding, FindParameter(binding, name), value);
    });
  }

  // `direction` is a name or a PointF.
  ANIMGRAPH_DETAIL_INLINE Result Face(const Entity& entity, const auto& direction) {
    const Animator* animator = FindToChange(entity);
    if (animator != nullptr && AlreadyFaces(Access::DataOf(*animator).core, FastPathsOf(*animator), direction))
        [[likely]] {
      return Reason::kNone;
    }
    return FaceInFull(entity, ByValue(direction));
  }

  void ShowAll() {
    ANIMGRAPH_DETAIL_ASSERT_MAY_CALL(!events.updating());
    this->AssertManagerLives();
    const ShowScope scope{nullptr, registry.get()};  // calls do no harm here, but an unload frees the frame
    world.ForEachChunk([this](std::span<const Entity> entities, std::span<Animator> animators, auto&& show) {
      for (std::size_t i = 0; i < animators.size(); ++i) {
        const AnimatorRef animator = Access::DataOf(animators[i]).ref();
        const ListSink<Entity> sink{events.of_calls, entities[i]};
        const EventWriter writer{AnySink{&sink}, events.kinds};
        const BindingData& binding = MigrateIfStale(*registry, animator, writer, SeedOf(entities[i]));
        registry->NoteRoom(binding, animator.room.size_bytes());  // the bytes may have come from a peer
        const Playhead at{animator.core, animator.room.data(), binding};
        if (at.has_sprite()) show(i, at.bank().frames[at.frame]);
      }
    });
  }

  WorldAccess<World, Traits> world;

 private:
  static auto SeedOf(const Entity& entity) {
    return [&entity] { return kSeeder(entity); };
  }

  ANIMGRAPH_DETAIL_INLINE Animator* FindToChange(const Entity& entity) const {
    ANIMGRAPH_DETAIL_ASSERT_MAY_CALL(!events.updating());
    return world.Find(entity);
  }

  ANIMGRAPH_DETAIL_NOINLINE void Tell(const Entity& entity, const CallSite& site, Reason reason) const {
    const BindingData* binding =
        ReadPacked(entity, &registry->BindingOf({}),
                   [](const AnimatorCore&, const Word*, const BindingData& its) { return &its; });
    this->TellMistake(entity, *binding, site, reason);
  }

  ANIMGRAPH_DETAIL_INLINE const FastPaths& FastPathsOf(const Animator& animator) const {
    return registry->BindingOf(Access::DataOf(animator).core).fast;
  }

  // `listed` tells whether a transition leads there.
  ANIMGRAPH_DETAIL_INLINE Result RequestPlainState(const Entity& entity, Animator& animator, const FastPaths& fast,
                                                   Index target, bool listed, bool stay) {
    AnimatorCore& core = Access::DataOf(animator).core;
    const bool there = core.state == target;
    const bool enters = stay ? listed > there : listed;
    if (events.kinds != EventKinds::kNone) {
      if (fast.links[core.frame()].windows != 0 || !events.of_calls.has_room_for_two()) [[unlikely]] {
        if (enters) EmitEntry(entity, Access::DataOf(animator).ref(), target);
      } else {
        const NameTable& names = fast.graph->state_names;
        events.of_calls.AppendChange(static_cast<EventKinds>(MaskIf(enters)) & events.kinds, entity, names[core.state],
                                     names[target]);
      }
    }
    EnterLaterIf(enters, core, target);
    return AnswerToRequest(listed, there, stay);
  }

  // These take their arguments by value, so that the inlined callers can keep theirs in registers.

  ANIMGRAPH_DETAIL_NOINLINE Result RequestInFull(Entity entity, Animator* animator, auto state, bool stay) {
    const CallSite site{stay ? "EnsureState" : "TransitionToState", state};
    if (animator == nullptr) return Answer(entity, site, Reason::kNoAnimator);
    // Where an entry may also lead to the state, the bit can still say yes.
    const AnimatorCore& core = Access::DataOf(*animator).core;
    const FastPaths& fast = FastPathsOf(*animator);
    if (const Index target = core.Has(kDetached) ? kNoIndex : IndexOfTarget(fast.graph, state);
        target != kNoIndex && fast.graph->target_kinds[target] == TargetKind::kPlain &&
        BitAt(fast.graph->allowed.Row(target), core.state))
      return RequestPlainState(entity, *animator, fast, target, true, stay);
    return Change(entity, site,
                  [&](Calls& calls) { return calls.Request(IndexOfTarget(calls.at.binding->graph, state), stay); });
  }

  ANIMGRAPH_DETAIL_NOINLINE void EmitEntry(Entity entity, AnimatorRef animator, Index target) {
    const ListSink<Entity> sink{events.of_calls, entity};
    Word* const room = animator.room.data();
    Player{{animator.core, room, registry->BindingOf(animator.core)}, room, {AnySink{&sink}, events.kinds}}.Enter(
        {target});
  }

  template <class Direction>
  ANIMGRAPH_DETAIL_NOINLINE Result FaceInFull(Entity entity, Direction direction) {
    const CallSite site{"SetDirection", direction};
    return WithCurrent(entity, site, [&](AnimatorRef animator, const BindingData& binding, const EventWriter& writer) {
      if constexpr (Name<Direction>) {
        const Index index = binding.graph != nullptr ? binding.graph->directions.Find(direction) : kNoIndex;
        return detail::Face(animator.core, animator.room.data(), binding, index, writer);
      } else {
        return detail::Face(animator.core, animator.room.data(), binding, direction, writer);
      }
    });
  }
};

}  // namespace animgraph::detail
