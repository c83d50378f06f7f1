// What the inspector says of how the clip is picked and driven: choices, rate, picked frame, locked turn and curves.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "animgraph/adapters/imgui/subject.hpp"
#include "animgraph/adapters/imgui/transitions.hpp"
#include "animgraph/adapters/imgui/widgets.hpp"

namespace animgraph::detail::inspector {

inline std::string DescribeReadings(const Subject& subject) {
  const Explanation& explanation = subject.explanation;
  std::string text;
  const auto add_number = [&text](std::string_view what, const ExplainedNumber& number) {
    AddTo(text,
          Join({what, FormatNumber(number.result), " (", number.parameter, " is ", FormatFloat(number.value), ")"}));
  };
  if (explanation.rate) add_number("rate ", *explanation.rate);
  if (explanation.frame) add_number("picks frame ", *explanation.frame);
  if (!explanation.locked_direction.empty())
    AddTo(text, Join({"turn locked: faces ", explanation.locked_direction, " until the next entry"}));
  for (const auto& [name, value] : subject.curves)
    AddTo(text, Join({"curve ", name, " is ", FormatNumber(static_cast<double>(value), 3)}));
  return text;
}

// Whether any state or clip could have readings.
inline bool MayHaveReadings(const BindingData& binding) {
  const auto reads = [](const State& state) { return state.rate || state.frame || state.turn == TurnRule::kLocked; };
  const auto has_curves = [](const ClipExtras& extras) { return !extras.curves.empty(); };
  return (binding.graph != nullptr && std::any_of(binding.graph->states.begin(), binding.graph->states.end(), reads)) ||
         std::any_of(binding.bank->extras.begin(), binding.bank->extras.end(), has_curves);
}

// Always one line, even an empty one, so that a slider below does not move while it is dragged.
inline void DrawReadings(const Subject& subject) {
  if (!MayHaveReadings(*subject.at.binding)) return;
  const std::string text = DescribeReadings(subject);
  const float width = (std::max)(ImGui::GetContentRegionAvail().x, Ems(8));
  ImGui::Dummy({width, ImGui::GetTextLineHeight()});
  PaintText(ImGui::GetItemRectMin(), width, PlainColour(), text);
  if (WidthOf(text) > width) Hint(text);
}

// `outranked` is whether an earlier choice holds.
inline std::string DescribeConditionalChoice(const ExplainedChoice& choice, bool outranked, bool follows) {
  const std::string rule = choice.condition.empty() ? "otherwise" : Join({"if ", choice.condition});
  if (!choice.holds) return Join({rule, ": ", DescribeObstacles(choice.obstacles)});
  if (outranked) return rule + ": an earlier choice holds";
  if (choice.playing) return choice.condition.empty() ? rule : rule + ": holds";
  return rule + (follows ? ": plays from the next update" : ": waits for the next entry");
}

inline void DrawChoices(const Explanation& explanation) {
  std::uint64_t total_weight = 0;
  for (const ExplainedChoice& choice : explanation.choices) total_weight += choice.weight;
  bool outranked = false;
  for (const ExplainedChoice& choice : explanation.choices) {
    Paragraph(Join({choice.playing ? "plays " : "", choice.clip}), choice.playing ? kHoldsColour : PlainColour());
    const std::string verdict =
        choice.weight > 0 ? Join({"weight ", std::to_string(choice.weight), " of ", std::to_string(total_weight)})
                          : DescribeConditionalChoice(choice, outranked, explanation.follows);
    Remark(verdict);
    outranked = outranked || choice.holds;
  }
  if (!explanation.follows) Paragraph("This state keeps what it chose on entry.", DimColour());
}

}  // namespace animgraph::detail::inspector
