// Tells what a file holds without reading it again, as long as its size and time stay the same.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <system_error>

#include "animgraph/detail/assets/registry.hpp"
#include "animgraph/detail/json/document.hpp"
#include "animgraph/detail/load/file_bytes.hpp"

namespace animgraph::detail {

// Good for one loading call, in which it looks at each path once. What it has seen stays in the registry.
class FileWatcher {
 public:
  // A file that another one names must not make us wait on a pipe or a device.
  enum class NamedBy : std::uint8_t { kCaller, kFile };

  explicit FileWatcher(Registry& registry) : registry_(registry), call_(++registry.file_calls) {}

  struct Reading {
    FileBytes file;
    Index record;
  };

  // The same for every spelling of one file's path. It may add a record.
  Index RecordOf(const std::filesystem::path& path) {
    const Index record = registry_.file_names.Add(registry_.pool.Keep(CanonicalNameOf(path)));
    registry_.files.resize(registry_.file_names.size());
    return record;
  }

  // `name` is NameOf(path).
  Reading Read(const std::filesystem::path& path, std::string_view name, NamedBy named_by) {
    const std::optional<FileStamp> stamp = SettledStampOf(path);  // first, so that a save meanwhile changes it
    const std::size_t most = MaxFileBytes(registry_.limits);
    Reading reading{named_by == NamedBy::kFile ? FileBytes::OfPart(path, most) : FileBytes{path, most}, RecordOf(path)};
    // A lock or a permission may go without a trace in the stamp.
    SightingOf(name) = {reading.file.fault.empty() ? stamp : std::nullopt, reading.file.hash, call_, reading.record};
    return reading;
  }

  // The content and the record that Read would give.
  FileSighting Look(const std::filesystem::path& path, std::string_view name, NamedBy named_by) {
    FileSighting& sighting = SightingOf(name);
    if (sighting.call != call_ && (!sighting.stamp || sighting.stamp != SettledStampOf(path)))
      Read(path, name, named_by);
    sighting.call = call_;
    return sighting;
  }

  FileSighting LookAtPart(std::string_view name) {
    const FileSighting& sighting = SightingOf(name);
    return sighting.call == call_ ? sighting : Look(PathOf(name), name, NamedBy::kFile);
  }

 private:
  // The coarsest file systems keep times to two seconds, so a second save within that may leave the stamp as it is.
  static constexpr std::chrono::seconds kSettling{2};

  // Nothing for a file that is missing, or was written just now.
  std::optional<FileStamp> SettledStampOf(const std::filesystem::path& path) const {
    std::error_code error;
    const std::filesystem::file_time_type written = std::filesystem::last_write_time(path, error);
    if (error || (written >= now_ - kSettling && written <= now_ + kSettling)) return std::nullopt;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) return std::nullopt;
    return FileStamp{static_cast<std::int64_t>(written.time_since_epoch().count()), size};
  }

  FileSighting& SightingOf(std::string_view name) {
    Index index = registry_.spelt_paths.Find(name);
    if (index == kNoIndex) {
      index = registry_.spelt_paths.Add(registry_.pool.Keep(name));
      registry_.sightings.emplace_back();
    }
    return registry_.sightings[index];
  }

  Registry& registry_;
  std::uint64_t call_;
  std::filesystem::file_time_type now_ = std::filesystem::file_time_type::clock::now();
};

}  // namespace animgraph::detail
