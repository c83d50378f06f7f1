// What a state's sequences can show a condition, and what a bank's clips are used for.
#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "animgraph/compile/binding.hpp"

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

// `reporter` must have the graph's sources.
inline void WarnOfWaitingTurns(const BindingData& binding, Reporter& reporter) {
  const GraphData& graph = *binding.graph;
  for (Index state = 0; binding.has_bank() && state < graph.states.size(); ++state) {
    for (Index direction = 1; direction < binding.directions; ++direction) {
      if (binding.SequenceOf(state, direction).shape == 0) continue;
      const auto clip = [&](Index at) {
        return Quote(binding.bank->clip_names[binding.SequenceOf(state, at).first_clip]);
      };
      reporter.Warning(DiagnosticCode::kTurnWaits, graph.states[state].animation_at,
                       Join({"in state ", Quote(graph.state_names[state]), " a turn from ", Quote(graph.directions[0]),
                             " to ", Quote(graph.directions[direction]), " waits for the next entry, since ", clip(0),
                             " and ", clip(direction), " differ in frame times, 'loop', windows or what follows"}));
      break;
    }
  }
}

// The bindings are those of one bank. A clip that only serves a mirror is used.
inline Report FindUnusedClips(std::span<const BindingData* const> bindings) {
  const BankData& bank = *bindings.front()->bank;
  std::vector<bool> used(bank.clips.size());
  for (const BindingData* binding : bindings) {
    for (const Sequence& sequence : binding->sequences) {
      for (Index clip : ClipsOf(bank, sequence)) {
        for (; clip != kNoIndex && !used[clip]; clip = bank.clips[clip].original) used[clip] = true;
      }
    }
  }
  Reporter reporter{bank.sources};
  for (Index clip = 0; clip < used.size(); ++clip) {
    if (used[clip]) continue;
    reporter.Warning(DiagnosticCode::kUnusedClip, bank.clips[clip].at,
                     Join({"no state of ", bindings.size() == 1 ? Quote(bindings.front()->graph->id) : "these graphs",
                           " plays clip ", Quote(bank.clip_names[clip])}));
  }
  return reporter.Finish();
}

}  // namespace animgraph::detail
