// Validates a bank's definition and compiles it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/bank/bank_data.hpp"
#include "animgraph/detail/compile/bank/clip_frames.hpp"
#include "animgraph/detail/compile/bank/clip_timeline.hpp"
#include "animgraph/detail/compile/bank/frame_end.hpp"
#include "animgraph/events.hpp"
#include "animgraph/limits.hpp"

namespace animgraph::detail {

class BankCompiler {
 public:
  BankCompiler(const BankDefinition& definition, const Limits& limits, NamePool& pool, DataPool& data_pool,
               Reporter& reporter)
      : definition_(definition), limits_(limits), pool_(pool), reporter_(reporter), data_(pool, data_pool, reporter) {
    bank_.data_pool = &data_pool;
  }

  // Usable only if the reporter has no errors. The manager numbers the sheets.
  BankData Compile() && {
    CheckId(definition_.id, reporter_);
    bank_.id = pool_.Keep(definition_.id.value);
    bank_.sources = reporter_.sources();
    bank_.at = definition_.animations_at;
    const std::vector<ClipEntry> clips =
        ClipLister{bank_.clip_names, pool_, limits_, reporter_}.List(definition_.animations);
    if (definition_.animations.empty() || (clips.empty() && !reporter_.failed())) {
      reporter_.Error(DiagnosticCode::kBadValue, definition_.animations_at,
                      "a bank needs at least one clip in 'animations'");
    }
    if (reporter_.HasError(DiagnosticCode::kLimit)) return std::move(bank_);
    bank_.clip_names.Perfect();
    NameWindows();
    for (const ClipRecipe& recipe : ClipResolver{definition_, clips, bank_.clip_names, limits_, reporter_}.Resolve()) {
      if (reporter_.full() || !AddClip(recipe)) break;
    }
    if (reporter_.failed()) return std::move(bank_);
    for (Index frame = 1; frame < bank_.frames.size(); ++frame) bank_.links.push_back(LinkFrom(frame));
    if (!bank_.undone_motions.empty()) bank_.undone_motions.resize(bank_.frames.size());
    bank_.symbols = std::make_shared<BankSymbols>(MakeSymbols());
    return std::move(bank_);
  }

 private:
  void NameWindows() {
    std::vector<std::string_view> names;
    const auto add_those_of = [&](const ClipDefinition& clip) {
      if (!clip.windows) return;
      for (const WindowDefinition& window : *clip.windows) {
        const auto place = std::lower_bound(names.begin(), names.end(), window.name.value);
        if (place != names.end() && *place == window.name.value) continue;
        if (names.size() < kMaxWindows) {
          bank_.window_places.insert(bank_.window_places.begin() + (place - names.begin()), window.name.at);
          names.insert(place, window.name.value);
        } else if (!reporter_.failed()) {
          reporter_.OverLimit(window.name.at, "window names in a bank", kMaxWindows, "kMaxWindows");
        }
      }
    };
    for (const ClipDefinition& clip : definition_.animations) {
      add_those_of(clip);
      std::for_each(clip.additions.begin(), clip.additions.end(), add_those_of);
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
                        .original = recipe.original,
                        .loop = recipe.loop,
                        .at = at};
    bank_.clips.push_back(clip);
    if (clip.frame_count == 0) return true;
    bank_.frame_numbering = Mix(Mix(bank_.frame_numbering ^ KeyOf(recipe.name)) + clip.frame_count);
    AddExtras(recipe);
    windows_and_keys_ += recipe.tracks.windows.size() + recipe.tracks.KeyCount();
    ClipTimeline timeline{recipe.tracks, bank_, pool_, data_, reporter_};
    for (Index index = 0; index < clip.frame_count; ++index) {
      Frame& frame = bank_.frames.emplace_back(frames.Make(index));
      if (frame.sheet_path != last_sheet_) last_sheet_ = pool_.Keep(frame.sheet_path);
      frame.sheet_path = last_sheet_;
      bank_.frame_starts.push_back(index == 0 ? 0 : bank_.frame_starts.back() + bank_.infos.back().duration);
      FrameInfo& info = bank_.infos.emplace_back();
      info.duration = static_cast<Ticks>(frame.duration.count()) * kTicksPerMicrosecond;
      info.clip = CountOf(bank_.clips) - 1;
      timeline.Visit(index, frame, frames.Explicit(index), info);
      if (windows_and_keys_ + bank_.events.items().size() + bank_.boxes.items().size() > limits_.frame_attachments) {
        ReportTooManyAttachments(at, limits_, reporter_);
        return false;
      }
    }
    return true;
  }

  void AddExtras(const ClipRecipe& recipe) {
    if (recipe.tracks.curves.empty() && recipe.data == nullptr && recipe.speed.value == 1) return;
    bank_.extras.resize(bank_.clips.size());
    ClipExtras& extras = bank_.extras.back();
    extras.speed = recipe.speed.value;
    for (const auto& [definition, keys] : recipe.tracks.curves.items())
      extras.curves.push_back({pool_.Keep(definition->name.value), keys, definition->smooth});
    if (recipe.data != nullptr) extras.data = data_.OfClip(*recipe.data);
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
  DataCompiler data_;
  BankData bank_;
  std::string_view last_sheet_;
  std::size_t windows_and_keys_ = 0;  // the attachments that `bank_` has no list of
};

}  // namespace animgraph::detail
