// Turns an Aseprite export's tags into clips: directions unrolled, slices as boxes, the text of cels as events.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "animgraph/detail/import/aseprite_layout.hpp"
#include "animgraph/detail/import/imported_clips.hpp"

namespace animgraph::detail {

// A pass of a ping-pong is one way, and the frame at a turn shows once.
inline std::size_t StepCount(const Tag& tag) {
  const auto length = static_cast<std::size_t>(tag.length());
  const auto passes = static_cast<std::size_t>(tag.repeat);
  if (!tag.ping_pong || length == 1) return length * (std::max)(passes, std::size_t{1});
  return passes == 0 ? 2 * (length - 1) : 1 + passes * (length - 1);
}

// The place on the timeline that a step of the tag shows.
inline int PlaceAt(const Tag& tag, int step) {
  const int period = tag.ping_pong && tag.length() > 1 ? 2 * (tag.length() - 1) : tag.length();
  const int phase = step % period;
  const int along = phase < tag.length() ? phase : period - phase;
  return tag.reverse ? tag.to - along : tag.from + along;
}

class AsepriteImporter {
 public:
  AsepriteImporter(const ForeignObject& root, ImportedClips& clips)
      : sheet_(AsepriteReader{root}.Read()), reporter_(root.field().document().reporter()), clips_(clips) {}

  void Import() && {
    if (reporter_.failed() || sheet_.frames.empty()) return;
    if (sheet_.tags.size() > kMaxFrames)
      return reporter_.OverLimit(sheet_.at, "frames in a bank", kMaxFrames, "kMaxFrames");
    const LayoutFinder finder{sheet_};
    std::optional<SheetLayout> layout = finder.Find();
    if (!layout) return reporter_.Error(DiagnosticCode::kUnusableExport, sheet_.at, finder.Refusal());
    layout_ = std::move(*layout);
    for (const Track& track : layout_.tracks) {
      exported_layers_.insert(track.layer);
      if (layout_.one_timeline) any_frame_at_.insert(track.frames.begin(), track.frames.end());
    }
    FindPivots();
    ChooseNames();
    WarnOfLayout();
    WarnOfNesting();
    for (const Take& take : layout_.takes) AddClip(take);
  }

 private:
  // Before the first key, and while the slice is hidden, the nearest pivot stays, so that the sprite does not jump.
  void FindPivots() {
    for (const Slice& slice : sheet_.slices) {
      for (const SliceKey& key : slice.keys) {
        if (key.pivot && key.bounds.value.w > 0) pivots_[pivots_.empty() ? -1 : key.frame] = *key.pivot;
      }
      if (!pivots_.empty()) return;
    }
  }

  // Tags go by their own names unless several sprites or layers have one.
  void ChooseNames() {
    std::map<std::string_view, std::string_view> label_of_tag;
    for (const Take& take : layout_.takes) {
      const std::string& label = layout_.tracks[take.track].label;
      const bool shared = label_of_tag.emplace(take.tag.name.value, label).first->second != label;
      qualified_ = qualified_ || layout_.layers || (shared && !take.tag.name.value.empty());
    }
  }

  std::string NameOf(const Take& take) const {
    std::string_view label = layout_.tracks[take.track].label;
    if (const std::size_t open = label.find(" (");
        layout_.layers && open != std::string::npos && label.ends_with(')')) {
      label = label.substr(open + 2, label.size() - open - 3);
    }
    const std::string_view tag = take.tag.name.value;
    if (tag.empty()) return std::string{label};
    return qualified_ && !label.empty() ? Join({label, "/", tag}) : std::string{tag};
  }

  void WarnOfLayout() {
    const std::string first = Quote(NameOf(layout_.takes.front()));
    if (layout_.layers) {
      reporter_.Warning(DiagnosticCode::kSplitExport, sheet_.at,
                        Join({"each layer has clips of its own, such as ", first,
                              "; for the whole picture in one clip, turn off 'Split Layers'"}));
    } else if (sheet_.tags.empty() && layout_.takes.size() > 1) {
      reporter_.Warning(DiagnosticCode::kSplitExport, sheet_.at,
                        Join({"there are no tags, so the clips, such as ", first,
                              ", follow the frames' names and loop forward; turn on 'Tags' under 'Meta'"}));
    }
    if (layout_.start_in_doubt) {
      reporter_.Warning(
          DiagnosticCode::kDoubtfulExport, sheet_.frames.front().name.at,
          Join({"the numbers in the names are taken to count from ", std::to_string(layout_.first_number),
                ", but may not; turn off 'Ignore Empty', and number the frames with '{frame}' in the item filename"}));
    }
    if (!layout_.one_timeline && (!sheet_.slices.empty() || !sheet_.events.empty())) {
      reporter_.Warning(DiagnosticCode::kDoubtfulExport, sheet_.at,
                        "slices and the text of cels are left out, since the file does not say which frames they are "
                        "on; export each sprite on its own, with 'Tags' under 'Meta'");
    }
    std::set<std::string_view> taken;
    for (const Take& take : layout_.takes) taken.insert(take.tag.name.value);
    for (const Tag& tag : sheet_.tags) {
      if (taken.size() == 1 || taken.contains(tag.name.value)) continue;  // exporting one tag is a choice
      reporter_.Warning(DiagnosticCode::kDoubtfulExport, tag.name.at,
                        Join({"no frame's name mentions tag ", Quote(tag.name.value),
                              ", so it has no clip; turn on 'Split Tags', and 'Ignore Empty' off"}));
    }
  }

