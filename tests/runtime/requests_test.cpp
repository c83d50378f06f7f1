#include <array>
#include <cstring>

#include "support/support.hpp"

namespace animgraph::test {

TEST_CASE("a state can be named by string, hashed literal or id", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank};
  rig.system.ListenTo(GENERATE(EventKinds::kAll, EventKinds::kNone));
  const Graph& graph = *rig.manager.GetGraph("g");
  CHECK(rig.system.TransitionToState(0, std::string{"walk"}));
  CHECK(rig.system.TransitionToState(0, "idle"_name));
  CHECK(rig.system.TransitionToState(0, graph.FindState("swing")));
  CHECK(rig.system.CurrentState(0) == graph.FindState("swing"_name));
  CHECK(rig.system.CurrentAnimationName(0) == "swing");
  CHECK(rig.system.TransitionToState(0, "fly"_name).reason() == Reason::kUnknownState);
  CHECK(rig.system.TransitionToState(0, graph.FindState("fly")).reason() == Reason::kUnknownState);
  CHECK(graph.default_state().name() == "idle");
}

TEST_CASE("an id of another graph, or another manager, is refused", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank};
  const Rig other{kHeroGraph, kHeroBank};
  Load(rig.manager, Edited(kHeroGraph, "'g'", "'twin'"));
  for (const Graph* graph : {rig.manager.GetGraph("twin"), other.manager.GetGraph("g")}) {
    CHECK(rig.system.TransitionToState(0, graph->FindState("walk")).reason() == Reason::kUnknownState);
    CHECK(rig.system.ForceState(0, graph->FindState("walk")).reason() == Reason::kUnknownState);
  }
}

TEST_CASE("a refusal changes nothing, and CanTransition foretells it", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank};
  rig.system.ForceState(0, "swing");
  rig.Step(0.15);
  const Animator before = rig.world.animators[0];
  for (const auto& [state, reason] :
       {std::pair{"swing", Reason::kAlreadyInState}, {"walk", Reason::kNoTransition}, {"", Reason::kUnknownState}}) {
    CHECK(rig.system.CanTransition(0, state).reason() == reason);
    CHECK(rig.system.TransitionToState(0, state).reason() == reason);
  }
  CHECK(rig.system.CanTransition(0, "idle"));
  CHECK(rig.system.EnsureState(0, "swing"));
  CHECK(rig.system.EnsureState(0, "walk").reason() == Reason::kNoTransition);
  CHECK(rig.world.animators[0] == before);
  CHECK(rig.system.PendingEvents().empty());
}

TEST_CASE("EnsureState does not take a self-transition", "[runtime]") {
  CHECK(Trace(kHeroGraph, kHeroBank, "to walk; step 0.1; ensure walk; show").back() ==
        "0.1 show state=walk clip=walk frame=1 rect=10,10,10,10");
}

TEST_CASE("every call refuses an entity without an animator, and leaves an empty one all zero", "[runtime]") {
  Rig rig;
  System& system = rig.system;
  const auto reasons = [&system](std::uint32_t entity) {
    Lines names;
    for (const Result result : {system.TransitionToState(entity, "a"),
                                system.EnsureState(entity, StateId{}),
                                system.ForceState(entity, "a"),
                                system.CanTransition(entity, "a"),
                                system.Reset(entity),
                                system.DetachGraph(entity),
                                system.ReattachGraph(entity),
                                system.SetParameter(entity, ParameterId{}, 1),
                                system.Fire(entity, "p"),
                                system.ClearTrigger(entity, "p"),
                                system.SetDirection(entity, "n"),
                                system.SetDirection(entity, 1, 0),
                                system.PlayAnimation(entity, "a"),
                                system.Seek(entity, 0),
                                system.PauseAnimation(entity),
                                system.ResumeAnimation(entity),
                                system.StopAnimation(entity),
                                system.SetPlaybackSpeed(entity, 1),
                                system.NotifyAnimationComplete(entity),
                                system.Release(entity)}) {
      if (names.empty() || names.back() != ToString(result.reason())) names.emplace_back(ToString(result.reason()));
    }
    return names;
  };
  CHECK(reasons(1) == Lines{"no_animator"});
  CHECK(reasons(0) == Lines{"no_graph", "unknown_clip", "no_clip", "no_animator", "none"});
  CHECK(rig.Step(1).empty());
  system.Refresh();
  const std::array<char, sizeof(Animator)> zeros{};
  CHECK(std::memcmp(rig.world.animators.data(), zeros.data(), zeros.size()) == 0);
  CHECK(rig.world.sprites[0].shows == 0);
  for (const std::uint32_t entity : {0U, 1U}) {
    CHECK((system.CurrentStateName(entity).empty() && system.CurrentAnimationName(entity).empty() &&
           system.Boxes(entity).empty()));
    CHECK((system.FrameCount(entity) == 0 && system.StateTime(entity) == 0 && system.CurrentSprite(entity) == nullptr));
  }
}

TEST_CASE("a state's id equals its name, and a box is found by its own", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank};
  rig.system.TransitionToState(0, "swing");
  CHECK((rig.system.CurrentState(0) == HashedName{"swing"} && rig.system.CurrentState(0) == "swing"));
  CHECK((rig.system.CurrentState(0) != std::string{"idle"} && rig.system.CurrentState(9) != ""));
  CHECK(rig.system.FindBox(0, "hit") == nullptr);
  rig.Step(0.1);
  CHECK(rig.system.FindBox(0, HashedName{"hit"})->rect == RectF{6, 2, 4, 3});
  CHECK(rig.system.FindBox(0, "hat") == nullptr);
}

TEST_CASE("results are equal if their reasons are", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank};
  CHECK((rig.system.TransitionToState(0, "nope") != rig.system.TransitionToState(9, "walk")));
  CHECK((rig.system.TransitionToState(0, "nope") == Reason::kUnknownState));
  CHECK((rig.system.TransitionToState(0, "walk") == Result{}));
}

}  // namespace animgraph::test
