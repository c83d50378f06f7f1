#include "preview/graph/graph_editor.hpp"

#include <algorithm>
#include <cmath>

#include "preview/widgets.hpp"

namespace animgraph::preview {
namespace {

bool IsGroupNode(const MapNode& node) { return node.kind == MapNode::Kind::kGroup; }

void PaintHandle(PointF at, bool lit, bool has_plus) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled({at.x, at.y}, ui::Dots(has_plus ? 9 : 7), kInk);
  list.AddCircleFilled({at.x, at.y}, ui::Dots(has_plus ? 7 : 5), lit ? IM_COL32_WHITE : kBrightAccent);
  if (!has_plus) return;
  ui::Fill({std::round(at.x) - ui::Dots(4), std::round(at.y) - ui::Dots(1), ui::Dots(8), ui::Dots(2)}, kInk);
  ui::Fill({std::round(at.x) - ui::Dots(1), std::round(at.y) - ui::Dots(4), ui::Dots(2), ui::Dots(8)}, kInk);
}

}  // namespace

void GraphEditor::HandleKey(const Key& key) {
  if (key.Is(SDLK_ESCAPE)) {
    if (gesture_ == Gesture::kIdle) workspace_.SelectWay({});
    if (std::exchange(gesture_, Gesture::kIdle) == Gesture::kMove) workspace_.Reload();
  }
  if (gesture_ != Gesture::kIdle) return;
  if (key.Is(SDLK_DELETE) || key.Is(SDLK_BACKSPACE)) DeleteSelection(workspace_);
  if (key.Is(SDLK_F2) && workspace_.selection.nodes.size() == 1) {
    workspace_.tab = Tab::kProperties;
    workspace_.focus = "name";
  }
  if (key.Is(SDLK_f)) canvas_.Fit();
  if (key.IsControl(SDLK_g)) key.shift ? UngroupSelection(workspace_) : GroupSelection(workspace_);
  if (!key.IsControl(SDLK_a)) return;
  workspace_.SelectWay({});
  for (const MapNode& node : map().nodes()) workspace_.selection.nodes.push_back(node.name);
}

void GraphEditor::DrawToolbar() {
  if (ui::Button("Add state", "Or double-click where it is to be")) {
    const RectF all = map().Bounds();
    menus_.OfferState({{all.x + all.w / 2, all.y + all.h + 80}});
    canvas_.Fit();
  }
  ui::SameLineIfRoom(ui::ButtonWidthOf("Group"));
  if (ui::Button("Group", "Put the selected states in a group (Ctrl+G)", !workspace_.selection.nodes.empty()))
    GroupSelection(workspace_);
  ui::SameLineIfRoom(ui::ButtonWidthOf("Arrange"));
  if (ui::Button("Arrange", "Lay all states out anew")) {
    workspace_.map.Arrange();
    KeepPositions(workspace_);
    canvas_.Fit();
  }
  ui::SameLineIfRoom(ui::ButtonWidthOf("Show all"));
  if (ui::Button("Show all", "Zoom to the whole graph (F)")) canvas_.Fit();
}

std::vector<GraphEditor::Handle> GraphEditor::HandlesNear(MapPart pointed) const {
  std::vector<Handle> handles;
  if (const std::size_t arrow = map().Locate(workspace_.selection.way).arrow; arrow != kNotOnMap) {
    const std::vector<PointF>& path = map().arrows()[arrow].path;
    handles.push_back({Gesture::kHead, canvas_.ToScreen(path.back()), path.front()});
    handles.push_back({Gesture::kTail, canvas_.ToScreen(path.front()), path.back()});
  }
  for (std::size_t index = 0; index < map().nodes().size(); ++index) {
    const MapNode& node = map().nodes()[index];
    const PointF side{node.area.x + node.area.w, node.area.y + (IsGroupNode(node) ? 13 : node.area.h / 2)};
    const PointF at{canvas_.ToScreen(side).x + ui::Dots(3), canvas_.ToScreen(side).y};
    const bool is_selected = workspace_.selection.nodes.size() == 1 && workspace_.selection.nodes.front() == node.name;
    if (is_selected || index == pointed.node || (ImGui::IsItemHovered() && ui::MouseIsNear(at, ui::Dots(9))))
      handles.push_back({Gesture::kConnect, at, side, index});
  }
  return handles;
}

