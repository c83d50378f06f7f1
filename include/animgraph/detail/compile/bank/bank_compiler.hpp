// Validates a bank's definition and compiles it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/bank/bank_data.hpp"
#include "animgraph/detail/compile/bank/clip_timeline.hpp"
#include "animgraph/limits.hpp"

namespace animgraph::detail {

class BankCompiler {
 public:
  BankCompiler(const BankDefinition& definition, const Limits& limits, NamePool& pool, Reporter& reporter)
      : definition_(definition), limits_(limits), pool_(pool), reporter_(reporter) {}

  // Usable only if the reporter has no errors. The manager numbers the sheets.
  BankData Compile() && {
    CheckId(definition_.id, reporter_);
    bank_.id = pool_.Keep(definition_.id.value);
    bank_.sources = reporter_.sources();
    bank_.at = definition_.animations_at;
    if (definition_.animations.empty()) {
      reporter_.Error(DiagnosticCode::kBadValue, definition_.animations_at,
                      "a bank needs at least one clip in 'animations'");
    }
    std::vector<const ClipDefinition*> clips;
    for (const ClipDefinition& clip : definition_.animations) {
      if (Declare(clip.name, "clip", bank_.clip_names, pool_, reporter_)) clips.push_back(&clip);
    }
    bank_.clip_names.Perfect();
    NameWindows();
    for (const ClipRecipe& recipe : ClipResolver{definition_, clips, bank_.clip_names, reporter_}.Resolve()) {
      if (reporter_.full() || !AddClip(recipe)) break;
    }
    if (reporter_.failed()) return std::move(bank_);
    for (const ClipData& clip : bank_.clips) AddSteps(clip);
    bank_.layout = std::make_shared<BankLayout>(MakeLayout());
    return std::move(bank_);
  }

 private:
  void NameWindows() {
    std::vector<std::string_view> names;
    for (const ClipDefinition& clip : definition_.animations) {
      if (!clip.windows) continue;
      for (const WindowDefinition& window : *clip.windows) {
        const auto place = std::lower_bound(names.begin(), names.end(), window.name.value);
        if (place != names.end() && *place == window.name.value) continue;
        if (names.size() < kMaxWindows) {
          names.insert(place, window.name.value);
        } else if (!reporter_.failed()) {
          reporter_.OverLimit(window.name.at, "window names in a bank", kMaxWindows, "kMaxWindows");
        }
      }
    }
    for (const std::string_view name : names) bank_.windows.Add(pool_.Keep(name));
  }

  // False once a limit is passed.
  bool AddClip(const ClipRecipe& recipe) {
    const SourceLocation at = recipe.own->name.at;
    const ClipFrames frames{definition_, recipe, reporter_};
    const ClipData clip{.first_frame = CountOf(bank_.frames),
                        .frame_count = frames.Count(),
                        .next = recipe.loop ? kNoIndex : recipe.next,
                        .original = bank_.clip_names.Find(recipe.own->mirror_of.value),
                        .loop = recipe.loop,
                        .has_windows = !recipe.windows.empty(),
                        .at = at};
    bank_.clips.push_back(clip);
    if (clip.frame_count == 0) return true;
    if (clip.last_frame() > kMaxFrames) {
      reporter_.OverLimit(at, "frames in a bank", kMaxFrames, "kMaxFrames");
      return false;
    }
    window_ranges_ += recipe.windows.size();
    ClipTimeline timeline{recipe, clip.frame_count, bank_, pool_, reporter_};
    for (Index index = 0; index < clip.frame_count; ++index) {
      Frame& frame = bank_.frames.emplace_back(frames.Make(index));
      if (frame.sheet_path != last_sheet_) last_sheet_ = pool_.Keep(frame.sheet_path);
      frame.sheet_path = last_sheet_;
      FrameInfo& info = bank_.infos.emplace_back();
      info.duration = static_cast<Ticks>(frame.duration.count()) * kTicksPerMicrosecond;
      info.clip = CountOf(bank_.clips) - 1;
      timeline.Visit(index, frame, frames.Explicit(index), info);
      if (window_ranges_ + bank_.events.items().size() + bank_.boxes.items().size() > limits_.frame_attachments) {
        reporter_.OverLimit(at, "events, windows and boxes in a bank", limits_.frame_attachments,
                            "Limits::frame_attachments");
        return false;
      }
    }
    return true;
  }

  void AddSteps(const ClipData& clip) {
    for (Index frame = clip.first_frame; frame <= clip.last_frame(); ++frame) {
      const bool last = frame == clip.last_frame();
      const Index next = last ? clip.first_frame : frame + 1;
      const bool plain = (!last || clip.loop) && bank_.infos[frame].windows == bank_.infos[next].windows;
      bank_.steps.push_back({.next_duration = plain ? bank_.infos[next].duration : 0,
                             .to_next = std::uint64_t{next} - frame,
                             .to_show = next != frame ? &bank_.frames[next] : nullptr,
                             .marks = (last ? kStepLoops : 0) | (bank_.events[next].empty() ? 0 : kStepHasEvents)});
    }
  }

  BankLayout MakeLayout() const {
    BankLayout layout{bank_.id, bank_.clip_names.names(), bank_.windows.names(), {}, CountOf(bank_.frames) - 1};
    for (Index frame = 1; frame < bank_.infos.size(); ++frame) {
      const FrameInfo& info = bank_.infos[frame];
      const FrameInfo& before = bank_.infos[frame - 1];
      if (info.clip == before.clip && info.windows == before.windows && info.duration == before.duration) continue;
      layout.runs.push_back({frame, info.clip, bank_.clips[info.clip].first_frame, info.windows, info.duration});
    }
    return layout;
  }

  const BankDefinition& definition_;
  const Limits& limits_;
  NamePool& pool_;
  Reporter& reporter_;
  BankData bank_;
  std::string_view last_sheet_;
  std::size_t window_ranges_ = 0;
};

}  // namespace animgraph::detail
