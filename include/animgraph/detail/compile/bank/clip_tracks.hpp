// What lies along a clip's frames, as it passes from originals to copies and through each `order`.
#pragma once

#include <algorithm>
#include <cfloat>
#include <cstddef>
#include <memory>
#include <numeric>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/bank/frame_order.hpp"
#include "animgraph/detail/compile/validation.hpp"

namespace animgraph::detail {

// A list that copies of a clip share until they change it.
template <class T>
class SharedList {
 public:
  SharedList() = default;
  explicit SharedList(std::vector<T> items)
      : items_(items.empty() ? nullptr : std::make_shared<const std::vector<T>>(std::move(items))) {}

  std::span<const T> items() const { return items_ ? std::span<const T>{*items_} : std::span<const T>{}; }
  std::vector<T> Copy() const { return items_ ? *items_ : std::vector<T>{}; }
  std::size_t size() const { return items().size(); }
  bool empty() const { return !items_; }

 private:
  std::shared_ptr<const std::vector<T>> items_;
};

struct PlacedCurve {
  const CurveDefinition* definition = nullptr;
  std::vector<float> keys{};
};

// All of it fits `frame_count`.
struct ClipTracks {
  Index frame_count = 0;                           // 0 if the clip has no usable frames, and then nothing else either
  SharedList<Index> written_frames{};              // for each frame, its number as written; empty if that is its own
  SharedList<const FrameTimeDefinition*> times{};  // for each frame, or empty; null leaves a frame's time as it is
  bool frames_have_events = true;                  // false once `replaces` has dropped those that the frames carry
  SharedList<Placed<EventDefinition>> events{};
  SharedList<Placed<WindowDefinition>> windows{};
  SharedList<Placed<BoxDefinition>> boxes{};
  SharedList<Motion> motion{};  // for each frame, or empty
  SourceLocation motion_at{};
  SharedList<PlacedCurve> curves{};

  // Whether the list came through an odd number of mirrors.
  bool flip_boxes = false;
  bool flip_motion = false;

  std::size_t KeyCount() const {
    std::size_t keys = 0;
    for (const PlacedCurve& curve : curves.items()) keys += curve.keys.size();
    return keys;
  }
};

inline bool CheckOrder(const Located<int>& start, const Located<int>& end, Reporter& reporter,
                       std::string_view advice = {}) {
  if (start.value <= end.value) return true;
  reporter.Error(
      DiagnosticCode::kBadValue, end.at,
      Join({"'end' (", std::to_string(end.value), ") is before 'start' (", std::to_string(start.value), ")", advice}));
  return false;
}

// Changes the tracks of one clip. What does not fit is reported and left out.
class TrackEditor {
 public:
  TrackEditor(ClipTracks& tracks, std::string_view clip, Reporter& reporter)
      : tracks_(tracks), clip_(clip), reporter_(reporter) {}

  // The lists that `entry` has take the place of those that were copied.
  void DropReplaced(const ClipDefinition& entry) {
    if (entry.frame_duration) tracks_.times = {};
    if (entry.events) tracks_.events = {};
    if (entry.windows) tracks_.windows = {};
    if (entry.boxes) tracks_.boxes = {};
    if (entry.motion) tracks_.motion = {};
    if (entry.curves) tracks_.curves = {};
  }

  // What was copied stays on the frames of the same numbers.
  void ReplaceFrames(Index frame_count) {
    if (frame_count == 0) tracks_ = {};
    tracks_.frame_count = frame_count;
    tracks_.written_frames = {};
    tracks_.times = {};
    tracks_.frames_have_events = true;
    KeepIf(tracks_.events, [this](const auto& span) { return CheckSpan(span); });
    KeepIf(tracks_.windows, [this](const auto& span) { return CheckSpan(span); });
    KeepIf(tracks_.boxes, [this](const auto& span) { return CheckSpan(span); });
    KeepIf(tracks_.curves,
           [this](const PlacedCurve& curve) { return CheckKeyCount(*curve.definition, curve.keys.size()); });
    if (!CheckMotionCount(tracks_.motion.size())) tracks_.motion = {};
  }

