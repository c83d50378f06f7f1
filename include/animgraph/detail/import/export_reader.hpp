// Tells which tool wrote an export, from its structure alone, and reads its clips.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "animgraph/detail/import/aseprite.hpp"
#include "animgraph/detail/import/texture_packer.hpp"
#include "animgraph/detail/import/tiled.hpp"

namespace animgraph::detail {

inline bool IsTiled(const ForeignObject& root) { return root["tilewidth"] || root["tilesets"]; }

// A file of ours with a stray `frames` is still ours.
inline bool IsExport(const ForeignObject& root) {
  if ((root["id"] || root["animations"].is_array()) && !root["meta"]) return false;
  return root["frames"] || root["textures"].is_array() || IsTiled(root);
}

// Tags, or else times without a list of animations: other editors write Aseprite's form too.
inline bool IsAseprite(const ForeignObject& root) {
  const Field tags = ForeignObject{root["meta"]}["frameTags"];
  if (tags && !(tags.is_array() && tags.node().value->get_array().empty())) return true;
  if (root["animations"] || !root["frames"]) return false;
  const boost::json::value& frames = *root["frames"].node().value;
  const boost::json::value* first = nullptr;
  if (const auto* array = frames.if_array(); array != nullptr && !array->empty()) first = &array->front();
  if (const auto* hash = frames.if_object(); hash != nullptr && !hash->empty()) first = &hash->begin()->value();
  return first != nullptr && first->is_object() && first->get_object().contains("duration");
}

// Usable only if the reporter has no errors. A clip has no sheet if the export names none.
inline std::vector<ClipDefinition> ReadExport(const ForeignObject& root, const ReadContext& context,
                                              ImportedClips& clips) {
  if (IsTiled(root) && !root["frames"]) {
    ImportTiled(root, clips);
  } else if (IsAseprite(root)) {
    AsepriteImporter{root, clips}.Import();
  } else {
    TexturePackerImporter{context, clips}.Import(root);
  }
  if (clips.empty() && !context.reporter.failed()) {
    root.field().Fail(DiagnosticCode::kNoAnimations,
                      IsTiled(root) ? "has no animated tile of its own" : "has no frames");
  }
  return clips.Take();
}

// Tools give a sheet and its data the same name unless told otherwise.
inline void GuessMissingSheets(const Field& root, std::vector<ClipDefinition>& clips) {
  const auto lacks_sheet = [](const ClipDefinition& clip) { return clip.spritesheet_path.empty(); };
  if (std::none_of(clips.begin(), clips.end(), lacks_sheet)) return;
  const std::string& file = root.document().name();
  const std::string sheet = PathBeside(file, Join({WithoutExtension(StemOf(file)), ".png"}));
  root.document().reporter().Warning(
      DiagnosticCode::kDoubtfulExport, root.at(),
      Join({"this export names no image, so ", Quote(sheet),
            " is assumed; turn on 'Output File', or import it from a bank with a 'spritesheetPath'"}));
  for (ClipDefinition& clip : clips) {
    if (lacks_sheet(clip)) clip.spritesheet_path = sheet;
  }
}

}  // namespace animgraph::detail
