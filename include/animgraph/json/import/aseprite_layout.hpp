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

#include "animgraph/json/import/aseprite_runs.hpp"

namespace animgraph::detail {

// A stretch of one sprite's timeline, or of one layer's.
struct Track {
  std::string label{};
  Index layer = kNoIndex;
  std::map<int, Index> frames{};  // from the timeline to the list; a blank frame may be missing
};

// What becomes one clip.
struct Take {
  Index track = 0;
  Tag tag{};  // without a name, the clip is called after its track
};

struct SheetLayout {
  std::vector<Track> tracks{};
  std::vector<Take> takes{};
  bool one_timeline = true;     // all tracks count the same frames, so slices and cels apply to them
  bool layers = false;          // the tracks are layers of one picture
  bool start_in_doubt = false;  // the numbers start above 0: by the artist's choice, or after blank frames
};

class LayoutFinder {
 public:
  explicit LayoutFinder(const AsepriteSheet& sheet)
      : sheet_(sheet), tags_(sheet.tags), names_(sheet), count_(static_cast<int>(sheet.frames.size())) {
    for (std::size_t i = 0; i < tags_.size(); ++i) {
      timeline_end_ = (std::max)(timeline_end_, tags_[i].to + 1);
      // A sprite lists its tags by their starts, the longer first.
      if (i == 0 || std::pair{tags_[i].from, -tags_[i].to} <= std::pair{tags_[i - 1].from, -tags_[i - 1].to})
        tag_lists_.emplace_back();
      tag_lists_.back().push_back(tags_[i]);
    }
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
    if (auto layout = TagsInNames(names_.Runs(names_.tag_names().names()))) return layout;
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
             "each "
             "sprite on its own, or with the item filename '{title} #{tag} {tagframe}' and 'Split Tags'";
    }
    return "the frames are not one sprite's in order, and their names do not show what they are; export one sprite "
           "with 'Split Layers', 'Split Tags', 'Split Grid' and 'Ignore Empty' off, and '{frame}' in the item filename";
  }

 private:
  // `first` is the place on the timeline of the number 0, or of the first frame if there are no numbers.
  Track TrackOf(const FrameRun& run, int first, bool by_number) const {
    Track track{run.label, run.layer};
    for (Index i = 0; i < run.numbers.size(); ++i) {
      track.frames[first + (by_number && run.numbered() ? run.numbers[i] : static_cast<int>(i))] = run.first + i;
    }
    return track;
  }

  static void AddTakes(SheetLayout& layout, Track track, std::span<const Tag> tags) {
    for (const Tag& tag : tags) layout.takes.push_back({CountOf(layout.tracks), tag});
    layout.tracks.push_back(std::move(track));
  }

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

