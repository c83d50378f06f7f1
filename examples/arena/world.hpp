// The game's ECS: an array for each component, indexed by entity.
#pragma once

#include <animgraph/animgraph.hpp>
#include <cmath>
#include <vector>

using Entity = unsigned;
constexpr Entity kHero = 0, kEnemies = 10'000;

struct Body {
  int x = 0, y = 0;  // of the feet; whole pixels, so that a replay is the same on every machine
  int health = 1;
  bool mirrored = false;

  animgraph::Pose ToPose(int left = 0, int top = 0) const {
    return {.position = {static_cast<float>(x - left), static_cast<float>(y - top)}, .mirrored = mirrored};
  }
  int DistanceTo(const Body& to) const {
    return static_cast<int>(std::sqrt((to.x - x) * (to.x - x) + (to.y - y) * (to.y - y)));
  }
  // A body is 20 pixels wide and high.
  bool Touches(animgraph::RectF area) const {
    const auto feet = ToPose().position;
    return area.x < feet.x + 10 && feet.x - 10 < area.x + area.w && area.y < feet.y && feet.y - 20 < area.y + area.h;
  }
};

struct World {
  std::vector<Entity> entities;
  std::vector<Body> bodies;
  std::vector<animgraph::Animator> animators;

  Entity Spawn(Body body) {
    bodies.push_back(body);
    animators.emplace_back();
    return entities.emplace_back(static_cast<Entity>(entities.size()));
  }
};

// There is no Show: few entities are in view, so the view asks for their frames.
template <>
struct animgraph::EcsTraits<World> {
  using Entity = ::Entity;
  static Animator* Find(World& world, Entity e) { return e < world.animators.size() ? &world.animators[e] : nullptr; }
  static void ForEachChunk(World& world, auto&& f) { f(world.entities, world.animators); }
};
