// What traces do not show of groups and travel: queries, ids, explanations, reloads, saves and allocations.
#include "support/support.hpp"

namespace animgraph::test {
namespace {

constexpr std::string_view kGuardGraph =
    "{'id': 'g', 'defaultState': 'calm', 'automatic': true, 'parameters': [{'name': 'tired', 'type': 'bool'}], "
    "'states': ["
    "{'name': 'calm', 'entry': [{'to': 'sleep', 'condition': 'tired'}, 'idle'], 'states': ["
    " {'name': 'idle', 'animation': 'idle', 'transitions': [{'to': 'armed'}, {'to': 'calm'}]},"
    " {'name': 'sleep', 'animation': 'idle', 'transitions': [{'to': 'idle'}]}]},"
    "{'name': 'armed', 'states': [{'name': 'draw', 'animation': 'swing', 'transitions': [{'to': 'aim'}]},"
    " {'name': 'aim', 'animation': 'walk', 'transitions': [{'to': 'calm'}]}]}]}";

struct Guard : Rig {
  Guard() : Rig(kGuardGraph, Edited(kHeroBank, "'nextAnimation': 'idle',", "")) { Step(0); }

  StateId Id(std::string_view name) const { return manager.GetGraph("g")->FindState(name); }
};

TEST_CASE("IsIn asks about a state or a group", "[runtime]") {
  Guard rig;
  CHECK((rig.system.IsIn(0, "calm") && rig.system.IsIn(0, rig.Id("calm")) && rig.system.IsIn(0, "idle")));
  CHECK((!rig.system.IsIn(0, "armed") && !rig.system.IsIn(0, "sleep") && !rig.system.IsIn(0, "nowhere")));
  rig.system.DetachGraph(0);
  CHECK(!rig.system.IsIn(0, "calm"));
}

TEST_CASE("requests by id, and CanTransition, follow entries as they are now", "[runtime]") {
  Guard rig;
  CHECK(rig.system.CanTransition(0, rig.Id("sleep")) == Reason::kNoTransition);
  CHECK(rig.system.TransitionToState(0, rig.Id("sleep")) == Reason::kNoTransition);
  rig.system.SetParameter(0, "tired", true);
  CHECK((rig.system.CanTransition(0, "sleep") && rig.system.TransitionToState(0, rig.Id("sleep"))));
  CHECK((rig.system.EnsureState(0, rig.Id("idle")) && rig.system.TransitionToState(0, rig.Id("armed"))));
  CHECK(rig.Step(0) == Lines{"exit idle", "enter sleep", "exit sleep", "enter idle", "exit idle", "enter draw"});
}

TEST_CASE("the goal can be asked for and explained, and travel allocates nothing", "[runtime]") {
  Guard rig;
  const std::size_t allocations = AllocationCount();
  const Result result = rig.system.TravelTo(0, "aim");
  rig.system.Update(0.05);
  CHECK(AllocationCount() == allocations);
  CHECK((result && rig.system.TravelGoal(0) == "aim"));
  CHECK(SplitLines(rig.system.Explain(0).ToString()).at(1) == "  travels to aim: next to aim, when the clip ends");
  rig.Step(1);
  CHECK((!rig.system.TravelGoal(0) && rig.system.CurrentStateName(0) == "aim"));
  CHECK(SplitLines(rig.system.Explain(0).ToString()).at(1) == "  -> calm (idle): on request");
  CHECK(rig.system.TravelTo(0, "idle") == kNoRoute);  // the only way is by an entry with a condition
  CHECK(ToString(kNoRoute) == "no_route");
}

TEST_CASE("a goal outlives a save and a reload, unless its state is gone", "[runtime]") {
  Guard saved;
  const std::uint64_t without_goal = saved.system.Checksum(0);
  saved.system.TravelTo(0, "aim");
  CHECK(saved.system.Checksum(0) != without_goal);
  saved.Step(0.05);

  Guard rig;
  REQUIRE(rig.system.Restore(0, saved.system.Save(0)).diagnostics.empty());
  REQUIRE(ReloadText(rig.manager,
                     Json(Edited(kGuardGraph, "'states': [", "'states': [{'name': 'new', 'animation': 'idle'},")))
              .ok());
  CHECK(rig.system.TravelGoal(0) == "aim");
  REQUIRE(ReloadText(rig.manager, Json(Edited(Edited(kGuardGraph, "'aim'", "'point'"), "'aim'", "'point'"))).ok());
  CHECK((!rig.system.TravelGoal(0) && rig.system.CurrentStateName(0) == "draw"));
}

TEST_CASE("Explain gives the value of frame() and progress()", "[runtime]") {
  Rig rig{GraphIf("frame() > 2 || progress() >= 0.75"), BankOf(ClipOf("a", false, 0, 3) + ClipOf("b", true, 4, 5))};
  rig.Step(0.1);
  CHECK(rig.system.Explain(0).ToString() ==
        "in a\n  -> b if frame() > 2 || progress() >= 0.75: fails; frame() > 2 is false (frame() = 1); "
        "progress() >= 0.75 is false (progress() = 0.25)\n");
}

}  // namespace
}  // namespace animgraph::test
