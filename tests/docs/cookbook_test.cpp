// Plays the recipes of docs/cookbook.md, and the README's character. The files in cookbook/ are their blocks of code.
#include <cstdint>
#include <fstream>
#include <iostream>
#include <iterator>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "animgraph/analysis.hpp"
#include "animgraph/animgraph.hpp"
#include "animgraph/json.hpp"
#include "catch_shim.hpp"
#include "cookbook/the_setting.inc"

#ifdef ANIMGRAPH_HAS_FLECS
#include <flecs.h>
#endif

// What the recipes leave to the game is only written down.
static std::string& Told() {
  static std::string told;
  return told;
}
static void Launch(Entity e) { Told() += "launch " + std::to_string(e) + "; "; }
static void Destroy(Entity e) { Told() += "destroy " + std::to_string(e) + "; "; }
static void Strike(Entity /*e*/, double damage) {
  Told() += "strike " + std::to_string(static_cast<int>(damage)) + "; ";
}
static void PlayFootstep(std::string_view foot, double volume, std::chrono::microseconds offset) {
  Told() += std::string{foot} + " " + std::to_string(volume) + " at " + std::to_string(offset.count()) + "; ";
}
static void Draw(const animgraph::Frame& frame, const animgraph::Pose& pose) {
  Told() += std::string{frame.sheet_path.substr(frame.sheet_path.rfind('/') + 1)} + " " +
            std::to_string(frame.src_rect.x) + "," + std::to_string(frame.src_rect.y) + " at " +
            std::to_string(static_cast<int>(pose.position.y)) + "; ";
}

#include "cookbook/a_character.inc"
#include "cookbook/a_torso_over_legs.inc"
#include "cookbook/ai_routes.inc"
#include "cookbook/coyote_time.inc"
#include "cookbook/crowds.inc"
#include "cookbook/cutscenes.inc"
#include "cookbook/despawning.inc"
#include "cookbook/footsteps_with_data.inc"
#include "cookbook/hit_boxes.inc"
#include "cookbook/hit_stop.inc"
#include "cookbook/input_buffering.inc"
#include "cookbook/paper_dolls.inc"
#include "cookbook/prefabs.inc"
#include "cookbook/rollback.inc"
#include "cookbook/root_motion.inc"
#include "cookbook/skins.inc"
#ifdef ANIMGRAPH_HAS_FLECS
#include "cookbook/traits_for_flecs.inc"
#endif

namespace {

std::optional<std::string> ReadFile(std::string_view path) {
  std::ifstream file{std::string{path}};
  return std::string{std::istreambuf_iterator<char>{file}, {}};
}

// Gamedata, the JSON of one recipe, and a first entity.
struct Kitchen {
  Kitchen(const std::string& recipe, const animgraph::BindOptions& options) {
    const std::string animations = ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations";
    animgraph::Report report = animgraph::LoadDirectory(manager, animations);
    if (!recipe.empty()) {
      report.Append(animgraph::LoadText(manager, ReadFile(ANIMGRAPH_RECIPES "/" + recipe + ".json").value_or(""),
                                        animations + "/AnimationBanks/recipe.json", ReadFile));
    }
    report.Append(system.Attach(world.Create(), options));
    report.Append(animgraph::Analyze(manager.Bind(options)));
    REQUIRE(report.ToString().empty());
    Told().clear();
  }

  Entity Another() {
    const Entity e = world.Create();
    REQUIRE(system.Attach(e, system.AttachedTo(0)).ok());
    return e;
  }

  // The names of the last update's events of that kind.
  std::string Heard(EventKind kind) const {
    std::string names;
    for (const auto& event : system.Events()) names += event.kind == kind ? std::string{event.name} + " " : "";
    return names;
  }

  std::string Showing() const {
    return std::string{system.CurrentAnimationName(0)} + " " + std::to_string(system.CurrentFrame(0));
  }

  animgraph::AnimationManager manager;
  World world;
  System system{world, manager};
};

}  // namespace

