// The sprite with its boxes and hot spot, in a view that zooms and pans.
#pragma once

#include <SDL.h>
#include <imgui.h>

#include <span>
#include <string_view>
#include <vector>

#include "animgraph/placement.hpp"
#include "preview/sheets.hpp"

namespace animgraph::preview {

class Stage {
 public:
  // Finds room for all of the bank's frames and boxes, so that the view stays put from clip to clip.
  void Measure(const Bank& bank);

  void HandleKey(SDL_Keycode key);

  // Fills the current window. `frame` may be null; `number` is its number in the clip.
  void Draw(const Frame* frame, int number, std::span<const Box> boxes, const Sheets& sheets);

 private:
  void MakeRoomFor(const Frame& frame, std::span<const Box> boxes);
  Pose Aim(ImVec2 corner, ImVec2 size);
  void Fit();
  void PaintBoxes(const Frame& frame, std::span<const Box> boxes, const Pose& pose) const;

  RectF extent_{0, 0, 1, 1};                 // around the hot spot
  std::vector<std::string_view> box_names_;  // a name's place gives its colour
  int zoom_ = 0;                             // steps from the scale that fits
  ImVec2 pan_;
  bool show_boxes_ = true;
  bool show_hot_spot_ = true;
  bool mirrored_ = false;
  bool light_ = false;
};

}  // namespace animgraph::preview
