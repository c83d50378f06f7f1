#include "support/support.hpp"

namespace animgraph::test {

TEST_CASE("queries see a call's effect at once", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank};
  rig.Step(0.25);
  rig.system.TransitionToState(0, "swing");
  CHECK((rig.system.CurrentFrame(0) == 0 && rig.system.FrameCount(0) == 4 && rig.system.StateTime(0) == 0));
  rig.system.SetPlaybackSpeed(0, 1.4995);
  CHECK(rig.system.PlaybackSpeed(0) == 1.5);
  rig.Step(0.1);
  CHECK(rig.system.StateTime(0) == 0.15);
  CHECK((rig.system.IsWindowOpen(0, "blade"_name) && !rig.system.IsWindowOpen(0, "other")));
  CHECK(rig.system.Boxes(0)[0].name == "hit");
  rig.system.ForceState(0, "death");
  CHECK_FALSE(rig.system.IsWindowOpen(0, "blade"));
  rig.Step(0.13);
  CHECK_FALSE(rig.system.IsAnimationComplete(0));
  rig.Step(10);
  CHECK(rig.system.IsAnimationComplete(0));
  CHECK(rig.system.StateTime(0) == 15.195);
}

TEST_CASE("the sprite is written once in an update, and only if its frame changed", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank};
  const auto shows_in = [&rig](double seconds) {
    rig.Step(seconds);
    return std::exchange(rig.world.sprites[0].shows, 0);
  };
  CHECK(shows_in(0) == 1);
  CHECK(shows_in(0.05) == 0);
  CHECK(shows_in(0.3) == 1);
  CHECK(rig.world.sprites[0].rect == Rect{30, 0, 10, 10});
  CHECK(shows_in(0.4) == 0);  // a whole loop
  rig.system.PauseAnimation(0);
  rig.system.TransitionToState(0, "walk");
  CHECK(shows_in(1) == 1);
  CHECK(rig.world.sprites[0].rect == Rect{0, 10, 10, 10});
  rig.system.TransitionToState(0, "walk");
  CHECK(shows_in(1) == 0);
  CHECK(rig.system.IsPaused(0));
}

TEST_CASE("a loop of one frame is not shown again, and a clip of speed 0 never moves", "[runtime]") {
  Rig rig{"", BankOf(ClipOf("one", true, 0, 0) + ClipOf("still", false, 1, 3, "'speed': 0"))};
  rig.system.PlayAnimation(0, "one");
  rig.Step(0.05);
  CHECK(rig.Step(0.1) == Lines{"loop one"});
  CHECK(rig.world.sprites[0].shows == 1);
  rig.system.PlayAnimation(0, "still");
  rig.system.Seek(0, 5);
  CHECK(rig.Step(10).empty());
  CHECK((rig.system.CurrentFrame(0) == 0 && !rig.system.IsAnimationComplete(0)));
}

TEST_CASE("the state time goes on for years while a clip holds", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank};
  rig.system.TransitionToState(0, "death");
  rig.system.SetPlaybackSpeed(0, 64);
  for (int i = 0; i < 120'000; ++i) rig.system.Update(10);
  CHECK(rig.system.StateTime(0) == 120'000.0 * 640);
  CHECK(rig.system.CurrentFrame(0) == 1);
}

TEST_CASE("an event's offset is the first microsecond at which the clock had reached it", "[runtime]") {
  CHECK(Trace(kHeroGraph, kHeroBank, "speed 3; step 0.14").back() == "0.133334 loop idle");
  CHECK(Trace(kHeroGraph, kHeroBank, "speed 3; step 0.01 x14").back() == "0.133334 loop idle");
}

TEST_CASE("stop rewinds a chain to the clip that was played", "[runtime]") {
  const std::string bank =
      BankOf(ClipOf("a", false, 0, 0, "'nextAnimation': 'b', 'events': [{'frame': 0, 'name': 'go'}]") +
             ClipOf("b", true, 1, 2));
  CHECK(Trace("", bank, "play a; step 0.15; play b; stop; step 1; show; resume; step 0") ==
        Lines{"0 event go", "0.1 finish a", "1.15 show state=- clip=a frame=0 rect=0,0,10,10", "1.15 event go"});
}

TEST_CASE("seek brings windows up to date at once", "[runtime]") {
  CHECK(Trace(kHeroGraph, kHeroBank, "force swing; stop; seek 0.1; seek inf; seek nan; resume; step 1; show") ==
        Lines{"0 enter idle", "0 exit idle", "0 enter swing", "0 open blade", "0 close blade", "0 refused bad_value",
              "1 show state=swing clip=swing frame=3 rect=30,20,10,10"});
}

TEST_CASE("a turn waits for the next entry if the sequences differ", "[runtime]") {
  const std::string_view graph =
      "{'id': 'g', 'defaultState': 's', 'directions': ['e', 'w', 'n'],"
      "'states': [{'name': 's', 'animation': '{direction}', 'transitions': [{'to': 's'}]}]}";
  Rig rig{graph, BankOf(ClipOf("e", true, 0, 3) + ClipOf("w", true, 8, 11) + ClipOf("n", true, 16, 17))};
  rig.Step(0.15);
  rig.system.SetDirection(0, "n");
  CHECK((rig.system.CurrentAnimationName(0) == "e" && rig.system.CurrentDirection(0) == "n"));
  rig.system.SetDirection(0, "w"_name);
  CHECK((rig.system.CurrentAnimationName(0) == "w" && rig.system.CurrentFrame(0) == 1));
  rig.system.SetDirection(0, "n");
  rig.system.StopAnimation(0);
  CHECK(rig.system.CurrentAnimationName(0) == "w");
  rig.system.TransitionToState(0, "s");
  CHECK(rig.system.CurrentAnimationName(0) == "n");
}

TEST_CASE("a vector picks the nearest compass direction, with y down", "[runtime]") {
  const auto facing = [](std::string_view directions, PointF vector) {
    Rig rig{GraphIf("", detail::Join({"'directions': [", directions, "]"})), ""};
    const Result result = rig.system.SetDirection(0, vector);
    return std::string{result ? rig.system.CurrentDirection(0) : ToString(result.reason())};
  };
  CHECK(facing("'s', 'w', 'n', 'e'", {0.2F, -1}) == "n");
  CHECK(facing("'down', 'left', 'up', 'right'", {-3, 2}) == "left");
  CHECK(facing("'N', 'NE', 'E', 'south_east', 'S'", {2, 1.5F}) == "south_east");
  CHECK(facing("'north', 'northeast', 'east'", {1, -0.3F}) == "east");
  CHECK(facing("'w', 'e'", {0, 1}) == "w");
  CHECK(facing("'front', 'e'", {0, 0}) == "front");
  CHECK(facing("'front', 'new'", {1, 0}) == "unknown_direction");
  CHECK(facing("'w', 'e'", {NAN, 0}) == "bad_value");
}

}  // namespace animgraph::test
