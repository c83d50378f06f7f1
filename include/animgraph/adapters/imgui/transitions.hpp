// The inspector's button for each way out of the current state, with what Explain says of it.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "animgraph/adapters/imgui/subject.hpp"
#include "animgraph/adapters/imgui/widgets.hpp"

namespace animgraph::detail::inspector {

// The values to blame, each once.
inline std::string DescribeObstacles(const std::vector<Obstacle>& obstacles) {
  std::string text;
  for (auto obstacle = obstacles.begin(); obstacle != obstacles.end(); ++obstacle) {
    const auto same_name = [&](const Obstacle& other) { return other.name == obstacle->name; };
    if (std::any_of(obstacles.begin(), obstacle, same_name)) continue;
    const float* time = obstacle->name == kStateTimeName ? std::get_if<float>(&obstacle->value) : nullptr;
    text += Join({text.empty() ? "" : ", ", obstacle->name, " is ",
                  time != nullptr ? Seconds(static_cast<double>(*time)) : ToString(obstacle->value)});
  }
  return text.empty() ? "never holds" : text;
}

inline void DrawVerdict(const ExplainedTransition& transition, void (*write)(std::string_view, ImU32) = Paragraph) {
  using Verdict = ExplainedTransition::Verdict;
  switch (transition.status) {
    case Verdict::kHolds: return write("holds", kHoldsColour);
    case Verdict::kFails: return write(DescribeObstacles(transition.obstacles), DimColour());
    case Verdict::kProtected:
      return write(Join({"holds, but is outranked while ", transition.protector}), kEventColour);
    case Verdict::kHandOver: return write("when the sequence ends", kStateColour);
    case Verdict::kOnRequest: return write("on request", DimColour());
  }
}

inline void DrawTransition(Index number, const ExplainedTransition& transition, float button_width,
                           PendingCall& order) {
  const bool holds = transition.status == ExplainedTransition::Verdict::kHolds;
  if (NameButton(number, transition.to, holds, button_width))
    order = {.kind = PendingCall::Kind::kRequest, .name = transition.to};
  ImGui::SameLine();
  ImGui::BeginGroup();
  if (!transition.condition.empty()) Paragraph(transition.condition, holds ? kHoldsColour : PlainColour());
  DrawVerdict(transition);
  if (!transition.leads_to.empty()) Paragraph(Join({"enters ", transition.leads_to}), DimColour());
  ImGui::EndGroup();
  if (ImGui::IsItemHovered())
    Hint(Join({transition.shared ? "Shared" : "The state's own", ", priority ", std::to_string(transition.priority)}));
}

// The entity must have a graph.
inline void DrawTransitions(const Subject& subject, PendingCall& order) {
  if (!subject.at.in_state()) {
    Paragraph("The graph is detached, so the clip plays on its own.", DimColour());
    if (ImGui::Button("Reattach")) order = {.kind = PendingCall::Kind::kReattach};
    return;
  }
  const std::vector<ExplainedTransition>& transitions = subject.explanation.transitions;
  if (subject.explanation.travel) Paragraph(Describe(*subject.explanation.travel), kStateColour);
  if (transitions.empty()) return Paragraph("Nothing leaves this state.", DimColour());
  float button_width = Ems(5);
  for (const ExplainedTransition& transition : transitions)
    button_width = (std::max)(button_width, ButtonWidthOf(transition.to));
  button_width = (std::min)(button_width, (std::max)(ImGui::GetContentRegionAvail().x / 2, Ems(3)));
  for (Index index = 0; index < transitions.size(); ++index)
    DrawTransition(index, transitions[index], button_width, order);
}

}  // namespace animgraph::detail::inspector
