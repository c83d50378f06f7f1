// Edits of one clip. They go into the bank's own file, whatever the clip's frames come from.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/clip_view.hpp"
#include "animgraph/report.hpp"
#include "preview/editing/json_text.hpp"

namespace animgraph::editing {

// An event, a window or a box.
struct Mark {
  enum class Kind : std::uint8_t { kEvent, kWindow, kBox };

  Kind kind = Kind::kEvent;
  std::string name{};
  int start = 0;  // frames, both included; an event has one
  int end = 0;
  RectF rect{};           // of a box
  std::string data{};     // of an event, as JSON; empty for none
  std::string pointer{};  // empty unless it is written in the clip's entry, rather than imported, copied or on a frame

  friend bool operator==(const Mark&, const Mark&) = default;
};

// The key of a clip that lists them.
std::string_view ListOf(Mark::Kind kind);

// The entry that has its very name; absent for a clip that is only imported, or that a pattern makes.
const JsonValue& FindClipEntry(const JsonText& bank, std::string_view clip);

// In all of these, `clip` must be as the bank's text loads.

// What it has taken over comes first, then what is written.
std::vector<Mark> MarksOf(const JsonText& bank, const ClipView& clip);

// Gives the pointer of its entry, which it adds if need be.
std::string OwnEntry(JsonText& bank, const ClipView& clip);

// To change or remove a mark that is not written in the entry, all of its kind are written there first, and from then
// on take the place of what the clip had. The first two give the mark's pointer.
std::string AddMark(JsonText& bank, const ClipView& clip, const Mark& mark);
std::string ChangeMark(JsonText& bank, const ClipView& clip, const Mark& old, const Mark& changed);
void RemoveMark(JsonText& bank, const ClipView& clip, const Mark& mark);

// Back to what an imported or copied clip has without its entry's list.
void RevertMarks(JsonText& bank, std::string_view clip, Mark::Kind kind);

// A clip of that name that copies or mirrors another.
void AddCopy(JsonText& bank, std::string_view original, std::string_view name, bool mirrored);

// Removes the least that each of the bank's own errors lies in: a mark, a key, or else the clip's entry. False if none
// lies in a clip.
bool RemoveFaults(JsonText& bank, std::span<const Diagnostic> problems);

// `seconds` are as they play, after the clip's speed.
void SetFrameTime(JsonText& bank, const ClipView& clip, int frame, double seconds);
void SetAllFrameTimes(JsonText& bank, const ClipView& clip, double seconds);

// Of all its frames, or of the bank, which serves the clips and frames that have none.
void SetHotSpot(JsonText& bank, const ClipView& clip, PointF spot);
void SetBanksHotSpot(JsonText& bank, PointF spot);

}  // namespace animgraph::editing
