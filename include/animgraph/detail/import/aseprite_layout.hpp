// Works out which exported frames each tag means. The file does not say which export options were used, so each
// way in which Aseprite lays frames out is tried against the frames' names, sizes and times.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "animgraph/detail/import/aseprite_tracks.hpp"

namespace animgraph::detail {

class LayoutFinder {
 public:
  explicit LayoutFinder(const AsepriteSheet& sheet)
      : sheet_(sheet),
        tags_(sheet.tags),
        tag_lists_(sheet.tags),
        names_(sheet),
        count_(static_cast<int>(sheet.frames.size())) {
    for (const Tag& tag : tags_) timeline_end_ = (std::max)(timeline_end_, tag.to + 1);
    one_size_ = std::all_of(sheet.frames.begin(), sheet.frames.end(), [&sheet](const PackedFrame& frame) {
      return frame.picture.source_size == sheet.frames.front().picture.source_size;
    });
  }

  // Nothing if the names do not settle it.
  std::optional<SheetLayout> Find() const {
    const std::vector<FrameRun> runs = names_.Runs();
    if (tags_.empty()) return WithoutTags(runs);
    const bool lone_frame = count_ == 1 && timeline_end_ == 1;
    if (lone_frame || NamesConfirmPositions() || AreMereNames(runs)) return ByPosition();
    if (auto layout = OneSprite(runs)) return layout;
    if (auto layout = TagsInNames(names_.Runs(names_.TellingTags()))) return layout;
    const std::vector<FrameRun> by_any_tag = names_.Runs(names_.tag_names().names());
    if (auto layout = TagsInNames(by_any_tag); layout && !HasRivalTag(by_any_tag)) return layout;
    if (auto layout = SpritesOrLayers(runs)) return layout;
    return TagByTag(runs);
  }

  // Why Find gave nothing, and the export options to change.
  std::string Refusal() const {
    const std::vector<FrameRun> runs = names_.Runs();
    const bool has_gaps = std::any_of(runs.begin(), runs.end(), [](const FrameRun& run) { return run.has_gaps(); });
    if (runs.size() == 1 && has_gaps) {
      return "the numbers in the frames' names skip, and do not show what the tags mean; turn off 'Ignore Empty' (in "
             "LibreSprite, 'Trim')";
    }
    if (runs.size() == 1 && timeline_end_ > count_) {
      return Join({"the tags reach frame ", std::to_string(timeline_end_ - 1), ", but the export ends at frame ",
                   std::to_string(count_ - 1), "; export 'All frames', with 'Ignore Empty' off"});
    }
    if (!one_size_ || tag_lists_.size() > 1 || (!TracksOf(runs).empty() && !AreNamedAsLayers(TracksOf(runs)))) {
      return "this sheet seems to hold several sprites, and the frames' names do not show whose each tag is; export "
             "each sprite on its own, or with the item filename '{title} #{tag} {tagframe}' and 'Split Tags'";
    }
    return "the frames are not one sprite's in order, and their names do not show what they are; export one sprite "
           "with 'Split Layers', 'Split Tags', 'Split Grid' and 'Ignore Empty' off, and '{frame}' in the item filename";
  }

 private:
  // What the numbers in the names count from, which the artist may choose.
  struct Start {
    int number = 0;
    bool in_doubt = false;
  };

  void AddWhole(SheetLayout& layout, Track track) const {
    const auto [from, first_frame] = *track.frames.begin();
    const Tag whole{{"", sheet_.frames[first_frame].name.at}, from, track.frames.rbegin()->first};
    AddTakes(layout, std::move(track), {&whole, 1});
  }

  FrameRun AllFrames() const { return {.numbers = std::vector(sheet_.frames.size(), -1)}; }

  SheetLayout ByPosition() const {
    SheetLayout layout;
    if (tags_.empty()) AddWhole(layout, TrackOf(AllFrames(), 0, false));
    if (!tags_.empty()) AddTakes(layout, TrackOf(AllFrames(), 0, false), tags_);
    return layout;
  }

  // Each frame mentions a tag that covers its place, or none if there is none.
  bool NamesAgree(const Track& track, std::span<const Tag> tags) const {
    const std::vector<std::string_view> words = names_.TellingTags();
    if (std::all_of(words.begin(), words.end(), [](std::string_view word) { return word.empty(); })) return false;
    for (const auto& [place, frame] : track.frames) {
      const Mention mention = FindMention(names_[frame], words);
      const bool certain = mention && !IsDigit(words[mention.word].back());  // `Tag 2` may be frame 2 of `Tag`
      bool covered = false;
      bool named = false;
      for (const Tag& tag : tags) {
        if (place < tag.from || place > tag.to) continue;
        covered = true;
        named = named || (certain ? words[mention.word] == tag.name.value
                                  : names_[frame].find(tag.name.value) != std::string_view::npos);
      }
      if (covered ? !named : static_cast<bool>(mention)) return false;
    }
    return true;
  }

