// The graph's canvas as an editor: its gestures, its keys and its toolbar.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "animgraph/adapters/imgui_canvas.hpp"
#include "preview/graph/graph_menus.hpp"
#include "preview/input.hpp"

namespace animgraph::preview {

class GraphEditor {
 public:
  explicit GraphEditor(Workspace& workspace) : workspace_(workspace), menus_(workspace) {}

  void Record(EventKind kind, std::string_view name) { canvas_.Record(kind, name); }
  void ForgetFlashes() { canvas_.ForgetFlashes(); }
  void HandleKey(const Key& key);
  void DrawToolbar();
  void Draw();  // in the rest of the current window

 private:
  // What the left button is doing, by what it was pressed on.
  enum class Gesture : std::uint8_t { kIdle, kPan, kBand, kMove, kConnect, kHead, kTail };

  // A dot that can be dragged: one beside a node to connect it, or an end of the selected arrow.
  struct Handle {
    Gesture gesture;
    PointF at;      // on the screen
    PointF anchor;  // on the map: where the line that follows the mouse is fixed
    std::size_t node = kNotOnMap;
  };

  std::vector<Handle> HandlesNear(MapPart pointed) const;
  void Press(MapPart pointed, const Handle* handle);
  void Select(MapPart part, bool toggles);
  void Drag(MapPart pointed);
  void DragNodes();
  void Release(MapPart pointed);
  void Drop(MapPart pointed);
  std::optional<std::string> NewGroupOfMoved() const;
  std::string GroupAt(PointF on_map) const;
  Spot SpotAtMouse() const;
  editing::Source SourceAt(std::size_t node) const;
  void RevealSelection();
  std::optional<Explanation> ExplainSelection(std::span<const MapPart> selected, std::string_view live_state);
  const char* Advice(MapPart pointed) const;

  const GraphMap& map() const { return workspace_.map; }

  Workspace& workspace_;
  ImGuiGraphCanvas canvas_;
  GraphMenus menus_;
  Gesture gesture_ = Gesture::kIdle;
  Handle handle_{};          // that is being dragged
  std::size_t grabbed_ = 0;  // the node that is being moved
  PointF pressed_at_{};      // on the map
  bool has_dragged_ = false;
  GraphMap before_;  // as it was at the press
  int loads_at_press_ = 0;
};

}  // namespace animgraph::preview
