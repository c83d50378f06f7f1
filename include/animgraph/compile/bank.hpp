// A compiled bank: immutable clips, and their frames in flat arrays.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/compile/layout.hpp"
#include "animgraph/core/geometry.hpp"
#include "animgraph/core/ids.hpp"
#include "animgraph/core/lists.hpp"
#include "animgraph/core/source.hpp"
#include "animgraph/core/time.hpp"

namespace animgraph {

// All that a renderer needs. `offset` and `hot_spot` are already mirrored if the frame is `flipped`.
struct Frame {
  Rect src_rect{};                       // the area in the sheet
  PointF hot_spot{};                     // within the untrimmed picture
  Point offset{};                        // of the kept pixels within the untrimmed picture
  Size source_size{};                    // of the untrimmed picture
  std::uint32_t sheet = 0;               // the same for one path in all of a manager's banks
  bool rotated = false;                  // stored 90 degrees clockwise
  bool flipped = false;                  // to be drawn mirrored, left to right
  std::string_view sheet_path{};         // zero-terminated
  std::chrono::microseconds duration{};  // after the clip's speed; 0 in a clip of speed 0
};

// An area of the untrimmed picture. One of zero size is a point.
struct Box {
  std::string_view name{};
  RectF rect{};
};

struct Clip {
  std::string_view name{};
  std::span<const Frame> frames{};
  bool loop = false;
  std::string_view next_animation{};  // empty for none
};

namespace detail {

// Frames are numbered through the whole bank. Number 0 stands for "nothing plays".
inline constexpr Index kNoFrame = 0;

// The events that the end of a frame brings.
inline constexpr std::uint32_t kStepLoops = 1;
inline constexpr std::uint32_t kStepHasEvents = 2;  // the next frame does

// All that the fast update reads of a frame.
struct FrameStep {
  Ticks next_duration = 0;         // 0 leaves it to the general routine: a clip ends, a window changes, or time stands
  std::uint64_t to_next = 0;       // the next frame's number less this one's, modulo 2^64
  const Frame* to_show = nullptr;  // null in a clip of one frame
  std::uint32_t marks = 0;
};

struct FrameInfo {
  Ticks duration = 0;  // 0 if it never ends
  Index clip = kNoIndex;
  std::uint32_t windows = 0;  // a bit for each of BankData::windows
  Index boxes = 0;            // list in BankData::boxes
};

struct ClipData {
  Index first_frame = kNoFrame;
  Index frame_count = 0;
  Index next = kNoIndex;
  Index original = kNoIndex;  // the clip that it mirrors
  bool loop = false;
  bool has_windows = false;
  SourceLocation at{};

  Index last_frame() const { return first_frame + frame_count - 1; }
};

struct BankData {
  BankData() {
    events.Close();
    boxes.Close();
  }

  // By frame number.
  std::vector<FrameStep> steps{FrameStep{}};
  std::vector<Frame> frames{Frame{}};
  std::vector<FrameInfo> infos{FrameInfo{}};
  Lists<std::string_view> events;

  Lists<Box> boxes;  // list 0 is empty
  std::string_view id;
  NameTable clip_names;
  std::vector<ClipData> clips;
  NameTable windows;  // in byte order, which is the order of their events
  Sources sources;
  SourceLocation at;  // of the list of clips
  std::shared_ptr<const BankLayout> layout;
};

}  // namespace detail

// Owned by the manager. A pointer to it, its clips or its frames is good until the next load or unload.
class Bank {
 public:
  // A copy would point into the original's frames.
  Bank(const Bank&) = delete;
  Bank(Bank&&) = default;

  std::string_view id() const { return data_.id; }
  std::span<const std::string_view> clip_names() const { return data_.clip_names.names(); }
  std::span<const std::string_view> window_names() const { return data_.windows.names(); }

  // Null if there is none.
  const Clip* FindClip(const Name auto& name) const {
    const detail::Index index = data_.clip_names.Find(name);
    return index == detail::kNoIndex ? nullptr : &clips_[index];
  }

 private:
  friend detail::Access;
  explicit Bank(detail::BankData&& data) : data_(std::move(data)) {
    clips_.reserve(data_.clips.size());
    for (const detail::ClipData& clip : data_.clips) {
      clips_.push_back({data_.clip_names[detail::CountOf(clips_)],
                        std::span{data_.frames}.subspan(clip.first_frame, clip.frame_count), clip.loop,
                        clip.next == detail::kNoIndex ? std::string_view{} : data_.clip_names[clip.next]});
    }
  }

  detail::BankData data_;
  std::vector<Clip> clips_;
};

}  // namespace animgraph
