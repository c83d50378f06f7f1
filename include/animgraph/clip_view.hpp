// What the frames of a loaded clip carry, for editors and tools. A Bank gives it out.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "animgraph/detail/compile/bank/bank_data.hpp"
#include "animgraph/frame.hpp"
#include "animgraph/source_place.hpp"

namespace animgraph {

// It is cheap to copy. Like a pointer to its bank, it and its spans are good until the next load or unload.
// `frame` is an index into `frames()`; for a larger one the lists are empty.
class ClipView {
 public:
  std::string_view name() const { return bank_->clip_names[index_]; }
  std::span<const Frame> frames() const {
    return std::span{bank_->frames}.subspan(data().first_frame, data().frame_count);
  }

  // In the order in which arriving at the frame emits them.
  std::span<const std::string_view> event_names(std::size_t frame) const { return bank_->events[InBank(frame)]; }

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

  // Of its `name`, which may lie in a file that the bank imports.
  SourcePlace place() const { return detail::Access::Make<SourcePlace>(bank_->sources, data().at); }

 private:
  friend detail::Access;
  ClipView(const detail::BankData& bank, detail::Index index) : bank_(&bank), index_(index) {}

  const detail::ClipData& data() const { return bank_->clips[index_]; }
  std::size_t InBank(std::size_t frame) const {
    return frame < data().frame_count ? data().first_frame + frame : detail::kNoFrame;
  }

  const detail::BankData* bank_;
  detail::Index index_;
};

}  // namespace animgraph
