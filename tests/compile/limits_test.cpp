#include <functional>

#include "support/support.hpp"

namespace animgraph::test {
namespace {

// `pattern` once for each number below `count`, with `#` standing for the number.
std::string Repeat(std::size_t count, std::string_view pattern) {
  std::string text;
  for (std::size_t i = 0; i < count; ++i) {
    for (const char c : pattern) text += c == '#' ? std::to_string(i) : std::string(1, c);
  }
  return text;
}

// The file of size `limit` loads, and the next size gives an error that names the limit.
void ExpectLimit(std::size_t limit, std::string_view name, const std::function<std::string(std::size_t)>& make,
                 const Limits& limits = {}) {
  const Report at = Check(make(limit), limits);
  const Report above = Check(make(limit + 1), limits);
  INFO(name << '\n' << at.ToString().substr(0, 500) << above.ToString().substr(0, 500));
  CHECK(at.ok());
  REQUIRE(Codes(above) == Lines{"limit"});
  CHECK(above.diagnostics[0].message.find(name) != std::string::npos);
}

std::string StatesAnd(std::size_t states, const std::string& more) {
  return "{'id': 'g', 'defaultState': 's0', 'automatic': true, 'states': [" +
         Repeat(states, "{'name': 's#', 'animation': 'a'},") + "], " + more + "}";
}

std::string ManyConditions(std::size_t count, std::string_view condition) {
  return StatesAnd(1, "'transitions': [" +
                          Repeat(count, detail::Join({"{'from': 's0', 'to': 's0', 'condition': '", condition, "'},"})) +
                          "]");
}

}  // namespace

TEST_CASE("limits of a graph", "[compile]") {
  const std::string loop = "'transitions': [{'from': 's0', 'to': 's0'}]";
  ExpectLimit(kMaxStates, "kMaxStates", [&](std::size_t n) { return StatesAnd(n, loop); });
  ExpectLimit(kMaxDirections, "kMaxDirections",
              [&](std::size_t n) { return StatesAnd(1, loop + ", 'directions': [" + Repeat(n, "'d#',") + "]"); });
  ExpectLimit(1000, "Limits::transitions", [](std::size_t n) {
    return StatesAnd(1001, "'transitions': [" + Repeat(n, "{'from': '*', 'to': 's#'},") + "]");
  });
}

TEST_CASE("limits of conditions", "[compile]") {
  ExpectLimit(kMaxParameters, "kMaxParameters", [](std::size_t n) { return ManyConditions(n, "p#"); });
  ExpectLimit(kMaxParameters, "kMaxParameters", [](std::size_t n) {
    return GraphIf("", "'parameters': [" + Repeat(n, "{'name': 'p#', 'type': 'int'},") + "]");
  });
  ExpectLimit(kMaxComparisons, "kMaxComparisons", [](std::size_t n) { return ManyConditions(n, "abs(v) == 1#"); });
  ExpectLimit(kMaxConditionDepth, "kMaxConditionDepth",
              [](std::size_t n) { return GraphIf(Repeat(n, "(") + "x" + Repeat(n, ")")); });
  ExpectLimit(4096, "Limits::condition_length", [](std::size_t n) { return GraphIf(Repeat(n - 1, "!") + "é"); });
  ExpectFault(GraphIf("state_time > 0.00001"), "limit", "0.00001", "from 0.0001 s to 3600 s");
  CHECK(Check(GraphIf("state_time > 0 && state_time > 0.0001 && state_time < 3600")).ok());
}

TEST_CASE("limits of a bank", "[compile]") {
  ExpectLimit(kMaxFrames, "kMaxFrames",
              [](std::size_t n) { return BankOf(ClipOf("a", true, 1, static_cast<int>(n))); });
  ExpectLimit(kMaxWindows, "kMaxWindows", [](std::size_t n) {
    return BankOf(ClipOf("a", true, 0, 0, "'windows': [" + Repeat(n, "{'name': 'w#', 'start': 0, 'end': 0},") + "]"));
  });
  ExpectLimit(5, "Limits::frame_attachments",
              [](std::size_t n) {
                return BankOf(ClipOf("a", true, 0, 0, "'events': [" + Repeat(n, "{'name': 'e', 'frame': 0},") + "]"));
              },
              {.frame_attachments = 5});
  ExpectLimit(1000, "from 0.0001 s", [](std::size_t n) {
    return BankOf(ClipOf("a", true, 0, 0, n == 1000 ? "'speed': 1000" : "'speed': 1010"));
  });
}

TEST_CASE("limits of a file", "[compile]") {
  ExpectLimit(64, "Limits::json_depth",
              [](std::size_t n) { return GraphIf("", "'editor': " + Repeat(n - 1, "[") + Repeat(n - 1, "]")); });
  ExpectLimit(1000, "Limits::file_bytes",
              [](std::size_t n) { return GraphIf("") + std::string(n - GraphIf("").size(), ' '); },
              {.file_bytes = 1000});
}

TEST_CASE("limits that bound the memory of a load", "[compile]") {
  const std::string graph = GraphIf("x || y && z");  // 16 values, and 5 terms
  CHECK(Codes(Check(graph, {.json_values = 16, .condition_terms = 5})).empty());
  CHECK(Codes(Check(graph, {.json_values = 15})) == Lines{"limit"});
  CHECK(Codes(Check(graph, {.condition_terms = 4})) == Lines{"limit"});
  const std::string cels =
      "{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}, 'duration': 1}}, "
      "'meta': {'image': 'a', 'layers': [{'cels': [{'frame': 9, 'data': 'a,b,c'}]}]}}";
  CHECK(Codes(Check(cels, {.frame_attachments = 3})).empty());
  CHECK(Codes(Check(cels, {.frame_attachments = 2})) == Lines{"limit"});
}

TEST_CASE("a state's sequence has at most 64 clips", "[compile]") {
  for (const int length : {64, 65}) {
    std::string clips = ClipOf("b", true, 0, 0);
    for (int i = 1; i <= length; ++i) {
      clips += ClipOf(i == 1 ? "a" : std::to_string(i), false, 0, 0,
                      i < length ? "'nextAnimation': '" + std::to_string(i + 1) + "'" : "");
    }
    AnimationManager manager;
    Load(manager, GraphIf(""));
    Load(manager, BankOf(clips));
    CHECK(Codes(manager.Bind({"g", "b"}).report()) == (length == 64 ? Lines{} : Lines{"limit"}));
  }
}

TEST_CASE("the largest graph fits the largest animator, and wide conditions do not blow up", "[compile]") {
  CHECK(Check(ManyConditions(256, "s# == `a` || s# == `b` || s# == `c` || s# == `d`")).ok());
  const BasicRig<BasicAnimator<kMaxRoom>> strings{
      ManyConditions(256, "s# == `a` || s# == `b` || s# == `c` || s# == `d`"), ""};
  CHECK(strings.world.animators[0].attached());

  BasicRig<BasicAnimator<kMaxRoom>> rig{GraphIf(Repeat(128, "(a# || b# > 1) && ") + "true"), ""};
  for (int i = 0; i < 128; ++i) {
    rig.Step(0);
    REQUIRE(rig.system.CurrentStateName(0) == "a");
    CHECK((i % 2 == 0 ? rig.system.SetParameter(0, "a" + std::to_string(i), true)
                      : rig.system.SetParameter(0, "b" + std::to_string(i), 2)));
  }
  CHECK(rig.Step(0) == Lines{"exit a", "enter b"});
}

}  // namespace animgraph::test
