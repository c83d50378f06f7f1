// Entities that play a random game, and what they have emitted.
#pragma once

#include "properties/random_game.hpp"
#include "support/support.hpp"

namespace animgraph::test {

// A world of entities that all play one random game.
struct RandomRig : Rig {
  RandomRig(unsigned seed, std::size_t entities) : Rig(entities), game(seed) {
    REQUIRE(LoadDefinition(manager, game.MakeGraph()).ok());
    REQUIRE(LoadDefinition(manager, game.MakeBank()).ok());
    for (const std::uint32_t entity : world.entities) system.Attach(entity, {"g", "b"});
  }

  // A call for about a third of the entities.
  void Disturb(unsigned seed) {
    for (const std::uint32_t entity : world.entities) {
      if ((seed + entity) % 3 == 0) game.Call(system, entity, seed * 1000 + entity);
    }
  }

  // Updates, and appends each entity's events to its own list, with their times since the start.
  void Advance(int microseconds) {
    system.Update(std::chrono::microseconds{microseconds});
    logs.resize(world.entities.size());
    for (const System::Event& event : system.Events()) {
      logs[event.entity].push_back(
          detail::Join({ToString(event.kind), " ", event.name, " ", std::to_string(now + event.offset.count())}));
    }
    now += microseconds;
  }

  RandomGame game;
  std::vector<Lines> logs;
  std::int64_t now = 0;
};

}  // namespace animgraph::test