  void Rearrange(FrameOrder order, bool loop) {
    if (order == FrameOrder::kForward || tracks_.frame_count == 0) return;
    const Rearrangement rearrangement{order, loop};
    const auto move_spans = [&]<class T>(SharedList<T>& spans) {
      spans = SharedList{rearrangement.OfSpans(spans.Copy(), static_cast<int>(tracks_.frame_count))};
    };
    move_spans(tracks_.events);
    move_spans(tracks_.windows);
    move_spans(tracks_.boxes);
    if (!tracks_.times.empty()) tracks_.times = SharedList{rearrangement.OfFrames(tracks_.times.Copy())};
    if (!tracks_.motion.empty()) tracks_.motion = SharedList{rearrangement.OfFrames(tracks_.motion.Copy())};
    std::vector<PlacedCurve> curves = tracks_.curves.Copy();
    for (auto& [definition, keys] : curves)
      keys = definition->smooth ? rearrangement.OfSmoothKeys(keys) : rearrangement.OfFrames(keys);
    tracks_.curves = SharedList{std::move(curves)};
    std::vector<Index> frames = tracks_.written_frames.Copy();
    if (frames.empty()) {
      frames.resize(tracks_.frame_count);
      std::iota(frames.begin(), frames.end(), Index{0});
    }
    tracks_.written_frames = SharedList{rearrangement.OfFrames(std::move(frames))};
    tracks_.frame_count = CountOf(tracks_.written_frames);
  }

  // The entry's lists are taken as written, on the frames as they are now.
  void Add(const ClipDefinition& entry) {
    if (tracks_.frame_count == 0) return;
    Drop(entry.replaces);
    if (!entry.frame_times.empty()) SetTimes(entry.frame_times);
    if (entry.events) AddSpans(tracks_.events, *entry.events);
    if (entry.windows) AddSpans(tracks_.windows, *entry.windows);
    if (entry.boxes) AddSpans(tracks_.boxes, *entry.boxes);
    if (entry.motion) SetMotion(*entry.motion);
    if (entry.curves) AddCurves(*entry.curves);
  }

 private:
  template <class T, class Fits>
  static void KeepIf(SharedList<T>& list, Fits fits) {
    std::vector<T> items = list.Copy();
    if (std::erase_if(items, [&](const T& item) { return !fits(item); }) > 0) list = SharedList{std::move(items)};
  }

  void Drop(const ReplacedLists& lists) {
    if (lists.events) tracks_.frames_have_events = false;
    if (lists.events) tracks_.events = {};
    if (lists.windows) tracks_.windows = {};
    if (lists.boxes) tracks_.boxes = {};
  }

  void SetTimes(const std::vector<FrameTimeDefinition>& definitions) {
    std::vector<const FrameTimeDefinition*> times = tracks_.times.Copy();
    times.resize(tracks_.frame_count);
    for (const FrameTimeDefinition& time : definitions) {
      if (CheckFrame(time.frame)) times[static_cast<std::size_t>(time.frame.value)] = &time;
    }
    tracks_.times = SharedList{std::move(times)};
  }

  std::string FrameCountText() const {
    return Join({"clip ", Quote(clip_), " has ", std::to_string(tracks_.frame_count),
                 tracks_.frame_count == 1 ? " frame" : " frames",
                 tracks_.written_frames.empty() ? "" : " after 'order'"});
  }

  bool CheckFrame(const Located<int>& frame) const {
    if (frame.value >= 0 && static_cast<Index>(frame.value) < tracks_.frame_count) return true;
    reporter_.Error(DiagnosticCode::kBadValue, frame.at,
                    Join({"clip ", Quote(clip_), " has no frame ", std::to_string(frame.value),
                          "; its frames count from 0 to ", std::to_string(tracks_.frame_count - 1)}));
    return false;
  }

  template <class Definition>
  bool CheckSpan(const Placed<Definition>& span) const {
    const bool starts = CheckFrame(span.start);
    return CheckFrame(span.end) && starts && CheckOrder(span.start, span.end, reporter_);
  }

