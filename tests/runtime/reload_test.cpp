#include "support/support.hpp"

namespace animgraph::test {
namespace {

Report Reload(Rig& rig, const std::string& json) { return ReloadText(rig.manager, Json(json)); }

// The hero, 0.15 s into his swing: on frame 1, with the window open.
struct Swinging : Rig {
  Swinging() : Rig(kHeroGraph, kHeroBank) {
    system.TransitionToState(0, "swing");
    Step(0.15);
  }
};

// Each takes 8 bytes of room.
std::string HeroWithStrings(std::string_view names) {
  std::string parameters = "'automatic': true, 'parameters': [";
  for (const char name : names) parameters += detail::Join({"{'name': '", {&name, 1}, "', 'type': 'string'},"});
  return Edited(kHeroGraph, "'states'", parameters + "], 'states'");
}

}  // namespace

TEST_CASE("a reload keeps state and phase by name, and shows the new frame", "[runtime]") {
  Swinging rig;
  const StateId idle = rig.manager.GetGraph("g")->FindState("idle");
  const Binding binding = rig.manager.Bind({"g", "b"});
  REQUIRE(Reload(rig, Edited(kHeroGraph, "'states': [",
                             "'states': [{'name': 'new', 'animation': 'idle', 'transitions': []},"))
              .ok());
  REQUIRE(Reload(rig, Edited(Edited(kHeroBank, "'animations': [", "'animations': [" + ClipOf("new", true, 0, 6)),
                             "16, 'end': 19", "32, 'end': 35"))
              .ok());
  CHECK((rig.system.CurrentStateName(0) == "swing" && rig.system.StateTime(0) == 0.15 &&
         rig.system.IsWindowOpen(0, "blade")));
  CHECK(rig.Step(0.049).empty());
  CHECK(rig.world.sprites[0].rect == Rect{10, 40, 10, 10});
  rig.Step(0.001);
  CHECK(rig.system.CurrentFrame(0) == 2);
  CHECK(rig.system.TransitionToState(0, idle));
  CHECK(rig.system.Attach(0, binding));
}

TEST_CASE("each kind of call migrates a stale animator", "[runtime]") {
  const std::string graph =
      GraphIf("v > 1 || tap", "'parameters': [{'name': 'v', 'type': 'float'}, {'name': 'tap', 'type': 'trigger'}]");
  Rig rig{graph, "", 5};
  const ParameterId v = rig.manager.GetGraph("g")->FindParameter("v");
  rig.system.ListenTo(GENERATE(EventKinds::kAll, EventKinds::kNone));
  rig.system.TransitionToState(4, "b");
  REQUIRE(Reload(rig, Edited(graph, "'parameters': [", "'parameters': [{'name': 'first', 'type': 'string'},")).ok());
  CHECK(rig.system.TransitionToState(0, "b"));
  CHECK(rig.system.SetParameter(1, v, 2));
  CHECK(rig.system.SetParameter(2, "v", 2));
  CHECK(rig.system.Fire(3, "tap"));
  rig.Step(0);
  for (const std::uint32_t entity : rig.world.entities) CHECK(rig.system.CurrentStateName(entity) == "b");
}

TEST_CASE("parameters keep their values by name, and meet the new conditions", "[runtime]") {
  const auto graph = [](std::string_view condition, std::string_view last_type) {
    return GraphIf(
        condition,
        detail::Join({"'parameters': [{'name': 'v', 'type': 'float'}, {'name': 's', 'type': 'string'},",
                      "{'name': 't', 'type': 'trigger', 'buffer': 1}, {'name': 'p', 'type': '", last_type, "'}]"}));
  };
  Rig rig{graph("v > 9", "bool"), ""};
  rig.system.SetParameter(0, "v", 5);
  rig.system.SetParameter(0, "s", "unheard of");
  rig.system.SetParameter(0, "p", true);
  rig.system.Fire(0, "t");
  rig.Step(0.75);
  REQUIRE(Reload(rig, graph("v == 5 && s == `unheard of` && p == 0 && !t", "int")).ok());
  CHECK(rig.Step(0.249).empty());
  CHECK(rig.Step(0.001) == Lines{"exit a", "enter b"});
}

TEST_CASE("a state that is gone becomes the default, and its id is refused until it is back", "[runtime]") {
  Swinging rig;
  const StateId swing = rig.manager.GetGraph("g")->FindState("swing");
  REQUIRE(
      Reload(rig, Edited(Edited(kHeroGraph, "'to': 'swing'", "'to': 'slash'"), "'name': 'swing'", "'name': 'slash'"))
          .ok());
  CHECK(rig.Step(0) == Lines{"close blade", "exit swing", "enter idle"});
  CHECK_FALSE(swing);
  CHECK(rig.system.TransitionToState(0, swing).reason() == Reason::kUnknownState);
  REQUIRE(Reload(rig, std::string{kHeroGraph}).ok());
  CHECK(rig.system.TransitionToState(0, swing));
}

TEST_CASE("a frame that is gone becomes the clip's last, and windows follow the new data", "[runtime]") {
  Swinging rig;
  rig.Step(0.1);
  REQUIRE(Reload(rig, Edited(Edited(kHeroBank, "'end': 19", "'end': 17"), "'blade', 'start': 1, 'end': 2",
                             "'edge', 'start': 1, 'end': 1"))
              .ok());
  CHECK(rig.Step(0) == Lines{"close blade", "open edge"});
  CHECK(rig.system.CurrentFrame(0) == 1);
}

TEST_CASE("an animator that holds or is paused migrates too, and so does an old copy", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank, 3};
  rig.system.TransitionToState(0, "death");
  rig.system.PauseAnimation(1);
  rig.Step(1);
  const Animator prefab = rig.world.animators[0];
  for (const char* margin : {"'margin': 1, 'columns'", "'margin': 2, 'columns'"}) {
    REQUIRE(Reload(rig, Edited(kHeroBank, "'columns'", margin)).ok());
    CHECK(rig.Step(0).empty());
  }
  rig.world.animators[2] = prefab;
  CHECK(rig.Step(0).empty());
  CHECK(rig.world.sprites[1].rect == Rect{2, 2, 10, 10});
  CHECK(rig.world.sprites[2].rect == Rect{12, 32, 10, 10});
  CHECK(rig.world.animators[2] == rig.world.animators[0]);
  CHECK((rig.system.IsAnimationComplete(2) && rig.system.IsPaused(1)));
}

