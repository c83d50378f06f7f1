// A graph as a plain, editable struct. The fields are those of the JSON file: see docs/formats.md.
// Nothing is checked before it is loaded.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "animgraph/located.hpp"
#include "animgraph/parameter_type.hpp"

namespace animgraph {

struct TransitionDefinition {
  Located<std::string> to{};
  Located<std::string> condition{};  // empty for none
  int priority = 0;                  // higher is tried first
  bool consume = true;               // false leaves the triggers in its condition set
};

// One transition that many states have. `from` and `except` hold names, or patterns with `*`.
struct SharedTransitionDefinition {
  std::vector<Located<std::string>> from{};
  std::vector<Located<std::string>> except{};
  TransitionDefinition transition{};
};

struct StateDefinition {
  Located<std::string> name{};
  Located<std::string> animation{};  // may hold `{direction}`
  std::vector<TransitionDefinition> transitions{};
  bool shared_only = false;  // without transitions of its own, yet not terminal
};

struct ParameterDefinition {
  using Value = std::variant<std::monostate, bool, int, double, std::string>;

  Located<std::string> name{};
  Located<ParameterType> type{ParameterType::kFloat};
  Located<Value> default_value{};  // if empty: 0, false or an empty string
  Located<double> buffer{};        // seconds that a trigger lasts; 0 for no buffer
};

struct GraphDefinition {
  Located<std::string> id{};
  Located<std::string> default_state{};
  bool automatic = false;                                        // its conditions fire by themselves
  std::vector<Located<std::string>> directions{};                // the first is the default
  std::optional<std::vector<ParameterDefinition>> parameters{};  // if absent, types follow from use
  std::vector<SharedTransitionDefinition> transitions{};
  std::vector<StateDefinition> states{};

  // For the loader; code leaves them alone.
  detail::SourceLocation states_at{};
  detail::Sources sources{};
};

}  // namespace animgraph
