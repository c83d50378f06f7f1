// The rule for what follows a frame. The player, the update's links and the proofs all take it from here.
#pragma once

#include "animgraph/detail/compile/bank/bank_data.hpp"

namespace animgraph::detail {

// What follows a clip that does not loop.
struct NextClip {
  Index clip = kNoIndex;  // kNoIndex if nothing does, so the last frame holds
  bool repeats = false;   // the sequence has played it before
};

struct FrameEnd {
  Index next_frame = kNoFrame;  // the same frame if it holds
  bool ends_clip = false;       // so `loop` or `finish` is emitted
  bool holds = false;
  bool complete = false;  // the value of `animation_complete` at this instant
};

// `next_clip_of(clip)` gives a NextClip. It is asked only at the end of a clip that does not loop.
template <class NextClipOf>
ANIMGRAPH_DETAIL_INLINE FrameEnd EndOfFrame(const BankData& bank, Index frame, NextClipOf next_clip_of) {
  const Index index = bank.infos[frame].clip;
  const ClipData& clip = bank.clips[index];
  if (frame != clip.last_frame()) return {.next_frame = frame + 1};
  if (clip.loop) return {.next_frame = clip.first_frame, .ends_clip = true, .complete = true};
  const NextClip next = next_clip_of(index);
  if (next.clip == kNoIndex) return {.next_frame = frame, .ends_clip = true, .holds = true, .complete = true};
  const ClipData& following = bank.clips[next.clip];
  return {.next_frame = following.first_frame, .ends_clip = true, .complete = next.repeats || following.loop};
}

}  // namespace animgraph::detail
