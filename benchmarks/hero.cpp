// The shipped platformer hero, driven as a game drives it: every input of every entity in every tick, with frame
// events.
#include <string>

#include "hero_sides.hpp"

namespace benchmarks::hero {
namespace {

using animgraph::Animator;

constexpr const char* kFlatGraph =
    ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations/AnimationGraphs/platformer_hero_animgraph.json";
constexpr const char* kGroupedGraph = ANIMGRAPH_SOURCE_DIR "/benchmarks/grouped_hero_animgraph.json";

enum class Way : std::uint8_t { kSpans, kByEntity, kSingleCalls };

struct LibrarySide : Game<Animator, ChunkTraits, HeroSprite> {
  LibrarySide(std::size_t count, const char* graph_file, animgraph::EventKinds kinds)
      : Game(count), physics(count), inputs(MakeInputs(Load(graph_file))) {
    for (const Entity entity : crowd.entities) system.Attach(entity, {"platformer_hero_fsm", "platformer_hero"});
    system.Update(0);
    system.ListenTo(kinds);
  }

  const animgraph::Graph& Load(const char* graph_file) {
    REQUIRE(LoadFile(manager, graph_file));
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

  void Record() { RecordGame(*this, recording); }

  Physics<Body> physics;
  decltype(MakeInputs(std::declval<const animgraph::Graph&>())) inputs;
  Recording recording;
};

void Measure(std::string_view workload, std::size_t count, double target_at_10k, Way way,
             const char* graph_file = kFlatGraph, animgraph::EventKinds kinds = animgraph::EventKinds::kFrame) {
  HandSide<HandHero, Body> hand{count};
  LibrarySide library{count, graph_file, kinds};
  CompareHeroes({workload, count, count == 10'000 ? target_at_10k : 0, 500'000}, hand, library,
                [&] { library.Tick(way); });
}

TEST_CASE("hero", "[hero]") {
  for (const std::size_t count : HeroCounts()) Measure("hero, SetInputs for a span", count, 1.2, Way::kSpans);
  for (const std::size_t count : HeroCounts()) Measure("hero, SetInputs for each entity", count, 1, Way::kByEntity);
  for (const std::size_t count : HeroCounts()) Measure("hero, a call for each input", count, 0.55, Way::kSingleCalls);
  Measure("hero, SetInputs for a span, all events on", TypicalHeroCount(), 0, Way::kSpans, kFlatGraph,
          animgraph::EventKinds::kAll);
  Measure("hero in groups, SetInputs for a span", TypicalHeroCount(), 1.2, Way::kSpans, kGroupedGraph);
  Measure("hero in groups, SetInputs for each entity", TypicalHeroCount(), 1, Way::kByEntity, kGroupedGraph);
  Measure("hero in groups, a call for each input", TypicalHeroCount(), 0.55, Way::kSingleCalls, kGroupedGraph);
}

}  // namespace
}  // namespace benchmarks::hero
