// Where the tools look for a bank's images.
#pragma once

#include <filesystem>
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

}  // namespace animgraph::tools