TEST_CASE("a reload that is broken, or breaks a binding, leaves the old data playing", "[runtime]") {
  Swinging rig;
  const Animator before = rig.world.animators[0];
  CHECK(Codes(Reload(rig, std::string{kHeroBank.substr(0, 100)})) == Lines{"syntax"});
  CHECK(Codes(Reload(rig, Edited(kHeroBank, "'name': 'walk'", "'name': 'stroll'"))) ==
        Lines{"unknown-clip", "reload-refused"});
  CHECK(Codes(Reload(rig, Edited(kHeroGraph, "'animation': 'walk'", "'animation': 'stroll'"))) ==
        Lines{"unknown-clip", "reload-refused"});
  rig.Step(0);
  CHECK(rig.world.animators[0] == before);

  Rig bare{"", kHeroBank};
  CHECK(Codes(Reload(bare, Edited(kHeroBank, "'name': 'walk'", "'name': 'stroll'"))) ==
        Lines{"unknown-clip", "reload-refused"});
}

TEST_CASE("a cutscene whose clip is gone finishes", "[runtime]") {
  Rig rig{kHeroGraph, Edited(kHeroBank, "'animations': [", "'animations': [" + ClipOf("bow", false, 0, 6))};
  rig.system.DetachGraph(0);
  rig.system.PlayAnimation(0, "bow");
  rig.Step(0.1);
  REQUIRE(Reload(rig, std::string{kHeroBank}).ok());
  CHECK(rig.Step(0.1) == Lines{"finish bow"});
  CHECK(rig.system.IsAnimationComplete(0));
  CHECK(rig.system.ReattachGraph(0));
  CHECK(rig.system.CurrentAnimationName(0) == "idle");
}

