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
#include "animgraph/detail/compile/bank/frame_end.hpp"
#include "animgraph/events.hpp"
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
    for (Index frame = 1; frame < bank_.frames.size(); ++frame) bank_.links.push_back(LinkFrom(frame));
    bank_.symbols = std::make_shared<BankSymbols>(MakeSymbols());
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
      bank_.frame_starts.push_back(index == 0 ? 0 : bank_.frame_starts.back() + bank_.infos.back().duration);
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

  // What follows a clip that does not loop depends on the state, so there the link is empty.
  FrameLink LinkFrom(Index frame) const {
    const FrameEnd end = EndOfFrame(bank_, frame, [](Index /*clip*/) { return NextClip{}; });
    const FrameInfo& next = bank_.infos[end.next_frame];
    const std::uint32_t windows = bank_.infos[frame].windows;
    if (end.holds || next.windows != windows) return {.windows = windows};
    const EventKinds kinds = (end.ends_clip ? EventKinds::kLoop : EventKinds::kNone) |
                             (bank_.events[end.next_frame].empty() ? EventKinds::kNone : EventKinds::kFrame);
    return {.next_duration = next.duration,
            .to_next = std::uint64_t{end.next_frame} - frame,
            .to_show = end.next_frame != frame ? &bank_.frames[end.next_frame] : nullptr,
            .event_kinds = static_cast<std::uint32_t>(kinds),
            .windows = windows};
  }

  BankSymbols MakeSymbols() const {
    BankSymbols symbols{bank_.id, bank_.clip_names.names(), bank_.windows.names(), {}, CountOf(bank_.frames) - 1};
    for (Index frame = 1; frame < bank_.infos.size(); ++frame) {
      const FrameInfo& info = bank_.infos[frame];
      const FrameInfo& before = bank_.infos[frame - 1];
      if (info.clip == before.clip && info.windows == before.windows && info.duration == before.duration) continue;
      symbols.runs.push_back({frame, info.clip, bank_.clips[info.clip].first_frame, info.windows, info.duration});
    }
    return symbols;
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
