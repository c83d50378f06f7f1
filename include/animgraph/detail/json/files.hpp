// The file system, without exceptions.
#pragma once

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "animgraph/name.hpp"
#include "animgraph/report.hpp"

namespace animgraph::detail {

// As UTF-8, with forward slashes.
inline std::string NameOf(const std::filesystem::path& path) {
  const std::u8string name = path.generic_u8string();
  return {name.begin(), name.end()};
}

inline std::filesystem::path PathOf(std::string_view utf8) { return std::u8string{utf8.begin(), utf8.end()}; }

// The same for every way to spell one file's path, whether it exists just now or not.
inline std::string CanonicalNameOf(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::path canonical =
      std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
  return NameOf(error ? path : canonical);
}

// Stops soon after `most` bytes. Gives the reason if it cannot read, else nothing.
inline std::string ReadStream(std::istream& stream, std::size_t most, std::string& bytes) {
  std::array<char, 1 << 14> buffer{};
  while (stream && bytes.size() <= most) {
    stream.read(buffer.data(), buffer.size());
    bytes.append(buffer.data(), static_cast<std::size_t>(stream.gcount()));
  }
  return stream.bad() ? std::generic_category().message(EIO) : std::string{};
}

inline std::string ReadFile(const std::filesystem::path& path, std::size_t most, std::string& bytes) {
  std::error_code error;
  if (std::filesystem::is_directory(path, error)) return "it is a folder";
  errno = 0;
  std::ifstream file{path, std::ios::binary};
  return file ? ReadStream(file, most, bytes) : std::generic_category().message(errno != 0 ? errno : EIO);
}

struct FileBytes {
  FileBytes() = default;
  FileBytes(const std::filesystem::path& path, std::size_t most) : fault(ReadFile(path, most, bytes)), hash(Hash()) {}

  // For a path that a file names, which must not make us wait on a pipe or a device.
  static FileBytes OfPart(const std::filesystem::path& path, std::size_t most) {
    std::error_code error;
    if (std::filesystem::is_regular_file(path, error)) return {path, most};
    FileBytes none;
    none.fault = "it is not a file";
    none.hash = none.Hash();
    return none;
  }

  // Nothing if it could not be read.
  std::optional<std::string> TakeBytes() && { return fault.empty() ? std::optional{std::move(bytes)} : std::nullopt; }

  Report Failure(std::string name) const {
    return detail::Failure(DiagnosticCode::kUnreadableFile, "cannot read this file: " + fault, std::move(name));
  }

  std::string bytes;
  std::string fault;
  std::uint64_t hash = 0;  // never 0 once read, which stands for a file that was not seen before

 private:
  std::uint64_t Hash() const { return Mix(KeyOf(bytes) ^ Mix(KeyOf(fault))) | 1; }
};

// Tiled calls its JSON tilesets `.tsj`, and its maps `.tmj`.
inline bool IsDataFile(const std::filesystem::path& path) {
  const std::string extension = NameOf(path.extension());
  return EqualIgnoringCase(extension, ".json") || EqualIgnoringCase(extension, ".tsj") ||
         EqualIgnoringCase(extension, ".tmj");
}

struct NamedPath {
  std::string name;
  std::filesystem::path path;
};

// Skips hidden files and folders, where editors and version control keep their copies. Follows no link to a folder.
inline void CollectDataFiles(const std::filesystem::path& folder, std::vector<NamedPath>& files, Report& report) {
  std::error_code error;
  for (std::filesystem::directory_iterator entry{folder, error}; !error && entry != end(entry);
       entry.increment(error)) {
    std::error_code ignored;
    if (NameOf(entry->path().filename()).starts_with('.')) continue;
    if (entry->is_directory(ignored)) {
      if (!entry->is_symlink(ignored)) CollectDataFiles(entry->path(), files, report);
    } else if (IsDataFile(entry->path()) && !entry->is_other(ignored)) {
      files.push_back({NameOf(entry->path()), entry->path()});
    }
  }
  if (error)
    report.Append(
        Failure(DiagnosticCode::kUnreadableFile, "cannot read this folder: " + error.message(), NameOf(folder)));
}

// In byte order of their paths, at any depth.
inline std::vector<std::filesystem::path> DataFilesIn(const std::filesystem::path& folder, Report& report) {
  std::vector<NamedPath> found;
  const std::size_t faults = report.diagnostics.size();
  CollectDataFiles(folder, found, report);
  std::sort(found.begin(), found.end(), [](const NamedPath& a, const NamedPath& b) { return a.name < b.name; });
  std::vector<std::filesystem::path> files;
  files.reserve(found.size());
  for (NamedPath& file : found) files.push_back(std::move(file.path));
  if (files.empty() && report.diagnostics.size() == faults) {
    report.diagnostics.push_back(
        {Severity::kWarning, DiagnosticCode::kNoFiles, "this folder has no .json file", NameOf(folder)});
  }
  return files;
}

}  // namespace animgraph::detail
