// Resolves `copyOf`, `mirrorOf` and `nextAnimation`: where each clip takes each of its parts from.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/bank_definition.hpp"
#include "animgraph/detail/compile/bank/clip_entries.hpp"
#include "animgraph/detail/compile/bank/clip_tracks.hpp"
#include "animgraph/detail/core/name_table.hpp"
#include "animgraph/detail/core/reporter.hpp"
#include "animgraph/detail/core/suggest.hpp"

namespace animgraph::detail {

inline constexpr std::string_view kAttachmentsOfABank = "events, windows, boxes and keys of curves in a bank";

inline void ReportTooManyAttachments(SourceLocation at, const Limits& limits, Reporter& reporter) {
  reporter.OverLimit(at, kAttachmentsOfABank, limits.frame_attachments, "Limits::frame_attachments");
}

struct ClipRecipe {
  const ClipDefinition* own = nullptr;
  std::string_view name{};
  Index original = kNoIndex;
  const ClipDefinition* frames = nullptr;  // the clip that has the frames or the range; null if none does
  bool loop = false;
  Located<double> speed{1.0};
  std::optional<Located<double>> frame_duration{};
  Index next = kNoIndex;  // even if the clip loops, since a copy of it may not
  std::string_view sheet{};
  std::optional<PointF> hot_spot{};
  bool hot_spot_overrides = false;  // it was given on a copy or a mirror, so it beats those of the frames
  const DataDefinition* data = nullptr;
  ClipTracks tracks{};

  // Whether the part came through an odd number of mirrors.
  bool flip_frames = false;
  bool flip_hot_spot = false;
};

class ClipResolver {
 public:
  // `clips` are numbered as in `names`.
  ClipResolver(const BankDefinition& bank, std::span<const ClipEntry> clips, const NameTable& names,
               const Limits& limits, Reporter& reporter)
      : bank_(bank), clips_(clips), names_(names), limits_(limits), reporter_(reporter) {}

  // Empty once a limit is passed, or no more errors are listed.
  std::vector<ClipRecipe> Resolve() {
    FindOriginals();
    std::vector<ClipRecipe> recipes(clips_.size());
    std::vector<bool> visited(clips_.size());
    std::vector<Index> chain;
    for (Index start = 0; start < clips_.size(); ++start) {
      Index clip = start;
      for (; clip != kNoIndex && !visited[clip]; clip = original_[clip]) {
        visited[clip] = true;
        chain.push_back(clip);
      }
      if (clip != kNoIndex && recipes[clip].own == nullptr) BreakCircle(chain.back());
      for (; !chain.empty(); chain.pop_back()) {
        const Index original = original_[chain.back()];
        ClipRecipe& recipe = recipes[chain.back()] = original == kNoIndex ? Defaults() : recipes[original];
        recipe.own = clips_[chain.back()].keys;
        recipe.name = clips_[chain.back()].name;
        recipe.original = original;
        if (original != kNoIndex && IsMirror(*recipe.own)) Mirror(recipe);
        TakeOwnKeys(recipe);
        if (!LayTracks(recipe) || reporter_.full()) return {};
        if (recipe.own->next_animation) recipe.next = FindNext(*recipe.own->next_animation, recipe);
      }
    }
    return recipes;
  }

 private:
  void FindOriginals() {
    original_.assign(clips_.size(), kNoIndex);
    mirror_.assign(clips_.size(), kNoIndex);
    for (Index clip = 0; clip < clips_.size(); ++clip) {
      const ClipDefinition* keys = clips_[clip].keys;
      const std::string_view original_name = clips_[clip].original;
      if (original_name.empty()) continue;
      const Index original = original_[clip] = names_.Find(original_name);
      if (original == kNoIndex) {
        const bool starred = original_name.find('*') != std::string_view::npos;
        reporter_.Unknown(DiagnosticCode::kUnknownClip, OriginalOf(*keys).at,
                          Join({OriginalKeyOf(*keys), " names an unknown clip ", Quote(original_name),
                                starred ? " (a pattern needs a '*' in 'name' too)" : ""}),
                          original_name, names_.names());
      } else if (IsMirror(*keys) && mirror_[original] == kNoIndex) {
        mirror_[original] = clip;
      }
    }
  }

  void BreakCircle(Index clip) {
    const ClipDefinition& keys = *clips_[clip].keys;
    reporter_.Error(DiagnosticCode::kMirrorCycle, OriginalOf(keys).at,
                    Join({OriginalKeyOf(keys), " leads in a circle back to clip ", Quote(names_[clip])}));
    original_[clip] = kNoIndex;
  }

  ClipRecipe Defaults() const { return {.sheet = bank_.spritesheet_path, .hot_spot = bank_.hot_spot}; }

