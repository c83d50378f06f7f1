// The library's loading functions, compiled once so that most files need not include Boost.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "animgraph/fwd.hpp"

namespace animgraph::tools {

// Paths are UTF-8.
Report LoadText(AnimationManager& manager, std::string_view text, std::string_view name = "test.json");
Report LoadFile(AnimationManager& manager, const std::string& path);
Report LoadDirectory(AnimationManager& manager, const std::string& folder);

Report ReloadText(AnimationManager& manager, std::string_view text);
Report ReloadFile(AnimationManager& manager, const std::string& path);
Report ReloadDirectory(AnimationManager& manager, const std::string& folder);

// The path itself, or the data files in it if it is a folder.
std::vector<std::string> DataFilesAt(const std::string& path, Report& report);

// The same for every way to spell one file's path.
std::string Canonical(const std::string& path);

}  // namespace animgraph::tools
