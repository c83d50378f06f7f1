#include <fstream>
#include <iterator>

#include "support/support.hpp"

namespace animgraph::test {
namespace {

std::string SavedGraph() {
  return GraphIf(
      "hp < 0 && s == `rest` && on && press",
      "'directions': ['e', 'w'], 'parameters': [{'name': 'hp', 'type': 'int'}, {'name': 's', 'type': 'string'},"
      "{'name': 'on', 'type': 'bool'}, {'name': 'press', 'type': 'trigger', 'buffer': 0.5}]");
}

std::string SavedBank() {
  return BankOf(ClipOf("a", true, 0, 3, "'windows': [{'name': 'w', 'start': 2, 'end': 2}]") + ClipOf("b", true, 8, 9));
}

// What the file of version 1 holds.
struct SavedHero : Rig {
  SavedHero() : Rig(SavedGraph(), SavedBank()) {
    system.SetParameter(0, "hp", 7.5);
    system.SetParameter(0, "s", "rest");
    system.SetParameter(0, "on", true);
    system.Fire(0, "press");
    system.SetDirection(0, "w");
    system.SetPlaybackSpeed(0, 2);
    Step(0.125);
    system.PauseAnimation(0);
  }
};

}  // namespace

TEST_CASE("a file of version 1 opens whole", "[runtime]") {
  std::ifstream file{ANIMGRAPH_SOURCE_DIR "/tests/runtime/hero.v1.save", std::ios::binary};
  const std::string bytes{std::istreambuf_iterator<char>{file}, {}};
  Rig rig;
  Load(rig.manager, SavedBank());
  Load(rig.manager, SavedGraph());
  REQUIRE(rig.system.Restore(0, std::as_bytes(std::span{bytes})).diagnostics.empty());
  CHECK(rig.system.Checksum(0) == SavedHero{}.system.Checksum(0));
  CHECK((rig.system.CurrentStateName(0) == "a" && rig.system.CurrentFrame(0) == 2 && rig.system.StateTime(0) == 0.25));
  CHECK((rig.system.CurrentDirection(0) == "w" && rig.system.PlaybackSpeed(0) == 2 && rig.system.IsPaused(0)));
  CHECK(rig.system.GetParameter(0, "hp") == ParameterValue{7.5F});
  CHECK(rig.system.GetParameter(0, "s") == ParameterValue{std::string_view{"rest"}});
  rig.system.ResumeAnimation(0);
  CHECK(rig.Step(0.025) == Lines{"close w"});
  rig.Step(0.099);
  CHECK(rig.system.GetParameter(0, "press") == ParameterValue{true});
  rig.Step(0.001);
  CHECK(rig.system.GetParameter(0, "press") == ParameterValue{false});
}

TEST_CASE("a save loads after the data has changed", "[runtime]") {
  Rig rig;
  Load(rig.manager, SavedBank());
  Load(rig.manager,
       Edited(Edited(Edited(SavedGraph(), "'defaultState': 'a'", "'defaultState': 'z'"), "'name': 'a'", "'name': 'z'"),
              "['e', 'w']", "['w', 'n']"));
  const Report report = rig.system.Restore(0, SavedHero{}.system.Save(0));
  CHECK((report.ok() && Codes(report) == Lines{"unknown-state"}));
  CHECK(rig.Step(0) == Lines{"close w", "enter z"});
  CHECK((rig.system.CurrentDirection(0) == "w" && rig.system.GetParameter(0, "hp") == ParameterValue{7.5F}));
}

TEST_CASE("a save that is damaged, newer or without its data is refused and changes nothing", "[runtime]") {
  const std::vector<std::byte> good = SavedHero{}.system.Save(0);
  Rig rig{SavedGraph(), SavedBank()};
  const Animator before = rig.world.animators[0];
  for (std::size_t at = 0; at < good.size(); ++at) {
    std::vector<std::byte> flipped = good;
    flipped[at] ^= std::byte{0x10};
    CHECK(Codes(rig.system.Restore(0, flipped)) == Lines{at == 4 || at == 5 ? "newer-save" : "damaged-save"});
    CHECK(Codes(rig.system.Restore(0, std::span{good}.first(at))) == Lines{"damaged-save"});
  }
  CHECK(Codes(rig.system.Restore(1, good)) == Lines{"no-animator"});
  CHECK(rig.world.animators[0] == before);
  CHECK(rig.Step(0) == Lines{"enter a"});

  BasicRig<BasicAnimator<0>> tight;
  CHECK(Codes(tight.system.Restore(0, good)) == Lines{"unknown-graph", "unknown-bank"});
  Load(tight.manager, SavedGraph());
  Load(tight.manager, SavedBank());
  CHECK(Codes(tight.system.Restore(0, good)) == Lines{"no-room"});
}

TEST_CASE("an empty animator is saved as one", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank};
  CHECK(rig.system.Restore(0, Rig{}.system.Save(0)));
  CHECK(rig.world.animators[0] == Animator{});
  CHECK(rig.system.Save(1).empty());
}

TEST_CASE("a checksum ignores load order and sees every difference", "[runtime]") {
  Rig first{kHeroGraph, kHeroBank};
  Rig second{"", Edited(kHeroBank, "hero.png", "other.png")};
  Load(second.manager, kHeroGraph);
  second.system.Attach(0, {"g", "b"});
  CHECK(first.world.animators[0] != second.world.animators[0]);
  CHECK(first.system.Checksum(0) == second.system.Checksum(0));

  SavedHero rig;
  std::vector<std::uint64_t> seen;
  const auto expect_new = [&](Result result) {
    CHECK((result && std::find(seen.begin(), seen.end(), rig.system.Checksum(0)) == seen.end()));
    seen.push_back(rig.system.Checksum(0));
  };
  expect_new({});
  expect_new(rig.system.SetParameter(0, "hp", 8));
  expect_new(rig.system.Fire(0, "press"));
  expect_new(rig.system.Seek(0, 0.250001));
  expect_new(rig.system.SetDirection(0, "e"));
  expect_new(rig.system.ResumeAnimation(0));
  expect_new(rig.system.TransitionToState(0, "b"));
}

}  // namespace animgraph::test
