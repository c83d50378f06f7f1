// Why an entity plays what it does, and why it stays in its state or is about to leave it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/released_members.hpp"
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
// X11 defines `Status` as a macro. `Verdict` is the same type, under a name that works there too.
#pragma push_macro("Status")
#undef Status
  enum class Status : std::uint8_t {
    kHolds,
    kFails,      // see `obstacles`
    kProtected,  // its condition holds, but so does `protector`
    kHandOver,   // it is taken when the sequence ends
    kOnRequest,  // it has no condition, or the graph is manual
  };
  using Verdict = Status;
#pragma pop_macro("Status")

  std::string_view to{};
  std::string_view condition{};  // as written; empty for none
  int priority = 0;
  bool shared = false;  // it stands in the `transitions` of the graph or a group, not in the state's
  Verdict status = Verdict::kOnRequest;
  std::string_view protector{};  // the condition of the shared transition that outranks it
  std::vector<Obstacle> obstacles{};
  std::string_view leads_to{};  // if `to` is a group: the state that its entry gives now

  using ReleasedMembers =
      detail::Members<&ExplainedTransition::to, &ExplainedTransition::condition, &ExplainedTransition::priority,
                      &ExplainedTransition::shared, &ExplainedTransition::status, &ExplainedTransition::protector,
                      &ExplainedTransition::obstacles>;
};

struct ExplainedTravel {
  std::string_view goal{};
  std::string_view next_step{};  // a state; empty while there is no route
  bool may_leave = false;        // if not, it waits for the end of its clip
};

// One entry of a state's `animation`.
struct ExplainedChoice {
  std::string_view clip{};       // as written
  std::string_view condition{};  // as written; empty for none
  std::uint32_t weight = 0;      // 0 in a list of conditions
  bool playing = false;
  bool holds = true;  // its condition, now; if not, see `obstacles`
  std::vector<Obstacle> obstacles{};
};

// What a state's `rate` or `frame` makes of its parameter now.
struct ExplainedNumber {
  std::string_view parameter{};
  float value = 0;
  double result = 0;  // the rate, or the frame's number
};

// Its texts live as long as the manager, through any reload or unload.
struct Explanation {
  std::string_view state{};                        // empty without a graph
  std::vector<ExplainedTransition> transitions{};  // in the order in which they are tried
  bool halted = false;                             // paused or stopped, so nothing fires
  bool resting = false;                            // in a condition cycle

  std::vector<ExplainedChoice> choices{};  // empty unless the state has several
  bool follows = true;                     // the state's `follow`; if false, the choice of its entry plays on
  std::optional<ExplainedNumber> rate{};
  std::optional<ExplainedNumber> frame{};
  std::string_view locked_direction{};  // the one that plays on, while `"turn": "locked"` holds back another
  std::optional<ExplainedTravel> travel{};

  using ReleasedMembers =
      detail::Members<&Explanation::state, &Explanation::transitions, &Explanation::halted, &Explanation::resting>;

  // A line for the state, then one for each choice, number and transition.
  std::string ToString() const;
};

namespace detail {

inline std::string DescribeFailure(std::string_view condition, const std::vector<Obstacle>& obstacles) {
  std::string text = "fails";
  for (const Obstacle& obstacle : obstacles) {
    const bool is_whole = obstacle.comparison == Trim(condition);
    if (!is_whole) text += Join({"; ", obstacle.comparison, obstacle.result ? " is true" : " is false"});
    if (obstacle.comparison != obstacle.name) text += Join({" (", obstacle.name, " = ", ToString(obstacle.value), ")"});
  }
  return text;
}

inline std::string Describe(const ExplainedChoice& choice) {
  const std::string text = Join({choice.playing ? "plays " : "could play ", choice.clip});
  if (choice.weight > 0) return text + " with weight " + std::to_string(choice.weight);
  if (choice.condition.empty()) return text + " otherwise";
  return Join({text, " if ", choice.condition, ": ",
               choice.holds ? "holds" : DescribeFailure(choice.condition, choice.obstacles)});
}

inline std::string Describe(std::string_view what, const ExplainedNumber& number) {
  return Join({what, FormatNumber(number.result), " (", number.parameter, " = ", FormatFloat(number.value), ")"});
}

inline std::string Describe(const ExplainedTravel& travel) {
  if (travel.next_step.empty()) return Join({"travels to ", travel.goal, ", but has no route from here"});
  return Join(
      {"travels to ", travel.goal, ": next to ", travel.next_step, travel.may_leave ? "" : ", when the clip ends"});
}

inline std::string Describe(const ExplainedTransition& transition) {
  using Verdict = ExplainedTransition::Verdict;
  std::string text =
      Join({"-> ", transition.to, transition.leads_to.empty() ? "" : Join({" (", transition.leads_to, ")"}),
            transition.condition.empty() ? "" : " if ", transition.condition, ": "});
  switch (transition.status) {
    case Verdict::kHolds: return text + "holds";
    case Verdict::kProtected: return Join({text, "holds, but is outranked while ", transition.protector});
    case Verdict::kHandOver: return text + "when the sequence ends";
    case Verdict::kOnRequest: return text + "on request";
    case Verdict::kFails: break;
  }
  return text + DescribeFailure(transition.condition, transition.obstacles);
}

}  // namespace detail

inline std::string Explanation::ToString() const {
  if (state.empty()) return "in no state\n";
  std::string text =
      detail::Join({"in ", detail::Printable(state), transitions.empty() ? ", which nothing leaves" : "",
                    halted ? ", paused or stopped" : "", resting ? ", resting in a condition cycle" : "", "\n"});
  const auto add = [&text](std::string_view line) { text += detail::Join({"  ", detail::Printable(line), "\n"}); };
  for (const ExplainedChoice& choice : choices) add(detail::Describe(choice));
  if (!follows) add("keeps what it chose on entry");
  if (rate) add(detail::Describe("at rate ", *rate));
  if (frame) add(detail::Describe("at frame ", *frame));
  if (!locked_direction.empty()) add(detail::Join({"faces ", locked_direction, " until the next entry"}));
  if (travel) add(detail::Describe(*travel));
  for (const ExplainedTransition& transition : transitions) add(detail::Describe(transition));
  return text;
}

}  // namespace animgraph