  void Mirror(ClipRecipe& recipe) const {
    for (bool* flip :
         {&recipe.flip_frames, &recipe.flip_hot_spot, &recipe.tracks.flip_boxes, &recipe.tracks.flip_motion})
      *flip = !*flip;
    if (recipe.next != kNoIndex && mirror_[recipe.next] != kNoIndex) recipe.next = mirror_[recipe.next];
  }

  // Those that do not count frames.
  static void TakeOwnKeys(ClipRecipe& recipe) {
    const ClipDefinition& clip = *recipe.own;
    recipe.speed = clip.speed.value_or(recipe.speed);
    if (!clip.spritesheet_path.empty()) recipe.sheet = clip.spritesheet_path;
    if (clip.data) recipe.data = &*clip.data;
    if (HasOwnFrames(clip)) {
      recipe.frames = &clip;
      recipe.frame_duration.reset();
      recipe.flip_frames = false;
      recipe.hot_spot_overrides = false;
    }
    if (clip.frame_duration) recipe.frame_duration = clip.frame_duration;
    if (clip.hot_spot) {
      recipe.hot_spot = clip.hot_spot;
      recipe.flip_hot_spot = false;
      recipe.hot_spot_overrides = recipe.frames != &clip;
    }
  }

  // 0 for a faulty range, which is reported with the clip's frames.
  static Index WrittenFrameCount(const ClipDefinition& clip) {
    if (!clip.frame_range) return CountOf(clip.frames);
    const int start = clip.frame_range->start.value;
    const int end = clip.frame_range->end.value;
    return start >= 0 && start <= end && end <= kMaxCoordinate ? static_cast<Index>(end - start + 1) : 0;
  }

  // A few bytes can double a clip, so each step is held against the limits. False once one is passed.
  bool LayTracks(ClipRecipe& recipe) {
    const ClipDefinition& clip = *recipe.own;
    TrackEditor editor{recipe.tracks, recipe.name, reporter_};
    editor.DropReplaced(clip);
    if (HasOwnFrames(clip)) editor.ReplaceFrames(IsUnread(clip.frame_range) ? 0 : WrittenFrameCount(clip));
    const auto apply = [&](const ClipDefinition& entry) {
      recipe.loop = entry.loop.value_or(recipe.loop);
      editor.Rearrange(entry.order, recipe.loop);
      editor.Add(entry);
      attachments_ += entry.frame_times.size();
      return CheckLimits(recipe);
    };
    if (!CheckLimits(recipe) || !apply(clip) || !std::all_of(clip.additions.begin(), clip.additions.end(), apply))
      return false;
    frames_ += recipe.tracks.frame_count;
    attachments_ += AttachmentsOf(recipe.tracks);
    return true;
  }

  bool IsUnread(const std::optional<FrameRangeDefinition>& range) const {
    return range && (reporter_.IsUnread(range->start.at) || reporter_.IsUnread(range->end.at));
  }

  // At least; a box is kept again wherever another starts or ends.
  static std::size_t AttachmentsOf(const ClipTracks& tracks) {
    return tracks.events.size() + tracks.windows.size() + tracks.boxes.size() + tracks.KeyCount();
  }

  bool CheckLimits(const ClipRecipe& recipe) const {
    if (frames_ + recipe.tracks.frame_count > kMaxFrames) {
      reporter_.OverLimit(recipe.own->name.at, "frames in a bank", kMaxFrames, "kMaxFrames");
    } else if (attachments_ + AttachmentsOf(recipe.tracks) > limits_.frame_attachments) {
      ReportTooManyAttachments(recipe.own->name.at, limits_, reporter_);
    } else {
      return true;
    }
    return false;
  }

  Index FindNext(const Located<std::string>& name, const ClipRecipe& recipe) const {
    const Index next = names_.Find(name.value);
    if (!name.value.empty() && (recipe.loop || next == kNoIndex) && reporter_.wants_warnings()) {
      const std::string why = recipe.loop
                                  ? "the clip loops"
                                  : "there is no clip " + Quote(name.value) + Suggest(name.value, names_.names());
      reporter_.Warning(DiagnosticCode::kIgnoredNext, name.at,
                        Join({"the 'nextAnimation' of ", Quote(recipe.name), " is ignored: ", why}));
    }
    return next;
  }

  const BankDefinition& bank_;
  std::span<const ClipEntry> clips_;
  const NameTable& names_;
  const Limits& limits_;
  Reporter& reporter_;
  std::vector<Index> original_;  // by clip: the one that it copies or mirrors
  std::vector<Index> mirror_;    // by clip: the first that mirrors it
  std::size_t frames_ = 0;       // of the clips so far
  std::size_t attachments_ = 0;
};

}  // namespace animgraph::detail
