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

struct Crowd {
  Crowd(animgraph::AnimationManager& manager, const animgraph::Binding& binding) : system(world, manager) {
    for (int i = 0; i < 5'000; ++i) system.Attach(world.Spawn(), binding);
  }

  // Calls belong to one thread, between updates.
  void Think(Entity tick) {
    for (Entity entity = tick % 7; entity < world.next; entity += 7)
      system.SetParameter(entity, "velocity", (entity + tick) % 3 * 100);
  }

  World world;
  animgraph::AnimationSystem<World> system;
};

// An engine would hand these jobs to its own pool.
void UpdateOnThreads(Crowd& crowd, double dt, std::size_t shards) {
  const std::span<const Entity> entities = crowd.world.animators.entities;
  const std::span<animgraph::Animator> animators = crowd.world.animators.components;
  crowd.system.BeginUpdate(dt, shards);
  std::vector<std::thread> jobs;
  for (std::size_t shard = 0; shard < shards; ++shard) {
    const std::size_t first = entities.size() * shard / shards;
    const std::size_t count = entities.size() * (shard + 1) / shards - first;
    jobs.emplace_back([=, &crowd] {
      crowd.system.UpdateChunk(shard, entities.subspan(first, count), animators.subspan(first, count));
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
  Crowd serial{manager, binding};
  Crowd sharded{manager, binding};

  std::size_t events = 0;
  for (Entity tick = 0; tick < 60; ++tick) {
    if (tick == 55) manager.UnloadBank("thesee");  // between updates; each shard then releases its own entities
    std::thread other_world{[&] {
      serial.Think(tick);
      serial.system.Update(0.02);
    }};
    sharded.Think(tick);
    UpdateOnThreads(sharded, 0.02, 4);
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
