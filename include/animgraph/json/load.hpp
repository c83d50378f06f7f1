// Loading and reloading graphs and banks from text, files and folders.
#pragma once

#include <filesystem>
#include <string_view>

#include "animgraph/json/file_loader.hpp"

namespace animgraph {

// Loads one graph or bank; the kind follows from the content. `name` stands for the file in diagnostics.
// On errors nothing changes.
inline Report LoadText(AnimationManager& manager, std::string_view text, std::string_view name = "<text>") {
  return detail::FileLoader{manager, detail::IfLoaded::kRefuse}.Text(text, name);
}

inline Report LoadFile(AnimationManager& manager, const std::filesystem::path& path) {
  return detail::FileLoader{manager, detail::IfLoaded::kRefuse}.File(path);
}

// Loads every .json file at any depth, in order of path. A file that fails does not stop the others.
inline Report LoadDirectory(AnimationManager& manager, const std::filesystem::path& folder) {
  Report report;
  for (const std::filesystem::path& file : detail::DataFilesIn(folder, report)) report.Append(LoadFile(manager, file));
  return report;
}

// Like loading, but a loaded asset of that id is replaced while entities play. On errors it plays on.
inline Report ReloadText(AnimationManager& manager, std::string_view text, std::string_view name = "<text>") {
  return detail::FileLoader{manager, detail::IfLoaded::kReplace}.Text(text, name);
}

inline Report ReloadFile(AnimationManager& manager, const std::filesystem::path& path) {
  return detail::FileLoader{manager, detail::IfLoaded::kReplace}.File(path);
}

// Loads the files that are new or whose bytes changed, as one step. It reads them all to tell. Files that were
// refused are tried again each time, but reported again only when something has changed.
inline Report ReloadDirectory(AnimationManager& manager, const std::filesystem::path& folder) {
  return detail::FileLoader{manager, detail::IfLoaded::kReplace}.Changes(folder);
}

}  // namespace animgraph
