// A small ECS of sparse sets, and the traits that let animgraph drive it.
#pragma once

#include <animgraph/animgraph.hpp>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

using Entity = std::uint32_t;

// One kind of component, packed tightly.
template <class Component>
struct Pool {
  Component& Add(Entity entity) {
    slots[entity] = entities.size();
    entities.push_back(entity);
    return components.emplace_back();
  }

  Component* Find(Entity entity) {
    const auto slot = slots.find(entity);
    return slot == slots.end() ? nullptr : &components[slot->second];
  }

  std::unordered_map<Entity, std::size_t> slots;
  std::vector<Entity> entities;
  std::vector<Component> components;
};

struct Sprite {
  animgraph::Rect source;
  bool flipped = false;
};

struct World {
  Entity Spawn() {
    animators.Add(next);
    sprites.Add(next);
    return next++;
  }

  Entity next = 0;
  Pool<animgraph::Animator> animators;
  Pool<Sprite> sprites;
};

template <>
struct animgraph::EcsTraits<World> {
  using Entity = ::Entity;

  static Animator* Find(World& world, Entity entity) { return world.animators.Find(entity); }

  template <class F>
  static void ForEachChunk(World& world, F&& f) {
    f(world.animators.entities, world.animators.components);
  }

  static void Show(World& world, Entity entity, const Frame& frame) {
    if (Sprite* sprite = world.sprites.Find(entity)) *sprite = {frame.src_rect, frame.flipped};
  }
};
