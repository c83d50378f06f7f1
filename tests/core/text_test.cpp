#include <array>
#include <bit>

#include "animgraph/detail/core/suggest.hpp"
#include "support/support.hpp"

namespace animgraph::test {

TEST_CASE("suggestions cover typos, case and spaces, and nothing far-fetched", "[core]") {
  constexpr std::array<std::string_view, 4> kKnown{"idle", "walk", "attack1", "attack2"};
  CHECK(detail::Nearest("wlak", kKnown) == "walk");
  CHECK(detail::Nearest(" IDLE ", kKnown) == "idle");
  CHECK(detail::Nearest("atack2", kKnown) == "attack2");
  CHECK(detail::Nearest("swim", kKnown).empty());
  CHECK(detail::Suggest("swim", kKnown) == "; known: 'idle', 'walk', 'attack1', 'attack2'");
}

TEST_CASE("patterns match any run of characters", "[core]") {
  CHECK(detail::MatchesPattern("*", ""));
  CHECK(detail::MatchesPattern("combat_*", "combat_"));
  CHECK(detail::MatchesPattern("*_a*b", "x_a_ab"));
  CHECK_FALSE(detail::MatchesPattern("a*a", "a"));
  CHECK_FALSE(detail::MatchesPattern("*ab*b", "ab"));
  CHECK_FALSE(detail::MatchesPattern("walk", "walking"));
}

TEST_CASE("printable text cannot steer a terminal", "[core]") {
  CHECK(detail::Printable("\x1b[2J Thésée\xC2\x9B\xFF\n") == "\\u001B[2J Thésée\\u009B\\xFF\\u000A");
}

TEST_CASE("numbers parse to the nearest value", "[core]") {
  CHECK(detail::ParseNumber("0.1") == 0.1);
  CHECK(detail::ParseNumber("-.5e+1") == -5.0);
  CHECK(detail::ParseNumber("0.000000000000000000000000000001e30") == 1.0);
  CHECK(detail::ParseNumber("100000000000000000000") == 1e20);
  for (const char* bad : {"", "-", ".", "1e", "1.2.3", "1f", "0x10", "1,5", "e5"})
    CHECK_FALSE(detail::ParseNumber(bad));
  for (const float value : {0.1F, -3.5F, 1e-45F, 1.1e-38F, 3.4028235e38F}) {
    CHECK(detail::FloatBits(static_cast<double>(value)) == std::bit_cast<std::uint32_t>(value));
  }
  CHECK(detail::FormatFloat(0.1F) == "0.1");
  CHECK(detail::FormatFloat(16777215.0F) == "16777215");
}

TEST_CASE("both forms of the range test agree with plain comparisons", "[core]") {
  constexpr std::array<std::pair<int, int>, 3> kRanges{{{0, 0}, {-5, 7}, {INT32_MIN + 9, INT32_MAX}}};
  detail::RangeLanes lanes;
  for (std::size_t lane = 0; lane < kRanges.size(); ++lane) lanes.Set(lane, kRanges[lane].first, kRanges[lane].second);
  for (const int value : {INT32_MIN, INT32_MIN + 8, INT32_MIN + 9, -6, -5, -1, 0, 1, 7, 8, INT32_MAX}) {
    std::uint32_t expected = 0;
    for (std::size_t lane = 0; lane < kRanges.size(); ++lane) {
      if (value >= kRanges[lane].first && value <= kRanges[lane].second) expected |= 1U << lane;
    }
    CHECK(detail::Match(lanes, value) == expected);
    CHECK(detail::MatchPortably(lanes, value) == expected);
  }
}

TEST_CASE("names that only look alike are told so", "[core]") {
  const std::array<std::string_view, 3> known{"idle", "cafe", "caf\u00E9"};
  CHECK(detail::Suggest("cafe\u0301", known).starts_with("; did you mean 'caf\u00E9'? (the accents"));
  CHECK(detail::Suggest("\uFF49\uFF44\uFF4C\uFF45", known).starts_with("; did you mean 'idle'? (the accents"));
  CHECK(detail::Suggest("idle\u0301x", known).find("accents") == std::string::npos);
}

}  // namespace animgraph::test
