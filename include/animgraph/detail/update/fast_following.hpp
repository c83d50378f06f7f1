// The fast path of a state with `rate` or `frame`, which every update visits, since its number may have changed.
#pragma once

#include <cstdint>

#include "animgraph/detail/play/playhead.hpp"

namespace animgraph::detail {

// Its time has been taken off the countdown. True if only its number needs a look: no call has left it any work, no
// alarm is reached, and it does not hold.
ANIMGRAPH_DETAIL_INLINE bool OnlyFollowsNumber(const AnimatorCore& core) {
  return core.countdown.only_follows_number() && !core.Has(~unsigned{kAvoidLinks});
}

// What an update of `step` ticks does with such an animator.
struct FollowedNumber {
  enum class Kind : std::uint8_t { kSameFrame, kLink, kGeneral };

  Kind kind = Kind::kGeneral;
  Ticks passed = 0;  // until it followed the link
};

// It moves the place and the frame, and changes nothing if it gives kGeneral.
ANIMGRAPH_DETAIL_INLINE FollowedNumber FollowNumber(AnimatorCore& core, Word* room, const BindingData& binding,
                                                    Ticks step) {
  using Kind = FollowedNumber::Kind;
  const State& state = binding.fast.states[core.state];
  const FrameInfo& info = binding.bank->infos[core.frame()];
  if (!state.rate) {
    const ClipData& clip = binding.bank->clips[info.clip];
    const Index picked = clip.first_frame + state.frame->Of(room[state.frame->word], clip.frame_count);
    return {picked == core.frame() ? Kind::kSameFrame : Kind::kGeneral};
  }
  const Index word = binding.symbols.extras.place;
  const Rate rate = state.rate->Of(room[state.rate->word]);
  const FramePlace far_end = info.duration * kPlacesPerTick;
  const FramePlace before = WideAt(room, word);
  const FramePlace after = before + step * static_cast<FramePlace>(rate);
  // Strictly between the edges. Below 0 wraps round, and a clip of speed 0 has nothing between them.
  if (after == before || (after > 0 && after < far_end)) [[likely]] {
    StoreWide(room, word, after);
    return {Kind::kSameFrame};
  }
  const FrameLink& link = binding.fast.links[core.frame()];
  if (rate <= 0 || (link.loops() && core.Has(kAvoidLinks))) return {};
  const Ticks passed = TicksToCover(far_end - before, static_cast<FramePlace>(rate));
  const FramePlace into_next = (step - passed) * static_cast<FramePlace>(rate);
  if (into_next >= link.next_duration * kPlacesPerTick) return {};
  StoreWide(room, word, into_next);
  core.indexes += link.to_next;
  return {Kind::kLink, passed};
}

}  // namespace animgraph::detail
