// Resolves `mirrorOf` and `nextAnimation`: where each clip takes each of its parts from.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/bank_definition.hpp"
#include "animgraph/detail/core/name_table.hpp"
#include "animgraph/detail/core/reporter.hpp"

namespace animgraph::detail {

struct ClipRecipe {
  const ClipDefinition* own = nullptr;
  const ClipDefinition* frames = nullptr;  // the clip that has the frames or the range; null if none does
  bool loop = false;
  Located<double> speed{1.0};
  std::optional<Located<double>> frame_duration{};
  Index next = kNoIndex;  // even if the clip loops, since a mirror of it may not
  std::string_view sheet{};
  std::optional<PointF> hot_spot{};
  bool hot_spot_overrides = false;  // it was given beside a `mirrorOf`, so it beats those of the frames
  std::span<const EventDefinition> events{};
  std::span<const WindowDefinition> windows{};
  std::span<const BoxDefinition> boxes{};

  // Whether the part came through an odd number of mirrors.
  bool flip_frames = false;
  bool flip_hot_spot = false;
  bool flip_boxes = false;
};

class ClipResolver {
 public:
  // `clips` are numbered as in `names`.
  ClipResolver(const BankDefinition& bank, std::span<const ClipDefinition* const> clips, const NameTable& names,
               Reporter& reporter)
      : bank_(bank), clips_(clips), names_(names), reporter_(reporter) {}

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
        recipes[chain.back()] =
            WithOwnKeys(original == kNoIndex ? Defaults() : Mirrored(recipes[original]), *clips_[chain.back()]);
      }
    }
    return recipes;
  }

 private:
  void FindOriginals() {
    original_.assign(clips_.size(), kNoIndex);
    mirror_.assign(clips_.size(), kNoIndex);
    for (Index clip = 0; clip < clips_.size(); ++clip) {
      const Located<std::string>& name = clips_[clip]->mirror_of;
      if (name.value.empty()) continue;
      const Index original = original_[clip] = names_.Find(name.value);
      if (original == kNoIndex) {
        reporter_.Unknown(DiagnosticCode::kUnknownClip, name.at,
                          Join({"'mirrorOf' names an unknown clip ", Quote(name.value)}), name.value, names_.names());
      } else if (mirror_[original] == kNoIndex) {
        mirror_[original] = clip;
      }
    }
  }

  void BreakCircle(Index clip) {
    reporter_.Error(DiagnosticCode::kMirrorCycle, clips_[clip]->mirror_of.at,
                    Join({"'mirrorOf' leads in a circle back to clip ", Quote(names_[clip])}));
    original_[clip] = kNoIndex;
  }

  ClipRecipe Defaults() const { return {.sheet = bank_.spritesheet_path, .hot_spot = bank_.hot_spot}; }

  ClipRecipe Mirrored(ClipRecipe recipe) const {
    recipe.flip_frames = !recipe.flip_frames;
    recipe.flip_hot_spot = !recipe.flip_hot_spot;
    recipe.flip_boxes = !recipe.flip_boxes;
    if (recipe.next != kNoIndex && mirror_[recipe.next] != kNoIndex) recipe.next = mirror_[recipe.next];
    return recipe;
  }

  ClipRecipe WithOwnKeys(ClipRecipe recipe, const ClipDefinition& clip) const {
    recipe.own = &clip;
    recipe.loop = clip.loop.value_or(recipe.loop);
    recipe.speed = clip.speed.value_or(recipe.speed);
    if (!clip.spritesheet_path.empty()) recipe.sheet = clip.spritesheet_path;
    if (clip.events) recipe.events = *clip.events;
    if (clip.windows) recipe.windows = *clip.windows;
    if (clip.next_animation) recipe.next = FindNext(*clip.next_animation, recipe);
    if (clip.frame_range || !clip.frames.empty()) {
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
    if (clip.boxes) {
      recipe.boxes = *clip.boxes;
      recipe.flip_boxes = false;
    }
    return recipe;
  }

  Index FindNext(const Located<std::string>& name, const ClipRecipe& recipe) const {
    const Index next = names_.Find(name.value);
    if (!name.value.empty() && (recipe.loop || next == kNoIndex) && reporter_.wants_warnings()) {
      const std::string why = recipe.loop
                                  ? "the clip loops"
                                  : "there is no clip " + Quote(name.value) + Suggest(name.value, names_.names());
      reporter_.Warning(DiagnosticCode::kIgnoredNext, name.at,
                        Join({"the 'nextAnimation' of ", Quote(recipe.own->name.value), " is ignored: ", why}));
    }
    return next;
  }

  const BankDefinition& bank_;
  std::span<const ClipDefinition* const> clips_;
  const NameTable& names_;
  Reporter& reporter_;
  std::vector<Index> original_;  // by clip: the one that it mirrors
  std::vector<Index> mirror_;    // by clip: the first that mirrors it
};

}  // namespace animgraph::detail
