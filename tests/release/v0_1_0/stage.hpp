// A small ECS with a manager and a system, on which most tests play.
#pragma once

#include <animgraph/animgraph.hpp>
#include <string>
#include <vector>

#include "check.hpp"

namespace release {

struct World {
  explicit World(unsigned count = 1) : animators(count), sprites(count) {
    for (unsigned entity = 0; entity < count; ++entity) entities.push_back(entity);
  }

  std::vector<unsigned> entities;
  std::vector<animgraph::Animator> animators;
  std::vector<animgraph::Frame> sprites;
};

}  // namespace release

template <>
struct animgraph::EcsTraits<release::World> {
  using Entity = unsigned;
  static Animator* Find(release::World& world, Entity entity) {
    return entity < world.animators.size() ? &world.animators[entity] : nullptr;
  }
  static void ForEachChunk(release::World& world, auto&& f) { f(world.entities, world.animators); }
  static void Show(release::World& world, Entity entity, const Frame& frame) { world.sprites[entity] = frame; }
};

namespace release {

using System = animgraph::AnimationSystem<World>;

// These are in loading.cpp, the only file that calls the JSON loaders.
void LoadGame(animgraph::AnimationManager& manager);                                           // data/game
void ReloadRevised(animgraph::AnimationManager& manager, const std::string& file);             // of data/revised
animgraph::Report LoadShipped(animgraph::AnimationManager& manager, const std::string& file);  // from the root

struct Stage {
  explicit Stage(unsigned entities = 1) : world(entities) { LoadGame(manager); }

  animgraph::AnimationManager manager;
  World world;
  System system{world, manager};
};

// Entity 0 is the hero, idle, with no events left.
struct HeroStage : Stage {
  explicit HeroStage(unsigned entities = 1) : Stage(entities) {
    CHECK(system.Attach(0, {"hero_fsm", "hero"}));
    system.Update(0);
    system.DiscardEvents();
  }
};

// As in `exit idle@0, enter walk@0`, with offsets in microseconds.
std::string TraceOf(const auto& events) {
  std::string trace;
  for (const auto& event : events) {
    trace.append(trace.empty() ? "" : ", ").append(ToString(event.kind)).append(" ").append(event.name);
    trace.append("@").append(std::to_string(event.offset.count()));
  }
  return trace;
}

// As in `error syntax, warning id-style`.
inline std::string CodesOf(const animgraph::Report& report) {
  std::string codes;
  for (const animgraph::Diagnostic& diagnostic : report.diagnostics) {
    codes.append(codes.empty() ? "" : ", ").append(ToString(diagnostic.severity));
    codes.append(" ").append(ToString(diagnostic.code));
  }
  return codes;
}

std::string ListOf(const auto& names) {
  std::string list;
  for (const auto& name : names) list.append(list.empty() ? "" : " ").append(name);
  return list;
}

}  // namespace release
