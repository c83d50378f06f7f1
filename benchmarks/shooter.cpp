// The hero once more, with a rate on its run, a choice for shooting while it runs, and a random idle.
#include <string>

#include "animgraph/files.hpp"
#include "hero_sides.hpp"
#include "shooter_by_hand.hpp"

namespace benchmarks::hero {
namespace {

constexpr std::string_view kAnimations = ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations/";

animgraph::GraphDefinition ShooterGraph() {
  const auto file = animgraph::ParseFile(std::string{kAnimations} + "AnimationGraphs/platformer_hero_animgraph.json");
  animgraph::GraphDefinition graph = *file.graph();
  graph.parameters->push_back({.name = "shooting", .type = animgraph::ParameterType::kBool});
  animgraph::StateDefinition& idle = graph.states[kIdle];
  idle.animation = {};
  idle.choices = {{.clip = "idle_{direction}", .weight = 9}, {.clip = "blink_{direction}", .weight = 1}};
  animgraph::StateDefinition& run = graph.states[kRun];
  run.animation = {};
  run.choices = {{.clip = "shoot_{direction}", .condition = "shooting"}, {.clip = "run_{direction}"}};
  run.rate = {.parameter = "speed_x", .per = kRunSpeed, .abs = true, .min = 0.5};
  return graph;
}

animgraph::BankDefinition ShooterBank() {
  const auto file = animgraph::ParseFile(std::string{kAnimations} + "AnimationBanks/platformer_hero_animbank.json");
  animgraph::BankDefinition bank = *file.bank();
  const auto add = [&bank](const std::string& name, State like, int row) {
    animgraph::ClipDefinition clip = bank.animations[like];
    clip.name = name + "_right";
    clip.frame_range->start = row * bank.columns.value;
    clip.frame_range->end = row * bank.columns.value + kClips[like].frames - 1;
    bank.animations.push_back(clip);
    bank.animations.push_back({.name = name + "_left", .mirror_of = clip.name});
  };
  add("shoot", kRun, kShootingRow);
  add("blink", kIdle, kBlinkRow);
  return bank;
}

auto MakeShooterInputs(const animgraph::Graph& graph) {
  return MakeInputs(graph, animgraph::Input{"shooting", &ShooterBody::shooting});
}

struct ShooterSide : Game<animgraph::BasicAnimator<40>, ChunkTraits, HeroSprite> {
  explicit ShooterSide(std::size_t count) : Game(count), physics(count), inputs(MakeShooterInputs(Load())) {
    for (const Entity entity : crowd.entities) system.Attach(entity, {"platformer_hero_fsm", "platformer_hero"});
    system.Update(0);
    system.ListenTo(animgraph::EventKinds::kFrame);
  }

  const animgraph::Graph& Load() {
    REQUIRE(LoadDefinition(manager, ShooterGraph()));
    REQUIRE(LoadDefinition(manager, ShooterBank()));
    return *manager.GetGraph("platformer_hero_fsm");
  }

  [[gnu::noinline]] void SetBySpans() { system.SetInputs(crowd.entities, crowd.animators, inputs, physics.bodies); }

  void Tick() {
    SetBySpans();
    system.Update(kTick);
  }

  void Record() { RecordGame(*this, recording); }

  Physics<ShooterBody> physics;
  decltype(MakeShooterInputs(std::declval<const animgraph::Graph&>())) inputs;
  Recording recording;
};

TEST_CASE("shooter", "[hero]") {
  for (const std::size_t count : HeroCounts()) {
    HandSide<HandShooter, ShooterBody> hand{count};
    ShooterSide library{count};
    CompareHeroes({"hero with a rate, a choice and weights, by spans", count, count == 10'000 ? 1.0 : 0, 500'000}, hand,
                  library, [&] { library.Tick(); });
  }
}

}  // namespace
}  // namespace benchmarks::hero
