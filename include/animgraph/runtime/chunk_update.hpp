// The update, in passes over small blocks of animators.
//
// About a fifth of the entities change frame in a tick, at random, so a loop that asks each one pays mostly for
// mispredicted branches. Here the first passes have none: they sort the entities into lists, and only the few
// with more to do reach the general routine.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "animgraph/runtime/player.hpp"
#include "animgraph/runtime/registry.hpp"

namespace animgraph::detail {

inline constexpr std::size_t kBlockSize = 256;

// True if the animator needs a visit.
ANIMGRAPH_DETAIL_INLINE bool CountDown(AnimatorCore& core, std::uint64_t microseconds) {
  core.countdown -= microseconds * core.rate;
  return static_cast<std::int64_t>(core.countdown) < 0;
}

template <class Entity>
class ChunkUpdate {
 public:
  ChunkUpdate(const Registry& registry, std::uint64_t microseconds, EventKinds kinds,
              std::vector<Event<Entity>>& events)
      : registry_(registry),
        microseconds_(microseconds),
        kinds_(kinds),
        events_(events),
        stop_marks_(kStepGeneral | (Contains(kinds, EventKind::kLoop) ? kStepLoops : 0U) |
                    (Contains(kinds, EventKind::kFrame) ? kStepHasEvents : 0U)) {}

  std::uint64_t microseconds() const { return microseconds_; }

  // `show(index, frame)` is called for each animator whose frame changed.
  template <class SomeAnimator, class Show>
  void Run(std::span<const Entity> entities, std::span<SomeAnimator> animators, Show&& show) {
    for (std::size_t begin = 0; begin < animators.size(); begin += kBlockSize) {
      SomeAnimator* const block = animators.data() + begin;
      const auto size = static_cast<Index>((std::min)(kBlockSize, animators.size() - begin));
      const std::uint64_t microseconds = microseconds_;
      std::array<Index, kBlockSize> due;
      std::size_t count = 0;
      for (Index i = 0; i < size; ++i) {
        due[count] = i;
        count += CountDown(Access::DataOf(block[i]).core, microseconds) ? 1U : 0U;
      }
      Visit(
          {due.data(), count}, entities.data() + begin, [block](Index i) -> SomeAnimator& { return block[i]; },
          [&](Index i, const Frame& frame) { show(begin + i, frame); });
    }
  }

  // Goes on with up to kBlockSize animators for which CountDown was true. Events come in the order of `due`.
  template <class AnimatorAt, class Show>
  void Visit(std::span<Index> due, const Entity* entities, AnimatorAt animator_at, Show show) {
    std::array<Index, kBlockSize> changed;
    std::array<const Frame*, kBlockSize> frames;
    std::size_t changes = 0;
    std::size_t others = 0;
    const std::uint32_t stop_marks = stop_marks_;
    for (const Index i : due) {
      AnimatorCore& core = Access::DataOf(animator_at(i)).core;
      const BindingData& binding = registry_.BindingOf(core);
      const FrameStep step = binding.steps[core.frame()];
      // A marked countdown stays negative, and so does one that has passed the next frame too.
      const bool plain =
          ((core.countdown + step.next_duration) >> 63 | (step.marks & stop_marks) | (core.flags & kWatchful)) == 0;
      const std::uint64_t to_next = MaskIf(plain, static_cast<std::uint64_t>(std::int64_t{step.to_next}));
      core.countdown += MaskIf(plain, step.next_duration);
      core.deadline += MaskIf(plain, step.next_duration);
      core.place += to_next;
      changed[changes] = i;
      frames[changes] = binding.frames + core.frame();
      changes += to_next != 0 ? 1U : 0U;
      due[others] = i;
      others += plain ? 0U : 1U;
    }
    for (const Index i : due.first(others)) {
      auto& data = Access::DataOf(animator_at(i));
      changed[changes] = i;
      frames[changes] = VisitOne(data.core, data.room(), entities[i]);
      changes += frames[changes] != nullptr ? 1U : 0U;
    }
    for (std::size_t i = 0; i < changes; ++i) show(changed[i], *frames[i]);
  }

 private:
  // The frame to show; null if it is unchanged.
  ANIMGRAPH_DETAIL_NOINLINE const Frame* VisitOne(AnimatorCore& core, Word* room, const Entity& entity) {
    const BindingData& binding = registry_.BindingOf(core);
    core.countdown += microseconds_ * core.rate;
    Player<Entity> player{Playhead{core, binding}, room, {events_, entity, kinds_}};
    player.Update(microseconds_);
    const bool changed = player.at.TakeUnshown();
    core = player.Pack();
    return changed ? binding.frames + core.frame() : nullptr;
  }

  const Registry& registry_;
  std::uint64_t microseconds_;
  EventKinds kinds_;
  std::vector<Event<Entity>>& events_;
  std::uint32_t stop_marks_;  // steps that are not plain, given what the game listens to
};

}  // namespace animgraph::detail
