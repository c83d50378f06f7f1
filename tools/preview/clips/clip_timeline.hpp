// The selected clip's frames, as wide as they are long, above a lane for each name of an event, a window or a box.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "preview/sheets.hpp"
#include "preview/workspace.hpp"

namespace animgraph::preview {

class ClipTimeline {
 public:
  explicit ClipTimeline(Workspace& workspace) : workspace_(workspace) {}

  // What it would like, up to `most`.
  static float Height(std::span<const editing::Mark> marks, float most);

  // In the current window. True while the left button works on it.
  bool Draw(const ClipView& clip, std::span<const editing::Mark> marks, const Sheets& sheets);

 private:
  // What a press of the left button takes hold of.
  struct Grip {
    enum class Kind : std::uint8_t { kPlayhead, kFrameEnd, kMark, kMarkStart, kMarkEnd };

    Kind kind = Kind::kPlayhead;
    int frame = 0;
    editing::Mark mark{};
  };

  void Measure(const ClipView& clip);
  int FrameAt(float x) const;
  RectF AreaOf(const editing::Mark& mark, std::span<const editing::Mark> marks) const;  // of one of those
  Grip GripAtMouse(const ClipView& clip, std::span<const editing::Mark> marks) const;
  void Drag(const ClipView& clip);
  void PaintFrames(const ClipView& clip, const Sheets& sheets) const;
  void PaintMarks(std::span<const editing::Mark> marks) const;

  Workspace& workspace_;
  RectF area_{};                    // on the screen
  std::vector<float> edges_;        // there too: where each frame starts, and where the last ends
  std::vector<std::size_t> lanes_;  // by mark
  float pixels_a_second_ = 1;
  std::optional<Grip> grip_;
};

}  // namespace animgraph::preview
