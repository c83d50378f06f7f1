// Cuts an Aseprite export's frames into runs, where their names show another tag, layer or sprite.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/import/aseprite_sheet.hpp"

namespace animgraph::detail {

// Neighbouring frames whose names differ only in a rising number, or not at all.
struct FrameRun {
  Index first = 0;             // in the list of frames
  std::vector<int> numbers{};  // one for each frame; -1 for none
  std::string label{};         // the rest of the name, without the tag
  Index tag = kNoIndex;        // in FrameNames::tag_names
  Index layer = kNoIndex;

  int size() const { return static_cast<int>(numbers.size()); }
  bool numbered() const { return numbers.front() >= 0; }
  bool has_gaps() const { return numbered() && numbers.back() - numbers.front() >= size(); }
};

inline bool HaveOneLabel(const std::vector<FrameRun>& runs) {
  return std::all_of(runs.begin(), runs.end(),
                     [&runs](const FrameRun& run) { return run.label == runs.front().label; });
}

class FrameNames {
 public:
  explicit FrameNames(const AsepriteSheet& sheet) : sheet_(sheet) {
    std::size_t bytes = 0;
    for (const PackedFrame& frame : sheet.frames) {
      const std::string_view name = std::string_view{frame.name.value}.substr(0, kLongestName);
      names_.push_back(WithoutExtension(name));
      has_extensions_ = has_extensions_ || names_.back().size() < name.size();
      names_files_ = names_files_ || name.ends_with(".aseprite") || name.ends_with(".ase");
      bytes += name.size() + 1;
    }
    for (const Tag& tag : sheet.tags) tag_names_.Add(tag.name.value);
    // Past this much work the names are read for their numbers alone, which may end in a refusal.
    constexpr std::size_t kMostComparisons = std::size_t{1} << 28;
    searchable_ = sheet.tags.size() + sheet.layers.size() <= kMostComparisons / (bytes + 1);
    if (searchable_) FindLayers();
    if (!layered_) DropCommonEnding();
    FindTitleEnd();
  }

  std::string_view operator[](std::size_t frame) const { return names_[frame]; }
  const NameTable& tag_names() const { return tag_names_; }

  bool layered() const { return layered_; }          // they mention several layers
  bool names_files() const { return names_files_; }  // they end like `.aseprite`
  bool has_extensions() const { return has_extensions_; }

  // The tags' names, with those emptied that every frame mentions, as when the file is called like a tag.
  std::vector<std::string_view> TellingTags() const {
    std::vector<std::string_view> words = tag_names_.names();
    for (std::string_view& word : words) {
      const auto mentions = [&word](std::string_view name) { return static_cast<bool>(FindMention(name, {&word, 1})); };
      if (!searchable_ || std::all_of(names_.begin(), names_.end(), mentions)) word = {};
    }
    return words;
  }

  // Whether the names are one text, but for numbers and for the tag that covers each frame's position. It needs no
  // search for words, which fails for the tags of a font: `#`, `@` or `a` may be in the rest of every name too.
  bool DifferByTheirTags() const {
    if (!searchable_) return false;
    std::vector<std::string_view> tags;
    tags.reserve(names_.size());
    for (int frame = 0; frame < static_cast<int>(names_.size()); ++frame) tags.push_back(InnermostTagAt(frame));
    if (std::all_of(tags.begin(), tags.end(), [&tags](std::string_view tag) { return tag == tags.front(); }))
      return false;
    for (std::size_t at = 0; at <= names_.front().size(); ++at) {
      if (HaveTagsAt(at, tags)) return true;
    }
    return false;
  }

  // `tag_words` is numbered like `tag_names`, or empty to leave tags in the labels.
  std::vector<FrameRun> Runs(std::span<const std::string_view> tag_words = {}) const {
    std::vector<FrameRun> runs;
    for (Index frame = 0; frame < names_.size(); ++frame) {
      FrameRun next = Parse(frame, searchable_ ? tag_words : std::span<const std::string_view>{});
      if (runs.empty() || !Continues(runs.back(), next)) {
        runs.push_back(std::move(next));
      } else {
        runs.back().numbers.push_back(next.numbers.front());
      }
    }
    return runs;
  }

 private:
  // Empty if there is none.
  std::string_view InnermostTagAt(int frame) const {
    const Tag* innermost = nullptr;
    for (const Tag& tag : sheet_.tags) {
      if (tag.from <= frame && frame <= tag.to && (innermost == nullptr || tag.length() < innermost->length()))
        innermost = &tag;
    }
    return innermost != nullptr ? innermost->name.value : std::string_view{};
  }

