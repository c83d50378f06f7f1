// Loading and reloading graphs and banks from text, files and folders.
#pragma once

#include <filesystem>
#include <string_view>

#include "animgraph/detail/load/file_loader.hpp"

namespace animgraph {

// Loads one graph, bank or export; the kind follows from the content. On errors nothing changes.
// `name` stands for the file: diagnostics show it, its stem is an export's id, and paths in the text start from its
// folder. `read_file` supplies the files that the text names; without it, none is read.
inline Report LoadText(AnimationManager& manager, std::string_view text, std::string_view name = "<text>",
                       const FileReader& read_file = {}) {
  return detail::FileLoader{manager, detail::IfLoaded::kRefuse}.Text(text, name, read_file);
}

inline Report LoadFile(AnimationManager& manager, const std::filesystem::path& path) {
  return detail::FileLoader{manager, detail::IfLoaded::kRefuse}.File(path);
}

// Loads every .json, .tsj and .tmj file at any depth, in order of path. A file that fails does not stop the others.
// An export that a bank imports is not loaded again on its own.
inline Report LoadDirectory(AnimationManager& manager, const std::filesystem::path& folder) {
  Report report;
  report.Append(detail::FileLoader{manager, detail::IfLoaded::kRefuse}.Files(detail::DataFilesIn(folder, report)));
  return report;
}

// Like loading, but a loaded asset of that id is replaced while entities play. On errors it plays on.
inline Report ReloadText(AnimationManager& manager, std::string_view text, std::string_view name = "<text>",
                         const FileReader& read_file = {}) {
  return detail::FileLoader{manager, detail::IfLoaded::kReplace}.Text(text, name, read_file);
}

// For an export, it reloads the banks that import it.
inline Report ReloadFile(AnimationManager& manager, const std::filesystem::path& path) {
  return detail::FileLoader{manager, detail::IfLoaded::kReplace}.Files({path});
}

// Loads the files that are new or whose bytes or imports changed, as one step. It reads them all to tell. Files that
// were refused are tried again each time, but reported again only when something has changed.
inline Report ReloadDirectory(AnimationManager& manager, const std::filesystem::path& folder) {
  Report report;
  report.Append(detail::FileLoader{manager, detail::IfLoaded::kReplace}.Changes(detail::DataFilesIn(folder, report)));
  return report;
}

}  // namespace animgraph
