// Stands in for the readers where zlib, stb or pugixml is missing, so that the rest of the command still builds.
#include "art/any_bank.hpp"
#include "art/pack.hpp"
#include "art/picture.hpp"
#include "common/text.hpp"

namespace animgraph::art {
namespace {

Report NoReaders(const std::filesystem::path& path) {
  return tools::FileError(
      DiagnosticCode::kUnknownKind,
      "this build of animgraph reads only JSON; build it again with zlib, stb and pugixml installed",
      tools::ToUtf8(path));
}

}  // namespace

std::optional<Size> SizeOfPicture(const std::filesystem::path& /*path*/) { return std::nullopt; }

std::optional<Picture> ReadPicture(const std::filesystem::path& path, Report& report) {
  report.Append(NoReaders(path));
  return std::nullopt;
}

bool IsAsepriteFile(const std::filesystem::path& path) {
  return path.extension() == ".aseprite" || path.extension() == ".ase";
}

std::vector<tools::OutputFile> PackSprite(const std::filesystem::path& source, const std::filesystem::path& /*folder*/,
                                          const PackOptions& /*options*/, Report& report) {
  report.Append(NoReaders(source));
  return {};
}

std::optional<PackRecipe> RecipeOf(const std::filesystem::path& /*export_file*/) { return std::nullopt; }

Report PackAgain(const std::filesystem::path& export_file) { return NoReaders(export_file); }

std::optional<tools::BankFile> ReadAnyBank(const std::string& path, Report& report) {
  std::optional<tools::BankFile> bank = tools::ReadBankFile(path, report);
  if (!bank && report.diagnostics.back().code == DiagnosticCode::kUnknownKind)
    report.Append(NoReaders(tools::FromUtf8(path)));
  return bank;
}

BankOrGraph ReadAnyFile(const std::string& path, Report& report) {
  std::optional<tools::BankFile> bank = ReadAnyBank(path, report);
  return bank ? BankOrGraph{std::move(*bank)} : BankOrGraph{};
}

}  // namespace animgraph::art
