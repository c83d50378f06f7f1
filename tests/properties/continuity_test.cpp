// Shards, saves and reloads of unchanged data must make no difference to what follows.
#include <thread>

#include "properties/random_rig.hpp"
#include "properties/referee.hpp"

namespace animgraph::test {
namespace {

template <class SomeRig>
void ExpectSameChecksums(const SomeRig& a, const SomeRig& b) {
  for (const std::uint32_t entity : a.world.entities) {
    if (a.system.Checksum(entity) != b.system.Checksum(entity)) FAIL("the checksums differ: entity " << entity);
  }
}

// New data ends a rest in a cycle of conditions, as a call does. This call changes nothing else.
template <class SomeRig>
void EndRests(SomeRig& rig) {
  for (const std::uint32_t entity : rig.world.entities) {
    const detail::AnimatorCore& core = detail::Access::DataOf(rig.world.animators[entity]).core;
    if (core.Has(detail::kResting)) rig.system.SetPlaybackSpeed(entity, core.speed / 1000.0);
  }
}

}  // namespace

TEMPLATE_TEST_CASE("a sharded update gives the bytes and events of a serial one", "[properties]", RandomRig, MotionRig,
                   LogicRig) {
  constexpr std::size_t kEntities = 700;
  constexpr std::array<std::size_t, 4> kCuts{0, 1, 333, kEntities};
  for (unsigned seed = 0; seed < TestType::Games(3, 1); ++seed) {
    TestType serial{seed, kEntities};
    TestType sharded{seed, kEntities};
    for (unsigned round = 0; round < 20; ++round) {
      for (TestType* rig : {&serial, &sharded}) {
        if (round % 2 == 0) rig->Disturb(round);
        if (round == 10) ReloadDefinition(rig->manager, typename TestType::Game{seed + 1}.MakeGraph());
      }
      serial.system.Update(0.02);
      sharded.system.BeginUpdate(0.02, 3);
      std::vector<std::thread> threads;
      for (const std::size_t shard : {2U, 0U, 1U}) {
        threads.emplace_back([&, shard] {
          const std::size_t count = kCuts[shard + 1] - kCuts[shard];
          sharded.system.UpdateChunk(shard, std::span{sharded.world.entities}.subspan(kCuts[shard], count),
                                     std::span{sharded.world.animators}.subspan(kCuts[shard], count));
        });
      }
      for (std::thread& thread : threads) thread.join();
      sharded.system.EndUpdate();
      const auto expected = serial.system.Events();
      const auto got = sharded.system.Events();
      REQUIRE(std::equal(expected.begin(), expected.end(), got.begin(), got.end()));
    }
    CHECK((serial.world.animators == sharded.world.animators && serial.world.sprites == sharded.world.sprites));
  }
}

TEMPLATE_TEST_CASE("a saved and restored entity goes on as the original does", "[properties]", RandomRig, MotionRig,
                   LogicRig) {
  for (unsigned seed = 0; seed < TestType::Games(24, 16); ++seed) {
    INFO("seed " << seed);
    TestType original{seed, 6};
    TestType restored{seed, 6};
    for (unsigned round = 0; round < 30; ++round) {
      original.Disturb(seed + round);
      for (const std::uint32_t entity : original.world.entities) {
        if (!restored.system.Restore(entity, original.system.Save(entity)).ok()) FAIL(round);
      }
      ExpectSameChecksums(original, restored);
      restored.ExpectValid();
      for (TestType* rig : {&original, &restored}) {
        rig->system.DiscardEvents();
        if (round % 4 == 3) rig->Disturb(seed + round + 100);
        rig->Advance(47'000);
      }
      if (original.world.animators != restored.world.animators) FAIL(round);
    }
    CHECK(original.logs == restored.logs);
    CHECK((original.travel == restored.travel));
  }
}

TEMPLATE_TEST_CASE("reloading the same data, or setting the same bank, changes nothing", "[properties]", RandomRig,
                   MotionRig, LogicRig) {
  for (unsigned seed = 0; seed < TestType::Games(6, 8); ++seed) {
    INFO("seed " << seed);
    TestType kept{seed, 12};
    TestType renewed{seed, 12};
    typename TestType::Game game{seed};
    const GraphDefinition graph = game.MakeGraph();
    const BankDefinition bank = game.MakeBank();
    BankDefinition twin = bank;
    twin.id = "twin";
    REQUIRE(LoadDefinition(renewed.manager, twin).ok());
    for (unsigned round = 0; round < 24; ++round) {
      INFO("round " << round);
      for (TestType* rig : {&kept, &renewed}) rig->Disturb(seed + round);
      if (round % 4 == 1) {
        REQUIRE(
            (round % 8 == 1 ? ReloadDefinition(renewed.manager, graph) : ReloadDefinition(renewed.manager, bank)).ok());
      } else {
        for (const std::uint32_t entity : renewed.world.entities) {
          if (!renewed.system.SetBank(entity, "twin").ok() || !renewed.system.SetBank(entity, "b").ok()) FAIL(entity);
        }
      }
      EndRests(kept);
      ExpectSameChecksums(kept, renewed);
      for (TestType* rig : {&kept, &renewed}) {
        if (round % 3 == 0) rig->Disturb(seed + round + 100);
        rig->Advance(47'000);
      }
      ExpectSameChecksums(kept, renewed);
    }
    CHECK(kept.logs == renewed.logs);
    CHECK((kept.travel == renewed.travel));
  }
}

TEMPLATE_TEST_CASE("windows and states pair up through reloads of any data", "[properties]", RandomRig, MotionRig,
                   LogicRig) {
  for (unsigned seed = 0; seed < TestType::Games(8, 8); ++seed) {
    INFO("seed " << seed);
    TestType rig{seed, 6};
    Referee referee{rig};
    const auto disturb = [&](unsigned calls) {
      rig.Disturb(calls);
      referee.SeeCalls();
    };
    for (unsigned round = 0; round < 30; ++round) {
      INFO("round " << round);
      disturb(seed + round);
      typename TestType::Game other{seed * 100 + round + round / 8};
      const Report report = round % 2 == 0 ? ReloadDefinition(rig.manager, other.MakeGraph())
                                           : ReloadDefinition(rig.manager, other.MakeBank());
      if (!report.ok()) FAIL(report.ToString());
      if (round % 3 == 0) disturb(seed + round + 1);
      if (round % 4 == 0) continue;
      rig.system.Update(0.061);
      referee.SeeUpdate(nullptr);
    }
    rig.manager.UnloadBank("b");
    rig.system.Update(0);
    referee.SeeUpdate(nullptr);
    CHECK(referee.at_rest());
  }
}

TEMPLATE_TEST_CASE("updates and calls allocate nothing in games of motion and of logic", "[properties]", MotionRig,
                   LogicRig) {
  for (unsigned seed = 0; seed < 12 * kGameFactor; ++seed) {
    INFO("seed " << seed);
    TestType rig{seed, 6};
    const auto start = rig.world.animators;
    const auto count_allocations = [&] {
      rig.world.animators = start;
      rig.system.DiscardEvents();
      Dice dice{seed};
      const std::size_t before = AllocationCount();
      for (unsigned round = 0; round < 40; ++round) {
        for (const std::uint32_t entity : rig.world.entities) rig.Call(entity, dice);
        rig.system.Update(0.047);
      }
      return AllocationCount() - before;
    };
    count_allocations();  // the lists of events grow
    CHECK(count_allocations() == 0);
  }
}

// The value is what x86-64 with g++ gave. Every other platform and compiler must agree with it.
TEST_CASE("random games end in the same checksums everywhere", "[properties]") {
  std::uint64_t sum = 0;
  for (unsigned seed = 0; seed < 40; ++seed) {
    RandomRig rig{seed, 6};
    for (unsigned round = 0; round < 40; ++round) {
      rig.Disturb(seed + round);
      rig.system.Update(1.0F / 60);
      for (const std::uint32_t entity : rig.world.entities) sum = sum * 31 + rig.system.Checksum(entity);
    }
  }
  CHECK(sum == 0x7A58E30C11D74712);
}

}  // namespace animgraph::test
