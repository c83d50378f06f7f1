// Singletons and a component of strings, for engines whose code is written that way. See docs/facade.md.
#pragma once

#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

#include "animgraph/adapters/facade/component.hpp"
#include "animgraph/adapters/facade/component_link.hpp"
#include "animgraph/adapters/facade/manager.hpp"
#include "animgraph/animgraph.hpp"

namespace animgraph::facade {

// Its calls are static, so `AnimationSystem::Get().TransitionToState(...)` and the short form both work.
class AnimationSystem {
 public:
  using Core = detail::Core;

  ANIMGRAPH_DETAIL_VISIBLE static AnimationSystem& Get() {
    if (AnimationSystem* adopted = detail::Adopted().system) return *adopted;
    static AnimationSystem system;
    return system;
  }

  // For a Windows DLL or a plugin, which has singletons of its own: from now on, both `Get()`s give the host's there.
  // Pass it the host's `AnimationSystem::Get()`, before any other use of the facade in that library.
  static void Adopt(AnimationSystem& of_host) { detail::Adopted() = {of_host.manager_, &of_host}; }

  // Call it once, before all else.
  static void Connect(Engine engine) {
    Get().engine_ = std::move(engine);
    Get().core_.DiscardEvents();
  }

  static bool TransitionToState(ECS_Entity entity, std::string_view state) {
    return With(entity, [&](Core& core) { return core.TransitionToState(entity, state); });
  }

  static bool PlayAnimation(ECS_Entity entity, std::string_view clip, bool restart = false) {
    return With(entity, [&](Core& core) { return core.PlayAnimation(entity, clip, restart); });
  }

  static bool PauseAnimation(ECS_Entity entity) {
    return With(entity, [&](Core& core) { return core.PauseAnimation(entity); });
  }

  static bool ResumeAnimation(ECS_Entity entity) {
    return With(entity, [&](Core& core) { return core.ResumeAnimation(entity); });
  }

  static bool StopAnimation(ECS_Entity entity) {
    return With(entity, [&](Core& core) { return core.StopAnimation(entity); });
  }

  static bool SetPlaybackSpeed(ECS_Entity entity, float speed) {
    return With(entity, [&](Core& core) { return core.SetPlaybackSpeed(entity, static_cast<double>(speed)); });
  }

  // From 0; -1 if the entity has no component or plays no clip.
  static int GetCurrentFrame(ECS_Entity entity) {
    return With(entity, [&](Core& core) { return core.FrameCount(entity) > 0 ? core.CurrentFrame(entity) : -1; });
  }

  static bool IsAnimationComplete(ECS_Entity entity) {
    return With(entity, [&](Core& core) { return core.IsAnimationComplete(entity); });
  }

  // Any other call or query: gives `action(core)`, with the entity's fields in step before and after.
  template <class Action>
  static auto With(ECS_Entity entity, Action action) -> std::invoke_result_t<Action, Core&> {
    AnimationSystem& self = Connected();
    if (VisualAnimation_data* component = self.engine_.find(entity)) self.Link(entity, *component).Apply();
    const Afterwards afterwards{self, entity, self.IdsOf(entity)};
    return action(self.core_);
  }

  static Step Update(const TimeStep auto& dt) {
    AnimationSystem& self = Connected();
    self.engine_.for_each(
        [&self](ECS_Entity entity, VisualAnimation_data& component) { self.Link(entity, component).Apply(); });
    const Step step = self.core_.Update(dt);
    for (const Core::Event& event : self.core_.Events()) {
      // Its ids still ask for data that was unloaded, so try them once more.
      VisualAnimation_data* component = event.kind == EventKind::kReleased ? self.engine_.find(event.entity) : nullptr;
      if (component != nullptr && !component->animator.attached())
        component->appliedGraphId = component->appliedBankId = "";
    }
    self.engine_.for_each(
        [&self](ECS_Entity entity, VisualAnimation_data& component) { self.Link(entity, component).Publish(); });
    return step;
  }

  static std::span<const Core::Event> Events() { return Get().core_.Events(); }

 private:
  using Ids = std::pair<std::string_view, std::string_view>;  // graph and bank, as the component would name them

  // Looks the component up afresh, since the action may have moved or removed it.
  struct Afterwards {
    AnimationSystem& self;
    ECS_Entity entity;
    Ids before;

    ~Afterwards() {
      VisualAnimation_data* component = self.engine_.find(entity);
      if (component == nullptr) return;
      if (const Ids now = self.IdsOf(entity); now != before) {
        component->graphId = component->appliedGraphId = now.first;
        component->bankId = component->appliedBankId = now.second;
      }
      self.Link(entity, *component).Publish();
    }
  };

  AnimationSystem() = default;

  Ids IdsOf(ECS_Entity entity) const {
    const BindOptions attached = core_.AttachedTo(entity);
    return {core_.CurrentState(entity) ? attached.graph : std::string_view{}, attached.bank};
  }

  static AnimationSystem& Connected() {
    ANIMGRAPH_ASSERT(Get().engine_.find && Get().engine_.for_each, "call AnimationSystem::Connect first");
    return Get();
  }

  detail::ComponentLink Link(ECS_Entity entity, VisualAnimation_data& component) { return {core_, entity, component}; }

  Engine engine_;
  AnimationManager* manager_ = &AnimationManager::Get();
  Core core_{engine_, *manager_};
};

}  // namespace animgraph::facade
