// The animated tiles of a Tiled tileset, on its own or inside a map.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/import/frame_names.hpp"
#include "animgraph/detail/import/imported_clips.hpp"
#include "animgraph/detail/import/packed_frames.hpp"

namespace animgraph::detail {

// An animation that shows a tile which is not there, as happens when the image has shrunk.
struct BrokenAnimation {
  std::string clip;
  Located<int> tile;
};

class TilesetImporter {
 public:
  TilesetImporter(const ForeignObject& tileset, ImportedClips& clips, std::vector<BrokenAnimation>& broken)
      : tileset_(tileset), reporter_(tileset.field().document().reporter()), clips_(clips), broken_(broken) {}

  void Import() && {
    ReadTiles();
    const auto is_animated = [](const auto& tile) { return static_cast<bool>(tile.second["animation"]); };
    if (std::none_of(tiles_.begin(), tiles_.end(), is_animated)) return;
    if (tileset_["image"]) ReadGrid();
    ReadPlacing();
    WarnOfDrawingKeys();
    std::map<std::string_view, int> uses_of_class;
    for (const auto& [id, tile] : tiles_) uses_of_class[ClassOf(tile)] += tile["animation"] ? 1 : 0;
    for (const auto& [id, tile] : tiles_) {
      if (!tile["animation"] || reporter_.full()) continue;
      std::string name{NamePropertyOf(id, tile)};
      if (name.empty() && uses_of_class[ClassOf(tile)] == 1) name = ClassOf(tile);
      AddClip({name.empty() ? "tile_" + std::to_string(id) : name, tile.field().at()}, tile["animation"]);
    }
  }

 private:
  struct Grid {
    std::string sheet;
    Size tile;
    Size image;
    int margin = 0;
    int spacing = 0;
    int columns = 0;
  };

  static int IdFromKey(const ForeignObject::Member& member) {
    const NumberedName key = SplitNumber(member.key);
    if (key.label.empty() && key.number() >= 0) return key.number();
    member.value.Fail(DiagnosticCode::kBadValue, "is not a tile's id");
    return 0;
  }

  // Before Tiled 1.2, tiles and their properties were objects keyed by id.
  void ReadTiles() {
    const auto read_by_id = [](const Field& field, std::map<int, ForeignObject>& objects) {
      const ForeignObject by_id{field};
      for (const ForeignObject::Member& member : by_id.members()) objects.emplace(IdFromKey(member), member.value);
    };
    read_by_id(tileset_["tileproperties"], old_properties_);
    if (tileset_["tiles"].is_object()) return read_by_id(tileset_["tiles"], tiles_);
    tileset_["tiles"].ForEach([this](const Field& field) {
      const ForeignObject tile{field};
      const int id = tile.Count("id");
      if (!tiles_.emplace(id, tile).second && tile["id"]) tile["id"].Fail(DiagnosticCode::kDuplicateName, "is taken");
    });
  }

  void ReadGrid() {
    Grid grid{SheetPathOf(tileset_["image"]),
              {tileset_.Count("tilewidth", 1), tileset_.Count("tileheight", 1)},
              {tileset_.CountOr("imagewidth", 0), tileset_.CountOr("imageheight", 0)},
              tileset_.CountOr("margin", 0),
              tileset_.CountOr("spacing", 0),
              tileset_.CountOr("columns", 0)};
    // Tiled counts the columns anew whenever it opens the image, so the written number may be stale.
    if (grid.image.w > 0 || grid.columns == 0) {
      grid.columns = (tileset_.Count("imagewidth", 1) - grid.margin + grid.spacing) / (grid.tile.w + grid.spacing);
    }
    grid_ = std::move(grid);
  }

  void ReadPlacing() {
    if (const ForeignObject shift{tileset_["tileoffset"]}; shift.field())
      shift_ = {shift.Signed("x"), shift.Signed("y")};
    const std::string_view name = tileset_["objectalignment"].View();
    const bool top = name.starts_with("top");
    const bool bottom = name.starts_with("bottom");
    const bool left = name.ends_with("left");
    const bool right = name.ends_with("right");
    if (top || bottom || left || right || name == "center")
      alignment_ = {left ? 0 : right ? 1 : 0.5F, top ? 0 : bottom ? 1 : 0.5F};
  }

