// Where the tools look for a bank's images, and how they name them in a bank that they write.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "common/data_files.hpp"

namespace animgraph::tools {

// A game's working directory is unknown, so the bank's folder and those above it are tried too. Empty if there is none.
inline std::filesystem::path FindSheet(std::string_view written, std::string_view bank_file) {
  namespace fs = std::filesystem;
  std::error_code error;
  fs::path sheet = FromUtf8(written);
  if (fs::is_regular_file(sheet, error)) return sheet;
  for (fs::path folder = fs::absolute(FromUtf8(bank_file), error).lexically_normal(); folder.has_relative_path();) {
    folder = folder.parent_path();
    if (fs::is_regular_file(folder / sheet, error)) return folder / sheet;
  }
  return {};
}

// The relative way from a folder to a file.
inline std::string PathFrom(const std::filesystem::path& folder, const std::filesystem::path& file) {
  const auto full = [](const std::filesystem::path& path) {
    return (std::filesystem::current_path() / path).lexically_normal();
  };
  return ToUtf8(full(file).lexically_proximate(full(folder / "")));
}

// For a bank that will be written into `folder`, and whose sheets' paths start at the working directory. A game that
// runs there can open them as they are, so they stay so if both lie within it. Otherwise they start at the bank.
inline void RebaseSheets(BankDefinition& bank, const std::filesystem::path& folder) {
  const auto is_within = [](const std::filesystem::path& path) {
    return *FromUtf8(PathFrom({}, path)).begin() != "..";
  };
  const auto rebase = [&, bank_is_within = is_within(folder)](std::string& sheet) {
    const std::filesystem::path path = FromUtf8(sheet);
    if (!sheet.empty()) sheet = PathFrom(bank_is_within && is_within(path) ? std::filesystem::path{} : folder, path);
  };
  rebase(bank.spritesheet_path);
  for (ClipDefinition& clip : bank.animations) {
    rebase(clip.spritesheet_path);
    for (FrameDefinition& frame : clip.frames) rebase(frame.spritesheet_path);
  }
}

}  // namespace animgraph::tools
