#include "support/support.hpp"

namespace animgraph::test {

TEST_CASE("the events of calls are listed with the next update's, ahead of them", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank};
  rig.system.TransitionToState(0, "swing");
  CHECK(rig.system.Events().empty());
  CHECK(rig.Step(0.45) == Lines{"enter idle", "exit idle", "enter swing", "open blade", "event whoosh", "close blade",
                                "finish swing", "exit swing", "enter idle"});
  CHECK(rig.system.Events()[4].offset == std::chrono::milliseconds{100});
  CHECK(rig.Step(0).empty());
}

TEST_CASE("a handler may make calls and destroy entities while it reads the list", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank, 100};
  rig.system.Update(0);
  std::uint32_t seen = 0;
  for (const System::Event& event : rig.system.Events()) {
    CHECK((event.entity == seen++ && event.name == "idle"));
    rig.system.TransitionToState(event.entity, "walk");
    rig.system.Release(event.entity);
  }
  CHECK(seen == 100);
  CHECK(rig.Step(1).size() == 300);
}

TEST_CASE("a call may take its entity from the list that it appends to", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank, 2};
  for (int i = 0; i < 300; ++i) rig.system.ForceState(rig.system.PendingEvents().back().entity, "idle");
  CHECK(rig.system.PendingEvents().back().entity == 1);
}

TEST_CASE("ListenTo picks the kinds", "[runtime]") {
  const auto heard = [](EventKinds kinds) {
    Rig rig{kHeroGraph, kHeroBank};
    rig.system.DiscardEvents();
    rig.system.ListenTo(kinds);
    rig.system.TransitionToState(0, "swing");
    Lines lines = rig.Step(0.15);
    rig.system.TransitionToState(0, "idle");
    for (const std::string& line : rig.Step(0.4)) lines.push_back(line);
    return lines;
  };
  CHECK(heard(EventKinds::kNone).empty());
  CHECK(heard(EventKinds::kWindows) == Lines{"open blade", "close blade"});
  CHECK(heard(EventKinds::kFrame | EventKinds::kLoop) == Lines{"event whoosh", "loop idle"});
  CHECK(heard(EventKinds::kEnter) == Lines{"enter swing", "enter idle"});
}

TEST_CASE("Release and a second Attach close windows before the exit", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank};
  const bool release = GENERATE(true, false);
  rig.system.TransitionToState(0, "swing");
  rig.Step(0.1);
  if (release) {
    rig.system.Release(0);
    CHECK(rig.world.animators[0] == Animator{});
  }
  rig.system.Attach(0, rig.manager.Bind({"g", "b"}));
  CHECK(rig.Step(0) == Lines{"close blade", "exit swing", "enter idle"});
}

TEST_CASE("windows close and open in byte order, and the frame's own events come first", "[runtime]") {
  const std::string frame = "{'srcRect': {'x': 0, 'y': 0, 'w': 1, 'h': 1}, 'duration': 0.1, 'events': ['own']}";
  const std::string bank = BankOf("{'name': 'a', 'loop': false, 'frames': [" + frame + "," + frame +
                                  "], 'events': [{'frame': 1, 'name': 'clip'}],"
                                  "'windows': [{'name': 'b', 'start': 0, 'end': 0}, {'name': 'Z', 'start': 0, 'end': "
                                  "0}, {'name': 'A', 'start': 1, 'end': 1}]}");
  CHECK(Trace("", bank, "play a; step 0.2") == Lines{"0 open Z", "0 open b", "0 event own", "0.1 close Z",
                                                     "0.1 close b", "0.1 open A", "0.1 event own", "0.1 event clip",
                                                     "0.2 finish a", "0.2 close A"});
}

TEST_CASE("a steady frame allocates nothing, whether or not anyone reads the events", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank, 600};
  Load(rig.manager,
       "{'id': 'auto', 'defaultState': 'idle', 'automatic': true, 'states': ["
       "{'name': 'idle', 'animation': 'idle', 'transitions': [{'to': 'swing', 'condition': 'v > 0 && s == `x`'}]},"
       "{'name': 'swing', 'animation': 'swing', 'transitions': [{'to': 'idle', 'condition': 'state_time > 0.2'}]}]}");
  for (std::uint32_t entity = 300; entity < 600; ++entity) rig.system.Attach(entity, {"auto", "b"});
  const auto play_a_second = [&rig] {
    for (int tick = 0; tick < 50; ++tick) {
      for (const std::uint32_t entity : rig.world.entities) {
        if (tick == 0) rig.system.TransitionToState(entity, "swing");
        rig.system.SetParameter(entity, "v", tick < 25 ? 1 : 0);
        rig.system.SetParameter(entity, "s", "x");
      }
      rig.system.Update(0.02);
    }
  };
  play_a_second();
  const std::size_t before = AllocationCount();
  for (int second = 0; second < 5; ++second) play_a_second();
  const std::size_t after = AllocationCount();
  CHECK(before > 0);
  CHECK(after == before);
}

TEST_CASE("the lists of events give back what one long step took", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank, 4000};
  rig.Step(0);
  const std::ptrdiff_t before = LiveBytes();
  const auto kept = [before] { return LiveBytes() - before; };
  rig.system.Update(10);
  REQUIRE(rig.system.Events().size() == 100'000);
  const std::ptrdiff_t needed = 100'000 * sizeof(System::Event);
  SECTION("at once, if asked") {
    rig.system.TransitionToState(0, "walk");
    rig.system.ShrinkEventLists();
    CHECK(kept() <= needed);
    CHECK((rig.system.Events().back().name == "idle" && rig.system.PendingEvents().size() == 2));
    CHECK(rig.Step(0) == Lines{"exit idle", "enter walk"});
    rig.system.ShrinkEventLists();
    CHECK(kept() <= 0);
  }
  SECTION("by themselves, but not between bursts") {
    const std::size_t allocations = AllocationCount();
    for (int tick = 1; tick <= 180; ++tick) rig.system.Update(tick % 60 == 0 ? 10 : 0.01);
    const std::size_t later = AllocationCount();
    CHECK((later == allocations && kept() > needed));
    for (int tick = 0; tick < 65; ++tick) rig.system.Update(0.01);
    CHECK(kept() < needed / 10);
  }
}

}  // namespace animgraph::test
