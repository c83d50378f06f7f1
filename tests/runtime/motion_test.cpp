// What traces do not show of choices, rates and starts: queries, sprites, seeds, reloads and saves.
#include <fstream>
#include <iterator>
#include <set>

#include "support/support.hpp"

namespace animgraph::test {
namespace {

constexpr std::string_view kRangerGraph =
    "{'id': 'g', 'defaultState': 'idle', 'automatic': true, 'parameters': [{'name': 'pace', 'type': 'float'},"
    "{'name': 'aiming', 'type': 'bool'}, {'name': 'weapon', 'type': 'string', 'values': ['bow', 'sling']}],"
    "'transitions': [{'from': '*', 'to': 'idle'}, {'from': '*', 'to': 'run'}, {'from': '*', 'to': 'door'},"
    "{'from': '*', 'to': 'pose'}, {'from': '*', 'to': 'gone'}], 'states': ["
    "{'name': 'idle', 'animation': [{'clip': 'idle', 'weight': 1}, {'clip': 'blink', 'weight': 1}]},"
    "{'name': 'run', 'rate': {'parameter': 'pace', 'per': 3, 'min': -2},"
    " 'animation': [{'clip': 'run_{weapon}', 'condition': 'aiming && pace > -9'}, {'clip': 'run'}]},"
    "{'name': 'door', 'animation': 'door', 'rate': {'parameter': 'pace', 'min': -2}},"
    "{'name': 'pose', 'animation': 'door', 'frame': {'parameter': 'pace', 'from': 4, 'to': 0}},"
    "{'name': 'gone', 'animation': []}]}";

std::string RangerBank() {
  return BankOf(
      ClipOf("idle", true, 0, 3) + ClipOf("blink", true, 4, 7) + ClipOf("run", true, 8, 11) +
      ClipOf("run_bow", true, 16, 19) + ClipOf("run_sling", true, 24, 27) +
      ClipOf("door", false, 32, 35,
             "'windows': [{'name': 'ajar', 'start': 0, 'end': 1}], 'motion': [[1, 0], [2, 0], [0, 0], [4, 8]]"));
}

struct Ranger : BasicRig<BasicAnimator<40>> {
  explicit Ranger(std::size_t entities = 1) : BasicRig(kRangerGraph, RangerBank(), entities) {}

  void Enter(std::string_view state, double pace) {
    REQUIRE((system.SetParameter(0, "pace", pace) && system.TransitionToState(0, state)));
  }
  void Reload(const std::string& json) { REQUIRE(ReloadText(manager, Json(json)).ok()); }

