#include "animgraph/files.hpp"
#include "support/support.hpp"

namespace animgraph::test {
namespace {

Report BindingReport(std::string_view graph, std::string_view bank) {
  AnimationManager manager;
  Load(manager, graph);
  Load(manager, bank);
  return manager.Bind({.graph = "g", .bank = "b"}).report();
}

}  // namespace

TEST_CASE("a missing clip is an error that points into the graph's file", "[compile]") {
  const Report report = BindingReport(
      "{'id': 'g', 'defaultState': 'a', 'directions': ['e', 'w'], 'states': [\n"
      "{'name': 'a', 'animation': 'walk_{direction}', 'transitions': []}]}",
      BankOf(ClipOf("walk_e", true, 0, 1)));
  REQUIRE(Places(report) == Lines{"2:28 unknown-clip"});
  CHECK(report.diagnostics[0].message ==
        "state 'a' plays 'walk_w', but bank 'b' has no such clip; did you mean 'walk_e'?");
  CHECK(report.diagnostics[0].pointer == "/states/0/animation");
}

TEST_CASE("a clip that is missing in eight directions is one error", "[compile]") {
  const Report report = BindingReport(
      "{'id': 'g', 'defaultState': 'a', 'directions': ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'], 'states': [\n"
      "{'name': 'a', 'animation': 'walk_{direction}', 'transitions': []}]}",
      BankOf(ClipOf("idle", true, 0, 1)));
  REQUIRE(Places(report) == Lines{"2:28 unknown-clip"});
  CHECK(report.diagnostics[0].message.find("nor 'walk_ne', 'walk_e', 'walk_se'") != std::string::npos);
}

TEST_CASE("a file's number is the nearest double, as in C++", "[compile]") {
  const auto read = [](std::string_view digits) {
    const ParsedFile file = ParseText(Json(
        GraphIf("v > 0", detail::Join({"'parameters': [{'name': 'v', 'type': 'float', 'default': ", digits, "}]"}))));
    REQUIRE(file.graph() != nullptr);
    const double number = std::get<double>(file.graph()->parameters->front().default_value.value);
    CHECK(detail::ParseNumber(digits) == number);
    return number;
  };
  CHECK(read("0.99312612414360046") == 0.99312612414360046);
  CHECK(read("-1.7976931348623157E+200") == -1.7976931348623157E+200);
  CHECK(read("2.2250738585072014e-308") == 2.2250738585072014e-308);
  CHECK(read("123456789012345678901234567890") == 123456789012345678901234567890.0);
  CHECK(read("1.000000059604644775390625") == 1.000000059604644775390625);
}

TEST_CASE("binding warns of doubtful chains", "[compile]") {
  const std::string bank = BankOf(ClipOf("hit", false, 0, 1, "'nextAnimation': 'idle'") + ClipOf("idle", true, 0, 1));
  const auto graph = [](std::string_view exits) {
    return detail::Join(
        {"{'id': 'g', 'defaultState': 'hit', 'states': [{'name': 'hit', 'animation': 'hit', 'transitions': [", exits,
         "]}, {'name': 'x', 'animation': 'idle', 'transitions': []}, {'name': 'y', 'animation': 'idle', 'transitions': "
         "[]}]}"});
  };
  CHECK(Codes(BindingReport(graph("{'to': 'x'}, {'to': 'y'}"), bank)) == Lines{"ambiguous-hand-over"});
  CHECK(Codes(BindingReport(graph(""), bank)) == Lines{"borrowed-clip"});
  CHECK(Codes(BindingReport(graph("{'to': 'x'}, {'to': 'x'}"), bank)).empty());
}

TEST_CASE("binding warns of a window that the bank lacks", "[compile]") {
  const Report report = BindingReport(
      GraphIf("combo", "'parameters': [{'name': 'combo', 'type': 'window'}]"),
      BankOf(ClipOf("a", true, 0, 1, "'windows': [{'name': 'comb', 'start': 0, 'end': 0}]") + ClipOf("b", true, 0, 1)));
  REQUIRE(Codes(report) == Lines{"missing-window"});
  CHECK(report.ok());
  CHECK(report.diagnostics[0].message.ends_with("did you mean 'comb'?"));
}

TEST_CASE("binding warns of a bool that was probably meant as a window", "[compile]") {
  const std::string bank =
      BankOf(ClipOf("a", true, 0, 1, "'windows': [{'name': 'combo', 'start': 0, 'end': 0}]") + ClipOf("b", true, 0, 1));
  const auto codes = [&bank](const std::string& name, bool declared) {
    const std::string declaration = "'parameters': [{'name': '" + name + "', 'type': 'bool'}]";
    return Codes(BindingReport(declared ? GraphIf(name, declaration) : GraphIf(name), bank));
  };
  CHECK(codes("Combo", false) == Lines{"lookalike-name"});
  CHECK(codes("cmobo", false) == Lines{"lookalike-name"});
  CHECK(codes("combo", true) == Lines{"lookalike-name"});
  CHECK(codes("combo", false).empty());
  CHECK(codes("combos", true).empty());
  CHECK(codes("grounded", false).empty());
}

TEST_CASE("a failed attach leaves the animator as it was", "[compile]") {
  Rig rig{kHeroGraph, kHeroBank};
  const Animator before = rig.world.animators[0];
  CHECK(Codes(rig.system.Attach(0, {.graph = "G", .bank = "c"})) == Lines{"unknown-graph", "unknown-bank"});
  CHECK(Codes(rig.system.Attach(0, BindOptions{})) == Lines{"bad-value"});
  CHECK(Codes(rig.system.Attach(0, rig.manager.Bind({.graph = "none"}))) == Lines{"unknown-graph"});
  Rig other{kHeroGraph, kHeroBank};
  CHECK(Codes(rig.system.Attach(0, other.manager.Bind({"g", "b"}))) == Lines{"unknown-graph"});
  CHECK(Codes(rig.system.Attach(7, {.graph = "g"})) == Lines{"no-animator"});
  CHECK(rig.world.animators[0] == before);
  CHECK(rig.Step(0) == Lines{"enter idle"});
}

TEST_CASE("Attach names the room that it needs", "[compile]") {
  BasicRig<BasicAnimator<8>> rig;
  Load(rig.manager, GraphIf("x > 0 && y > 0"));
  const Report report = rig.system.Attach(0, {.graph = "g"});
  REQUIRE(Codes(report) == Lines{"no-room"});
  CHECK(report.diagnostics[0].message.ends_with("use BasicAnimator<16>"));
  CHECK(rig.manager.Bind({.graph = "g"}).room() == 16);
  CHECK_FALSE(rig.world.animators[0].attached());
}

}  // namespace animgraph::test
