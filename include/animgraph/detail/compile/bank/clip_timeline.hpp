// Spreads a clip's events, motion, windows and boxes over its frames.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/bank/bank_data.hpp"
#include "animgraph/detail/compile/bank/clip_tracks.hpp"
#include "animgraph/detail/compile/bank/data_compiler.hpp"

namespace animgraph::detail {

// Visits the frames once, in order, so the work is linear however long the ranges are.
class ClipTimeline {
 public:
  ClipTimeline(const ClipTracks& tracks, BankData& bank, NamePool& pool, DataCompiler& data, Reporter& reporter)
      : tracks_(tracks), bank_(bank), pool_(pool), data_(data), reporter_(reporter) {
    if (!tracks.events.empty() || !tracks.windows.empty() || !tracks.boxes.empty())
      starting_.resize(tracks.frame_count);
    for (const auto& event : tracks.events.items()) At(event.start).events.push_back(event.definition);
    for (const auto& window : tracks.windows.items()) At(window.start).windows.push_back(&window);
    for (const auto& box : tracks.boxes.items()) At(box.start).boxes.push_back(&box);
  }

  // Appends the list of events of frame `index`, which is the bank's last so far, and fills in `info`.
  void Visit(Index index, const Frame& frame, const FrameDefinition* given, FrameInfo& info) {
    if (given != nullptr && tracks_.frames_have_events) AddOwnEvents(*given);
    if (!starting_.empty()) {
      const Starting& starting = starting_[index];
      for (const EventDefinition* event : starting.events)
        bank_.events.Append(data_.EventName(event->name.value, event->data));
      info.windows = WindowsAt(static_cast<int>(index), starting);
      info.boxes = BoxesAt(static_cast<int>(index), starting, frame.source_size.w);
    }
    if (!tracks_.motion.empty()) AddMotion(tracks_.motion.items()[index]);
    bank_.events.Close();
  }

 private:
  using PlacedBox = Placed<BoxDefinition>;

  struct Starting {
    std::vector<const EventDefinition*> events;
    std::vector<const Placed<WindowDefinition>*> windows;
    std::vector<const PlacedBox*> boxes;
  };

  Starting& At(const Located<int>& frame) { return starting_[static_cast<std::size_t>(frame.value)]; }

  void AddOwnEvents(const FrameDefinition& frame) {
    if (frame.event_data.size() > frame.events.size())
      reporter_.Error(DiagnosticCode::kBadValue, frame.src_rect.at, "a frame has more 'event_data' than 'events'");
    for (std::size_t index = 0; index < frame.events.size(); ++index) {
      const Located<std::string>& name = frame.events[index];
      if (!CheckNotEmpty(name, "an event's name", reporter_)) continue;
      bank_.events.Append(index < frame.event_data.size() ? data_.EventName(name.value, frame.event_data[index])
                                                          : pool_.Keep(name.value));
    }
  }

  void AddMotion(Motion motion) {
    if (motion == Motion{}) return;
    if (tracks_.flip_motion) motion.x = -motion.x;
    bank_.events.Append(data_.MotionName(motion.x, motion.y));
    bank_.undone_motions.resize(bank_.frames.size());
    bank_.undone_motions.back() = data_.MotionName(-motion.x, -motion.y);
  }

  std::uint32_t WindowsAt(int frame, const Starting& starting) {
    for (const Placed<WindowDefinition>* window : starting.windows) {
      const Index bit = bank_.windows.Find(window->definition->name.value);  // missing only past the limit
      if (bit != kNoIndex && window->end.value >= open_before_[bit]) open_before_[bit] = window->end.value + 1;
    }
    std::uint32_t open = 0;
    for (Index bit = 0; bit < bank_.windows.size(); ++bit) open |= frame < open_before_[bit] ? 1U << bit : 0U;
    return open;
  }

  // Frames share a list until a box starts or ends, or the width that mirrors them changes.
  Index BoxesAt(int frame, const Starting& starting, int width) {
    if (starting.boxes.empty() && frame <= list_end_ && (!list_flipped_ || width == list_width_)) return list_;
    std::erase_if(live_boxes_, [frame](const PlacedBox* box) { return box->end.value < frame; });
    live_boxes_.insert(live_boxes_.end(), starting.boxes.begin(), starting.boxes.end());
    // By their starts as written, so that a frame lists its boxes alike wherever an `order` puts it.
    std::sort(live_boxes_.begin(), live_boxes_.end(), [](const PlacedBox* a, const PlacedBox* b) {
      return std::pair{a->definition->start.value, a} < std::pair{b->definition->start.value, b};
    });
    list_end_ = INT32_MAX;
    list_width_ = width;
    list_flipped_ = false;
    for (const PlacedBox* box : live_boxes_) {
      RectF rect = box->definition->rect.value;
      if (box->flipped != tracks_.flip_boxes) {
        rect.x = static_cast<float>(width) - rect.x - rect.w;
        list_flipped_ = true;
      }
      bank_.boxes.Append({pool_.Keep(box->definition->name.value), rect});
      list_end_ = (std::min)(list_end_, box->end.value);
    }
    return list_ = live_boxes_.empty() ? 0 : bank_.boxes.Close();
  }

  const ClipTracks& tracks_;
  BankData& bank_;
  NamePool& pool_;
  DataCompiler& data_;
  Reporter& reporter_;
  std::vector<Starting> starting_;              // by frame; empty if the clip has none of the three
  std::array<int, kMaxWindows> open_before_{};  // by window: the first frame past it
  std::vector<const PlacedBox*> live_boxes_;
  Index list_ = 0;
  int list_end_ = INT32_MAX;  // the last frame that `list_` fits
  int list_width_ = 0;
  bool list_flipped_ = false;  // any box of it
};

}  // namespace animgraph::detail
