// A bank as a plain, editable struct. The fields are those of the JSON file: see docs/formats.md.
// Places and sizes are in pixels, and frames count from 0 in their clip. Nothing is checked before it is loaded.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "animgraph/geometry.hpp"
#include "animgraph/located.hpp"

namespace animgraph {

struct FrameDefinition {
  Located<Rect> src_rect{};
  Located<double> duration{};                  // seconds, before the clip's speed
  std::optional<PointF> hot_spot{};            // if absent, the clip's
  std::vector<Located<std::string>> events{};  // names, emitted on arriving
  Point offset{};                              // of the kept pixels within the untrimmed picture
  std::optional<Size> source_size{};           // untrimmed
  bool rotated = false;                        // stored 90 degrees clockwise
  std::string spritesheet_path{};              // empty for the clip's
};

// Cells of the bank's grid. Here and below, `start` and `end` are both included.
struct FrameRangeDefinition {
  Located<int> start{};
  Located<int> end{};
  Located<double> frame_duration{};  // seconds
};

struct EventDefinition {
  Located<int> frame{};
  Located<std::string> name{};
};

struct WindowDefinition {
  Located<std::string> name{};
  Located<int> start{};
  Located<int> end{};
};

struct BoxDefinition {
  Located<std::string> name{};
  Located<int> start{};
  Located<int> end{};
  Located<RectF> rect{};  // within the untrimmed picture
};

// What a mirrored clip leaves absent, it takes from its original.
struct ClipDefinition {
  Located<std::string> name{};
  std::optional<bool> loop{};
  std::optional<Located<double>> speed{};             // divides the times of its frames; at 0 it stands still
  std::optional<Located<double>> frame_duration{};    // seconds; replaces the times of all its frames
  std::optional<FrameRangeDefinition> frame_range{};  // in place of `frames`
  std::vector<FrameDefinition> frames{};
  std::optional<Located<std::string>> next_animation{};  // an empty name means none
  std::string spritesheet_path{};                        // empty for the bank's
  std::optional<PointF> hot_spot{};                      // for frames without their own
  std::optional<std::vector<EventDefinition>> events{};
  std::optional<std::vector<WindowDefinition>> windows{};
  std::optional<std::vector<BoxDefinition>> boxes{};
  Located<std::string> mirror_of{};  // the name of its original; empty for none
};

struct BankDefinition {
  Located<std::string> id{};
  std::string spritesheet_path{};
  Located<int> frame_width{};  // the grid, needed only by frame ranges
  Located<int> frame_height{};
  Located<int> columns{};
  Located<int> spacing{};            // between cells
  Located<int> margin{};             // between the sheet's edge and the first cell
  std::optional<PointF> hot_spot{};  // for clips without their own
  std::vector<ClipDefinition> animations{};

  // For the loader; code leaves them alone.
  detail::SourceLocation animations_at{};
  detail::Sources sources{};
};

}  // namespace animgraph
