// Reads a bank's JSON into its definition. What the values mean is checked when it is compiled.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "animgraph/bank_definition.hpp"
#include "animgraph/detail/json/shapes.hpp"

namespace animgraph::detail {

inline std::optional<PointF> ReadHotSpot(const Field& field) {
  if (!field) return std::nullopt;
  const Object point{field, kPointShape};
  return PointF{point["x"].Coordinate(), point["y"].Coordinate()};
}

// In "art\new.png" the backslash makes a line break, which JSON allows and nobody means.
inline std::string ReadPath(const Field& field) {
  const std::string_view path = field.View();
  if (path.find_first_of("\b\f\n\r\t") != std::string_view::npos) {
    field.Fail(DiagnosticCode::kBadValue, Join({"reads as ", Quote(path), R"(; in a path write '/' or '\\')"}));
  }
  return field && !field.is_text() ? "?" : std::string{path};  // a faulty path is not also a missing one
}

inline FrameDefinition ReadFrame(const Field& field) {
  const Object object{field, kFrameShape};
  const Object rect{object["srcRect"], kRectShape};
  const Object offset{object["offset"], kPointShape};
  FrameDefinition frame{.src_rect = {Rect{rect["x"].Whole().value, rect["y"].Whole().value, rect["w"].Whole().value,
                                          rect["h"].Whole().value},
                                     object["srcRect"].at()},
                        .duration = object["duration"].Number(),
                        .hot_spot = ReadHotSpot(object["hotSpot"]),
                        .events = object["events"].TextList(),
                        .offset = {offset["x"].Whole().value, offset["y"].Whole().value},
                        .rotated = object["rotated"].Bool(),
                        .spritesheet_path = ReadPath(object["spritesheetPath"])};
  if (object["sourceSize"]) {
    const Object size{object["sourceSize"], kSizeShape};
    frame.source_size = Size{size["w"].Whole().value, size["h"].Whole().value};
  }
  return frame;
}

inline EventDefinition ReadEvent(const Field& field) {
  const Object object{field, kEventShape};
  return {object["frame"].Whole(), object["name"].Text()};
}

inline WindowDefinition ReadWindow(const Field& field) {
  const Object object{field, kWindowShape};
  return {object["name"].Text(), object["start"].Whole(), object["end"].Whole()};
}

inline BoxDefinition ReadBox(const Field& field) {
  const Object object{field, kBoxShape};
  const Object rect{object["rect"], kRectShape};
  const RectF area{rect["x"].Coordinate(), rect["y"].Coordinate(), rect["w"].Coordinate(), rect["h"].Coordinate()};
  return {object["name"].Text(), object["start"].Whole(), object["end"].Whole(), {area, object["rect"].at()}};
}

inline ClipDefinition ReadClip(const Field& field, bool importing) {
  const Object object{field, kClipShape};
  ClipDefinition clip{.name = object["name"].Text(),
                      .frames = object["frames"].List(ReadFrame),
                      .spritesheet_path = ReadPath(object["spritesheetPath"]),
                      .hot_spot = ReadHotSpot(object["hotSpot"]),
                      .mirror_of = object["mirrorOf"].Text()};
  const bool adds_to_import = importing && !object["frames"] && !object["frameRange"];
  if (field.is_object() && !object["mirrorOf"] && !adds_to_import) object.Require("loop", ", true or false");
  if (const Field frames = object["frames"]; frames && !frames.is_array()) {
    clip.frame_range = {{0, frames.at()}, {0, frames.at()}, {0.0, frames.at()}};  // unread, and so not also missing
  }
  if (object["loop"]) clip.loop = object["loop"].Bool();
  if (object["speed"]) clip.speed = object["speed"].Number();
  if (object["frameDuration"]) clip.frame_duration = object["frameDuration"].Number();
  if (object["nextAnimation"]) clip.next_animation = object["nextAnimation"].Text();
  if (object["events"]) clip.events = object["events"].List(ReadEvent);
  if (object["windows"]) clip.windows = object["windows"].List(ReadWindow);
  if (object["boxes"]) clip.boxes = object["boxes"].List(ReadBox);
  if (object["frameRange"]) {
    const Object range{object["frameRange"], kRangeShape};
    clip.frame_range = {range["start"].Whole(), range["end"].Whole(), range["frameDuration"].Number()};
  }
  return clip;
}

// Without what it imports.
inline BankDefinition ReadBank(const Object& object) {
  const bool importing = static_cast<bool>(object["import"]);
  return {.id = object["id"].Text(),
          .spritesheet_path = ReadPath(object["spritesheetPath"]),
          .frame_width = object["frameWidth"].Whole(),
          .frame_height = object["frameHeight"].Whole(),
          .columns = object["columns"].Whole(),
          .spacing = object["spacing"].Whole(),
          .margin = object["margin"].Whole(),
          .hot_spot = ReadHotSpot(object["hotSpot"]),
          .animations = object["animations"].List([importing](const Field& clip) { return ReadClip(clip, importing); }),
          .animations_at = object[importing ? "import" : "animations"].at()};
}

}  // namespace animgraph::detail
