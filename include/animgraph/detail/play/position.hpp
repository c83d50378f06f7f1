// Places in a bank's clips, and the arithmetic of taking one to another clip.
#pragma once

#include <algorithm>
#include <cstdint>

#include "animgraph/detail/compile/bank/bank_data.hpp"

namespace animgraph::detail {

struct Position {
  Index frame = kNoFrame;
  Ticks into_frame = 0;
};

inline const ClipData& ClipOfFrame(const BankData& bank, Index frame) { return bank.clips[bank.infos[frame].clip]; }

inline Ticks TimeInClip(const BankData& bank, Position position) {
  return bank.frame_starts[position.frame] + position.into_frame;
}

// `time` must be below the clip's length.
inline Position PositionAt(const BankData& bank, const ClipData& clip, Ticks time) {
  const Ticks* const starts = bank.frame_starts.data();
  const Ticks* const start = std::upper_bound(starts + clip.first_frame, starts + clip.last_frame() + 1, time) - 1;
  return {static_cast<Index>(start - starts), time - *start};
}

// part * new_whole / whole, rounded down. `part` is at most `whole`, and both wholes are below 2^62.
constexpr Ticks SameShare(Ticks part, Ticks whole, Ticks new_whole) {
  if ((part | new_whole) >> 32 == 0) return part * new_whole / whole;
  // The product may not fit, so it is divided as it is made, a bit of `new_whole` at a time.
  Ticks quotient = 0;
  Ticks remainder = 0;
  for (int bit = 61; bit >= 0; --bit) {
    remainder = remainder * 2 + (new_whole >> bit & 1) * part;
    quotient = quotient * 2 + remainder / whole;
    remainder %= whole;
  }
  return quotient;
}

// In these two, neither clip may have speed 0.
inline Position SamePosition(const BankData& bank, Position old, const ClipData& to) {
  const ClipData& from = ClipOfFrame(bank, old.frame);
  if (from.frame_count != to.frame_count)
    return PositionAt(bank, to, SameShare(TimeInClip(bank, old), bank.LengthOf(from), bank.LengthOf(to)));
  const Index frame = to.first_frame + (old.frame - from.first_frame);
  return {frame, SameShare(old.into_frame, bank.infos[old.frame].duration, bank.infos[frame].duration)};
}

inline Position OppositePosition(const BankData& bank, Position old, const ClipData& to) {
  const Ticks length = bank.LengthOf(ClipOfFrame(bank, old.frame));
  const Ticks time = SameShare(length - TimeInClip(bank, old), length, bank.LengthOf(to));
  return PositionAt(bank, to, (std::min)(time, bank.LengthOf(to) - 1));
}

}  // namespace animgraph::detail
