// The view of the clips: their list, one frame with its boxes, and the timeline. It has a playhead of its own, so the
// character plays on beside it.
#pragma once

#include <span>

#include "preview/clips/clip_stage.hpp"
#include "preview/clips/clip_timeline.hpp"
#include "preview/input.hpp"

namespace animgraph::preview {

class ClipEditor {
 public:
  explicit ClipEditor(Workspace& workspace) : workspace_(workspace), stage_(workspace), timeline_(workspace) {}

  // True if the key was its own.
  bool HandleKey(const Key& key);
  void DrawToolbar();
  void Draw(std::span<const Sheets> sheets);  // in the rest of the current window

 private:
  void DrawList(const Bank& bank);
  void Play(const ClipView& clip);

  Workspace& workspace_;
  ClipStage stage_;
  ClipTimeline timeline_;
  bool plays_ = false;
  double seconds_in_frame_ = 0;
  std::string listed_;  // the clip that the list last scrolled to
};

}  // namespace animgraph::preview
