// Traits and inputs for EnTT 3.12 to 3.16, which the game provides.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <entt/entity/registry.hpp>
#include <span>
#include <type_traits>
#include <utility>

#include "animgraph/animgraph.hpp"

namespace animgraph {
namespace detail {

// Since EnTT 3.15, the second argument of `component_traits` is the entity. Before, it was void: an entity there
// compiles too, but misses the game's specialization, and so its page size.
inline constexpr bool kEnttTraitsTakeEntity =
    std::is_same_v<entt::component_traits<int>, entt::component_traits<int, entt::entity>>;

template <class Component, class Entity>
using EnttStorageTraits = entt::component_traits<Component, std::conditional_t<kEnttTraitsTakeEntity, Entity, void>>;

// Only reads the registry. In EnTT 3.12, `try_get` on one that is not const creates a missing storage.
template <class Component, class Registry>
Component* TryGet(Registry& registry, typename Registry::entity_type entity) {
  return const_cast<Component*>(std::as_const(registry).template try_get<Component>(entity));
}

// The components of `entities`, if the storage has them in that order from position `first`, on one page. Else null.
template <class Storage, class Entity>
auto* ColumnInStep(Storage& storage, std::span<const Entity> entities, std::size_t first) {
  constexpr std::size_t kPage = EnttStorageTraits<typename Storage::value_type, Entity>::page_size;
  const bool in_step = first + entities.size() <= storage.size() && first % kPage + entities.size() <= kPage &&
                       std::memcmp(entities.data(), storage.data() + first, entities.size_bytes()) == 0;
  return in_step ? storage.raw()[first / kPage] + first % kPage : nullptr;
}

// Calls `f(entities, animators, first)` for each page; `first` is the position of its start in the storage.
template <class Component, class Registry, class F>
void ForEachAnimatorPage(Registry& registry, F f) {
  using Entity = typename Registry::entity_type;
  using StorageTraits = EnttStorageTraits<Component, Entity>;
  static_assert(!StorageTraits::in_place_delete,
                "animgraph: an animator's storage must be packed, without in-place deletion");
  auto& animators = registry.template storage<Component>();
  for (std::size_t first = 0; first < animators.size(); first += StorageTraits::page_size) {
    const std::size_t count = (std::min)(StorageTraits::page_size, animators.size() - first);
    f(std::span<const Entity>{animators.data() + first, count},
      std::span<Component>{animators.raw()[first / StorageTraits::page_size], count}, first);
  }
}

}  // namespace detail

// `Write` is your function that puts a frame into your `Sprite` component. It is called when the frame changes, for
// entities that have one, and must add or remove nothing. Leave both out to read frames with CurrentSprite instead.
//
//   void WriteSprite(Sprite& sprite, const Frame& frame) { sprite.source = frame.src_rect; }
//   AnimationSystem<entt::registry, EnttTraits<Animator, Sprite, WriteSprite>> system{registry, manager};
template <class Component = Animator, class Sprite = void, auto Write = nullptr, class Registry = entt::registry>
struct EnttTraits {
  using Entity = typename Registry::entity_type;
  static_assert(std::is_void_v<Sprite> ||
                    std::is_invocable_v<decltype(Write), std::add_lvalue_reference_t<Sprite>, const Frame&>,
                "animgraph: after the Sprite, EnttTraits needs a function void(Sprite&, const Frame&)");

  static Component* Find(Registry& registry, Entity entity) { return detail::TryGet<Component>(registry, entity); }
  static const Component* Find(const Registry& registry, Entity entity) {
    return registry.template try_get<Component>(entity);
  }

  // Shards may call this side by side.
  static void Show([[maybe_unused]] Registry& registry, [[maybe_unused]] Entity entity,
                   [[maybe_unused]] const Frame& frame) {
    if constexpr (!std::is_void_v<Sprite>) {
      if (auto* sprite = detail::TryGet<Sprite>(registry, entity)) Write(*sprite, frame);
    }
  }

  // A chunk for each page of the storage. To shard an update, hand these same three arguments to UpdateChunk.
  template <class F>
  static void ForEachChunk(Registry& registry, F&& f) {
    detail::ForEachAnimatorPage<Component>(
        registry, [&](std::span<const Entity> entities, std::span<Component> animators, std::size_t first) {
          f(entities, animators, ShowAmong(registry, entities, first));
        });
  }

 private:
  // `first` is the position of `entities[0]` in the animators' storage.
  static auto ShowAmong([[maybe_unused]] Registry& registry, [[maybe_unused]] std::span<const Entity> entities,
                        [[maybe_unused]] std::size_t first) {
    if constexpr (std::is_void_v<Sprite>) {
      return [](std::size_t /*index*/, const Frame& /*frame*/) {};
    } else {
      // Where both storages are in the same order, as in a group, the sprites need no look-up.
      auto& sprites = registry.template storage<Sprite>();
      Sprite* const column = detail::ColumnInStep(sprites, entities, first);
      return [&sprites, column, owners = entities.data()](std::size_t index, const Frame& frame) {
        if (column != nullptr) {
          Write(column[index], frame);
        } else if (sprites.contains(owners[index])) {
          Write(sprites.get(owners[index]), frame);
        }
      };
    }
  }
};

// Calls the system's SetInputs for each entity that has both an animator and a `Body`, and skips the others:
//
//   animgraph::SetInputs<Body>(system, registry, inputs);
//
// It takes the faster form for spans wherever the two storages have the same order, as in a group that owns both. In
// the result, `first_refused()` is a position in the animators' storage. It belongs to one thread, between updates.
// O(animators).
template <class Body, class Registry, class Traits, class... Parts>
SpanResult SetInputs(AnimationSystem<Registry, Traits>& system, Registry& registry, const Inputs<Parts...>& inputs) {
  using Component = typename AnimationSystem<Registry, Traits>::Animator;
  auto& bodies = registry.template storage<Body>();
  SpanResult result;
  detail::ForEachAnimatorPage<Component>(registry, [&](auto entities, auto animators, std::size_t first) {
    if (const Body* column = detail::ColumnInStep(bodies, entities, first)) {
      const SpanResult of_page = system.SetInputs(entities, animators, inputs, std::span{column, entities.size()});
      // Only the first refusal keeps its reason and its place; the others are counted.
      for (std::size_t i = 0; i < of_page.refused(); ++i) result.Add(of_page, first + of_page.first_refused() + i);
      return;
    }
    for (std::size_t i = 0; i < entities.size(); ++i) {
      if (bodies.contains(entities[i]))
        result.Add(system.SetInputs(entities[i], inputs, bodies.get(entities[i])), first + i);
    }
  });
  return result;
}

}  // namespace animgraph
