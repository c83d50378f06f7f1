// What the frames of a loaded clip carry, for editors and tools. A Bank gives it out.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "animgraph/detail/compile/bank/bank_data.hpp"
#include "animgraph/detail/compile/bank/curves.hpp"
#include "animgraph/detail/compile/bank/data_pool.hpp"
#include "animgraph/frame.hpp"
#include "animgraph/source_place.hpp"

namespace animgraph {

// It is cheap to copy. Like a pointer to its bank, it and its spans are good until the next load or unload.
// `frame` is an index into `frames()`; for a larger one there is nothing.
class ClipView {
 public:
  std::string_view name() const { return bank_->clip_names[index_]; }
  std::span<const Frame> frames() const {
    return std::span{bank_->frames}.subspan(clip().first_frame, clip().frame_count);
  }

  // Its `speed`, by which the frames' durations are already divided.
  double speed() const { return index_ < bank_->extras.size() ? bank_->extras[index_].speed : 1; }

  // The clip that it copies or mirrors; empty for none.
  std::string_view original() const {
    return clip().original == detail::kNoIndex ? std::string_view{} : bank_->clip_names[clip().original];
  }

  // In the order in which arriving at the frame emits them.
  std::span<const std::string_view> event_names(std::size_t frame) const { return bank_->events[InBank(frame)]; }

  // Of entry `event` of `event_names(frame)`.
  EventData event_data(std::size_t frame, std::size_t event) const {
    return event < event_names(frame).size() ? bank_->data_pool->DataOf(event_names(frame)[event]) : EventData{};
  }

  // Already mirrored. If it is not 0,0, then the frame's last event is `motion`, with these numbers.
  BasicPoint<double> motion(std::size_t frame) const {
    if (bank_->undone_motions.empty() || bank_->undone_motions[InBank(frame)].empty()) return {};
    const EventData moved = bank_->data_pool->DataOf(event_names(frame).back());
    return {moved.Number("x"), moved.Number("y")};
  }

  // Already mirrored, if the frame is `flipped`.
  std::span<const Box> boxes(std::size_t frame) const { return bank_->boxes[bank_->infos[InBank(frame)].boxes]; }

  // Those that are open during the frame, in byte order. It allocates.
  std::vector<std::string_view> WindowNames(std::size_t frame) const {
    std::vector<std::string_view> names;
    for (detail::Index window = 0; window < bank_->windows.size(); ++window) {
      if ((bank_->infos[InBank(frame)].windows >> window & 1U) != 0) names.push_back(bank_->windows[window]);
    }
    return names;
  }

  // The clip's own `data`, or that of its Aseprite tag.
  EventData data() const { return bank_->DataOfClip(index_); }

  // With their keys as any `order` has left them.
  std::span<const ClipCurve> curves() const { return bank_->CurvesOf(index_); }

  // The value at `seconds` from the clip's start, wrapping a loop and holding at the end of any other, or the fallback
  // if it has no such curve. A time that is negative or NaN counts as 0. O(log frames + curves).
  float Curve(const Name auto& curve, double seconds, float fallback = 0) const {
    const detail::Ticks time = ClipTimeAt(seconds);
    const auto starts = std::span{bank_->frame_starts}.subspan(clip().first_frame, clip().frame_count);
    const auto frame = time == 0 ? 0 : std::upper_bound(starts.begin(), starts.end(), time) - starts.begin() - 1;
    return detail::CurveAt(*bank_, clip().first_frame + static_cast<detail::Index>(frame), time, curve, fallback);
  }

  // Of its `name`, which may lie in a file that the bank imports.
  SourcePlace place() const { return detail::Access::Make<SourcePlace>(bank_->sources, clip().at); }

 private:
  friend detail::Access;
  ClipView(const detail::BankData& bank, detail::Index index) : bank_(&bank), index_(index) {}

  const detail::ClipData& clip() const { return bank_->clips[index_]; }
  std::size_t InBank(std::size_t frame) const {
    return frame < clip().frame_count ? clip().first_frame + frame : detail::kNoFrame;
  }

  detail::Ticks ClipTimeAt(double seconds) const {
    const detail::Ticks length = bank_->LengthOf(clip()) / detail::kTicksPerMicrosecond;
    if (detail::IsNan(seconds) || seconds <= 0 || length == 0) return 0;
    const std::uint64_t time = detail::WholeMicroseconds(seconds);
    return (clip().loop ? time % length : (std::min)(time, length)) * detail::kTicksPerMicrosecond;
  }

  const detail::BankData* bank_;
  detail::Index index_;
};

}  // namespace animgraph
