// Finds the data files in folders, and says what a folder holds instead.
#pragma once

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "animgraph/detail/load/file_bytes.hpp"
#include "animgraph/detail/load/other_formats.hpp"

namespace animgraph::detail {

struct ListedFile {
  std::string name;  // NameOf(path)
  std::filesystem::path path;
  bool in_folder = false;  // it was found, not named, so it need not be ours
};

// Tiled calls its JSON tilesets `.tsj`, and its maps `.tmj`.
inline bool IsDataFile(const std::filesystem::path& path) {
  const std::string extension = NameOf(path.extension());
  return EqualIgnoringCase(extension, ".json") || EqualIgnoringCase(extension, ".tsj") ||
         EqualIgnoringCase(extension, ".tmj");
}

// An empty file shows no sign of what it was, unless its sheet lies beside it.
inline bool IsFailedExport(std::filesystem::path path, std::string_view bytes) {
  std::error_code ignored;
  return Trim(bytes).empty() && std::filesystem::exists(path.replace_extension(".png"), ignored);
}

using FileFilter = bool (*)(const std::filesystem::path&);

// Skips hidden files and folders, where editors and version control keep their copies. Follows no link to a folder.
inline void CollectFiles(const std::filesystem::path& folder, FileFilter wanted, std::vector<ListedFile>& files,
                         Report& report) {
  std::error_code error;
  for (std::filesystem::directory_iterator entry{folder, error}; !error && entry != end(entry);
       entry.increment(error)) {
    std::error_code ignored;
    if (NameOf(entry->path().filename()).starts_with('.')) continue;
    if (entry->is_directory(ignored)) {
      if (!entry->is_symlink(ignored)) CollectFiles(entry->path(), wanted, files, report);
    } else if (wanted(entry->path()) && !entry->is_other(ignored)) {
      files.push_back({NameOf(entry->path()), entry->path(), true});
    }
  }
  if (error)
    report.Append(
        Failure(DiagnosticCode::kUnreadableFile, "cannot read this folder: " + error.message(), NameOf(folder)));
}

// In byte order of their paths, at any depth.
inline std::vector<ListedFile> FilesIn(const std::filesystem::path& folder, FileFilter wanted, Report& report) {
  std::vector<ListedFile> files;
  CollectFiles(folder, wanted, files, report);
  std::sort(files.begin(), files.end(), [](const ListedFile& a, const ListedFile& b) { return a.name < b.name; });
  return files;
}

// For a folder with nothing of ours: a warning for each other format in it, or else one if it has no JSON at all.
inline void WarnOfNoData(const std::filesystem::path& folder, Report& report) {
  const auto warn = [&](std::string message) {
    report.diagnostics.push_back({Severity::kWarning, DiagnosticCode::kNoFiles, std::move(message), NameOf(folder)});
  };
  Report told_before;
  std::map<const OtherFormat*, std::vector<std::string>> found;
  bool has_json = false;
  for (const ListedFile& file : FilesIn(
           folder, [](const std::filesystem::path&) { return true; }, told_before)) {
    has_json = has_json || IsDataFile(file.path);
    if (const OtherFormat* format = FindOtherFormat(file.name, FileBytes::OfPart(file.path, kSignBytes).bytes))
      found[format].push_back(NameOf(file.path.lexically_relative(folder)));
  }
  if (found.size() > 1) found.erase(&kOtherFormats.back());
  for (const auto& [format, names] : found) {
    const std::string others = names.size() > 1 ? Join({" (with ", std::to_string(names.size() - 1), " more)"}) : "";
    warn(
        Join({"this folder has no graph, bank or export. ", Quote(names.front()), others, " is ", format->Describe()}));
  }
  if (found.empty() && !has_json) warn("this folder has no .json file");
}

// The files that one call is to load.
struct FileList {
  struct Folder {
    std::filesystem::path path;
    std::size_t begin = 0;  // in `files`
    std::size_t end = 0;
  };

  void AddFile(const std::filesystem::path& path) { files.push_back({NameOf(path), path}); }

  void AddFolder(const std::filesystem::path& path) {
    const std::size_t begin = files.size();
    const std::size_t faults = report.diagnostics.size();
    for (ListedFile& file : FilesIn(path, IsDataFile, report)) files.push_back(std::move(file));
    if (report.diagnostics.size() == faults) folders.push_back({path, begin, files.size()});
  }

  std::vector<ListedFile> files;
  std::vector<Folder> folders;                // those that could be read
  std::vector<std::filesystem::path> except;  // files to leave alone, wherever they are listed
  Report report;
};

inline FileList ListFolder(const std::filesystem::path& folder) {
  FileList list;
  list.AddFolder(folder);
  return list;
}

inline FileList ListFilesAndFolders(const std::vector<std::filesystem::path>& paths) {
  FileList list;
  for (const std::filesystem::path& path : paths) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
      list.AddFolder(path);
    } else {
      list.AddFile(path);
    }
  }
  return list;
}

}  // namespace animgraph::detail
