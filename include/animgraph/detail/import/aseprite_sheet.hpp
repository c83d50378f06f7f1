// An Aseprite or LibreSprite export as it is written: frames, tags, slices and the text of cels.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "animgraph/detail/core/stable_sort.hpp"
#include "animgraph/detail/core/suggest.hpp"
#include "animgraph/detail/import/frame_names.hpp"
#include "animgraph/detail/import/packed_frames.hpp"
#include "animgraph/detail/json/bank_reader.hpp"

namespace animgraph::detail {

inline constexpr std::size_t kLongestName = 1024;  // of a tag; of a frame, no more is looked at

// Tags, keys and cels count frames along the sprite's timeline, which need not be the list of exported frames.
struct Tag {
  Located<std::string_view> name{};  // in the document
  int from = 0;
  int to = 0;  // included
  bool reverse = false;
  bool ping_pong = false;
  int repeat = 0;         // passes; 0 for endless
  Index data = kNoIndex;  // in the sheet's `tag_data`

  int length() const { return to - from + 1; }
};

struct SliceKey {
  int frame = 0;
  Located<RectF> bounds{};
  std::optional<PointF> pivot{};  // on the canvas
};

struct Slice {
  Located<std::string> name{};
  std::vector<SliceKey> keys{};  // by frame
};

struct CelEvent {
  int frame = 0;
  Index layer = 0;
  Located<std::string> name{};
};

// Whether the version renumbers its tags when it leaves blank frames out.
enum class TagShift : std::uint8_t { kNo, kYes, kUnknown };

struct AsepriteSheet {
  std::vector<PackedFrame> frames{};
  std::vector<Tag> tags{};
  std::vector<DataDefinition> tag_data{};
  std::vector<Slice> slices{};
  std::vector<std::string> layers{};  // those with pixels
  std::vector<CelEvent> events{};     // by frame
  std::string image{};
  TagShift shift = TagShift::kNo;
  SourceLocation at{};  // of the frames
};

// From 1.1.8 until 1.2.35 and 1.3-beta15.
inline TagShift TagShiftOf(std::string_view app, std::string_view version) {
  if (app.find("aseprite") == std::string_view::npos) return TagShift::kNo;
  const auto take_number = [&version](std::string_view prefix) {
    if (!version.starts_with(prefix)) return -1;
    const std::string_view rest = version.substr(prefix.size());
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    version = rest.substr(digits.size());
    return SplitNumber(digits).number();
  };
  const int major = take_number("");
  const int minor = take_number(".");
  const int patch = take_number(".");
  const int beta = take_number("-beta");
  if (major < 0 || minor < 0 || (major == 1 && patch < 0 && version.starts_with("-dev"))) return TagShift::kUnknown;
  const std::tuple release{major, minor, patch};
  const bool early_beta = release == std::tuple{1, 3, -1} && beta >= 0 && beta < 15;
  const bool shifts = early_beta || (release >= std::tuple{1, 1, 8} && release < std::tuple{1, 2, 35});
  return shifts ? TagShift::kYes : TagShift::kNo;
}

class AsepriteReader {
 public:
  explicit AsepriteReader(const ForeignObject& root) : root_(root), reporter_(root.field().document().reporter()) {}

  AsepriteSheet Read() && {
    const ForeignObject meta{root_["meta"]};
    sheet_.at = root_["frames"].at();
    sheet_.frames = ReadPackedFrames(root_["frames"], UntrimmedSize::kAsWritten);
    WarnOfFramesOutside(sheet_.frames, meta["size"]);
    for (PackedFrame& frame : sheet_.frames) RemovePadding(frame);
    UndoReordering();
    sheet_.image = SheetPathOf(meta["image"]);
    sheet_.shift = TagShiftOf(meta["app"].View(), meta["version"].is_text() ? meta["version"].View() : "");
    sheet_.tags = meta["frameTags"].List([this](const Field& field) { return ReadTag(ForeignObject{field}); });
    meta["slices"].ForEach([this](const Field& field) { ReadSlice(ForeignObject{field}); });
    ReadLayers(meta["layers"]);
    StableSort(sheet_.events, [](const CelEvent& a, const CelEvent& b) { return a.frame < b.frame; });
    return std::move(sheet_);
  }

