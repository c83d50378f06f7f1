// The rules. They know nothing of SDL, and leave the timing and reach of blows to the graphs and banks.
#pragma once

#include <algorithm>
#include <gamedata_names.hpp>
#include <hero_names.hpp>
#include <random>
#include <utility>

#include "world.hpp"

namespace hero = anim::arena_hero_fsm;
namespace hero_art = anim::arena_hero;
namespace minotaur = anim::minotaur_fsm;
namespace minotaur_art = anim::minotaur;

constexpr int kTicksASecond = 60, kArenaSize = 3584, kFullHealth = 20;

struct Controls {
  int x = 0, y = 0;  // -1, 0 or 1
  bool attack = false;
};

// What the hero's graph is told in each tick.
struct HeroIntent {
  int health;
  bool moving, attack;
};

inline auto HeroInputs(const animgraph::Graph& graph) {
  using animgraph::Input;
  return animgraph::Inputs{graph, Input{hero::parameter::kHealth, &HeroIntent::health},
                           Input{hero::parameter::kMoving, &HeroIntent::moving},
                           Input{hero::parameter::kAttack, &HeroIntent::attack}};
}

// What an enemy's is told when it thinks.
struct EnemyIntent {
  int distance;
  bool moving;
  animgraph::Point heading;  // 0,0 turns nothing
};

inline auto EnemyInputs(const animgraph::Graph& graph) {
  using animgraph::Input;
  return animgraph::Inputs{graph, Input{minotaur::parameter::kDistance, &EnemyIntent::distance},
                           Input{minotaur::parameter::kMoving, &EnemyIntent::moving},
                           animgraph::Facing{&EnemyIntent::heading}};
}

class Game {
 public:
  // Both graphs must be loaded.
  explicit Game(animgraph::AnimationManager& manager)
      : animation{world, manager},
        hero_inputs_{HeroInputs(*manager.GetGraph(hero::kId))},
        enemy_inputs_{EnemyInputs(*manager.GetGraph(minotaur::kId))} {}

  animgraph::Report Populate() {
    world.Spawn({.x = kArenaSize / 2, .y = kArenaSize / 2, .health = kFullHealth});
    animgraph::Report report = animation.Attach(kHero, {.graph = hero::kId, .bank = hero_art::kId});
    report.Append(hero_inputs_.report());
    report.Append(enemy_inputs_.report());
    std::minstd_rand random;
    while (report.ok() && world.entities.size() <= kEnemies) {
      const Body body{static_cast<int>(random() % kArenaSize), static_cast<int>(random() % kArenaSize)};
      if (Occupied(body.x, body.y) || body.DistanceTo(world.bodies[kHero]) < kClearing) continue;
      Occupied(body.x, body.y) = true;
      report.Append(animation.Attach(world.Spawn(body), {.graph = minotaur::kId, .bank = minotaur_art::kId}));
    }
    return report;
  }

  void Tick(Controls controls) {
    SteerHero(controls);
    // A third of the horde thinks and steps in each tick.
    for (auto enemy = static_cast<Entity>(1 + tick % 3); enemy <= kEnemies; enemy += 3) SteerEnemy(enemy);
    animation.Update(animgraph::TickDuration(static_cast<unsigned>(tick++), kTicksASecond));
    DealBlows();
  }

  World world;
  animgraph::AnimationSystem<World> animation;
  int tick = 0, kills = 0, last_quake = -kTicksASecond;

 private:
  static constexpr int kCell = 16, kCells = kArenaSize / kCell, kSight = 260, kClearing = 70, kHeroReach = 44;

  // An enemy walks only into a free cell, or the horde would merge into one sprite.
  std::vector<bool>::reference Occupied(int x, int y) { return occupied_.begin()[y / kCell * kCells + x / kCell]; }

  void SteerHero(Controls controls) {
    Body& body = world.bodies[kHero];
    if (animation.CurrentState(kHero) == hero::state::kDeath && animation.StateTime(kHero) > 2) {
      animation.Reset(kHero);
      body.health = kFullHealth;
      kills = 0;
    }
    const bool moving = controls.x != 0 || controls.y != 0;
    animation.SetInputs(kHero, hero_inputs_, HeroIntent{body.health, moving, controls.attack});
    if (controls.x != 0 && body.health > 0) body.mirrored = controls.x < 0;
    if (animation.CurrentState(kHero) != hero::state::kRun) return;
    body.x = std::clamp(body.x + 2 * controls.x, 0, kArenaSize - 1);
    body.y = std::clamp(body.y + 2 * controls.y, 0, kArenaSize - 1);
  }

  void SteerEnemy(Entity enemy) {
    Body &body = world.bodies[enemy], &target = world.bodies[kHero];
    const int distance = body.DistanceTo(target), dx = target.x - body.x, dy = target.y - body.y;
    const bool walks = animation.CurrentState(enemy) == minotaur::state::kWalk;
    const animgraph::Point heading = walks ? animgraph::Point{dx, dy} : animgraph::Point{};
    animation.SetInputs(enemy, enemy_inputs_, EnemyIntent{distance, distance < kSight, heading});
    if (!walks) return;
    const int threshold = distance * (tick % 4) / 4;  // the shorter axis moves less often, so the path is straight
    const auto step = [&](int way) { return std::abs(way) > threshold ? std::clamp(way, -1, 1) : 0; };
    Occupied(body.x, body.y) = false;
    if (!Occupied(body.x + step(dx), body.y)) body.x += step(dx);
    if (!Occupied(body.x, body.y + step(dy))) body.y += step(dy);
    Occupied(body.x, body.y) = true;
  }

  bool Hits(Entity attacker, animgraph::HashedName weapon, const Body& victim) const {
    const animgraph::Box* box = animation.FindBox(attacker, weapon);
    return box != nullptr &&
           victim.Touches(Place(*animation.CurrentSprite(attacker), *box, world.bodies[attacker].ToPose()));
  }

  void DealBlows() {
    Body& player = world.bodies[kHero];
    for (const auto& event : animation.Events()) {
      if (event.kind != animgraph::EventKind::kFrame) continue;
      if (event.name == hero_art::event::kQuake) last_quake = tick;
      if (event.name != minotaur_art::event::kSmash || player.health == 0) continue;
      if (!Hits(event.entity, minotaur_art::box::kHit, player)) continue;
      --player.health;
      animation.Fire(kHero, hero::parameter::kStruck);
    }
    for (Entity enemy = 1; enemy <= kEnemies; ++enemy) {
      Body& body = world.bodies[enemy];
      if (body.health == 0 || body.DistanceTo(player) > kHeroReach) continue;
      if (last_quake != tick && !Hits(kHero, hero_art::box::kHit, body)) continue;
      animation.SetParameter(enemy, minotaur::parameter::kHealth, body.health = 0);
      Occupied(body.x, body.y) = false;
      ++kills;
    }
  }

  decltype(HeroInputs(std::declval<animgraph::Graph>())) hero_inputs_;
  decltype(EnemyInputs(std::declval<animgraph::Graph>())) enemy_inputs_;
  std::vector<bool> occupied_ = std::vector<bool>(std::size_t{kCells} * kCells);
};
