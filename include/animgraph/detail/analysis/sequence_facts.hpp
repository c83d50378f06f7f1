// What a state's sequences can show a condition.
#pragma once

#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/binding/binding_data.hpp"
#include "animgraph/detail/core/reporter.hpp"

namespace animgraph::detail {

class SequenceFacts {
 public:
  struct Course {
    std::set<std::pair<std::uint32_t, bool>> moments{};  // open windows, and `animation_complete`
    Ticks holds_at = kNever;
  };

  explicit SequenceFacts(const BindingData& binding)
      : bank_(*binding.bank), sequences_(binding.sequences), clips_(bank_.clips.size()) {
    for (Index frame = 1; frame < bank_.infos.size(); ++frame) {
      const FrameInfo& info = bank_.infos[frame];
      ClipFacts& clip = clips_[info.clip];
      if (info.duration > 0 || clip.windows.empty()) clip.windows.insert(info.windows);
      clip.duration += info.duration;
    }
  }

  Course CourseOf(const Sequence& sequence) const {
    Course course;
    Ticks time = 0;
    for (const Index index : sequences_.ClipsOf(sequence)) {
      for (const std::uint32_t windows : clips_[index].windows) course.moments.emplace(windows, false);
      if (clips_[index].duration == 0) break;  // of speed 0, so it never ends
      time += clips_[index].duration;
      const auto next_clip_of = [&](Index clip) { return sequences_.After(sequence, clip); };
      const FrameEnd end = EndOfFrame(bank_, bank_.clips[index].last_frame(), next_clip_of);
      if (end.complete) course.moments.emplace(end.holds ? 0 : bank_.infos[end.next_frame].windows, true);
      if (end.holds) course.holds_at = time;
    }
    return course;
  }

 private:
  struct ClipFacts {
    std::set<std::uint32_t> windows;
    Ticks duration = 0;
  };

  const BankData& bank_;
  const SequenceTable& sequences_;
  std::vector<ClipFacts> clips_;
};

}  // namespace animgraph::detail