 private:
  // Formatters and JSON libraries reorder keys, most often to 0, 1, 10, 11, 2. Aseprite writes no such order: where
  // its numbers start again, they repeat.
  void UndoReordering() {
    const auto split = [](const PackedFrame& frame) { return SplitNumber(WithoutExtension(frame.name.value)); };
    const auto by_number = [&](const PackedFrame& a, const PackedFrame& b) { return split(a).ComesBefore(split(b)); };
    const auto by_text = [](const PackedFrame& a, const PackedFrame& b) { return a.name.value < b.name.value; };
    const auto clash = [&](const PackedFrame& a, const PackedFrame& b) {
      return split(a).label != split(b).label || split(b).number() != split(a).number() + 1 || split(a).number() < 0;
    };
    std::vector<PackedFrame>& frames = sheet_.frames;
    if (std::is_sorted(frames.begin(), frames.end(), by_number)) return;
    if (root_["frames"].is_array() && !std::is_sorted(frames.begin(), frames.end(), by_text)) return;
    std::vector<PackedFrame> sorted = frames;
    std::sort(sorted.begin(), sorted.end(), by_number);
    if (std::adjacent_find(sorted.begin(), sorted.end(), clash) != sorted.end()) return;
    frames = std::move(sorted);
    reporter_.Warning(
        DiagnosticCode::kDoubtfulExport, sheet_.at,
        "the frames were reordered after the export, so they are put back by their numbers; export as 'Array'");
  }

  // Inner padding is in the frame's rectangle, on all four sides, but not in the kept size.
  void RemovePadding(PackedFrame& frame) {
    Rect& rect = frame.picture.src_rect.value;
    const Size kept = frame.picture.rotated ? Size{frame.kept.h, frame.kept.w} : frame.kept;
    const int excess = rect.w - kept.w;
    if (excess >= 0 && excess % 2 == 0 && excess == rect.h - kept.h) {
      rect = {rect.x + excess / 2, rect.y + excess / 2, kept.w, kept.h};
    } else if (!reporter_.failed() && !std::exchange(sizes_disagree_, true)) {
      reporter_.Warning(DiagnosticCode::kDoubtfulExport, frame.picture.src_rect.at,
                        "'frame' and 'spriteSourceSize' differ in size, so this frame may be drawn out of place; "
                        "export again with Aseprite 1.3, or without 'Merge Duplicates'");
    }
  }

  static int ReadRepeat(const Field& field) {
    constexpr int kMostPasses = 65535;
    const std::optional<double> passes = field.is_text() ? ParseNumber(field.View()) : field.Number().value;
    if (passes && *passes >= 0 && *passes <= kMostPasses && *passes == static_cast<int>(*passes)) {
      return static_cast<int>(*passes);
    }
    field.Fail(DiagnosticCode::kBadValue, "must be a whole number of passes, up to 65535");
    return 0;
  }

  // The tag's text under the key `text`, and those of its properties that data can hold. kNoIndex if there are none.
  Index ReadTagData(const ForeignObject& tag) {
    DataDefinition data;
    NameTable keys;
    const auto add = [&](std::string_view key, const Field& value) {
      std::optional<DataEntryDefinition> entry = ReadDataEntry({key, value.at()}, value);
      if (entry && !key.empty() && !key.starts_with('_') && keys.Add(key) == data.size())
        data.push_back(std::move(*entry));
    };
    add("text", tag["data"]);
    if (tag["properties"].is_object()) {
      const ForeignObject properties{tag["properties"]};
      for (const ForeignObject::Member& member : properties.members()) add(member.key, member.value);
    }
    if (data.empty()) return kNoIndex;
    sheet_.tag_data.push_back(std::move(data));
    return CountOf(sheet_.tag_data) - 1;
  }