TEST_CASE("a reload that outgrows an animator is refused, and names the room", "[runtime]") {
  Swinging rig;
  BasicWorld<BasicAnimator<64>> roomy{1};
  AnimationSystem<BasicWorld<BasicAnimator<64>>> roomy_system{roomy, rig.manager};
  REQUIRE(roomy_system.Attach(0, {"g", "b"}));
  const Report report = Reload(rig, HeroWithStrings("abcde"));
  CHECK(Places(report) == Lines{"1:8 no-room", "0:0 reload-refused"});
  CHECK(report.diagnostics[0].message.starts_with(
      "graph 'g' needs 40 bytes of room, but it is attached to animators with 32; use BasicAnimator<40>"));
  CHECK((report.graphs.empty() && rig.Step(0).empty() && rig.system.IsWindowOpen(0, "blade")));
  CHECK(Reload(rig, HeroWithStrings("abcd")).ok());
  CHECK(rig.system.SetParameter(0, "d", "fits"));
}

TEST_CASE("the room that counts is that of animators which have played the graph, by any way", "[runtime]") {
  BasicRig<BasicAnimator<64>> rig{kHeroGraph, kHeroBank};
  Load(rig.manager, Edited(kHeroBank, "'id': 'b'", "'id': 'gold'"));
  World world{1};
  System small{world, rig.manager};
  REQUIRE(small.Attach(0, {.bank = "b"}));
  const int way = GENERATE(0, 1, 2, 3);
  if (way == 1) REQUIRE(small.Restore(0, rig.system.Save(0)));
  if (way >= 2) {  // bytes from a peer
    Rig peer{kHeroGraph, kHeroBank};
    world.animators = peer.world.animators;
    way == 2 ? small.Refresh() : static_cast<void>(small.SetBank(0, "gold"));
  }
  CHECK(ReloadText(rig.manager, Json(HeroWithStrings("abcde"))).ok() == (way == 0));
}

TEST_CASE("after an unload, or if the manager never met it and it is outgrown, an animator is released", "[runtime]") {
  const Swinging peer;
  Rig rig;
  Load(rig.manager, kHeroGraph);
  Load(rig.manager, kHeroBank);
  const Binding binding = rig.manager.Bind({"g", "b"});
  rig.world.animators = peer.world.animators;
  const StateId idle = rig.manager.GetGraph("g")->default_state();
  const int cause = GENERATE(0, 1, 2);
  if (cause == 0) CHECK((rig.manager.UnloadGraph("g") && !rig.manager.UnloadGraph("g") && !idle));
  if (cause == 1) CHECK(rig.manager.UnloadBank("b"));
  if (cause == 2) CHECK((Reload(rig, HeroWithStrings("abcde")).ok() && binding.room() == 40));
  CHECK(rig.system.CurrentStateName(0).empty());
  CHECK(rig.Step(0.1) == Lines{"close blade", "exit swing", "released g"});
  CHECK(rig.world.animators[0] == Animator{});
  CHECK_FALSE(rig.system.Attach(0, binding));

  REQUIRE((Reload(rig, std::string{kHeroGraph}).ok() && Reload(rig, std::string{kHeroBank}).ok()));
  CHECK(rig.system.Attach(0, {"g", "b"}));
  CHECK(rig.system.ForceState(0, idle));
}

TEST_CASE("an Explanation outlives a reload and an unload", "[runtime]") {
  Rig rig{GraphIf("some_long_speed > 1 && its_weapon == `a long sword`"), ""};
  const Explanation explanation = rig.system.Explain(0);
  const std::string before = explanation.ToString();
  REQUIRE(Reload(rig, GraphIf("another_long_name < 2 || yet_another_one == `x`")).ok());
  rig.manager.UnloadGraph("g");
  CHECK(explanation.ToString() == before);
  CHECK(explanation.transitions.at(0).obstacles.at(1).comparison == "its_weapon == 'a long sword'");
}

TEST_CASE("repeating a turn that waits does the same after a reload, with or without an update between", "[runtime]") {
  const std::string graph =
      "{'id': 'g', 'defaultState': 'run', 'directions': ['e', 'w'], 'states': "
      "[{'name': 'run', 'animation': 'run_{direction}', 'transitions': [{'to': 'run'}]}]}";
  Rig rig{graph, BankOf(ClipOf("run_e", true, 0, 3) + ClipOf("run_w", true, 8, 10)), 2};
  for (const std::uint32_t entity : rig.world.entities) rig.system.SetDirection(entity, "w");
  rig.Step(0.15);
  REQUIRE(Reload(rig, BankOf(ClipOf("run_e", true, 0, 3) + ClipOf("run_w", true, 8, 11))).ok());  // now they are alike
  CHECK(rig.system.SetDirection(0, "w"));
  rig.Step(0);
  CHECK(rig.system.SetDirection(1, "w"));
  rig.Step(0);
  CHECK(rig.world.animators[0] == rig.world.animators[1]);
  CHECK(rig.system.CurrentAnimationName(0) == "run_e");
}

