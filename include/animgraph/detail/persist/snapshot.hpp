// An animator by names, which is how it outlives its data: through a reload, a change of bank or a save.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "animgraph/animator.hpp"
#include "animgraph/detail/compile/binding/binding_data.hpp"
#include "animgraph/detail/play/room.hpp"

namespace animgraph::detail {

// The flags that say something about the entity, and not about the update's bookkeeping.
inline constexpr unsigned kLastingFlags = kPaused | kStopped | kHolding | kDetached | kUnannounced | kResting;

// Empty names stand for none. It points into a layout and a room, or into a parsed save.
struct Snapshot {
  BindOptions binding{};
  std::string_view state{};
  std::string_view direction{};
  std::string_view playing_direction{};  // under a graph
  std::string_view first_clip{};         // without one
  std::string_view clip{};
  Index frame = 0;  // within the clip
  Ticks into_frame = 0;
  Ticks state_time = 0;
  std::uint16_t speed = kNormalSpeed;
  unsigned flags = 0;
  bool just_entered = false;  // by a request: the state is new, and all about the clip is old
  std::array<std::string_view, kMaxWindows> window_names{};
  Index open_windows = 0;
  std::span<const ParameterSlot> parameters{};
  const Word* room = nullptr;

  std::span<const std::string_view> windows() const { return std::span{window_names}.first(open_windows); }
  bool in_state() const { return InState(!binding.graph.empty(), flags); }

  // A float's bits, a string's key, a bool, or the ticks that a trigger has left: kNever if it has no buffer.
  std::uint64_t ValueOf(const ParameterSlot& slot) const {
    if (IsNumber(slot.type)) return room[slot.word];
    if (slot.type == ParameterType::kString || slot.buffer > 0) return WideAt(room, slot.word);
    if (!FactAt(room, slot.fact)) return 0;
    return slot.type == ParameterType::kTrigger ? kNever : 1;
  }
};

// Reads only the layout, so it works for a retired binding too.
inline Snapshot TakeSnapshot(const AnimatorCore& core, const Word* room, const Layout& layout) {
  if (core.binding() == 0) return {};
  const Ticks remaining = (core.countdown & kCountdownMask) + 1;
  Snapshot snapshot{.state_time = core.deadline - remaining,
                    .speed = core.speed,
                    .flags = core.flags & kLastingFlags,
                    .just_entered = (core.countdown & kMarkEntered) != 0,
                    .parameters = layout.parameters,
                    .room = room};
  if (layout.graph) {
    snapshot.binding = {.graph = layout.graph->id, .automatic = layout.asked_automatic};
    snapshot.state = layout.graph->states[core.state];
    if (!layout.graph->directions.empty()) {
      snapshot.direction = layout.graph->directions[core.direction];
      if (snapshot.in_state()) snapshot.playing_direction = layout.graph->directions[core.sequence()];
    }
  }
  if (layout.bank) snapshot.binding.bank = layout.bank->id;
  if (core.frame() == kNoFrame) return snapshot;

  const BankLayout::Run& run = layout.bank->RunOf(core.frame());
  const bool holding = (core.flags & kHolding) != 0;
  if (!snapshot.in_state()) snapshot.first_clip = layout.bank->clips[core.sequence()];
  snapshot.clip = layout.bank->clips[run.clip];
  snapshot.frame = core.frame() - run.clip_start;
  snapshot.into_frame = holding || run.duration == 0 ? 0 : run.duration - remaining;
  const bool announced = !holding && !snapshot.just_entered && (core.flags & kUnannounced) == 0;
  for (Index bit = 0; announced && bit < layout.bank->windows.size(); ++bit) {
    if ((run.windows >> bit & 1) != 0) snapshot.window_names[snapshot.open_windows++] = layout.bank->windows[bit];
  }
  return snapshot;
}

}  // namespace animgraph::detail