  bool NamesConfirmPositions() const {
    return one_size_ && timeline_end_ <= count_ &&
           (NamesAgree(TrackOf(AllFrames(), 0, false), tags_) || names_.DifferByTheirTags());
  }

  // One name for all frames, or a different one for each, with no sign of tags, layers or sprites.
  bool AreMereNames(const std::vector<FrameRun>& runs) const {
    if (!one_size_ || timeline_end_ > count_ || names_.layered()) return false;
    if (std::any_of(runs.begin(), runs.end(), [](const FrameRun& run) { return run.numbered(); })) return false;
    if (MentionsTags()) return false;
    if (runs.size() > 1)
      return runs.size() == sheet_.frames.size() && !names_.has_extensions() &&
             (tag_lists_.size() <= 1 || timeline_end_ == count_);
    return std::is_sorted(tags_.begin(), tags_.end(), [](const Tag& a, const Tag& b) { return a.from < b.from; });
  }

  bool Mentions(std::span<const std::string_view> tag_words) const {
    const std::vector<FrameRun> runs = names_.Runs(tag_words);
    return std::any_of(runs.begin(), runs.end(), [](const FrameRun& run) { return run.tag != kNoIndex; });
  }

  bool MentionsTags() const { return Mentions(names_.tag_names().names()); }

  // One tag was exported, and the title holds the name of another that is just as long, or the other way round.
  bool HasRivalTag(const std::vector<FrameRun>& runs) const {
    const FrameRun& run = runs.front();
    if (runs.size() > 1 || run.tag == kNoIndex || names_[0].find(" #") != std::string_view::npos) return false;
    return std::any_of(tags_.begin(), tags_.end(), [&](const Tag& tag) {
      return tag.name.value != names_.tag_names()[run.tag] && tag.length() == run.size() &&
             FindMention(run.label, {&tag.name.value, 1});
    });
  }

  // Numbers above the tags' end mean a higher start, or else blank frames first and untagged ones last. Names like
  // Aseprite's own, which count from 0, need an exact fit to be read otherwise.
  Start StartOf(const std::vector<FrameRun>& runs) const {
    int lowest = runs.front().numbers.front();
    int highest = 0;
    for (const FrameRun& run : runs) {
      lowest = (std::min)(lowest, run.numbers.front());
      highest = (std::max)(highest, run.numbers.back());
    }
    if (lowest <= 0) return {};
    if (highest < timeline_end_) return {0, true};
    const bool higher =
        names_.names_files() ? lowest == 1 && highest == timeline_end_ : lowest == 1 || lowest >= timeline_end_;
    const bool fits_exactly = higher && tags_.front().from == 0 && highest - lowest + 1 == timeline_end_;
    return {higher ? lowest : 0, !fits_exactly || names_.has_extensions()};
  }

  // The numbers rise through the whole list.
  std::optional<SheetLayout> OneSprite(const std::vector<FrameRun>& runs) const {
    FrameRun all;
    for (const FrameRun& run : runs) {
      if (!run.numbered() || (!all.numbers.empty() && run.numbers.front() <= all.numbers.back())) return std::nullopt;
      all.numbers.insert(all.numbers.end(), run.numbers.begin(), run.numbers.end());
    }
    const auto [first, in_doubt] = StartOf(runs);
    const Track track = TrackOf(all, -first, true);
    const bool has_gaps = all.numbers.back() - first >= count_;
    std::vector<Tag> tags = tags_;
    if (has_gaps && timeline_end_ <= count_ && sheet_.shift != TagShift::kNo) {
      if (sheet_.shift == TagShift::kUnknown) return std::nullopt;
      for (Tag& tag : tags) {
        for (int* end : {&tag.from, &tag.to}) *end = all.numbers[static_cast<std::size_t>(*end)] - first;
      }
    }
    if ((!one_size_ && runs.size() > 1 && runs.front().label != runs.back().label) || !Covers(track, tags))
      return std::nullopt;
    // One tag's frames are numbered from its start, whatever its place.
    if (timeline_end_ > all.numbers.back() - first + 1 && MentionsTags()) return std::nullopt;
    if (runs.size() > 1 && Mentions(names_.TellingTags()) && !NamesAgree(track, tags)) return std::nullopt;
    SheetLayout layout{.first_number = first, .start_in_doubt = in_doubt};
    AddTakes(layout, track, tags);
    return layout;
  }