TEST_CASE("the README's character") {
  Kitchen it{"a_character", {"hero_fsm", "action_hero"}};
  Tick(it.system, 0, -50, false, 0.25);
  CHECK(it.Showing() == "run_left 2");
  Tick(it.system, 0, 0, true, 0.05);
  Tick(it.system, 0, 0, true, 1);
  CHECK((Told() == "strike 2; strike 4; " && it.Heard(EventKind::kEnter) == "finisher idle "));
}

TEST_CASE("hit boxes") {
  Kitchen it{"hit_boxes", {"ranger_fsm", "brawler"}};
  const Entity target = it.world.Create();
  it.system.Attach(target, {.bank = "brawler"});
  it.system.PlayAnimation(target, "idle_left");
  it.world.poses[target].position.x = 25;
  it.system.Fire(0, "input.lunge");
  it.system.Update(0.1);
  CHECK_FALSE(Hits(it.system, it.world, 0, target));
  it.system.Update(0.1);
  CHECK(Hits(it.system, it.world, 0, target));
  it.world.poses[0].mirrored = true;
  CHECK_FALSE(Hits(it.system, it.world, 0, target));
}

TEST_CASE("input buffering") {
  Kitchen it{"input_buffering", {"combo_fsm", "action_hero"}};
  OnAttackPressed(it.system, 0);
  it.system.Update(0.05);
  const bool presses_again = GENERATE(true, false);
  if (presses_again) OnAttackPressed(it.system, 0);
  it.system.Update(0.1);
  CHECK(it.system.IsIn(0, "first"));
  it.system.Update(0.2);
  CHECK(it.Heard(EventKind::kEnter) == (presses_again ? "second " : "idle "));
}

TEST_CASE("hit-stop") {
  Kitchen it{"input_buffering", {"combo_fsm", "action_hero"}};
  std::vector<HitStop> stops;
  OnAttackPressed(it.system, 0);
  Freeze(it.system, stops, 0, 2);
  Freeze(it.system, stops, 0, 5);
  for (int tick = 0; tick < 5; ++tick) {
    it.system.Update(0.1);
    Thaw(it.system, stops);
    CHECK(it.Showing() == "sword1_right 0");
    if (tick == 0) OnAttackPressed(it.system, 0);
  }
  it.system.Update(0.2);
  CHECK((stops.empty() && it.system.IsIn(0, "second")));
}

TEST_CASE("coyote time") {
  Kitchen it{"coyote_time", {"coyote_fsm", "action_hero"}};
  const double wait = GENERATE(0.09, 0.11);
  it.system.SetParameter(0, "grounded", false);
  it.system.Update(wait);
  it.system.Fire(0, "jump");
  it.system.Update(0.01);
  LaunchJumpers(it.system);
  CHECK(Told() == (wait < 0.1 ? "launch 0; " : ""));
}

TEST_CASE("stride by speed") {
  Kitchen it{"stride_by_speed", {"stride_fsm", "character"}};
  it.system.SetParameter(0, "speed", -30);
  it.system.Update(0.8);
  CHECK(it.Showing() == "walk 4");
  for (const int speed : {111, 105}) {
    it.system.SetParameter(0, "speed", speed);
    it.system.Update(0.0);
    CHECK(it.Showing() == "run 3");
  }
}

TEST_CASE("ladders") {
  Kitchen it{"ladders", {"ladder_fsm", "ranger"}};
  it.system.SetParameter(0, "on_ladder", true);
  std::string shown;
  for (const int speed : {-40, -80, 0, 80}) {
    it.system.SetParameter(0, "speed_y", speed);
    it.system.Update(0.11);
    shown += it.Showing() + "; ";
  }
  CHECK(shown == "climb 2; climb 6; climb 6; climb 2; ");
  CHECK(it.Heard(EventKind::kFrame) == "rung ");
}

