// An inspector for one entity, for any engine that has Dear ImGui 1.86 or later.
#pragma once

#include <imgui.h>

#include <chrono>
#include <concepts>
#include <optional>
#include <string_view>
#include <utility>

#include "animgraph/adapters/imgui/graph_panel.hpp"
#include "animgraph/adapters/imgui/panels.hpp"
#include "animgraph/adapters/imgui/subject.hpp"
#include "animgraph/system.hpp"

namespace animgraph {

// `System` is an AnimationSystem, which must outlive the inspector; the entity need not. To look at another
// entity, assign a new inspector. Use it between updates, on the thread that makes the system's calls.
template <class System>
class ImGuiInspector {
 public:
  using Entity = typename System::Entity;
  static_assert(std::equality_comparable<Entity>, "the inspector needs == on entities, to pick out their events");

  ImGuiInspector(System& system, Entity entity) : system_(&system), entity_(std::move(entity)) {}

  // Adds the entity's events to the history and the graph. Call it once after each update, with what the update
  // returned.
  void Record(const Step& step) {
    for (const auto& event : system_->Events()) {
      if (!(event.entity == entity_)) continue;
      memory_.history.Add(event.kind, event.name, system_->DataOf(event), event.offset);
      graph_.Record(event.kind, event.name);
    }
    memory_.history.Advance(step.dt);
  }

  // Draws into the current window, and makes the calls that the user asks for.
  void Draw() {
    ImGui::PushID(this);
    const detail::inspector::PendingCall order =
        detail::inspector::DrawInspector(detail::SystemProbe::Look(*system_, entity_), memory_);
    ImGui::PopID();
    if (order.kind == detail::inspector::PendingCall::Kind::kNone) return;
    memory_.unreachable = detail::inspector::Apply(order, *system_, entity_) ? std::string_view{} : order.name;
  }

  // Fills the rest of the current window with the entity's graph, as the editor shows it. It changes nothing. The first
  // call lays the graph out, unless its file has positions.
  void DrawGraph() {
    ImGui::PushID(this);
    graph_.Draw(detail::SystemProbe::Look(*system_, entity_));
    ImGui::PopID();
  }

  // How long the entity's frame still shows, on the entity's clock and at the rate that it has now, for a button that
  // steps to the next one. Nothing if there is no frame, or if time does not end it, as at rate 0.
  std::optional<std::chrono::nanoseconds> TimeLeftInFrame() const {
    auto subject = detail::SystemProbe::Look(*system_, entity_);
    if (!subject) return std::nullopt;
    detail::EndHoldIfRateTurned(subject->at);  // as the next update will
    const detail::Ticks left = subject->at.UntilFrameEnds();
    if (left == detail::kNever) return std::nullopt;
    return std::chrono::nanoseconds{left};
  }

 private:
  System* system_;
  Entity entity_;
  detail::inspector::Memory memory_;
  detail::inspector::GraphPanel graph_;
};

}  // namespace animgraph
