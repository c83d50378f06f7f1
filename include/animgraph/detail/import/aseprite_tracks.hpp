// What an Aseprite export's frames stand for: stretches of a timeline, and the tags that apply to each.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "animgraph/detail/import/aseprite_runs.hpp"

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
  int first_number = 0;         // what the names are taken to count from
  bool start_in_doubt = false;  // the numbers start above 0: by the artist's choice, or after blank frames
};

// `first` is the place on the timeline of the number 0, or of the first frame if there are no numbers.
inline Track TrackOf(const FrameRun& run, int first, bool by_number) {
  Track track{run.label, run.layer};
  for (Index i = 0; i < run.numbers.size(); ++i) {
    track.frames[first + (by_number && run.numbered() ? run.numbers[i] : static_cast<int>(i))] = run.first + i;
  }
  return track;
}

inline void AddTakes(SheetLayout& layout, Track track, std::span<const Tag> tags) {
  for (const Tag& tag : tags) layout.takes.push_back({CountOf(layout.tracks), tag});
  layout.tracks.push_back(std::move(track));
}

inline bool EachHasAFrame(const Track& track, std::span<const Tag> tags) {
  return std::all_of(tags.begin(), tags.end(), [&track](const Tag& tag) {
    const auto frame = track.frames.lower_bound(tag.from);
    return frame != track.frames.end() && frame->first <= tag.to;
  });
}

// True if the tags can be read off the track. Blank frames at the end look just like a partial export, so only
// other gaps vouch for them.
inline bool Covers(const Track& track, std::span<const Tag> tags) {
  const int end = track.frames.rbegin()->first + 1;
  const bool has_gaps = end > static_cast<int>(track.frames.size());
  return std::all_of(tags.begin(), tags.end(), [end](const Tag& tag) { return tag.to < end; }) ||
         (has_gaps && EachHasAFrame(track, tags));
}

// The tags, cut wherever their order shows another sprite: each lists its own by their starts, the longer first.
class TagLists {
 public:
  explicit TagLists(std::span<const Tag> tags) {
    for (std::size_t i = 0; i < tags.size(); ++i) {
      if (i == 0 || OrderOf(tags[i]) <= OrderOf(tags[i - 1])) lists_.emplace_back();
      lists_.back().push_back(tags[i]);
    }
  }

  std::size_t size() const { return lists_.size(); }
  const std::vector<Tag>& operator[](std::size_t list) const { return lists_[list]; }

  bool MayBeOne() const {
    for (std::size_t list = 1; list < size(); ++list) {
      if (!MayContinue(list)) return false;
    }
    return true;
  }

  // One list, but for tags that play the frames of the one before in another direction.
  bool IsOne() const {
    for (std::size_t list = 1; list < size(); ++list) {
      const Tag& before = lists_[list - 1].back();
      const Tag& tag = lists_[list].front();
      if (!MayContinue(list) || (tag.reverse == before.reverse && tag.ping_pong == before.ping_pong)) return false;
    }
    return true;
  }

  // Where two lists may be one, the tags may be shared out otherwise. It speaks against that if both fill their tracks.
  bool HasOneForEach(const std::vector<Track>& tracks) const {
    if (size() != tracks.size()) return false;
    const auto fills = [&](std::size_t list) {
      int next = 0;
      for (const Tag& tag : lists_[list]) next = tag.from == next ? tag.to + 1 : -1;
      return next > tracks[list].frames.rbegin()->first;
    };
    for (std::size_t list = 1; list < size(); ++list) {
      if (MayContinue(list) && !(fills(list - 1) && fills(list))) return false;
    }
    return true;
  }

 private:
  static std::pair<int, int> OrderOf(const Tag& tag) { return {tag.from, -tag.to}; }

  // One sprite may have the same frames under two names.
  bool MayContinue(std::size_t list) const {
    const Tag& before = lists_[list - 1].back();
    const Tag& tag = lists_[list].front();
    return OrderOf(tag) == OrderOf(before) && tag.name.value != before.name.value;
  }

  std::vector<std::vector<Tag>> lists_;
};

}  // namespace animgraph::detail
