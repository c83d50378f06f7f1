// Where and how to draw a frame, whether it is trimmed, rotated or flipped.
#pragma once

#include <array>

#include "animgraph/frame.hpp"

namespace animgraph {

// How an entity stands on the screen, with y down.
struct Pose {
  PointF position{};      // where the hot spot goes
  float scale = 1;        // screen units for each pixel; above 0
  bool mirrored = false;  // about the hot spot, on top of the frame's own `flipped`
};

// The same picture, for the two kinds of renderer.
struct Placement {
  // For one that takes vertices: `area` on the screen, and the pixel positions in the sheet that go to its top left,
  // top right, bottom right and bottom left corners.
  RectF area{};
  std::array<PointF, 4> texels{};

  // For one like SDL_RenderCopyEx: copy the frame's `src_rect` to `target`, flip it, then turn it about its centre.
  RectF target{};
  bool flip_x = false;
  bool flip_y = false;
  float degrees = 0;  // clockwise
};

// Where one of the frame's boxes lands on the screen.
constexpr RectF Place(const Frame& frame, const Box& box, const Pose& pose) {
  const RectF& rect = box.rect;
  const float left = rect.x - frame.hot_spot.x;
  return {pose.position.x + (pose.mirrored ? -left - rect.w : left) * pose.scale,
          pose.position.y + (rect.y - frame.hot_spot.y) * pose.scale, rect.w * pose.scale, rect.h * pose.scale};
}

// Where the frame's kept pixels land on the screen. Nothing is rounded.
constexpr Placement Place(const Frame& frame, const Pose& pose = {}) {
  const auto as_float = [](int pixels) { return static_cast<float>(pixels); };
  const RectF stored{as_float(frame.src_rect.x), as_float(frame.src_rect.y), as_float(frame.src_rect.w),
                     as_float(frame.src_rect.h)};
  const RectF kept{as_float(frame.offset.x), as_float(frame.offset.y), frame.rotated ? stored.h : stored.w,
                   frame.rotated ? stored.w : stored.h};
  const RectF area = Place(frame, Box{.rect = kept}, pose);
  const float right = stored.x + stored.w;
  const float bottom = stored.y + stored.h;
  Placement placed{area, {{{stored.x, stored.y}, {right, stored.y}, {right, bottom}, {stored.x, bottom}}}, area};
  auto& texels = placed.texels;
  if (frame.rotated) {
    texels = frame.anticlockwise ? std::array{texels[3], texels[0], texels[1], texels[2]}
                                 : std::array{texels[1], texels[2], texels[3], texels[0]};
    placed.target = {area.x + (area.w - area.h) / 2, area.y + (area.h - area.w) / 2, area.h, area.w};
    placed.degrees = frame.anticlockwise ? 90 : -90;
  }
  if (frame.flipped != pose.mirrored) {
    texels = {texels[1], texels[0], texels[3], texels[2]};
    (frame.rotated ? placed.flip_y : placed.flip_x) = true;
  }
  return placed;
}

}  // namespace animgraph
