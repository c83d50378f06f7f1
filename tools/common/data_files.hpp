// The files that a command line names. Its paths are UTF-8.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/bank_definition.hpp"
#include "animgraph/fwd.hpp"

namespace animgraph::tools {

inline std::filesystem::path FromUtf8(std::string_view path) { return std::u8string{path.begin(), path.end()}; }

inline std::vector<std::filesystem::path> FromUtf8(const std::vector<std::string>& names) {
  std::vector<std::filesystem::path> paths;
  paths.reserve(names.size());
  for (const std::string& name : names) paths.push_back(FromUtf8(name));
  return paths;
}

// With forward slashes.
inline std::string ToUtf8(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

// No more than `most` of them. Nothing unless it is a file that can be read.
std::optional<std::string> ReadBytes(const std::filesystem::path& path, std::size_t most = SIZE_MAX);

// The paths, with each folder replaced by the data files in it.
std::vector<std::filesystem::path> ListDataFiles(const std::vector<std::string>& paths, Report& report);

// The files that the manager's banks were read from, imported ones too.
std::vector<std::filesystem::path> FilesOfBanks(const AnimationManager& manager);

struct BankFile {
  BankDefinition definition;  // with what it imports
  bool is_export = false;
  std::vector<std::filesystem::path> files;  // that were read for it
  bool is_converted = false;                 // from a format that only the tools read, so no bank can import it
};

// Nothing if the file would not load, or holds a graph.
std::optional<BankFile> ReadBankFile(const std::string& path, Report& report);

}  // namespace animgraph::tools
