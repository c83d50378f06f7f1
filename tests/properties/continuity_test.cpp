// Shards, saves and reloads of unchanged data must make no difference to what follows.
#include <thread>

#include "properties/random_rig.hpp"

namespace animgraph::test {

TEST_CASE("a sharded update gives the bytes and events of a serial one", "[properties]") {
  constexpr std::size_t kEntities = 700;
  constexpr std::array<std::size_t, 4> kCuts{0, 1, 333, kEntities};
  for (unsigned seed = 0; seed < 12; ++seed) {
    RandomRig serial{seed, kEntities};
    RandomRig sharded{seed, kEntities};
    for (unsigned round = 0; round < 20; ++round) {
      for (RandomRig* rig : {&serial, &sharded}) {
        if (round % 2 == 0) rig->Disturb(round);
        if (round == 10) ReloadDefinition(rig->manager, RandomGame{seed + 1}.MakeGraph());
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

TEST_CASE("a saved and restored entity goes on as the original does", "[properties]") {
  for (unsigned seed = 0; seed < 100; ++seed) {
    INFO("seed " << seed);
    RandomRig original{seed, 6};
    RandomRig restored{seed, 6};
    for (unsigned round = 0; round < 30; ++round) {
      original.Disturb(seed + round);
      for (const std::uint32_t entity : original.world.entities) {
        if (!restored.system.Restore(entity, original.system.Save(entity)).ok()) FAIL(round);
      }
      for (RandomRig* rig : {&original, &restored}) {
        rig->system.DiscardEvents();
        rig->Advance(47'000);
      }
      if (original.world.animators != restored.world.animators) FAIL(round);
    }
    CHECK(original.logs == restored.logs);
  }
}

TEST_CASE("windows and states pair up through reloads of any data", "[properties]") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    INFO("seed " << seed);
    RandomRig rig{seed, 6};
    for (unsigned round = 0; round < 30; ++round) {
      rig.Disturb(round);
      RandomGame other{seed * 100 + round};
      const Report report = round % 2 == 0 ? ReloadDefinition(rig.manager, other.MakeGraph())
                                           : ReloadDefinition(rig.manager, other.MakeBank());
      if (!report.ok()) FAIL(report.ToString());
      if (round % 3 == 0) rig.Disturb(round + 1);
      if (round % 4 != 0) rig.Advance(61'000);
    }
    rig.manager.UnloadBank("b");
    rig.Advance(0);
    for (const Lines& log : rig.logs) {
      for (const auto& [begin, end] : {std::pair{"open w0", "close w0"}, {"open w1", "close w1"}, {"enter", "exit"}}) {
        int depth = 0;
        for (const std::string& line : log) {
          depth += (line.starts_with(begin) ? 1 : 0) - (line.starts_with(end) ? 1 : 0);
          if (depth < 0 || depth > 1) FAIL(line);
        }
        CHECK(depth == 0);
      }
    }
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
