// Game code in the singleton style, on the shipped graphs.
#include "animgraph/adapters/facade.hpp"

#include <cmath>
#include <map>
#include <sstream>

#include "animgraph/files.hpp"
#include "support/support.hpp"

namespace game {
namespace {

using animgraph::facade::AnimationManager;
using animgraph::facade::AnimationSystem;
using animgraph::facade::ECS_Entity;
using animgraph::facade::VisualAnimation_data;

constexpr ECS_Entity kHero = 7;
constexpr const char* kAnimations = ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations";

void UnloadAll() {
  AnimationManager& manager = AnimationManager::Get();
  for (const std::string_view id : manager.GraphIds()) manager.UnloadGraph(id);
  manager.UnloadAllBanks();
}

class Stage {
 public:
  Stage(const std::string& graph, const std::string& bank) : Stage{{.bankId = bank, .graphId = graph}} {}

  explicit Stage(VisualAnimation_data first) : anim(std::move(first)) {
    AnimationManager::Get().SetLog(log);
    AnimationManager::Get().LoadDirectory(kAnimations);
    AnimationSystem::Connect({.find = [this](ECS_Entity entity) { return entity == kHero && alive ? &anim : nullptr; },
                              .for_each = [this](const auto& visit) { visit(kHero, anim); },
                              .show = [this](ECS_Entity, const animgraph::Frame& frame) { sprite = frame.src_rect; }});
    AnimationSystem::Update(0);
  }
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  ~Stage() {
    UnloadAll();
    AnimationManager::Get().SetLog(std::cerr);
  }

