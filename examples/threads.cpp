// Splits an update over threads, and checks it against a serial one. Both worlds share one manager.
#include <algorithm>
#include <cstddef>
#include <iostream>
#include <span>
#include <thread>
#include <vector>

#include "gamedata.hpp"
#include "tiny_ecs.hpp"

namespace {

struct Body {
  float velocity = 0;
};

using BodyInputs = animgraph::Inputs<animgraph::Input<float Body::*>>;

struct Crowd {
  Crowd(animgraph::AnimationManager& manager, const animgraph::Binding& binding) : system(world, manager) {
    for (std::size_t i = 0; i < bodies.size(); ++i) system.Attach(world.Spawn(), binding);
  }

  void Think(std::size_t tick) {
    for (std::size_t i = tick % 7; i < bodies.size(); i += 7)
      bodies[i].velocity = static_cast<float>((i + tick) % 3 * 100);
  }

  World world;
  std::vector<Body> bodies = std::vector<Body>(5'000);  // in the order of the animators
  animgraph::AnimationSystem<World> system;
};

void UpdateSerially(Crowd& crowd, const BodyInputs* inputs, double dt) {
  auto& animators = crowd.world.animators;
  if (inputs != nullptr) crowd.system.SetInputs(animators.entities, animators.components, *inputs, crowd.bodies);
  crowd.system.Update(dt);
}

// An engine would hand these jobs to its own pool. SetInputs is the one call that they may make besides UpdateChunk.
void UpdateOnThreads(Crowd& crowd, const BodyInputs* inputs, double dt, std::size_t shards) {
  const std::span<const Entity> entities = crowd.world.animators.entities;
  const std::span<animgraph::Animator> animators = crowd.world.animators.components;
  const std::span<const Body> bodies = crowd.bodies;
  crowd.system.BeginUpdate(dt, shards);
  std::vector<std::thread> jobs;
  for (std::size_t shard = 0; shard < shards; ++shard) {
    const std::size_t first = entities.size() * shard / shards;
    const std::size_t count = entities.size() * (shard + 1) / shards - first;
    jobs.emplace_back([=, &crowd] {
      const auto part = [=](auto all) { return all.subspan(first, count); };
      if (inputs != nullptr) crowd.system.SetInputs(part(entities), part(animators), *inputs, part(bodies));
      crowd.system.UpdateChunk(shard, part(entities), part(animators));
    });
  }
  for (std::thread& job : jobs) job.join();
  crowd.system.EndUpdate();
}

}  // namespace

int main() {
  animgraph::AnimationManager manager;
  if (!LoadGamedata(manager)) return 1;
  const animgraph::Binding binding = manager.Bind({.graph = "thesee_fsm", .bank = "thesee", .automatic = true});
  const BodyInputs body_inputs{*manager.GetGraph("thesee_fsm"), animgraph::Input{"velocity", &Body::velocity}};
  Crowd serial{manager, binding};
  Crowd sharded{manager, binding};

  std::size_t events = 0;
  for (std::size_t tick = 0; tick < 60; ++tick) {
    if (tick == 55) manager.UnloadBank("thesee");  // between updates; each shard then releases its own entities
    // With inputs, the events of that release would come in whatever order the threads reach them.
    const BodyInputs* const inputs = tick < 55 ? &body_inputs : nullptr;
    std::thread other_world{[&] {
      serial.Think(tick);
      UpdateSerially(serial, inputs, 0.02);
    }};
    sharded.Think(tick);
    UpdateOnThreads(sharded, inputs, 0.02, 4);
    other_world.join();
    const auto expected = serial.system.Events();
    const auto got = sharded.system.Events();
    if (serial.world.animators.components != sharded.world.animators.components ||
        !std::equal(expected.begin(), expected.end(), got.begin(), got.end())) {
      std::cout << "tick " << tick << " differs\n";
      return 1;
    }
    events += got.size();
  }
  std::cout << "60 ticks gave the same bytes and the same " << events << " events\n";
}
