// A bank with `import`: the export's clips, and what the bank's entries add to them.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "animgraph/detail/import/export_reader.hpp"

namespace animgraph::detail {

inline bool HasOwnFrames(const ClipDefinition& clip) { return clip.frame_range || !clip.frames.empty(); }

inline void AddToClip(ClipDefinition& clip, ClipDefinition entry) {
  clip.name = std::move(entry.name);
  if (entry.loop) clip.loop = entry.loop;
  clip.speed = entry.speed;
  clip.frame_duration = entry.frame_duration;
  clip.next_animation = std::move(entry.next_animation);
  clip.events = std::move(entry.events);
  clip.windows = std::move(entry.windows);
  if (entry.boxes) {
    std::vector<BoxDefinition>& boxes = clip.boxes ? *clip.boxes : clip.boxes.emplace();
    boxes.insert(boxes.end(), entry.boxes->begin(), entry.boxes->end());
  }
  if (entry.hot_spot) clip.hot_spot = entry.hot_spot;
  if (!entry.spritesheet_path.empty()) clip.spritesheet_path = entry.spritesheet_path;
  for (FrameDefinition& frame : clip.frames) {
    if (entry.hot_spot) frame.hot_spot.reset();
    if (!entry.spritesheet_path.empty()) frame.spritesheet_path.clear();
  }
}

// The bank's sheet stands in for the export's, if that has just one, unless it is there for the bank's own frames.
inline void ChooseSheet(const BankDefinition& bank, const Field& export_root, std::vector<ClipDefinition>& clips) {
  const auto needs_the_banks = [](const ClipDefinition& clip) {
    return HasOwnFrames(clip) && clip.spritesheet_path.empty();
  };
  const auto on_the_first = [&clips](const ClipDefinition& clip) {
    return clip.spritesheet_path == clips.front().spritesheet_path &&
           std::all_of(clip.frames.begin(), clip.frames.end(),
                       [](const FrameDefinition& frame) { return frame.spritesheet_path.empty(); });
  };
  const bool replaced = !bank.spritesheet_path.empty() && std::all_of(clips.begin(), clips.end(), on_the_first) &&
                        std::none_of(bank.animations.begin(), bank.animations.end(), needs_the_banks);
  for (ClipDefinition& clip : clips) {
    if (replaced) clip.spritesheet_path.clear();
    if (clip.spritesheet_path.empty() && bank.spritesheet_path.empty()) clip.spritesheet_path = GuessSheet(export_root);
  }
}

// The export's clips come first, in its order. An entry with frames or `mirrorOf` takes the place of its namesake.
inline void MergeEntries(BankDefinition& bank, std::vector<ClipDefinition> clips, Reporter& reporter) {
  NamePool pool;
  NameTable imported;
  for (const ClipDefinition& clip : clips) imported.Add(pool.Keep(clip.name.value));
  std::vector<bool> claimed(clips.size());
  for (ClipDefinition& entry : bank.animations) {
    const Index index = imported.Find(entry.name.value);
    const bool whole = HasOwnFrames(entry) || !entry.mirror_of.value.empty();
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
                       Join({"the export has no clip ", Quote(entry.name.value), ", and this entry has no frames"}),
                       entry.name.value, imported.names());
    }
  }
  bank.animations = std::move(clips);
}

// False if the export is unusable, which is then reported.
inline bool Import(BankDefinition& bank, const Located<std::string>& written, std::string_view bank_file,
                   const ReadContext& context) {
  Reporter& reporter = context.reporter;
  const std::string path = PathBeside(bank_file, written.value);
  const std::optional<std::string> bytes = context.read_file ? context.read_file(path) : std::nullopt;
  if (!bytes) {
    reporter.Error(DiagnosticCode::kUnreadableFile, written.at,
                   Join({"cannot read ", Quote(path),
                         context.read_file ? "; 'import' is relative to the bank"
                                           : "; a bank that is loaded from text needs a FileReader for its 'import'"}));
    return false;
  }
  reporter.StartValidating();
  const std::size_t errors = reporter.error_count();
  Document document{*bytes, path, context.limits, reporter};
  if (!document.root()) return false;
  const Field root{document, document.root(), {}};
  if (!root.is_object() || !IsExport(ForeignObject{root})) {
    reporter.Error(DiagnosticCode::kUnknownKind, written.at,
                   Join({Quote(path), " is not an export of Aseprite, TexturePacker or Tiled"}));
    return false;
  }
  std::vector<ClipDefinition> clips = ReadExport(ForeignObject{root}, context);
  if (reporter.error_count() > errors || clips.empty()) return false;
  ChooseSheet(bank, root, clips);
  MergeEntries(bank, std::move(clips), reporter);
  return true;
}

}  // namespace animgraph::detail
