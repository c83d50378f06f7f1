#ifdef ANIMGRAPH_HAS_IMGUI

#include "animgraph/adapters/imgui.hpp"

#include "adapters/imgui_screen.hpp"
#include "support/support.hpp"

namespace animgraph::test {
namespace {

// Entity 0 of two, in an inspector.
struct Inspected : Rig {
  Inspected(std::string_view graph, std::string_view bank) : Rig(graph, bank, 2) {}

  void Play(double seconds) { inspector.Record(system.Update(seconds)); }
  std::string_view state() const { return system.CurrentStateName(0); }

  // The control in a parameter's row starts at the same place in all rows.
  ImVec2 ControlOf(std::string_view name, float pixels_in = 4) {
    const ImVec2 label = screen.Find(name);
    return {label.x + 69 + pixels_in, label.y};
  }

  ImGuiInspector<System> inspector{system, 0};
  ImGuiScreen screen{[this] { inspector.Draw(); }};
};

#define CHECK_SHOWS(rig, text)       \
  do {                               \
    INFO((rig).screen.Text());       \
    CHECK((rig).screen.Shows(text)); \
  } while (false)

const std::string kTwoClips = BankOf(ClipOf("a", true, 0, 3) + ClipOf("b", true, 4, 7));

TEST_CASE("The inspector's buttons request transitions, at any width", "[adapters]") {
  Inspected rig{kHeroGraph, kHeroBank};
  rig.screen.width = GENERATE(800.0F, 360.0F, 0.0F);
  CHECK_SHOWS(rig, "|idle|for 0.00 s|");
  CHECK_SHOWS(rig, "This graph is manual");
  rig.screen.Click("swing");
  CHECK(rig.state() == "swing");
  CHECK(rig.system.CurrentStateName(1) == "idle");
  CHECK_SHOWS(rig, "|idle|when the sequence ends|");

  rig.screen.Click("Force state");
  rig.screen.Click("death");
  CHECK(rig.state() == "death");
  CHECK_SHOWS(rig, "Nothing leaves this state.");
  rig.screen.Click("Reset");
  CHECK(rig.state() == "idle");
}

TEST_CASE("The inspector shows groups, and sends the entity on a travel", "[adapters]") {
  Inspected rig{
      "{'id': 'g', 'defaultState': 'calm', 'states': [{'name': 'calm', 'states': [{'name': 'awake', 'states': ["
      "{'name': 'idle', 'animation': 'idle', 'transitions': [{'to': 'armed'}]}]}]}, {'name': 'armed', 'states': ["
      "{'name': 'draw', 'animation': 'death', 'transitions': [{'to': 'aim'}]}, {'name': 'aim', 'animation': "
      "'walk'}]}]}",
      kHeroBank};
  CHECK_SHOWS(rig, "|for 0.00 s, in calm / awake|");
  CHECK_SHOWS(rig, "|armed|on request|enters draw|");
  rig.screen.Click("Travel to");
  rig.screen.Click("aim");
  rig.Play(0.1);
  CHECK_SHOWS(rig, "travels to aim: next to aim, when the clip ends");
  rig.Play(0.1);
  rig.screen.Click("Travel to");
  rig.screen.Click("calm");
  CHECK_SHOWS(rig, "in armed, found no route to calm");
}

TEST_CASE("The inspector's parameters scroll below the state and the timeline", "[adapters]") {
  std::string parameters;
  for (int number = 0; number < 80; ++number)
    parameters += "{'name': 'p" + std::to_string(number) + "', 'type': 'bool'},";
  Inspected rig{GraphIf("p0", "'parameters': [" + parameters + "]"), kTwoClips};
  CHECK_FALSE(rig.screen.Shows("|p79|"));
  rig.screen.Scroll(rig.screen.Find("p3"), -40);
  CHECK_SHOWS(rig, "|p79|");
  CHECK_SHOWS(rig, "|a|for 0.00 s|");
  CHECK_SHOWS(rig, "frame 0 of 0-3");
}

TEST_CASE("The inspector's graph colours the ways out, flashes the one taken, and follows reloads", "[adapters]") {
  constexpr ImU32 kFlash = IM_COL32(255, 232, 110, 255);
  constexpr ImU32 kFails = IM_COL32(224, 118, 112, 255);
  const std::string graph = GraphIf("go", "'editor': {'positions': {'a': [0, 0], 'b': [400, 0]}}");
  Rig rig{graph, kTwoClips};
  ImGuiInspector inspector{rig.system, 0U};
  ImGuiScreen screen{[&] { inspector.DrawGraph(); }};
  screen.width = GENERATE(800.0F, 0.0F);
  CHECK(screen.Paints(kFails));
  rig.system.SetParameter(0, "go", true);
  CHECK(screen.Paints(detail::inspector::kHoldsColour));
  CHECK_FALSE(screen.Paints(kFails));
  CHECK_FALSE(screen.Paints(kFlash));
  inspector.Record(rig.system.Update(0));
  CHECK(screen.Paints(kFlash));

  const Animator before = rig.world.animators[0];
  screen.Click(ImVec2{100, 100});
  CHECK(rig.world.animators[0] == before);
  REQUIRE(ReloadText(rig.manager, Json(Edited(graph, "'states': [",
                                              "'states': [{'name': 'c', 'animation': 'a', 'transitions': []},")))
              .ok());
  CHECK(screen.Shows("c"));
  rig.system.Release(0);
  CHECK(screen.Shows("This entity has no graph."));
}

TEST_CASE("The graph of the most states fits one list of 16-bit indices", "[adapters]") {
  GraphDefinition graph{.id = "g", .default_state = "0"};
  for (std::size_t state = 0; state < kMaxStates; ++state)
    graph.states.push_back({.name = std::to_string(state),
                            .animation = "a",
                            .transitions = {{std::to_string((state + 1) % kMaxStates), "a note"}}});
  Rig rig;
  REQUIRE(LoadDefinition(rig.manager, graph).ok());
  REQUIRE(rig.system.Attach(0, {.graph = "g"}).ok());
  ImGuiInspector inspector{rig.system, 0U};
  ImGuiScreen screen{[&] { inspector.DrawGraph(); }};
  for (int notch = 0; notch < 20; ++notch) {
    screen.Scroll({400, 400}, 1);
    CHECK(screen.vertices() < 65536);
  }
}

TEST_CASE("The inspector tells how long a frame still shows", "[adapters]") {
  Inspected rig{kHeroGraph, kHeroBank};
  rig.Play(0.03);
  CHECK(rig.inspector.TimeLeftInFrame().value() == std::chrono::milliseconds{70});
  rig.system.TransitionToState(0, "death");
  rig.Play(1);
  CHECK_FALSE(rig.inspector.TimeLeftInFrame().has_value());
  rig.system.Release(0);
  CHECK_FALSE(rig.inspector.TimeLeftInFrame().has_value());
}

TEST_CASE("A click is dropped if the state changes under the pointer", "[adapters]") {
  Inspected rig{kHeroGraph, kHeroBank};
  rig.screen.Point(rig.screen.Find("walk"));
  rig.screen.Press(true);
  rig.system.TransitionToState(0, "swing");
  rig.screen.Press(false);
  CHECK(rig.state() == "swing");
}

TEST_CASE("The inspector sets each type of parameter, and explains the result", "[adapters]") {
  Inspected rig{GraphIf("on && pace > 20 && lives >= 2 && mood == `calm` && go",
                        "'parameters': [{'name': 'on', 'type': 'bool'}, {'name': 'pace', 'type': 'float'},"
                        "{'name': 'lives', 'type': 'int'}, {'name': 'mood', 'type': 'string'},"
                        "{'name': 'go', 'type': 'trigger'}]"),
                kTwoClips};
  const auto value = [&](std::string_view name) { return ToString(rig.system.GetParameter(0, name)); };
  CHECK_SHOWS(rig, "on is false, pace is 0, lives is 0");
  rig.screen.Click(rig.ControlOf("on"));
  CHECK(value("on") == "true");

  // The slider is some 310 pixels long, and ends at twice the constant.
  rig.screen.Click(rig.ControlOf("pace", 157));
  CHECK(value("pace") == "20");
  rig.screen.Click(rig.ControlOf("pace", 310));
  CHECK(value("pace") == "40");
  CHECK_SHOWS(rig, "|pace|40|");
  rig.screen.Click(rig.ControlOf("lives", 240));
  CHECK(value("lives") == "3");

  rig.screen.Click("(other)");
  CHECK(value("mood") == "unknown");
  rig.screen.Click("(empty)");
  CHECK(value("mood") == "''");
  rig.screen.Click("calm");
  CHECK_SHOWS(rig, "|go is false|");

  rig.screen.Click("Fire");
  CHECK_SHOWS(rig, "|holds|");
  rig.screen.Click("Clear");
  CHECK(value("go") == "false");
  rig.screen.Click("Fire");
  rig.Play(0);
  CHECK(rig.state() == "b");
}

TEST_CASE("The inspector turns an entity", "[adapters]") {
  Inspected rig{
      "{'id': 'g', 'defaultState': 's', 'directions': ['a', 'b'],"
      " 'states': [{'name': 's', 'animation': '{direction}', 'transitions': []}]}",
      kTwoClips};
  rig.screen.Click("b");
  CHECK(rig.system.CurrentAnimationName(0) == "b");
}

TEST_CASE("The timeline puts events and windows under their frames, and seeks", "[adapters]") {
  Inspected rig{kHeroGraph, kHeroBank};
  rig.system.TransitionToState(0, "swing");
  CHECK_SHOWS(rig, "|swing|frame 0 of 0-3, 0.40 s, then idle|");
  CHECK(std::abs(rig.screen.Find("whoosh").x - rig.screen.Find("1").x) < 8);
  CHECK(rig.screen.Find("blade").x == rig.screen.Find("1").x);
  rig.screen.Point(rig.screen.Find("1"));
  CHECK_SHOWS(rig, "Frame 1: 100 ms, event whoosh, window blade,|box hit|");

  rig.screen.Point(rig.screen.Find("2"));
  rig.screen.Press(true);
  CHECK(rig.system.CurrentFrame(0) == 2);
  CHECK(rig.system.IsWindowOpen(0, "blade"));
  rig.screen.Point({990, 50});
  CHECK(rig.system.CurrentFrame(0) == 3);
  CHECK_FALSE(rig.system.IsAnimationComplete(0));
}

TEST_CASE("The history lists one entity's events, the newest first", "[adapters]") {
  Inspected rig{kHeroGraph, kHeroBank};
  rig.Play(1);
  rig.system.TransitionToState(0, "swing");
  rig.system.TransitionToState(1, "death");
  rig.Play(0.15);
  CHECK_SHOWS(rig, "|1.10 s|event whoosh|1.10 s|open blade|1.00 s|enter swing|1.00 s|exit idle|0.00 s|enter idle|");
  CHECK_FALSE(rig.screen.Shows("death"));
  rig.screen.Click("states");
  rig.screen.Click("ends");
  CHECK_SHOWS(rig, "|open blade|0.80 s|loop idle x2|");
}

TEST_CASE("The history counts what a loop repeats", "[adapters]") {
  Inspected rig{"", BankOf(ClipOf("run", true, 0, 1, "'events': [{'frame': 1, 'name': 'step'}]"))};
  rig.system.PlayAnimation(0, "run");
  rig.Play(0.95);
  CHECK_SHOWS(rig, "|0.90 s|event step x5|");
}

TEST_CASE("The inspector plays any clip, with a graph or without", "[adapters]") {
  const bool has_graph = GENERATE(true, false);
  Inspected rig{has_graph ? kHeroGraph : "", kHeroBank};
  CHECK(rig.screen.Shows("No clip is playing.") == !has_graph);
  rig.screen.Click("Play clip");
  rig.screen.Click("death", has_graph ? 1 : 0);
  CHECK(rig.system.CurrentAnimationName(0) == "death");
  CHECK_SHOWS(rig, has_graph ? "|detached|" : "|no graph|");
  if (!has_graph) return;
  rig.screen.Click("Reattach");
  CHECK(rig.state() == "idle");
}

TEST_CASE("The inspector copes with no bank, no attachment and no entity", "[adapters]") {
  Inspected rig{kHeroGraph, ""};
  CHECK_SHOWS(rig, "There is no bank");
  rig.screen.Click("walk");
  CHECK(rig.state() == "walk");
  rig.system.Release(0);
  rig.Play(0);
  CHECK_SHOWS(rig, "Nothing is attached");
  rig.world.animators.clear();
  CHECK_SHOWS(rig, "This entity has no animator.");
  CHECK_SHOWS(rig, "exit walk");
  rig.inspector = ImGuiInspector{rig.system, 7};
  CHECK_FALSE(rig.screen.Shows("exit walk"));
}

TEST_CASE("The inspector follows a reload and an unload between frames", "[adapters]") {
  Inspected rig{kHeroGraph, kHeroBank};
  rig.Play(0.35);
  CHECK_SHOWS(rig, "frame 3 of 0-3");
  REQUIRE(ReloadText(rig.manager, Json(Edited(kHeroBank, "'end': 3", "'end': 1"))).ok());
  REQUIRE(ReloadText(rig.manager, Json(Edited(kHeroGraph, "{'to': 'walk'}, ", ""))).ok());
  CHECK_SHOWS(rig, "frame 1 of 0-1");
  CHECK_FALSE(rig.screen.Shows("walk"));
  rig.screen.Click("swing");
  CHECK(rig.state() == "swing");
  rig.manager.UnloadGraph("g");
  CHECK_SHOWS(rig, "Nothing is attached");
  CHECK_SHOWS(rig, "enter idle");
}

TEST_CASE("Names stay text in the inspector", "[adapters]") {
  Inspected rig{
      "{'id': 'g', 'defaultState': '%s%n', 'states': ["
      "{'name': '%s%n', 'animation': '##%d', 'transitions': [{'to': 'a###x'}, {'to': 'b###x', 'condition': '1%s'},"
      " {'to': 'b###x', 'condition': '##2'}]},"
      "{'name': 'a###x', 'animation': '##%d', 'transitions': []},"
      "{'name': 'b###x', 'animation': '##%d', 'transitions': []}]}",
      BankOf(ClipOf("##%d", true, 0, 1, "'events': [{'frame': 0, 'name': '%s##e'}]"))};
  rig.Play(0);
  for (const char* text : {"|%s%n|", "|##%d|", "|%s##e|", "|1%s|", "|##2|", "|enter %s%n|"}) CHECK_SHOWS(rig, text);
  rig.screen.Click("b###x", GENERATE(0, 1));
  CHECK(rig.state() == "b###x");
  rig.screen.Click("Force state");
  rig.screen.Click("a###x");
  CHECK(rig.state() == "a###x");
}

TEST_CASE("A big graph and a long clip fit the vertices that any back end can index", "[adapters]") {
  std::string states;
  std::string transitions;
  for (int index = 1; index < 1000; ++index) {
    states += "{'name': 's" + std::to_string(index) + "', 'animation': 'a', 'transitions': []},";
    transitions += "{'to': 's" + std::to_string(index) + "'},";
  }
  std::string events;
  for (int frame = 0; frame < 20'000; frame += 10) events += "{'frame': " + std::to_string(frame) + ", 'name': 'e'},";
  Inspected rig{"{'id': 'g', 'defaultState': 's0', 'states': [" + states +
                    "{'name': 's0', 'animation': 'a', 'transitions': [" + transitions + "]}]}",
                BankOf(ClipOf("a", true, 0, 19'999, "'events': [" + events + "]"))};
  rig.screen.Click("Force state");
  CHECK(rig.screen.vertices() < 1 << 16);
  rig.screen.Click("s7", 1);
  CHECK(rig.state() == "s7");
  rig.screen.Click({400, rig.screen.Find("a").y + 20});
  CHECK(rig.system.CurrentFrame(0) == 10'000);
}

TEST_CASE("The timeline shows a clip of speed 0, and seeks by frame in it", "[adapters]") {
  Inspected rig{"", BankOf(ClipOf("a", true, 0, 2, "'speed': 0"))};
  rig.system.PlayAnimation(0, "a");
  CHECK_SHOWS(rig, "|frame 0 of 0-2, stands still|0|1|2|");
  for (const int frame : {2, 0, 1}) {
    rig.screen.Click(std::to_string(frame));
    CHECK(rig.system.CurrentFrame(0) == frame);
  }
}

// State `s` has these keys, and nothing leaves it.
std::string LoneState(std::string_view keys, std::string_view parameters = "{'name': 'v', 'type': 'float'}") {
  return detail::Join({"{'id': 'g', 'defaultState': 's', 'automatic': true, 'parameters': [", parameters,
                       "], 'states': [{'name': 's', 'transitions': [], ", keys, "}]}"});
}

TEST_CASE("The inspector tells which choice plays, and why the others do not", "[adapters]") {
  const bool follows = GENERATE(true, false);
  Inspected rig{LoneState(detail::Join({"'follow': ", follows ? "true" : "false",
                                        ", 'animation': [{'clip': 'a', 'condition': 'v > 9'},"
                                        "{'clip': 'b', 'condition': 'v > 1'}, {'clip': 'c'}]"})),
                BankOf(ClipOf("a", true, 0, 3) + ClipOf("b", true, 4, 7) + ClipOf("c", true, 8, 11))};
  CHECK_SHOWS(rig, "|a|if v > 9: v is 0|b|if v > 1: v is 0|plays c|otherwise|");
  CHECK(rig.screen.Shows("keeps what it chose on entry") == !follows);
  rig.system.SetParameter(0, "v", 10);
  CHECK_SHOWS(rig, follows ? "|a|if v > 9: plays from the next update|" : "|a|if v > 9: waits for the next entry|");
  rig.Play(0);
  CHECK_SHOWS(rig, follows ? "|plays a|if v > 9: holds|b|if v > 1: an earlier choice holds|c|" : "|plays c|");
}

TEST_CASE("The inspector shows weights, and shows and sets the seed only where the graph draws", "[adapters]") {
  Inspected rig{LoneState("'animation': [{'clip': 'a', 'weight': 3}, {'clip': 'b', 'weight': 1}]"), kTwoClips};
  CHECK_SHOWS(rig, "|plays a|weight 3 of 4|b|weight 1 of 4|");
  CHECK_SHOWS(rig, "|2654435769|");  // 0x9E3779B9, after the draw on entry
  rig.system.SetSeed(0, 41);
  rig.screen.Click("+");
  CHECK_SHOWS(rig, "|42|");
  rig.screen.Click("42");
  rig.screen.Type("4000000000");
  rig.screen.Click({700, 800});
  rig.system.SetSeed(1, 4'000'000'000);
  for (const std::uint32_t entity : {0U, 1U}) rig.system.Reset(entity);
  CHECK_SHOWS(rig, "|2359468473|");
  CHECK(rig.system.CurrentAnimationName(0) == rig.system.CurrentAnimationName(1));

  REQUIRE(ReloadText(rig.manager, Json(LoneState("'animation': 'a'"))).ok());
  CHECK_FALSE(rig.screen.Shows("seed"));
  CHECK_FALSE(rig.screen.Shows("Choices"));
}

TEST_CASE("The inspector offers a string's values and no other", "[adapters]") {
  Inspected rig{LoneState("'animation': '_{v}'", "{'name': 'v', 'type': 'string', 'values': ['a', 'b', '']}"),
                BankOf(ClipOf("_a", true, 0, 0) + ClipOf("_b", true, 1, 1) + ClipOf("_", true, 2, 2))};
  CHECK_SHOWS(rig, "|v|a|b|(empty)|");
  CHECK_FALSE(rig.screen.Shows("(other)"));
  rig.screen.Click("b");
  rig.Play(0);
  CHECK(rig.system.CurrentAnimationName(0) == "_b");
  rig.screen.Click("(empty)");
  rig.Play(0);
  CHECK(rig.system.CurrentAnimationName(0) == "_");
}

TEST_CASE("The inspector shows a rate, and its slider and cursor follow it", "[adapters]") {
  Inspected rig{LoneState("'animation': 'a', 'rate': {'parameter': 'v', 'per': 100, 'min': -2}"), kTwoClips};
  const auto cursor = [&] { return rig.screen.LeftOfMarkBelow(rig.screen.Find("a").y + 4); };
  const float start = cursor();
  const float frame_width = rig.screen.Find("2").x - rig.screen.Find("1").x;
  const auto cursor_is_at = [&](float frames) { return std::abs(cursor() - start - frames * frame_width) < 3; };

  rig.screen.Click(rig.ControlOf("v", 310));
  CHECK_SHOWS(rig, "|rate 2 (v is 200)|");
  rig.Play(0.125);
  CHECK(cursor_is_at(2.5F));
  rig.screen.Click(rig.ControlOf("v", 157));
  CHECK_SHOWS(rig, "|rate 0 (v is 0)|");
  rig.Play(1);
  CHECK(cursor_is_at(2.5F));
  rig.screen.Click(rig.ControlOf("v", 82));
  CHECK_SHOWS(rig, "|rate -1 (v is -100)|");
  rig.Play(0.125);
  CHECK(cursor_is_at(1.25F));
}

TEST_CASE("Stepping by the time left in a frame works at any rate, and out of either hold", "[adapters]") {
  Inspected rig{LoneState("'animation': 'a', 'rate': {'parameter': 'v', 'min': -16}"),
                BankOf(ClipOf("a", false, 0, 2))};
  const double rate = GENERATE(0.3, 1.0, 16.0);
  const auto frames_until_it_holds = [&] {
    std::string frames;
    for (auto left = rig.inspector.TimeLeftInFrame(); left && frames.size() < 9;
         left = rig.inspector.TimeLeftInFrame()) {
      frames += std::to_string(rig.system.CurrentFrame(0));
      rig.system.Update(std::chrono::ceil<std::chrono::microseconds>(*left));
    }
    return frames;
  };
  CHECK_FALSE(rig.inspector.TimeLeftInFrame().has_value());
  for (int pass = 0; pass < 2; ++pass) {
    rig.system.SetParameter(0, "v", rate);
    CHECK(frames_until_it_holds() == "012");
    CHECK_SHOWS(rig, " s, complete|");
    rig.system.SetParameter(0, "v", -rate);
    CHECK(frames_until_it_holds() == "210");
    CHECK_SHOWS(rig, " s, complete at its start|");
  }
  rig.system.Seek(0, 0.13);
  rig.system.SetParameter(0, "v", -0.5);
  CHECK(rig.inspector.TimeLeftInFrame().value() == std::chrono::milliseconds{60});
}

TEST_CASE("The inspector shows a picked frame, and its slider reaches them all", "[adapters]") {
  Inspected rig{LoneState("'animation': 'a', 'frame': {'parameter': 'v', 'from': 300, 'to': -300}"), kTwoClips};
  CHECK_SHOWS(rig, "|frame 2 of 0-3, picked by a parameter|");
  CHECK_FALSE(rig.inspector.TimeLeftInFrame().has_value());
  rig.screen.Click(rig.ControlOf("v", 82));
  CHECK_SHOWS(rig, "|picks frame 3 (v is -300)|");
  rig.screen.Click(rig.ControlOf("v", 310));
  rig.Play(0);
  CHECK_SHOWS(rig, "|frame 0 of 0-3");
}

TEST_CASE("The inspector shows a locked turn and a blank state, and its controls stay put", "[adapters]") {
  Inspected rig{
      "{'id': 'g', 'defaultState': 's', 'directions': ['a', 'b'], 'states': ["
      "{'name': 's', 'animation': '{direction}', 'turn': 'locked', 'transitions': [{'to': 'gone'}]},"
      "{'name': 'gone', 'animation': [], 'transitions': []}]}",
      kTwoClips};
  const float row = rig.screen.Find("direction").y;
  CHECK_FALSE(rig.screen.Shows("locked"));
  rig.screen.Click("b");
  CHECK_SHOWS(rig, "|turn locked: faces a until the next entry|");
  CHECK(rig.screen.Find("direction").y == row);
  rig.screen.Click("gone");
  CHECK_SHOWS(rig, "This state is blank");
  CHECK(rig.screen.Find("direction").y == row);
  CHECK_FALSE(rig.inspector.TimeLeftInFrame().has_value());
}

TEST_CASE("The inspector shows curves, and the data of clips and events", "[adapters]") {
  Inspected rig{"", BankOf(ClipOf("run", true, 0, 1,
                                  "'data': {'tiring': true}, 'motion': [[0, 0], [3, -1]],"
                                  "'curves': {'dust': [4, 5], 'lean': {'keys': [0, 1], 'smooth': true}},"
                                  "'events': [{'frame': 0, 'name': 'step', 'data': {'foot': '%s', 'volume': 0.5}},"
                                  "           {'frame': 1, 'name': 'step', 'data': {'foot': 'left'}}]"))};
  rig.system.PlayAnimation(0, "run");
  rig.Play(0.35);
  CHECK_SHOWS(rig, "loops (tiring: true)|");
  CHECK_SHOWS(rig, "|curve dust is 5, curve lean is 0.75|");
  CHECK_SHOWS(rig,
              "|0.30 s|event motion x2|(x: 3, y: -1)|0.30 s|event step x2|(foot: left)|"
              "0.20 s|event step x2|(foot: %s, volume: 0.5)|");
  rig.screen.Point(rig.screen.Find("1"));
  CHECK_SHOWS(rig, "Frame 1: 100 ms, event step (foot: left)");
}

#undef CHECK_SHOWS

}  // namespace
}  // namespace animgraph::test

#endif