  Tag ReadTag(const ForeignObject& object) {
    static constexpr std::array<std::string_view, 4> kDirections{"forward", "reverse", "pingpong", "pingpong_reverse"};
    const Field given = object["direction"];
    const std::string_view direction = given.View();
    if (!direction.empty() && std::find(kDirections.begin(), kDirections.end(), direction) == kDirections.end()) {
      given.Fail(DiagnosticCode::kBadValue, Join({"cannot be ", Quote(direction), Suggest(direction, kDirections)}));
    }
    const Field name = object.Required("name");
    if (name.View().size() > kLongestName) name.Fail(DiagnosticCode::kLimit, "is longer than 1024 bytes");
    const int from = object.Count("from");
    return {{name.View(), name.at()},
            from,
            object.Count("to", from),
            direction.ends_with("reverse"),
            direction.starts_with("pingpong"),
            ReadRepeat(object["repeat"]),
            ReadTagData(object)};
  }

  static SliceKey ReadKey(const ForeignObject& object) {
    const ForeignObject bounds{object.Required("bounds")};
    const RectF rect{bounds.Required("x").Coordinate(), bounds.Required("y").Coordinate(),
                     bounds.Required("w").Coordinate(), bounds.Required("h").Coordinate()};
    SliceKey key{object.Count("frame"), {rect, bounds.field().at()}};
    if (const ForeignObject pivot{object["pivot"]}; pivot.field()) {
      key.pivot = {rect.x + pivot.Required("x").Coordinate(), rect.y + pivot.Required("y").Coordinate()};
    }
    return key;
  }

  void ReadSlice(const ForeignObject& object) {
    Slice slice{object.Required("name").Text(),
                object["keys"].List([](const Field& field) { return ReadKey(ForeignObject{field}); })};
    if (slice.name.value.empty()) slice.name.value = "slice";
    StableSort(slice.keys, [](const SliceKey& a, const SliceKey& b) { return a.frame < b.frame; });
    std::string identity = "slice " + slice.name.value;
    for (const SliceKey& key : slice.keys) {
      const RectF& rect = key.bounds.value;
      for (const float part : {static_cast<float>(key.frame), rect.x, rect.y, rect.w, rect.h})
        identity += ' ' + FormatFloat(part);
    }
    if (!slice.keys.empty() && IsNew(identity)) sheet_.slices.push_back(std::move(slice));
  }

  // A group has no opacity, and repeats the cels of all its layers, the hidden ones too. Another tool's list may have
  // no opacities at all, and then has no groups.
  void ReadLayers(const Field& list) {
    const auto has_pixels = [](const Field& layer) { return layer.HasKey("opacity") || layer.HasKey("blendMode"); };
    bool marks_groups = false;
    list.ForEach(
        [&](const Field& layer) { marks_groups = marks_groups || has_pixels(layer) || layer.HasKey("group"); });
    list.ForEach([&](const Field& field) {
      const ForeignObject layer{field};
      if (has_pixels(field) || (!marks_groups && layer["cels"])) ReadLayer(layer);
    });
  }

  void ReadLayer(const ForeignObject& object) {
    const Index layer = layer_names_.Add(pool_.Keep(object["name"].View()));
    if (layer == sheet_.layers.size()) sheet_.layers.emplace_back(layer_names_[layer]);
    object["cels"].ForEach([&](const Field& field) {
      const ForeignObject cel{field};
      const int frame = cel.Count("frame");
      const std::string text = cel["data"].Verbatim();
      if (!IsNew(Join({"cel ", std::to_string(layer), " ", std::to_string(frame), " ", text}))) return;
      for (std::size_t at = 0, end = 0; end != std::string::npos; at = end + 1) {
        end = text.find_first_of(",\r\n", at);
        const std::string_view name = Trim(std::string_view{text}.substr(at, end - at));
        if (name.empty()) continue;
        if (const std::size_t most = field.document().limits().frame_attachments; sheet_.events.size() >= most)
          return reporter_.OverLimit(cel["data"].at(), "events in a bank", most, "Limits::frame_attachments");
        sheet_.events.push_back({frame, layer, {name, cel["data"].at()}});
      }
    });
  }

  // With split layers, old versions list every slice and layer once for each layer.
  bool IsNew(const std::string& identity) {
    const Index next = seen_.size();
    return seen_.Add(pool_.Keep(identity)) == next;
  }

  const ForeignObject& root_;
  Reporter& reporter_;
  AsepriteSheet sheet_;
  NamePool pool_;
  NameTable layer_names_;
  NameTable seen_;
  bool sizes_disagree_ = false;
};

}  // namespace animgraph::detail
