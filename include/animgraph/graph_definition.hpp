// A graph as a plain, editable struct. The fields are those of the JSON file: see docs/formats.md, motion.md and
// groups.md. Nothing is checked before it is loaded.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "animgraph/detail/core/released_members.hpp"
#include "animgraph/geometry.hpp"
#include "animgraph/located.hpp"
#include "animgraph/parameter_type.hpp"
#include "animgraph/play_rules.hpp"

namespace animgraph {

struct TransitionDefinition {
  Located<std::string> to{};
  Located<std::string> condition{};            // empty for none
  int priority = 0;                            // higher is tried first
  bool consume = true;                         // false leaves the triggers in its condition set
  std::optional<Located<StartPlace>> start{};  // if absent, the target's

  using ReleasedMembers = detail::Members<&TransitionDefinition::to, &TransitionDefinition::condition,
                                          &TransitionDefinition::priority, &TransitionDefinition::consume>;
};

// One transition that many states have. `from` and `except` hold names of states or groups, or patterns with `*`.
struct SharedTransitionDefinition {
  std::vector<Located<std::string>> from{};
  std::vector<Located<std::string>> except{};
  TransitionDefinition transition{};
  bool restart = false;  // a pattern or a group in `from` includes the target

  using ReleasedMembers = detail::Members<&SharedTransitionDefinition::from, &SharedTransitionDefinition::except,
                                          &SharedTransitionDefinition::transition>;
};

// One way into a group. All but the last of a list have a condition.
struct EntryDefinition {
  Located<std::string> to{};
  Located<std::string> condition{};
};

// One entry of a list in `animation`. Either all of a list have a weight, or all but the last have a condition.
struct ChoiceDefinition {
  Located<std::string> clip{};       // may hold `{direction}`, and `{name}` for a string with listed values
  Located<std::string> condition{};  // empty for none
  std::optional<Located<int>> weight{};
};

// A state's clips play at the parameter's value divided by `per`, kept between `min` and `max`.
struct RateDefinition {
  Located<std::string> parameter{};
  Located<double> per{1.0};
  bool abs = false;
  Located<double> min{0.0};  // below 0 it allows playing backwards
  Located<double> max{kMaxRate};
};

// A state's `frame`: the values from `from` to `to` are spread over the frames of its clip.
struct FramePickDefinition {
  Located<std::string> parameter{};
  Located<double> from{};
  Located<double> to{};
};

// With `states` or an `entry` it is a group, which has no animation or transitions of its own. The states inside it
// take its `follow`, `turn`, `on_end` and `leave`.
struct StateDefinition {
  Located<std::string> name{};
  Located<std::string> animation{};  // a clip, as in a choice
  std::vector<TransitionDefinition> transitions{};
  bool shared_only = false;                                // without transitions of its own, yet not terminal
  std::optional<std::vector<ChoiceDefinition>> choices{};  // in place of `animation`; none at all shows an empty frame
  std::optional<RateDefinition> rate{};
  std::optional<FramePickDefinition> frame{};
  std::optional<Located<StartPlace>> start{};
  std::optional<bool> follow{};    // if absent, its group's, or true
  std::optional<TurnRule> turn{};  // if absent, its group's or the graph's
  Located<std::string> on_end{};   // a state or a group; empty for none
  std::optional<LeaveRule> leave{};

  std::vector<StateDefinition> states{};
  std::vector<EntryDefinition> entry{};                          // if empty, the first of `states`
  std::vector<SharedTransitionDefinition> shared_transitions{};  // a group's `transitions`; their `from` is not read

  using ReleasedMembers = detail::Members<&StateDefinition::name, &StateDefinition::animation,
                                          &StateDefinition::transitions, &StateDefinition::shared_only>;
};

struct ParameterDefinition {
  using Value = std::variant<std::monostate, bool, int, double, std::string>;

  Located<std::string> name{};
  Located<ParameterType> type{ParameterType::kFloat};
  Located<Value> default_value{};              // if empty: 0, false, the first of `values` or an empty string
  Located<double> buffer{};                    // seconds that a trigger lasts; 0 for no buffer
  std::vector<Located<std::string>> values{};  // all that a string may be; empty for any

  using ReleasedMembers = detail::Members<&ParameterDefinition::name, &ParameterDefinition::type,
                                          &ParameterDefinition::default_value, &ParameterDefinition::buffer>;
};

// Where a GraphMap shows the middle of a state or another node. It changes nothing in how the graph plays.
struct PositionDefinition {
  std::string name{};
  PointF centre{};
};

struct GraphDefinition {
  Located<std::string> id{};
  Located<std::string> default_state{};
  bool automatic = false;                                        // its conditions fire by themselves
  std::vector<Located<std::string>> directions{};                // the first is the default
  std::optional<std::vector<ParameterDefinition>> parameters{};  // if absent, types follow from use
  std::vector<SharedTransitionDefinition> transitions{};
  std::vector<StateDefinition> states{};

  // For the loader; code leaves these two alone.
  detail::SourceLocation states_at{};
  detail::Sources sources{};

  TurnRule turn = TurnRule::kAlike;             // of the states that have none
  std::vector<PositionDefinition> positions{};  // the file's `editor.positions`

  using ReleasedMembers =
      detail::Members<&GraphDefinition::id, &GraphDefinition::default_state, &GraphDefinition::automatic,
                      &GraphDefinition::directions, &GraphDefinition::parameters, &GraphDefinition::transitions,
                      &GraphDefinition::states, &GraphDefinition::states_at, &GraphDefinition::sources>;
};

}  // namespace animgraph
