// Checks that a part fits a bank, and pairs their frames.
#pragma once

#include <string>

#include "animgraph/detail/assets/part_data.hpp"
#include "animgraph/detail/core/reporter.hpp"
#include "animgraph/detail/core/suggest.hpp"

namespace animgraph::detail {

// Usable only if it adds no errors to `report`.
inline PartSprites MatchPart(const BankData& part, const BankData& bank, Report& report) {
  Reporter reporter{part.sources};
  PartSprites sprites{bank.frame_numbering, std::vector<const Frame*>(bank.frames.size())};
  for (Index index = 0; index < part.clips.size(); ++index) {
    const ClipData& own = part.clips[index];
    const std::string_view name = part.clip_names[index];
    const Index namesake = bank.clip_names.Find(name);
    if (namesake == kNoIndex) {
      if (!reporter.wants_warnings()) continue;
      reporter.Warning(DiagnosticCode::kUnusedClip, own.at,
                       Join({"clip ", Quote(name), " of part ", Quote(part.id), " is never drawn, since bank ",
                             Quote(bank.id), " has no such clip", Suggest(name, bank.clip_names.names())}));
      continue;
    }
    const ClipData& clip = bank.clips[namesake];
    if (own.frame_count != clip.frame_count && own.frame_count != 1) {
      reporter.Error(DiagnosticCode::kBadValue, own.at,
                     Join({"clip ", Quote(name), " has ", std::to_string(own.frame_count), " frames in part ",
                           Quote(part.id), ", but ", std::to_string(clip.frame_count), " in bank ", Quote(bank.id),
                           "; a part's clip needs as many, or just one"}));
      continue;
    }
    for (Index frame = 0; frame < clip.frame_count; ++frame)
      sprites.by_frame[clip.first_frame + frame] = &part.frames[own.first_frame + (own.frame_count == 1 ? 0 : frame)];
  }
  report.Append(reporter.Finish());
  return sprites;
}

}  // namespace animgraph::detail