TEST_CASE("root motion") {
  Kitchen it{"", {"ranger_fsm", "ranger"}};
  const bool mirrored_clip = GENERATE(false, true);
  const bool mirrored_pose = GENERATE(false, true);
  const int ticks = GENERATE(1, 50);
  it.world.poses[0] = {.scale = 2, .mirrored = mirrored_pose};
  it.system.SetDirection(0, mirrored_clip ? "left" : "right");
  it.system.Fire(0, "input.lunge");
  for (int tick = 0; tick < ticks; ++tick) {
    it.system.Update(1.0 / ticks);
    ApplyRootMotion(it.system, it.world);
  }
  CHECK(it.world.poses[0].position.x == (mirrored_clip == mirrored_pose ? 64.0F : -64.0F));
}

TEST_CASE("footsteps with data") {
  Kitchen it{"", {"ranger_fsm", "ranger"}};
  it.system.SetParameter(0, "speed_x", 100);
  it.system.Update(0.3);
  PlayFootsteps(it.system);
  CHECK(Told() == "right 0.800000 at 0; left 0.600000 at 240000; ");
}

TEST_CASE("shooting while running") {
  Kitchen it{"shooting_while_running", {"archer_fsm", "ranger"}};
  it.system.Update(0.15);
  it.system.SetParameter(0, "shooting", true);
  it.system.Update(0.0);
  CHECK(it.Showing() == "run_shoot_right 2");
  it.system.Update(0.1);
  CHECK(it.Heard(EventKind::kFrame) == "arrow footstep ");
}

TEST_CASE("a torso over legs") {
  Kitchen it{"a_torso_over_legs", {.bank = "legs"}};
  Army army(1);
  Legs legs{army, it.manager};
  Torsos torsos{army, it.manager};
  REQUIRE((legs.Attach(0, {"ranger_fsm", "legs"}) && torsos.Attach(0, {"ranger_fsm", "doll"})));
  legs.SetParameter(0, "speed_x", 100);
  torsos.SetParameter(0, "shooting", true);
  for (int tick = 0; tick < 2; ++tick) {
    legs.Update(0.15);
    torsos.Update(0.15);
    DrawSoldier(legs, torsos, 0, {.position = {0, 100}});
  }
  CHECK(Told() ==
        "ranger.png 96,144 at 100; doll.png 48,240 at 86; ranger.png 240,144 at 100; doll.png 144,240 at 85; ");
}

TEST_CASE("paper dolls") {
  Kitchen it{"", {"ranger_fsm", "doll"}};
  it.system.SetParameter(0, "speed_x", 100);
  it.system.Update(0.1);
  DrawDoll(it.system, it.world, 0, Outfit(it.manager));
  CHECK(Told() == "doll.png 48,144 at 0; doll_hat.png 48,144 at 0; doll_staff.png 48,144 at 0; ");
}

TEST_CASE("skins") {
  Kitchen it{"skins", {"ranger_fsm", "ranger"}};
  it.system.SetParameter(0, "speed_x", 100);
  it.system.Update(0.1);
  DressForSnow(it.system, 0);
  DrawDoll(it.system, it.world, 0, {});
  CHECK(Told() == "ranger_winter.png 48,144 at 0; ");
}

TEST_CASE("crowds") {
  Kitchen it{"", {"ranger_fsm", "ranger"}};
  std::vector<Body> bodies{{-100, true}};
  while (bodies.size() < 300) bodies.push_back({0, it.Another() == 0});
  it.system.DiscardEvents();
  const auto inputs = CrowdInputs(it.manager);
  TickCrowd(it.system, it.world, inputs, bodies, 0.1);
  CHECK((it.Showing() == "run_shoot_left 1" && it.Heard(EventKind::kEnter).empty()));
  std::set<int> frames;
  for (const Entity e : it.world.entities) frames.insert(it.system.CurrentFrame(e));
  CHECK(frames.size() == 6);
}

