// Reads a clip's curves.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "animgraph/detail/compile/bank/bank_data.hpp"

namespace animgraph::detail {

// `place` is the time in the clip, which `frame` shows. A clip of speed 0 has no time, and so gives its first key.
inline float CurveAt(const BankData& bank, Index frame, Ticks place, const Name auto& name, float fallback) {
  const Index index = bank.infos[frame].clip;
  const ClipData& clip = bank.clips[index];
  for (const ClipCurve& curve : bank.CurvesOf(index)) {
    if (!(name == curve.name)) continue;
    const std::size_t last = curve.keys.size() - 1;
    if (!curve.smooth) return curve.keys[last == 0 ? 0 : frame - clip.first_frame];
    const Ticks length = bank.LengthOf(clip);
    if (length == 0 || last == 0) return curve.keys[0];
    const double along = static_cast<double>(place) * static_cast<double>(last) / static_cast<double>(length);
    const std::size_t before = (std::min)(static_cast<std::size_t>(along), last - 1);
    return std::lerp(curve.keys[before], curve.keys[before + 1],
                     static_cast<float>(along - static_cast<double>(before)));
  }
  return fallback;
}

}  // namespace animgraph::detail
