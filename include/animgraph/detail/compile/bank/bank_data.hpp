// A compiled bank: immutable clips, and their frames in flat arrays.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "animgraph/curve.hpp"
#include "animgraph/detail/compile/symbols.hpp"
#include "animgraph/detail/core/lists.hpp"
#include "animgraph/detail/core/source.hpp"
#include "animgraph/detail/core/ticks.hpp"
#include "animgraph/event_data.hpp"
#include "animgraph/events.hpp"
#include "animgraph/frame.hpp"

namespace animgraph::detail {

class DataPool;

// Frames are numbered through the whole bank. Number 0 stands for "nothing plays".
inline constexpr Index kNoFrame = 0;

// All that the update reads in order to go on from one frame to the next.
struct FrameLink {
  Ticks next_duration = 0;         // 0 if going on takes more than this: a clip ends, a window changes or time stands
  std::uint64_t to_next = 0;       // the next frame's number less this one's, modulo 2^64
  const Frame* to_show = nullptr;  // null in a clip of one frame
  std::uint32_t event_kinds = 0;   // what going on emits, as the bits of EventKinds: `loop`, frame events or both
  std::uint32_t windows = 0;       // a copy of this frame's

  bool loops() const { return Contains(static_cast<EventKinds>(event_kinds), EventKind::kLoop); }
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
  Index original = kNoIndex;  // the clip that it copies or mirrors
  bool loop = false;
  SourceLocation at{};

  Index last_frame() const { return first_frame + frame_count - 1; }
};

// What only queries read of a clip.
struct ClipExtras {
  std::vector<ClipCurve> curves{};
  EventData data{};
  double speed = 1;
};

struct BankData {
  BankData() {
    events.Close();
    boxes.Close();
  }

  // By frame number.
  std::vector<FrameLink> links{FrameLink{}};
  std::vector<Frame> frames{Frame{.sheet_path = ""}};
  std::vector<FrameInfo> infos{FrameInfo{}};
  std::vector<Ticks> frame_starts{0};  // the time in its clip that lies before it
  Lists<std::string_view> events;      // a frame's `motion` is its last
  // The `motion` event of leaving it backwards; empty for a frame without motion. A bank without any has no entries.
  std::vector<std::string_view> undone_motions;

  Lists<Box> boxes;  // list 0 is empty
  std::string_view id;
  NameTable clip_names;
  std::vector<ClipData> clips;
  std::vector<ClipExtras> extras;       // by clip, up to the last that has any
  std::uint64_t frame_numbering = 0;    // a hash of the clips' names and frame counts, which decide the frames' numbers
  const DataPool* data_pool = nullptr;  // the manager's, which knows the data of `events`
  NameTable windows;                    // in byte order, which is the order of their events
  std::vector<SourceLocation> window_places;  // by window: where its name is first written
  bool is_export = false;                     // it is an art tool's file as it stands
  Sources sources;
  SourceLocation at;  // of the list of clips
  std::shared_ptr<const BankSymbols> symbols;

  std::span<const ClipCurve> CurvesOf(Index clip) const {
    return clip < extras.size() ? std::span<const ClipCurve>{extras[clip].curves} : std::span<const ClipCurve>{};
  }
  EventData DataOfClip(Index clip) const { return clip < extras.size() ? extras[clip].data : EventData{}; }

  // Those that were written as events, so without `motion`.
  std::span<const std::string_view> NamedEventsOf(Index frame) const {
    const bool moves = frame < undone_motions.size() && !undone_motions[frame].empty();
    return events[frame].first(events[frame].size() - (moves ? 1 : 0));
  }

  // 0 at speed 0.
  Ticks LengthOf(const ClipData& clip) const {
    return frame_starts[clip.last_frame()] + infos[clip.last_frame()].duration;
  }
};

}  // namespace animgraph::detail
