// `convert`: a file of another tool, written as one of ours.
#include <filesystem>
#include <iostream>
#include <string>
#include <utility>

#include "art/any_bank.hpp"
#include "cli/commands.hpp"
#include "common/bank_writer.hpp"

namespace animgraph::cli {
namespace {

// An export's sheets are given from the working directory. The tools find them so from any file below it, but a file
// that is written elsewhere must give them from its own folder.
void LeadToSheetsFrom(const std::filesystem::path& out, BankDefinition& bank) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::path folder = fs::weakly_canonical(fs::absolute(out, error).parent_path(), error);
  const fs::path way_there = folder.lexically_relative(fs::current_path(error));
  const bool is_device = fs::is_other(out, error);
  if (is_device || (!way_there.empty() && *way_there.begin() != "..")) return;
  const auto rewrite = [&](std::string& path) {
    const fs::path sheet = tools::FromUtf8(path);
    if (sheet.is_relative() && fs::is_regular_file(sheet, error)) {
      const fs::path sheet_folder = fs::weakly_canonical(fs::absolute(sheet, error).parent_path(), error);
      path = tools::ToUtf8((sheet_folder / sheet.filename()).lexically_proximate(folder));
    }
  };
  for (ClipDefinition& clip : bank.animations) {
    rewrite(clip.spritesheet_path);
    for (FrameDefinition& frame : clip.frames) rewrite(frame.spritesheet_path);
  }
}

}  // namespace

int Convert(const ConvertOptions& options) {
  Report report;
  art::BankOrGraph read = art::ReadAnyFile(options.path, report);
  std::cerr << report.ToString();
  if (auto* graph = std::get_if<art::ConvertedGraph>(&read))
    return Deliver(std::move(graph->json), options.out, {tools::FromUtf8(options.path)});
  auto* bank = std::get_if<tools::BankFile>(&read);
  if (bank == nullptr) return kBadData;
  if (bank->is_export && !options.out.empty()) LeadToSheetsFrom(tools::FromUtf8(options.out), bank->definition);
  return Deliver(tools::WriteBank(bank->definition), options.out, bank->files);
}

}  // namespace animgraph::cli
