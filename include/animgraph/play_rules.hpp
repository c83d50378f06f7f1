// The values of a state's `start`, `turn`, `rate` and `leave`. docs/motion.md and docs/groups.md have the rules.
#pragma once

#include <cstdint>
#include <string_view>
#include <variant>

namespace animgraph {

// No rate goes beyond it, forwards or backwards.
inline constexpr double kMaxRate = 16;

enum class StartRule : std::uint8_t {
  kRandom,    // anywhere in the first clip
  kKeep,      // at the place of the state that is left
  kOpposite,  // as far from the end as that place is from the start
};

// Where entering begins: at a frame's number, or by a rule.
using StartPlace = std::variant<int, StartRule>;

// When a change of direction shows.
enum class TurnRule : std::uint8_t {
  kAlike,   // at once if the two sequences are timed alike, else at the next entry
  kNow,     // always at once
  kLocked,  // always at the next entry
};

// When travel may leave a state. Without one, that is at any time in a loop, and at the end of anything else.
enum class LeaveRule : std::uint8_t { kNow, kEnd };

// The words that a file uses.
constexpr std::string_view ToString(StartRule rule) {
  return rule == StartRule::kRandom ? "random" : rule == StartRule::kKeep ? "keep" : "opposite";
}
constexpr std::string_view ToString(TurnRule rule) {
  return rule == TurnRule::kAlike ? "alike" : rule == TurnRule::kNow ? "now" : "locked";
}
constexpr std::string_view ToString(LeaveRule rule) { return rule == LeaveRule::kNow ? "now" : "end"; }

}  // namespace animgraph
