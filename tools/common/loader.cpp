#include "common/loader.hpp"

#include <filesystem>
#include <system_error>

#include "animgraph/json.hpp"

namespace animgraph::tools {
namespace {

std::filesystem::path ToPath(const std::string& utf8) { return std::u8string{utf8.begin(), utf8.end()}; }

}  // namespace

Report LoadText(AnimationManager& manager, std::string_view text, std::string_view name) {
  return animgraph::LoadText(manager, text, name);
}

Report LoadFile(AnimationManager& manager, const std::string& path) {
  return animgraph::LoadFile(manager, ToPath(path));
}

Report LoadDirectory(AnimationManager& manager, const std::string& folder) {
  return animgraph::LoadDirectory(manager, ToPath(folder));
}

Report ReloadText(AnimationManager& manager, std::string_view text) { return animgraph::ReloadText(manager, text); }

Report ReloadFile(AnimationManager& manager, const std::string& path) {
  return animgraph::ReloadFile(manager, ToPath(path));
}

Report ReloadDirectory(AnimationManager& manager, const std::string& folder) {
  return animgraph::ReloadDirectory(manager, ToPath(folder));
}

std::vector<std::string> DataFilesAt(const std::string& path, Report& report) {
  std::error_code error;
  if (!std::filesystem::is_directory(ToPath(path), error)) return {path};
  std::vector<std::string> names;
  for (const std::filesystem::path& file : detail::DataFilesIn(ToPath(path), report))
    names.push_back(detail::NameOf(file));
  return names;
}

std::string Canonical(const std::string& path) { return detail::CanonicalNameOf(ToPath(path)); }

}  // namespace animgraph::tools
