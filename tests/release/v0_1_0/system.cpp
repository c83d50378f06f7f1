// Each call and query of AnimationSystem, and the system as a C++ type.
#include <animgraph/animgraph.hpp>
#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "stage.hpp"

namespace release::systems {
using namespace animgraph;
using namespace std::chrono_literals;
using namespace std::string_view_literals;

constexpr float kNan = std::numeric_limits<float>::quiet_NaN();

static_assert(std::is_same_v<System::Entity, unsigned> && std::is_same_v<System::Animator, Animator>);
static_assert(std::is_same_v<System::Event, Event<unsigned>> && std::copyable<System>);

RELEASE_TEST(RequestsFollowTheGraph) {
  Stage stage;
  System& system = stage.system;
  CHECK(system.TransitionToState(0, "walk") == Reason::kNoGraph && system.Reset(9) == Reason::kNoAnimator);
  CHECK_TEXT(CodesOf(system.Attach(9, {"guard_fsm", "hero"})), "error no-animator");
  CHECK(system.Attach(0, {.graph = "guard_fsm", .bank = "hero"}) && stage.world.animators[0].attached());
  const StateId jab = stage.manager.GetGraph("guard_fsm")->FindState("jab");
  CHECK(system.CanTransition(0, jab) && system.CanTransition(0, "fly") == Reason::kUnknownState);
  CHECK(system.TransitionToState(0, "idle") == Reason::kAlreadyInState && system.EnsureState(0, "idle"_name));
  CHECK(system.TransitionToState(0, "walk"_name) && system.CanTransition(0, "jab"_name) == Reason::kNoTransition);
  CHECK(system.TransitionToState(0, jab) == Reason::kNoTransition && !system.EnsureState(0, jab));
  CHECK(system.ForceState(0, jab) && system.CurrentState(0) == jab && system.CurrentStateName(0) == "jab");
  CHECK(system.ForceState(0, stage.manager.GetGraph("hero_fsm")->FindState("jab")) == Reason::kUnknownState);
  CHECK(system.SetParameter(0, "speed", 1) == Reason::kManualGraph);
  CHECK(system.EnsureState(0, std::string{"idle"}) && system.Reset(0) && system.Release(0));
  CHECK(stage.world.animators[0] == Animator{} && !system.CurrentState(0));
  CHECK_TEXT(TraceOf(system.PendingEvents()),
             "enter idle@0, exit idle@0, enter walk@0, exit walk@0, enter jab@0, exit jab@0, enter idle@0, "
             "exit idle@0, enter idle@0, exit idle@0");
}

RELEASE_TEST(ParametersTakeEveryFormOfNameAndValue) {
  HeroStage stage;
  System& system = stage.system;
  const ParameterId speed = stage.manager.GetGraph("hero_fsm")->FindParameter("speed");
  const ParameterId attack = stage.manager.GetGraph("hero_fsm")->FindParameter("attack");
  CHECK(system.SetParameter(0, speed, 1.5F) && system.GetParameter(0, "speed") == ParameterValue{1.5F});
  CHECK(system.SetParameter(0, "speed"_name, 2.5) && system.GetParameter(0, speed) == ParameterValue{2.5F});
  CHECK(system.SetParameter(0, "health", 7U) && system.GetParameter(0, "health"_name) == ParameterValue{7.0F});
  CHECK(system.SetParameter(0, "dizzy"sv, true) && system.GetParameter(0, "dizzy") == ParameterValue{true});
  CHECK(system.SetParameter(0, "stance", "low") && system.GetParameter(0, "stance") == ParameterValue{"low"sv});
  CHECK(system.SetParameter(0, "stance", "stand"_name) &&
        system.GetParameter(0, "stance") == ParameterValue{"stand"sv});
  CHECK(system.SetParameter(0, "stance", std::string{"odd"}) && system.GetParameter(0, "stance") == ParameterValue{});
  CHECK(system.Fire(0, attack) && system.GetParameter(0, attack) == ParameterValue{true});
  CHECK(system.ClearTrigger(0, "attack"_name) && system.GetParameter(0, attack) == ParameterValue{false});
  CHECK(system.SetParameter(0, "mana", 1) == Reason::kUnknownParameter &&
        system.Fire(0, "speed") == Reason::kWrongType);
  CHECK(system.SetParameter(0, speed, "a") == Reason::kWrongType &&
        system.SetParameter(0, speed, kNan) == Reason::kBadValue);
  system.Update(0.25);
  CHECK_TEXT(TraceOf(system.Events()), "exit idle@0, enter walk@0, event step@100000");
}

RELEASE_TEST(DirectionsGoByNameOrVector) {
  struct Velocity {
    double x;
    double y;
  };
  HeroStage stage;
  System& system = stage.system;
  CHECK(system.SetDirection(0, "w") && system.CurrentDirection(0) == "w");
  CHECK(system.SetDirection(0, "n"_name) && system.CurrentDirection(0) == "n");
  CHECK(system.SetDirection(0, 1, 0.25F) && system.CurrentDirection(0) == "e");
  CHECK(system.SetDirection(0, Velocity{0, -2}) && system.CurrentDirection(0) == "n");
  CHECK(system.SetDirection(0, Point{-1, 0}) && system.SetDirection(0, 0, 0) && system.CurrentDirection(0) == "w");
  CHECK(system.SetDirection(0, "s") == Reason::kUnknownDirection &&
        system.SetDirection(0, kNan, 0) == Reason::kBadValue);
}

RELEASE_TEST(PlaybackIsControlled) {
  HeroStage stage;
  System& system = stage.system;
  CHECK(system.PlayAnimation(0, "jab") == Reason::kGraphAttached && system.DetachGraph(0));
  CHECK(system.PlayAnimation(0, "fly") == Reason::kUnknownClip && system.PlayAnimation(0, "jab"_name));
  CHECK(system.SetPlaybackSpeed(0, 2) && system.PlaybackSpeed(0) == 2 &&
        system.SetPlaybackSpeed(0, 65) == Reason::kBadValue);
  system.Update(62500us);
  CHECK(system.CurrentAnimationName(0) == "jab" && system.CurrentFrame(0) == 1 && system.FrameCount(0) == 3);
  CHECK(system.StateTime(0) == 0.125 && system.IsWindowOpen(0, "combo") && !system.IsWindowOpen(0, "fly"_name));
  const Frame* sprite = system.CurrentSprite(0);
  const Box* fist = system.FindBox(0, "fist");
  REQUIRE(sprite && fist && system.Boxes(0).size() == 1 && !system.FindBox(0, "foot"_name));
  CHECK(sprite->src_rect == Rect{16, 72, 16, 24} && stage.world.sprites[0].src_rect == sprite->src_rect);
  CHECK(fist->name == "fist" && fist->rect == RectF{12, 8, 4, 2});
  CHECK(system.PlayAnimation(0, "jab") && system.CurrentFrame(0) == 1);
  CHECK(system.PlayAnimation(0, "jab", true) && system.CurrentFrame(0) == 0);
  CHECK(system.Seek(0, 9) && system.IsAnimationComplete(0) && system.Seek(0, -1) == Reason::kBadValue);
  CHECK(system.PauseAnimation(0) && system.IsPaused(0) && system.StopAnimation(0) && system.IsStopped(0));
  CHECK(system.ResumeAnimation(0) && !system.IsPaused(0) && !system.IsStopped(0));
  CHECK(system.ReattachGraph(0) && system.CurrentStateName(0) == "idle");
  CHECK(system.SetBank(0, "ghost") && system.AttachedTo(0).bank == "ghost" && system.AttachedTo(0).graph == "hero_fsm");
  CHECK(system.Attach(0, {.graph = "guard_fsm", .automatic = true}) && system.AttachedTo(0).automatic);
  CHECK(system.Seek(0, 0) == Reason::kNoClip && system.NotifyAnimationComplete(0) && system.IsAnimationComplete(0));
}

RELEASE_TEST(QueriesOfNothingAreEmpty) {
  const Stage stage;
  const System& system = stage.system;
  for (const unsigned entity : {0U, 9U}) {
    CHECK(system.CurrentStateName(entity).empty() && system.CurrentAnimationName(entity).empty());
    CHECK(system.CurrentDirection(entity).empty() && system.CurrentFrame(entity) == 0 &&
          system.FrameCount(entity) == 0);
    CHECK(!system.CurrentSprite(entity) && system.Boxes(entity).empty() && !system.FindBox(entity, "fist"));
    CHECK(!system.CanTransition(entity, "idle") && !system.IsWindowOpen(entity, "combo") &&
          system.StateTime(entity) == 0);
    CHECK(system.GetParameter(entity, "speed").index() == 0 && system.Explain(entity).state.empty());
  }
  CHECK(system.Save(9).empty() && system.Checksum(9) == 0);
}

RELEASE_TEST(ExplainListsTheWaysOut) {
  using Status = ExplainedTransition::Status;
  HeroStage stage;
  stage.system.Fire(0, "attack");
  stage.system.PauseAnimation(0);
  const Explanation why = stage.system.Explain(0);
  REQUIRE(why.transitions.size() == 8 && why.transitions[0].obstacles.size() == 1);
  CHECK(why.state == "idle" && why.halted && !why.resting && why.ToString().starts_with("in idle"));
  const ExplainedTransition& death = why.transitions[0];
  CHECK(death.to == "death" && death.condition == "health <= 0" && death.priority == 10 && death.shared);
  const auto& [comparison, result, name, value] = death.obstacles[0];
  CHECK(comparison == "health <= 0" && !result && name == "health" && value == ParameterValue{3.0F});
  CHECK(death.status == Status::kFails && why.transitions[2].status == Status::kHolds);
  CHECK(why.transitions[7].to == "cheer" && why.transitions[7].status == Status::kOnRequest);
  stage.system.ForceState(0, "cheer");
  CHECK(stage.system.Explain(0).transitions.at(2).status == Status::kHandOver);
}

RELEASE_TEST(UpdatesTakeAnyTime) {
  HeroStage stage;
  System& system = stage.system;
  CHECK(system.Update(1).dt == 1s && system.Update(0.5F).dt == 500ms && system.Update(1500ns).dt == 2us);
  CHECK(system.Update(std::chrono::duration<double>{0.25}).dt == 250ms);
  const auto [dt, invalid, clamped] = system.Update(1min);
  CHECK(dt == kMaxStep && !invalid && clamped && system.Update(-1).invalid && system.Update(kNan).dt == 0s);
}

RELEASE_TEST(EventsAreFilteredAndDiscarded) {
  HeroStage stage;
  System& system = stage.system;
  system.ListenTo(EventKinds::kWindows | EventKinds::kFinish);
  system.Fire(0, "attack");
  system.Update(0.3);
  CHECK_TEXT(TraceOf(system.Events()),
             "open armour@100000, open combo@100000, close armour@200000, finish jab@300000, close combo@300000");
  REQUIRE(!system.Events().empty());
  CHECK(system.Events()[0] == System::Event{0, EventKind::kOpen, "armour", 100ms});
  system.ListenTo(EventKinds::kAll);
  system.Reset(0);
  system.DiscardEvents();
  CHECK(system.Events().empty() && system.PendingEvents().empty() && stage.manager.UnloadGraph("hero_fsm"));
  system.Update(0);
  CHECK_TEXT(TraceOf(system.Events()), "exit idle@0, released hero_fsm@0");
}

RELEASE_TEST(ShardsEqualAnUpdate) {
  HeroStage whole{2};
  HeroStage parts{2};
  whole.world.animators[1] = whole.world.animators[0];
  parts.world.animators[1] = parts.world.animators[0];
  whole.system.Update(0.65);
  const std::span<const unsigned> entities = parts.world.entities;
  const std::span<Animator> animators = parts.world.animators;
  Rect shown;
  CHECK(parts.system.BeginUpdate(650ms, 2).dt == 650ms);
  parts.system.UpdateChunk(1, entities.last(1), animators.last(1), [&](std::size_t index, const Frame& frame) {
    if (index == 0) shown = frame.src_rect;
  });
  parts.system.UpdateChunk(0, entities.first(1), animators.first(1));
  parts.system.EndUpdate();
  CHECK(parts.world.animators == whole.world.animators && parts.world.sprites[0].src_rect == shown && shown.x == 16);
  REQUIRE(parts.system.Events().size() == 2);
  CHECK(parts.system.Events()[0] == whole.system.Events()[0] && parts.system.Events()[1].entity == 1);
}

RELEASE_TEST(CopiedBytesRollBack) {
  HeroStage stage;
  const Animator before = stage.world.animators[0];
  stage.system.Update(0.3);
  const std::uint64_t checksum = stage.system.Checksum(0);
  stage.world.animators[0] = before;
  stage.system.Refresh();
  CHECK(stage.world.sprites[0].src_rect.x == 0 && stage.system.Checksum(0) != checksum);
  stage.system.Update(0.3);
  CHECK(stage.system.Checksum(0) == checksum);
  std::vector<std::byte> saved = stage.system.Save(0);
  saved.back() ^= std::byte{1};
  CHECK_TEXT(CodesOf(stage.system.Restore(0, saved)), "error damaged-save");
}

RELEASE_TEST(ASystemIsCopiedAndMovedWithItsEvents) {
  HeroStage stage;
  HeroStage other;
  stage.system.Update(0.4);
  stage.system.TransitionToState(0, "cheer");
  System copy = stage.system;
  stage.system.DiscardEvents();
  System moved = std::move(copy);
  other.system = moved;
  CHECK_TEXT(TraceOf(other.system.Events()), "loop idle@400000");
  CHECK(other.system.CurrentStateName(0) == "cheer");
  stage.system = std::move(moved);
  stage.system.Update(0);
  CHECK_TEXT(TraceOf(stage.system.Events()), "exit idle@0, enter cheer@0");
  CHECK(other.system.PendingEvents().size() == 2);
}

// A pointer to a member of System, whichever base declares it.
template <class Signature>
using Member = Signature System::*;

RELEASE_TEST(CallsHaveAddresses) {
  HeroStage stage;
  System& system = stage.system;
  const Member<Result(const unsigned&, const StateId&)> force = &System::ForceState;
  const Member<Result(const unsigned&, const HashedName&)> fire = &System::Fire;
  const Member<Result(const unsigned&, float, float)> turn = &System::SetDirection;
  const Member<Report(const unsigned&, const BindOptions&)> attach = &System::Attach;
  const Member<Report(const unsigned&, std::string_view)> set_bank = &System::SetBank;
  const Member<Report(const unsigned&, std::span<const std::byte>)> restore = &System::Restore;
  const Member<Step(const double&)> update = &System::Update;
  const Member<void(EventKinds)> listen = &System::ListenTo;
  (system.*listen)(EventKinds::kNone);
  CHECK((system.*attach)(0, {"hero_fsm", "hero"}) && (system.*set_bank)(0, "ghost") &&
        (system.*restore)(0, system.Save(0)));
  CHECK((system.*force)(0, system.CurrentState(0)) && (system.*fire)(0, "hit"_name) && (system.*turn)(0, 1, 0));
  CHECK((system.*update)(1).dt == 1s && system.Events().empty());
  CHECK(std::invoke(&System::Seek, system, 0U, 0.1) && std::mem_fn(&System::SetPlaybackSpeed)(system, 0U, 2.0));
  const std::vector<Member<Result(const unsigned&)>> calls{
      &System::Reset,         &System::DetachGraph,     &System::ReattachGraph,           &System::PauseAnimation,
      &System::StopAnimation, &System::ResumeAnimation, &System::NotifyAnimationComplete, &System::Release};
  for (const auto call : calls) CHECK((system.*call)(0));
}

template <class Answer>
Answer AskOfHero(const System& system, Member<std::type_identity_t<Answer>(const unsigned&) const> query) {
  return (system.*query)(0);
}

RELEASE_TEST(QueriesHaveAddresses) {
  const HeroStage stage;
  const System& system = stage.system;
  CHECK(AskOfHero<StateId>(system, &System::CurrentState) == "idle");
  CHECK(AskOfHero<std::string_view>(system, &System::CurrentStateName) == "idle");
  CHECK(AskOfHero<std::string_view>(system, &System::CurrentAnimationName) == "idle");
  CHECK(AskOfHero<std::string_view>(system, &System::CurrentDirection) == "e");
  CHECK(AskOfHero<int>(system, &System::CurrentFrame) == 0 && AskOfHero<int>(system, &System::FrameCount) == 2);
  CHECK(AskOfHero<const Frame*>(system, &System::CurrentSprite) != nullptr);
  CHECK(AskOfHero<std::span<const Box>>(system, &System::Boxes).empty());
  CHECK(AskOfHero<double>(system, &System::StateTime) == 0 && AskOfHero<double>(system, &System::PlaybackSpeed) == 1);
  CHECK(!AskOfHero<bool>(system, &System::IsAnimationComplete));
  CHECK(!AskOfHero<bool>(system, &System::IsPaused) && !AskOfHero<bool>(system, &System::IsStopped));
  CHECK(AskOfHero<Explanation>(system, &System::Explain).state == "idle");
  CHECK(AskOfHero<BindOptions>(system, &System::AttachedTo).bank == "hero");
  CHECK(AskOfHero<std::uint64_t>(system, &System::Checksum) == system.Checksum(0));
  CHECK(AskOfHero<std::vector<std::byte>>(system, &System::Save) == system.Save(0));
  const Member<std::span<const System::Event>() const> events = &System::Events;
  const Member<std::span<const System::Event>() const> pending = &System::PendingEvents;
  CHECK((system.*events)().empty() && (system.*pending)().empty());
}

class GameManager : public AnimationManager {
 public:
  using AnimationManager::AnimationManager;
  bool HasHero() const { return GetGraph("hero_fsm") != nullptr; }
};

template <class SomeWorld>
class GameSystem : public AnimationSystem<SomeWorld> {
  using Parent = AnimationSystem<SomeWorld>;

 public:
  using Parent::Parent;
  using Parent::SetDirection;
  using typename Parent::Entity;

  Result SetDirection(Entity entity) { return Parent::SetDirection(entity, "w"); }
  Result Cheer(Entity entity) { return this->TransitionToState(entity, "cheer"); }
};

RELEASE_TEST(GamesDeriveFromTheManagerAndTheSystem) {
  GameManager manager{Limits{}};
  LoadGame(manager);
  World world;
  GameSystem<World> system{world, manager};
  CHECK(manager.HasHero() && system.Attach(0, {"hero_fsm", "hero"}) && system.Cheer(0));
  CHECK(system.SetDirection(0, "n") && system.SetDirection(0));
  const System& parent = system;
  CHECK(parent.CurrentStateName(0) == "cheer" && parent.CurrentDirection(0) == "w");
  AnimationSystem deduced{world, manager};
  static_assert(std::is_same_v<decltype(deduced), System>);
  CHECK(deduced.CurrentStateName(0) == "cheer");
}

}  // namespace release::systems
