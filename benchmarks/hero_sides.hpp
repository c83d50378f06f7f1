// What the heroes' benchmarks share: the baseline's side, the library's inputs, and the check that both agree.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include "hero_by_hand.hpp"
#include "paired.hpp"

namespace benchmarks::hero {

// A number for each tick that stands for all its sprites and sounds. Two sides agree if their lists are equal.
class Recording {
 public:
  void AddSound(Entity entity, std::string_view name) { Add(entity + animgraph::HashedName{name}.key()); }

  void EndTick(const std::vector<HeroSprite>& sprites) {
    for (const auto& [cell, flipped] : sprites) Add(static_cast<std::uint64_t>(cell.x * 1024 + cell.y) * 2 + flipped);
    ticks.push_back(hash_);
  }

  std::vector<std::uint64_t> ticks;

 private:
  void Add(std::uint64_t value) { hash_ = (hash_ ^ value) * 0x100000001B3; }

  std::uint64_t hash_ = 0;
};

template <class Hero, class SomeBody>
struct HandSide {
  explicit HandSide(std::size_t count) : physics(count), sprites(count) {
    for (Entity entity = 0; entity < count; ++entity) heroes.emplace_back(entity, sprites[entity]);
  }

  [[gnu::noinline]] void Tick() {
    sounds.clear();
    const SomeBody* body = physics.bodies.data();
    HeroSprite* sprite = sprites.data();
    Entity entity = 0;
    for (Hero& hero : heroes) hero.Tick(entity++, *body++, *sprite++, sounds);
  }

  void Record() {
    for (const PlayedSound& played : sounds) recording.AddSound(played.entity, kSoundNames[played.sound]);
    recording.EndTick(sprites);
  }

  Physics<SomeBody> physics;
  std::vector<Hero> heroes;
  std::vector<HeroSprite> sprites;
  std::vector<PlayedSound> sounds;
  Recording recording;
};

// With `more` after those of a Body.
auto MakeInputs(const animgraph::Graph& graph, auto... more) {
  using animgraph::Input;
  return animgraph::Inputs{graph,
                           Input{"speed_x", &Body::speed_x},
                           Input{"speed_y", &Body::speed_y},
                           Input{"grounded", &Body::grounded},
                           Input{"health", &Body::health},
                           Input{"input.attack", &Body::attack},
                           Input{"struck", &Body::struck},
                           animgraph::Facing{[](const Body& body) {
                             return animgraph::PointF{body.speed_x, 0};
                           }},
                           std::move(more)...};
}

void RecordGame(const auto& game, Recording& recording) {
  for (const auto& event : game.system.Events()) {
    if (event.kind == animgraph::EventKind::kFrame) recording.AddSound(event.entity, event.name);
  }
  recording.EndTick(game.crowd.sprites);
}

// Before each tick, untimed, it records the last one and runs the physics. It starts once the heroes have spread out.
template <class Side>
Contender Playing(Side& side, std::function<void()> tick) {
  const Contender contender{std::move(tick), [&side] {
                              side.Record();
                              side.physics.Step();
                            }};
  for (int warm_up = 0; warm_up < 200; ++warm_up) {
    contender.prepare();
    contender.tick();
  }
  return contender;
}

template <class Hand, class Library>
void CompareHeroes(const Row& row, Hand& hand, Library& library, std::function<void()> library_tick) {
  Compare(row, Playing(hand, [&] { hand.Tick(); }), Playing(library, std::move(library_tick)));
  hand.Record();
  library.Record();
  CHECK((library.recording.ticks == hand.recording.ticks));
}

}  // namespace benchmarks::hero
