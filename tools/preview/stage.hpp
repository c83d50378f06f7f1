// The sprite with its parts, boxes and hot spot, in a view that zooms and pans.
#pragma once

#include <SDL.h>
#include <imgui.h>

#include <span>

#include "animgraph/placement.hpp"
#include "preview/root_motion.hpp"
#include "preview/sheets.hpp"

namespace animgraph::preview {

class Stage {
 public:
  // Finds room for all frames, boxes and motion, so that the view stays put from clip to clip. Here and below, a list
  // has the character's own entry, then one for each part.
  void Measure(std::span<const Bank* const> banks);

  RootMotion& root_motion() { return root_motion_; }

  void HandleKey(SDL_Keycode key);

  // As wide as the current window, with a row of switches below. A sprite may be null; `number` is the frame's in the
  // clip.
  void Draw(float height, std::span<const Frame* const> sprites, std::span<const Sheets> sheets, int number,
            std::span<const Box> boxes);

 private:
  void MakeRoomFor(const Frame& frame, std::span<const Box> boxes);
  Pose Aim(const RectF& view);
  Pose Moved(Pose home);
  void Fit();

  RectF extent_{0, 0, 1, 1};  // around the hot spot's home
  RootMotion root_motion_;
  int zoom_ = 0;  // steps from the scale that fits
  ImVec2 pan_;
  bool show_boxes_ = true;
  bool show_hot_spot_ = true;
  bool mirrored_ = false;
  bool light_ = false;
};

}  // namespace animgraph::preview
