// What a condition can read of the clip that plays, at one instant.
#pragma once

#include <cstdint>
#include <tuple>

#include "animgraph/detail/compile/binding/automaton.hpp"
#include "animgraph/detail/compile/binding/evaluate.hpp"

namespace animgraph::detail {

struct Moment {
  std::uint32_t windows = 0;  // that are open
  bool complete = false;      // `animation_complete`
  float frame = 0;            // `frame()`
  float progress = 0;         // `progress()`

  static Moment Playing(const BankData& bank, Index frame, bool complete = false) {
    return {bank.infos[frame].windows, complete, ClipFunctionValue(ClipFunction::kFrame, bank, frame, false),
            ClipFunctionValue(ClipFunction::kProgress, bank, frame, false)};
  }

  static Moment HoldingStart() { return {.complete = true}; }

  static Moment HoldingEnd(const BankData& bank, const ClipData& clip) {
    return {0, true, ClipFunctionValue(ClipFunction::kFrame, bank, clip.last_frame(), true),
            ClipFunctionValue(ClipFunction::kProgress, bank, clip.last_frame(), true)};
  }

  friend bool operator<(const Moment& a, const Moment& b) {
    return std::tie(a.windows, a.complete, a.frame, a.progress) < std::tie(b.windows, b.complete, b.frame, b.progress);
  }
};

}  // namespace animgraph::detail
