// Loading a large graph against Boost.JSON's bare parse, and how loading grows with a file's size.
#include <boost/json/parse.hpp>
#include <string>
#include <string_view>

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

// `count` copies, with each one's number in place of `#`, and the next one's in place of `@`.
std::string Numbered(std::string_view pattern, std::size_t count) {
  std::string text;
  for (std::size_t number = 0; number < count; ++number) {
    for (const char c : pattern)
      text += c == '#' ? std::to_string(number) : c == '@' ? std::to_string((number + 1) % count) : std::string(1, c);
  }
  return text;
}

// Groups of five states, which between them have every key that picks, paces, starts or ends a clip.
std::string RichGraphText(std::size_t states) {
  constexpr std::string_view kGroup = R"(
  {"name": "g#", "entry": [{"to": "run#", "condition": "speed > 0"}, {"to": "idle#"}], "turn": "now",
   "transitions": [{"to": "g@", "condition": "leave"}, {"to": "hit#", "condition": "attack", "restart": true}], "states": [
    {"name": "idle#", "animation": [{"clip": "idle#", "weight": 3}, {"clip": "yawn#", "weight": 1}], "start": "random"},
    {"name": "run#", "animation": [{"clip": "limp#", "condition": "speed < 1"}, {"clip": "run#"}], "rate": "speed",
     "transitions": [{"to": "aim#", "start": "keep"}]},
    {"name": "aim#", "animation": "aim#", "frame": {"parameter": "speed", "from": 0, "to": 9}, "leave": "now"},
    {"name": "hit#", "animation": "{weapon}#", "follow": false, "onEnd": "back#"},
    {"name": "back#", "animation": "back#", "onEnd": "g#"}]},)";
  return R"({"id": "rich", "defaultState": "g0", "automatic": true, "parameters": [
    {"name": "speed", "type": "float"}, {"name": "leave", "type": "trigger"}, {"name": "attack", "type": "trigger"},
    {"name": "weapon", "type": "string", "values": ["sword", "axe"]}], "states": [)" +
         Numbered(kGroup, states / 5) + "]}";
}

// Each written clip carries all that a clip can, and gives three more by a copy and a pattern.
std::string RichBankText(std::size_t clips) {
  constexpr std::string_view kClips = R"(
  {"name": "a#_e", "loop": false, "frameRange": {"start": 0, "end": 2, "frameDuration": 0.1},
   "events": [{"frame": 1, "name": "hit", "data": {"damage": #}}], "motion": [[0, 0], [#, 0], [1, 1]],
   "curves": {"glow": [0, #, 0]}, "frameTimes": [{"frame": 1, "duration": 0.2}], "data": {"cost": #}},
  {"name": "b#_e", "copyOf": "a@_e", "order": "pingpong"},)";
  return R"({"id": "rich", "spritesheetPath": "s.png", "frameWidth": 8, "frameHeight": 8, "columns": 8, "animations": [)" +
         Numbered(kClips, clips / 4) + R"({"name": "*_w", "mirrorOf": "*_e"}]})";
}

void Load(const std::string& text) {
  animgraph::AnimationManager manager;
  const animgraph::Report report = animgraph::LoadText(manager, text);
  CHECK(report.diagnostics.empty());
}

// Times are for one of a state's or a clip's `items_each`.
void CompareWithTenSmall(std::string_view workload, std::string (*text_of)(std::size_t), std::size_t items_each) {
  const std::string small = text_of(400);
  const std::string large = text_of(4'000);
  const auto ten_small = [&] {
    for (int i = 0; i < 10; ++i) Load(small);
  };
  Compare({workload, 4'000 * items_each, 1 / 1.2, 4'000 * items_each}, {ten_small}, {[&] { Load(large); }});
}

TEST_CASE("load", "[load]") {
  constexpr std::size_t kRoundSize = 40'000;
  const std::string text = GraphText(1'000);
  Compare({"load 1,000 states, against Boost.JSON's parse", 1'000 * kTransitionsEach, 1 / 4.0, kRoundSize},
          {[&] { CHECK(boost::json::parse(text).is_object()); }}, {[&] { Load(text); }});
  CompareWithTenSmall("load 4,000 states, against 400 ten times", GraphText, kTransitionsEach);
  CompareWithTenSmall("the same with groups, choices, rates and starts", RichGraphText, 1);
  CompareWithTenSmall("4,000 clips with patterns and data, against 400 ten times", RichBankText, 1);
}

}  // namespace
}  // namespace benchmarks::load
