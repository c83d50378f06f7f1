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

// For a bank that will be written into `folder`, and whose sheets' paths start at the working directory. A game that
// runs there can open them as they are, so they stay so if bank and sheet lie within it. Otherwise those that exist
// are given from the bank's folder.
inline void RebaseSheets(BankDefinition& bank, const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::path here = fs::current_path(error);
  const auto real = [&](const fs::path& path) { return fs::weakly_canonical(here / path / ".", error); };
  const auto is_within = [&](const fs::path& path) { return *path.lexically_proximate(here).begin() != ".."; };
  const fs::path bank_folder = real(folder);
  const auto rebase = [&](std::string& written) {
    const fs::path path = FromUtf8(written);
    if (!fs::is_regular_file(path, error)) return;
    const fs::path sheet = real(path.parent_path()) / path.filename();
    written = ToUtf8(sheet.lexically_proximate(is_within(bank_folder) && is_within(sheet) ? here : bank_folder));
  };
  rebase(bank.spritesheet_path);
  for (ClipDefinition& clip : bank.animations) {
    rebase(clip.spritesheet_path);
    for (FrameDefinition& frame : clip.frames) rebase(frame.spritesheet_path);
  }
}

}  // namespace animgraph::tools
