#include "preview/editing/clip_edits.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <variant>

#include "common/json_items.hpp"
#include "preview/editing/refusal.hpp"

namespace animgraph::editing {
namespace {

using tools::JsonItems;
using tools::JsonString;
using Kind = Mark::Kind;

std::string JsonPixels(float pixels) { return tools::Rounded(static_cast<double>(pixels) + 0.0, 7); }
std::string JsonPoint(PointF at) { return JsonItems{}.Add("x", JsonPixels(at.x)).Add("y", JsonPixels(at.y)).Inline(); }

std::string JsonData(const EventData& data) {
  JsonItems members;
  for (const auto& [key, value] : data) {
    if (const auto* text = std::get_if<std::string_view>(&value)) members.Add(key, JsonString(*text));
    if (const auto* number = std::get_if<double>(&value)) members.Add(key, tools::Rounded(*number, 16));
    if (const auto* flag = std::get_if<bool>(&value)) members.Add(key, JsonFlag(*flag));
  }
  return data.empty() ? "" : members.Inline();
}

std::string JsonMark(const Mark& mark) {
  JsonItems keys;
  if (mark.kind == Kind::kEvent) keys.Add("frame", JsonNumber(mark.start));
  keys.Add("name", JsonString(mark.name));
  if (!mark.data.empty()) keys.Add("data", mark.data);
  if (mark.kind != Kind::kEvent) keys.Add("start", JsonNumber(mark.start)).Add("end", JsonNumber(mark.end));
  if (mark.kind == Kind::kBox) {
    const auto [x, y, w, h] = mark.rect;
    keys.Add("rect", JsonItems{}
                         .Add("x", JsonPixels(x))
                         .Add("y", JsonPixels(y))
                         .Add("w", JsonPixels(w))
                         .Add("h", JsonPixels(h))
                         .Inline());
  }
  return keys.Inline();
}

Mark ReadMark(const JsonText& bank, const JsonValue& written, Kind kind) {
  const auto side = [&](const char* key) {
    return static_cast<float>(std::clamp(written["rect"][key].Number(), -1e9, 1e9));
  };
  const bool is_event = kind == Kind::kEvent;
  return {kind,
          written["name"].text,
          written[is_event ? "frame" : "start"].Whole(),
          written[is_event ? "frame" : "end"].Whole(),
          {side("x"), side("y"), side("w"), side("h")},
          written["data"] ? bank.Spelling(written["data"]) : "",
          written.pointer};
}

std::vector<Mark> MarksOnFrame(const ClipView& clip, std::size_t frame, Kind kind) {
  const int number = static_cast<int>(frame);
  std::vector<Mark> marks;
  if (kind == Kind::kEvent) {
    const std::size_t named = clip.event_names(frame).size() - (clip.motion(frame) == BasicPoint<double>{} ? 0 : 1);
    for (std::size_t event = 0; event < named; ++event)
      marks.push_back({kind,
                       std::string{clip.event_names(frame)[event]},
                       number,
                       number,
                       {},
                       JsonData(clip.event_data(frame, event))});
  } else if (kind == Kind::kWindow) {
    for (const std::string_view name : clip.WindowNames(frame))
      marks.push_back({kind, std::string{name}, number, number});
  } else {
    for (const Box& box : clip.boxes(frame)) marks.push_back({kind, std::string{box.name}, number, number, box.rect});
  }
  return marks;
}

// What the frames have beyond the written marks, with runs of the same window or box joined.
std::vector<Mark> InheritedMarks(const ClipView& clip, const std::vector<Mark>& written, Kind kind) {
  const auto alike = [](const Mark& a, const Mark& b) { return a.name == b.name && a.rect == b.rect; };
  std::vector<Mark> inherited;
  for (std::size_t frame = 0; frame < clip.frames().size(); ++frame) {
    const int number = static_cast<int>(frame);
    std::vector<Mark> here = MarksOnFrame(clip, frame, kind);
    for (const Mark& own : written) {
      const auto same = std::find_if(here.rbegin(), here.rend(), [&](const Mark& mark) { return alike(mark, own); });
      if (own.start <= number && number <= own.end && same != here.rend()) here.erase(same.base() - 1);
    }
    for (const Mark& mark : here) {
      const auto goes_on = [&](const Mark& run) {
        return kind != Kind::kEvent && run.end == number - 1 && alike(run, mark);
      };
      const auto run = std::find_if(inherited.begin(), inherited.end(), goes_on);
      run == inherited.end() ? inherited.push_back(mark) : void(run->end = number);
    }
  }
  return inherited;
}

std::vector<Mark> MarksOfKind(const JsonText& bank, const ClipView& clip, Kind kind) {
  std::vector<Mark> written;
  for (const JsonValue* mark : FindClipEntry(bank, clip.name())[ListOf(kind)].Elements())
    written.push_back(ReadMark(bank, *mark, kind));
  std::vector<Mark> marks = InheritedMarks(clip, written, kind);
  marks.insert(marks.end(), written.begin(), written.end());
  return marks;
}

bool HasOriginal(const JsonValue& entry) { return entry["copyOf"] || entry["mirrorOf"]; }

// The pattern that makes the clip; absent if there is none.
const JsonValue& FindPattern(const JsonText& bank, const ClipView& clip) {
  for (const JsonValue* entry : bank.root()["animations"].Elements()) {
    const std::string& original = (*entry)[(*entry)["copyOf"] ? "copyOf" : "mirrorOf"].text;
    if (HasOriginal(*entry) && MatchesPattern((*entry)["name"].text, clip.name()) &&
        MatchesPattern(original, clip.original()))
      return *entry;
  }
  return FindClipEntry(bank, clip.name());
}

// Whether frames that the clip copies may carry events, which its own list would not replace.
bool FramesMayCarryEvents(const JsonText& bank) {
  for (const JsonValue* entry : bank.root()["animations"].Elements()) {
    for (const JsonValue* frame : (*entry)["frames"].Elements()) {
      if ((*frame)["events"]) return true;
    }
  }
  return static_cast<bool>(bank.root()["import"]);
}

// Writes out what the clip has inherited, before the rest, so that each mark's index is that of MarksOfKind.
void TakeOver(JsonText& bank, const ClipView& clip, Kind kind) {
  const std::string entry = OwnEntry(bank, clip);
  const std::string list = ChildPointer(entry, ListOf(kind));
  std::size_t taken = 0;
  for (const Mark& mark : MarksOfKind(bank, clip, kind)) {
    if (mark.pointer.empty()) bank.Insert(list, JsonMark(mark), taken++);
  }
  if (taken == 0) return;
  const bool has_frames = bank.At(entry)["frames"] || bank.At(entry)["frameRange"];
  for (std::size_t frame = 0; kind == Kind::kEvent && frame < bank.At(entry)["frames"].items.size(); ++frame)
    bank.Remove(ChildPointer(entry + "/frames", frame) + "/events");
  const bool list_suffices = HasOriginal(bank.At(entry)) && (kind != Kind::kEvent || !FramesMayCarryEvents(bank));
  if (!has_frames && !list_suffices) bank.Insert(entry + "/replaces", JsonString(ListOf(kind)));
}

std::string OwnMark(JsonText& bank, const ClipView& clip, const Mark& mark) {
  if (!mark.pointer.empty()) return mark.pointer;
  OwnEntry(bank, clip);
  const std::vector<Mark> marks = MarksOfKind(bank, clip, mark.kind);
  const auto found = std::find_if(marks.begin(), marks.end(), [&](const Mark& each) {
    return each.name == mark.name && each.start == mark.start && each.rect == mark.rect;
  });
  if (found == marks.end()) throw Refusal{"The clip no longer has " + QuoteName(mark.name)};
  TakeOver(bank, clip, mark.kind);
  return ChildPointer(ChildPointer(OwnEntry(bank, clip), ListOf(mark.kind)),
                      static_cast<std::size_t>(found - marks.begin()));
}

std::string WrittenSeconds(const ClipView& clip, double seconds) {
  if (clip.speed() == 0) throw Refusal{"At speed 0 its frames have no times"};
  return tools::Rounded(seconds * clip.speed(), 9);
}

void SetPoint(JsonText& bank, const std::string& pointer, PointF at) {
  if (!bank.At(pointer).is_object()) return bank.Set(pointer, JsonPoint(at));
  bank.Set(pointer + "/x", JsonPixels(at.x));
  bank.Set(pointer + "/y", JsonPixels(at.y));
}

}  // namespace

std::string_view ListOf(Kind kind) {
  return kind == Kind::kEvent ? "events" : kind == Kind::kWindow ? "windows" : "boxes";
}

const JsonValue& FindClipEntry(const JsonText& bank, std::string_view clip) {
  static const JsonValue none;
  for (const JsonValue* entry : bank.root()["animations"].Elements()) {
    if ((*entry)["name"].text == clip) return *entry;
  }
  return none;
}

std::vector<Mark> MarksOf(const JsonText& bank, const ClipView& clip) {
  std::vector<Mark> marks;
  for (const Kind kind : {Kind::kEvent, Kind::kWindow, Kind::kBox}) {
    const std::vector<Mark> more = MarksOfKind(bank, clip, kind);
    marks.insert(marks.end(), more.begin(), more.end());
  }
  return marks;
}

std::string OwnEntry(JsonText& bank, const ClipView& clip) {
  if (const JsonValue& entry = FindClipEntry(bank, clip.name())) return entry.pointer;
  const JsonValue& pattern = FindPattern(bank, clip);
  if (!pattern) return bank.Insert("/animations", JsonItems{}.Add("name", JsonString(clip.name())).Inline());
  // A clip that is written out wins over the pattern.
  std::string entry = bank.Insert("/animations", bank.Spelling(pattern), LastIndex(pattern.pointer));
  bank.Set(entry + "/name", JsonString(clip.name()));
  bank.Set(entry + (bank.At(entry)["copyOf"] ? "/copyOf" : "/mirrorOf"), JsonString(clip.original()));
  return entry;
}

std::string AddMark(JsonText& bank, const ClipView& clip, const Mark& mark) {
  const std::string entry = OwnEntry(bank, clip);
  if (HasOriginal(bank.At(entry)) && !bank.At(entry)[ListOf(mark.kind)]) TakeOver(bank, clip, mark.kind);
  return bank.Insert(ChildPointer(entry, ListOf(mark.kind)), JsonMark(mark));
}

std::string ChangeMark(JsonText& bank, const ClipView& clip, const Mark& old, const Mark& changed) {
  std::string pointer = OwnMark(bank, clip, old);
  if (changed.name != old.name) bank.Set(pointer + "/name", JsonString(changed.name));
  const bool is_event = old.kind == Kind::kEvent;
  if (changed.start != old.start) bank.Set(pointer + (is_event ? "/frame" : "/start"), JsonNumber(changed.start));
  if (changed.end != old.end && !is_event) bank.Set(pointer + "/end", JsonNumber(changed.end));
  for (const auto& [key, side] :
       {std::pair{"/rect/x", &RectF::x}, {"/rect/y", &RectF::y}, {"/rect/w", &RectF::w}, {"/rect/h", &RectF::h}}) {
    if (changed.rect.*side != old.rect.*side) bank.Set(pointer + key, JsonPixels(changed.rect.*side));
  }
  return pointer;
}

void RemoveMark(JsonText& bank, const ClipView& clip, const Mark& mark) {
  const std::string pointer = OwnMark(bank, clip, mark);
  const std::string list = ParentPointer(pointer);
  bank.Remove(pointer);
  if (bank.At(list).items.empty() && !HasOriginal(bank.At(ParentPointer(list)))) bank.Remove(list);
}

void RevertMarks(JsonText& bank, std::string_view clip, Kind kind) {
  if (!FindClipEntry(bank, clip)) return;
  const std::string entry = FindClipEntry(bank, clip).pointer;
  bank.Remove(ChildPointer(entry, ListOf(kind)));
  const std::vector<std::string> replaced = bank.At(entry)["replaces"].Texts();
  const auto named =
      static_cast<std::size_t>(std::find(replaced.begin(), replaced.end(), ListOf(kind)) - replaced.begin());
  if (named < replaced.size())
    bank.Remove(replaced.size() == 1 ? entry + "/replaces" : ChildPointer(entry + "/replaces", named));
}

void AddCopy(JsonText& bank, std::string_view original, std::string_view name, bool mirrored) {
  bank.Insert(
      "/animations",
      JsonItems{}.Add("name", JsonString(name)).Add(mirrored ? "mirrorOf" : "copyOf", JsonString(original)).Inline());
}

bool RemoveFaults(JsonText& bank, std::span<const Diagnostic> problems) {
  const std::set<std::string> lists{"events", "windows", "boxes", "frameTimes"};
  const std::set<std::string> vital{"name", "loop", "frames", "frameRange", "copyOf", "mirrorOf"};
  std::map<std::size_t, std::string, std::greater<>> faults;  // the last in the text first, so that the others stay put
  for (const Diagnostic& problem : problems) {
    if (problem.severity != Severity::kError || !problem.pointer.starts_with("/animations/")) continue;
    std::vector<std::string> path{problem.pointer};  // from the fault out to the clip's entry
    while (ParentPointer(path.back()) != "/animations") path.push_back(ParentPointer(path.back()));
    const std::string key = path.size() > 1 ? LastKey(path.end()[-2]) : "name";
    const JsonValue& fault = bank.At(vital.contains(key)                      ? path.back()
                                     : lists.contains(key) && path.size() > 2 ? path.end()[-3]
                                                                              : path.end()[-2]);
    if (fault) faults.emplace(fault.start, fault.pointer);
  }
  for (const auto& [offset, pointer] : faults) bank.Remove(pointer);
  return !faults.empty();
}

void SetFrameTime(JsonText& bank, const ClipView& clip, int frame, double seconds) {
  const std::string written = WrittenSeconds(clip, seconds);
  const JsonValue& entry = bank.At(OwnEntry(bank, clip));
  const std::vector<JsonValue>& times = entry["frameTimes"].items;
  const auto known = std::find_if(times.rbegin(), times.rend(),
                                  [frame](const JsonValue& time) { return time["frame"].Whole() == frame; });
  if (known != times.rend()) return bank.Set(known->pointer + "/duration", written);
  const JsonValue& own = entry["frames"][std::to_string(frame)];
  if (own && !entry["order"] && !entry["frameDuration"]) return bank.Set(own.pointer + "/duration", written);
  const auto earlier = std::count_if(times.begin(), times.end(),
                                     [frame](const JsonValue& time) { return time["frame"].Whole() < frame; });
  bank.Insert(entry.pointer + "/frameTimes",
              JsonItems{}.Add("frame", JsonNumber(frame)).Add("duration", written).Inline(),
              static_cast<std::size_t>(earlier));
}

void SetAllFrameTimes(JsonText& bank, const ClipView& clip, double seconds) {
  const std::string written = WrittenSeconds(clip, seconds);
  const std::string entry = OwnEntry(bank, clip);
  bank.Remove(entry + "/frameTimes");
  const bool in_range = bank.At(entry)["frameRange"] && !bank.At(entry)["frameDuration"];
  bank.Set(entry + (in_range ? "/frameRange/frameDuration" : "/frameDuration"), written);
}

void SetHotSpot(JsonText& bank, const ClipView& clip, PointF spot) {
  const std::string entry = OwnEntry(bank, clip);
  for (std::size_t frame = 0; frame < bank.At(entry)["frames"].items.size(); ++frame)
    bank.Remove(ChildPointer(entry + "/frames", frame) + "/hotSpot");
  SetPoint(bank, entry + "/hotSpot", spot);
}

void SetBanksHotSpot(JsonText& bank, PointF spot) { SetPoint(bank, "/hotSpot", spot); }

}  // namespace animgraph::editing
