// The bytes of an animator. Equal situations give equal bytes after an update, however they were reached.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "animgraph/detail/compile/room_slots.hpp"
#include "animgraph/detail/play/countdown.hpp"
#include "animgraph/limits.hpp"

namespace animgraph::detail {

// All eight are taken. What else a feature must remember goes into the ExtraWords of the room.
enum AnimatorFlag : std::uint8_t {
  kPaused = 1,
  kStopped = 2,
  kHolding = 4,
  kDetached = 8,
  kUnannounced = 16,  // the frame's windows and events are yet to be emitted
  kUnshown = 32,      // the frame is yet to be written to the sprite
  kAvoidLinks = 64,   // a timer, a buffer, a goal or the state itself needs a look at the end of each frame
  kResting = 128,     // in a condition cycle, so the pending settling waits for a call or an instant
};

constexpr bool InState(bool has_graph, unsigned flags) { return has_graph && (flags & kDetached) == 0; }

// Open windows are not stored: they are those of the frame, unless it is unannounced or held.
struct AnimatorCore {
  static constexpr int kIndexBits = 20;
  static constexpr std::uint64_t kIndexMask = (std::uint64_t{1} << kIndexBits) - 1;
  static constexpr std::size_t kMaxBindings = std::size_t{1} << (64 - 2 * kIndexBits);
  static_assert(kMaxFrames <= kIndexMask && (kMaxStates + 1) * kMaxDirections <= kIndexMask);

  Countdown countdown{};      // to the end of the frame; if that is not known, to the next timer or end of a buffer
  Ticks deadline = 0;         // the state time at which the countdown runs out
  std::uint64_t indexes = 0;  // from the low end: frame, sequence and binding, of 20, 20 and 24 bits
  std::uint16_t state = 0;
  std::uint16_t clock_speed = 0;  // `speed`, or 0 while paused or stopped
  std::uint16_t speed = 0;        // thousandths
  std::uint8_t direction = 0;     // as last set; the sequence lags behind it while a turn waits
  std::uint8_t flags = 0;

  static constexpr std::uint64_t Indexes(Index frame, Index sequence, Index binding) {
    return frame | std::uint64_t{sequence} << kIndexBits | std::uint64_t{binding} << 2 * kIndexBits;
  }

  constexpr Index frame() const { return static_cast<Index>(indexes & kIndexMask); }
  // Out of a state, the clip that the sequence started with. In one, the direction that is playing, and above that one
  // more than the goal of its travel.
  constexpr Index sequence() const { return static_cast<Index>(indexes >> kIndexBits & kIndexMask); }
  static constexpr Index SequenceInState(Index direction, Index goal) {
    return direction + (goal + 1) * Index{kMaxDirections};
  }
  constexpr Index playing_direction() const { return sequence() % kMaxDirections; }
  constexpr Index goal() const { return sequence() / Index{kMaxDirections} - 1; }  // kNoIndex for none
  constexpr bool has_goal() const { return sequence() >= kMaxDirections; }
  constexpr Index binding() const { return static_cast<Index>(indexes >> 2 * kIndexBits); }

  // While an entry is pending, still that of the state that was left.
  constexpr Ticks state_time() const { return deadline - countdown.ticks_left(); }

  constexpr bool Has(unsigned any_of) const { return (flags & any_of) != 0; }

  friend constexpr bool operator==(const AnimatorCore&, const AnimatorCore&) = default;
};

// An animator of any size.
struct AnimatorRef {
  AnimatorCore& core;
  std::span<Word> room;
};

template <std::size_t Words>
struct AnimatorData {
  AnimatorCore core;
  std::array<Word, Words> words{};

  static constexpr std::size_t kWords = Words;
  constexpr Word* room() { return words.data(); }
  constexpr const Word* room() const { return words.data(); }
  constexpr Word facts() const { return words[0]; }  // the first 32
  constexpr AnimatorRef ref() { return {core, words}; }
  friend constexpr bool operator==(const AnimatorData&, const AnimatorData&) = default;
};

template <>
struct AnimatorData<0> {
  AnimatorCore core;

  static constexpr std::size_t kWords = 0;
  static constexpr Word* room() { return nullptr; }
  static constexpr Word facts() { return 0; }
  constexpr AnimatorRef ref() { return {core, {}}; }
  friend constexpr bool operator==(const AnimatorData&, const AnimatorData&) = default;
};

}  // namespace animgraph::detail