  // Tags come by their starts, so the one that reaches furthest holds the next if any does. Two tags over
  // the same frames are two ways to play them, as with a door that opens and closes.
  void WarnOfNesting() {
    const Tag* outer = nullptr;
    for (const Tag& tag : sheet_.tags) {
      const bool inside = outer != nullptr && tag.from >= outer->from && tag.to <= outer->to;
      const bool twice = tag.repeat > 1 || (tag.ping_pong && tag.repeat == 0);
      if (inside && tag.length() < outer->length() && layout_.one_timeline &&
          (twice || (tag.reverse && tag.length() > 1))) {
        reporter_.Warning(DiagnosticCode::kNestedTag, tag.name.at,
                          Join({"the editor plays tag ", Quote(tag.name.value), " in its own way as part of ",
                                Quote(outer->name.value), "; the clip of the outer tag runs straight through it"}));
      }
      if (!inside) outer = &tag;
    }
  }

  // A blank frame that was left out keeps its place. Its time is lost, unless another layer has it.
  FrameDefinition BlankAt(const Take& take, int place) {
    const std::map<int, Index>& frames = layout_.tracks[take.track].frames;
    const auto twin = any_frame_at_.find(place);
    const auto after = frames.lower_bound(place);
    const Index model =
        twin != any_frame_at_.end() ? twin->second : (after == frames.begin() ? after : std::prev(after))->second;
    if (twin == any_frame_at_.end() && reporter_.wants_warnings()) {
      reporter_.Warning(DiagnosticCode::kDoubtfulExport, take.tag.name.at,
                        Join({"blank frames of ", Quote(NameOf(take).empty() ? kUnnamedClip : NameOf(take)),
                              " were left out, so each takes its neighbour's time; turn off 'Ignore Empty'"}));
    }
    const FrameDefinition& picture = sheet_.frames[model].picture;
    return {
        .src_rect = {Rect{}, picture.src_rect.at}, .duration = picture.duration, .source_size = picture.source_size};
  }

  // With split layers, an event goes to its own layer, or to the first if its own has no frames.
  bool AddEvents(const Track& track, int place, FrameDefinition& frame) {
    auto event = std::partition_point(sheet_.events.begin(), sheet_.events.end(),
                                      [place](const CelEvent& other) { return other.frame < place; });
    for (; event != sheet_.events.end() && event->frame == place; ++event) {
      if (!clips_.HasRoomFor(event->name.value, event->name.at)) return false;
      const bool stray = !exported_layers_.contains(event->layer) && track.label == layout_.tracks.front().label;
      if (!layout_.layers || event->layer == track.layer || stray) frame.events.push_back(event->name);
    }
    return true;
  }

  // A key holds until the next. Steps in a row with the same bounds make one box.
  bool AddBoxes(const Slice& slice, const Tag& tag, ClipDefinition& clip) {
    bool open = false;
    for (int step = 0; step < static_cast<int>(clip.frames.size()); ++step) {
      if (!clips_.HasRoomFor(slice.name.value, slice.name.at)) return false;
      const auto next = std::partition_point(slice.keys.begin(), slice.keys.end(),
                                             [&](const SliceKey& key) { return key.frame <= PlaceAt(tag, step); });
      const bool shown = next != slice.keys.begin() && std::prev(next)->bounds.value.w != 0;
      if (shown) {
        std::vector<BoxDefinition>& boxes = clip.boxes ? *clip.boxes : clip.boxes.emplace();
        const Located<RectF>& bounds = std::prev(next)->bounds;
        if (!open || boxes.back().rect.value != bounds.value) boxes.push_back({slice.name, step, step, bounds});
        boxes.back().end = step;
      }
      open = shown;
    }
    return true;
  }

  void AddClip(const Take& take) {
    const Tag& tag = take.tag;
    const Track& track = layout_.tracks[take.track];
    if (!clips_.HasRoomFor(StepCount(tag), tag.name.at) || !clips_.HasRoomFor(sheet_.image + NameOf(take), tag.name.at))
      return;
    ClipDefinition clip{.name = {NameOf(take), tag.name.at}, .loop = tag.repeat == 0, .spritesheet_path = sheet_.image};
    if (tag.data != kNoIndex) {
      if (!clips_.HasRoomFor(sheet_.tag_data[tag.data], tag.name.at)) return;
      clip.data = sheet_.tag_data[tag.data];
    }
    for (int step = 0; step < static_cast<int>(StepCount(tag)); ++step) {
      const int place = PlaceAt(tag, step);
      const auto found = track.frames.find(place);
      FrameDefinition& frame = clip.frames.emplace_back(
          found != track.frames.end() ? sheet_.frames[found->second].picture : BlankAt(take, place));
      if (!layout_.one_timeline) continue;
      if (!pivots_.empty()) frame.hot_spot = std::prev(pivots_.upper_bound(place))->second;
      if (!AddEvents(track, place, frame)) return;
    }
    for (const Slice& slice : sheet_.slices) {
      if (!layout_.one_timeline || !AddBoxes(slice, tag, clip)) break;
    }
    clips_.Add(std::move(clip));
  }

  AsepriteSheet sheet_;
  Reporter& reporter_;
  ImportedClips& clips_;
  SheetLayout layout_;
  std::set<Index> exported_layers_;
  std::map<int, Index> any_frame_at_;  // by place, of whichever layer has one
  std::map<int, PointF> pivots_;       // by the place from which each holds
  bool qualified_ = false;
};

}  // namespace animgraph::detail
