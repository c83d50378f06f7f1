// The shipped platformer hero, driven as a game drives it: every input of every entity in every tick, with frame
// events.
#include <string>

#include "hero_by_hand.hpp"
#include "paired.hpp"

namespace benchmarks::hero {
namespace {

using animgraph::Animator;
using animgraph::Input;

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

struct HandSide {
  explicit HandSide(std::size_t count) : physics(count), heroes(count), sprites(count) {}

  [[gnu::noinline]] void Tick() {
    sounds.clear();
    const Body* body = physics.bodies.data();
    HeroSprite* sprite = sprites.data();
    Entity entity = 0;
    for (HandHero& hero : heroes) hero.Tick(entity++, *body++, *sprite++, sounds);
  }

  void Record() {
    for (const PlayedSound& played : sounds) recording.AddSound(played.entity, kSoundNames[played.sound]);
    recording.EndTick(sprites);
  }

  Physics physics;
  std::vector<HandHero> heroes;
  std::vector<HeroSprite> sprites;
  std::vector<PlayedSound> sounds;
  Recording recording;
};

auto MakeInputs(const animgraph::Graph& graph) {
  return animgraph::Inputs{graph,
                           Input{"speed_x", &Body::speed_x},
                           Input{"speed_y", &Body::speed_y},
                           Input{"grounded", &Body::grounded},
                           Input{"health", &Body::health},
                           Input{"input.attack", &Body::attack},
                           Input{"struck", &Body::struck},
                           animgraph::Facing{[](const Body& body) {
                             return animgraph::PointF{body.speed_x, 0};
                           }}};
}

enum class Way : std::uint8_t { kSpans, kByEntity, kSingleCalls };

struct LibrarySide : Game<Animator, ChunkTraits, HeroSprite> {
  LibrarySide(std::size_t count, animgraph::EventKinds kinds)
      : Game(count), physics(count), inputs(MakeInputs(Load())) {
    for (const Entity entity : crowd.entities) system.Attach(entity, {"platformer_hero_fsm", "platformer_hero"});
    system.Update(0);
    system.ListenTo(kinds);
  }

  const animgraph::Graph& Load() {
    LoadGraph("platformer_hero_animgraph.json");
    REQUIRE(
        LoadFile(manager, ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations/AnimationBanks/platformer_hero_animbank.json"));
    return *manager.GetGraph("platformer_hero_fsm");
  }

  [[gnu::noinline]] void SetBySpans() { system.SetInputs(crowd.entities, crowd.animators, inputs, physics.bodies); }

  [[gnu::noinline]] void SetByEntity() {
    Entity entity = 0;
    for (const Body& body : physics.bodies) system.SetInputs(entity++, inputs, body);
  }

  [[gnu::noinline]] void SetBySingleCalls() {
    const animgraph::Graph& graph = *manager.GetGraph("platformer_hero_fsm");
    const animgraph::ParameterId speed_x = graph.FindParameter("speed_x"), speed_y = graph.FindParameter("speed_y"),
                                 grounded = graph.FindParameter("grounded"), health = graph.FindParameter("health"),
                                 attack = graph.FindParameter("input.attack"), struck = graph.FindParameter("struck");
    Entity entity = 0;
    for (const Body& body : physics.bodies) {
      system.SetParameter(entity, speed_x, body.speed_x);
      system.SetParameter(entity, speed_y, body.speed_y);
      system.SetParameter(entity, grounded, body.grounded);
      system.SetParameter(entity, health, body.health);
      if (body.attack) system.Fire(entity, attack);
      if (body.struck) system.Fire(entity, struck);
      system.SetDirection(entity++, body.speed_x, 0);
    }
  }

  void Tick(Way way) {
    if (way == Way::kSpans) SetBySpans();
    if (way == Way::kByEntity) SetByEntity();
    if (way == Way::kSingleCalls) SetBySingleCalls();
    system.Update(kTick);
  }

  void Record() {
    for (const auto& event : system.Events()) {
      if (event.kind == animgraph::EventKind::kFrame) recording.AddSound(event.entity, event.name);
    }
    recording.EndTick(crowd.sprites);
  }

  Physics physics;
  decltype(MakeInputs(std::declval<const animgraph::Graph&>())) inputs;
  Recording recording;
};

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

void Measure(std::string_view workload, std::size_t count, double target_at_10k, Way way,
             animgraph::EventKinds kinds = animgraph::EventKinds::kFrame) {
  HandSide hand{count};
  LibrarySide library{count, kinds};
  Compare({workload, count, count == 10'000 ? target_at_10k : 0, 500'000}, Playing(hand, [&] { hand.Tick(); }),
          Playing(library, [&] { library.Tick(way); }));
  hand.Record();
  library.Record();
  CHECK((library.recording.ticks == hand.recording.ticks));
}

TEST_CASE("hero", "[hero]") {
  for (const std::size_t count : HeroCounts()) Measure("hero, SetInputs for a span", count, 1.2, Way::kSpans);
  for (const std::size_t count : HeroCounts()) Measure("hero, SetInputs for each entity", count, 1, Way::kByEntity);
  for (const std::size_t count : HeroCounts()) Measure("hero, a call for each input", count, 0.55, Way::kSingleCalls);
  Measure("hero, SetInputs for a span, all events on", TypicalHeroCount(), 0, Way::kSpans, animgraph::EventKinds::kAll);
}

}  // namespace
}  // namespace benchmarks::hero