void GraphEditor::Select(MapPart part, bool toggles) {
  if (part.arrow != kNotOnMap) return workspace_.SelectWay(map().arrows()[part.arrow].pointer);
  std::vector<std::string> nodes = workspace_.selection.nodes;
  const std::string& name = map().nodes()[part.node].name;
  const bool was_selected = std::count(nodes.begin(), nodes.end(), name) > 0;
  if (!toggles && !was_selected) nodes.clear();
  if (!was_selected) nodes.push_back(name);
  if (toggles && was_selected) std::erase(nodes, name);
  workspace_.SelectWay({});
  workspace_.selection.nodes = nodes;
  workspace_.reveals = false;
}

void GraphEditor::Press(MapPart pointed, const Handle* handle) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool is_double = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  canvas_.Hold();
  pressed_at_ = canvas_.ToMap(ui::Mouse());
  has_dragged_ = false;
  loads_at_press_ = workspace_.loads();
  if (handle != nullptr) {
    handle_ = *handle;
    gesture_ = handle->gesture;
  } else if (pointed.node != kNotOnMap) {
    Select(pointed, io.KeyCtrl);
    if (is_double) PlayState(workspace_, map().nodes()[pointed.node].name);
    grabbed_ = pointed.node;
    before_ = map();
    gesture_ = io.KeyCtrl ? Gesture::kIdle : Gesture::kMove;
  } else if (pointed) {
    Select(pointed, false);
    workspace_.reveals = false;
    if (is_double) workspace_.focus = workspace_.selection.way;
  } else if (is_double) {
    menus_.OfferState(SpotAtMouse());
  } else {
    gesture_ = io.KeyShift || io.KeyCtrl ? Gesture::kBand : Gesture::kPan;
  }
}

// The grabbed node snaps into line with those that stay.
void GraphEditor::DragNodes() {
  std::vector<std::size_t> moved;
  for (const MapPart part : workspace_.SelectedParts()) moved.push_back(part.node);
  const PointF mouse = canvas_.ToMap(ui::Mouse());
  const PointF was = ui::MiddleOf(before_.nodes()[grabbed_].area);
  PointF by{std::round(mouse.x - pressed_at_.x), std::round(mouse.y - pressed_at_.y)};
  for (const auto axis : {&PointF::x, &PointF::y}) {
    float nearest = 7;
    const float wanted = was.*axis + by.*axis;
    for (std::size_t other = 0; other < before_.nodes().size(); ++other) {
      const float line = ui::MiddleOf(before_.nodes()[other].area).*axis;
      if (IsGroupNode(before_.nodes()[other]) || std::abs(line - wanted) >= nearest) continue;
      nearest = std::abs(line - wanted);
      by.*axis = line - was.*axis;
    }
  }
  const PointF now = ui::MiddleOf(map().nodes()[grabbed_].area);
  if (const PointF step{was.x + by.x - now.x, was.y + by.y - now.y}; step != PointF{}) workspace_.map.Move(moved, step);
}

// Dragged into a frame, they join that group. A frame of their own stretches instead, so that tidying up does not
// change how the graph plays; with Shift they leave it.
std::optional<std::string> GraphEditor::NewGroupOfMoved() const {
  std::size_t group = kNotOnMap;
  const std::vector<MapPart> moved = workspace_.SelectedParts();
  for (std::size_t node = 0; node < before_.nodes().size(); ++node) {
    const auto takes_along = [&](MapPart part) {
      return before_.nodes()[part.node].from.empty() && before_.StandsFor(part.node, node);
    };
    if (IsGroupNode(before_.nodes()[node]) && ui::Contains(before_.nodes()[node].area, canvas_.ToMap(ui::Mouse())) &&
        std::none_of(moved.begin(), moved.end(), takes_along))
      group = node;
  }
  const MapNode& grabbed = before_.nodes()[grabbed_];
  const bool stays_inside = group == kNotOnMap || before_.StandsFor(group, grabbed_) ||
                            ui::Contains(before_.nodes()[group].area, pressed_at_);
  if (grabbed.kind == MapNode::Kind::kSources || group == grabbed.group || (stays_inside && !ImGui::GetIO().KeyShift))
    return std::nullopt;
  return group == kNotOnMap ? "" : before_.nodes()[group].name;
}

