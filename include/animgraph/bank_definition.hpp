// A bank as a plain, editable struct. The fields are those of the JSON file: see docs/formats.md and docs/clips.md.
// Places and sizes are in pixels, and frames count from 0 in their clip. Nothing is checked before it is loaded.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "animgraph/detail/core/released_members.hpp"
#include "animgraph/geometry.hpp"
#include "animgraph/located.hpp"

namespace animgraph {

enum class FrameOrder : std::uint8_t { kForward, kReverse, kPingPong };

// The word that files use.
constexpr std::string_view ToString(FrameOrder order) {
  switch (order) {
    case FrameOrder::kForward: return "forward";
    case FrameOrder::kReverse: return "reverse";
    case FrameOrder::kPingPong: return "pingpong";
  }
  return {};
}

// How far one frame moves the entity.
using Motion = BasicPoint<double>;

struct DataEntryDefinition {
  Located<std::string> key{};
  std::variant<bool, int, double, std::string> value{};  // the game reads both kinds of number as a double
};

using DataDefinition = std::vector<DataEntryDefinition>;

struct FrameDefinition {
  Located<Rect> src_rect{};
  Located<double> duration{};                  // seconds, before the clip's speed
  std::optional<PointF> hot_spot{};            // if absent, the clip's
  std::vector<Located<std::string>> events{};  // names, emitted on arriving
  Point offset{};                              // of the kept pixels within the untrimmed picture
  std::optional<Size> source_size{};           // untrimmed
  bool rotated = false;                        // stored a quarter turn from upright: clockwise, unless `anticlockwise`
  std::string spritesheet_path{};              // empty for the clip's
  std::vector<DataDefinition> event_data{};    // of the first so many of `events`
  bool anticlockwise = false;                  // the way that a `rotated` frame was turned

  using ReleasedMembers =
      detail::Members<&FrameDefinition::src_rect, &FrameDefinition::duration, &FrameDefinition::hot_spot,
                      &FrameDefinition::events, &FrameDefinition::offset, &FrameDefinition::source_size,
                      &FrameDefinition::rotated, &FrameDefinition::spritesheet_path>;
};

// The keys of these names in a BankDefinition.
struct GridDefinition {
  Located<int> frame_width{};
  Located<int> frame_height{};
  Located<int> columns{};
  Located<int> spacing{};
  Located<int> margin{};
};

// Cells of the bank's grid. Here and below, `start` and `end` are both included.
struct FrameRangeDefinition {
  Located<int> start{};
  Located<int> end{};
  Located<double> frame_duration{};      // seconds
  std::optional<GridDefinition> grid{};  // in place of the bank's, for a clip that was imported from another bank

  using ReleasedMembers =
      detail::Members<&FrameRangeDefinition::start, &FrameRangeDefinition::end, &FrameRangeDefinition::frame_duration>;
};

struct EventDefinition {
  Located<int> frame{};
  Located<std::string> name{};
  DataDefinition data{};

  using ReleasedMembers = detail::Members<&EventDefinition::frame, &EventDefinition::name>;
};

// One frame's time, in place of the one that it was given or has taken over.
struct FrameTimeDefinition {
  Located<int> frame{};
  Located<double> duration{};  // seconds, before the clip's speed
};

// An entry's `replaces`: the lists of which it keeps nothing that was imported, copied or carried by a frame.
struct ReplacedLists {
  bool events = false;
  bool windows = false;
  bool boxes = false;
  friend bool operator==(const ReplacedLists&, const ReplacedLists&) = default;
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

struct CurveDefinition {
  Located<std::string> name{};
  Located<std::vector<double>> keys{};  // one for each frame or one for all, unless it is smooth
  bool smooth = false;                  // it runs straight between its keys, spread evenly over the clip's time
};

// What a copy or a mirror leaves absent, it takes from its original. With a `*` in both names, it is a pattern.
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
  Located<std::string> mirror_of{};                      // the name of its original; empty for none
  Located<std::string> copy_of{};                        // likewise, but not flipped
  FrameOrder order = FrameOrder::kForward;               // this entry's lists count the frames as it leaves them
  std::optional<Located<std::vector<Motion>>> motion{};  // one for each frame; empty for none
  std::optional<std::vector<CurveDefinition>> curves{};
  std::optional<DataDefinition> data{};  // of the clip itself, such as that of an Aseprite tag

  // Entries of importing banks that cannot be folded into the keys above. Each in turn sets `loop`, applies its
  // `order` and `replaces`, adds its frame times, events, windows, boxes and curves, and replaces the motion. Their
  // other keys are not read.
  std::vector<ClipDefinition> additions{};

  std::vector<FrameTimeDefinition> frame_times{};  // of two for one frame, the later counts
  ReplacedLists replaces{};

  using ReleasedMembers =
      detail::Members<&ClipDefinition::name, &ClipDefinition::loop, &ClipDefinition::speed,
                      &ClipDefinition::frame_duration, &ClipDefinition::frame_range, &ClipDefinition::frames,
                      &ClipDefinition::next_animation, &ClipDefinition::spritesheet_path, &ClipDefinition::hot_spot,
                      &ClipDefinition::events, &ClipDefinition::windows, &ClipDefinition::boxes,
                      &ClipDefinition::mirror_of>;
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
