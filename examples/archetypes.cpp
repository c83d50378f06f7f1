// An archetype ECS: entities with the same components share a table, and move when they gain one.
#include <animgraph/animgraph.hpp>
#include <cstddef>
#include <iostream>
#include <vector>

#include "gamedata.hpp"

namespace {

using Entity = std::size_t;
using CrowdAnimator = animgraph::BasicAnimator<8>;

struct Table {
  std::vector<Entity> entities;
  std::vector<CrowdAnimator> animators;
  std::vector<animgraph::Rect> sprites;  // empty in the table of those that are off screen
};

struct World {
  struct Place {
    Table* table;
    std::size_t row;
  };

  Entity Spawn() {
    places.push_back({&off_screen, off_screen.entities.size()});
    off_screen.animators.emplace_back();
    return off_screen.entities.emplace_back(places.size() - 1);
  }

  // An animator has no pointers, so moving it to another table is a plain copy.
  void AddSprite(Entity entity, const animgraph::Rect& sprite) {
    const std::size_t row = places[entity].row;
    on_screen.entities.push_back(entity);
    on_screen.animators.push_back(off_screen.animators[row]);
    on_screen.sprites.push_back(sprite);
    off_screen.animators[row] = off_screen.animators.back();
    off_screen.entities[row] = off_screen.entities.back();
    places[off_screen.entities[row]].row = row;
    off_screen.animators.pop_back();
    off_screen.entities.pop_back();
    places[entity] = {&on_screen, on_screen.entities.size() - 1};
  }

  std::vector<Place> places;
  Table off_screen;
  Table on_screen;
};

struct TableTraits {
  using Entity = ::Entity;

  static CrowdAnimator* Find(World& world, Entity entity) {
    return entity < world.places.size() ? &world.places[entity].table->animators[world.places[entity].row] : nullptr;
  }

  // A table already holds the sprite column, so it passes its own `show` and no sprite is looked up.
  template <class F>
  static void ForEachChunk(World& world, F&& f) {
    f(world.off_screen.entities, world.off_screen.animators);
    f(world.on_screen.entities, world.on_screen.animators,
      [&world](std::size_t row, const animgraph::Frame& frame) { world.on_screen.sprites[row] = frame.src_rect; });
  }
};

}  // namespace

int main() {
  animgraph::AnimationManager manager;
  if (!LoadGamedata(manager)) return 1;
  World world;
  animgraph::AnimationSystem<World, TableTraits> system{world, manager};

  const animgraph::Binding binding = manager.Bind({.graph = "thesee_fsm", .bank = "thesee", .automatic = true});
  for (const float velocity : {0.0F, 80.0F, 200.0F}) {
    const Entity entity = world.Spawn();
    if (!system.Attach(entity, binding)) return 1;
    system.SetParameter(entity, "velocity", velocity);
  }
  system.Update(0.2);

  // `show` is called only when the frame changes, so a new sprite starts from the current one.
  for (const Entity entity : {Entity{1}, Entity{2}}) world.AddSprite(entity, system.CurrentSprite(entity)->src_rect);
  system.Update(0.05);
  for (std::size_t row = 0; row < world.on_screen.entities.size(); ++row) {
    const Entity entity = world.on_screen.entities[row];
    const animgraph::Rect sprite = world.on_screen.sprites[row];
    std::cout << "entity " << entity << " is in " << system.CurrentStateName(entity) << " and draws " << sprite.x << ','
              << sprite.y << '\n';
  }
}
