#include "common/loader.hpp"

#include <filesystem>
#include <system_error>

#include "animgraph/detail/load/file_loader.hpp"

namespace animgraph::tools {

using detail::PathOf;

Report ReloadChanges(AnimationManager& manager, const std::vector<std::string>& paths) {
  detail::FileLoader::Paths files;
  for (const std::string& path : paths) files.push_back(PathOf(path));
  return detail::FileLoader{manager, detail::IfLoaded::kReplace}.Changes(files);
}

Report LoadAll(AnimationManager& manager, const std::vector<std::string>& paths) {
  Report report;
  std::vector<std::filesystem::path> files;
  for (const std::string& path : paths) {
    std::error_code error;
    const bool is_folder = std::filesystem::is_directory(PathOf(path), error);
    for (auto& file : is_folder ? detail::DataFilesIn(PathOf(path), report) : std::vector{PathOf(path)}) {
      // What an option has loaded is not loaded twice.
      const detail::Registry& registry = *detail::Access::DataOf(manager);
      if (registry.file_names.Find(detail::CanonicalNameOf(file)) == detail::kNoIndex) files.push_back(std::move(file));
    }
  }
  report.Append(detail::FileLoader{manager, detail::IfLoaded::kRefuse}.Files(files));
  return report;
}

std::optional<BankFile> ReadBankFile(const std::string& path, Report& report) {
  const Limits limits;
  const detail::FileBytes file{PathOf(path), limits.file_bytes};
  if (!file.fault.empty()) {
    report.Append(file.Failure(path));
    return std::nullopt;
  }
  const FileReader read_part = [&limits](std::string_view name) {
    detail::FileBytes part = detail::FileBytes::OfPart(PathOf(name), limits.file_bytes);
    return part.fault.empty() ? std::optional{std::move(part.bytes)} : std::nullopt;
  };
  detail::Reporter reporter;
  detail::ReadResult read = detail::ReadDefinition(file.bytes, path, {limits, reporter, read_part});
  reporter.StartValidating();
  auto* bank = std::get_if<BankDefinition>(&read.definition);
  detail::NamePool pool;
  if (bank != nullptr) detail::BankCompiler{*bank, limits, pool, reporter}.Compile();
  report.Append(reporter.Finish());
  if (std::holds_alternative<GraphDefinition>(read.definition)) {
    report.Append(detail::Failure(DiagnosticCode::kUnknownKind, "this is a graph, not a bank or an export", path));
  }
  if (bank == nullptr || reporter.failed()) return std::nullopt;
  return BankFile{std::move(*bank), !read.is_ours};
}

}  // namespace animgraph::tools
