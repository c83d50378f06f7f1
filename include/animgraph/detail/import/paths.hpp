// Paths as UTF-8 text, since an engine's own file system need not be the machine's.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/text.hpp"

namespace animgraph::detail {

// By the rules of any system: the artist's may not be this one.
constexpr bool IsAbsolutePath(std::string_view path) {
  return path.starts_with('/') || path.starts_with('\\') || (path.size() > 1 && path[1] == ':');
}

constexpr std::string_view FileNameOf(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

constexpr std::string_view StemOf(std::string_view path) {
  const std::string_view name = FileNameOf(path);
  return name.substr(0, name.rfind('.') == 0 ? name.size() : name.rfind('.'));
}

// `path` as seen from the folder of `file`, with forward slashes and without needless `.` and `..`.
inline std::string PathBeside(std::string_view file, std::string_view path) {
  std::string whole = Join({IsAbsolutePath(path) ? "" : file.substr(0, file.size() - FileNameOf(file).size()), path});
  std::replace(whole.begin(), whole.end(), '\\', '/');
  std::vector<std::string_view> parts;  // empty ones stay, for `/root` and `res://`
  for (std::size_t at = 0, end = 0; end != std::string::npos; at = end + 1) {
    end = whole.find('/', at);
    const std::string_view part = std::string_view{whole}.substr(at, end - at);
    const bool can_leave = !parts.empty() && !parts.back().empty() && parts.back() != "..";
    if (part == ".." && can_leave && !parts.back().ends_with(':')) {
      parts.pop_back();
    } else if (part != ".") {
      parts.push_back(part);
    }
  }
  std::string joined;
  for (const std::string_view& part : parts) joined.append(&part == parts.data() ? "" : "/").append(part);
  return joined;
}

// For a path that a tool wrote. An absolute one is from the artist's machine, so only its file name counts.
inline std::string ExportedPath(std::string_view export_file, std::string_view path) {
  return PathBeside(export_file, IsAbsolutePath(path) ? FileNameOf(path) : path);
}

}  // namespace animgraph::detail
