// TexturePacker's hash, array, Pixi and Phaser 3 forms, which other packers write too.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/core/stable_sort.hpp"
#include "animgraph/detail/import/frame_names.hpp"
#include "animgraph/detail/import/imported_clips.hpp"
#include "animgraph/detail/import/packed_frames.hpp"

namespace animgraph::detail {

class TexturePackerImporter {
 public:
  TexturePackerImporter(const ReadContext& context, ImportedClips& clips)
      : context_(context), reporter_(context.reporter), clips_(clips) {}

  void Import(const ForeignObject& root) && {
    ReadFile(root);
    ReadRelatedPages(root);
    // A multipack must number its files, but only Pixi's name each other and only Phaser's are in one.
    may_be_one_page_ = sheets_.size() == 1 && !root["textures"] && SplitNumber(StemOf(sheets_.front())).number() >= 0;
    if (reporter_.failed()) return;
    for (const Group& group : listed_.empty() ? GroupByName() : GroupAsListed()) AddClip(group);
  }

 private:
  static constexpr std::size_t kMostPages = 256;

  struct Group {
    Located<std::string> name;
    std::vector<Index> frames{};
  };

  struct Listed {
    Located<std::string> name;
    std::vector<Located<std::string>> frames;
  };

  void ReadPage(const Field& list, const ForeignObject& page) {
    std::vector<PackedFrame> frames = ReadPackedFrames(list, UntrimmedSize::kOfFrame);
    WarnOfFramesOutside(frames, page["size"]);
    sheets_.push_back(SheetPathOf(page["image"]));
    for (PackedFrame& frame : frames) {
      if (frame.polygon && !std::exchange(has_polygons_, true)) {
        reporter_.Warning(DiagnosticCode::kDoubtfulExport, frame.name.at,
                          "frames are drawn as rectangles, which may take in parts of their neighbours; export with "
                          "the algorithm MaxRects and a trim mode other than Polygon");
      }
      frames_.push_back(std::move(frame));
      page_of_.push_back(CountOf(sheets_) - 1);
    }
  }

  void ReadFile(const ForeignObject& root) {
    if (root["frames"]) ReadPage(root["frames"], ForeignObject{root["meta"]});
    root["textures"].ForEach([this](const Field& field) {
      const ForeignObject page{field};
      ReadPage(page.Required("frames"), page);
    });
    const ForeignObject animations{root["animations"]};
    for (const auto& [name, at, list] : animations.members()) listed_.push_back({{name, at}, list.TextList()});
  }

  // Pixi's further pages are files. The first lists all the others, so their own lists are not followed.
  void ReadRelatedPages(const ForeignObject& root) {
    std::vector<std::string> seen{PathBeside({}, root.field().document().name())};
    ForeignObject{root["meta"]}["related_multi_packs"].ForEach([&](const Field& field) {
      std::string path = ExportedPath(seen.front(), field.View());
      if (reporter_.failed() || std::find(seen.begin(), seen.end(), path) != seen.end()) return;
      if (seen.size() == kMostPages) return reporter_.OverLimit(field.at(), "pages", kMostPages, "of one export");
      seen.push_back(path);
      const std::optional<std::string> bytes = context_.read_file ? context_.read_file(path) : std::nullopt;
      if (!bytes) {
        return reporter_.Warning(DiagnosticCode::kDoubtfulExport, field.at(),
                                 Join({"cannot read the page ", Quote(path), ", so its frames are left out"}));
      }
      Document page{*bytes, std::move(path), context_.limits, reporter_};
      const ForeignObject object{Field{page, page.root(), {}}};
      object.Required("frames");
      ReadFile(object);
    });
  }

  NumberedName NameOfFrame(Index frame) const { return SplitNumber(WithoutExtension(frames_[frame].name.value)); }

  void SortByNumber(Group& group) const {
    StableSort(group.frames, [this](Index a, Index b) { return NameOfFrame(a).ComesBefore(NameOfFrame(b)); });
  }

  std::vector<Group> GroupByName() const {
    std::vector<Group> groups;
    NameTable labels;
    for (Index frame = 0; frame < frames_.size(); ++frame) {
      const Index index = labels.Add(NameOfFrame(frame).label);
      if (index == groups.size()) groups.push_back({{labels[index], frames_[frame].name.at}});
      groups[index].frames.push_back(frame);
    }
    for (Group& group : groups) {
      SortByNumber(group);
      WarnOfMissingNumbers(group);
    }
    WarnOfInnerNumbers();
    return groups;
  }

  // The only sign of frames that lie on another page. Without pages, an artist may start anywhere and skip evenly.
  void WarnOfMissingNumbers(const Group& group) const {
    constexpr std::string_view kAdvice = "; if frames lie on another page, export for Pixi or Phaser 3";
    const auto warn = [&](std::size_t i, std::initializer_list<std::string_view> complaint) {
      const Located<std::string>& frame = frames_[group.frames[i]].name;
      reporter_.Warning(DiagnosticCode::kDoubtfulExport, frame.at, Quote(frame.value) + Join(complaint));
    };
    if (may_be_one_page_ && NameOfFrame(group.frames.front()).number() > 1)
      return warn(0, {" is the first of its clip, though its number is above 1", kAdvice});
    int stride = may_be_one_page_ ? 1 : 0;
    for (std::size_t i = 1; i < group.frames.size(); ++i) {
      const NumberedName before = NameOfFrame(group.frames[i - 1]);
      const NumberedName name = NameOfFrame(group.frames[i]);
      const bool same = before.digits == name.digits;
      if (frames_[group.frames[i]].name.value.empty() || (!same && (before.number() < 0 || name.number() < 0)))
        continue;
      if (stride == 0) stride = name.number() - before.number();
      if (!same && name.number() - before.number() == stride) continue;
      return warn(i,
                  {" follows ", Quote(frames_[group.frames[i - 1]].name.value),
                   same ? ", which has the same number; rename one" : ", so numbers are missing", same ? "" : kAdvice});
    }
  }

