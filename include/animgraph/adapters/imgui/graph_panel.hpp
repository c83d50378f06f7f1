// The inspector's picture of the entity's graph.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "animgraph/adapters/imgui/subject.hpp"
#include "animgraph/adapters/imgui_canvas.hpp"
#include "animgraph/detail/map/definition_of_graph.hpp"

namespace animgraph::detail::inspector {

class GraphPanel {
 public:
  void Record(EventKind kind, std::string_view name) { canvas_.Record(kind, name); }

  void Draw(const std::optional<Subject>& subject) {
    if (!subject || subject->at.binding->graph == nullptr) return Label("This entity has no graph.", DimColour());
    Follow(subject->at.graph());
    const ImVec2 rest = ImGui::GetContentRegionAvail();
    const ImVec2 size{rest.x < Ems(8) ? Ems(40) : rest.x, rest.y < Ems(6) ? Ems(30) : rest.y};
    // A child that can scroll, if only by a pixel, keeps the wheel from scrolling the game's window.
    ImGui::SetNextWindowContentSize({size.x, size.y + 1});
    if (ImGui::BeginChild("graph", size, false, ImGuiWindowFlags_NoScrollbar)) {
      ImGui::SetScrollY(0);
      canvas_.Draw(map_, subject->explanation);
      if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) canvas_.Fit();
    }
    ImGui::EndChild();
  }

 private:
  // Through a reload, nodes stay where they are.
  void Follow(const GraphData& graph) {
    if (load_token_ == graph.load_token) return;
    if (id_ != graph.id) canvas_.Fit();
    map_ = GraphMap{map::Outliner{graph}.Outline(),
                    id_ == graph.id ? map_.Positions() : std::vector<PositionDefinition>{}};
    load_token_ = graph.load_token;
    id_ = graph.id;
  }

  ImGuiGraphCanvas canvas_;
  GraphMap map_;
  std::shared_ptr<const char> load_token_;
  std::string_view id_;
};

}  // namespace animgraph::detail::inspector
