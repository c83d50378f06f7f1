// Requests and travel in random graphs with groups.
#include "properties/random_rig.hpp"
#include "properties/route_map.hpp"

namespace animgraph::test {
namespace {

std::vector<std::string_view> TargetsOf(const Graph& graph) {
  std::vector<std::string_view> targets{graph.state_names().begin(), graph.state_names().end()};
  targets.insert(targets.end(), graph.group_names().begin(), graph.group_names().end());
  return targets;
}

// Leaves the rig's one entity as it was. True if the request was accepted.
bool TryRequest(LogicRig& rig, const StateName auto& target) {
  const auto before = rig.world.animators[0];
  const Result foretold = rig.system.CanTransition(0, target);
  const Result result = rig.system.TransitionToState(0, target);
  if (foretold != result) FAIL(ToString(foretold.reason()) << " was foretold, not " << ToString(result.reason()));
  if (result && rig.system.TravelGoal(0)) FAIL("the goal outlasts a request");
  rig.world.animators[0] = before;
  rig.system.DiscardEvents();
  return static_cast<bool>(result);
}

// The states that the rig's one entity is in until it has no goal, or until time runs out.
std::vector<std::string_view> FollowTravel(LogicRig& rig) {
  std::vector<std::string_view> route{rig.system.CurrentStateName(0)};
  const std::string_view goal = rig.system.TravelGoal(0).name();
  rig.system.DiscardEvents();
  for (int update = 0; update < 40 && rig.system.TravelGoal(0); ++update) {
    rig.system.Update(0.23);
    for (const auto& event : rig.system.Events()) {
      if (event.kind == EventKind::kEnter && route.back() != goal) route.push_back(event.name);
    }
  }
  return route;
}

}  // namespace

TEST_CASE("CanTransition tells what TransitionToState then answers", "[properties]") {
  int refused = 0, by_deciding_entry = 0;
  for (unsigned seed = 0; seed < LogicRig::Games(0, 16); ++seed) {
    LogicRig rig{seed, 1};
    const Graph& graph = *rig.manager.GetGraph("g");
    for (unsigned round = 0; round < 16; ++round) {
      rig.system.Update(0.04);
      rig.Call(0, seed * 1000 + round);
      const std::string_view from = rig.system.CurrentStateName(0);
      for (const std::string_view target : TargetsOf(graph)) {
        CAPTURE(seed, round, target);
        const bool accepted = TryRequest(rig, target);
        if (accepted != TryRequest(rig, HashedName{target}) || accepted != TryRequest(rig, graph.FindState(target)))
          FAIL("the answer depends on how the target is named");
        refused += accepted ? 0 : 1;
        if (from.empty() || !graph.ViewState(target)) continue;
        const bool listed = graph.HasTransition(from, target);
        if (accepted ? !MayLeadTo(graph, from, target) : listed) FAIL("the graph says otherwise");
        by_deciding_entry += accepted && !listed ? 1 : 0;
      }
    }
  }
  CHECK(refused >= 100);
  CHECK(by_deciding_entry >= 10);
}

TEST_CASE("travel needs a route, and in a manual graph takes the first of the shortest", "[properties]") {
  int without_route = 0, long_routes = 0, arrivals = 0, journeys = 0;
  for (unsigned game = 0; game < LogicRig::Games(0, 24); ++game) {
    const bool manual = game % 3 != 0;
    const unsigned seed = manual ? game * MotionGame::kShapes + static_cast<unsigned>(MotionShape::kManual) : game;
    LogicRig rig{seed, 1};
    const Graph& graph = *rig.manager.GetGraph("g");
    Dice dice{seed};
    for (const std::string_view target : TargetsOf(graph)) {
      const std::string_view from = PickFrom(graph.state_names(), dice);
      const std::string_view goal = FixedStateOf(graph, target);
      CAPTURE(seed, from, target);
      rig.system.ForceState(0, from);
      if (goal.empty()) continue;
      const bool there = rig.system.IsIn(0, target) || from == goal;
      std::vector<std::string_view> best = BestRoute(graph, {from}, there ? from : goal);
      if (rig.system.TravelTo(0, target).reason() != (best.empty() ? kNoRoute : Reason::kNone)) FAIL("wrong answer");
      if (rig.system.TravelGoal(0).name() != (best.size() > 1 ? goal : "")) FAIL("wrong goal");
      without_route += best.empty() ? 1 : 0;
      if (graph.automatic() || best.size() < 2) continue;
      const std::vector<std::string_view> taken = FollowTravel(rig);
      // With `"leave": "end"`, a sequence that never completes is never left.
      const bool arrived = !rig.system.TravelGoal(0);
      if (!arrived) best.resize(std::min(taken.size(), best.size() - 1));
      if (taken != best) REQUIRE(taken == best);
      ++journeys;
      arrivals += arrived ? 1 : 0;
      long_routes += taken.size() > 3 ? 1 : 0;
    }
  }
  CHECK(without_route >= 10);
  CHECK(long_routes >= 3);
  CHECK(arrivals * 20 >= journeys * 19);
}

TEST_CASE("a goal survives a save, and a reload of the same graph", "[properties]") {
  int goals = 0;
  for (unsigned seed = 0; seed < LogicRig::Games(0, 12); ++seed) {
    LogicRig rig{seed, 2};
    const GraphDefinition graph = LogicGame{seed}.MakeGraph();
    for (unsigned round = 0; round < 20; ++round) {
      CAPTURE(seed, round);
      rig.Call(0, seed * 1000 + round);
      rig.system.TravelTo(0, rig.game.AnyState());
      if (round % 2 == 0) rig.system.Update(0.03);
      const std::string goal{rig.system.TravelGoal(0).name()};
      if (round % 10 == 9) REQUIRE(ReloadDefinition(rig.manager, graph).ok());
      if (!rig.system.Restore(1, rig.system.Save(0)).ok()) FAIL("not restored");
      if (rig.system.TravelGoal(0).name() != goal || rig.system.TravelGoal(1).name() != goal) FAIL("the goal is lost");
      goals += goal.empty() ? 0 : 1;
    }
  }
  CHECK(goals >= 30);
}

}  // namespace animgraph::test