TEST_CASE("a folder reloads what changed, as one step", "[runtime]") {
  const TempFolder folder;
  folder.Write("bank.json", Json(kHeroBank));
  const std::string graph = folder.Write("graph.json", Json(kHeroGraph));
  Rig rig;
  REQUIRE(LoadDirectory(rig.manager, folder.path()).ok());
  rig.system.Attach(0, {"g", "b"});
  rig.system.TransitionToState(0, "walk");
  const auto changes = [&] {
    const Report report = ReloadDirectory(rig.manager, folder.path() + "/.");
    Lines lines = Codes(report);
    for (const auto* ids : {&report.graphs, &report.banks}) lines.insert(lines.end(), ids->begin(), ids->end());
    return lines;
  };
  CHECK(changes().empty());

  // Each half of a rename is refused alone, and said so once.
  folder.Write("bank.json", Json(Edited(kHeroBank, "'name': 'walk'", "'name': 'trot'")));
  CHECK(changes() == Lines{"unknown-clip", "reload-refused"});
  CHECK(changes().empty());
  folder.Write("graph.json", Json(Edited(kHeroGraph, "'animation': 'walk'", "'animation': 'trot'")));
  CHECK(changes() == Lines{"g", "b"});
  CHECK(rig.system.CurrentAnimationName(0) == "trot");

  folder.Write("copy.json", ReadText(graph));
  CHECK(changes() == Lines{"duplicate-id"});
  std::filesystem::remove(graph);

  CHECK(changes() == Lines{"g"});

  // One file gives an id up, and another takes it.
  const std::string text = ReadText(folder.path() + "/copy.json");
  folder.Write("copy.json", Edited(text, "\"g\"", "\"old\""));
  folder.Write("another.json", text);
  CHECK(changes() == Lines{"g", "old"});
  CHECK(ReloadFile(rig.manager, folder.Write("bank.json", "")).ToString().find("empty") != std::string::npos);
  CHECK(rig.system.CurrentStateName(0) == "walk");
}

TEST_CASE("a thousand reloads keep only a small record each", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank};
  const std::string large = Edited(kHeroBank, "'end': 3,", "'end': 200,");  // some 30 kB once compiled
  const auto reload = [&](int times) {
    for (int i = 0; i < times; ++i) {
      if (!Reload(rig, i % 2 == 0 ? large : std::string{kHeroGraph}).ok()) FAIL(i);
      rig.system.Update(0.01);
    }
    return LiveBytes();
  };
  const std::ptrdiff_t before = reload(10);
  CHECK((reload(1000) - before) / 1000 < 600);
  CHECK(rig.system.StateTime(0) == 10.1);
}

TEST_CASE("SetBank swaps the skin and keeps state and phase", "[runtime]") {
  Swinging rig;
  Load(rig.manager, Edited(Edited(kHeroBank, "'id': 'b'", "'id': 'gold'"), "'frameWidth': 10", "'frameWidth': 20"));
  Load(rig.manager, Edited(BankOf(ClipOf("idle", true, 0, 1)), "'id': 'b'", "'id': 'poor'"));
  CHECK(Codes(rig.system.SetBank(0, "poor")) == Lines{"unknown-clip", "unknown-clip", "unknown-clip"});
  CHECK(Codes(rig.system.SetBank(1, "gold")) == Lines{"no-animator"});
  REQUIRE(rig.system.SetBank(0, "gold"));
  CHECK(rig.Step(0).empty());
  CHECK(rig.world.sprites[0].rect == Rect{20, 20, 20, 10});
  CHECK(rig.system.AttachedTo(0).bank == "gold");
  CHECK(rig.Step(0.15) == Lines{"close blade"});

  rig.system.Attach(0, {.bank = "b"});
  rig.system.PlayAnimation(0, "walk");
  CHECK(Codes(rig.system.SetBank(0, "poor")) == Lines{"unknown-clip"});
  CHECK(rig.system.AttachedTo(0).bank == "b");
}

}  // namespace animgraph::test
