// Calls the traits, whichever of their optional forms they have.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "animgraph/detail/update/block_update.hpp"
#include "animgraph/traits.hpp"

namespace animgraph::detail {

template <class World, class Traits>
class WorldAccess {
 public:
  using Entity = typename TraitTypes<World, Traits>::Entity;
  using Animator = typename TraitTypes<World, Traits>::Animator;

  explicit WorldAccess(World& world) : world_(&world) {}

  ANIMGRAPH_DETAIL_INLINE Animator* Find(const Entity& entity) const {
    if constexpr (AnimationTraits<Traits, World>) return Traits::Find(*world_, entity);
    return nullptr;
  }

  const Animator* FindToRead(const Entity& entity) const {
    if constexpr (AnimationTraits<Traits, World> && HasConstFind<Traits, World>) {
      return Traits::Find(std::as_const(*world_), entity);
    } else {
      return Find(entity);
    }
  }

  // `show(index, frame)` for a chunk that brings none.
  auto ShowAmong([[maybe_unused]] std::span<const Entity> entities) const {
    if constexpr (AnimationTraits<Traits, World> && HasShow<Traits, World>) {
      return [world = world_, entities](std::size_t index, const Frame& frame) {
        Traits::Show(*world, entities[index], frame);
      };
    } else {
      return [](std::size_t /*index*/, const Frame& /*frame*/) {};
    }
  }

  // Calls `f(entities, animators, show)`; with `ForEach` traits, for one entity at a time.
  template <class F>
  void ForEachChunk(F f) const {
    if constexpr (!AnimationTraits<Traits, World>) {
      return;
    } else if constexpr (HasForEachChunk<Traits, World>) {
      Traits::ForEachChunk(
          *world_, [&](std::span<const Entity> entities, std::span<Animator> animators, auto&&... show) {
            ANIMGRAPH_ASSERT(entities.size() == animators.size(), "a chunk needs one entity for each animator");
            if constexpr (sizeof...(show) == 0) {
              f(entities, animators, ShowAmong(entities));
            } else {
              f(entities, animators, show...);
            }
          });
    } else {
      Traits::ForEach(*world_, [&](const Entity& entity, Animator& animator) {
        f(std::span{&entity, 1}, std::span{&animator, 1}, ShowAmong({&entity, 1}));
      });
    }
  }

  void UpdateAll(BlockUpdate<Entity>& update) {
    if constexpr (AnimationTraits<Traits, World> && !HasForEachChunk<Traits, World>) {
      UpdateOneByOne(update);
    } else {
      ForEachChunk([&update](std::span<const Entity> entities, std::span<Animator> animators, auto&& show) {
        update.Run(entities, animators, show);
      });
    }
  }

 private:
  // Counts down as the animators come, and gathers those that are due into blocks.
  ANIMGRAPH_DETAIL_FLATTEN void UpdateOneByOne(BlockUpdate<Entity>& update) {
    std::array<Animator*, kBlockSize> animators;
    std::size_t count = 0;
    bool stale = false;
    const std::uint64_t microseconds = update.visitor().microseconds();
    const bool find_stale = update.visitor().any_always_visited();
    Traits::ForEach(*world_, [&, microseconds, find_stale](const Entity& entity, Animator& animator) {
      if (gathered_.empty()) [[unlikely]] {
        MakeRoomToGather(entity);
      }
      gathered_[count] = entity;
      animators[count] = &animator;
      PrefetchAfter(&animator);
      AnimatorCore& core = Access::DataOf(animator).core;
      ANIMGRAPH_DETAIL_ASSERT_OWNED(update.visitor().registry().Owns(core));
      std::size_t visit = CountDown(core, microseconds);
      if (find_stale && update.visitor().bindings().AlwaysVisited(core) != 0) [[unlikely]] {
        visit = 1;
        stale = true;
      }
      count += visit;
      if (count == kBlockSize) [[unlikely]] {
        VisitGathered(update, animators.data(), std::exchange(count, 0), std::exchange(stale, false));
      }
    });
    // The references that ForEach gave have expired.
    for (std::size_t i = 0; i < count; ++i) animators[i] = Find(gathered_[i]);
    VisitGathered(update, animators.data(), count, stale);
  }

  // These two stay out of the traits' loop, which is flattened so that its counters can be registers.

  // A handle need not have a default value, so the spare slots copy one.
  ANIMGRAPH_DETAIL_NOINLINE void MakeRoomToGather(Entity entity) { gathered_.assign(kBlockSize, entity); }

  ANIMGRAPH_DETAIL_NOINLINE void VisitGathered(BlockUpdate<Entity>& update, Animator* const* animators,
                                               std::size_t count, bool any_stale) const {
    update.RunGathered(gathered_.data(), std::span{animators, count}, any_stale, ShowAmong(gathered_));
  }

  World* world_;
  std::vector<Entity> gathered_;
};

}  // namespace animgraph::detail