  // Places a run that is all of a tag, or all but its blank frames.
  std::optional<Track> TrackOfTag(const FrameRun& run, const Tag& tag) const {
    if (run.size() == tag.length() && !run.has_gaps()) return TrackOf(run, tag.from, false);
    const auto nests = [&tag](const Tag& other) {
      return &other != &tag && other.from <= tag.to && tag.from <= other.to;
    };
    const bool split_by_tag = names_[run.first].find(" #") != std::string_view::npos;
    if (!run.numbered() || sheet_.shift != TagShift::kNo ||
        (!split_by_tag && std::any_of(tags_.begin(), tags_.end(), nests))) {
      return std::nullopt;
    }
    const bool from_tag = run.numbers.back() < tag.length();
    const bool from_sprite = run.numbers.front() >= tag.from && run.numbers.back() <= tag.to;
    if (from_tag && (split_by_tag || !from_sprite || tag.from == 0)) return TrackOf(run, tag.from, true);
    return from_sprite && !from_tag ? std::optional{TrackOf(run, 0, true)} : std::nullopt;
  }

  // The tag that each run mentions. Runs and tags that share a name pair up in order.
  std::optional<std::vector<const Tag*>> PairByName(const std::vector<FrameRun>& runs) const {
    std::vector<std::vector<const Tag*>> tags_named(names_.tag_names().size());
    for (const Tag& tag : tags_) tags_named[names_.tag_names().Find(tag.name.value)].push_back(&tag);
    std::vector<std::size_t> total(tags_named.size());
    for (const FrameRun& run : runs) {
      if (run.tag != kNoIndex) ++total[run.tag];
    }
    std::vector<std::size_t> seen(tags_named.size());
    std::vector<const Tag*> paired(runs.size());
    for (std::size_t i = 0; i < runs.size(); ++i) {
      if (runs[i].tag == kNoIndex) continue;
      const std::vector<const Tag*>& named = tags_named[runs[i].tag];
      if (named.size() > 1 && named.size() != total[runs[i].tag]) return std::nullopt;
      paired[i] = named[seen[runs[i].tag]++ % named.size()];
    }
    return paired;
  }

  // Split tags, a single tag, or any layout whose item filename holds `{tag}`.
  std::optional<SheetLayout> TagsInNames(const std::vector<FrameRun>& runs) const {
    const std::optional<std::vector<const Tag*>> paired = PairByName(runs);
    if (!paired) return std::nullopt;
    const bool one_list = runs.front().label.empty() ? tag_lists_.IsOne() : tag_lists_.MayBeOne();
    const bool one_sprite = tag_lists_.size() == 1 || (one_list && HaveOneLabel(runs)) || names_.layered();
    SheetLayout layout{.one_timeline = one_size_ && one_sprite};
    std::map<std::string_view, std::vector<const Tag*>> tags_of_label;
    std::vector<int> uses(tags_.size());
    for (std::size_t i = 0; i < runs.size(); ++i) {
      const Tag* tag = (*paired)[i];
      if (tag == nullptr) continue;
      std::vector<const Tag*>& taken = tags_of_label[runs[i].label];
      std::optional<Track> track = TrackOfTag(runs[i], *tag);
      if (!track || std::find(taken.begin(), taken.end(), tag) != taken.end()) return std::nullopt;
      taken.push_back(tag);
      layout.layers = ++uses[static_cast<std::size_t>(tag - tags_.data())] > 1 || layout.layers || names_.layered();
      AddTakes(layout, std::move(*track), {tag, 1});
    }
    const bool all_used = std::find(uses.begin(), uses.end(), 0) == uses.end();
    for (const FrameRun& run : runs) {
      if (run.tag != kNoIndex) continue;
      if (!all_used) return std::nullopt;  // these frames may be the missing tags'
      if (tags_of_label.contains(run.label)) continue;
      AddWhole(layout, TrackOf(run, 0, true));  // a sprite without tags
      layout.one_timeline = false;
    }
    return layout;
  }

  // Layers show the same frames of the timeline for the same times.
  bool MayBeLayers(const std::vector<Track>& tracks) const {
    std::map<int, double> times;
    for (const Track& track : tracks) {
      for (const auto& [place, frame] : track.frames) {
        const double time = sheet_.frames[frame].picture.duration.value;
        if (times.emplace(place, time).first->second != time) return false;
      }
    }
    return one_size_;
  }