  VisualAnimation_data anim;
  bool alive = true;
  animgraph::Rect sprite;
  std::ostringstream log;
};

}  // namespace

TEST_CASE("requests work in both spellings, and the strings follow at once", "[adapters]") {
  Stage stage{"character_fsm", "character"};
  CHECK((stage.anim.currentStateName == "idle" && stage.anim.totalFrames == 4));
  CHECK_FALSE(AnimationSystem::Get().TransitionToState(kHero, "run"));
  CHECK(AnimationSystem::TransitionToState(kHero, "walk"));
  CHECK((stage.anim.currentStateName == "walk" && stage.anim.totalFrames == 8));
  CHECK_FALSE(AnimationSystem::TransitionToState(kHero + 1, "walk"));
  AnimationSystem::Get().Update(0.25F);
  CHECK((stage.anim.currentFrame == 2 && stage.sprite.x == 96));
  CHECK(AnimationSystem::Events().back().name == "footstep");
  CHECK(AnimationManager::Get().GetGraph("character_fsm")->state_names().size() == 9);
  CHECK(stage.log.str().empty());
}

TEST_CASE("a combo handler chains attacks and returns to idle", "[adapters]") {
  Stage stage{"combat_combo_fsm", "combat_combo"};
  const VisualAnimation_data& anim = stage.anim;
  const std::map<std::string, std::string> follow_ups{
      {"idle", "attack1"}, {"attack1", "attack2"}, {"attack2", "attack3"}};
  const auto may_chain = [] {
    return AnimationSystem::With(kHero, [](auto& core) { return core.IsWindowOpen(kHero, "combo_window"); });
  };
  std::string story;
  for (int tick = 0; tick < 40; ++tick) {
    const bool pressed = tick == 0 || tick == 2 || tick == 7 || tick == 14;
    if (pressed && (anim.currentStateName == "idle" || may_chain()))
      AnimationSystem::Get().TransitionToState(kHero, follow_ups.at(anim.currentStateName));
    if (anim.currentStateName != "idle" && anim.currentFrame == anim.totalFrames - 1 && !may_chain())
      AnimationSystem::Get().TransitionToState(kHero, "idle");
    story += anim.currentStateName == "idle" ? '.' : anim.currentStateName.back();
    AnimationSystem::Update(0.04);
  }
  CHECK(story == "111111122222223333333333................");
}

TEST_CASE("switching by speed asks only when the state differs", "[adapters]") {
  Stage stage{"thesee_fsm", "thesee"};
  std::string story;
  for (const float speed : {0.0F, 90.0F, 90.0F, 90.0F, 250.0F, 250.0F, 0.0F}) {
    const char* wanted = speed < 0.1F ? "idle" : speed < 200 ? "walk" : "run";
    if (stage.anim.currentStateName != wanted) CHECK(AnimationSystem::Get().TransitionToState(kHero, wanted));
    AnimationSystem::Update(0.1);
    story += stage.anim.currentStateName + std::to_string(stage.anim.currentFrame) + " ";
  }
  CHECK(story == "idle0 walk1 walk2 walk3 run1 run2 idle0 ");
}

TEST_CASE("a behaviour-tree node fails on a transition that is not listed", "[adapters]") {
  struct ChangeAnimationState {
    std::string state;
    std::string Execute(ECS_Entity entity) const {
      return AnimationSystem::Get().TransitionToState(entity, state) ? "success" : "failure";
    }
  };
  const Stage stage{"character_fsm", "character"};
  CHECK(ChangeAnimationState{"walk"}.Execute(kHero) == "success");
  CHECK(ChangeAnimationState{"run"}.Execute(kHero) == "success");
  CHECK(ChangeAnimationState{"attack"}.Execute(kHero) == "failure");
  CHECK(stage.anim.currentStateName == "run");
}

TEST_CASE("a cutscene clears graphId, plays any clip and restores it", "[adapters]") {
  Stage stage{"character_fsm", "character"};
  AnimationSystem::TransitionToState(kHero, "walk");
  CHECK_FALSE(AnimationSystem::Get().PlayAnimation(kHero, "death", true));
  stage.anim.graphId = "";
  CHECK(AnimationSystem::Get().PlayAnimation(kHero, "death", true));
  AnimationSystem::Update(5);
  CHECK((stage.anim.currentStateName.empty() && stage.anim.currentFrame == 5));
  stage.anim.graphId = "character_fsm";
  AnimationSystem::Update(0);
  CHECK(stage.anim.currentStateName == "walk");
}

TEST_CASE("other ids swap the skin or the graph, and a wrong one is printed once", "[adapters]") {
  Stage stage{"thesee_fsm", ""};
  AnimationSystem::TransitionToState(kHero, "run");
  stage.anim.bankId = "thesee";
  AnimationSystem::Update(0);
  CHECK((stage.anim.currentStateName == "run" && stage.anim.totalFrames == 6));
  stage.anim.graphId = "thesee_fms";
  AnimationSystem::Update(0);
  AnimationSystem::Update(0);
  CHECK(stage.log.str() == "[AnimationManager] Error: no graph 'thesee_fms' is loaded; did you mean 'thesee_fsm'?\n");
  stage.anim.graphId = "character_fsm";
  stage.anim.bankId = "character";
  CHECK(AnimationSystem::TransitionToState(kHero, "jump"));
  stage.anim.graphId = stage.anim.bankId = "";
  AnimationSystem::Update(0);
  CHECK((!stage.anim.animator.attached() && stage.anim.totalFrames == 0));
}

TEST_CASE("a cutscene may bring a bank of its own", "[adapters]") {
  Stage stage{"character_fsm", "character"};
  stage.anim.graphId = "";
  stage.anim.bankId = "chest";
  CHECK(AnimationSystem::PlayAnimation(kHero, "opening"));
  stage.anim.bankId = "thesee";
  CHECK(AnimationSystem::PlayAnimation(kHero, "hit"));
  stage.anim.graphId = "character_fsm";
  stage.anim.bankId = "character";
  CHECK(AnimationSystem::TransitionToState(kHero, "jump"));
  CHECK(stage.log.str().empty());
}

TEST_CASE("the ids follow what With does, and an unloaded graph is asked for again", "[adapters]") {
  Stage stage{"character_fsm", "character"};
  const auto saved = AnimationSystem::With(kHero, [](auto& core) { return core.Save(kHero); });
  AnimationSystem::With(kHero, [](auto& core) { core.Release(kHero); });
  CHECK((stage.anim.graphId.empty() && stage.anim.bankId.empty()));
  AnimationSystem::With(kHero, [&saved](auto& core) { core.Restore(kHero, saved); });
  CHECK((stage.anim.graphId == "character_fsm" && stage.anim.currentStateName == "idle"));

  AnimationManager::Get().UnloadGraph("character_fsm");
  animgraph::LoadFile(AnimationManager::Get(),
                      ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations/AnimationGraphs/character_animgraph.json");
  AnimationSystem::Update(0);
  CHECK(AnimationSystem::TransitionToState(kHero, "walk"));

  AnimationSystem::With(kHero, [&stage](auto& core) {
    core.Release(kHero);
    stage.alive = false;
  });
  CHECK(stage.anim.currentStateName == "walk");  // a component that is gone is not written
}

TEST_CASE("pausing, stopping and the speed work by call and by field", "[adapters]") {
  Stage stage{"character_fsm", "character"};
  VisualAnimation_data& anim = stage.anim;
  const bool by_field = GENERATE(false, true);
  AnimationSystem::TransitionToState(kHero, "walk");
  AnimationSystem::Update(0.125);
  CHECK((anim.currentAnimName == "walk" && anim.isPlaying && anim.currentFrame == 1 && anim.elapsedTime == 0.025F));

  if (by_field) {
    anim.isPlaying = false;
  } else {
    CHECK(AnimationSystem::Get().PauseAnimation(kHero));
  }
  AnimationSystem::Update(1);
  CHECK((!anim.isPlaying && AnimationSystem::Get().GetCurrentFrame(kHero) == 1 && anim.elapsedTime == 0.025F));

  if (by_field) {
    anim.isPlaying = true;
    anim.playbackSpeed = 2;
  } else {
    CHECK(AnimationSystem::Get().ResumeAnimation(kHero));
    CHECK(AnimationSystem::Get().SetPlaybackSpeed(kHero, 2));
  }
  AnimationSystem::Update(0.1);
  CHECK((anim.isPlaying && anim.playbackSpeed == 2 && anim.currentFrame == 3));

  CHECK(AnimationSystem::Get().StopAnimation(kHero));
  AnimationSystem::Update(1);
  CHECK((!anim.isPlaying && anim.currentFrame == 0 && anim.elapsedTime == 0));
  CHECK(AnimationSystem::TransitionToState(kHero, "idle"));
  CHECK((anim.isPlaying && stage.log.str().empty()));
}

TEST_CASE("an entity without a component or a clip has frame -1, and calls on it fail", "[adapters]") {
  const Stage stage{"", "character"};
  CHECK(AnimationSystem::GetCurrentFrame(kHero) == -1);
  CHECK(AnimationSystem::GetCurrentFrame(kHero + 1) == -1);
  CHECK_FALSE(AnimationSystem::IsAnimationComplete(kHero + 1));
  CHECK_FALSE(AnimationSystem::PauseAnimation(kHero + 1));
  CHECK_FALSE(AnimationSystem::SetPlaybackSpeed(kHero, -1));
}

TEST_CASE("without a graph, the first clip plays to its end", "[adapters]") {
  const Stage stage{{.bankId = "character", .currentAnimName = "death", .playbackSpeed = 0.5F}};
  AnimationSystem::Update(0.1);
  CHECK((stage.anim.currentFrame == 0 && stage.anim.elapsedTime == 0.05F && !stage.anim.isAnimationComplete));
  AnimationSystem::Update(5);
  CHECK((stage.anim.currentAnimName == "death" && stage.anim.currentFrame == 5 && stage.anim.isAnimationComplete));
  CHECK((AnimationSystem::Get().IsAnimationComplete(kHero) && stage.anim.isPlaying));
}

TEST_CASE("a graph picks the first clip itself", "[adapters]") {
  const Stage stage{{.bankId = "character", .graphId = "character_fsm", .currentAnimName = "death"}};
  CHECK((stage.anim.currentAnimName == "idle" && stage.log.str().empty()));
}

TEST_CASE("an entity that does not start by itself shows its first frame, and waits", "[adapters]") {
  const bool auto_start = GENERATE(false, true);
  Stage stage{{.bankId = "character", .currentAnimName = "walk", .isPlaying = !auto_start, .autoStart = auto_start}};
  AnimationSystem::Update(0.25);
  CHECK((!stage.anim.isPlaying && stage.anim.currentFrame == 0 && stage.sprite.y == 48));
  const bool by_field = GENERATE(false, true);
  by_field ? stage.anim.isPlaying = true : AnimationSystem::PlayAnimation(kHero, "walk");
  AnimationSystem::Update(0.25);
  CHECK((stage.anim.isPlaying && stage.anim.currentFrame == 2));
}

TEST_CASE("fields that are written before the ids wait for them", "[adapters]") {
  Stage stage{{.currentAnimName = "walk", .playbackSpeed = 2}};
  stage.anim.bankId = "character";
  AnimationSystem::Update(0.1);
  CHECK((stage.anim.currentAnimName == "walk" && stage.anim.currentFrame == 2));
  stage.anim.bankId = "";
  AnimationSystem::Update(0);
  CHECK((stage.anim.currentAnimName.empty() && stage.anim.playbackSpeed == 1 && stage.anim.isPlaying));
}

TEST_CASE("a wrong clip or speed is printed once, and put right", "[adapters]") {
  Stage stage{{.bankId = "character", .currentAnimName = "wlak", .playbackSpeed = GENERATE(-1.0F, 65.0F, NAN)}};
  AnimationSystem::Update(0);
  CHECK(stage.log.str() ==
        "[AnimationManager] Error: currentAnimName names no clip: 'wlak'; did you mean 'walk'?\n"
        "[AnimationManager] Error: playbackSpeed must be from 0 to 64\n");
  CHECK((stage.anim.currentAnimName.empty() && stage.anim.playbackSpeed == 1));
}

TEST_CASE("the speed can be eased by steps below a thousandth", "[adapters]") {
  Stage stage{"character_fsm", "character"};
  for (int tick = 0; tick < 100; ++tick) {
    stage.anim.playbackSpeed -= 0.0004F;
    AnimationSystem::Update(0);
  }
  CHECK(AnimationSystem::With(kHero, [](auto& core) { return core.PlaybackSpeed(kHero); }) == 0.96);
  AnimationSystem::SetPlaybackSpeed(kHero, 0.961F);
  CHECK(stage.anim.playbackSpeed == 0.961F);
}

TEST_CASE("fields that the game left alone do not undo what was done to the animator", "[adapters]") {
  Stage stage{"character_fsm", "character"};
  AnimationSystem::With(kHero + 1, [](auto& core) {
    core.PauseAnimation(kHero);
    core.SetPlaybackSpeed(kHero, 3);
  });
  AnimationSystem::Update(1);
  CHECK((!stage.anim.isPlaying && stage.anim.playbackSpeed == 3 && stage.anim.currentFrame == 0));
}

TEST_CASE("banks and graphs load by kind, also from one folder", "[adapters]") {
  const Stage stage{"", ""};
  AnimationManager& manager = AnimationManager::Get();
  const auto banks = static_cast<int>(manager.BankIds().size());
  const auto graphs = static_cast<int>(manager.GraphIds().size());
  UnloadAll();
  CHECK(manager.LoadAnimationBanksFromDirectory(kAnimations) == banks);
  CHECK(manager.GraphIds().empty());
  CHECK(manager.LoadAnimationGraphsFromDirectory(std::string{kAnimations} + "/") == graphs);
  CHECK(stage.log.str().empty());
  manager.UnloadAllBanks();
  CHECK((manager.BankIds().empty() && !manager.GraphIds().empty()));
  CHECK(manager.LoadAnimationGraphsFromDirectory("no such folder") == 0);
  CHECK(stage.log.str().ends_with("  in no such folder\n"));
}

TEST_CASE("one file loads if it is of the kind that was asked for, and is listed", "[adapters]") {
  Stage stage{"", ""};
  UnloadAll();
  AnimationManager& manager = AnimationManager::Get();
  const std::string graph = std::string{kAnimations} + "/AnimationGraphs/thesee_animgraph.json";
  const std::string bank = std::string{kAnimations} + "/AnimationBanks/thesee_animbank.json";
  CHECK_FALSE(manager.LoadAnimationBank(graph));
  CHECK(stage.log.str() == "[AnimationManager] Error: this file holds a graph, not a bank\n  in " + graph + "\n");
  CHECK_FALSE(manager.LoadAnimationGraph(bank));
  CHECK_FALSE(manager.LoadAnimationBank("no such file.json"));
  CHECK((manager.LoadAnimationBank(bank) && manager.LoadAnimationGraph(graph)));
  CHECK_FALSE(manager.LoadAnimationBank(bank));
  stage.log.str("");
  manager.ListLoadedBanks();
  manager.ListLoadedGraphs();
  CHECK(stage.log.str() ==
        "[AnimationManager] Banks: 1\n  thesee, clips: 4\n[AnimationManager] Graphs: 1\n  thesee_fsm, states: 4\n");
}

TEST_CASE("load warnings are printed with the manager's name", "[adapters]") {
  const Stage stage{"", ""};
  CHECK(AnimationManager::Get().Print(animgraph::test::Check(
      "{'id': 'g', 'defaultState': 'idle', 'states': [{'name': 'idle', 'animation': 'x', 'transitions': []},\n"
      "{'name': 'secret', 'animation': 'x', 'transitions': []}]}")));
  CHECK(stage.log.str() == "[AnimationManager] Warning: State 'secret' is unreachable\n  in test.json:2:10\n");
}

}  // namespace game