  bool HaveTagsAt(std::size_t at, std::span<const std::string_view> tags) const {
    std::string first_rest;
    for (std::size_t frame = 0; frame < names_.size(); ++frame) {
      const std::string_view name = names_[frame];
      if (!name.starts_with(names_.front().substr(0, at)) || !name.substr(at).starts_with(tags[frame])) return false;
      std::string rest{name.substr(at + tags[frame].size())};
      std::erase_if(rest, IsDigit);
      if (frame == 0) first_rest = rest;
      if (rest != first_rest) return false;
    }
    return true;
  }

  void FindLayers() {
    const std::vector<std::string_view> words{sheet_.layers.begin(), sheet_.layers.end()};
    for (const std::string_view name : names_) {
      const Mention layer = FindMention(name.substr(0, name.find(" #")), words);
      // A layer called `1` is not what a frame's number means.
      if (!layer || SplitNumber(words[layer.word]).label.empty()) return layers_.clear();
      layers_.push_back(layer);
    }
    layered_ = std::any_of(layers_.begin(), layers_.end(), [this](Mention m) { return m.word != layers_[0].word; });
    if (!layered_) layers_.clear();
  }

  // Brings the number to the end of names such as `7_hero`.
  void DropCommonEnding() {
    if (names_.size() < 2) return;
    std::string_view ending = names_.front();
    for (const std::string_view name : names_) {
      while (!name.ends_with(ending)) ending.remove_prefix(1);
    }
    while (!ending.empty() && IsDigit(ending.front())) ending.remove_prefix(1);
    const auto follows_number = [&ending](std::string_view name) {
      return name.size() > ending.size() && IsDigit(name[name.size() - ending.size() - 1]);
    };
    if (ending.starts_with(')') || !std::all_of(names_.begin(), names_.end(), follows_number)) return;
    for (std::string_view& name : names_) name.remove_suffix(ending.size());
  }

  // Digits that end the title are not the frame's number: `bat2` for every frame, or `bat20`, `bat21` and so on.
  void FindTitleEnd() {
    const std::string_view first = names_.front();
    const bool all_alike =
        std::all_of(names_.begin(), names_.end(), [first](std::string_view name) { return name == first; });
    if (all_alike) title_end_ = first.size();
    if (all_alike || !first.ends_with('0') ||
        SplitNumber(first).label.size() + SplitNumber(first).digits.size() < first.size())
      return;
    const std::string_view title = first.substr(0, first.size() - 1);
    for (std::size_t frame = 0; frame < names_.size(); ++frame) {
      if (names_[frame] != Join({title, std::to_string(frame)})) return;
    }
    title_end_ = title.size();
  }

  FrameRun Parse(Index frame, std::span<const std::string_view> tag_words) const {
    const std::string_view name = names_[frame];
    const Mention layer = layered_ ? layers_[frame] : Mention{};
    const Mention tag = FindMention(name, tag_words);
    // Digits that end a tag's or a layer's name are not the frame's number.
    const std::size_t tail = (std::max)({tag.at + tag.size, layer.at + layer.size, title_end_});
    const NumberedName end = SplitNumber(name.substr(tail));
    std::string label{name.substr(0, tail + (end.number() < 0 ? name.size() : end.label.size()))};
    label.erase(tag.at, tag.size);
    std::string_view trimmed = WithoutLastSeparators(label);
    while (!trimmed.empty() && IsNameSeparator(trimmed.front())) trimmed.remove_prefix(1);
    return {frame, {end.number()}, std::string{trimmed}, tag.word, layer.word};
  }

  bool Continues(const FrameRun& run, const FrameRun& next) const {
    const bool rises = run.numbered() ? next.numbers.front() > run.numbers.back() : !next.numbered();
    return rises && run.label == next.label && run.tag == next.tag &&
           sheet_.frames[run.first].picture.source_size == sheet_.frames[next.first].picture.source_size;
  }

  const AsepriteSheet& sheet_;
  std::vector<std::string_view> names_;  // without extensions
  std::vector<Mention> layers_;          // by frame, if layered
  NameTable tag_names_;
  std::size_t title_end_ = 0;
  bool searchable_ = false;
  bool layered_ = false;
  bool names_files_ = false;
  bool has_extensions_ = false;
};

}  // namespace animgraph::detail
