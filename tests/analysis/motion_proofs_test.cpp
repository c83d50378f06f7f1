// Examples of what the proofs say, and leave unsaid, of choices, rates, frames, starts, turns and `onEnd`.
#include "animgraph/analysis.hpp"
#include "support/support.hpp"

namespace animgraph::test::motion_proofs {

using detail::Join;

// Clips of three frames. Those named `late` open the window `w` in the last, and `early` in the first.
std::string Clips() {
  const std::string early = "'windows': [{'name': 'w', 'start': 0, 'end': 0}]";
  const std::string late = "'windows': [{'name': 'w', 'start': 2, 'end': 2}]";
  return Join({ClipOf("loop", true, 0, 2), ClipOf("once", false, 0, 2), ClipOf("early_loop", true, 0, 2, early),
               ClipOf("late_loop", true, 0, 2, late), ClipOf("late_once", false, 0, 2, late),
               ClipOf("late_still", false, 0, 2, late + ", 'speed': 0"),
               ClipOf("intro", false, 0, 2, "'nextAnimation': 'late_loop'"), ClipOf("l", true, 0, 2),
               ClipOf("r", true, 0, 1)});
}

struct Setting {
  std::string_view b = "'animation': [], 'transitions': []";  // the keys of the second state
  std::string_view graph = "'automatic': true";
  bool bank = true;
};

// Of a graph with the states `a` and `b`. `v` is 1 by default, and `zero` is 0.
Report Warnings(std::string_view a, const Setting& setting = {}) {
  AnimationManager manager;
  Load(manager, BankOf(Clips()));
  Load(manager,
       Join({"{'id': 'g', 'defaultState': 'a', ", setting.graph,
             ", 'parameters': [{'name': 'v', 'type': 'float', 'default': 1}, {'name': 'zero', 'type': 'float'}, ",
             "{'name': 'p', 'type': 'bool'}, {'name': 'w', 'type': 'window'}, ",
             "{'name': 's', 'type': 'string', 'values': ['loop', 'late_loop']}], 'states': [{'name': 'a', ", a,
             "}, {'name': 'b', ", setting.b, "}]}"}));
  const Binding binding = manager.Bind({"g", setting.bank ? "b" : ""});
  INFO(binding.report().ToString());
  REQUIRE(binding.ok());
  return Analyze(binding);
}

std::string Leaving(std::string_view keys, std::string_view condition, std::string_view to = "b",
                    std::string_view more = {}) {
  return Join({keys, ", 'transitions': [{'to': '", to, "', 'condition': '", condition, "'", more, "}]"});
}

void ExpectNone(const Report& report) {
  INFO(report.ToString());
  CHECK(report.diagnostics.empty());
}

void Expect(const Report& report, std::string_view code, std::string_view pointer, std::string_view words) {
  INFO(report.ToString());
  REQUIRE(Codes(report) == Lines{std::string{code}});
  CHECK(report.diagnostics[0].pointer == pointer);
  CHECK(report.diagnostics[0].message.find(words) != std::string::npos);
}

constexpr std::string_view kFirstCondition = "/states/0/transitions/0/condition";
constexpr std::string_view kFrame = ", 'frame': {'parameter': 'v', 'from': 0, 'to': 1}";
constexpr std::string_view kBothWays = ", 'rate': {'parameter': 'v', 'min': -1}";
constexpr std::string_view kBackwards = ", 'rate': {'parameter': 'v', 'min': -1, 'max': -1}";

TEST_CASE("the windows of every variant count, and those of no clip do not", "[analysis]") {
  ExpectNone(Warnings(Leaving("'animation': [{'clip': 'loop', 'condition': 'p'}, 'late_loop']", "w")));
  ExpectNone(Warnings(Leaving("'animation': '{s}'", "w")));
  ExpectNone(Warnings(Leaving("'animation': 'late_still'", "w")));
  ExpectNone(Warnings(Leaving("'animation': []", "state_time > 1")));
  Expect(Warnings(Leaving("'animation': []", "w || animation_complete")), "never-true", kFirstCondition, "never open");
}

TEST_CASE("a state with frame shows its first clip, and never ends", "[analysis]") {
  ExpectNone(Warnings(Leaving(Join({"'animation': 'late_once'", kFrame}), "w")));
  Expect(Warnings(Leaving(Join({"'animation': 'intro'", kFrame}), "w")), "never-true", kFirstCondition, "never open");
  Expect(Warnings(Leaving(Join({"'animation': 'once'", kFrame}), "animation_complete")), "never-true", kFirstCondition,
         "a state with 'frame' never ends");
}

TEST_CASE("a loop may end on its last frame backwards, or on the first of another draw", "[analysis]") {
  const std::string_view both = "w && animation_complete";
  ExpectNone(Warnings(Leaving(Join({"'animation': 'late_loop'", kBothWays}), both)));
  for (const char* forwards : {"'v'", "{'parameter': 'v', 'min': -1, 'abs': true}"})
    Expect(Warnings(Leaving(Join({"'animation': 'late_loop', 'rate': ", forwards}), both)), "never-true",
           kFirstCondition, "");
  ExpectNone(
      Warnings(Leaving("'animation': [{'clip': 'loop', 'weight': 1}, {'clip': 'early_loop', 'weight': 1}]", both)));
}

TEST_CASE("a state that never plays forwards gets to a later clip only by keeping its place", "[analysis]") {
  const std::string still = "'animation': 'intro', 'rate': {'parameter': 'v', 'max': 0}";
  Expect(Warnings(Leaving(still, "w")), "never-true", kFirstCondition, "never open");
  ExpectNone(Warnings(Leaving(still + ", 'start': 'keep'", "w")));
}

TEST_CASE("a string is always one of its values", "[analysis]") {
  Expect(Warnings(Leaving("'animation': 'loop'", "s != `loop` && s != `late_loop`")), "never-true", kFirstCondition,
         "whatever the values");
  Expect(Warnings(Leaving("'animation': 'loop'", "s != `loop`", "a")), "condition-cycle", kFirstCondition,
         "for s = 'late_loop'");
}

TEST_CASE("a state is not stuck if it can play on from its hold, or end early", "[analysis]") {
  Expect(Warnings(Leaving("'animation': 'late_once', 'rate': 'v'", "w")), "stuck", "/states/0/name", "'late_once'");
  Expect(Warnings(Leaving(Join({"'animation': 'late_once'", kBackwards}), "w")), "stuck", "/states/0/name",
         "'late_once'");
  ExpectNone(Warnings(Leaving(Join({"'animation': 'late_once'", kBothWays}), "w")));
  const std::string choices = "'animation': [{'clip': 'late_loop', 'condition': 'p'}, 'once']";
  ExpectNone(Warnings(Leaving(choices, "w")));
  Expect(Warnings(Leaving(choices + ", 'follow': false", "w")), "stuck", "/states/0/name", "'once'");
  Expect(Warnings(Leaving("'animation': 'once'", "p && state_time < 0.2")), "stuck", "/states/0/name", "'once'");
  for (const char* early : {"'animation': 'once', 'start': 2", "'animation': 'once', 'rate': 'v'"})
    ExpectNone(Warnings(Leaving(early, "p && state_time < 0.2")));
  ExpectNone(Warnings("'animation': 'once', 'onEnd': 'a'"));
  ExpectNone(Warnings("'animation': 'once', 'onEnd': 'b'"));
}

TEST_CASE("a cycle goes by where each state starts", "[analysis]") {
  const auto again = [](std::string_view keys, std::string_view condition, std::string_view start, bool bank = true) {
    return Warnings(Leaving(Join({"'animation': 'late_loop'", keys}), condition, "a", start), {.bank = bank});
  };
  Expect(again("", "!w", ", 'start': 1"), "condition-cycle", kFirstCondition, "'a' -> 'a'");
  Expect(again("", "w", ", 'start': 9"), "condition-cycle", kFirstCondition, "'a' -> 'a'");
  Expect(again(kBackwards, "w", ""), "condition-cycle", kFirstCondition, "'a' -> 'a'");
  Expect(again(kFrame, "p", ", 'start': 'random'"), "condition-cycle", kFirstCondition, "p = true");
  ExpectNone(again("", "!w", ", 'start': 2"));
  ExpectNone(again("", "!w", ", 'start': 2", false));
  ExpectNone(again(", 'start': 2", "!w", ""));
  ExpectNone(again(", 'start': 2", "w", ", 'start': 0"));
  ExpectNone(again("", "!w", ", 'start': 'random'"));
}

TEST_CASE("keep can make a cycle of clips that have ended", "[analysis]") {
  const std::string a = Leaving("'animation': 'once', 'start': 'keep'", "animation_complete");
  const auto back = [](std::string_view keys) { return Leaving(keys, "animation_complete", "a"); };
  Expect(Warnings(a, {.b = back("'animation': 'late_once', 'start': 'keep'")}), "condition-cycle",
         "/states/1/transitions/0/condition", "with 'keep'");
  ExpectNone(Warnings(a, {.b = back("'animation': 'late_once', 'start': 'opposite'")}));
  ExpectNone(Warnings(a, {.b = back("'animation': 'loop', 'start': 'keep'")}));
}

TEST_CASE("a weighted one-shot among loops needs something to lead on", "[analysis]") {
  const std::string fidget = "'animation': [{'clip': 'loop', 'weight': 9}, {'clip': 'once', 'weight': 1}]";
  Expect(Warnings(Leaving(fidget, "p")), "stuck", "/states/0/animation/1/clip", "once 'once' has ended");
  Expect(Warnings(fidget + ", 'transitions': []", {.graph = "'automatic': false"}), "stuck",
         "/states/0/animation/1/clip", "'nextAnimation'");
  ExpectNone(Warnings(Leaving(fidget, "animation_complete")));
  ExpectNone(Warnings(Leaving(fidget, "state_time > 3")));
  ExpectNone(Warnings(Leaving(fidget + ", 'follow': false", "p")));
  ExpectNone(Warnings(Leaving(Edited(fidget, "once", "intro"), "p")));
  ExpectNone(Warnings(fidget + ", 'onEnd': 'a'"));
  ExpectNone(Warnings(Edited(fidget, "loop", "late_once") + ", 'transitions': []"));
}

TEST_CASE("a rate that is 0 by default is warned of", "[analysis]") {
  const auto with_rate = [](std::string_view rate) {
    return Warnings(Join({"'animation': 'loop', 'transitions': [], 'rate': ", rate}), {.bank = false});
  };
  for (const char* still : {"'zero'", "{'parameter': 'zero', 'abs': true, 'min': -2}"})
    Expect(with_rate(still), "stuck", "/states/0/name", "'min' above 0");
  for (const char* moving : {"'v'", "{'parameter': 'zero', 'min': -2}", "{'parameter': 'zero', 'min': 0.5}",
                             "{'parameter': 'zero', 'min': -2, 'max': -1}"})
    ExpectNone(with_rate(moving));
}

TEST_CASE("onEnd needs a clip that can end", "[analysis]") {
  const auto ending = [](std::string_view keys) { return Warnings(Join({"'onEnd': 'b', 'animation': ", keys})); };
  Expect(ending("'loop'"), "never-true", "/states/0/onEnd", "'loop' loops");
  Expect(ending("'late_still'"), "never-true", "/states/0/onEnd", "speed 0");
  Expect(ending("[]"), "never-true", "/states/0/onEnd", "[] never ends");
  Expect(ending(Join({"'once'", kFrame})), "never-true", "/states/0/onEnd", "'frame' never ends");
  Expect(ending(Join({"'once'", kBackwards})), "never-true", "/states/0/onEnd", "never plays forwards");
  ExpectNone(ending("'intro'"));
  ExpectNone(ending("[{'clip': 'loop', 'condition': 'p'}, 'once']"));
  ExpectNone(Warnings("'onEnd': 'b', 'animation': 'loop'", {.bank = false}));
}

TEST_CASE("a choice that never plays is warned of", "[analysis]") {
  const auto choosing = [](std::string_view first, std::string_view second) {
    return Warnings(Join({"'transitions': [], 'animation': [{'clip': 'l', 'condition': '", first,
                          "'}, {'clip': 'r', 'condition': '", second, "'}, {'clip': 'loop'}]"}));
  };
  ExpectNone(choosing("v > 5", "v > 1"));
  Expect(choosing("v > 1", "v > 5"), "shadowed", "/states/0/animation/1/condition", "so does 'v > 1'");
  Expect(choosing("p && !p", "v > 1"), "never-true", "/states/0/animation/0/condition", "'l' never plays");
  Expect(choosing("s == `loop`", "s == `late_loop`"), "shadowed", "/states/0/animation/2/clip", "'loop' never plays");
}

TEST_CASE("turn-waits looks at each variant, and only under the rule alike", "[analysis]") {
  const std::string a = "'transitions': [], 'animation': [{'clip': 'loop', 'condition': 'p'}, {'clip': '{direction}'}]";
  const std::string graph = "'automatic': true, 'directions': ['l', 'r']";
  Expect(Warnings(a, {.graph = graph}), "turn-waits", "/states/0/animation/1/clip", R"("turn": "now")");
  ExpectNone(Warnings(a + ", 'turn': 'locked'", {.graph = graph}));
  ExpectNone(Warnings(a, {.graph = graph + ", 'turn': 'now'"}));
}

}  // namespace animgraph::test::motion_proofs