void GraphEditor::Drag(MapPart pointed) {
  has_dragged_ = has_dragged_ || ImGui::IsMouseDragging(ImGuiMouseButton_Left, ui::Dots(4));
  if (!has_dragged_ || gesture_ == Gesture::kPan) return;
  if (gesture_ == Gesture::kMove) {
    DragNodes();
    if (const std::optional<std::string> group = NewGroupOfMoved()) {
      if (!group->empty())
        ui::Outline(canvas_.ToScreen(before_.nodes()[before_.FindNode(*group)].area), kBrightAccent, ui::Dots(2));
      ImGui::SetTooltip("%s", group->empty() ? "out of all groups" : ("into " + Printable(*group)).c_str());
    }
  } else if (gesture_ == Gesture::kBand) {
    const RectF band = ui::Spanning(canvas_.ToScreen(pressed_at_), ui::Mouse());
    ui::Fill(band, ui::WithAlpha(kBrightAccent, 30));
    ui::Outline(band, kBrightAccent);
    workspace_.SelectWay({});
    for (const MapNode& node : map().nodes()) {
      const RectF area = canvas_.ToScreen(node.area);
      const bool is_caught = IsGroupNode(node) ? ui::Contains(band, {area.x, area.y}) &&
                                                     ui::Contains(band, {area.x + area.w, area.y + area.h})
                                               : ui::Contains(band, ui::MiddleOf(area));
      if (is_caught) workspace_.selection.nodes.push_back(node.name);
    }
  } else {
    const PointF anchor = canvas_.ToScreen(handle_.anchor);
    ImGui::GetWindowDrawList()->AddLine({anchor.x, anchor.y}, ImGui::GetIO().MousePos, kBrightAccent, ui::Dots(2));
    if (pointed.node != kNotOnMap)
      ui::Outline(ui::Padded(canvas_.ToScreen(map().nodes()[pointed.node].area), ui::Dots(3)), kBrightAccent,
                  ui::Dots(2));
    PaintHandle(ui::Mouse(), true, false);
  }
}

std::string GraphEditor::GroupAt(PointF on_map) const {
  std::string innermost;
  for (const MapNode& node : map().nodes()) {
    if (IsGroupNode(node) && ui::Contains(node.area, on_map)) innermost = node.name;
  }
  return innermost;
}

Spot GraphEditor::SpotAtMouse() const { return {canvas_.ToMap(ui::Mouse()), GroupAt(canvas_.ToMap(ui::Mouse()))}; }

editing::Source GraphEditor::SourceAt(std::size_t node) const {
  const MapNode& source = map().nodes()[node];
  return source.kind == MapNode::Kind::kSources ? editing::Source{.from = source.from} : editing::Source{source.name};
}

void GraphEditor::Drop(MapPart pointed) {
  if (pointed.node == kNotOnMap) {
    Spot spot = SpotAtMouse();
    if (gesture_ != Gesture::kConnect || !ImGui::IsItemHovered()) return;
    spot.source = SourceAt(handle_.node);
    return menus_.OfferState(spot);
  }
  const MapNode& node = map().nodes()[pointed.node];
  if (gesture_ == Gesture::kTail) return MoveTail(workspace_, workspace_.selection.way, SourceAt(pointed.node));
  if (node.kind == MapNode::Kind::kSources)
    return workspace_.Notify("That stands for several states, so nothing can lead to it", true);
  gesture_ == Gesture::kHead ? MoveHead(workspace_, workspace_.selection.way, node.name)
                             : ConnectTo(workspace_, SourceAt(handle_.node), node.name);
}