  // What Tiled does when it draws, and a frame cannot say.
  void WarnOfDrawingKeys() {
    if (const Field key = tileset_["transparentcolor"]; !key.View().empty()) {
      reporter_.Warning(DiagnosticCode::kDoubtfulExport, key.at(),
                        Join({"'transparentcolor' is not applied, so ", Quote(key.View()),
                              " will show; erase that colour in the image, or key it out when you load the texture"}));
    }
    if (const Field size = tileset_["tilerendersize"]; size.View() == "grid") {
      reporter_.Warning(DiagnosticCode::kDoubtfulExport, size.at(),
                        "'tilerendersize' is not applied, so frames keep their own size; scale them when you draw");
    }
  }

  static std::string_view ClassOf(const ForeignObject& tile) {
    return (tile["class"] ? tile["class"] : tile["type"]).View();
  }

  std::string_view NamePropertyOf(int id, const ForeignObject& tile) const {
    std::string_view name;
    const auto offer = [&name](std::string_view key, const Field& value) {
      if (value.is_text() && (key == "name" || (name.empty() && EqualIgnoringCase(key, "name")))) name = value.View();
    };
    const auto offer_all = [&](const ForeignObject& properties) {
      for (const ForeignObject::Member& member : properties.members()) offer(member.key, member.value);
    };
    if (const auto old = old_properties_.find(id); old != old_properties_.end()) offer_all(old->second);
    if (tile["properties"].is_object()) {
      offer_all(ForeignObject{tile["properties"]});
    } else {
      tile["properties"].ForEach([&](const Field& field) {
        const ForeignObject property{field};
        offer(property["name"].View(), property["value"]);
      });
    }
    return name;
  }

  static std::optional<FrameDefinition> FromGrid(const Grid& grid, int id) {
    if (grid.columns <= 0) return std::nullopt;
    const std::int64_t x = grid.margin + std::int64_t{id % grid.columns} * (grid.tile.w + grid.spacing);
    const std::int64_t y = grid.margin + std::int64_t{id / grid.columns} * (grid.tile.h + grid.spacing);
    const auto within = [](std::int64_t end, int size) { return end <= (size > 0 ? size : kMaxCoordinate); };
    if (!within(x + grid.tile.w, grid.image.w) || !within(y + grid.tile.h, grid.image.h)) return std::nullopt;
    return FrameDefinition{.src_rect = Rect{static_cast<int>(x), static_cast<int>(y), grid.tile.w, grid.tile.h},
                           .spritesheet_path = grid.sheet};
  }

  std::optional<FrameDefinition> FromCollection(int id) const {
    const auto found = tiles_.find(id);
    if (found == tiles_.end() || !found->second["image"]) return std::nullopt;
    const ForeignObject& tile = found->second;
    const auto size = [&](std::string_view part, std::string_view whole, std::string_view of_tileset) {
      return tile[part] ? tile.Count(part) : tile[whole] ? tile.Count(whole) : tileset_.Count(of_tileset);
    };
    return FrameDefinition{
        .src_rect = Rect{tile.CountOr("x", 0), tile.CountOr("y", 0), size("width", "imagewidth", "tilewidth"),
                         size("height", "imageheight", "tileheight")},
        .spritesheet_path = SheetPathOf(tile["image"])};
  }

