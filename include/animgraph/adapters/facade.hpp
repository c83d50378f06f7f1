// Singletons and a component of strings, for engines whose code is written that way. See docs/facade.md.
#pragma once

#include <cstdint>
#include <functional>
#include <iostream>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "animgraph/animgraph.hpp"

namespace animgraph::facade {

// NOLINTBEGIN(readability-identifier-naming): these are the names that such engines use
using ECS_Entity = std::uint64_t;

struct VisualAnimation_data {
  // The game writes these. Clearing `graphId` detaches the graph, and restoring it reattaches.
  std::string bankId{};
  std::string graphId{};

  // The system writes these, after each call and update.
  std::string currentStateName{};
  int currentFrame = 0;
  int totalFrames = 0;

  // The system's own.
  Animator animator{};
  std::string appliedBankId{};
  std::string appliedGraphId{};
};
// NOLINTEND(readability-identifier-naming)

// How the system reaches the engine's components.
struct Engine {
  using Visitor = std::function<void(ECS_Entity, VisualAnimation_data&)>;

  std::function<VisualAnimation_data*(ECS_Entity)> find{};  // null if the entity has none
  std::function<void(const Visitor&)> for_each{};
  std::function<void(ECS_Entity, const Frame&)> show{};  // optional
};

class AnimationManager;
class AnimationSystem;

namespace detail {

struct Singletons {
  AnimationManager* manager = nullptr;
  AnimationSystem* system = nullptr;
};

// Null until AnimationSystem::Adopt.
ANIMGRAPH_DETAIL_VISIBLE inline Singletons& Adopted() {
  static Singletons adopted;
  return adopted;
}

struct EngineTraits {
  using Entity = ECS_Entity;

  static Animator* Find(Engine& engine, Entity entity) {
    VisualAnimation_data* component = engine.find(entity);
    return component != nullptr ? &component->animator : nullptr;
  }

  template <class F>
  static void ForEach(Engine& engine, F&& f) {
    engine.for_each([&f](Entity entity, VisualAnimation_data& component) { f(entity, component.animator); });
  }

  static void Show(Engine& engine, Entity entity, const Frame& frame) {
    if (engine.show) engine.show(entity, frame);
  }
};

// A template, so that only the file that loads needs Boost.
template <class Path>
Report LoadFolder(animgraph::AnimationManager& manager, const Path& folder) {
  static_assert(
      requires { LoadDirectory(manager, folder); }, "animgraph: include <animgraph/json.hpp> to load files");
  return LoadDirectory(manager, folder);
}

}  // namespace detail

class AnimationManager : public animgraph::AnimationManager {
 public:
  ANIMGRAPH_DETAIL_VISIBLE static AnimationManager& Get() {
    if (AnimationManager* adopted = detail::Adopted().manager) return *adopted;
    static AnimationManager manager;
    return manager;
  }

  // Prints the diagnostics; false if there were errors.
  template <class Path>
  bool LoadDirectory(const Path& folder) {
    return Print(detail::LoadFolder(*this, folder));
  }

  // For the report of any other load or reload.
  bool Print(const Report& report) const {
    for (const Diagnostic& diagnostic : report.diagnostics) {
      *log_ << "[AnimationManager] " << (diagnostic.severity == Severity::kError ? "Error: " : "Warning: ")
            << diagnostic.message << '\n';
      if (diagnostic.file.empty()) continue;
      *log_ << "  in " << animgraph::detail::Printable(diagnostic.file);
      if (diagnostic.line > 0) *log_ << ':' << diagnostic.line << ':' << diagnostic.column;
      *log_ << '\n';
    }
    return report.ok();
  }

  // std::cerr at first.
  void SetLog(std::ostream& log) { log_ = &log; }

 private:
  AnimationManager() = default;

  std::ostream* log_ = &std::cerr;
};

// Its calls are static, so `AnimationSystem::Get().TransitionToState(...)` and the short form both work.
class AnimationSystem {
 public:
  using Core = animgraph::AnimationSystem<Engine, detail::EngineTraits>;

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

  // Any other call or query: gives `action(core)`, with the entity's strings in step before and after.
  template <class Action>
  static auto With(ECS_Entity entity, Action action) -> std::invoke_result_t<Action, Core&> {
    AnimationSystem& self = Connected();
    if (VisualAnimation_data* component = self.engine_.find(entity)) self.Apply(entity, *component);
    const Afterwards afterwards{self, entity, self.IdsOf(entity)};
    return action(self.core_);
  }

  static Step Update(const TimeStep auto& dt) {
    AnimationSystem& self = Connected();
    self.engine_.for_each(
        [&self](ECS_Entity entity, VisualAnimation_data& component) { self.Apply(entity, component); });
    const Step step = self.core_.Update(dt);
    for (const Core::Event& event : self.core_.Events()) {
      // Its ids still ask for data that was unloaded, so try them once more.
      VisualAnimation_data* component = event.kind == EventKind::kReleased ? self.engine_.find(event.entity) : nullptr;
      if (component != nullptr && !component->animator.attached())
        component->appliedGraphId = component->appliedBankId = "";
    }
    self.engine_.for_each(
        [&self](ECS_Entity entity, VisualAnimation_data& component) { self.Publish(entity, component); });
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
      self.Publish(entity, *component);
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

  // Acts on ids that the game has changed. One that fails is printed once, and the animator keeps what it had.
  void Apply(ECS_Entity entity, VisualAnimation_data& component) {
    const std::string& graph = component.graphId;
    const std::string& bank = component.bankId;
    if (graph == component.appliedGraphId && bank == component.appliedBankId) return;
    component.appliedGraphId = graph;
    component.appliedBankId = bank;
    const BindOptions attached = core_.AttachedTo(entity);
    if (graph.empty() && bank.empty()) {
      core_.Release(entity);
    } else if (graph.empty()) {
      // A bank that is no skin for what was playing starts afresh.
      core_.DetachGraph(entity);
      if (bank != attached.bank && !core_.SetBank(entity, bank))
        AnimationManager::Get().Print(core_.Attach(entity, {.bank = bank}));
    } else if (graph == attached.graph) {
      core_.ReattachGraph(entity);
      if (bank != attached.bank) AnimationManager::Get().Print(core_.SetBank(entity, bank));
    } else {
      AnimationManager::Get().Print(core_.Attach(entity, {graph, bank}));
    }
  }

  void Publish(ECS_Entity entity, VisualAnimation_data& component) const {
    component.currentStateName = core_.CurrentStateName(entity);
    component.currentFrame = core_.CurrentFrame(entity);
    component.totalFrames = core_.FrameCount(entity);
  }

  Engine engine_;
  AnimationManager* manager_ = &AnimationManager::Get();
  Core core_{engine_, *manager_};
};

}  // namespace animgraph::facade