TEST_CASE("prefabs") {
  Kitchen it{"", {.bank = "ranger"}};
  const animgraph::Animator prefab = MakeArcherPrefab(it.manager);
  const Entity first = SpawnFrom(it.system, it.world, prefab);
  const Entity second = SpawnFrom(it.system, it.world, prefab);
  it.system.Update(0.0);
  CHECK((it.Heard(EventKind::kEnter) == "idle idle " && it.system.CurrentDirection(second) == "left"));
  CHECK(it.system.ClipTime(first) != it.system.ClipTime(second));
}

TEST_CASE("despawning") {
  Kitchen it{"", {"character_fsm", "character"}};
  it.system.TransitionToState(0, "attack");
  it.system.ForceState(it.Another(), "death");
  for (int tick = 0; tick < 30; ++tick) {
    it.system.Update(0.1);
    RemoveTheDead(it.system);
  }
  CHECK((Told() == "destroy 1; " && !it.world.animators[1].attached()));
}

TEST_CASE("cutscenes") {
  Kitchen it{"", {"ranger_fsm", "ranger"}};
  BeginCutscene(it.system, 0, "lunge_left");
  it.system.SetParameter(0, "speed_x", 100);
  it.system.Update(0.4);
  CHECK((RunCutscene(it.system, 0) && it.Showing() == "lunge_left 5"));
  it.system.Update(0.1);
  CHECK_FALSE(RunCutscene(it.system, 0));
  it.system.Update(0.0);
  CHECK(it.Heard(EventKind::kEnter) == "idle run ");
}

TEST_CASE("AI routes") {
  Kitchen it{"ai_routes", {"guard_fsm", "action_hero"}};
  std::string story;
  for (const bool sees_player : {false, true, true, true, false}) {
    story += Think(it.system, 0, sees_player) ? "moves " : "";
    it.system.Update(0.1);
    story += it.Heard(EventKind::kEnter) + "| ";
  }
  CHECK(story == "rest | rise | watch chase | moves | moves watch rest | ");
}

TEST_CASE("rollback") {
  Kitchen punctual{"", {"ranger_fsm", "ranger"}};
  Kitchen late{"", {"ranger_fsm", "ranger"}};
  const auto run = [](Kitchen& peer, std::uint64_t from, std::uint64_t to) {
    for (std::uint64_t tick = from; tick < to; ++tick) Step(peer.system, tick);
  };
  run(punctual, 0, 10);
  punctual.system.Fire(0, "input.lunge");
  run(punctual, 10, 200);
  run(late, 0, 10);
  const Snapshot snapshot = late.world.animators;
  run(late, 10, 200);
  CHECK(late.system.Checksum(0) != punctual.system.Checksum(0));
  RollBack(late.system, late.world, snapshot);
  late.system.Fire(0, "input.lunge");
  run(late, 10, 200);
  CHECK(late.system.Checksum(0) == punctual.system.Checksum(0));
}

#ifdef ANIMGRAPH_HAS_FLECS
TEST_CASE("traits for flecs") {
  Kitchen it{"", {.bank = "ranger"}};
  Scene scene;
  animgraph::AnimationSystem<Scene> system{scene, it.manager};
  const flecs::entity prefab = scene.ecs.prefab().set(MakeArcherPrefab(it.manager)).add<Sprite>();
  const flecs::entity archer = scene.ecs.entity().is_a(prefab);
  const flecs::entity unseen = scene.ecs.entity().add<animgraph::Animator>();
  REQUIRE((system.Spawn(archer) && system.Attach(unseen, {"ranger_fsm", "ranger"})));
  for (const flecs::entity e : {archer, unseen}) system.SetParameter(e, "speed_x", 100);
  system.Update(0.1);
  CHECK((archer.get<Sprite>().source.x == 48 && archer.get<Sprite>().source.y == 144));
  CHECK((system.CurrentFrame(unseen) == 1 && system.IsIn(prefab, "idle")));
  archer.destruct();
  CHECK(system.Fire(archer, "input.lunge") == animgraph::Reason::kNoAnimator);
  CHECK(system.Fire(0, "input.lunge") == animgraph::Reason::kNoAnimator);
}
#endif
