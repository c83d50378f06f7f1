// The ECS component: all of an entity's animation state, in plain bytes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "animgraph/detail/compile/graph/logic.hpp"
#include "animgraph/detail/core/hardware.hpp"
#include "animgraph/detail/core/ticks.hpp"
#include "animgraph/ids.hpp"
#include "animgraph/limits.hpp"

namespace animgraph {
namespace detail {

// Marks in the top of the countdown. An update subtracts from every countdown and looks only at those that are
// then negative, so a mark costs the other entities nothing.
inline constexpr std::uint64_t kMarkVisit = std::uint64_t{3} << 62;    // two bits: a borrow may clear the lower
inline constexpr std::uint64_t kMarkAwake = std::uint64_t{1} << 61;    // conditions must be looked at
inline constexpr std::uint64_t kMarkEntered = std::uint64_t{1} << 60;  // `state` is new; the rest is yet to follow
inline constexpr std::uint64_t kCountdownMask = (std::uint64_t{1} << 56) - 1;

enum AnimatorFlag : std::uint8_t {
  kPaused = 1,
  kStopped = 2,
  kHolding = 4,
  kDetached = 8,
  kUnannounced = 16,  // the frame's windows and events are yet to be emitted
  kUnshown = 32,      // the frame is yet to be written to the sprite
  kWatchful = 64,     // the end of any frame may make a condition hold
  kResting = 128,     // in a condition cycle: kMarkAwake waits for a call or an instant
};

constexpr bool InState(bool has_graph, unsigned flags) { return has_graph && (flags & kDetached) == 0; }

// Open windows are not stored: they are those of the frame, unless it is unannounced or held.
struct AnimatorCore {
  static constexpr int kIndexBits = 20;
  static constexpr std::uint64_t kIndexMask = (std::uint64_t{1} << kIndexBits) - 1;
  static constexpr std::size_t kMaxBindings = std::size_t{1} << (64 - 2 * kIndexBits);
  static_assert(kMaxFrames <= kIndexMask);

  std::uint64_t countdown = 0;  // marks, and the ticks to `deadline` less one
  Ticks deadline = 0;           // the state time at which the frame ends
  std::uint64_t place = 0;      // from the low end: frame, sequence, binding
  std::uint16_t state = 0;
  std::uint16_t rate = 0;      // `speed`, or 0 while paused or stopped
  std::uint16_t speed = 0;     // thousandths
  std::uint8_t direction = 0;  // as last set; the sequence lags behind it while a turn waits
  std::uint8_t flags = 0;

  static constexpr std::uint64_t Place(Index frame, Index sequence, Index binding) {
    return frame | std::uint64_t{sequence} << kIndexBits | std::uint64_t{binding} << 2 * kIndexBits;
  }

  constexpr Index frame() const { return static_cast<Index>(place & kIndexMask); }
  // Under a graph, the direction that is playing. Otherwise the clip that the sequence started with.
  constexpr Index sequence() const { return static_cast<Index>(place >> kIndexBits & kIndexMask); }
  constexpr Index binding() const { return static_cast<Index>(place >> 2 * kIndexBits); }

  friend constexpr bool operator==(const AnimatorCore&, const AnimatorCore&) = default;
};

template <std::size_t Words>
struct AnimatorData {
  AnimatorCore core;
  std::array<Word, Words> words{};

  constexpr Word* room() { return words.data(); }
  constexpr const Word* room() const { return words.data(); }
  friend constexpr bool operator==(const AnimatorData&, const AnimatorData&) = default;
};

template <>
struct AnimatorData<0> {
  AnimatorCore core;

  static constexpr Word* room() { return nullptr; }
  friend constexpr bool operator==(const AnimatorData&, const AnimatorData&) = default;
};

}  // namespace detail

// 32 bytes, and `Room` more for the parameters of an automatic graph. Trivially copyable, with no pointers and
// no padding; all zero means unattached. Only an AnimationSystem reads or changes it.
template <std::size_t Room>
class BasicAnimator {
  static_assert(Room % 8 == 0, "animgraph: an animator's Room must be a multiple of 8");

 public:
  static constexpr std::size_t kRoom = Room;

  constexpr bool attached() const { return data_.core.binding() != 0; }

  friend constexpr bool operator==(const BasicAnimator&, const BasicAnimator&) = default;

 private:
  friend detail::Access;
  detail::AnimatorData<Room / sizeof(detail::Word)> data_;
};

using Animator = BasicAnimator<32>;

// Enough for any graph: 8 bytes and a bit for each parameter, two bits for each comparison, and the gaps between.
inline constexpr std::size_t kMaxRoom = kMaxParameters * 8 + (kMaxParameters * 2 + kMaxComparisons * 2) / 8;

static_assert(sizeof(BasicAnimator<0>) == 32 && sizeof(Animator) == 64);
static_assert(std::has_unique_object_representations_v<Animator>);

}  // namespace animgraph
