// Traits for EnTT 3.16, which the game provides.
#pragma once

#include <cstddef>
#include <entt/entity/registry.hpp>
#include <span>
#include <type_traits>

#include "animgraph/animgraph.hpp"

namespace animgraph {

// `Write` is a function `void(Sprite&, const Frame&)`, called for entities that also have a `Sprite`. Leave both
// out to read frames with CurrentSprite instead.
//
//   AnimationSystem<entt::registry, EnttTraits<Animator, Sprite, WriteSprite>> system{registry, manager};
template <class Component = Animator, class Sprite = void, auto Write = nullptr, class Registry = entt::registry>
struct EnttTraits {
  using Entity = typename Registry::entity_type;

  static Component* Find(Registry& registry, Entity entity) { return registry.template try_get<Component>(entity); }
  static const Component* Find(const Registry& registry, Entity entity) {
    return registry.template try_get<Component>(entity);
  }

  // A chunk for each page of the storage. To shard an update, hand these same arguments to UpdateChunk.
  template <class F>
  static void ForEachChunk(Registry& registry, F&& f) {
    using StorageTraits = entt::component_traits<Component, Entity>;
    static_assert(!StorageTraits::in_place_delete,
                  "animgraph: an animator's storage must be packed, without in-place deletion");
    auto& animators = registry.template storage<Component>();
    for (std::size_t first = 0; first < animators.size(); first += StorageTraits::page_size) {
      const std::size_t count = (std::min)(StorageTraits::page_size, animators.size() - first);
      const std::span<const Entity> entities{animators.data() + first, count};
      f(entities, std::span<Component>{animators.raw()[first / StorageTraits::page_size], count},
        ShowAmong(registry, entities));
    }
  }

 private:
  static auto ShowAmong([[maybe_unused]] Registry& registry, [[maybe_unused]] std::span<const Entity> entities) {
    if constexpr (std::is_void_v<Sprite>) {
      return [](std::size_t /*index*/, const Frame& /*frame*/) {};
    } else {
      return [sprites = &registry.template storage<Sprite>(), owners = entities.data()](std::size_t index,
                                                                                        const Frame& frame) {
        if (sprites->contains(owners[index])) Write(sprites->get(owners[index]), frame);
      };
    }
  }
};

}  // namespace animgraph
