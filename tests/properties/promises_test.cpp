// The four promises of docs/behaviour.md, on random graphs.
#include <cstring>
#include <type_traits>

#include "properties/corners.hpp"
#include "properties/random_rig.hpp"
#include "properties/referee.hpp"

namespace animgraph::test {
namespace {

constexpr unsigned kSeeds = 40;
constexpr unsigned kRounds = 25;

}  // namespace

TEMPLATE_TEST_CASE("only listed transitions happen, refusals change nothing, and windows pair up", "[properties]",
                   RandomRig, MotionRig, LogicRig) {
  constexpr unsigned kGames = TestType::Games(kSeeds, 64);
  std::size_t refusals = 0;
  for (unsigned seed = 0; seed < kGames; ++seed) {
    INFO("seed " << seed);
    TestType rig{seed, 1};
    Referee referee{rig};
    const Graph* graph = rig.manager.GetGraph("g");
    for (unsigned round = 0; round < kRounds * 4; ++round) {
      const auto before = rig.world.animators[0];
      const bool refused = !rig.Call(0, seed * 1000 + round);
      if (refused && (rig.world.animators[0] != before || !rig.system.PendingEvents().empty())) FAIL("round " << round);
      refusals += refused ? 1U : 0U;
      referee.SeeCalls();
      rig.system.TransitionToState(0, round % 5 == 0 ? rig.game.AnyState() : "");
      rig.system.Update(round % 7 * 0.021);
      referee.SeeUpdate(graph);
    }
    rig.system.Release(0);
    referee.SeeCalls();
    CHECK(referee.at_rest());
  }
  CHECK(refusals > kGames);
}

TEMPLATE_TEST_CASE("a copy that is spawned at any moment has whole events and a sprite", "[properties]", RandomRig,
                   MotionRig, LogicRig) {
  for (unsigned seed = 0; seed < TestType::Games(kSeeds, 16); ++seed) {
    INFO("seed " << seed);
    TestType rig{seed, 2};
    Referee referee{rig};
    for (unsigned round = 0; round < kRounds; ++round) {
      rig.Call(0, seed * 1000 + round);
      referee.SeeCalls();
      referee.Forget(1);
      rig.world.animators[1] = rig.world.animators[0];
      rig.world.sprites[1] = {};
      const bool spawned = rig.system.Spawn(1);
      referee.SeeCalls();
      rig.system.Update(round % 7 * 0.021);
      referee.SeeUpdate(rig.manager.GetGraph("g"));
      const Frame* sprite = rig.system.CurrentSprite(1);
      if (!spawned || (sprite != nullptr && rig.world.sprites[1].shows != 1)) FAIL("round " << round);
    }
    rig.system.Release(1);
    referee.Forget(0);
    referee.SeeCalls();
    CHECK(referee.at_rest());
  }
}

TEMPLATE_TEST_CASE("any cut of dt gives the same events, motion and bytes, whoever listens", "[properties]", RandomRig,
                   MotionRig, LogicRig) {
  Corners corners;
  int undone_motions = 0;
  for (unsigned seed = 0; seed < TestType::Games(kSeeds, 48); ++seed) {
    INFO("seed " << seed);
    TestType whole{seed, 6};
    TestType cut{seed, 6};
    TestType deaf{seed, 6};
    deaf.system.ListenTo(EventKinds::kNone);
    Dice dice{seed};
    for (unsigned round = 0; round < kRounds; ++round) {
      for (TestType* rig : {&whole, &cut, &deaf}) rig->Disturb(seed + round);
      const int total = dice.Pick({0, 50'000, 100'000, 123'457, 400'000});
      corners.Watch(whole, [&] { whole.Advance(total); });
      int left = total;
      do {
        const int part = std::min(left, dice.Pick({0, 1, 7'001, 10'000, 16'667}));
        cut.Advance(part);
        deaf.Advance(part);
        left -= part;
      } while (left > 0);
      if (cut.world.animators != whole.world.animators || deaf.world.animators != whole.world.animators)
        FAIL("round " << round);
      for (const std::uint32_t entity : cut.world.entities) {
        const Frame* sprite = whole.system.CurrentSprite(entity);
        const Rect rect = sprite != nullptr ? sprite->src_rect : Rect{};
        if (cut.world.sprites[entity].rect != rect || whole.world.sprites[entity].rect != rect) FAIL("round " << round);
      }
    }
    CHECK(cut.logs == whole.logs);
    CHECK((cut.travel == whole.travel));
    undone_motions += whole.undone_motions;
  }
  if constexpr (std::is_same_v<TestType, MotionRig>) {
    corners.ExpectEach(1);
    CHECK(undone_motions >= 20);
  }
  if constexpr (std::is_same_v<TestType, LogicRig>) corners.ExpectEachOfLogic(1);
}

TEMPLATE_TEST_CASE("restored bytes repeat, also in another manager and system", "[properties]", RandomRig, MotionRig,
                   LogicRig) {
  for (unsigned seed = 0; seed < TestType::Games(kSeeds, 16); ++seed) {
    INFO("seed " << seed);
    const auto play = [seed](TestType& rig, unsigned from) {
      rig.logs.clear();
      rig.now = 0;
      for (unsigned round = from; round < from + kRounds; ++round) {
        rig.Disturb(seed + round);
        rig.Advance(33'333);
      }
    };
    TestType first{seed, 6};
    TestType second{seed, 6};
    play(first, 0);
    std::memcpy(second.world.animators.data(), first.world.animators.data(), 6 * sizeof first.world.animators[0]);
    second.system.DiscardEvents();
    second.system.Refresh();
    play(first, kRounds);
    play(second, kRounds);
    CHECK(first.logs == second.logs);
    CHECK((first.world.animators == second.world.animators));
    for (const std::uint32_t entity : first.world.entities)
      CHECK(first.world.sprites[entity].rect == second.world.sprites[entity].rect);
  }
}

}  // namespace animgraph::test
