#include "paired.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <utility>

namespace benchmarks {
namespace {

bool Quick() { return std::getenv("ANIMGRAPH_BENCHMARK_QUICK") != nullptr; }

double Median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

double NanosecondsOfRound(const Contender& contender, std::size_t ticks) {
  std::chrono::steady_clock::duration total{};
  for (std::size_t tick = 0; tick < ticks; ++tick) {
    contender.prepare();
    const auto start = std::chrono::steady_clock::now();
    contender.tick();
    total += std::chrono::steady_clock::now() - start;
  }
  return std::chrono::duration<double, std::nano>{total}.count();
}

void PrintRow(const Row& row, double baseline, double library, double speed_up) {
  static bool first = true;
  if (std::exchange(first, false)) {
    std::printf("| %-58s | %9s | %11s | %12s | %8s | %-12s |\n", "workload", "count", "baseline ns", "animgraph ns",
                "speed-up", "target");
    std::printf("|%s|----------:|------------:|-------------:|---------:|--------------|\n",
                std::string(60, '-').c_str());
  }
  std::printf("| %-58s | %9zu | %11.2f | %12.2f | %7.2fx | ", std::string{row.workload}.c_str(), row.count, baseline,
              library, speed_up);
  if (row.target > 0) {
    std::printf("%4.2fx %-6s |\n", row.target, speed_up >= row.target ? "met" : "missed");
  } else {
    std::printf("%12s |\n", "");
  }
  std::fflush(stdout);
}

}  // namespace

void Compare(const Row& row, const Contender& baseline, const Contender& library) {
  constexpr int kWarmUps = 2;
  constexpr std::size_t kLeastTicks = 8;  // the first of a round finds the caches filled by the other contender
  const int rounds = Quick() ? 1 : 21;
  const std::size_t ticks =
      std::max<std::size_t>(row.round_size / (Quick() ? 20 : 1) / row.count, Quick() ? 1 : kLeastTicks);
  const auto items = static_cast<double>(ticks * row.count);
  std::vector<double> baseline_times;
  std::vector<double> library_times;
  std::vector<double> ratios;
  for (int round = -kWarmUps; round < rounds; ++round) {
    const bool baseline_first = round % 2 == 0;
    const double first = NanosecondsOfRound(baseline_first ? baseline : library, ticks) / items;
    const double second = NanosecondsOfRound(baseline_first ? library : baseline, ticks) / items;
    if (round < 0) continue;
    baseline_times.push_back(baseline_first ? first : second);
    library_times.push_back(baseline_first ? second : first);
    ratios.push_back(baseline_times.back() / library_times.back());
  }
  PrintRow(row, Median(baseline_times), Median(library_times), Median(ratios));
}

std::vector<std::size_t> EntityCounts() {
  if (Quick()) return {1'000};
  return {1'000, 100'000, 1'000'000};
}

std::size_t TypicalCount() { return Quick() ? 1'000 : 100'000; }

std::vector<std::size_t> HeroCounts() {
  if (Quick()) return {1'000};
  return {100, 1'000, 10'000, 100'000};
}

std::size_t TypicalHeroCount() { return Quick() ? 1'000 : 10'000; }

}  // namespace benchmarks
