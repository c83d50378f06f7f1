// The inspector's heading, and the order of its panels.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "animgraph/adapters/imgui/history.hpp"
#include "animgraph/adapters/imgui/parameters.hpp"
#include "animgraph/adapters/imgui/playback.hpp"
#include "animgraph/adapters/imgui/timeline.hpp"
#include "animgraph/adapters/imgui/transitions.hpp"

namespace animgraph::detail::inspector {

inline void DrawCommands(const Playhead& at, PendingCall& order) {
  if (at.binding->graph != nullptr) {
    if (ImGui::Button("Reset")) order = {.kind = PendingCall::Kind::kReset};
    Hint("Back to the default state and parameters");
    ImGui::SameLine();
    const NameTable& states = at.graph().state_names;
    const Index state = Menu("Force state", states.names(), at.in_state() ? at.state : kNoIndex);
    if (state != kNoIndex) order = {.kind = PendingCall::Kind::kForce, .name = states[state]};
    ImGui::SameLine();
    const Index goal = Menu("Travel to", states.names(), at.goal);
    if (goal != kNoIndex) order = {.kind = PendingCall::Kind::kTravel, .name = states[goal]};
    if (at.binding->has_bank()) ImGui::SameLine();
  }
  if (at.binding->has_bank()) {
    const Index clip = Menu("Play clip", at.bank().clip_names.names(), at.info().clip);
    if (clip != kNoIndex) order = {.kind = PendingCall::Kind::kPlay, .name = at.bank().clip_names[clip]};
  }
}

// Such as ", in combat / sword"; empty outside all groups.
inline std::string GroupsAround(const GraphData& graph, Index state) {
  std::string path;
  for (Index target = CountOf(graph.states); graph.IsGroup(target); ++target) {
    if (graph.IsIn(state, target)) path += Join({path.empty() ? ", in " : " / ", graph.state_names[target]});
  }
  return path;
}

inline void DrawCurrentState(const Playhead& at, std::string_view unreachable) {
  if (at.in_state()) {
    Badge(at.graph().state_names[at.state], kStateColour);
  } else {
    Badge(at.binding->graph != nullptr ? "detached" : "no graph", kEventColour);
  }
  std::string facts = "for " + Seconds(ToSeconds(at.time));
  if (at.in_state()) facts += GroupsAround(at.graph(), at.state);
  if (!unreachable.empty()) facts += Join({", found no route to ", unreachable});
  if (at.Has(kHolding)) facts += at.holds_start ? ", complete at its start" : ", complete";
  if (at.Has(kPaused)) facts += ", paused";
  if (at.Has(kStopped)) facts += ", stopped";
  if (at.Has(kResting)) facts += ", resting in a condition cycle";
  if (at.speed != kNormalSpeed) facts += ", speed " + FormatNumber(at.speed / double{kNormalSpeed});
  // One line of its own whatever it says, so that nothing below it moves.
  ImGui::SameLine();
  const float width = (std::max)(ImGui::GetContentRegionAvail().x, Ems(8));
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  const ImVec2 corner = ImGui::GetItemRectMin();
  PaintText({corner.x, corner.y + ImGui::GetStyle().FramePadding.y}, width, DimColour(), facts);
  if (WidthOf(facts) > width) Hint(facts);
}

inline bool Section(const char* title) { return ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen); }

inline void DrawClip(const Subject& subject, PendingCall& order) {
  const Playhead& at = subject.at;
  if (at.frame != kNoFrame) {
    Timeline{at}.Draw(order);
  } else if (!at.binding->has_bank()) {
    Label("There is no bank, so there are no frames.", DimColour());
  } else if (at.in_state()) {
    Label("This state is blank: it shows an empty frame.", DimColour());
    Timeline::KeepRoom(at.bank());
  } else {
    Label("No clip is playing.", DimColour());
  }
  DrawReadings(subject);
}

// The list of transitions changes its height with each state, so no control lies below it.
inline void DrawGraphPanels(const Subject& subject, History& history, PendingCall& order) {
  const bool wide = ImGui::GetContentRegionAvail().x >= Ems(40);
  if (!ImGui::BeginTable("panels", wide ? 2 : 1, ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_NoSavedSettings))
    return;
  ImGui::TableNextColumn();
  if (Section("Parameters")) DrawParameters(subject, order);
  if (wide && Section("History")) history.Draw();
  ImGui::TableNextColumn();
  ImGui::PushID("transitions");
  if (Section("Transitions")) DrawTransitions(subject, order);
  ImGui::PopID();
  const Explanation& explanation = subject.explanation;
  if ((!explanation.choices.empty() || !explanation.follows) && Section("Choices")) DrawChoices(explanation);
  if (!wide && Section("History")) history.Draw();
  ImGui::EndTable();
}

// What the inspector keeps from one drawing to the next.
struct Memory {
  History history{};
  std::string_view unreachable{};  // what the last order found no route to
  float tallest = 0;               // the most that the panels have needed, in pixels
};

// The panels scroll in the rest of the window, below the state and the timeline. A window with hardly any rest may be
// one that fits itself to its contents, so there they ask for their height. They never ask for more than they need,
// or such a window would grow for ever by what the game draws below them.
inline float ScrolledHeight(float tallest) {
  const float wanted = (std::max)(tallest, Ems(32));
  const float rest = ImGui::GetContentRegionAvail().y;
  return rest < Ems(6) ? wanted : (std::min)(rest, wanted);
}

inline PendingCall DrawInspector(const std::optional<Subject>& subject, Memory& memory) {
  PendingCall order;
  // A window that fits itself to its contents would otherwise be as narrow as the buttons.
  ImGui::Dummy({Ems(24), 0});
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
  if (!subject || subject->at.binding->number == 0) {
    Label(subject ? "Nothing is attached to this animator." : "This entity has no animator.", DimColour());
  } else {
    const Playhead& at = subject->at;
    DrawCommands(at, order);
    DrawCurrentState(at, memory.unreachable);
    if (Section("Timeline")) DrawClip(*subject, order);
  }
  if (ImGui::BeginChild("scrolled", {0, ScrolledHeight(memory.tallest)})) {
    if (subject && subject->at.binding->graph != nullptr) {
      DrawGraphPanels(*subject, memory.history, order);
    } else if (Section("History")) {
      memory.history.Draw();
    }
    memory.tallest = (std::max)(memory.tallest, ImGui::GetCursorPosY());
  }
  ImGui::EndChild();
  return order;
}

}  // namespace animgraph::detail::inspector