  // One for each run; none if two have the same label.
  std::vector<Track> TracksOf(const std::vector<FrameRun>& runs) const {
    NameTable labels;
    for (const FrameRun& run : runs) labels.Add(run.label);
    std::vector<Track> tracks;
    if (labels.size() < runs.size()) return tracks;
    const int first = StartOf(runs).number;
    for (const FrameRun& run : runs) tracks.push_back(TrackOf(run, run.numbered() ? -first : 0, true));
    return tracks;
  }

  // Aseprite's own names for split layers are `title (layer)`.
  bool AreNamedAsLayers(const std::vector<Track>& tracks) const {
    const auto title = [](const Track& track) { return track.label.substr(0, track.label.find(" (")); };
    return names_.layered() || std::all_of(tracks.begin(), tracks.end(), [&](const Track& track) {
             return track.label.ends_with(')') && title(track) == title(tracks.front());
           });
  }

  // Several sprites have a list of tags each. Layers share one, which old versions repeat for each.
  std::optional<SheetLayout> SpritesOrLayers(const std::vector<FrameRun>& runs) const {
    const std::vector<Track> tracks = TracksOf(runs);
    if (tracks.size() < 2) return std::nullopt;
    const bool layers = MayBeLayers(tracks) && AreNamedAsLayers(tracks);
    const bool one_list = layers && tag_lists_.MayBeOne();
    if (!one_list && !tag_lists_.HasOneForEach(tracks)) return std::nullopt;
    Track all_layers;
    for (const Track& track : tracks) all_layers.frames.insert(track.frames.begin(), track.frames.end());
    const auto [first, in_doubt] = StartOf(runs);
    SheetLayout layout{.one_timeline = layers, .layers = layers, .first_number = first, .start_in_doubt = in_doubt};
    for (std::size_t i = 0; i < tracks.size(); ++i) {
      const std::vector<Tag>& tags = one_list ? tags_ : tag_lists_[i];
      const std::size_t size = tracks[i].frames.size();
      const bool whole = layers ? size == all_layers.frames.size() && !runs[i].has_gaps() : !runs[i].has_gaps();
      if (!whole && (sheet_.shift != TagShift::kNo || !runs[i].numbered())) return std::nullopt;
      if (!Covers(layers ? all_layers : tracks[i], tags)) return std::nullopt;
      if (layout.takes.size() > kMaxFrames) break;  // making the clips reports it
      AddTakes(layout, tracks[i], tags);
    }
    return layout;
  }

  // Split tags, or `{tagframe}`, with no tag in the names: the numbers start again for each tag.
  std::optional<SheetLayout> TagByTag(const std::vector<FrameRun>& runs) const {
    if (runs.size() < 2 || runs.size() != tags_.size() || names_.layered() || MentionsTags()) return std::nullopt;
    SheetLayout layout{.one_timeline =
                           one_size_ && (tag_lists_.size() == 1 || (tag_lists_.IsOne() && HaveOneLabel(runs)))};
    for (std::size_t i = 0; i < runs.size(); ++i) {
      if (runs[i].size() != tags_[i].length() || runs[i].has_gaps()) return std::nullopt;
      AddTakes(layout, TrackOf(runs[i], tags_[i].from, false), {&tags_[i], 1});
    }
    return layout;
  }

  std::optional<SheetLayout> WithoutTags(const std::vector<FrameRun>& runs) const {
    if (AreMereNames(runs)) return ByPosition();
    const bool one_label = HaveOneLabel(runs);
    if (runs.size() > 1 && one_label) return std::nullopt;
    SheetLayout layout;
    bool rising = true;
    for (std::size_t i = 0; i < runs.size(); ++i) {
      rising = rising && (i == 0 || (runs[i - 1].numbered() && runs[i].numbers.front() > runs[i - 1].numbers.back()));
      // Aseprite's own names count from 0, so a higher start follows blank frames.
      const bool from_one = runs.front().numbers.front() == 1 && runs[i].numbered() && !names_.names_files();
      Track track = TrackOf(runs[i], from_one ? -1 : 0, true);
      if (one_label) track.label.clear();
      AddWhole(layout, std::move(track));
    }
    layout.layers = !one_label && MayBeLayers(layout.tracks) && AreNamedAsLayers(layout.tracks);
    layout.one_timeline = layout.layers || (rising && one_size_);
    return layout;
  }

  const AsepriteSheet& sheet_;
  const std::vector<Tag>& tags_;
  TagLists tag_lists_;
  FrameNames names_;
  int count_;
  int timeline_end_ = 0;  // past the last frame that a tag covers
  bool one_size_ = true;
};

}  // namespace animgraph::detail
