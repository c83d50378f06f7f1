// Loading from JSON. It needs Boost.JSON, whose compiled part must be linked; see docs/integration.md.
//
// Each of these calls needs the manager alone, and ends the life of pointers to its graphs, banks and frames.
#pragma once

#include <filesystem>
#include <string_view>

#include "animgraph/build.hpp"
#include "animgraph/file_reader.hpp"

namespace animgraph {

// Loads one graph, bank or export; the kind follows from the content. On errors nothing changes.
// `name` stands for the file: diagnostics show it, its stem is an export's id, and paths in the text start from its
// folder. `read_file` supplies the files that the text names; without it, none is read.
ANIMGRAPH_DETAIL_COMPILED Report LoadText(AnimationManager& manager, std::string_view text,
                                          std::string_view name = "<text>", const FileReader& read_file = {});

// The same from disk, with the files that it names. One that cannot be read gives `unreadable-file`.
ANIMGRAPH_DETAIL_COMPILED Report LoadFile(AnimationManager& manager, const std::filesystem::path& path);

// Loads every .json, .tsj and .tmj file at any depth, in order of path. A file that fails does not stop the others.
// An export that a bank imports is not loaded again on its own. JSON that is plainly not ours is passed over.
ANIMGRAPH_DETAIL_COMPILED Report LoadDirectory(AnimationManager& manager, const std::filesystem::path& folder);

// Like loading, but a loaded asset of that id is replaced while entities play. On errors it plays on.
ANIMGRAPH_DETAIL_COMPILED Report ReloadText(AnimationManager& manager, std::string_view text,
                                            std::string_view name = "<text>", const FileReader& read_file = {});

// For an export, it reloads the banks that import it.
ANIMGRAPH_DETAIL_COMPILED Report ReloadFile(AnimationManager& manager, const std::filesystem::path& path);

// Loads the files that are new or whose bytes or imports changed, as one step. It opens only those whose size or time
// has changed, or that were saved in the last two seconds. Files that were refused are tried and reported again when
// something has changed.
ANIMGRAPH_DETAIL_COMPILED Report ReloadDirectory(AnimationManager& manager, const std::filesystem::path& folder);

}  // namespace animgraph

#ifndef ANIMGRAPH_SEPARATE_COMPILATION
#include "animgraph/detail/src/json.hpp"
#endif
