// What a state's sequences can show a condition.
#pragma once

#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/binding/binding_data.hpp"

namespace animgraph::detail {

// Needs a bank.
inline std::vector<Index> ClipsOf(const BankData& bank, const Sequence& sequence) {
  std::vector<Index> clips{sequence.first_clip};
  while (clips.back() != sequence.last_clip) clips.push_back(bank.clips[clips.back()].next);
  return clips;
}

class SequenceFacts {
 public:
  struct Course {
    std::set<std::pair<std::uint32_t, bool>> moments{};  // open windows, and `animation_complete`
    Ticks holds_at = kNever;
  };

  explicit SequenceFacts(const BankData& bank) : bank_(bank), clips_(bank.clips.size()) {
    for (Index frame = 1; frame < bank.infos.size(); ++frame) {
      const FrameInfo& info = bank.infos[frame];
      ClipFacts& clip = clips_[info.clip];
      if (info.duration > 0 || clip.windows.empty()) clip.windows.insert(info.windows);
      clip.duration += info.duration;
    }
  }

  Course CourseOf(const Sequence& sequence) const {
    Course course;
    Ticks time = 0;
    for (const Index index : ClipsOf(bank_, sequence)) {
      for (const std::uint32_t windows : clips_[index].windows) course.moments.emplace(windows, false);
      if (clips_[index].duration == 0) break;  // of speed 0, so it never ends
      time += clips_[index].duration;
      const ClipData& clip = bank_.clips[index];
      const bool last = index == sequence.last_clip;
      if (last && !clip.loop && sequence.repeat_from == kNoIndex) {
        course.moments.emplace(0, true);
        course.holds_at = time;
      } else if (const ClipData& next = clip.loop ? clip : bank_.clips[clip.next]; last || next.loop) {
        course.moments.emplace(bank_.infos[next.first_frame].windows, true);
      }
    }
    return course;
  }

 private:
  struct ClipFacts {
    std::set<std::uint32_t> windows;
    Ticks duration = 0;
  };

  const BankData& bank_;
  std::vector<ClipFacts> clips_;
};

}  // namespace animgraph::detail
