// Defines what <animgraph/json.hpp> declares.
#pragma once

#include <filesystem>
#include <string_view>

#include "animgraph/detail/load/file_loader.hpp"
#include "animgraph/json.hpp"

namespace animgraph {

ANIMGRAPH_DETAIL_COMPILED Report LoadText(AnimationManager& manager, std::string_view text, std::string_view name,
                                          const FileReader& read_file) {
  return detail::FileLoader{manager, detail::IfLoaded::kRefuse}.Text(text, name, read_file);
}

ANIMGRAPH_DETAIL_COMPILED Report LoadFile(AnimationManager& manager, const std::filesystem::path& path) {
  return detail::FileLoader{manager, detail::IfLoaded::kRefuse}.File(path);
}

ANIMGRAPH_DETAIL_COMPILED Report LoadDirectory(AnimationManager& manager, const std::filesystem::path& folder) {
  return detail::FileLoader{manager, detail::IfLoaded::kRefuse}.Files(detail::ListFolder(folder));
}

ANIMGRAPH_DETAIL_COMPILED Report ReloadText(AnimationManager& manager, std::string_view text, std::string_view name,
                                            const FileReader& read_file) {
  return detail::FileLoader{manager, detail::IfLoaded::kReplace}.Text(text, name, read_file);
}

ANIMGRAPH_DETAIL_COMPILED Report ReloadFile(AnimationManager& manager, const std::filesystem::path& path) {
  detail::FileList list;
  list.AddFile(path);
  return detail::FileLoader{manager, detail::IfLoaded::kReplace}.Files(list);
}

ANIMGRAPH_DETAIL_COMPILED Report ReloadDirectory(AnimationManager& manager, const std::filesystem::path& folder) {
  return detail::FileLoader{manager, detail::IfLoaded::kReplace}.Changes(detail::ListFolder(folder));
}

}  // namespace animgraph
