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

TEST_CASE("The timeline shows a clip of speed 0", "[adapters]") {
  Inspected rig{"", BankOf(ClipOf("a", true, 0, 2, "'speed': 0"))};
  rig.system.PlayAnimation(0, "a");
  CHECK_SHOWS(rig, "|frame 0 of 0-2, stands still|0|1|2|");
}

#undef CHECK_SHOWS

}  // namespace
}  // namespace animgraph::test

#endif
