// Examples of what the proofs say, and leave unsaid, of groups, entries, `restart`, `frame()` and `progress()`.
#include "animgraph/analysis.hpp"
#include "support/support.hpp"

namespace animgraph::test::group_proofs {

using detail::Join;

struct Setting {
  std::string_view shared{};
  bool bank = true;
  AnalysisOptions options{};
};

// `loop` and `once` have four frames, `short` two and `long` ten. `once` opens the window `w` in its second.
Report Warnings(std::string_view states, const Setting& setting = {}) {
  AnimationManager manager;
  Load(manager, BankOf(Join({ClipOf("loop", true, 0, 3), ClipOf("short", false, 0, 1), ClipOf("long", true, 0, 9),
                             ClipOf("once", false, 0, 3, "'windows': [{'name': 'w', 'start': 1, 'end': 1}]")})));
  Load(manager,
       Join({"{'id': 'g', 'automatic': true, 'defaultState': 'a', 'parameters': [",
             "{'name': 'v', 'type': 'float'}, {'name': 'p', 'type': 'bool'}, {'name': 'w', 'type': 'window'}, ",
             "{'name': 't', 'type': 'trigger'}], 'transitions': [", setting.shared, "], 'states': [", states,
             ", {'name': 'end', 'animation': 'loop', 'transitions': []}]}"}));
  const Binding binding = manager.Bind({"g", setting.bank ? "b" : ""});
  REQUIRE(binding.ok());
  return Analyze(binding, setting.options);
}

std::string To(std::string_view to, std::string_view condition = {}) {
  return Join({"{'to': '", to, "', 'condition': '", condition, "'},"});
}

std::string Playing(std::string_view name, std::string_view clip, std::string_view ways, std::string_view more = {}) {
  return Join({"{'name': '", name, "', 'animation': '", clip, "', 'transitions': [", ways, "]", more, "}"});
}

std::string Junction(std::string_view name, std::string_view entry) {
  return Join({", {'name': '", name, "', 'entry': [", entry, "]}"});
}

void ExpectNone(const Report& report) { CHECK(report.ToString().empty()); }

void Expect(const Report& report, std::string_view code, std::string_view words) {
  INFO(report.ToString());
  REQUIRE(Codes(report) == Lines{std::string{code}});
  CHECK(report.diagnostics[0].message.find(words) != std::string::npos);
}

TEST_CASE("a cycle through an entry needs the values that lead there", "[analysis]") {
  const std::string junction = Junction("j", To("a", "v > 0") + To("end"));
  Expect(Warnings(Playing("a", "loop", To("j", "p")) + junction), "condition-cycle", "'a' -> 'a', for v = 1, p = true");
  ExpectNone(Warnings(Playing("a", "loop", To("j", "v <= 0")) + junction));
}

TEST_CASE("an entry that only leads back is no way out", "[analysis]") {
  const std::string junction = Junction("j", To("a", "p") + To("end"));
  Expect(Warnings(Playing("a", "once", To("j", "p && animation_complete")) + junction), "stuck", "state 'a'");
  ExpectNone(Warnings(Playing("a", "once", To("j", "animation_complete")) + junction));
  ExpectNone(Warnings(Playing("a", "once", To("j")) + junction));
}

TEST_CASE("an item of an entry that is never taken is warned of", "[analysis]") {
  const auto entering = [](std::string_view first, std::string_view second) {
    return Warnings(Playing("a", "loop", To("j")) + Junction("j", To("a", first) + To("end", second) + To("a")));
  };
  Expect(entering("v > 0", "v > 1"), "shadowed",
         "the entry to 'end' is never taken: whenever it holds, so does 'v > 0'");
  Expect(entering("v > 0", "v <= 0"), "shadowed", "the entry to 'a' is never taken: an earlier one always holds");
  Expect(entering("v > 0", "p && !p"), "never-true", "so the entry to 'end' is never taken");
  ExpectNone(entering("v > 1", "v > 0"));
}

TEST_CASE("restart on a condition that stays true is a cycle", "[analysis]") {
  const auto restarting = [](std::string_view keys) {
    const std::string shared = Join({"{'from': '*', 'to': 'a', 'restart': true, ", keys, "}"});
    return Warnings(Playing("a", "loop", To("end")), {shared});
  };
  Expect(restarting("'condition': 'p'"), "condition-cycle", "use a trigger that it consumes, or remove 'restart'");
  Expect(restarting("'condition': 't', 'consume': false"), "condition-cycle", "'restart'");
  ExpectNone(restarting("'condition': 't'"));
  ExpectNone(restarting("'condition': 'p && frame() >= 2'"));
}

TEST_CASE("a place that the clips never reach is told with those that they do", "[analysis]") {
  const auto leaving = [](std::string_view clip, std::string_view condition, bool bank = true) {
    return Warnings(Playing("a", clip, To("end", condition) + To("end")), {.bank = bank});
  };
  Expect(leaving("loop", "frame() >= 4"), "never-true", "the clips of 'a' in bank 'b', frame() is only 0 to 3");
  Expect(leaving("loop", "progress() > 0.8"), "never-true", "progress() is only 0, 0.25, 0.5 or 0.75");
  Expect(leaving("long", "progress() >= 1"), "never-true", "0.3, 0.4 and so on up to 0.9");
  Expect(leaving("once", "w && frame() == 2"), "never-true", "no frame has all that it asks for at once");
  for (const char* reached : {"progress() >= 1", "w && frame() == 1", "frame() == 3 && animation_complete"})
    ExpectNone(leaving("once", reached));
  ExpectNone(leaving("loop", "frame() == 400", false));
  for (const char* never : {"frame() == 1.5", "frame() < 0", "progress() > 1"})
    Expect(leaving("loop", never, false), "never-true", "frame() is a whole number from 0");
}

TEST_CASE("a shared transition needs its place in only one of its states", "[analysis]") {
  const std::string states = Join({Playing("a", "short", To("c")), ", ", Playing("c", "loop", To("a"))});
  ExpectNone(Warnings(states, {"{'from': '*', 'to': 'end', 'condition': 'frame() == 3'}"}));
  Expect(Warnings(states, {"{'from': '*', 'to': 'end', 'condition': 'frame() == 4'}"}), "never-true",
         "in any of its states: with their clips in bank 'b', frame() is only 0 to 3");
}

TEST_CASE("entering gives the place of the starting frame, and holding that of the last", "[analysis]") {
  ExpectNone(Warnings(Playing("a", "loop", To("a", "frame() >= 2"))));
  Expect(Warnings(Playing("a", "loop", To("a", "frame() >= 2"), ", 'start': 2")), "condition-cycle", "'a' -> 'a'");
  Expect(Warnings(Playing("a", "once", To("end", "p && frame() == 2"))), "stuck", "state 'a'");
  ExpectNone(Warnings(Playing("a", "once", To("end", "p && frame() == 3"))));
}

TEST_CASE("only a state's own onEnd must come", "[analysis]") {
  const auto grouped = [](std::string_view keys) {
    return Warnings(
        Join({"{'name': 'all', 'onEnd': 'end', 'states': [{'name': 'a', 'animation': 'loop'", keys, "}]}"}));
  };
  ExpectNone(grouped(""));
  Expect(grouped(", 'onEnd': 'end'"), "never-true", "never comes to its 'onEnd'");
}

TEST_CASE("a long chain of junctions is followed, within the budget", "[analysis]") {
  constexpr int kLength = 200;
  std::string states = Playing("a", "loop", To("0", "v <= 0"));
  for (int i = 0; i < kLength; ++i)
    states += Junction(std::to_string(i), To("end", "p") + To(i + 1 < kLength ? std::to_string(i + 1) : "a"));
  Expect(Warnings(states), "condition-cycle", "p = false");
  const Lines codes = Codes(Warnings(states, {.options = {.budget = 1000}}));
  CHECK(!codes.empty());
  CHECK(codes == Lines(codes.size(), "not-decided"));
}

}  // namespace animgraph::test::group_proofs
