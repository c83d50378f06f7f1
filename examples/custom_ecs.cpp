// Two heroes in the ECS of tiny_ecs.hpp: one takes requests, and the other follows its conditions.
#include <iostream>

#include "gamedata.hpp"
#include "tiny_ecs.hpp"

int main() {
  animgraph::AnimationManager manager;
  if (!LoadGamedata(manager)) return 1;

  World world;
  animgraph::AnimationSystem<World> system{world, manager};
  const Entity manual = world.Spawn();
  const Entity automatic = world.Spawn();
  animgraph::Report report = system.Attach(manual, {.graph = "character_fsm", .bank = "character"});
  report.Append(system.Attach(automatic, {.graph = "thesee_fsm", .bank = "thesee", .automatic = true}));
  std::cerr << report.ToString();
  if (!report.ok()) return 1;

  const animgraph::Result result = system.TransitionToState(manual, "run");
  std::cout << "idle to run: " << ToString(result.reason()) << '\n';
  system.TransitionToState(manual, "attack");
  system.SetParameter(automatic, "velocity", 200.0F);

  for (std::uint64_t tick = 0; tick < 30; ++tick) {
    system.Update(animgraph::TickDuration(tick, 60));
    for (const auto& event : system.Events()) {
      std::cout << "tick " << tick << ", entity " << event.entity << ": " << ToString(event.kind) << ' ' << event.name
                << '\n';
    }
  }
  for (const Entity entity : {manual, automatic}) {
    const animgraph::Rect source = world.sprites.Find(entity)->source;
    std::cout << "entity " << entity << " is in " << system.CurrentStateName(entity) << " and draws " << source.x << ','
              << source.y << '\n';
  }
}
