// Why an entity stays in its state, or is about to leave it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "animgraph/detail/play/parameters.hpp"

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
  std::string_view condition{};
  int priority = 0;
  bool shared = false;
  Status status = Status::kOnRequest;
  std::string_view protector{};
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

inline std::string ToString(const ParameterValue& value) {
  if (const bool* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const float* number = std::get_if<float>(&value)) return detail::FormatFloat(*number);
  if (const auto* text = std::get_if<std::string_view>(&value)) return detail::Quote(*text);
  return "unknown";
}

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

// Walks a condition's tree, since its program has forgotten the text.
class ObstacleFinder {
 public:
  ObstacleFinder(const Playhead& at, const Word* room) : at_(at), room_(room) {}

  // True if the node gives `wanted`. If not, the comparisons to blame are appended.
  bool Visit(const ConditionNode& node, bool wanted, std::vector<Obstacle>& obstacles) const {
    wanted = wanted != node.negated;
    if (node.kind == ConditionNode::Kind::kTrue) return wanted;
    if (node.kind == ConditionNode::Kind::kComparison) {
      const ParameterValue value = GetParameter(at_, room_, node.comparison.name);
      const bool result = Compare(node.comparison, value);
      if (result != wanted) obstacles.push_back({node.text, result, node.comparison.name, value});
      return result == wanted;
    }
    std::vector<Obstacle> found;
    bool any = false;
    bool all = true;
    for (Index operand = node.last_operand; operand != kNoIndex; operand = nodes()[operand].previous) {
      std::vector<Obstacle> earlier;
      const bool gives = Visit(nodes()[operand], wanted, earlier);
      found.insert(found.begin(), earlier.begin(), earlier.end());
      any = any || gives;
      all = all && gives;
    }
    const bool gives = (node.kind == ConditionNode::Kind::kAll) == wanted ? all : any;
    if (!gives) obstacles.insert(obstacles.end(), found.begin(), found.end());
    return gives;
  }

 private:
  const std::vector<ConditionNode>& nodes() const { return at_.graph().logic.nodes; }

  bool Compare(const Comparison& comparison, const ParameterValue& value) const {
    if (comparison.name == kStateTimeName)
      return Satisfies(comparison.relation, at_.time >= ToDuration(comparison.number) ? 1 : -1);
    if (const float* number = std::get_if<float>(&value)) {
      const std::uint32_t bits = std::bit_cast<std::uint32_t>(*number) & (comparison.absolute ? ~kFloatSign : ~0U);
      return Satisfies(comparison.relation, std::int64_t{RankOf(bits)} - RankOf(FloatBits(comparison.number)));
    }
    const ParameterValue constant = comparison.kind == ValueKind::kText ? ParameterValue{comparison.constant}
                                                                        : ParameterValue{comparison.number != 0};
    return Satisfies(comparison.relation, value == constant ? 0 : 1);
  }

  const Playhead& at_;
  const Word* room_;
};

inline Explanation Explain(const Playhead& at, const Word* room) {
  using Status = ExplainedTransition::Status;
  if (!at.in_state()) return {};
  const GraphData& graph = at.graph();
  Explanation explanation{.state = graph.state_names[at.state], .halted = at.halted(), .resting = at.Has(kResting)};
  std::string_view protector;
  for (const auto [index, protects] : RankTransitions(graph, at.state)) {
    const Transition& transition = graph.transitions[index];
    const Condition* condition =
        transition.condition == kNoIndex ? nullptr : &graph.logic.conditions[transition.condition];
    ExplainedTransition line{.to = graph.state_names[transition.target],
                             .condition = condition != nullptr ? condition->text : std::string_view{},
                             .priority = transition.priority,
                             .shared = transition.shared};
    if (condition == nullptr || !at.driven()) {
      line.status = transition.target == at.playing().hand_over ? Status::kHandOver : Status::kOnRequest;
    } else if (Holds(at.binding->automaton, condition->entry, at.Read(room))) {
      line.status = protector.empty() ? Status::kHolds : Status::kProtected;
      line.protector = protector;
      if (protects && protector.empty()) protector = condition->text;
    } else {
      line.status = Status::kFails;
      ObstacleFinder{at, room}.Visit(graph.logic.nodes[condition->root], true, line.obstacles);
    }
    if (!protects) explanation.transitions.push_back(std::move(line));
  }
  return explanation;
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
