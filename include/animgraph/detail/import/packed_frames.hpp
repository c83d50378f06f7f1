// The list of frames that Aseprite and TexturePacker both write, as a hash or as an array.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/bank_definition.hpp"
#include "animgraph/detail/import/foreign_object.hpp"
#include "animgraph/detail/import/paths.hpp"
#include "animgraph/detail/json/bank_reader.hpp"

namespace animgraph::detail {

inline constexpr double kUntimedFrame = 0.1;  // seconds

// Where `trimmed` is false, Pixi and Phaser go by `frame` alone, so packers may leave anything in the other rectangles.
// Aseprite's `frame` may hold padding, which only those tell.
enum class UntrimmedSize : std::uint8_t { kOfFrame, kAsWritten };

struct PackedFrame {
  Located<std::string> name;
  FrameDefinition picture;  // without a sheet
  Size kept;                // the size in `spriteSourceSize`, which packers fill in differently
  bool polygon = false;
};

inline std::string SheetPathOf(const Field& image) {
  const std::string_view path = image.View();
  return path.empty() ? std::string{} : ExportedPath(image.document().name(), path);
}

inline void ReadTrimming(const ForeignObject& entry, Size upright, UntrimmedSize untrimmed, PackedFrame& frame) {
  const bool trimmed = entry["trimmed"].Boolean(true);
  if (!trimmed && untrimmed == UntrimmedSize::kOfFrame) {
    frame.kept = upright;
    frame.picture.source_size = upright;
    return;
  }
  const ForeignObject kept{entry["spriteSourceSize"]};
  const ForeignObject whole{entry["sourceSize"]};
  frame.kept = {kept.CountOr("w", upright.w), kept.CountOr("h", upright.h)};
  const Size size = whole.field() ? Size{whole.Count("w"), whole.Count("h")} : upright;
  const Point offset = kept.field() ? Point{kept.Signed("x"), kept.Signed("y")} : Point{};
  const bool fits = offset.x + frame.kept.w <= size.w && offset.y + frame.kept.h <= size.h;
  if (fits || trimmed) frame.picture.offset = offset;
  frame.picture.source_size = size;
}

inline PackedFrame ReadPackedFrame(const ForeignObject& entry, Located<std::string> name, UntrimmedSize untrimmed) {
  const ForeignObject area{entry.Required("frame")};
  const Size upright{area.Count("w"), area.Count("h")};
  PackedFrame frame{std::move(name), {}, {}, static_cast<bool>(entry["triangles"])};
  FrameDefinition& picture = frame.picture;
  ReadRotation(entry["rotated"], picture);
  const Size stored = picture.rotated ? Size{upright.h, upright.w} : upright;
  picture.src_rect = {Rect{area.Count("x"), area.Count("y"), stored.w, stored.h}, area.field().at()};
  picture.duration = {entry["duration"] ? entry["duration"].Number().value / 1000 : kUntimedFrame,
                      entry["duration"].at()};
  ReadTrimming(entry, upright, untrimmed, frame);
  if (const Field given = entry["anchor"] ? entry["anchor"] : entry["pivot"]) {
    const ForeignObject fraction{given};
    const auto pixels = [&](std::string_view key, int size) {
      return fraction.Required(key).Coordinate(static_cast<double>(size));
    };
    const Size size = picture.source_size.value_or(upright);
    picture.hot_spot = {pixels("x", size.w), pixels("y", size.h)};
  }
  return frame;
}

// Some packers scale a sheet by multiplying its rectangles.
inline std::optional<Field> FindFraction(const ForeignObject& entry) {
  for (const std::string_view key : {"frame", "spriteSourceSize", "sourceSize"}) {
    const Field field = entry[key];
    if (!field.is_object()) continue;
    const ForeignObject rect{field};
    for (const std::string_view part : {"x", "y", "w", "h"}) {
      Field number = rect[part];
      const double pixels = number.is_number() ? number.Number().value : 0;
      if (pixels != std::floor(pixels)) return number;
    }
  }
  return std::nullopt;
}

// In the order of the text.
inline std::vector<PackedFrame> ReadPackedFrames(const Field& list, UntrimmedSize untrimmed) {
  std::vector<PackedFrame> frames;
  Reporter& reporter = list.document().reporter();
  bool foreign = false;
  std::optional<Field> fraction;
  const auto add = [&](const Field& field, std::optional<Located<std::string>> key) {
    foreign = foreign || (frames.empty() && !(field.is_object() && ForeignObject{field}["frame"]));
    if (foreign || fraction || reporter.full()) return;
    const ForeignObject entry{field};
    fraction = FindFraction(entry);
    if (fraction) return;
    frames.push_back(ReadPackedFrame(entry, key ? std::move(*key) : entry["filename"].Text(), untrimmed));
  };
  if (list.is_object()) {
    const ForeignObject hash{list};
    for (const auto& [key, at, value] : hash.members()) add(value, Located<std::string>{key, at});
  } else {
    list.ForEach([&](const Field& field) { add(field, std::nullopt); });
  }
  if (foreign) {
    list.Fail(DiagnosticCode::kUnusableExport,
              "has entries without a 'frame' rectangle; export with the data format JSON (Hash) or JSON (Array)");
  }
  if (fraction) fraction->Fail(DiagnosticCode::kUnusableExport, "is not a whole number of pixels; export at scale 1");
  return frames;
}

// `size` is the sheet's, if the export gives it.
inline void WarnOfFramesOutside(const std::vector<PackedFrame>& frames, const Field& size) {
  if (!size.is_object()) return;
  const ForeignObject sheet{size};
  if (!sheet["w"].is_number() || !sheet["h"].is_number()) return;
  const double width = sheet["w"].Number().value;
  const double height = sheet["h"].Number().value;
  for (const PackedFrame& frame : frames) {
    const auto& [rect, at] = frame.picture.src_rect;
    if (rect.x + rect.w <= width && rect.y + rect.h <= height) continue;
    return size.document().reporter().Warning(
        DiagnosticCode::kDoubtfulExport, at,
        Join({"frame ", Quote(frame.name.value), " reaches outside the sheet, whose 'size' is ", FormatNumber(width),
              " by ", FormatNumber(height), "; export again"}));
  }
}

}  // namespace animgraph::detail
