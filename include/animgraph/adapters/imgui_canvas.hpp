// A live picture of a graph, for any engine that has Dear ImGui 1.86 or later. The inspector's DrawGraph is made of
// it; use it directly for an editor.
#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/adapters/imgui/map_flashes.hpp"
#include "animgraph/adapters/imgui/map_painter.hpp"
#include "animgraph/adapters/imgui/transitions.hpp"
#include "animgraph/graph_map.hpp"

namespace animgraph {

// What an editor adds to the picture.
struct CanvasOverlay {
  std::span<const MapPart> selected{};
  std::span<const Diagnostic> problems{};  // of the graph's file; each shows on the part that its pointer lies in
  const Explanation* ways_out = nullptr;   // to number and colour another state's than the live one's
  bool left_button_pans = true;            // the other two always do
};

// It holds the view and the flashes, but not the map.
class ImGuiGraphCanvas {
 public:
  // The heights of its letters, in sixteenths of the window's font. Before version 1.92, Dear ImGui stretches that font
  // unless the atlas also has it in those heights, each rounded to a pixel.
  static constexpr std::span<const float> kLetterSizes = detail::inspector::kLetterSizes;

  // Pass on each of the entity's events, to make the transitions that it takes flash.
  void Record(EventKind kind, std::string_view name) { flashes_.Record(kind, name); }
  void ForgetFlashes() { flashes_ = {}; }

  // Fills the rest of the current window with one item, and gives what the mouse points at. That is a group only on its
  // title or its border. The wheel zooms and dragging pans.
  MapPart Draw(const GraphMap& map, const Explanation& live, const CanvasOverlay& marks = {}) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const RectF was = std::exchange(view_, {corner.x, corner.y, (std::max)(room.x, 8.0F), (std::max)(room.y, 8.0F)});
    centre_ = detail::map::Plus(centre_, {view_.w - was.w, view_.h - was.h}, 0.5F / scale_);  // the top left stays put
    ImGui::InvisibleButton(
        "canvas", {view_.w, view_.h},
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    Steer(map, marks.left_button_pans);
    const MapPart pointed = ImGui::IsItemHovered() ? PartAt(map, Mouse()) : MapPart{};
    detail::inspector::Looks looks = LooksOf(map, live, marks, pointed);
    ImGui::GetWindowDrawList()->PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
    labels_ = detail::inspector::MapPainter{map, looks, camera(), view_}.Paint();
    ImGui::GetWindowDrawList()->PopClipRect();
    if (pointed) Describe(map, pointed, looks[pointed]);
    return pointed;
  }

  // Shows the whole map, and keeps doing so until the user zooms or pans, or Hold is called.
  void Fit() { fits_ = true; }
  void Hold() { fits_ = false; }

  // Pans just enough to bring the middle of an area of the map well into view.
  void Reveal(const RectF& area) {
    using namespace detail::map;
    const PointF middle = ToScreen(CentreOf(area));
    if (Holds(view_, middle)) return;
    centre_ = Plus(centre_, Minus(middle, NearestIn(Grown(view_, -view_.w / 8, -view_.h / 8), middle)), 1 / scale_);
  }

  // These go by the last drawing.
  PointF ToScreen(PointF on_map) const { return camera().ToScreen(on_map); }
  RectF ToScreen(const RectF& on_map) const { return camera().ToScreen(on_map); }
  PointF ToMap(PointF on_screen) const { return camera().ToMap(on_screen); }

 private:
  static PointF Mouse() { return {ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y}; }

  detail::inspector::Camera camera() const {
    return {detail::map::Plus(detail::map::CentreOf(view_), centre_, -scale_), scale_};
  }

  void Steer(const GraphMap& map, bool left_button_pans) {
    using namespace detail::map;
    using detail::inspector::Dots;
    const ImGuiIO& io = ImGui::GetIO();
    if (fits_) {
      const RectF whole = Grown(map.Bounds(), 36, 30);
      centre_ = CentreOf(whole);
      scale_ = (std::min)({view_.w / whole.w, view_.h / whole.h, Dots(1.1F)});
    }
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
      const PointF under_mouse = ToMap(Mouse());
      scale_ = std::clamp(scale_ * std::pow(1.2F, io.MouseWheel), (std::min)(scale_, Dots(0.05F)), Dots(1.6F));
      centre_ = Plus(centre_, Minus(under_mouse, ToMap(Mouse())));
      Hold();
    }
    const bool drags = ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
                       ImGui::IsMouseDragging(ImGuiMouseButton_Middle) ||
                       (left_button_pans && ImGui::IsMouseDragging(ImGuiMouseButton_Left));
    if (ImGui::IsItemActive() && drags) {
      centre_ = Plus(centre_, {io.MouseDelta.x, io.MouseDelta.y}, -1 / scale_);
      Hold();
    }
  }

