#include "common/data_files.hpp"

#include <algorithm>
#include <fstream>
#include <system_error>

#include "animgraph/files.hpp"
#include "common/text.hpp"

namespace animgraph::tools {

std::optional<std::string> ReadBytes(const std::filesystem::path& path, std::size_t most) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);  // fails for a folder, a pipe or a device
  if (error) return std::nullopt;
  std::string bytes(static_cast<std::size_t>(std::min<std::uintmax_t>(size, most)), '\0');
  std::ifstream file{path, std::ios::binary};
  if (!file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) return std::nullopt;
  return bytes;
}

std::vector<std::filesystem::path> ListDataFiles(const std::vector<std::string>& paths, Report& report) {
  std::vector<std::filesystem::path> files;
  for (const std::string& name : paths) {
    const std::filesystem::path path = FromUtf8(name);
    std::error_code ignored;
    const auto found = std::filesystem::is_directory(path, ignored) ? FindDataFiles(path, report) : std::vector{path};
    files.insert(files.end(), found.begin(), found.end());
  }
  return files;
}

std::vector<std::filesystem::path> FilesOfBanks(const AnimationManager& manager) {
  std::vector<std::filesystem::path> files;
  for (const std::string_view id : manager.BankIds()) {
    for (const std::string_view name : manager.GetBank(id)->files()) files.push_back(FromUtf8(name));
  }
  return files;
}

std::optional<BankFile> ReadBankFile(const std::string& path, Report& report) {
  const ParsedFile file = ParseFile(FromUtf8(path));
  if (file.graph() != nullptr) {
    report.Append(file.report());
    report.Append(FileError(DiagnosticCode::kUnknownKind, "this is a graph, not a bank or an export", path));
    return std::nullopt;
  }
  AnimationManager scratch;
  const Report loaded = file.LoadInto(scratch);
  report.Append({.diagnostics = loaded.diagnostics});  // its ids end with the manager
  if (!loaded.ok()) return std::nullopt;
  return BankFile{*file.bank(), file.is_export(), FilesOfBanks(scratch)};
}

}  // namespace animgraph::tools