  // Each frame mentions a tag that covers its position, or none if there is none.
  bool NamesConfirmPositions() const {
    const std::vector<std::string_view> words = names_.TellingTags();
    const bool any_tells = std::any_of(words.begin(), words.end(), [](std::string_view w) { return !w.empty(); });
    if (!any_tells || !one_size_ || timeline_end_ > count_) return false;
    for (int frame = 0; frame < count_; ++frame) {
      const std::string_view name = names_[static_cast<std::size_t>(frame)];
      bool covered = false;
      bool named = false;
      for (const Tag& tag : tags_) {
        const bool covers = tag.from <= frame && frame <= tag.to;
        covered = covered || covers;
        named = named || (covers && name.find(tag.name.value) != std::string_view::npos);
      }
      if (covered ? !named : static_cast<bool>(FindMention(name, words))) return false;
    }
    return true;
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

  bool MentionsTags() const {
    const std::vector<FrameRun> runs = names_.Runs(names_.tag_names().names());
    return std::any_of(runs.begin(), runs.end(), [](const FrameRun& run) { return run.tag != kNoIndex; });
  }

  // What the numbers count from, which the artist may choose. Aseprite's own names count from 0.
  int FirstNumber(int lowest, int highest) const {
    if (lowest <= 0 || names_.names_files()) return 0;
    return lowest >= timeline_end_ || (lowest == 1 && highest >= timeline_end_) ? lowest : 0;
  }

  static bool EachHasAFrame(const Track& track, std::span<const Tag> tags) {
    return std::all_of(tags.begin(), tags.end(), [&track](const Tag& tag) {
      const auto frame = track.frames.lower_bound(tag.from);
      return frame != track.frames.end() && frame->first <= tag.to;
    });
  }

  // True if the tags can be read off the track. Blank frames at the end look just like a partial export, so only
  // other gaps vouch for them.
  static bool Covers(const Track& track, std::span<const Tag> tags) {
    const int end = track.frames.rbegin()->first + 1;
    const bool has_gaps = end > static_cast<int>(track.frames.size());
    return std::all_of(tags.begin(), tags.end(), [end](const Tag& tag) { return tag.to < end; }) ||
           (has_gaps && EachHasAFrame(track, tags));
  }

  // The numbers rise through the whole list.
  std::optional<SheetLayout> OneSprite(const std::vector<FrameRun>& runs) const {
    FrameRun all;
    for (const FrameRun& run : runs) {
      if (!run.numbered() || (!all.numbers.empty() && run.numbers.front() <= all.numbers.back())) return std::nullopt;
      all.numbers.insert(all.numbers.end(), run.numbers.begin(), run.numbers.end());
    }
    const int first = FirstNumber(all.numbers.front(), all.numbers.back());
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
    const bool fits_exactly = tags_.front().from == 0 && timeline_end_ == count_ && !names_.has_extensions();
    SheetLayout layout{.start_in_doubt = first > 0 && !fits_exactly};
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
    SheetLayout layout{.one_timeline = one_size_ && (tag_lists_.size() == 1 || names_.layered())};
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
    int lowest = runs.front().numbers.front();
    int highest = 0;
    NameTable labels;
    for (const FrameRun& run : runs) {
      lowest = (std::min)(lowest, run.numbers.front());
      highest = (std::max)(highest, run.numbers.back());
      labels.Add(run.label);
    }
    std::vector<Track> tracks;
    if (labels.size() < runs.size()) return tracks;
    const int first = FirstNumber(lowest, highest);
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
    const bool list_each = tag_lists_.size() == tracks.size();
    if (tracks.size() < 2 || (!list_each && tag_lists_.size() > 1)) return std::nullopt;
    const bool layers = MayBeLayers(tracks) && AreNamedAsLayers(tracks);
    Track all_layers;
    for (const Track& track : tracks) all_layers.frames.insert(track.frames.begin(), track.frames.end());
    SheetLayout layout{.one_timeline = layers, .layers = layers};
    for (std::size_t i = 0; i < tracks.size(); ++i) {
      const std::vector<Tag>& tags = tag_lists_[list_each ? i : 0];
      const std::size_t size = tracks[i].frames.size();
      const bool whole = layers ? size == all_layers.frames.size() && !runs[i].has_gaps() : !runs[i].has_gaps();
      if (!whole && (sheet_.shift != TagShift::kNo || !runs[i].numbered())) return std::nullopt;
      if ((!layers && !list_each) || !Covers(layers ? all_layers : tracks[i], tags)) return std::nullopt;
      if (layout.takes.size() > kMaxFrames) break;  // making the clips reports it
      AddTakes(layout, tracks[i], tags);
    }
    return layout;
  }

  // Split tags, or `{tagframe}`, with no tag in the names: the numbers start again for each tag.
  std::optional<SheetLayout> TagByTag(const std::vector<FrameRun>& runs) const {
    if (runs.size() < 2 || runs.size() != tags_.size() || names_.layered() || MentionsTags()) return std::nullopt;
    SheetLayout layout{.one_timeline = one_size_ && tag_lists_.size() == 1};
    for (std::size_t i = 0; i < runs.size(); ++i) {
      if (runs[i].size() != tags_[i].length() || runs[i].has_gaps()) return std::nullopt;
      AddTakes(layout, TrackOf(runs[i], tags_[i].from, false), {&tags_[i], 1});
    }
    return layout;
  }

  std::optional<SheetLayout> WithoutTags(const std::vector<FrameRun>& runs) const {
    if (AreMereNames(runs)) return ByPosition();
    const auto same_label = [&runs](const FrameRun& run) { return run.label == runs.front().label; };
    const bool one_label = std::all_of(runs.begin(), runs.end(), same_label);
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
  FrameNames names_;
  int count_;
  int timeline_end_ = 0;                     // past the last frame that a tag covers
  std::vector<std::vector<Tag>> tag_lists_;  // cut wherever the order shows another sprite
  bool one_size_ = true;
};

}  // namespace animgraph::detail
