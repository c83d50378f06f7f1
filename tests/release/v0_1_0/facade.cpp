// adapters/facade.hpp. Its LoadDirectory is tested in loading.cpp.
#include <animgraph/adapters/facade.hpp>
#include <chrono>
#include <cstdint>
#include <functional>
#include <iostream>
#include <map>
#include <span>
#include <sstream>
#include <string_view>
#include <type_traits>

#include "stage.hpp"

namespace release::facades {
using namespace animgraph::facade;
using Core = AnimationSystem::Core;

static_assert(std::is_same_v<ECS_Entity, std::uint64_t>);
static_assert(std::is_same_v<Core::Entity, ECS_Entity>);
static_assert(std::is_same_v<Engine::Visitor, std::function<void(ECS_Entity, VisualAnimation_data&)>>);
static_assert(std::is_base_of_v<animgraph::AnimationManager, AnimationManager>);

RELEASE_TEST(ComponentsOfStringsDriveTheSystem) {
  static std::map<ECS_Entity, VisualAnimation_data> components;
  static animgraph::Rect shown;
  LoadGame(AnimationManager::Get());
  AnimationSystem::Connect({
      .find = [](ECS_Entity entity) { return components.contains(entity) ? &components[entity] : nullptr; },
      .for_each =
          [](const auto& visit) {
            for (auto& [entity, component] : components) visit(entity, component);
          },
      .show = [](ECS_Entity /*entity*/, const animgraph::Frame& frame) { shown = frame.src_rect; },
  });
  VisualAnimation_data& guard = components[1] = {.bankId = "hero", .graphId = "guard_fsm"};
  bool (*request)(ECS_Entity, std::string_view) = &AnimationSystem::TransitionToState;
  CHECK(AnimationSystem::Get().TransitionToState(1, "walk") && !request(1, "jab") && !request(2, "walk"));
  CHECK(AnimationSystem::Get().Update(0.25).dt == std::chrono::milliseconds{250});
  CHECK(guard.currentStateName == "walk" && guard.currentFrame == 2 && guard.totalFrames == 4 && shown.x == 32);
  const std::span<const Core::Event> events = AnimationSystem::Events();
  CHECK_TEXT(TraceOf(events), "enter idle@0, exit idle@0, enter walk@0, event step@100000");

  CHECK(!AnimationSystem::PlayAnimation(1, "death"));
  guard.graphId.clear();
  CHECK(AnimationSystem::PlayAnimation(1, "death", true) && guard.currentStateName.empty() && guard.totalFrames == 3);
  guard.graphId = "guard_fsm";
  guard.bankId = "ghost";
  AnimationSystem::Update(std::chrono::seconds{0});
  CHECK(guard.currentStateName == "walk" && guard.totalFrames == 2);

  CHECK(AnimationSystem::With(1, [](Core& core) { return core.Attach(1, {"hero_fsm", "hero"}); }).ok());
  CHECK(guard.graphId == "hero_fsm" && guard.bankId == "hero");
  AnimationSystem::With(1, [](auto& core) { core.Release(1); });
  CHECK(guard.graphId.empty() && !guard.animator.attached());
}

RELEASE_TEST(TheManagerPrintsReports) {
  std::ostringstream log;
  AnimationManager::Get().SetLog(log);
  CHECK(AnimationManager::Get().Print({{{animgraph::Severity::kWarning, {}, "text", "a.json", 2, 3}}}));
  CHECK(!AnimationManager::Get().Print({{{.message = "more"}}}));
  CHECK_TEXT(log.str(), "[AnimationManager] Warning: text\n  in a.json:2:3\n[AnimationManager] Error: more\n");
  AnimationManager::Get().SetLog(std::cerr);
}

}  // namespace release::facades
