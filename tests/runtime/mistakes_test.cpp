// What the handler of mistakes hears.
#include <limits>

#include "support/support.hpp"

namespace animgraph::test {
namespace {

constexpr std::string_view kListenedGraph =
    "{'id': 'g', 'defaultState': 'idle', 'automatic': true, 'directions': ['east', 'west'], 'parameters': ["
    "{'name': 'speed', 'type': 'float'}, {'name': 'attack', 'type': 'trigger'}, {'name': 'on_the_ground', 'type': "
    "'bool'}, {'name': 'weapon', 'type': 'string', 'values': ['bow', 'axe']}], 'states': ["
    "{'name': 'idle', 'animation': 'idle', 'transitions': [{'to': 'swing'}]},"
    "{'name': 'swing', 'animation': 'swing', 'transitions': [{'to': 'idle'}, {'to': 'death', 'condition': 'attack'}]},"
    "{'name': 'death', 'animation': 'death', 'transitions': []}]}";

struct Listened : Rig {
  Listened() : Rig(kListenedGraph, kHeroBank, 2) {
    system.OnMistake([this](const System::Mistake& mistake) { heard.push_back(mistake); });
  }

  // The message of the one mistake since the last look.
  std::string Last() {
    const std::vector<System::Mistake> all = std::exchange(heard, {});
    return all.size() == 1 ? all[0].message : std::to_string(all.size()) + " mistakes";
  }

