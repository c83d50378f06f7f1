// Runs a condition's program on what an animator holds.
#pragma once

#include <bit>
#include <cstdint>

#include "animgraph/detail/compile/binding/automaton.hpp"

namespace animgraph::detail {

inline bool FactAt(const Word* room, std::uint64_t fact) {
  return (room[fact / kWordBits] >> fact % kWordBits & 1) != 0;
}

// `frame()` or `progress()`, at a frame of the bank or at kNoFrame.
inline float ClipFunctionValue(ClipFunction function, const BankData& bank, Index frame, bool holds_end) {
  if (frame == kNoFrame) return 0;
  const ClipData& clip = bank.clips[bank.infos[frame].clip];
  if (function == ClipFunction::kFrame) return static_cast<float>(frame - clip.first_frame);
  if (bank.LengthOf(clip) == 0) return 0;
  return holds_end ? 1
                   : static_cast<float>(static_cast<double>(bank.frame_starts[frame]) /
                                        static_cast<double>(bank.LengthOf(clip)));
}

// All that a condition can read. A plain one reads only the room.
struct Readings {
  const Word* room = nullptr;
  Ticks state_time = 0;
  std::uint32_t windows = 0;
  bool complete = false;
  const BankData* bank = nullptr;
  Index frame = kNoFrame;
  bool holds_end = false;
  bool triggers = true;  // false reads every trigger as not fired
};

inline bool Passes(const Test& test, const Readings& readings) {
  switch (test.kind) {
    case Test::Kind::kFact: return FactAt(readings.room, test.operand);
    case Test::Kind::kTrigger: return readings.triggers && FactAt(readings.room, test.operand);
    case Test::Kind::kWindow: return (readings.windows & test.operand) != 0;
    case Test::Kind::kComplete: return readings.complete;
    case Test::Kind::kStateTime: return readings.state_time >= test.operand;
    case Test::Kind::kFrame:
    case Test::Kind::kProgress: break;
  }
  const ClipFunction function = test.kind == Test::Kind::kFrame ? ClipFunction::kFrame : ClipFunction::kProgress;
  const std::int32_t rank = RankOf(
      std::bit_cast<std::uint32_t>(ClipFunctionValue(function, *readings.bank, readings.frame, readings.holds_end)));
  return rank >= test.range().low && rank <= test.range().high;
}

inline bool Holds(const Automaton& automaton, Index program, const Readings& readings) {
  while (program < kFails) {
    const Test& test = automaton.tests[program];
    program = Passes(test, readings) ? test.if_true : test.if_false;
  }
  return program == kHolds;
}

}  // namespace animgraph::detail
