// Works out an Explanation.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "animgraph/detail/compile/binding/evaluate.hpp"
#include "animgraph/detail/play/queries.hpp"
#include "animgraph/detail/play/setters.hpp"
#include "animgraph/explanation.hpp"

namespace animgraph::detail {

// Walks a condition's tree, since its program has forgotten the text.
class ObstacleFinder {
 public:
  ObstacleFinder(const Playhead& at, const Word* room) : at_(at), room_(room) {}

  // True if the node gives `wanted`. If not, the comparisons to blame are appended.
  bool Visit(const ConditionNode& node, bool wanted, std::vector<Obstacle>& obstacles) const {
    wanted = wanted != node.negated;
    if (node.kind == ConditionNode::Kind::kTrue) return wanted;
    if (node.kind == ConditionNode::Kind::kComparison) {
      const ClipFunction function = node.comparison.function;
      const ParameterValue value =
          function != ClipFunction::kNone
              ? ClipFunctionValue(function, at_.bank(), at_.frame, at_.holds_end())
              : ValueOf(at_, room_, FindParameter(*at_.binding, node.comparison.name), at_.windows());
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

inline void ExplainMotion(const Playhead& at, const Word* room, Explanation& explanation) {
  const State& state = at.state_data();
  const Logic& logic = at.graph().logic;
  const std::span<const Choice> choices = at.graph().choices[at.state];
  for (const Choice& choice : choices.first(choices.size() > 1 ? choices.size() : 0)) {
    ExplainedChoice& line = explanation.choices.emplace_back(ExplainedChoice{
        .clip = choice.clip, .weight = choice.weight, .playing = &choice == &ChoiceOf(choices, at.variant)});
    if (choice.condition == kNoIndex) continue;
    const Condition& condition = logic.conditions[choice.condition];
    line.condition = condition.text;
    line.holds = ObstacleFinder{at, room}.Visit(logic.nodes[condition.root], true, line.obstacles);
  }
  explanation.follows = state.follows || state.variants == 1;
  const auto reading = [&](const auto& rule, double result) {
    return ExplainedNumber{logic.parameter_names[rule.parameter], std::bit_cast<float>(room[rule.word]), result};
  };
  if (state.rate) explanation.rate = reading(*state.rate, state.rate->Of(room[state.rate->word]) / double{kNormalRate});
  if (state.frame && at.frame != kNoFrame)
    explanation.frame = reading(*state.frame, PickedFrame(at, at.clip(), room) - at.clip().first_frame);
  if (state.turn == TurnRule::kLocked && at.sequence != at.direction)
    explanation.locked_direction = at.graph().directions[at.sequence];
}

inline Explanation Explain(const Playhead& at, const Word* room) {
  using Verdict = ExplainedTransition::Verdict;
  if (!at.in_state()) return {};
  const GraphData& graph = at.graph();
  Explanation explanation{.state = graph.state_names[at.state], .halted = at.halted(), .resting = at.Has(kResting)};
  ExplainMotion(at, room, explanation);
  if (at.goal != kNoIndex) {
    const Edge step = NextEdge(*at.binding, at.state, at.goal);
    explanation.travel = {graph.state_names[at.goal], step ? graph.state_names[step.target] : "", MayBeLeft(at)};
  }
  // A hand-over is taken as the sequence ends. A picked frame or a clip of speed 0 never ends, and a seek skips the
  // end.
  const bool may_end = !at.state_data().frame && (at.holds_start || !at.endless());
  const Index hands_over_to = may_end ? at.playing().hand_over.target : kNoIndex;
  std::string_view protector;
  for (const auto [index, protects] : RankTransitions(graph, at.state)) {
    const Transition& transition = graph.transitions[index];
    const Condition* condition =
        transition.condition == kNoIndex ? nullptr : &graph.logic.conditions[transition.condition];
    ExplainedTransition line{.to = graph.state_names[transition.named],
                             .condition = graph.logic.TextOf(transition.condition),
                             .priority = transition.priority,
                             .shared = transition.shared};
    if (graph.IsGroup(transition.named))
      line.leads_to = graph.state_names[ResolveTarget(*at.binding, transition.target, room)];
    if (condition == nullptr || !at.runs_conditions()) {
      line.status = transition.target == hands_over_to ? Verdict::kHandOver : Verdict::kOnRequest;
    } else if (Holds(at.automaton(), condition->entry, at.Read(room))) {
      line.status = protector.empty() ? Verdict::kHolds : Verdict::kProtected;
      line.protector = protector;
      if (protects && protector.empty()) protector = condition->text;
    } else {
      line.status = Verdict::kFails;
      ObstacleFinder{at, room}.Visit(graph.logic.nodes[condition->root], true, line.obstacles);
    }
    if (!protects) explanation.transitions.push_back(std::move(line));
  }
  return explanation;
}

}  // namespace animgraph::detail