  // False at a frame that ends the clip, or at a missing one, which leaves it without frames.
  bool AddFrame(const ForeignObject& step, ClipDefinition& clip) {
    const int id = step.Count("tileid");
    const int milliseconds = step.Count("duration");
    std::optional<FrameDefinition> frame = grid_ ? FromGrid(*grid_, id) : FromCollection(id);
    const SourceLocation at = step["tileid"].at();
    if (!frame) {
      broken_.push_back({clip.name.value, {id, at}});
      clip.frames.clear();
    }
    if (!frame || !clips_.HasRoomFor(1, at) || !clips_.HasRoomFor(frame->spritesheet_path, at)) return false;
    frame->src_rect.at = at;
    frame->duration = {(std::max)(milliseconds, 1) / 1000.0, step["duration"].at()};
    if (clip.frames.empty()) clip.spritesheet_path = frame->spritesheet_path;
    if (frame->spritesheet_path == clip.spritesheet_path) frame->spritesheet_path.clear();
    clip.frames.push_back(std::move(*frame));
    if (milliseconds > 0 || reporter_.failed()) return true;
    reporter_.Warning(DiagnosticCode::kDoubtfulExport, step["duration"].at(),
                      Join({"Tiled stops for good at a frame of duration 0, so ", Quote(clip.name.value),
                            " ends here and does not loop"}));
    clip.loop = false;
    return false;
  }

  // Frames of different sizes stand in a picture that holds them all. They meet at the alignment's point, or else at
  // the bottom left, where a tile meets its cell of the map.
  void Align(ClipDefinition& clip) const {
    Size whole;
    for (const FrameDefinition& frame : clip.frames)
      whole = {(std::max)(whole.w, frame.src_rect.value.w), (std::max)(whole.h, frame.src_rect.value.h)};
    const auto part = [](float fraction, int pixels) { return fraction * static_cast<float>(pixels); };
    const PointF meeting = alignment_.value_or(PointF{0, 1});
    for (FrameDefinition& frame : clip.frames) {
      const Size spare{whole.w - frame.src_rect.value.w, whole.h - frame.src_rect.value.h};
      if (spare == Size{}) continue;
      frame.offset = {static_cast<int>(part(meeting.x, spare.w)), static_cast<int>(part(meeting.y, spare.h))};
      frame.source_size = whole;
    }
    if (!alignment_ && !shift_) return;
    const PointF origin = alignment_.value_or(PointF{});
    const Point shift = shift_.value_or(Point{});
    clip.hot_spot = {part(origin.x, whole.w) - static_cast<float>(shift.x),
                     part(origin.y, whole.h) - static_cast<float>(shift.y)};
  }

  void AddClip(Located<std::string> name, const Field& animation) {
    ClipDefinition clip{.name = std::move(name), .loop = true};
    bool goes_on = true;
    animation.ForEach([&](const Field& step) { goes_on = goes_on && AddFrame(ForeignObject{step}, clip); });
    Align(clip);
    if (!clip.frames.empty()) clips_.Add(std::move(clip));
  }

  const ForeignObject& tileset_;
  Reporter& reporter_;
  ImportedClips& clips_;
  std::vector<BrokenAnimation>& broken_;
  std::map<int, ForeignObject> tiles_;  // by id
  std::map<int, ForeignObject> old_properties_;
  std::optional<Grid> grid_;  // none in a collection of images
  std::optional<Point> shift_;
  std::optional<PointF> alignment_;  // as a fraction of a tile's size
};

inline void ImportTiled(const ForeignObject& root, ImportedClips& clips) {
  Reporter& reporter = root.field().document().reporter();
  std::vector<BrokenAnimation> broken;
  if (!root["tilesets"]) TilesetImporter{root, clips, broken}.Import();
  root["tilesets"].ForEach([&](const Field& field) {
    const ForeignObject tileset{field};
    if (!tileset["source"]) return TilesetImporter{tileset, clips, broken}.Import();
    reporter.Warning(
        DiagnosticCode::kDoubtfulExport, tileset["source"].at(),
        Join({"the tileset ", Quote(tileset["source"].View()),
              " is not in this map, so it is left out; load it as JSON, or export with 'Embed tilesets'"}));
  });
  for (const auto& [clip, tile] : broken) {
    const std::string fault = Join({"tile ", std::to_string(tile.value), " is not in the tileset's picture, so ",
                                    Quote(clip), " is left out; mend the animation in Tiled"});
    if (clips.empty()) {
      reporter.Error(DiagnosticCode::kUnusableExport, tile.at, fault);
    } else {
      reporter.Warning(DiagnosticCode::kDoubtfulExport, tile.at, fault);
    }
  }
}

}  // namespace animgraph::detail
