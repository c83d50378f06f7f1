// Entities that play a random game, and what they have emitted.
#pragma once

#include <type_traits>

#include "properties/logic_game.hpp"
#include "properties/motion_game.hpp"
#include "properties/random_game.hpp"
#include "support/support.hpp"

namespace animgraph::test {

// A world of entities that all play one random game.
template <class Game, class SomeAnimator>
struct GameRig : BasicRig<SomeAnimator> {
  using BasicRig<SomeAnimator>::world;
  using BasicRig<SomeAnimator>::manager;
  using BasicRig<SomeAnimator>::system;

  GameRig(unsigned seed, std::size_t entities) : BasicRig<SomeAnimator>(entities), game(seed), travel(entities) {
    REQUIRE(LoadDefinition(manager, game.MakeGraph()).ok());
    REQUIRE(LoadDefinition(manager, game.MakeBank()).ok());
    for (const std::uint32_t entity : world.entities) REQUIRE(system.Attach(entity, {"g", "b"}).ok());
  }

  // `chance` is a seed or, unless this is a RandomGame, dice.
  Result Call(std::uint32_t entity, auto&& chance) {
    if constexpr (std::is_same_v<Game, LogicGame>) {
      return game.Call(system, manager, entity, chance);
    } else {
      return game.Call(system, entity, chance);
    }
  }

  // A call for about a third of the entities.
  void Disturb(unsigned seed) {
    for (const std::uint32_t entity : world.entities) {
      if ((seed + entity) % 3 == 0) Call(entity, seed * 1000 + entity);
    }
  }

  // Updates, and appends each entity's events to its own list, with their times since the start.
  void Advance(int microseconds) {
    system.Update(std::chrono::microseconds{microseconds});
    logs.resize(world.entities.size());
    for (const System::Event& event : system.Events()) {
      if (event.name == "motion") AddMotion(event);
      logs[event.entity].push_back(
          detail::Join({ToString(event.kind), " ", event.name, " ", std::to_string(now + event.offset.count())}));
    }
    now += microseconds;
  }

  void AddMotion(const System::Event& event) {
    const EventData step = system.DataOf(event);
    travel[event.entity].x += step.Number("x");
    travel[event.entity].y += step.Number("y");
    undone_motions += step.Number("y") < 0 ? 1 : 0;
  }

  void ExpectValid() const {
    for (const std::uint32_t entity : world.entities) {
      if (!manager.IsValid(world.animators[entity])) FAIL("not valid: entity " << entity);
    }
  }

  Game game;
  std::vector<Lines> logs;
  std::vector<Motion> travel;  // the sum of each entity's `motion`
  int undone_motions = 0;
  std::int64_t now = 0;
};

struct RandomRig : GameRig<RandomGame, Animator> {
  using GameRig::GameRig;
  using Game = RandomGame;

  // How many of its games a test plays, given the numbers for this kind and for the other two.
  static constexpr unsigned Games(unsigned of_random, unsigned /*of_motion*/) { return of_random * kGameFactor; }
};

struct MotionRig : GameRig<MotionGame, MotionGame::Animator> {
  using GameRig::GameRig;
  using Game = MotionGame;

  static constexpr unsigned Games(unsigned /*of_random*/, unsigned of_motion) { return of_motion * kGameFactor; }
};

struct LogicRig : GameRig<LogicGame, MotionGame::Animator> {
  using GameRig::GameRig;
  using Game = LogicGame;

  static constexpr unsigned Games(unsigned of_random, unsigned of_motion) {
    return MotionRig::Games(of_random, of_motion);
  }
};

}  // namespace animgraph::test
