#include <map>
#include <utility>

#include "animgraph/generate.hpp"
#include "art/olympe/olympe.hpp"
#include "common/json_items.hpp"
#include "common/sheet_search.hpp"
#include "common/text.hpp"

namespace animgraph::art {
namespace {

class OlympeBankWriter {
 public:
  explicit OlympeBankWriter(Translation& translation) : translation_(translation) {}

  void Write(const PlacedJson& root) && {
    root.WarnOfOtherKeys({"schema_version", "bankName", "spritesheets", "animations"});
    for (const PlacedJson& sheet : root["spritesheets"].Elements()) ReadSheet(sheet);
    const PlacedJson name = root["bankName"];
    const PlacedJson animations = root["animations"];
    translation_.AddLine(name.place(),
                         '{' + JsonMember("id", tools::JsonString(name.Text(IdFromFileName(translation_.path())))));
    translation_.AddLine(animations.place(), R"("animations": [)");
    for (const PlacedJson& animation : animations.Elements()) {
      if (!translation_.failed()) WriteClip(animation);
    }
    translation_.AddLine(root.place(), "]}");
  }

 private:
  struct Sheet {
    std::string members;  // as JSON: the path and the hot spot
    Size cell;
    int columns = 1;
  };

  // The engine starts from its working directory, which is unknown here.
  std::string FoundPath(const std::string& written) const {
    if (translation_.failed() || written.size() > kMaxSheetPathBytes) return written;
    const std::filesystem::path found = tools::FindSheet(written, translation_.path());
    if (found.empty() || found == tools::FromUtf8(written)) return written;
    std::error_code ignored;
    const bool is_relative = tools::FromUtf8(translation_.path()).is_relative();
    return tools::ToUtf8(is_relative
                             ? found.lexically_normal().lexically_proximate(std::filesystem::current_path(ignored))
                             : found.lexically_normal());
  }

  void ReadSheet(const PlacedJson& sheet) {
    sheet.WarnOfOtherKeys({"id", "path", "frameWidth", "frameHeight", "columns", "rows", "totalFrames", "hotspot"});
    const Size cell{sheet["frameWidth"].Whole(32, 1), sheet["frameHeight"].Whole(32, 1)};
    const PlacedJson path = sheet["path"];
    const PlacedJson spot = sheet["hotspot"];
    const auto along = [&spot](const char* axis, int size) {
      return JsonMember(axis, tools::Rounded(spot[axis].Number(size / 2.0), 15));
    };
    sheets_[sheet["id"].Text("")] = {
        JsonMember("spritesheetPath", translation_.SheetPath(FoundPath(path.RequiredText()), path.place())) +
            JsonMember("hotSpot", '{' + along("x", cell.w) + along("y", cell.h) + '}'),
        cell, sheet["columns"].Whole(1, 1)};
  }

  const Sheet* FindSheetOf(const PlacedJson& animation) const {
    const PlacedJson id = animation["spritesheetId"];
    if (const auto found = sheets_.find(id.Text("")); found != sheets_.end()) return &found->second;
    std::vector<std::string_view> known;
    known.reserve(sheets_.size());
    for (const auto& [name, sheet] : sheets_) known.push_back(name);
    translation_.Error(DiagnosticCode::kBadValue, id.place(),
                       "no spritesheet has the id " + QuoteName(id.Text("")) + SuggestName(id.Text(""), known));
    return nullptr;
  }

  void WriteClip(const PlacedJson& animation) {
    animation.WarnOfOtherKeys({"name", "spritesheetId", "startFrame", "endFrame", "framerate", "looping", "events"});
    const Sheet* sheet = FindSheetOf(animation);
    const int first = animation["startFrame"].Whole(0, 0);
    const PlacedJson end = animation["endFrame"];
    const int last = end.Whole(0, 0);
    if (last < first) translation_.Warn(end.place(), "'endFrame' is before 'startFrame', so the clip has one frame");
    const int count = std::max(last - first, 0) + 1;
    if (sheet == nullptr || !translation_.HasRoomForFrames(static_cast<std::size_t>(count), end.place())) return;
    const PlacedJson name = animation["name"];
    const PlacedJson framerate = animation["framerate"];
    const double rate = framerate.Number(12);
    translation_.AddLine(name.place(), '{' + JsonMember("name", tools::JsonString(name.RequiredText())) +
                                           JsonMember("loop", animation["looping"].Flag(true) ? "true" : "false") +
                                           (rate == 0 ? JsonMember("speed", "0") : "") + sheet->members);
    translation_.AddLine(framerate.place(), R"("frames": [)");
    const std::string duration = JsonMember("duration", tools::Rounded(rate == 0 ? 1 : 1 / rate, 15));
    for (int cell = first; cell < first + count; ++cell) {
      const auto [w, h] = sheet->cell;
      translation_.AddLine(end.place(),
                           tools::Concat(R"({"srcRect": {"x":)", std::int64_t{cell % sheet->columns} * w, R"(,"y":)",
                                         std::int64_t{cell / sheet->columns} * h, R"(,"w":)", w, R"(,"h":)", h, "},"));
      translation_.AddLine(framerate.place(), duration + "},");
    }
    const std::vector<PlacedJson> events = animation["events"].Elements();
    translation_.AddLine(name.place(), events.empty() ? "" : R"(], "events": [)");
    for (const PlacedJson& event : events) WriteEvent(event, count);
    translation_.AddLine(name.place(), "]},");
  }

  void WriteEvent(const PlacedJson& event, int frames) {
    event.WarnOfOtherKeys({"frame", "type", "data"});
    const PlacedJson frame = event["frame"];
    const int number = frame.Whole(0, -kMaxCoordinate);
    if (number < 0 || number >= frames) {
      return translation_.Warn(frame.place(), tools::Concat("the clip's frames count from 0 to ", frames - 1,
                                                            ", so this event is left out"));
    }
    translation_.AddLine(event.place(), '{' + JsonMember("frame", std::to_string(number)) +
                                            JsonMember("name", tools::JsonString(event["type"].RequiredText())) +
                                            R"("data": {)");
    const PlacedJson data = event["data"];
    for (const PlacedJson& entry : data.is_object() ? data.Members() : std::vector{data}) {
      if (entry.is_scalar()) {
        translation_.AddLine(entry.place(), tools::JsonString(entry.key()) + ": " + entry.Json() + ',');
      } else if (entry) {
        translation_.Warn(entry.place(), "an event's data holds only numbers, bools and strings, so " +
                                             QuoteName(entry.key()) + " is left out");
      }
    }
    translation_.AddLine(event.place(), "}},");
  }

  Translation& translation_;
  std::map<std::string, Sheet> sheets_;  // by id
};

}  // namespace

void TranslateOlympeBank(const PlacedJson& root, Translation& translation) {
  OlympeBankWriter{translation}.Write(root);
}

}  // namespace animgraph::art
