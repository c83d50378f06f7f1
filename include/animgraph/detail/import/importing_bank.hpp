// A bank with `import`: the imported clips, and what the bank's entries add to them.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/bank/clip_entries.hpp"

namespace animgraph::detail {

template <class T>
void AppendTo(std::optional<std::vector<T>>& list, const std::optional<std::vector<T>>& more) {
  if (!more) return;
  if (!list) list.emplace();
  list->insert(list->end(), more->begin(), more->end());
}

// Whether one entry can say what the two say. Its lists would replace those that it copies, and stay where they are
// when its frames move.
inline bool CanFold(const ClipDefinition& clip, const ClipDefinition& entry) {
  const bool has_lists =
      clip.events || clip.windows || clip.boxes || clip.motion || clip.curves || !clip.frame_times.empty();
  const bool moves_frames =
      (entry.order != FrameOrder::kForward && (has_lists || clip.order != FrameOrder::kForward)) ||
      (entry.loop && clip.order == FrameOrder::kPingPong);
  const bool adds_to_copied = HasOriginal(clip) && (entry.events || entry.windows || entry.boxes || entry.curves);
  return clip.additions.empty() && !moves_frames && !adds_to_copied && entry.replaces == ReplacedLists{} &&
         !(clip.curves && entry.curves);
}

inline void AddToClip(ClipDefinition& clip, ClipDefinition entry) {
  clip.name = entry.name;
  if (entry.speed) clip.speed = entry.speed;
  if (entry.frame_duration) {
    clip.frame_duration = entry.frame_duration;
    clip.frame_times.clear();
    for (ClipDefinition& addition : clip.additions) addition.frame_times.clear();
  }
  if (entry.next_animation) clip.next_animation = entry.next_animation;
  if (entry.data) clip.data = entry.data;
  if (entry.hot_spot) clip.hot_spot = entry.hot_spot;
  if (!entry.spritesheet_path.empty()) clip.spritesheet_path = entry.spritesheet_path;
  for (FrameDefinition& frame : clip.frames) {
    if (entry.hot_spot) frame.hot_spot.reset();
    if (!entry.spritesheet_path.empty()) frame.spritesheet_path.clear();
  }
  if (!CanFold(clip, entry)) return clip.additions.push_back(std::move(entry));
  if (entry.loop) clip.loop = entry.loop;
  if (entry.order != FrameOrder::kForward) clip.order = entry.order;
  if (entry.motion) clip.motion = std::move(entry.motion);
  clip.frame_times.insert(clip.frame_times.end(), entry.frame_times.begin(), entry.frame_times.end());
  AppendTo(clip.events, entry.events);
  AppendTo(clip.windows, entry.windows);
  AppendTo(clip.boxes, entry.boxes);
  AppendTo(clip.curves, entry.curves);
}

// The imported `clips` come first, in their order. An entry with frames, `copyOf` or `mirrorOf` takes the place of its
// namesake.
inline std::vector<ClipDefinition> MergeEntries(std::vector<ClipDefinition> clips, std::vector<ClipDefinition> entries,
                                                Reporter& reporter) {
  NamePool pool;
  NameTable imported;
  for (const ClipDefinition& clip : clips) imported.Add(pool.Keep(clip.name.value));
  std::vector<bool> claimed(clips.size());
  for (ClipDefinition& entry : entries) {
    const Index index = imported.Find(entry.name.value);
    const bool whole = HasOwnFrames(entry) || HasOriginal(entry);
    if (index != kNoIndex && !claimed[index]) {
      claimed[index] = true;
      whole ? static_cast<void>(clips[index] = std::move(entry)) : AddToClip(clips[index], std::move(entry));
    } else if (whole) {
      clips.push_back(std::move(entry));
    } else if (index != kNoIndex) {
      reporter.Error(DiagnosticCode::kDuplicateName, entry.name.at,
                     Join({"there is already an entry for ", Quote(entry.name.value)}));
    } else if (!reporter.IsUnread(entry.name.at)) {
      reporter.Unknown(DiagnosticCode::kUnknownClip, entry.name.at,
                       Join({"no clip ", Quote(entry.name.value), " is imported, and this entry has no frames"}),
                       entry.name.value, imported.names());
    }
  }
  return clips;
}

}  // namespace animgraph::detail
