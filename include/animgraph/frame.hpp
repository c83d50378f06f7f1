// What a renderer and a collision test get of a frame.
#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

#include "animgraph/detail/core/released_members.hpp"
#include "animgraph/geometry.hpp"

namespace animgraph {

// All that a renderer needs, in pixels. A copy is good as long as the manager.
// `offset` and `hot_spot` are already mirrored if the frame is `flipped`.
struct Frame {
  Rect src_rect{};                       // the area in the sheet
  PointF hot_spot{};                     // within the untrimmed picture
  Point offset{};                        // of the kept pixels within the untrimmed picture
  Size source_size{};                    // of the untrimmed picture
  std::uint32_t sheet = 0;               // an index into the manager's sheet_paths()
  bool rotated = false;                  // stored a quarter turn from upright: clockwise, unless `anticlockwise`
  bool flipped = false;                  // to be drawn mirrored, left to right
  std::string_view sheet_path{};         // zero-terminated
  std::chrono::microseconds duration{};  // after the clip's speed; 0 in a clip of speed 0
  bool anticlockwise = false;            // the way that a `rotated` frame was turned, as libGDX packs

  using ReleasedMembers =
      detail::Members<&Frame::src_rect, &Frame::hot_spot, &Frame::offset, &Frame::source_size, &Frame::sheet,
                      &Frame::rotated, &Frame::flipped, &Frame::sheet_path, &Frame::duration>;
};

// An area of the untrimmed picture, in pixels, already mirrored if its frame is. One of zero size is a point.
struct Box {
  std::string_view name{};
  RectF rect{};
};

}  // namespace animgraph
