#include "common/bank_writer.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <optional>
#include <variant>
#include <vector>

#include "animgraph/build.hpp"
#include "common/json_items.hpp"
#include "common/spelt_out_bank.hpp"
#include "common/text.hpp"

namespace animgraph::tools {
namespace {

using Items = JsonItems;

// Boost.JSON's serializer would write 0.1 as 1E-1. Fifteen digits hide the last bits that its parser gets wrong.
std::string Written(double number) { return Rounded(number + 0.0, 15); }
std::string Written(bool flag) { return flag ? "true" : "false"; }
std::string Written(const std::string& text) { return JsonString(text); }
std::string Written(int number) { return std::to_string(number); }

// With as many digits as it takes to read back the same, and without an exponent below a million.
std::string Written(float number) {
  std::array<char, 32> text{};
  char* end = std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::scientific).ptr;
  const auto digits =
      std::count_if(text.data(), std::find(text.data(), end, 'e'), [](char c) { return std::isdigit(c) != 0; });
  return Rounded(static_cast<double>(number) + 0.0, std::max(static_cast<int>(digits), 6));
}

template <class T>
std::string Written(const BasicPoint<T>& point) {
  return Items{}.Add("x", Written(point.x)).Add("y", Written(point.y)).Inline();
}

template <class T>
std::string Written(const BasicRect<T>& rect) {
  return Items{}
      .Add("x", Written(rect.x))
      .Add("y", Written(rect.y))
      .Add("w", Written(rect.w))
      .Add("h", Written(rect.h))
      .Inline();
}

// A whole number may be an id, which needs all its digits.
std::string Written(const DataDefinition& data) {
  Items entries;
  for (const auto& [key, value] : data) {
    const double* number = std::get_if<double>(&value);
    entries.Add(key.value, number != nullptr && *number == std::floor(*number)
                               ? Rounded(*number + 0.0, 17)
                               : std::visit([](const auto& any) { return Written(any); }, value));
  }
  return entries.Inline();
}

std::string Written(const std::vector<Motion>& motion) {
  Items steps;
  for (const Motion& step : motion) steps.Add(Items{}.Add(Written(step.x)).Add(Written(step.y)).InlineList());
  return steps.InlineList();
}

std::string Written(const std::vector<CurveDefinition>& curves) {
  Items entries;
  for (const CurveDefinition& curve : curves) {
    Items keys;
    for (const double key : curve.keys.value) keys.Add(Written(static_cast<float>(key)));
    entries.Add(curve.name.value, curve.smooth ? Items{}.Add("keys", keys.InlineList()).Add("smooth", "true").Inline()
                                               : keys.InlineList());
  }
  return entries.Block("{}", 3);
}

std::string Written(const FrameDefinition& frame) {
  const Rect& rect = frame.src_rect.value;
  const Size kept = frame.rotated ? Size{rect.h, rect.w} : Size{rect.w, rect.h};
  Items keys;
  keys.Add("srcRect", Written(rect)).Add("duration", Written(frame.duration.value));
  if (frame.rotated) keys.Add("rotated", frame.anticlockwise ? JsonString("anticlockwise") : "true");
  if (frame.offset != Point{}) keys.Add("offset", Written(frame.offset));
  if (const Size size = frame.source_size.value_or(kept); size != kept)
    keys.Add("sourceSize", Items{}.Add("w", Written(size.w)).Add("h", Written(size.h)).Inline());
  if (frame.hot_spot) keys.Add("hotSpot", Written(*frame.hot_spot));
  if (!frame.spritesheet_path.empty()) keys.Add("spritesheetPath", JsonString(frame.spritesheet_path));
  Items events;
  for (std::size_t index = 0; index < frame.events.size(); ++index) {
    const std::string name = JsonString(frame.events[index].value);
    const bool has_data = index < frame.event_data.size() && !frame.event_data[index].empty();
    events.Add(has_data ? Items{}.Add("name", name).Add("data", Written(frame.event_data[index])).Inline() : name);
  }
  if (!frame.events.empty()) keys.Add("events", events.InlineList());
  return keys.Inline();
}

std::string Written(const FrameRangeDefinition& range) {
  return Items{}
      .Add("start", Written(range.start.value))
      .Add("end", Written(range.end.value))
      .Add("frameDuration", Written(range.frame_duration.value))
      .Inline();
}

std::string Written(const EventDefinition& event) {
  Items keys;
  keys.Add("frame", Written(event.frame.value)).Add("name", JsonString(event.name.value));
  if (!event.data.empty()) keys.Add("data", Written(event.data));
  return keys.Inline();
}

std::string Written(const FrameTimeDefinition& time) {
  return Items{}.Add("frame", Written(time.frame.value)).Add("duration", Written(time.duration.value)).Inline();
}

std::string Written(const ReplacedLists& replaced) {
  Items lists;
  if (replaced.events) lists.Add(JsonString("events"));
  if (replaced.windows) lists.Add(JsonString("windows"));
  if (replaced.boxes) lists.Add(JsonString("boxes"));
  return lists.InlineList();
}

template <class Span>
Items NameAndFrames(const Span& span) {
  return Items{}
      .Add("name", JsonString(span.name.value))
      .Add("start", Written(span.start.value))
      .Add("end", Written(span.end.value));
}

std::string Written(const WindowDefinition& window) { return NameAndFrames(window).Inline(); }
std::string Written(const BoxDefinition& box) {
  return NameAndFrames(box).Add("rect", Written(box.rect.value)).Inline();
}

template <class T>
std::string Written(const std::vector<T>& list) {
  Items items;
  for (const T& item : list) items.Add(Written(item));
  return items.Block("[]", 3);
}

// The library works out the cells, in a bank that has nothing but the range. A pattern that matches no clip may have
// a faulty one, which has none.
std::vector<FrameDefinition> CellsOf(const BankDefinition& bank, const FrameRangeDefinition& range) {
  AnimationManager manager;
  const Report report =
      LoadDefinition(manager, BankDefinition{"cells",
                                             "sheet",
                                             bank.frame_width,
                                             bank.frame_height,
                                             bank.columns,
                                             bank.spacing,
                                             bank.margin,
                                             {},
                                             {{.name = "range", .speed = 0.0, .frame_range = range}}});
  std::vector<FrameDefinition> frames;
  if (!report.ok()) return frames;
  for (const Frame& cell : manager.GetBank("cells")->FindClip("range")->frames)
    frames.push_back({.src_rect = cell.src_rect, .duration = range.frame_duration});
  return frames;
}

std::vector<FrameDefinition> ExplicitFrames(const BankDefinition& bank, const ClipDefinition& clip) {
  std::vector<FrameDefinition> frames = clip.frames;
  if (std::optional<FrameRangeDefinition> range = clip.frame_range) {
    range->frame_duration = clip.frame_duration.value_or(range->frame_duration);
    frames = CellsOf(bank, *range);
  }
  for (FrameDefinition& frame : frames) frame.duration = clip.frame_duration.value_or(frame.duration);
  return frames;
}

bool IsCopy(const ClipDefinition& clip) { return !clip.mirror_of.value.empty() || !clip.copy_of.value.empty(); }

// The bank's sheet, else the first clip's: a clip without one then has it on every frame.
std::string_view CommonSheet(const BankDefinition& bank) {
  return bank.spritesheet_path.empty() ? bank.animations.front().spritesheet_path : bank.spritesheet_path;
}

std::string Written(const BankDefinition& bank, const ClipDefinition& clip, Ranges ranges) {
  const bool keeps_range = ranges == Ranges::kKeep && clip.frame_range && !clip.frame_range->grid;
  const std::vector<FrameDefinition> frames = keeps_range ? std::vector<FrameDefinition>{} : ExplicitFrames(bank, clip);
  Items keys;
  keys.Add("name", JsonString(clip.name.value));
  if (!clip.mirror_of.value.empty()) keys.Add("mirrorOf", JsonString(clip.mirror_of.value));
  if (!clip.copy_of.value.empty()) keys.Add("copyOf", JsonString(clip.copy_of.value));
  if (clip.loop) keys.Add("loop", Written(*clip.loop));
  if (clip.order != FrameOrder::kForward) keys.Add("order", JsonString(ToString(clip.order)));
  if (clip.speed) keys.Add("speed", Written(clip.speed->value));
  if (clip.frame_duration && frames.empty()) keys.Add("frameDuration", Written(clip.frame_duration->value));
  if (clip.next_animation) keys.Add("nextAnimation", JsonString(clip.next_animation->value));
  if (!clip.spritesheet_path.empty() && (IsCopy(clip) || clip.spritesheet_path != CommonSheet(bank)))
    keys.Add("spritesheetPath", JsonString(clip.spritesheet_path));
  if (clip.hot_spot) keys.Add("hotSpot", Written(*clip.hot_spot));
  if (keeps_range) keys.Add("frameRange", Written(*clip.frame_range));
  if (!frames.empty()) keys.Add("frames", Written(frames));
  if (!clip.frame_times.empty()) keys.Add("frameTimes", Written(clip.frame_times));
  if (clip.replaces != ReplacedLists{}) keys.Add("replaces", Written(clip.replaces));
  if (clip.events) keys.Add("events", Written(*clip.events));
  if (clip.windows) keys.Add("windows", Written(*clip.windows));
  if (clip.boxes) keys.Add("boxes", Written(*clip.boxes));
  if (clip.motion) keys.Add("motion", Written(clip.motion->value));
  if (clip.curves) keys.Add("curves", Written(*clip.curves));
  if (clip.data) keys.Add("data", Written(*clip.data));
  return keys.Block("{}", 2);
}

}  // namespace

std::string WriteBank(const BankDefinition& bank, Ranges ranges) {
  const auto has_additions = [](const ClipDefinition& clip) { return !clip.additions.empty(); };
  if (std::any_of(bank.animations.begin(), bank.animations.end(), has_additions)) return WriteBank(SpeltOut(bank));
  Items keys;
  keys.Add("id", JsonString(bank.id.value));
  if (!CommonSheet(bank).empty()) keys.Add("spritesheetPath", JsonString(CommonSheet(bank)));
  for (const auto& [key, value] : {std::pair{"frameWidth", bank.frame_width},
                                   {"frameHeight", bank.frame_height},
                                   {"columns", bank.columns},
                                   {"spacing", bank.spacing},
                                   {"margin", bank.margin}}) {
    if (ranges == Ranges::kKeep && value.value != 0) keys.Add(key, Written(value.value));
  }
  if (bank.hot_spot) keys.Add("hotSpot", Written(*bank.hot_spot));
  Items clips;
  for (const ClipDefinition& clip : bank.animations) clips.Add(Written(bank, clip, ranges));
  return keys.Add("animations", clips.Block("[]", 1)).Block("{}", 0) + "\n";
}

}  // namespace animgraph::tools
