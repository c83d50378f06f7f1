#include "automatic.hpp"

#include <fstream>
#include <functional>
#include <sstream>

#include "paired.hpp"

namespace benchmarks::automatic {
namespace {

using namespace animgraph::literals;

std::string GraphText() {
  std::ostringstream file;
  file << std::ifstream{ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations/AnimationGraphs/thesee_animgraph.json"}.rdbuf();
  return file.str();
}

// Spare bools come before `taking_damage`. With 16 the graph has too many facts for a table of settlings, and uses its
// terms. With 32 that fact lies beyond all that the fast paths read.
template <int kSpareBools, class Animator>
struct WidePlayer : Player<Animator> {
  explicit WidePlayer(const std::vector<Phase>& phases) : Player<Animator>(phases, WideGraphText()) {}

  static std::string WideGraphText() {
    std::string parameters = R"("parameters": [{"name": "velocity", "type": "float"}, )";
    for (int i = 0; i < kSpareBools; ++i)
      parameters += R"({"type": "bool", "name": "spare)" + std::to_string(i) + "\"}, ";
    return GraphText().insert(1, parameters + R"({"name": "taking_damage", "type": "bool"}],)");
  }
};

// Passes on the column of velocities in one call.
struct SpanPlayer {
  explicit SpanPlayer(const std::vector<Phase>& phases) : player(phases) {}

  [[gnu::noinline]] void Tick(bool /*every_velocity*/) {
    player.system.SetInputs(crowd.entities, crowd.animators, inputs, changes.velocities());
    changes.ApplyDamage(
        [this](Entity entity, bool value) { player.system.SetParameter(entity, player.damage, value); });
    player.system.Update(kTick);
  }

  Player<> player;
  Crowd<animgraph::BasicAnimator<8>, Sprite>& crowd = player.crowd;
  Changes& changes = player.changes;
  animgraph::Inputs<animgraph::Input<std::identity>> inputs{*player.manager.GetGraph("thesee_fsm"), {"velocity", {}}};
};

// Each entity has one of 64 graphs and banks, so parameters go by hashed name.
struct MixedPlayer : Game<animgraph::BasicAnimator<8>> {
  explicit MixedPlayer(const std::vector<Phase>& phases) : Game(phases.size()), changes(phases) {
    std::vector<std::string> ids;
    while (ids.size() < 64) {
      const std::string& id = ids.emplace_back("kind" + std::to_string(ids.size()));
      std::string text = GraphText();
      REQUIRE(animgraph::LoadText(manager, text.replace(text.find("thesee_fsm"), 10, id)).ok());
      REQUIRE(LoadDefinition(manager, MakeBank(id, kClips)).ok());
    }
    Random random;
    for (const Entity entity : crowd.entities) {
      const std::string& id = ids[random.Below(ids.size())];
      Start(system, entity, {id, id, true}, phases[entity]);
    }
  }

  void Tick(bool every_velocity) {
    changes.Apply(
        every_velocity, [this](Entity entity, float value) { system.SetParameter(entity, "velocity"_name, value); },
        [this](Entity entity, bool value) { system.SetParameter(entity, "taking_damage"_name, value); });
    system.Update(kTick);
  }

  Changes changes;
};

template <class Side>
Contender Playing(Side& side, bool every_velocity = false) {
  return {[&side, every_velocity] { side.Tick(every_velocity); }, [&side] { side.changes.Next(); }};
}

template <class SomePlayer = Player<>>
void Measure(const Row& row, bool every_velocity = false) {
  const std::vector<Phase> phases = StartPhases(row.count);
  HandCrowd hand{phases};
  SomePlayer player{phases};
  Compare(row, Playing(hand, every_velocity), Playing(player, every_velocity));
  CHECK((player.crowd.sprites == hand.sprites));  // a cell tells both the state and the frame
}

TEST_CASE("automatic", "[automatic]") {
  for (const std::size_t count : EntityCounts()) Measure({"automatic", count, TargetAt(count, 2, 1.5)});
  for (const std::size_t count : EntityCounts()) {
    Measure<SpanPlayer>({"automatic, every velocity written, by SetInputs", count, TargetAt(count, 2, 1.2)}, true);
  }
  const std::size_t count = TypicalCount();
  Measure({"automatic, every velocity written, by SetParameter", count}, true);
  Measure<Player<animgraph::Animator>>({"automatic, the default 64-byte animator", count});
  Measure<Player<animgraph::BasicAnimator<8>, OneByOneTraits>>({"automatic, ForEach traits", count});
  Measure<MixedPlayer>({"automatic, 64 different graphs and banks", count, TargetAt(count, 1.6)});

  Measure<WidePlayer<16, animgraph::BasicAnimator<8>>>({"automatic, 20 facts, too many for a table", count});
  Measure<WidePlayer<32, animgraph::BasicAnimator<32>>>({"automatic, 36 facts, in the general routine", count});

  Player<> silent{StartPhases(count)};
  Player<> heard{StartPhases(count)};
  heard.system.ListenTo(animgraph::EventKinds::kAll);
  Compare({"automatic, all events on, against events off", count, TargetAt(count, 1 / 1.3)}, Playing(silent),
          Playing(heard));
  CHECK((heard.crowd.animators == silent.crowd.animators));
  CHECK_FALSE(heard.system.Events().empty());

  Floor<animgraph::BasicAnimator<8>> floor{count};
  Compare({"automatic, against the floor", count}, {[&] { floor.Tick(); }}, Playing(silent));
}

}  // namespace
}  // namespace benchmarks::automatic
