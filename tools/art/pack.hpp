// Makes a sheet and an export from Aseprite's own files, and makes them again.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "animgraph/report.hpp"
#include "common/output.hpp"

namespace animgraph::art {

struct PackOptions {
  // Layers or groups that leave the sprite to become parts of a paper doll: names, paths such as `gear/hat`, or
  // patterns of paths such as `hats/*`.
  std::vector<std::string> parts{};
};

// By its first bytes, whatever its name.
bool IsAsepriteFile(const std::filesystem::path& path);

// The files for `hero.aseprite`, in `folder` and not yet written: `hero.png` and `hero.json`, then such a pair for each
// part. A sheet comes before its export, so whoever sees a new export finds its sheet.
//
// None after an error. It is one if a file lies in their place that neither an earlier pack of this source nor an
// export from Aseprite made, so they may be written with IfExists::kReplace.
std::vector<tools::OutputFile> PackSprite(const std::filesystem::path& source, const std::filesystem::path& folder,
                                          const PackOptions& options, Report& report);

// How an export was made.
struct PackRecipe {
  std::filesystem::path source;  // absolute; it may be gone
  PackOptions options;
};

// Nothing, unless PackSprite made this export. Those of a sprite and of its parts have the same recipe.
std::optional<PackRecipe> RecipeOf(const std::filesystem::path& export_file);

// Packs the export's source as before, and writes all of its files or none. Those that would not change keep their
// times.
Report PackAgain(const std::filesystem::path& export_file);

}  // namespace animgraph::art
