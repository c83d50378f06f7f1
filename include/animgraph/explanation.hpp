// Why an entity stays in its state, or is about to leave it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/text.hpp"
#include "animgraph/parameter_value.hpp"

namespace animgraph {

// A comparison that keeps a condition from holding.
struct Obstacle {
  std::string_view comparison{};  // as written, without a `!` around it
  bool result = false;            // what it gives now; true if it stands under a `!`
  std::string_view name{};        // the parameter that it reads
  ParameterValue value{};
};

struct ExplainedTransition {
  enum class Status : std::uint8_t {
    kHolds,
    kFails,      // see `obstacles`
    kProtected,  // its condition holds, but so does `protector`
    kHandOver,   // it is taken when the sequence ends
    kOnRequest,  // it has no condition, or the graph is manual
  };

  std::string_view to{};
  std::string_view condition{};  // as written; empty for none
  int priority = 0;
  bool shared = false;  // it stands in the graph's own `transitions`, not in the state's
  Status status = Status::kOnRequest;
  std::string_view protector{};  // the condition of the shared transition that outranks it
  std::vector<Obstacle> obstacles{};
};

// Texts of conditions are good until the next load or unload.
struct Explanation {
  std::string_view state{};                        // empty without a graph
  std::vector<ExplainedTransition> transitions{};  // in the order in which they are tried
  bool halted = false;                             // paused or stopped, so nothing fires
  bool resting = false;                            // in a condition cycle

  // A line for the state, then one for each transition.
  std::string ToString() const;
};

namespace detail {

inline std::string Describe(const ExplainedTransition& transition) {
  using Status = ExplainedTransition::Status;
  std::string text =
      Join({"-> ", transition.to, transition.condition.empty() ? "" : " if ", transition.condition, ": "});
  switch (transition.status) {
    case Status::kHolds: return text + "holds";
    case Status::kProtected: return Join({text, "holds, but is outranked while ", transition.protector});
    case Status::kHandOver: return text + "when the sequence ends";
    case Status::kOnRequest: return text + "on request";
    case Status::kFails: break;
  }
  text += "fails";
  for (const Obstacle& obstacle : transition.obstacles) {
    const bool is_whole = obstacle.comparison == Trim(transition.condition);
    if (!is_whole) text += Join({"; ", obstacle.comparison, obstacle.result ? " is true" : " is false"});
    if (obstacle.comparison != obstacle.name) text += Join({" (", obstacle.name, " = ", ToString(obstacle.value), ")"});
  }
  return text;
}

}  // namespace detail

inline std::string Explanation::ToString() const {
  if (state.empty()) return "in no state\n";
  std::string text =
      detail::Join({"in ", detail::Printable(state), transitions.empty() ? ", which nothing leaves" : "",
                    halted ? ", paused or stopped" : "", resting ? ", resting in a condition cycle" : "", "\n"});
  for (const ExplainedTransition& transition : transitions) {
    text += detail::Join({"  ", detail::Printable(detail::Describe(transition)), "\n"});
  }
  return text;
}

}  // namespace animgraph
