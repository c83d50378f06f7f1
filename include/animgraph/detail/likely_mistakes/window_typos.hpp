// A window that is misspelt or left out in one clip. The others still have it, so the bank as a whole lacks nothing.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/reporter.hpp"
#include "animgraph/detail/likely_mistakes/state_roles.hpp"

namespace animgraph::detail {

// The binding must have a bank. `reporter` must have the bank's sources.
class WindowTypos {
 public:
  WindowTypos(const StateRoles& roles, Reporter& reporter)
      : roles_(roles),
        binding_(roles.binding()),
        graph_(*binding_.graph),
        bank_(*binding_.bank),
        reporter_(reporter),
        of_clip_(bank_.clips.size()),
        clip_counts_(bank_.windows.size()),
        likely_meant_(bank_.windows.size()) {
    for (Index frame = 1; frame < bank_.infos.size(); ++frame)
      of_clip_[bank_.infos[frame].clip] |= bank_.infos[frame].windows;
    for (Index clip = 0; clip < of_clip_.size(); ++clip) {
      const Index original = bank_.clips[clip].original;
      for (const Index window : WindowsIn(of_clip_[clip] & ~(original == kNoIndex ? 0 : of_clip_[original])))
        ++clip_counts_[window];
    }
    for (Index window = 0; window < bank_.windows.size(); ++window)
      named_ |= graph_.logic.parameter_names.Find(bank_.windows[window]) != kNoIndex ? 1U << window : 0;
    for (Index window = 0; window < bank_.windows.size(); ++window) {
      for (Index other = 0; other < bank_.windows.size(); ++other) {
        const bool established = (named_ >> other & 1) != 0 || (clip_counts_[window] == 1 && clip_counts_[other] > 1);
        if (established && LooksLikeTypoOf(bank_.windows[window], bank_.windows[other]))
          likely_meant_[window] |= 1U << other;
      }
    }
  }

  void Run() && {
    for (Index state = 0; state < graph_.states.size() && reporter_.wants_warnings(); ++state) {
      std::uint32_t read = 0;
      for (const Index way : graph_.outgoing[state]) read |= roles_.ReadsOf(way).window_bits;
      FindTypos(state, read);
      // Otherwise `turn-waits` tells of it.
      if (graph_.states[state].turn != TurnRule::kAlike) CompareDirections(state, read & ~explained_);
    }
  }

 private:
  static std::vector<Index> WindowsIn(std::uint32_t bits) {
    std::vector<Index> windows;
    for (; bits != 0; bits &= bits - 1) windows.push_back(static_cast<Index>(std::countr_zero(bits)));
    return windows;
  }

  void FindTypos(Index state, std::uint32_t read) {
    const std::span<const Sequence> all = binding_.sequences.OfState(state);
    std::vector<Index> first_with(bank_.windows.size(), kNoIndex);  // by window: a clip of this state
    for (const Sequence& sequence : all) {
      for (const Index clip : binding_.sequences.ClipsOf(sequence)) {
        for (const Index window : WindowsIn(of_clip_[clip] & read))
          first_with[window] = (std::min)(first_with[window], clip);
      }
    }
    for (const Sequence& sequence : all) {
      for (const Index clip : binding_.sequences.ClipsOf(sequence)) {
        for (const Index odd : WindowsIn(of_clip_[clip] & ~named_ & ~warned_)) {
          std::uint32_t meant = likely_meant_[odd];
          for (const Index window : WindowsIn(meant == 0 ? read : 0))
            meant |= StandsInFor(odd, window, clip, first_with[window]) ? 1U << window : 0;
          meant &= ~of_clip_[clip];
          if (meant != 0) WarnOfTypo(clip, odd, static_cast<Index>(std::countr_zero(meant)));
        }
      }
    }
  }

  // Another name for a window that the state reads: a longer or shorter one, or one that only this clip has, on the
  // very frames where `model` has the window.
  bool StandsInFor(Index odd, Index window, Index clip, Index model) const {
    if (model == kNoIndex || (of_clip_[model] >> odd & 1) != 0) return false;
    const std::string_view name = bank_.windows[odd];
    const std::string_view meant = bank_.windows[window];
    if (name.starts_with(meant) || meant.starts_with(name)) return true;
    const ClipData& own = bank_.clips[clip];
    const ClipData& other = bank_.clips[model];
    if (clip_counts_[odd] != 1 || own.frame_count != other.frame_count) return false;
    const auto frames = std::span{bank_.infos}.subspan(own.first_frame, own.frame_count);
    return std::equal(
        frames.begin(), frames.end(), &bank_.infos[other.first_frame],
        [&](const FrameInfo& a, const FrameInfo& b) { return (a.windows >> odd & 1) == (b.windows >> window & 1); });
  }

  void WarnOfTypo(Index clip, Index odd, Index meant) {
    warned_ |= 1U << odd;
    explained_ |= 1U << meant;
    reporter_.Warning(DiagnosticCode::kLookalikeName, bank_.window_places[odd],
                      Join({"clip ", Quote(bank_.clip_names[clip]), " has a window ", Quote(bank_.windows[odd]),
                            " that graph ", Quote(graph_.id), " does not know, and lacks ", Quote(bank_.windows[meant]),
                            "; did you mean that? If not, declare it in the graph's 'parameters'"}));
  }

  void CompareDirections(Index state, std::uint32_t read) {
    for (Index variant = 0; read != 0 && variant < graph_.states[state].variants; ++variant) {
      std::vector<std::uint32_t> opened(graph_.direction_count());
      std::uint32_t anywhere = 0;
      for (Index direction = 0; direction < opened.size(); ++direction) {
        for (const Index clip : binding_.sequences.ClipsOf(binding_.sequences.Of(state, direction, variant)))
          opened[direction] |= of_clip_[clip] & read;
        anywhere |= opened[direction];
      }
      const auto poorer =
          std::find_if(opened.begin(), opened.end(), [anywhere](std::uint32_t bits) { return bits != anywhere; });
      if (poorer == opened.end()) continue;
      const Sequence& sequence = binding_.sequences.Of(state, static_cast<Index>(poorer - opened.begin()), variant);
      const Index clip = binding_.sequences.ClipsOf(sequence).front();
      reporter_.Warning(DiagnosticCode::kMissingWindow, bank_.clips[clip].at,
                        Join({"clip ", Quote(bank_.clip_names[clip]), " lacks the window ",
                              Quote(bank_.windows[WindowsIn(anywhere & ~*poorer).front()]), ", which state ",
                              roles_.NameOf(state), " reads and has in another direction; add it"}));
    }
  }

  const StateRoles& roles_;
  const BindingData& binding_;
  const GraphData& graph_;
  const BankData& bank_;
  Reporter& reporter_;
  // A mask has a bit for each of the bank's windows.
  std::vector<std::uint32_t> of_clip_;
  std::vector<Index> clip_counts_;           // by window, without the copies that only inherit it
  std::vector<std::uint32_t> likely_meant_;  // by window: those that it may be a typo of
  std::uint32_t named_ = 0;                  // in the graph
  std::uint32_t warned_ = 0;
  std::uint32_t explained_ = 0;  // a typo stands for them somewhere
};

}  // namespace animgraph::detail
