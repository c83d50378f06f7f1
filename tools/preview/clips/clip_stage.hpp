// The selected frame, large, where its boxes and its hot spot can be dragged.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "animgraph/placement.hpp"
#include "preview/sheets.hpp"
#include "preview/workspace.hpp"

namespace animgraph::preview {

class ClipStage {
 public:
  explicit ClipStage(Workspace& workspace) : workspace_(workspace) {}

  void Fit() {
    zoom_ = 0;
    pan_ = {};
  }

  // In the rest of the current line. True while the left button works on it.
  bool Draw(const ClipView& clip, std::span<const editing::Mark> marks, std::span<const Sheets> sheets, float height);

 private:
  // What a press of the left button takes hold of.
  struct Grip {
    enum class Kind : std::uint8_t { kNewBox, kBox, kHotSpot };

    Kind kind = Kind::kNewBox;
    editing::Mark box{};
    Point sides{};  // for each axis: -1 for the near side, 1 for the far one. With neither, the whole box moves
  };

  void Aim(const ClipView& clip, const RectF& view);
  void PaintFrame(const ClipView& clip, const Frame& frame, std::span<const Sheets> sheets) const;
  Grip GripAtMouse(std::span<const editing::Mark> marks, const Frame& frame) const;
  void Drag(const Frame& frame);
  bool IsOnFrame(const editing::Mark& mark) const;

  // Between the untrimmed picture's pixels and the screen's.
  PointF OnScreen(PointF at) const { return {origin_.x + at.x * scale_, origin_.y + at.y * scale_}; }
  RectF OnScreen(const RectF& rect) const {
    return {OnScreen(PointF{rect.x, rect.y}).x, OnScreen(PointF{rect.x, rect.y}).y, rect.w * scale_, rect.h * scale_};
  }
  PointF MouseInPicture() const;

  Workspace& workspace_;
  int zoom_ = 0;  // steps from the scale that fits
  PointF pan_{};
  PointF origin_{};
  float scale_ = 1;
  std::optional<Grip> grip_;
  PointF pressed_at_{};  // in the picture
  bool has_dragged_ = false;
};

}  // namespace animgraph::preview