  std::vector<System::Mistake> heard;
};

}  // namespace

TEST_CASE("the handler hears of a misspelt name, with the call and a suggestion", "[runtime]") {
  using namespace literals;
  Listened rig;
  CHECK(rig.system.SetParameter(1, "sped", 2) == Reason::kUnknownParameter);
  REQUIRE(rig.heard.size() == 1);
  const System::Mistake mistake = rig.heard[0];
  CHECK((mistake.entity == 1 && mistake.reason == Reason::kUnknownParameter && mistake.call == "SetParameter" &&
         mistake.name == "sped"));
  CHECK(rig.Last() ==
        "SetParameter of 'sped': graph 'g' has no such parameter; did you mean 'speed'? [unknown_parameter]");
  rig.system.Fire(0, "atack"_name);
  CHECK(rig.Last() == "Fire of 'atack': graph 'g' has no such parameter; did you mean 'attack'? [unknown_parameter]");
  rig.system.SetParameter(0, "on_the_gruond"_name, true);
  CHECK(rig.Last() ==
        "SetParameter: nothing that is loaded has this hashed name; pass text to see it [unknown_parameter]");
  rig.system.EnsureState(0, std::string{"Swing"});
  CHECK(
      rig.Last() ==
      "EnsureState of 'Swing': graph 'g' has no such state; did you mean 'swing'? (the case differs) [unknown_state]");
  rig.system.TravelTo(0, "on_the_ground"_name);
  CHECK(rig.Last().starts_with("TravelTo of 'on_the_ground': graph 'g' has no such state; known: "));
  rig.system.SetDirection(0, "wets");
  CHECK(rig.Last().starts_with("SetDirection of 'wets': graph 'g' has no such direction; did you mean 'west'?"));
  rig.system.DetachGraph(0);
  rig.system.PlayAnimation(0, "wlak");
  CHECK(rig.Last().starts_with("PlayAnimation of 'wlak': the entity's bank has no such clip; did you mean 'walk'?"));
}

TEST_CASE("the handler hears of wrong ids, types, values and entities", "[runtime]") {
  Listened rig;
  Load(rig.manager, Edited(kHeroGraph, "'id': 'g'", "'id': 'other'"));
  rig.system.TransitionToState(0, rig.manager.GetGraph("other")->FindState("swing"));
  CHECK(rig.Last().starts_with("TransitionToState of 'swing': this id belongs to another graph or manager"));
  rig.system.ForceState(0, rig.manager.GetGraph("g")->FindState("swnig"));
  CHECK(rig.Last().starts_with("ForceState: this id names nothing"));
  rig.system.SetParameter(0, "attack", true);
  CHECK(rig.Last() == "SetParameter of 'attack': in graph 'g' it has type trigger; use Fire [wrong_type]");
  rig.system.SetParameter(0, "weapon", "sword");
  CHECK(rig.Last() == "SetParameter of 'weapon': the text is not among its 'values': 'bow', 'axe' [bad_value]");
  rig.system.SetPlaybackSpeed(0, -1);
  CHECK(rig.Last() == "SetPlaybackSpeed: the value is NaN or out of range [bad_value]");
  rig.system.PlayAnimation(0, "walk");
  CHECK(rig.Last().ends_with("call DetachGraph first [graph_attached]"));
  rig.system.TransitionToState(9, "swing");
  CHECK(rig.Last() == "TransitionToState of 'swing': the entity has no animator, or it is not attached [no_animator]");
  rig.system.Attach(1, {"other", "b"});
  rig.system.ClearTrigger(1, "attack");
  CHECK(rig.Last() ==
        "ClearTrigger of 'attack': graph 'other' is not automatic, so it has no parameters [manual_graph]");
}

TEST_CASE("the handler hears of a query only if nothing loaded has its name", "[runtime]") {
  Listened rig;
  Load(rig.manager, Edited(Edited(kHeroGraph, "'id': 'g'", "'id': 'other'"), "'states': [",
                           "'states': [{'name': 'fly', 'animation': 'idle', 'transitions': []},"));
  CHECK_FALSE((rig.system.IsIn(0, "fly") || rig.system.CanTransition(0, "fly") || rig.system.IsWindowOpen(0, "blade") ||
               rig.system.FindBox(0, "hit") != nullptr));
  CHECK(rig.system.GetParameter(0, "state_time") == ParameterValue{0.0F});
  CHECK(rig.heard.empty());
  CHECK_FALSE(rig.system.IsWindowOpen(0, "blde"));
  CHECK(rig.Last() ==
        "IsWindowOpen of 'blde': nothing that is loaded has this name; did you mean 'blade'? [unknown_parameter]");
  CHECK(rig.system.FindBox(0, "hti") == nullptr);
  CHECK(rig.Last().find("did you mean 'hit'?") != std::string::npos);
  CHECK_FALSE(rig.system.IsIn(0, "idel"));
  CHECK(rig.Last() == "IsIn of 'idel': nothing that is loaded has this name; did you mean 'idle'? [unknown_state]");
  CHECK((!rig.system.CanTransition(0, "x") && rig.system.Curve(0, "y", 2) == 2 &&
         rig.system.GetParameter(0, "z") == ParameterValue{}));
  CHECK(rig.heard.size() == 3);
}

TEST_CASE("the handler hears which input was refused, but not of other kinds in a span", "[runtime]") {
  Listened rig;
  const Inputs inputs{*rig.manager.GetGraph("g"), Input{"speed", [](float speed) { return speed; }}};
  Load(rig.manager, Edited(kHeroGraph, "'id': 'g'", "'id': 'other'"));
  rig.system.Attach(0, {"other", "b"});
  const std::vector<float> bodies{1, std::numeric_limits<float>::quiet_NaN()};
  CHECK(rig.system.SetInputs(rig.world.entities, rig.world.animators, inputs, bodies).refused() == 2);
  CHECK(rig.heard.at(0).entity == 1);
  CHECK(rig.Last() == "SetInputs of 'speed': the value is NaN [bad_value]");
}

TEST_CASE("accepted calls and ordinary answers reach no handler, and allocate nothing", "[runtime]") {
  Listened rig;
  rig.system.ListenTo(EventKinds::kNone);
  const std::size_t before = AllocationCount();
  const bool answered = rig.system.SetParameter(0, "speed", 1) && rig.system.Fire(0, "attack") &&
                        rig.system.TransitionToState(0, "death") == Reason::kNoTransition &&
                        rig.system.TransitionToState(0, "idle") == Reason::kAlreadyInState &&
                        rig.system.TravelTo(0, "death") == kNoRoute && rig.system.IsIn(0, "idle");
  const std::size_t after = AllocationCount();
  CHECK((answered && after == before));
  rig.system.OnMistake({});
  CHECK_FALSE(rig.system.SetParameter(0, "sped", 1));
  CHECK(rig.heard.empty());
}

}  // namespace animgraph::test
