// The part of AnimationSystem that only reads.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "animgraph/detail/persist/save_format.hpp"
#include "animgraph/detail/play/explain.hpp"
#include "animgraph/detail/play/requests.hpp"
#include "animgraph/detail/update/world_access.hpp"
#include "animgraph/manager.hpp"

namespace animgraph::detail {

// Queries see a call's effect at once. Where there is nothing to tell, they give an empty name, 0 or false.
template <class World, class Traits>
class SystemQueries {
 public:
  using Entity = typename WorldAccess<World, Traits>::Entity;
  using Animator = typename WorldAccess<World, Traits>::Animator;

  // What TransitionToState would answer.
  Result CanTransition(const Entity& entity, const StateName auto& state) const {
    return Ask(entity, Result{Reason::kNoAnimator}, [&](const Playhead& at, const Word*) -> Result {
      if (!at.in_state()) return Reason::kNoGraph;
      const Index target = IndexOfState(&at.graph(), state);
      if (target == kNoIndex) return Reason::kUnknownState;
      return Verdict(IsListed(at.graph(), at.state, state, target), at.state == target);
    });
  }

  StateId CurrentState(const Entity& entity) const {
    return Ask(entity, StateId{}, [](const Playhead& at, const Word*) {
      return at.in_state() ? Access::Make<StateId>(at.graph().state_ids[at.state]) : StateId{};
    });
  }

  std::string_view CurrentStateName(const Entity& entity) const { return CurrentState(entity).name(); }

  std::string_view CurrentAnimationName(const Entity& entity) const {
    return AskOfFrame(entity, [](const Playhead& at) { return at.bank().clip_names[at.info().clip]; });
  }

  // As last set, even while the turn waits.
  std::string_view CurrentDirection(const Entity& entity) const {
    return Ask(entity, std::string_view{}, [](const Playhead& at, const Word*) {
      const bool has_directions = at.binding->graph != nullptr && at.graph().directions.size() > 0;
      return has_directions ? at.graph().directions[at.direction] : std::string_view{};
    });
  }

  // From 0, within the clip.
  int CurrentFrame(const Entity& entity) const {
    return AskOfFrame(entity, [](const Playhead& at) { return static_cast<int>(at.frame - at.clip().first_frame); });
  }

  int FrameCount(const Entity& entity) const {
    return AskOfFrame(entity, [](const Playhead& at) { return static_cast<int>(at.clip().frame_count); });
  }

  // What `Show` was or will be given. Like Boxes, it is good until the next load or unload.
  const Frame* CurrentSprite(const Entity& entity) const {
    return AskOfFrame(entity, [](const Playhead& at) { return at.binding->frames + at.frame; });
  }

  std::span<const Box> Boxes(const Entity& entity) const {
    return AskOfFrame(entity, [](const Playhead& at) { return at.bank().boxes[at.info().boxes]; });
  }

  // The first of that name; null if the frame has none.
  const Box* FindBox(const Entity& entity, const Name auto& name) const {
    for (const Box& box : Boxes(entity)) {
      if (name == box.name) return &box;
    }
    return nullptr;
  }

  // Seconds on the entity's clock since it entered its state, or since PlayAnimation.
  double StateTime(const Entity& entity) const {
    return Ask(entity, 0.0, [](const Playhead& at, const Word*) { return ToSeconds(at.time); });
  }

  double PlaybackSpeed(const Entity& entity) const {
    return Ask(entity, 0.0, [](const Playhead& at, const Word*) { return at.speed / double{kNormalSpeed}; });
  }

  // True while the sequence holds its last frame.
  bool IsAnimationComplete(const Entity& entity) const { return HasFlag(entity, kHolding); }
  bool IsPaused(const Entity& entity) const { return HasFlag(entity, kPaused); }
  bool IsStopped(const Entity& entity) const { return HasFlag(entity, kStopped); }

  bool IsWindowOpen(const Entity& entity, const Name auto& window) const {
    return AskOfFrame(entity, [&](const Playhead& at) {
      const Index bit = at.bank().windows.Find(window);
      return bit != kNoIndex && ((at.Has(kStopped) ? at.announced_windows() : at.windows()) >> bit & 1) != 0;
    });
  }

  ParameterValue GetParameter(const Entity& entity, const ParameterName auto& parameter) const {
    return Ask(entity, ParameterValue{},
               [&](const Playhead& at, const Word* room) { return detail::GetParameter(at, room, parameter); });
  }

  // Each transition out of the current state, and what keeps it from firing. It allocates: use it for debugging.
  Explanation Explain(const Entity& entity) const {
    return Ask(entity, Explanation{}, [](const Playhead& at, const Word* room) { return detail::Explain(at, room); });
  }

  // The ids and the mode that it was attached with.
  BindOptions AttachedTo(const Entity& entity) const {
    return AskOfSnapshot(entity, [](const Snapshot& snapshot) { return snapshot.binding; });
  }

  // Over all that decides its future, by names: the same whatever the load order or the platform.
  std::uint64_t Checksum(const Entity& entity) const { return AskOfSnapshot(entity, ChecksumOf); }

  // Bytes that Restore takes in any later process or version. Empty if the entity has no animator.
  std::vector<std::byte> Save(const Entity& entity) const { return AskOfSnapshot(entity, WriteSave); }

 protected:
  SystemQueries(World& world, AnimationManager& manager) : world_(world), registry_(Access::DataOf(manager).get()) {}

  const BindingData& CheckedBindingOf(const AnimatorCore& core) const {
    ANIMGRAPH_ASSERT(registry_->Owns(core), "this animator was attached through another manager");
    return registry_->BindingOf(core);
  }

  WorldAccess<World, Traits> world_;
  Registry* registry_;

 private:
  friend struct SystemProbe;  // of the inspector

  template <class Answer, class Question>
  Answer Ask(const Entity& entity, Answer without_animator, Question question) const {
    const Animator* animator = world_.FindToRead(entity);
    if (animator == nullptr) return without_animator;
    const auto ask = [&](const auto& data) {
      const BindingData& binding = registry_->BindingOf(data.core);
      return question(binding.number != 0 ? Playhead{data.core, binding} : Playhead{binding}, data.room());
    };
    if (!CheckedBindingOf(Access::DataOf(*animator).core).retired) return ask(Access::DataOf(*animator));
    auto migrated = Access::DataOf(*animator);
    EventList<Entity> unheard;
    Migrate(*registry_, migrated, EventWriter<Entity>{unheard, entity, EventKinds::kNone});
    return ask(migrated);
  }

  template <class Question>
  auto AskOfSnapshot(const Entity& entity, Question question) const {
    using Answer = decltype(question(Snapshot{}));
    return Ask(entity, Answer{}, [&](const Playhead& at, const Word* room) {
      return question(TakeSnapshot(at.Pack(room), room, at.binding->layout));
    });
  }

  template <class Question>
  auto AskOfFrame(const Entity& entity, Question question) const {
    using Answer = decltype(question(std::declval<const Playhead&>()));
    return Ask(entity, Answer{},
               [&](const Playhead& at, const Word*) { return at.frame == kNoFrame ? Answer{} : question(at); });
  }

  bool HasFlag(const Entity& entity, AnimatorFlag flag) const {
    return Ask(entity, false, [flag](const Playhead& at, const Word*) { return at.Has(flag); });
  }
};

}  // namespace animgraph::detail
