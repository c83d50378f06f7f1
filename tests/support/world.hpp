// The tests' ECS: three arrays.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "animgraph/animgraph.hpp"

namespace animgraph::test {

template <class SomeAnimator>
struct BasicWorld {
  struct Sprite {
    Rect rect;
    int shows = 0;
    friend bool operator==(const Sprite&, const Sprite&) = default;
  };

  explicit BasicWorld(std::size_t count) : animators(count), sprites(count) {
    while (entities.size() < count) entities.push_back(static_cast<std::uint32_t>(entities.size()));
  }

  std::vector<std::uint32_t> entities;
  std::vector<SomeAnimator> animators;
  std::vector<Sprite> sprites;
};

}  // namespace animgraph::test

template <class SomeAnimator>
struct animgraph::EcsTraits<animgraph::test::BasicWorld<SomeAnimator>> {
  using World = test::BasicWorld<SomeAnimator>;
  using Entity = std::uint32_t;

  static SomeAnimator* Find(World& world, Entity entity) {
    return entity < world.animators.size() ? &world.animators[entity] : nullptr;
  }
  template <class F>
  static void ForEachChunk(World& world, F&& f) {
    f(world.entities, world.animators);
  }
  static void Show(World& world, Entity entity, const Frame& frame) {
    world.sprites[entity] = {frame.src_rect, world.sprites[entity].shows + 1};
  }
};
