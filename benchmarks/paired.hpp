// Times two contenders in alternating rounds, and prints a row of the table.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

namespace benchmarks {

struct Contender {
  std::function<void()> tick;
  std::function<void()> prepare = [] {};  // before each tick, untimed
};

struct Row {
  std::string_view workload;
  std::size_t count;                   // entities, or whatever else a tick's time is divided by
  double target = 0;                   // the least speed-up that counts; 0 for none
  std::size_t round_size = 2'000'000;  // a round has enough ticks to handle this many
};

// Both contenders run the same number of ticks, so the caller can then check that they agree.
void Compare(const Row& row, const Contender& baseline, const Contender& library);

// With ANIMGRAPH_BENCHMARK_QUICK set, only the smallest, and Compare runs few rounds.
std::vector<std::size_t> EntityCounts();
std::size_t TypicalCount();
std::vector<std::size_t> HeroCounts();
std::size_t TypicalHeroCount();

// Picks a row's target by its size.
constexpr double TargetAt(std::size_t count, double at_100k, double at_million = 0) {
  return count == 100'000 ? at_100k : count == 1'000'000 ? at_million : 0;
}

}  // namespace benchmarks
