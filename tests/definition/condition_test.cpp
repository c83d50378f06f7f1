#include "support/support.hpp"

namespace animgraph::test {

TEST_CASE("a syntax error in a condition points at its token", "[definition]") {
  const auto expect = [](std::string_view condition, std::string_view token, std::string_view words) {
    ExpectFault(GraphIf(condition), "condition-syntax", token, words);
  };
  expect("speed = 1", "= 1", "did you mean '=='?");
  expect("speed => 1", "=>", "did you mean '>='?");
  expect("speed <> 1", "<>", "did you mean '!='?");
  expect("x & y", "& y", "did you mean '&&'?");
  expect("x AND y", "AND", "did you mean 'and'?");
  expect("speed * 2 > 1", "* 2", "compute the value in game code");
  expect("speed -1 > 1", "-1 >", "no arithmetic");
  expect("speed > limit", "limit", "compute the value in game code");
  expect("0 < speed < 5", "< 5", "a > 0 && a < 1");
  expect("1 < 2", "1 < 2", "needs a name");
  expect("(x || y", "(x", "never closed");
  expect("x)", ")", "found ')'");
  expect("x &&", "'}]}]}", "the condition ends");
  expect("stance == `low", "`low", "never closed");
  expect("stance < `low`", "< ", "only '==' and '!='");
  expect("speed > 1.5f", "1.5f", "not a number");
  expect("speed > 1e39", "1e39", "too large");
  expect("len(v) > 1", "len", "the only functions are 'abs'");
  expect("abs(v) == true", "true'", "only be compared with a number");
  expect("speed ≥ 1", "≥", "found '≥'");
}

TEST_CASE("a condition's column allows for escapes and wide characters", "[definition]") {
  ExpectFault(GraphIf("\\u00e9t\\u00E9 == \\'\\ud83d\\ude00é\\' ? x"), "condition-syntax", "? x", "found '?'");
}

TEST_CASE("a name keeps one type", "[definition]") {
  ExpectFault(GraphIf("v > 1 && v == `x`"), "condition-type", "v ==", "has type float, from its first use");
  ExpectFault(GraphIf("v", "'parameters': [{'name': 'v', 'type': 'int'}]"), "condition-type", "v'}]}",
              "compare it with a number");
  ExpectFault(GraphIf("animation_complete > 0"), "condition-type", "animation_complete", "use it bare");
  ExpectFault(GraphIf("state_time == 1"), "condition-type", "state_time", "use '>=' or '<'");
  ExpectFault(GraphIf("sped > 1", "'parameters': [{'name': 'speed', 'type': 'float'}]"), "unknown-parameter", "sped",
              "did you mean 'speed'?");
  ExpectFault(GraphIf("animation_compete", "'parameters': []"), "unknown-parameter", "animation_compete",
              "'animation_complete'");
}

TEST_CASE("an inferred name that looks like another gets a warning", "[definition]") {
  ExpectFault(GraphIf("animation_completed"), "lookalike-name", "animation_completed",
              "did you mean 'animation_complete'?");
  ExpectFault(GraphIf("statetime > 1"), "lookalike-name", "statetime", "did you mean 'state_time'?");
  ExpectFault(GraphIf("TRUE"), "lookalike-name", "TRUE", "did you mean 'true'?");
  ExpectFault(GraphIf("speed > 1 && Speed < 5"), "lookalike-name", "Speed", "did you mean 'speed'?");
  CHECK(Check(GraphIf("attack1 || attack2")).diagnostics.empty());
}

TEST_CASE("declarations are checked", "[definition]") {
  const auto declaring = [](std::string_view parameters) {
    return GraphIf("", detail::Join({"'parameters': [", parameters, "]"}));
  };
  ExpectFault(declaring("{'name': 'p', 'type': 'boolean'}"), "bad-value", "'boolean'", "'bool'");
  ExpectFault(declaring("{'name': 'p', 'type': 'bool', 'default': 1}"), "wrong-type", "1}", "true or false");
  ExpectFault(declaring("{'name': 'p', 'type': 'trigger', 'default': false}"), "wrong-type", "false", "no default");
  ExpectFault(declaring("{'name': 'p', 'type': 'bool', 'buffer': 0.1}"), "bad-value", "0.1", "only a trigger");
  ExpectFault(declaring("{'name': 'state_time', 'type': 'float'}"), "duplicate-name", "'state_time'", "built in");
  ExpectFault(declaring("{'name': 'p', 'type': 'bool'}, {'name': 'p', 'type': 'int'}"), "duplicate-name", "'p'",
              "already");
}

TEST_CASE("every spelling of a condition is read as meant", "[definition]") {
  const auto holds = [](std::string_view condition, const std::string& script) {
    return Trace(GraphIf(condition), "", script + ";step 0").size() == 3;
  };
  CHECK(holds("x || y && z", "set x true"));
  CHECK_FALSE(holds("(x or y) and z", "set x true"));
  CHECK(holds("not v > 5", "set v 5"));
  CHECK(holds("!!!x && y != true && false == z", ""));
  CHECK(holds("-2 >= v", "set v -2"));
  CHECK(holds("abs( in.move.x )>=.5", "set in.move.x -0.5"));
  CHECK(holds("posture == \\'très bas\\'", "set posture \"très bas\""));
  CHECK(holds("скорость > 1e2", "set скорость 101"));
  CHECK(holds("true", ""));
  CHECK_FALSE(holds("  ", ""));
}

TEST_CASE("prose is an error only once the graph is automatic", "[definition]") {
  Rig rig;
  Load(rig.manager,
       "{'id': 'g', 'defaultState': 'a', 'states': [{'name': 'a', 'animation': 'a',\n"
       "'transitions': [{'to': 'a', 'condition': 'when hit'}, {'to': 'a', 'condition': 'speed > 1'}]}]}");
  CHECK(rig.manager.GetGraph("g")->FindParameter("speed"));
  CHECK(rig.system.Attach(0, {.graph = "g"}).ok());
  const Report report = rig.system.Attach(0, {.graph = "g", .automatic = true});
  REQUIRE(Places(report) == Lines{"2:48 condition-syntax"});
  CHECK(report.diagnostics[0].pointer == "/states/0/transitions/0/condition");
  CHECK(rig.system.CurrentStateName(0) == "a");
}

}  // namespace animgraph::test
