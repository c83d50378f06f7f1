// Defines what <animgraph/files.hpp> declares.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/load/file_loader.hpp"
#include "animgraph/files.hpp"

namespace animgraph {

ANIMGRAPH_DETAIL_COMPILED std::vector<std::filesystem::path> FindDataFiles(const std::filesystem::path& folder,
                                                                           Report& report) {
  const detail::FileList list = detail::ListFolder(folder);
  report.Append(list.report);
  if (list.files.empty() && list.report.ok()) detail::WarnOfNoData(folder, report);
  std::vector<std::filesystem::path> files;
  files.reserve(list.files.size());
  for (const detail::ListedFile& file : list.files) files.push_back(file.path);
  return files;
}

ANIMGRAPH_DETAIL_COMPILED Report LoadFiles(AnimationManager& manager, const std::vector<std::filesystem::path>& paths,
                                           const std::vector<std::filesystem::path>& except) {
  detail::FileList list = detail::ListFilesAndFolders(paths);
  list.except = except;
  return detail::FileLoader{manager, detail::IfLoaded::kRefuse}.Files(list);
}

ANIMGRAPH_DETAIL_COMPILED Report ReloadChangedFiles(AnimationManager& manager,
                                                    const std::vector<std::filesystem::path>& paths) {
  return detail::FileLoader{manager, detail::IfLoaded::kReplace}.Changes(detail::ListFilesAndFolders(paths));
}

ANIMGRAPH_DETAIL_COMPILED Report ParsedFile::LoadInto(AnimationManager& manager) const {
  if (graph() == nullptr && bank() == nullptr) return report_;
  detail::Reporter reporter = reporter_;
  reporter.StartValidating();
  detail::Installer installer{*detail::Access::DataOf(manager)};
  if (graph() != nullptr) installer.Offer(*graph(), reporter, detail::IfLoaded::kRefuse);
  if (bank() != nullptr)
    installer.Offer(*bank(), reporter, detail::IfLoaded::kRefuse, is_export(), read_.advice_if_id_is_taken);
  return std::move(installer).Install();
}

ANIMGRAPH_DETAIL_COMPILED ParsedFile ParseText(std::string_view text, std::string_view name,
                                               const FileReader& read_file, const Limits& limits) {
  detail::Reporter reporter;
  detail::ReadResult read = detail::ReadDefinition(text, std::string{name}, {limits, reporter, read_file});
  return detail::Access::Make<ParsedFile>(std::move(read), reporter, reporter.Finish());
}

ANIMGRAPH_DETAIL_COMPILED ParsedFile ParseFile(const std::filesystem::path& path, const Limits& limits) {
  const std::size_t most = detail::MaxFileBytes(limits);
  const detail::FileBytes file{path, most};
  const std::string name = detail::NameOf(path);
  if (!file.fault.empty())
    return detail::Access::Make<ParsedFile>(detail::ReadResult{}, detail::Reporter{}, file.Failure(name));
  const auto read_part = [most](std::string_view part) {
    return detail::FileBytes::OfPart(detail::PathOf(part), most).TakeBytes();
  };
  return ParseText(file.bytes, name, read_part, limits);
}

}  // namespace animgraph
