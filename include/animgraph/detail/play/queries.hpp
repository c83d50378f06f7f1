// Reads windows and parameters back by name.
#pragma once

#include <cstdint>

#include "animgraph/detail/play/setters.hpp"

namespace animgraph::detail {

inline bool IsWindowInMask(std::uint32_t windows, const BankData& bank, const Name auto& window) {
  const Index bit = bank.windows.Find(window);
  return bit != kNoIndex && (windows >> bit & 1) != 0;
}

// `windows` are those that count as open.
inline ParameterValue ValueOf(const Playhead& at, const Word* room, FoundParameter found, std::uint32_t windows) {
  if (const Parameter* parameter = found.parameter) {
    if (parameter->slot.type == ParameterType::kWindow) return IsWindowInMask(windows, at.bank(), parameter->slot.name);
    return ValueOf(room, *parameter);
  }
  if (at.binding->automatic && found.is_complete) return at.Has(kHolding);
  if (at.binding->automatic && found.is_state_time) return static_cast<float>(ToSeconds(at.time));
  return {};
}

}  // namespace animgraph::detail
