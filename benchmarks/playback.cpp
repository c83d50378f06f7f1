#include "playback.hpp"

#include "paired.hpp"

namespace benchmarks::playback {
namespace {

template <class SomePlayer = Player<>>
void Measure(const Row& row, const std::vector<Phase>& phases) {
  HandCrowd hand{phases};
  SomePlayer player{phases};
  Compare(row, {[&] { hand.Tick(); }}, {[&] { player.Tick(); }});
  CHECK((player.crowd.sprites == hand.sprites));
}

// From then on, each update looks for stale animators.
struct ReloadedPlayer : Player<> {
  explicit ReloadedPlayer(const std::vector<Phase>& phases) : Player(phases) {
    REQUIRE(ReloadDefinition(manager, MakeBank("clips", kClips)).ok());
  }
};

TEST_CASE("playback", "[playback]") {
  for (const std::size_t count : EntityCounts())
    Measure({"playback", count, TargetAt(count, 1.6, 1.2)}, RandomPhases(count, kClips));
  const std::size_t count = TypicalCount();
  const std::vector<Phase> phases = RandomPhases(count, kClips);
  Measure<Player<animgraph::Animator>>({"playback, the default 64-byte animator", count}, phases);
  Measure<Player<animgraph::BasicAnimator<0>, OneByOneTraits>>({"playback, ForEach traits", count}, phases);
  Measure({"playback, all in lockstep", count, TargetAt(count, 1)}, std::vector<Phase>(count));

  Player<> before{phases};
  ReloadedPlayer after{phases};
  Compare({"playback after a reload, against before it", count, TargetAt(count, 0.95)}, {[&] { before.Tick(); }},
          {[&] { after.Tick(); }});
  CHECK((after.crowd.sprites == before.crowd.sprites));

  Player<> silent{phases};
  Player<> heard{phases};
  heard.system.ListenTo(animgraph::EventKinds::kAll);
  Compare({"playback, all events on, against events off", count, TargetAt(count, 1 / 1.3)}, {[&] { silent.Tick(); }},
          {[&] { heard.Tick(); }});
  CHECK((heard.crowd.animators == silent.crowd.animators));
  CHECK_FALSE(heard.system.Events().empty());
}

TEST_CASE("floor", "[playback]") {
  for (const std::size_t count : EntityCounts()) {
    Floor<animgraph::BasicAnimator<0>> floor{count};
    Player<> player{RandomPhases(count, kClips)};
    Compare({"playback, against the floor", count}, {[&] { floor.Tick(); }}, {[&] { player.Tick(); }});
  }
}

}  // namespace
}  // namespace benchmarks::playback