  // Names such as `run_1@2x` and `run_2@2x` look like an animation, but give a clip each.
  void WarnOfInnerNumbers() const {
    constexpr std::string_view kDigits = "0123456789";
    constexpr std::size_t kLongestScanned = 128;  // these two bound the work on a huge file
    constexpr std::size_t kMostScanned = 1 << 16;
    std::set<std::pair<std::string, int>> seen;  // a name without one of its numbers, and that number
    for (Index frame = 0; frame < frames_.size() && seen.size() < kMostScanned; ++frame) {
      const NumberedName whole = NameOfFrame(frame);
      const std::string_view name = whole.digits.empty() ? whole.label.substr(0, kLongestScanned) : "";
      for (std::size_t at = 0, end = 0; (at = name.find_first_of(kDigits, end)) != std::string_view::npos;) {
        end = (std::min)(name.find_first_not_of(kDigits, at), name.size());
        const std::string rest = Join({name.substr(0, at), "#", name.substr(end)});
        const int number = SplitNumber(name.substr(at, end - at)).number();
        if (seen.contains({rest, number - 1}) || seen.contains({rest, number + 1})) {
          return reporter_.Warning(DiagnosticCode::kDoubtfulExport, frames_[frame].name.at,
                                   Join({Quote(frames_[frame].name.value),
                                         " and its like are clips of one frame each; "
                                         "to animate them, put the number last in their names"}));
        }
        seen.emplace(rest, number);
      }
    }
  }

  // Frames in no list that are named after an animation which lists nothing on their page, as group and frame.
  std::vector<std::pair<Index, Index>> UnlistedShares(const std::vector<Group>& groups,
                                                      const NameTable& group_names) const {
    std::vector<bool> listed(frames_.size());
    std::set<std::pair<Index, Index>> shares;  // group and page
    for (Index index = 0; index < groups.size(); ++index) {
      for (const Index frame : groups[index].frames) {
        listed[frame] = true;
        shares.emplace(index, page_of_[frame]);
      }
    }
    std::vector<std::pair<Index, Index>> unlisted;
    for (Index frame = 0; frame < frames_.size(); ++frame) {
      const NumberedName name = NameOfFrame(frame);
      const Index index = name.digits.empty() || listed[frame] ? kNoIndex : group_names.Find(name.label);
      if (index != kNoIndex && !groups[index].frames.empty() && !shares.contains({index, page_of_[frame]}))
        unlisted.emplace_back(index, frame);
    }
    return unlisted;
  }

  std::vector<Group> GroupAsListed() const {
    NameTable names;
    std::vector<Index> frame_of;  // by name
    for (Index frame = 0; frame < frames_.size(); ++frame) {
      if (names.Add(frames_[frame].name.value) == frame_of.size()) frame_of.push_back(frame);
    }
    std::vector<Group> groups;
    NameTable group_names;
    std::vector<bool> joined;
    for (const Listed& listed : listed_) {
      std::vector<Index> frames;
      for (const Located<std::string>& name : listed.frames) {
        const Index index = names.Find(name.value);
        if (index != kNoIndex) frames.push_back(frame_of[index]);
        if (index != kNoIndex) continue;
        reporter_.Error(DiagnosticCode::kUnusableExport, name.at,
                        Join({"no page has the frame ", Quote(name.value),
                              "; keep all of a multipack's files together, or turn Multipack off"}));
      }
      const Index index = group_names.Add(listed.name.value);
      if (index == groups.size()) groups.push_back({listed.name});
      joined.resize(groups.size());
      if (groups[index].frames == frames) continue;
      joined[index] = joined[index] || !groups[index].frames.empty();
      groups[index].frames.insert(groups[index].frames.end(), frames.begin(), frames.end());
    }
    // Each page may list just its own share of an animation, and no share that is a single frame.
    for (const auto& [index, frame] : UnlistedShares(groups, group_names)) {
      groups[index].frames.push_back(frame);
      joined[index] = true;
    }
    for (Index index = 0; index < groups.size(); ++index) {
      if (!joined[index]) continue;
      std::vector<Index>& frames = groups[index].frames;
      std::sort(frames.begin(), frames.end());
      frames.erase(std::unique(frames.begin(), frames.end()), frames.end());
      SortByNumber(groups[index]);
    }
    return groups;
  }

  void AddClip(const Group& group) {
    if (group.frames.empty() || !clips_.HasRoomFor(group.frames.size(), group.name.at)) return;
    const Index page = page_of_[group.frames.front()];
    if (!clips_.HasRoomFor(sheets_[page], group.name.at)) return;
    ClipDefinition clip{.name = group.name, .loop = true, .spritesheet_path = sheets_[page]};
    for (const Index frame : group.frames) {
      clip.frames.push_back(frames_[frame].picture);
      if (page_of_[frame] == page) continue;
      if (!clips_.HasRoomFor(sheets_[page_of_[frame]], group.name.at)) return;
      clip.frames.back().spritesheet_path = sheets_[page_of_[frame]];
    }
    clips_.Add(std::move(clip));
  }

  const ReadContext& context_;
  Reporter& reporter_;
  ImportedClips& clips_;
  std::vector<PackedFrame> frames_;
  std::vector<Index> page_of_;       // by frame
  std::vector<std::string> sheets_;  // by page
  std::vector<Listed> listed_;
  bool has_polygons_ = false;
  bool may_be_one_page_ = false;  // of several
};

}  // namespace animgraph::detail
