// Reads a bank's JSON into its definition. What the values mean is checked when it is compiled.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/bank_definition.hpp"
#include "animgraph/detail/core/suggest.hpp"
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

// Calls `f(key, value)` for the members of an object whose keys are the author's own, except for notes and nulls.
template <class F>
void ForEachNamed(const Field& field, F f) {
  if (!field.Expect(field.is_object(), "an object in { }")) return;
  Document& document = field.document();
  NameTable keys;
  document.ForEachMember(field.node(), [&](std::string_view key, SourceLocation key_at, const Node& value) {
    if (key.starts_with('_') || document.reporter().full()) return;
    if (const Index next = keys.size(); keys.Add(key) != next)
      return ReportRepeatedKey(key, key_at, document.reporter());
    if (!value.value->is_null()) f(Located<std::string>{key, key_at}, Field{document, value, key});
  });
}

// Nothing unless it is a number, a bool or a string.
inline std::optional<DataEntryDefinition> ReadDataEntry(Located<std::string> key, const Field& value) {
  if (value.is_bool()) return DataEntryDefinition{std::move(key), value.Boolean()};
  if (value.is_number()) return DataEntryDefinition{std::move(key), value.Number().value};
  if (value.is_text()) return DataEntryDefinition{std::move(key), value.Verbatim()};
  return std::nullopt;
}

inline DataDefinition ReadData(const Field& field) {
  DataDefinition data;
  ForEachNamed(field, [&data](Located<std::string> key, const Field& value) {
    std::optional<DataEntryDefinition> entry = ReadDataEntry(std::move(key), value);
    if (value.Expect(entry.has_value(), "a number, a string, true or false")) data.push_back(std::move(*entry));
  });
  return data;
}

// A name, or an object with a name and data.
inline void ReadOwnEvent(const Field& field, FrameDefinition& frame) {
  if (!field.is_object()) return frame.events.push_back(field.Text());
  const Object object{field, kOwnEventShape};
  frame.event_data.resize(frame.events.size());
  frame.event_data.push_back(ReadData(object["data"]));
  frame.events.push_back(object["name"].Text());
}

inline void ReadRotation(const Field& field, FrameDefinition& frame) {
  const std::string_view way = field.is_text() ? field.View() : "";
  frame.anticlockwise = way == "anticlockwise";
  const bool is_known = field.is_bool() || frame.anticlockwise || way == "clockwise";
  frame.rotated =
      field.Expect(is_known, R"(true, false, "clockwise" or "anticlockwise")") && (field.is_text() || field.Boolean());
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
                        .offset = {offset["x"].Whole().value, offset["y"].Whole().value},
                        .spritesheet_path = ReadPath(object["spritesheetPath"])};
  ReadRotation(object["rotated"], frame);
  object["events"].ForEach([&frame](const Field& event) { ReadOwnEvent(event, frame); });
  if (object["sourceSize"]) {
    const Object size{object["sourceSize"], kSizeShape};
    frame.source_size = Size{size["w"].Whole().value, size["h"].Whole().value};
  }
  return frame;
}

inline EventDefinition ReadEvent(const Field& field) {
  const Object object{field, kEventShape};
  return {object["frame"].Whole(), object["name"].Text(), ReadData(object["data"])};
}

inline FrameTimeDefinition ReadFrameTime(const Field& field) {
  const Object object{field, kFrameTimeShape};
  return {object["frame"].Whole(), object["duration"].Number()};
}

inline ReplacedLists ReadReplacedLists(const Field& field) {
  static constexpr auto kLists = Keys("events", "windows", "boxes");
  ReplacedLists replaced;
  field.ForEach([&replaced](const Field& element) {
    const std::string_view list = element.View();
    bool* const named = list == kLists[0]   ? &replaced.events
                        : list == kLists[1] ? &replaced.windows
                        : list == kLists[2] ? &replaced.boxes
                                            : nullptr;
    if (named != nullptr) {
      *named = true;
    } else if (element.is_text()) {
      element.Fail(DiagnosticCode::kBadValue, Join({"cannot be ", Quote(list), Suggest(list, kLists)}));
    }
  });
  return replaced;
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

inline std::vector<double> ReadNumbers(const Field& field) {
  return field.List([](const Field& number) { return number.Number().value; });
}

inline Motion ReadMotion(const Field& field) {
  if (!field.Expect(field.is_array(), "a pair, as in [2, 0]")) return {};
  const std::vector<double> pair = ReadNumbers(field);
  if (pair.size() == 2) return {pair[0], pair[1]};
  field.Fail(DiagnosticCode::kBadValue, "must have two numbers, as in [2, 0]");
  return {};
}

inline Located<std::vector<double>> ReadKeys(const Field& field) {
  return {field.is_number() ? std::vector{field.Number().value} : ReadNumbers(field), field.at()};
}

inline std::vector<CurveDefinition> ReadCurves(const Field& field) {
  std::vector<CurveDefinition> curves;
  ForEachNamed(field, [&curves](Located<std::string> name, const Field& value) {
    if (IsSilentKey(name.value)) return;
    if (!value.is_object()) return curves.push_back({std::move(name), ReadKeys(value)});
    const Object object{value, kCurveShape};
    curves.push_back({std::move(name), ReadKeys(object["keys"]), object["smooth"].Boolean()});
  });
  return curves;
}

inline ClipDefinition ReadClip(const Field& field, bool importing) {
  const Object object{field, kClipShape};
  ClipDefinition clip{.name = object["name"].Text(),
                      .frames = object["frames"].List(ReadFrame),
                      .spritesheet_path = ReadPath(object["spritesheetPath"]),
                      .hot_spot = ReadHotSpot(object["hotSpot"]),
                      .mirror_of = object["mirrorOf"].Text(),
                      .copy_of = object["copyOf"].Text(),
                      .order = ReadWord(object["order"], FrameOrder::kPingPong),
                      .frame_times = object["frameTimes"].List(ReadFrameTime),
                      .replaces = ReadReplacedLists(object["replaces"])};
  const bool adds_to_import = importing && !object["frames"] && !object["frameRange"];
  if (field.is_object() && !object["mirrorOf"] && !object["copyOf"] && !adds_to_import)
    object.Require("loop", ", true or false");
  if (const Field frames = object["frames"]; frames && !frames.is_array()) {
    clip.frame_range = {{0, frames.at()}, {0, frames.at()}, {0.0, frames.at()}};  // unread, and so not also missing
  }
  if (object["loop"]) clip.loop = object["loop"].Boolean();
  if (object["speed"]) clip.speed = object["speed"].Number();
  if (object["frameDuration"]) clip.frame_duration = object["frameDuration"].Number();
  if (object["nextAnimation"]) clip.next_animation = object["nextAnimation"].Text();
  if (object["events"]) clip.events = object["events"].List(ReadEvent);
  if (object["windows"]) clip.windows = object["windows"].List(ReadWindow);
  if (object["boxes"]) clip.boxes = object["boxes"].List(ReadBox);
  if (const Field motion = object["motion"]) clip.motion = {motion.List(ReadMotion), motion.at()};
  if (object["curves"]) clip.curves = ReadCurves(object["curves"]);
  if (object["data"]) clip.data = ReadData(object["data"]);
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