  MapPart PartAt(const GraphMap& map, PointF on_screen) const {
    using namespace detail::map;
    for (const detail::inspector::PlacedLabel& label : labels_) {
      if (Holds(label.area, on_screen) && label.arrow < map.arrows().size()) return {.arrow = label.arrow};
    }
    const PointF at = ToMap(on_screen);
    const float reach = detail::inspector::Dots(6) / scale_;
    MapPart found;
    for (std::size_t index = map.nodes().size(); index-- > 0;) {
      const MapNode& node = map.nodes()[index];
      if (!IsFrame(node) && Holds(node.area, at)) return {.node = index};
      const bool on_rim = Holds(Grown(node.area, reach, reach), at) &&
                          (at.y < node.area.y + kTitleHeight || !Holds(Grown(node.area, -reach, -reach), at));
      if (IsFrame(node) && on_rim && !found) found = {.node = index};
    }
    float nearest = reach;
    for (std::size_t index = 0; index < map.arrows().size(); ++index) {
      const std::vector<PointF>& path = map.arrows()[index].path;
      for (std::size_t end = 1; end < path.size(); ++end) {
        const float distance = Line{path[end - 1], path[end]}.DistanceTo(at);
        if (distance < nearest) found = {.arrow = index};
        nearest = (std::min)(nearest, distance);
      }
    }
    return found;
  }

  static void Relate(const GraphMap& map, MapPart part, detail::inspector::Looks& looks) {
    looks[part].related = true;
    const std::size_t source = part.node != kNotOnMap ? part.node : map.arrows()[part.arrow].from;
    for (std::size_t arrow = 0; arrow < map.arrows().size() && part.node != kNotOnMap; ++arrow)
      looks.arrows[arrow].related |= map.arrows()[arrow].from == part.node || map.arrows()[arrow].to == part.node;
    for (std::size_t node = 0; node < map.nodes().size() && map.nodes()[source].kind == MapNode::Kind::kSources; ++node)
      looks.nodes[node].related |=
          part.node != kNotOnMap ? map.StandsFor(source, node) : map.Leaves(map.arrows()[part.arrow], node);
  }

  detail::inspector::Looks LooksOf(const GraphMap& map, const Explanation& live, const CanvasOverlay& marks,
                                   MapPart pointed) {
    using detail::inspector::Look;
    detail::inspector::Looks looks{std::vector<Look>(map.nodes().size()), std::vector<Look>(map.arrows().size())};
    const std::size_t state = live.state.empty() ? kNotOnMap : map.FindNode(live.state);
    for (std::size_t node = 0; node < map.nodes().size() && state != kNotOnMap; ++node)
      looks.nodes[node].live = map.StandsFor(node, state);
    const std::vector<float> brightness = flashes_.Brightness(map);
    for (std::size_t arrow = 0; arrow < brightness.size(); ++arrow) looks.arrows[arrow].flash = brightness[arrow];
    const Explanation& explained = marks.ways_out != nullptr ? *marks.ways_out : live;
    const std::vector<std::size_t> ways_out = map.ArrowsOf(explained);
    for (std::size_t rank = 0; rank < ways_out.size(); ++rank) {
      if (ways_out[rank] == kNotOnMap) continue;
      looks.arrows[ways_out[rank]].way_out = &explained.transitions[rank];
      looks.arrows[ways_out[rank]].rank = rank + 1;
    }
    for (const MapPart part : marks.selected) looks[part].selected = true;
    if (pointed || marks.selected.size() == 1) Relate(map, pointed ? pointed : marks.selected.front(), looks);
    for (const Diagnostic& problem : marks.problems) {
      if (const MapPart part = map.Locate(problem.pointer)) looks[part].problems.push_back(&problem);
    }
    return looks;
  }

  // In a tooltip, if there is more to say than the picture does.
  void Describe(const GraphMap& map, MapPart part, const detail::inspector::Look& look) const {
    using namespace detail::inspector;
    std::vector<std::string> lines;
    if (part.arrow != kNotOnMap) {
      const MapArrow& arrow = map.arrows()[part.arrow];
      lines.push_back(
          detail::Join({map.nodes()[arrow.from].name, arrow.kind == MapArrow::Kind::kEntry ? " enters " : " -> ",
                        map.nodes()[arrow.to].name, arrow.kind == MapArrow::Kind::kOnEnd ? " when the clip ends" : "",
                        arrow.condition.empty() ? "" : " if ", arrow.condition}));
      if (arrow.priority != 0) lines.push_back("priority " + std::to_string(arrow.priority));
      for (const std::string& name : arrow.except) lines.push_back("not from " + name);
    } else if (map.nodes()[part.node].is_default) {
      lines.push_back("The character starts in " + map.nodes()[part.node].name);
    } else if (scale_ < Dots(0.5F) || map.nodes()[part.node].name.size() > detail::map::kLongestName) {
      lines.push_back(map.nodes()[part.node].name);
    }
    if (ImGui::IsItemActive() || (lines.empty() && look.problems.empty())) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(Ems(26));
    for (const std::string& line : lines) Label(line);
    if (look.way_out != nullptr) DrawVerdict(*look.way_out, Label);
    for (const Diagnostic* problem : look.problems) Label(problem->message, kEventColour);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
  }

  RectF view_{};     // on the screen
  PointF centre_{};  // of the view, on the map
  float scale_ = 1;
  bool fits_ = true;
  detail::inspector::Flashes flashes_;
  std::vector<detail::inspector::PlacedLabel> labels_;
};

}  // namespace animgraph
