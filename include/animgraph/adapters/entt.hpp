// Traits for EnTT 3.16, which the game provides.
#pragma once

#include <cstddef>
#include <cstring>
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

  // `try_get` creates no storage, so shards may call this side by side.
  static void Show([[maybe_unused]] Registry& registry, [[maybe_unused]] Entity entity,
                   [[maybe_unused]] const Frame& frame) {
    if constexpr (!std::is_void_v<Sprite>) {
      if (Sprite* sprite = registry.template try_get<Sprite>(entity)) Write(*sprite, frame);
    }
  }

  // A chunk for each page of the storage. To shard an update, hand these same three arguments to UpdateChunk.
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
        ShowAmong(registry, entities, first));
    }
  }

 private:
  // `first` is the position of `entities[0]` in the animators' storage.
  static auto ShowAmong([[maybe_unused]] Registry& registry, [[maybe_unused]] std::span<const Entity> entities,
                        [[maybe_unused]] std::size_t first) {
    if constexpr (std::is_void_v<Sprite>) {
      return [](std::size_t /*index*/, const Frame& /*frame*/) {};
    } else {
      // Where both storages are in the same order, as in a group, the sprites need no look-up.
      constexpr std::size_t kPage = entt::component_traits<Sprite, Entity>::page_size;
      auto& sprites = registry.template storage<Sprite>();
      const bool in_step = first + entities.size() <= sprites.size() && first % kPage + entities.size() <= kPage &&
                           std::memcmp(entities.data(), sprites.data() + first, entities.size_bytes()) == 0;
      Sprite* const column = in_step ? sprites.raw()[first / kPage] + first % kPage : nullptr;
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

}  // namespace animgraph
