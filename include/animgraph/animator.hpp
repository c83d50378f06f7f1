// The ECS component: all of an entity's animation state, in plain bytes.
#pragma once

#include <cstddef>
#include <type_traits>

#include "animgraph/detail/core/access.hpp"
#include "animgraph/detail/play/animator_data.hpp"
#include "animgraph/limits.hpp"

namespace animgraph {

// 32 bytes, and `Room` more for the parameters of an automatic graph; `Binding::room()` tells how many a graph needs.
// It is trivially copyable, with no pointers and no padding, and all zero means unattached. Only an AnimationSystem
// reads or changes it, and its bytes mean something only to the manager that it was attached through.
template <std::size_t Room>
class BasicAnimator {
  static_assert(Room % 8 == 0, "animgraph: an animator's Room must be a multiple of 8");

 public:
  static constexpr std::size_t kRoom = Room;  // bytes

  // After an unload it stays true until the entity's next call or update.
  constexpr bool attached() const { return data_.core.binding() != 0; }

  // Compares the bytes. After an update, equal situations under one manager have equal bytes.
  friend constexpr bool operator==(const BasicAnimator&, const BasicAnimator&) = default;

 private:
  friend detail::Access;
  detail::AnimatorData<Room / sizeof(detail::Word)> data_;
};

using Animator = BasicAnimator<32>;

// Enough for any graph: 8 bytes and a bit for each parameter, two bits for each comparison, the gaps between, and 16
// bytes for a seed, a choice and the place under a rate.
inline constexpr std::size_t kMaxRoom = kMaxParameters * 8 + (kMaxParameters * 2 + kMaxComparisons * 2) / 8 +
                                        detail::ExtraWords::kMost * sizeof(detail::Word);

static_assert(sizeof(BasicAnimator<0>) == 32 && sizeof(Animator) == 64);
static_assert(std::has_unique_object_representations_v<Animator>);

}  // namespace animgraph