  // Aiming a sling, a third of a nanosecond beyond a whole one into its second frame.
  void RunWithSling() {
    system.SetParameter(0, "aiming", true);
    system.SetParameter(0, "weapon", "sling");
    Enter("run", 3);
    Step(0.15);
    system.SetPlaybackSpeed(0, 0.001);
    system.SetParameter(0, "pace", 1);
    Step(0.000001);
    system.SetPlaybackSpeed(0, 1);
    system.SetParameter(0, "pace", 3);
  }
};

TEST_CASE("queries tell the place in the clip and the rate", "[runtime]") {
  Ranger rig;
  rig.Enter("door", 2);
  rig.Step(0.075);
  CHECK((rig.system.ClipTime(0) == 0.15 && rig.system.ClipDuration(0) == 0.4 && rig.system.StateTime(0) == 0.075));
  CHECK(rig.system.ClipRate(0) == 2);
  rig.Step(1);
  CHECK((rig.system.ClipTime(0) == 0.4 && rig.system.IsAnimationComplete(0)));
  rig.system.SetParameter(0, "pace", -99);
  CHECK(rig.system.ClipRate(0) == -2);
  rig.Step(1);
  CHECK((rig.system.ClipTime(0) == 0 && rig.system.IsAnimationComplete(0) && !rig.system.IsWindowOpen(0, "ajar")));
  rig.Enter("pose", 0.5);
  CHECK((rig.system.CurrentFrame(0) == 3 && rig.system.ClipTime(0) == 0.3 && rig.system.ClipRate(0) == 0));
}

TEST_CASE("a rate is rounded to thousandths, with halves away from zero", "[runtime]") {
  Ranger rig;
  for (const auto& [pace, rate] :
       {std::pair{0.0625, 0.063}, {-0.0625, -0.063}, {0.0004, 0.0}, {1e39, 16.0}, {-1e39, -2.0}}) {
    rig.Enter(rig.system.CurrentStateName(0) == "door" ? "idle" : "door", pace);
    rig.system.EnsureState(0, "door");
    CHECK(rig.system.ClipRate(0) == rate);
  }
}

TEST_CASE("playing backwards undoes the motion of playing forwards, but for frame 0", "[runtime]") {
  Ranger rig;
  const auto moved_in = [&rig](double seconds) {
    BasicPoint<double> sum;
    rig.Step(seconds);
    for (const auto& event : rig.system.Events())
      sum = {sum.x + rig.system.DataOf(event).Number("x"), sum.y + rig.system.DataOf(event).Number("y")};
    return sum;
  };
  rig.Enter("door", 1);
  CHECK(moved_in(1) == BasicPoint<double>{7, 8});
  rig.system.SetParameter(0, "pace", -1);
  CHECK(moved_in(1) == BasicPoint<double>{-6, -8});
  rig.system.SetParameter(0, "pace", 1);
  CHECK(moved_in(1) == BasicPoint<double>{6, 8});
}

TEST_CASE("a blank state shows a frame of no size, once", "[runtime]") {
  Ranger rig;
  rig.Step(0);
  rig.Enter("gone", 0);
  rig.Step(1);
  rig.Step(1);
  CHECK(rig.world.sprites[0] == decltype(rig.world)::Sprite{Rect{}, 2});
  CHECK((rig.system.CurrentSprite(0)->src_rect == Rect{} && rig.system.CurrentAnimationName(0).empty()));
  CHECK(rig.system.SeekFrame(0, 0) == Reason::kNoClip);

  Rig born_blank{Edited(kRangerGraph, "'defaultState': 'idle'", "'defaultState': 'gone'"), RangerBank()};
  born_blank.Step(0);
  CHECK(born_blank.world.sprites[0].shows == 1);
}

TEST_CASE("a request by id takes the target's start as one by name does", "[runtime]") {
  Rig rig{Edited(kHeroGraph, "{'to': 'swing'}", "{'to': 'swing', 'start': 2}"), kHeroBank};
  REQUIRE(rig.system.TransitionToState(0, rig.manager.GetGraph("g")->FindState("swing")));
  CHECK(rig.system.CurrentFrame(0) == 2);
}

// The clips that each entity shows over some loops of its idle.
std::vector<std::string> IdlesOf(auto& system, std::uint32_t entities) {
  std::vector<std::string> idles(entities);
  for (int loop = 0; loop < 24; ++loop, system.Update(0.4)) {
    for (std::uint32_t entity = 0; entity < entities; ++entity) idles[entity] += system.CurrentAnimationName(entity)[0];
  }
  return idles;
}

struct SeededTraits : EcsTraits<BasicWorld<BasicAnimator<40>>> {
  static std::uint32_t SeedOf(Entity entity) { return entity / 2; }
};

TEST_CASE("entities draw from their own seeds, or from those of the traits", "[runtime]") {
  Ranger rig{8};
  const std::vector<std::string> idles = IdlesOf(rig.system, 8);
  CHECK(std::set<std::string>(idles.begin(), idles.end()).size() == 8);

  AnimationSystem<BasicWorld<BasicAnimator<40>>, SeededTraits> paired{rig.world, rig.manager};
  for (const std::uint32_t entity : rig.world.entities) paired.Attach(entity, {"g", "b"});
  CHECK(IdlesOf(paired, 4) == std::vector{idles[0], idles[0], idles[1], idles[1]});
}

TEST_CASE("a reload that brings the first draw seeds each entity by itself", "[runtime]") {
  const std::string plain =
      Edited(kRangerGraph, "[{'clip': 'idle', 'weight': 1}, {'clip': 'blink', 'weight': 1}]", "'idle'");
  BasicRig<BasicAnimator<40>> rig{plain, RangerBank(), 8};
  REQUIRE(ReloadText(rig.manager, Json(kRangerGraph)).ok());
  const std::vector<std::string> idles = IdlesOf(rig.system, 8);
  CHECK(std::set<std::string>(idles.begin(), idles.end()).size() == 8);
}

TEST_CASE("a reload keeps the choice by what it spells, and the place to a thousandth of a tick", "[runtime]") {
  Ranger rig;
  rig.RunWithSling();
  rig.system.PauseAnimation(0);
  const std::uint64_t before = rig.system.Checksum(0);
  rig.Reload(Edited(Edited(kRangerGraph, "['bow', 'sling']", "['sling', 'bow']"), "[{'clip': 'run_{weapon}'",
                    "[{'clip': 'idle', 'condition': 'pace > 5'}, {'clip': 'run_{weapon}'"));
  CHECK((rig.system.CurrentAnimationName(0) == "run_sling" && rig.system.Checksum(0) == before));

  rig.Reload(Edited(kRangerGraph, "['bow', 'sling']", "['bow']"));
  CHECK(rig.system.GetParameter(0, "weapon") == ParameterValue{std::string_view{"bow"}});
  CHECK((rig.system.CurrentAnimationName(0) == "run_bow" && rig.system.ClipTime(0) == 0.15));
}

TEST_CASE("a hold of frame 0 outlives a reload only while the state has a rate", "[runtime]") {
  Ranger rig;
  rig.Enter("door", -1);
  rig.Step(1);
  rig.Reload(std::string{kRangerGraph});
  CHECK((rig.Step(1).empty() && rig.system.IsAnimationComplete(0) && rig.system.CurrentFrame(0) == 0));
  rig.Reload(Edited(kRangerGraph, ", 'rate': {'parameter': 'pace', 'min': -2}}", "}"));
  CHECK(rig.Step(0.1) == Lines{"open ajar", "event motion"});
}

TEST_CASE("a save of version 2 opens whole", "[runtime]") {
  Ranger saved;
  saved.RunWithSling();
  const std::vector<std::byte> bytes = saved.system.Save(0);
  std::ifstream file{ANIMGRAPH_SOURCE_DIR "/tests/runtime/ranger.v2.save", std::ios::binary};
  const std::string stored{std::istreambuf_iterator<char>{file}, {}};
  const auto stored_bytes = std::as_bytes(std::span{stored});
  CHECK((bytes == std::vector(stored_bytes.begin(), stored_bytes.end())));

  Ranger rig{2};
  REQUIRE(rig.system.Restore(1, std::as_bytes(std::span{stored})).diagnostics.empty());
  CHECK((rig.system.Checksum(1) == saved.system.Checksum(0) && rig.system.CurrentAnimationName(1) == "run_sling"));
}

TEST_CASE("a save from before a graph had choices opens at the clip that it played", "[runtime]") {
  Rig old{kHeroGraph, kHeroBank};
  old.Step(0.25);
  const std::string weighted = "'animation': [{'clip': 'walk', 'weight': 99}, {'clip': 'idle', 'weight': 1}]";
  Rig rig{Edited(kHeroGraph, "'animation': 'idle'", weighted), kHeroBank};
  REQUIRE(rig.system.Restore(0, old.system.Save(0)).diagnostics.empty());
  CHECK((rig.system.CurrentAnimationName(0) == "idle" && rig.system.ClipTime(0) == 0.25));
}

TEST_CASE("Explain tells which choice plays, and what a number gives", "[runtime]") {
  Ranger rig;
  const auto first_lines = [&rig](std::ptrdiff_t count) {
    const Lines lines = SplitLines(rig.system.Explain(0).ToString());
    return Lines{lines.begin() + 1, lines.begin() + 1 + count};
  };
  CHECK(first_lines(2) == Lines{"  could play idle with weight 1", "  plays blink with weight 1"});
  rig.Enter("run", 4.5);
  CHECK(first_lines(3) == Lines{"  could play run_{weapon} if aiming && pace > -9: fails; aiming is false",
                                "  plays run otherwise", "  at rate 1.5 (pace = 4.5)"});
  rig.Enter("pose", 2.5);
  CHECK(first_lines(1) == Lines{"  at frame 1 (pace = 2.5)"});
}

TEST_CASE("a waiting turn is tried again once another choice allows it", "[runtime]") {
  const std::string graph =
      "{'id': 'g', 'defaultState': 'a', 'automatic': true, 'directions': ['e', 'w'], 'parameters': [{'name': 'on', "
      "'type': 'bool'}], 'states': [{'name': 'a', 'transitions': [],"
      "'animation': [{'clip': 'even_{direction}', 'condition': 'on'}, {'clip': 'odd_{direction}'}]}]}";
  const std::string bank = BankOf(ClipOf("even_e", true, 0, 1) + ClipOf("even_w", true, 2, 3) +
                                  ClipOf("odd_e", true, 4, 5) + ClipOf("odd_w", true, 6, 8));
  struct Body {
    bool on;
    PointF heading;
  };
  Rig rig{graph, bank, 2};
  const Inputs inputs{*rig.manager.GetGraph("g"), Input{"on", &Body::on}, Facing{&Body::heading}};
  for (const auto& [on, clip] : {std::pair{false, "odd_e"}, {true, "even_e"}, {true, "even_w"}}) {
    rig.system.SetParameter(0, "on", on);
    rig.system.SetDirection(0, "w");
    rig.system.SetInputs(1, inputs, Body{on, {-1, 0}});
    rig.Step(0.01);
    CHECK((rig.system.CurrentAnimationName(0) == clip && rig.world.animators[0] == rig.world.animators[1]));
  }
}

TEST_CASE("the place is carried exactly between clips of hours", "[runtime]") {
  const std::string graph =
      "{'id': 'g', 'defaultState': 'a', 'states': [{'name': 'a', 'animation': 'a', 'transitions': [{'to': 'b'}]},"
      "{'name': 'b', 'animation': 'b', 'start': 'keep', 'transitions': []}]}";
  Rig rig{graph,
          BankOf(ClipOf("a", true, 0, 2, "'frameDuration': 3600") + ClipOf("b", true, 0, 6, "'frameDuration': 3000"))};
  rig.system.Seek(0, 7200.000001);
  rig.system.TransitionToState(0, "b");
  CHECK(rig.system.ClipTime(0) == 14000.000001944);  // 7200.000001 * 21000 / 10800, rounded down
}

}  // namespace
}  // namespace animgraph::test
