// Loading a large graph, against Boost.JSON's bare parse. Times are for each transition.
#include <boost/json/parse.hpp>
#include <string>

#include "crowd.hpp"
#include "paired.hpp"

namespace benchmarks::load {
namespace {

constexpr std::size_t kTransitionsEach = 10;

std::string GraphText(std::size_t states) {
  Random random;
  std::string text = R"({"id": "large", "defaultState": "state_0", "states": [)";
  for (std::size_t state = 0; state < states; ++state) {
    const std::string number = std::to_string(state);
    text += animgraph::detail::Join({state == 0 ? "\n" : ",\n", R"(  {"name": "state_)", number,
                                     R"(", "animation": "clip_)", number, R"(", "transitions": [)"});
    for (std::size_t i = 0; i < kTransitionsEach; ++i) {
      const std::size_t target = i == 0 ? (state + 1) % states : random.Below(states);
      text += animgraph::detail::Join({i == 0 ? "" : ", ", R"({"to": "state_)", std::to_string(target), "\"}"});
    }
    text += "]}";
  }
  return text + "\n]}\n";
}

void Load(const std::string& text) {
  animgraph::AnimationManager manager;
  const animgraph::Report report = animgraph::LoadText(manager, text);
  CHECK(report.diagnostics.empty());
}

TEST_CASE("load", "[load]") {
  constexpr std::size_t kRoundSize = 40'000;
  const std::string text = GraphText(1'000);
  Compare({"load 1,000 states, against Boost.JSON's parse", 1'000 * kTransitionsEach, 1 / 4.0, kRoundSize},
          {[&] { CHECK(boost::json::parse(text).is_object()); }}, {[&] { Load(text); }});

  const std::string small = GraphText(400);
  const std::string large = GraphText(4'000);
  const auto ten_small = [&] {
    for (int i = 0; i < 10; ++i) Load(small);
  };
  Compare({"load 4,000 states, against 400 ten times", 4'000 * kTransitionsEach, 1 / 1.2, kRoundSize}, {ten_small},
          {[&] { Load(large); }});
}

}  // namespace
}  // namespace benchmarks::load
