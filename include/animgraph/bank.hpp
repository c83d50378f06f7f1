// A loaded bank of clips.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/clip_view.hpp"
#include "animgraph/detail/compile/bank/bank_data.hpp"
#include "animgraph/detail/core/access.hpp"
#include "animgraph/frame.hpp"
#include "animgraph/name.hpp"

namespace animgraph {

struct Clip {
  std::string_view name{};
  std::span<const Frame> frames{};  // at least one
  bool loop = false;
  std::string_view next_animation{};  // empty for none, and in a clip that loops
};

// Owned by the manager. A pointer to it, its clips or its frames is good until the next load or unload.
class Bank {
 public:
  // A copy would point into the original's frames.
  Bank(const Bank&) = delete;
  Bank(Bank&&) = default;

  std::string_view id() const { return data_.id; }

  // The name that it was loaded under, as diagnostics show it, and empty for a bank built in code. The text lasts only
  // as long as the bank.
  std::string_view file() const { return data_.sources.empty() ? std::string_view{} : data_.sources.front()->name(); }

  // That name, then those of the files that it imports, at any depth.
  std::vector<std::string_view> files() const { return detail::NamesOf(data_.sources); }

  // In file order, imported ones first.
  std::span<const std::string_view> clip_names() const { return data_.clip_names.names(); }

  // Of all its clips, in byte order.
  std::span<const std::string_view> window_names() const { return data_.windows.names(); }

  // Null if there is none. O(1).
  const Clip* FindClip(const Name auto& name) const {
    const detail::Index index = data_.clip_names.Find(name);
    return index == detail::kNoIndex ? nullptr : &clips_[index];
  }

  // The same clip, with its frames' events, windows and boxes. Nothing if there is none. O(1).
  std::optional<ClipView> ViewClip(const Name auto& name) const {
    const detail::Index index = data_.clip_names.Find(name);
    if (index == detail::kNoIndex) return std::nullopt;
    return detail::Access::Make<ClipView>(data_, index);
  }

 private:
  friend detail::Access;
  explicit Bank(detail::BankData&& data) : data_(std::move(data)) {
    clips_.reserve(data_.clips.size());
    for (const detail::ClipData& clip : data_.clips) {
      const auto view = detail::Access::Make<ClipView>(data_, detail::CountOf(clips_));
      clips_.push_back({view.name(), view.frames(), clip.loop,
                        clip.next == detail::kNoIndex ? std::string_view{} : data_.clip_names[clip.next]});
    }
  }

  detail::BankData data_;
  std::vector<Clip> clips_;
};

}  // namespace animgraph
