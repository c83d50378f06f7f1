// The facade's component, and the way to an engine's store of them.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "animgraph/animator.hpp"
#include "animgraph/detail/core/released_members.hpp"
#include "animgraph/frame.hpp"

namespace animgraph::facade {
namespace detail {

// Of the fields that both sides write, the values that the system last left there. Any other is the game's wish.
struct Published {
  std::string clip{};
  float speed = 1;
  bool playing = true;
};

}  // namespace detail

// NOLINTBEGIN(readability-identifier-naming): these are the names that such engines use
using ECS_Entity = std::uint64_t;

// What the game writes takes effect at the entity's next call or update. The system writes after each of those.
struct VisualAnimation_data {
  // The game writes these. Clearing `graphId` detaches the graph, and restoring it reattaches.
  std::string bankId{};
  std::string graphId{};

  // The system writes these.
  std::string currentStateName{};
  int currentFrame = 0;
  int totalFrames = 0;

  // The system's own.
  Animator animator{};
  std::string appliedBankId{};
  std::string appliedGraphId{};

  // Both write these.
  std::string currentAnimName{};  // writing it plays that clip, unless a graph picks the clips
  bool isPlaying = true;          // false while paused or stopped, but not merely because the clip has ended
  float playbackSpeed = 1;

  // The game writes this. If it or `isPlaying` is false when the entity gets its first ids, it starts stopped.
  bool autoStart = true;

  // The system writes these.
  float elapsedTime = 0;  // seconds into the current frame
  bool isAnimationComplete = false;

  detail::Published published{};  // the system's own

  using ReleasedMembers =
      animgraph::detail::Members<&VisualAnimation_data::bankId, &VisualAnimation_data::graphId,
                                 &VisualAnimation_data::currentStateName, &VisualAnimation_data::currentFrame,
                                 &VisualAnimation_data::totalFrames, &VisualAnimation_data::animator,
                                 &VisualAnimation_data::appliedBankId, &VisualAnimation_data::appliedGraphId>;
};
// NOLINTEND(readability-identifier-naming)

using animgraph::get;  // structured bindings look for it in the component's namespace

// How the system reaches the engine's components.
struct Engine {
  using Visitor = std::function<void(ECS_Entity, VisualAnimation_data&)>;

  std::function<VisualAnimation_data*(ECS_Entity)> find{};  // null if the entity has none
  std::function<void(const Visitor&)> for_each{};
  std::function<void(ECS_Entity, const Frame&)> show{};  // optional
};

namespace detail {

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

}  // namespace detail
}  // namespace animgraph::facade
