#include "common/spelt_out_bank.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "animgraph/build.hpp"
#include "common/text.hpp"

namespace animgraph::tools {
namespace {

DataDefinition DefinitionOf(const EventData& data) {
  DataDefinition entries;
  for (const auto& [key, value] : data) {
    DataEntryDefinition& entry = entries.emplace_back(DataEntryDefinition{key});
    if (const auto* flag = std::get_if<bool>(&value)) entry.value = *flag;
    if (const auto* number = std::get_if<double>(&value)) entry.value = *number;
    if (const auto* text = std::get_if<std::string_view>(&value)) entry.value = std::string{*text};
  }
  return entries;
}

// As it was before any mirror. A hot spot that is left out is 0,0 either way.
FrameDefinition Unflipped(const Frame& frame) {
  FrameDefinition plain{.src_rect = frame.src_rect,
                        .duration = std::chrono::duration<double>{frame.duration}.count(),
                        .offset = frame.offset,
                        .source_size = frame.source_size,
                        .rotated = frame.rotated,
                        .spritesheet_path = std::string{frame.sheet_path},
                        .anticlockwise = frame.anticlockwise};
  if (frame.hot_spot != PointF{}) plain.hot_spot = frame.hot_spot;
  if (!frame.flipped) return plain;
  plain.offset.x = frame.source_size.w - frame.offset.x - (frame.rotated ? frame.src_rect.h : frame.src_rect.w);
  if (plain.hot_spot) plain.hot_spot->x = static_cast<float>(frame.source_size.w) - frame.hot_spot.x;
  return plain;
}

// Equal for equal frames.
std::string IdentityOf(const std::vector<FrameDefinition>& frames) {
  std::string identity;
  for (const FrameDefinition& frame : frames) {
    const Rect& rect = frame.src_rect.value;
    for (const int number :
         {rect.x, rect.y, rect.w, rect.h, frame.offset.x, frame.offset.y, frame.source_size->w, frame.source_size->h,
          int{frame.rotated}, int{frame.anticlockwise}, static_cast<int>(frame.spritesheet_path.size())})
      identity += std::to_string(number) + " ";
    if (const auto& spot = frame.hot_spot)
      identity += Rounded(static_cast<double>(spot->x), 9) + "," + Rounded(static_cast<double>(spot->y), 9);
    identity += ' ' + Rounded(frame.duration.value, 12) + " " + frame.spritesheet_path;
  }
  return identity;
}

// Its lists are there even if they are empty, so that a mirror takes none from its original.
ClipDefinition ListsOf(const ClipView& view) {
  ClipDefinition clip{.data = DefinitionOf(view.data())};
  std::vector<EventDefinition>& events = clip.events.emplace();
  std::vector<WindowDefinition>& windows = clip.windows.emplace();
  std::vector<BoxDefinition>& boxes = clip.boxes.emplace();
  std::vector<Motion>& motion = clip.motion.emplace().value;
  std::map<std::string_view, std::size_t> latest_window;
  for (std::size_t frame = 0; frame < view.frames().size(); ++frame) {
    const int number = static_cast<int>(frame);
    const bool moves = motion.emplace_back(view.motion(frame)) != Motion{};
    for (std::size_t event = 0; event < view.event_names(frame).size() - (moves ? 1 : 0); ++event)
      events.push_back({number, view.event_names(frame)[event], DefinitionOf(view.event_data(frame, event))});
    for (const std::string_view name : view.WindowNames(frame)) {
      const auto [latest, is_first] = latest_window.try_emplace(name);
      if (is_first || windows[latest->second].end.value != number - 1) {
        latest->second = windows.size();
        windows.push_back({name, number});
      }
      windows[latest->second].end = number;
    }
    const std::span<const Box> list = view.boxes(frame);
    if (frame == 0 || list.data() != view.boxes(frame - 1).data() || view.boxes(frame - 1).empty()) {
      for (const Box& box : list) boxes.push_back({box.name, number, number, box.rect});
    }
    for (BoxDefinition& box : std::span{boxes}.last(list.size())) box.end = number;
  }
  if (std::all_of(motion.begin(), motion.end(), [](const Motion& step) { return step == Motion{}; })) motion.clear();
  std::vector<CurveDefinition>& curves = clip.curves.emplace();
  for (const ClipCurve& curve : view.curves())
    curves.push_back({curve.name, std::vector<double>(curve.keys.begin(), curve.keys.end()), curve.smooth});
  return clip;
}

// Drops the lists that are empty, unless they keep the clip from taking its original's.
void DropNeedlessLists(ClipDefinition& clip, const ClipDefinition& original) {
  const auto drop = [](auto& list, const auto& originals) {
    if (list->empty() && !originals) list.reset();
  };
  drop(clip.events, original.events);
  drop(clip.windows, original.windows);
  drop(clip.boxes, original.boxes);
  drop(clip.curves, original.curves);
  drop(clip.data, original.data);
  if (clip.motion->value.empty() && !original.motion) clip.motion.reset();
  if (clip.next_animation->value.empty() && !original.next_animation) clip.next_animation.reset();
}

ClipDefinition UnflippedClip(const Bank& bank, std::string_view name, std::string_view common_sheet) {
  const Clip& compiled = *bank.FindClip(name);
  ClipDefinition clip = ListsOf(*bank.ViewClip(name));
  clip.name = name;
  clip.loop = compiled.loop;
  clip.next_animation = compiled.next_animation;
  if (compiled.frames[0].duration.count() == 0) clip.speed = 0.0;
  for (const Frame& frame : compiled.frames) {
    clip.frames.push_back(Unflipped(frame));
    if (frame.sheet_path == common_sheet) clip.frames.back().spritesheet_path.clear();
  }
  return clip;
}

}  // namespace

BankDefinition SpeltOut(const BankDefinition& bank) {
  AnimationManager manager;
  LoadDefinition(manager, bank);
  const Bank& compiled = *manager.GetBank(bank.id.value);
  BankDefinition spelt{bank.id, std::string{compiled.FindClip(compiled.clip_names()[0])->frames[0].sheet_path}};
  std::vector<ClipDefinition>& clips = spelt.animations;
  std::set<std::string> names;
  std::map<std::string, std::size_t> by_frames;  // the clips that are not flipped
  std::vector<std::size_t> mirrors;
  for (const std::string_view name : compiled.clip_names()) {
    names.emplace(name);
    ClipDefinition& clip = clips.emplace_back(UnflippedClip(compiled, name, spelt.spritesheet_path));
    if (compiled.FindClip(name)->frames[0].flipped) {
      mirrors.push_back(clips.size() - 1);
    } else {
      by_frames.emplace(IdentityOf(clip.frames), clips.size() - 1);
      DropNeedlessLists(clip, {});
    }
  }
  for (const std::size_t index : mirrors) {
    const auto [original, is_new] = by_frames.emplace(IdentityOf(clips[index].frames), clips.size());
    if (is_new) {
      std::string name = clips[index].name.value + "_unflipped";
      while (!names.insert(name).second) name += "_";
      clips.push_back({.name = name, .loop = false, .speed = clips[index].speed, .frames = clips[index].frames});
    }
    ClipDefinition& mirror = clips[index];
    mirror.mirror_of = clips[original->second].name;
    mirror.frames.clear();
    DropNeedlessLists(mirror, clips[original->second]);
  }
  return spelt;
}

}  // namespace animgraph::tools
