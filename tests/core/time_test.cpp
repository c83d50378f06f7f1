#include <chrono>
#include <limits>

#include "support/support.hpp"

namespace animgraph::test {

TEST_CASE("fixed-rate ticks add up exactly", "[core]") {
  using std::chrono::microseconds;
  CHECK(TickDuration(0, 30) + TickDuration(1, 30) + TickDuration(2, 30) == microseconds{100'000});
  for (const std::uint32_t hz : {1U, 7U, 30U, 60U, 144U, 1000U}) {
    microseconds sum{};
    for (std::uint64_t tick = 0; tick < hz; ++tick) sum += TickDuration(UINT64_MAX - 5000 + tick, hz);
    CHECK(sum == microseconds{1'000'000});
  }
}

TEST_CASE("dt is rounded to microseconds, halves up", "[core]") {
  CHECK(detail::ToStep(1.0F / 60).dt.count() == 16'667);
  CHECK(detail::ToStep(0.0000004).dt.count() == 0);
  CHECK(detail::ToStep(std::chrono::duration<float, std::milli>{2.5F}).dt.count() == 2'500);
  for (std::int64_t whole = 0; whole < 10'000'000; whole += 997) {
    if (detail::ToStep(std::chrono::nanoseconds{whole * 1000 + 500}).dt.count() != whole + 1) FAIL(whole);
    if (detail::ToStep(std::chrono::nanoseconds{whole * 1000 + 499}).dt.count() != whole) FAIL(whole);
  }
}

TEST_CASE("an update reports a dt that it could not take", "[core]") {
  for (const double bad : {-1e-9, std::numeric_limits<double>::quiet_NaN(), -HUGE_VAL}) {
    const Step step = detail::ToStep(bad);
    CHECK((step.invalid && !step.clamped && step.dt.count() == 0));
  }
  for (const double large : {10.000001, HUGE_VAL}) {
    const Step step = detail::ToStep(large);
    CHECK((!step.invalid && step.clamped && step.dt == kMaxStep));
  }
  CHECK_FALSE(detail::ToStep(10).clamped);
  CHECK_FALSE(detail::ToStep(-0.0).invalid);
}

}  // namespace animgraph::test
