#include "support/support.hpp"

namespace animgraph::test {
namespace {

std::string EveryType() {
  return GraphIf(
      "n > 5 && flag && text == `go` && blade && press",
      "'parameters': [{'name': 'n', 'type': 'int', 'default': 3}, {'name': 'flag', 'type': 'bool', 'default': true},"
      "{'name': 'text', 'type': 'string', 'default': 'wait'}, {'name': 'blade', 'type': 'window'}, {'name': 'press', "
      "'type': 'trigger', 'buffer': 0.2}]");
}

std::string BladeBank() {
  return BankOf(ClipOf("a", true, 0, 3, "'windows': [{'name': 'blade', 'start': 1, 'end': 1}]") +
                ClipOf("b", true, 0, 1));
}

}  // namespace

TEST_CASE("parameters read back what was set, and Reset restores the defaults", "[runtime]") {
  Rig rig{EveryType(), BladeBank()};
  const auto values = [&rig] {
    Lines lines;
    for (const char* name : {"n", "flag", "text", "blade", "press", "state_time", "animation_complete"})
      lines.push_back(ToString(rig.system.GetParameter(0, name)));
    return lines;
  };
  const Lines defaults{"3", "true", "'wait'", "false", "false", "0", "false"};
  CHECK(values() == defaults);
  CHECK(rig.system.SetParameter(0, rig.manager.GetGraph("g")->FindParameter("n"), 0.1));
  CHECK(rig.system.SetParameter(0, "flag"_name, false));
  CHECK(rig.system.SetParameter(0, "text", "go"_name));
  CHECK(rig.system.Fire(0, "press"));
  rig.Step(0.15);
  CHECK(values() == Lines{"0.1", "false", "'go'", "true", "true", "0.15", "false"});
  rig.system.SetParameter(0, "text", std::string{"unheard of"});
  CHECK(rig.system.GetParameter(0, "text") == ParameterValue{});
  rig.system.Reset(0);
  CHECK(values() == defaults);
}

TEST_CASE("a setter refuses what does not fit, and changes nothing", "[runtime]") {
  Rig rig{EveryType(), BladeBank()};
  const Rig other{EveryType(), BladeBank()};
  const Graph& graph = *rig.manager.GetGraph("g");
  const Animator before = rig.world.animators[0];
  System& system = rig.system;
  for (const Result result :
       {system.SetParameter(0, "n", true), system.SetParameter(0, "flag", "true"),
        system.SetParameter(0, graph.FindParameter("text"), 1), system.SetParameter(0, "blade", true),
        system.SetParameter(0, "press", true), system.SetParameter(0, "state_time"_name, 1), system.Fire(0, "flag"),
        system.ClearTrigger(0, "animation_complete")}) {
    CHECK(result.reason() == Reason::kWrongType);
  }
  CHECK(system.SetParameter(0, "n", NAN).reason() == Reason::kBadValue);
  CHECK(system.SetParameter(0, graph.FindParameter("n"), NAN).reason() == Reason::kBadValue);
  CHECK(system.SetParameter(0, "N", 1).reason() == Reason::kUnknownParameter);
  CHECK(system.SetParameter(0, other.manager.GetGraph("g")->FindParameter("n"), 1).reason() ==
        Reason::kUnknownParameter);
  CHECK(rig.world.animators[0] == before);
}

TEST_CASE("the smallest animator runs a graph whose conditions need no room", "[runtime]") {
  BasicRig<BasicAnimator<0>> rig{GraphIf("state_time >= 1"), ""};
  CHECK(rig.system.SetParameter(0, "x", 1).reason() == Reason::kUnknownParameter);
  CHECK(rig.Step(0.999) == Lines{"enter a"});
  CHECK(rig.Step(0.001) == Lines{"exit a", "enter b"});
}

TEST_CASE("an entity in a condition cycle rests until a call wakes it", "[runtime]") {
  const std::string_view graph =
      "{'id': 'g', 'defaultState': 'a', 'automatic': true, 'states': ["
      "{'name': 'a', 'animation': 'a', 'transitions': [{'to': 'a', 'condition': 'x'}]}]}";
  CHECK(Trace(graph, "", "set x true; step 1; set y 1; step 1; set x true; step 1") ==
        Lines{"0 enter a", "0 exit a", "0 enter a", "1 refused unknown_parameter", "2 exit a", "2 enter a"});
}

TEST_CASE("GetParameter and IsWindowOpen agree, also while stopped", "[runtime]") {
  Rig rig{
      GraphIf("w && false", "'parameters': [{'name': 'w', 'type': 'window'}]"),
      BankOf(ClipOf("a", true, 0, 3, "'windows': [{'name': 'w', 'start': 0, 'end': 1}]") + ClipOf("b", true, 0, 0))};
  const auto both_give = [&rig](bool open) {
    return rig.system.IsWindowOpen(0, "w") == open && rig.system.GetParameter(0, "w") == ParameterValue{open};
  };
  CHECK(both_give(true));
  rig.system.StopAnimation(0);
  CHECK(both_give(false));
  rig.system.Seek(0, 0.1);
  CHECK(both_give(true));
  rig.system.Seek(0, 0.2);
  CHECK(both_give(false));
  rig.system.StopAnimation(0);
  rig.system.ResumeAnimation(0);
  CHECK(both_give(true));
}

TEST_CASE("Explain promises a hand-over only if it can still come", "[runtime]") {
  const std::string graph =
      GENERATE(std::string{kHeroGraph}, Edited(kHeroGraph, "'transitions': [{'to': 'idle'}]", "'onEnd': 'idle'"));
  Rig rig{graph, kHeroBank};
  const auto status = [&rig] { return rig.system.Explain(0).transitions.at(0).status; };
  rig.system.TransitionToState(0, "swing");
  CHECK(status() == ExplainedTransition::Status::kHandOver);
  rig.system.Seek(0, 9);
  CHECK(status() == ExplainedTransition::Status::kOnRequest);
  rig.Step(1);
  CHECK(rig.system.CurrentStateName(0) == "swing");
  rig.system.Seek(0, 0.3);
  CHECK(status() == ExplainedTransition::Status::kHandOver);
  REQUIRE(ReloadText(rig.manager, Json(Edited(kHeroBank, "'nextAnimation'", "'speed': 0, 'nextAnimation'"))).ok());
  CHECK(status() == ExplainedTransition::Status::kOnRequest);
}

TEST_CASE("Explain names the comparisons that fail, with their values", "[runtime]") {
  Rig rig{GraphIf("(abs(v) > 1 || s == `x`) && !(dead || v < 0) && ok && state_time < 2"), ""};
  rig.system.SetParameter(0, "v", -0.5);
  rig.system.SetParameter(0, "ok", true);
  const Explanation explanation = rig.system.Explain(0);
  REQUIRE(explanation.transitions.size() == 1);
  CHECK(explanation.transitions[0].status == ExplainedTransition::Status::kFails);
  CHECK(explanation.transitions[0].obstacles.at(0).value == ParameterValue{-0.5F});
  CHECK(explanation.ToString().ends_with(
      ": fails; abs(v) > 1 is false (v = -0.5); s == 'x' is false (s = ''); v < 0 is true (v = -0.5)\n"));
}

TEST_CASE("Explain tells protection, hand-overs and requests apart", "[runtime]") {
  const std::string_view graph =
      "{'id': 'g', 'defaultState': 'death', 'automatic': true, 'transitions': ["
      "{'from': '*', 'to': 'death', 'condition': 'hp <= 0', 'priority': 9}], 'states': ["
      "{'name': 'death', 'animation': 'swing', 'transitions': [{'to': 'walk', 'condition': 'true'}, {'to': 'idle'}, "
      "{'to': 'death'},"
      "{'to': 'walk', 'condition': 'hp > 0', 'priority': 9}]}, {'name': 'idle', 'animation': 'idle'}, {'name': 'walk', "
      "'animation': 'walk'}]}";
  CHECK(Trace(graph, kHeroBank, "pause; why; detach; why") ==
        Lines{"0 enter death", "0 why in death, paused or stopped", "  -> walk if hp > 0: fails (hp = 0)",
              "  -> walk if true: holds, but is outranked while hp <= 0", "  -> idle: when the sequence ends",
              "  -> death: on request", "0 exit death", "0 why in no state"});
}

}  // namespace animgraph::test