  Placed<EventDefinition> Place(const EventDefinition& event) const {
    CheckNotEmpty(event.name, "an event's name", reporter_);
    return {&event, event.frame, event.frame};
  }

  Placed<WindowDefinition> Place(const WindowDefinition& window) const {
    CheckNotEmpty(window.name, "a window's name", reporter_);
    return {&window, window.start, window.end};
  }

  Placed<BoxDefinition> Place(const BoxDefinition& box) const {
    CheckNotEmpty(box.name, "a box's name", reporter_);
    if (!(box.rect.value.w >= 0 && box.rect.value.h >= 0))
      reporter_.Error(DiagnosticCode::kBadValue, box.rect.at, "a box's 'w' and 'h' must be 0 or more");
    return {&box, box.start, box.end, tracks_.flip_boxes};
  }

  template <class Definition>
  void AddSpans(SharedList<Placed<Definition>>& list, const std::vector<Definition>& definitions) {
    std::vector<Placed<Definition>> spans = list.Copy();
    for (const Definition& definition : definitions) {
      if (const Placed<Definition> span = Place(definition); CheckSpan(span)) spans.push_back(span);
    }
    list = SharedList{std::move(spans)};
  }

  bool CheckMotionCount(std::size_t count) const {
    if (count == 0 || count == tracks_.frame_count) return true;
    reporter_.Error(
        DiagnosticCode::kBadValue, tracks_.motion_at,
        Join({"'motion' needs an [x, y] for each frame: it has ", std::to_string(count), ", but ", FrameCountText()}));
    return false;
  }

  void SetMotion(const Located<std::vector<Motion>>& motion) {
    tracks_.motion_at = motion.at;
    tracks_.flip_motion = false;
    tracks_.motion = CheckMotionCount(motion.value.size()) ? SharedList{motion.value} : SharedList<Motion>{};
    for (const Motion& step : tracks_.motion.items()) {
      if (IsWithin(step.x, kMaxCoordinate) && IsWithin(step.y, kMaxCoordinate)) continue;
      return reporter_.Error(DiagnosticCode::kBadValue, motion.at,
                             Join({"'motion' must be within ", std::to_string(kMaxCoordinate), " pixels a frame"}));
    }
  }

  bool CheckKeyCount(const CurveDefinition& curve, std::size_t count) const {
    if (count == 1 || count == tracks_.frame_count || (curve.smooth && count > 0)) return true;
    reporter_.Error(DiagnosticCode::kBadValue, curve.keys.at,
                    count == 0
                        ? Join({"curve ", Quote(curve.name.value), " needs at least one number"})
                        : Join({"curve ", Quote(curve.name.value), " has ", std::to_string(count), " numbers, but ",
                                FrameCountText(), "; give one for each frame, or one for all, or make it 'smooth'"}));
    return false;
  }

  // Each takes the place of an earlier one of its name.
  void AddCurves(const std::vector<CurveDefinition>& definitions) {
    NamePool pool;
    NameTable names;
    std::vector<PlacedCurve> added;
    for (const CurveDefinition& curve : definitions) {
      if (!Declare(curve.name, "curve", names, pool, reporter_) || !CheckKeyCount(curve, curve.keys.value.size()))
        continue;
      std::vector<float>& keys = added.emplace_back(PlacedCurve{&curve}).keys;
      for (const double key : curve.keys.value) {
        const bool fits = IsWithin(key, static_cast<double>(FLT_MAX));
        keys.push_back(fits ? static_cast<float>(key) : 0);
        if (fits || reporter_.full()) continue;
        reporter_.Error(DiagnosticCode::kBadValue, curve.keys.at,
                        Join({"the numbers of curve ", Quote(curve.name.value), " must fit a 32-bit float"}));
      }
    }
    std::vector<PlacedCurve> curves = tracks_.curves.Copy();
    std::erase_if(curves, [&](const PlacedCurve& old) { return names.Find(old.definition->name.value) != kNoIndex; });
    curves.insert(curves.end(), added.begin(), added.end());
    tracks_.curves = SharedList{std::move(curves)};
  }

  ClipTracks& tracks_;
  std::string_view clip_;
  Reporter& reporter_;
};

}  // namespace animgraph::detail
