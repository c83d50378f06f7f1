// The four promises of docs/behaviour.md, on random graphs.
#include <cstring>
#include <set>

#include "properties/random_rig.hpp"

namespace animgraph::test {
namespace {

constexpr unsigned kSeeds = 120;
constexpr unsigned kRounds = 25;

// Follows one entity's events, and fails on any that is out of place.
class Referee {
 public:
  explicit Referee(const Graph& graph) : graph_(&graph) {}

  // `free` events come from calls that may jump to any state.
  void See(const System::Event& event, bool free) {
    switch (event.kind) {
      case EventKind::kOpen: Expect(open_.insert(event.name).second, event); break;
      case EventKind::kClose: Expect(open_.erase(event.name) == 1, event); break;
      case EventKind::kExit:
        Expect(std::exchange(inside_, false) && event.name == state_ && (free || open_.empty()), event);
        break;
      case EventKind::kEnter:
        Expect(!std::exchange(inside_, true) && open_.empty() && (free || graph_->HasTransition(state_, event.name)),
               event);
        state_ = event.name;
        break;
      default: break;
    }
  }

  bool at_rest() const { return open_.empty() && !inside_; }

 private:
  static void Expect(bool fine, const System::Event& event) {
    if (!fine) FAIL("out of place: " << ToString(event.kind) << ' ' << event.name << " of entity " << event.entity);
  }

  const Graph* graph_;
  std::set<std::string_view> open_;
  std::string_view state_;
  bool inside_ = false;
};

}  // namespace

TEST_CASE("only listed transitions happen, refusals change nothing, and windows pair up", "[properties]") {
  std::size_t refusals = 0;
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    INFO("seed " << seed);
    RandomRig rig{seed, 1};
    Referee referee{*rig.manager.GetGraph("g")};
    const auto see = [&](std::span<const System::Event> events, bool free) {
      for (const System::Event& event : events) referee.See(event, free);
      rig.system.DiscardEvents();
    };
    see(rig.system.PendingEvents(), true);
    for (unsigned round = 0; round < kRounds * 4; ++round) {
      const Animator before = rig.world.animators[0];
      const bool refused = !rig.game.Call(rig.system, 0, seed * 1000 + round);
      if (refused && (rig.world.animators[0] != before || !rig.system.PendingEvents().empty())) FAIL("round " << round);
      refusals += refused ? 1U : 0U;
      see(rig.system.PendingEvents(), true);
      rig.system.TransitionToState(0, round % 5 == 0 ? rig.game.AnyState() : "");
      rig.system.Update(round % 7 * 0.021);
      see(rig.system.Events(), false);
    }
    rig.system.Release(0);
    see(rig.system.PendingEvents(), true);
    CHECK(referee.at_rest());
  }
  CHECK(refusals > kSeeds);
}

TEST_CASE("any cut of dt gives the same events and bytes, whoever listens", "[properties]") {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    INFO("seed " << seed);
    RandomRig whole{seed, 6};
    RandomRig cut{seed, 6};
    RandomRig deaf{seed, 6};
    deaf.system.ListenTo(EventKinds::kNone);
    Dice dice{seed};
    for (unsigned round = 0; round < kRounds; ++round) {
      for (RandomRig* rig : {&whole, &cut, &deaf}) rig->Disturb(seed + round);
      const int total = dice.Pick({0, 50'000, 100'000, 123'457, 400'000});
      whole.Advance(total);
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
        const Rect rect = whole.system.CurrentSprite(entity)->src_rect;
        if (cut.world.sprites[entity].rect != rect || whole.world.sprites[entity].rect != rect) FAIL("round " << round);
      }
    }
    CHECK(cut.logs == whole.logs);
  }
}

TEST_CASE("restored bytes repeat, also in another manager and system", "[properties]") {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    INFO("seed " << seed);
    const auto play = [seed](RandomRig& rig, unsigned from) {
      rig.logs.clear();
      rig.now = 0;
      for (unsigned round = from; round < from + kRounds; ++round) {
        rig.Disturb(seed + round);
        rig.Advance(33'333);
      }
    };
    RandomRig first{seed, 6};
    RandomRig second{seed, 6};
    play(first, 0);
    std::memcpy(second.world.animators.data(), first.world.animators.data(), 6 * sizeof(Animator));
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
