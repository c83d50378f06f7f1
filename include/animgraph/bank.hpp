// A loaded bank of clips.
#pragma once

#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/bank/bank_data.hpp"
#include "animgraph/detail/core/access.hpp"
#include "animgraph/frame.hpp"
#include "animgraph/name.hpp"

namespace animgraph {

struct Clip {
  std::string_view name{};
  std::span<const Frame> frames{};
  bool loop = false;
  std::string_view next_animation{};  // empty for none
};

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
