// Spreads a clip's events, windows and boxes over its frames.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "animgraph/detail/compile/bank/bank_data.hpp"
#include "animgraph/detail/compile/bank/clip_frames.hpp"

namespace animgraph::detail {

// Visits the frames once, in order, so the work is linear however long the ranges are.
class ClipTimeline {
 public:
  ClipTimeline(const ClipRecipe& recipe, Index frame_count, BankData& bank, NamePool& pool, Reporter& reporter)
      : recipe_(recipe), frame_count_(frame_count), bank_(bank), pool_(pool), reporter_(reporter) {
    if (!recipe.events.empty() || !recipe.windows.empty() || !recipe.boxes.empty()) starting_.resize(frame_count);
    for (const EventDefinition& event : recipe.events) {
      if (Check(event.name, "an event's name", event.frame, event.frame)) At(event.frame).events.push_back(&event);
    }
    for (const WindowDefinition& window : recipe.windows) {
      if (Check(window.name, "a window's name", window.start, window.end)) At(window.start).windows.push_back(&window);
    }
    for (const BoxDefinition& box : recipe.boxes) {
      if (Check(box.name, "a box's name", box.start, box.end)) At(box.start).boxes.push_back(&box);
      if (!(box.rect.value.w >= 0 && box.rect.value.h >= 0)) {
        reporter_.Error(DiagnosticCode::kBadValue, box.rect.at, "a box's 'w' and 'h' must be 0 or more");
      }
    }
  }

  // Appends the list of events of frame `index` to the bank, and fills in `info`.
  void Visit(Index index, const Frame& frame, const FrameDefinition* given, FrameInfo& info) {
    if (given != nullptr) {
      for (const Located<std::string>& name : given->events) {
        if (CheckNotEmpty(name, "an event's name", reporter_)) bank_.events.Append(pool_.Keep(name.value));
      }
    }
    if (!starting_.empty()) {
      const Starting& starting = starting_[index];
      for (const EventDefinition* event : starting.events) bank_.events.Append(pool_.Keep(event->name.value));
      info.windows = WindowsAt(static_cast<int>(index), starting);
      info.boxes = BoxesAt(static_cast<int>(index), starting, frame.source_size.w);
    }
    bank_.events.Close();
  }

 private:
  struct Starting {
    std::vector<const EventDefinition*> events;
    std::vector<const WindowDefinition*> windows;
    std::vector<const BoxDefinition*> boxes;
  };

  Starting& At(const Located<int>& frame) { return starting_[static_cast<std::size_t>(frame.value)]; }

  bool CheckFrame(const Located<int>& frame) const {
    if (frame.value >= 0 && static_cast<Index>(frame.value) < frame_count_) return true;
    reporter_.Error(DiagnosticCode::kBadValue, frame.at,
                    Join({"clip ", Quote(recipe_.own->name.value), " has no frame ", std::to_string(frame.value),
                          "; its frames count from 0 to ", std::to_string(frame_count_ - 1)}));
    return false;
  }

  bool Check(const Located<std::string>& name, std::string_view what, const Located<int>& start,
             const Located<int>& end) const {
    const bool named = CheckNotEmpty(name, what, reporter_);
    const bool starts = CheckFrame(start);
    return CheckFrame(end) && starts && CheckOrder(start, end, reporter_) && named;
  }

  std::uint32_t WindowsAt(int frame, const Starting& starting) {
    for (const WindowDefinition* window : starting.windows) {
      const Index bit = bank_.windows.Find(window->name.value);  // missing only past the limit
      if (bit != kNoIndex && window->end.value >= open_before_[bit]) open_before_[bit] = window->end.value + 1;
    }
    std::uint32_t open = 0;
    for (Index bit = 0; bit < bank_.windows.size(); ++bit) open |= frame < open_before_[bit] ? 1U << bit : 0U;
    return open;
  }

  // Frames share a list until a box starts or ends, or the width that mirrors them changes.
  Index BoxesAt(int frame, const Starting& starting, int width) {
    if (starting.boxes.empty() && frame <= list_end_ && (!recipe_.flip_boxes || width == list_width_)) return list_;
    std::erase_if(live_boxes_, [frame](const BoxDefinition* box) { return box->end.value < frame; });
    live_boxes_.insert(live_boxes_.end(), starting.boxes.begin(), starting.boxes.end());
    list_end_ = INT32_MAX;
    list_width_ = width;
    for (const BoxDefinition* box : live_boxes_) {
      RectF rect = box->rect.value;
      if (recipe_.flip_boxes) rect.x = static_cast<float>(width) - rect.x - rect.w;
      bank_.boxes.Append({pool_.Keep(box->name.value), rect});
      list_end_ = (std::min)(list_end_, box->end.value);
    }
    return list_ = live_boxes_.empty() ? 0 : bank_.boxes.Close();
  }

  const ClipRecipe& recipe_;
  Index frame_count_;
  BankData& bank_;
  NamePool& pool_;
  Reporter& reporter_;
  std::vector<Starting> starting_;              // by frame; empty if the clip has none of the three
  std::array<int, kMaxWindows> open_before_{};  // by window: the first frame past it
  std::vector<const BoxDefinition*> live_boxes_;
  Index list_ = 0;
  int list_end_ = INT32_MAX;  // the last frame that `list_` fits
  int list_width_ = 0;
};

}  // namespace animgraph::detail