void GraphEditor::Release(MapPart pointed) {
  if (gesture_ == Gesture::kMove && has_dragged_) {
    KeepPositions(workspace_, NewGroupOfMoved());
  } else if (gesture_ == Gesture::kMove) {
    const MapNode& node = map().nodes()[grabbed_];
    workspace_.selection.nodes = {node.name};
  } else if (gesture_ == Gesture::kPan && !has_dragged_) {
    workspace_.SelectWay({});
  } else if (gesture_ >= Gesture::kConnect && has_dragged_) {
    Drop(pointed);
  }
  gesture_ = Gesture::kIdle;
}

void GraphEditor::RevealSelection() {
  const std::vector<MapPart> parts = workspace_.SelectedParts();
  if (!std::exchange(workspace_.reveals, false) || parts.size() != 1) return;
  const MapPart part = parts.front();
  canvas_.Reveal(map().nodes()[part.node != kNotOnMap ? part.node : map().arrows()[part.arrow].to].area);
}

const char* GraphEditor::Advice(MapPart pointed) const {
  if (gesture_ == Gesture::kMove && has_dragged_) return "Drop it in a group to join that. Hold Shift to leave its own";
  if (gesture_ == Gesture::kConnect) return "Drop it on a state or a group's title, or on nothing for a new state";
  if (pointed.node != kNotOnMap) return "Drag to move it, drag its + to connect it, double-click to play it";
  if (pointed || !workspace_.selection.way.empty()) return "Drag an end of the selected arrow to reconnect it";
  return "Drag to pan, wheel to zoom, Shift+drag to select, double-click to add a state";
}

// Of the one state that is selected, or whose arrow is; nothing if that is the live one.
std::optional<Explanation> GraphEditor::ExplainSelection(std::span<const MapPart> selected,
                                                         std::string_view live_state) {
  if (selected.size() != 1) return std::nullopt;
  const MapNode& node =
      map().nodes()[selected[0].node != kNotOnMap ? selected[0].node : map().arrows()[selected[0].arrow].from];
  if (node.kind != MapNode::Kind::kState || node.name == live_state) return std::nullopt;
  return workspace_.character.ExplainAs(node.name);
}

void GraphEditor::Draw() {
  if (workspace_.loads() != loads_at_press_) gesture_ = Gesture::kIdle;  // its nodes may have other numbers now
  RevealSelection();
  const std::vector<MapPart> selected = workspace_.SelectedParts();
  const Explanation live = workspace_.character.system().Explain(Character::kEntity);
  const std::optional<Explanation> other = ExplainSelection(selected, live.state);
  const MapPart pointed = canvas_.Draw(
      map(), live, {selected, workspace_.graph_problems(), other ? &*other : nullptr, gesture_ == Gesture::kPan});
  const RectF view = ui::LastItem();

  const std::vector<Handle> handles = gesture_ == Gesture::kIdle ? HandlesNear(pointed) : std::vector<Handle>{};
  const auto under_mouse = std::find_if(handles.begin(), handles.end(),
                                        [](const Handle& handle) { return ui::MouseIsNear(handle.at, ui::Dots(9)); });
  for (auto handle = handles.rbegin(); handle != handles.rend(); ++handle)
    PaintHandle(handle->at, handle.base() - 1 == under_mouse, handle->gesture == Gesture::kConnect);
  if (ImGui::IsItemClicked(ImGuiMouseButton_Left))
    Press(pointed, under_mouse == handles.end() ? nullptr : &*under_mouse);
  if (gesture_ != Gesture::kIdle) ImGui::IsMouseDown(ImGuiMouseButton_Left) ? Drag(pointed) : Release(pointed);
  const bool stayed = ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] < ui::Dots(4) * ui::Dots(4);
  if (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right) && stayed) {
    pointed ? Select(pointed, false) : workspace_.SelectWay({});
    menus_.OfferMenu(SpotAtMouse());
  }
  const RectF foot{view.x, view.y + view.h - ui::Ems(1.5F), view.w, ui::Ems(1.5F)};
  if (ImGui::IsItemHovered()) {
    ui::Fill(foot, ui::WithAlpha(kInk, 210));
    ui::Write(ui::Padded(foot, -ui::Dots(8)), ui::DimColour(), Advice(pointed));
  }
  menus_.Draw();
}

}  // namespace animgraph::preview
