// `convert`: a file of another tool, written as one of ours.
#include <filesystem>
#include <iostream>
#include <string>
#include <system_error>
#include <utility>

#include "art/any_bank.hpp"
#include "cli/commands.hpp"
#include "common/bank_writer.hpp"
#include "common/sheet_search.hpp"

namespace animgraph::cli {

int Convert(const ConvertOptions& options) {
  Report report;
  art::BankOrGraph read = art::ReadAnyFile(options.path, report);
  std::cerr << report.ToString();
  if (auto* graph = std::get_if<art::ConvertedGraph>(&read))
    return Deliver(std::move(graph->json), options.out, {tools::FromUtf8(options.path)});
  auto* bank = std::get_if<tools::BankFile>(&read);
  if (bank == nullptr) return kBadData;
  const std::filesystem::path out = tools::FromUtf8(options.out);
  std::error_code ignored;
  const bool is_file = !out.empty() && !std::filesystem::is_other(out, ignored);
  if (bank->is_export && is_file) tools::RebaseSheets(bank->definition, out.parent_path());
  return Deliver(tools::WriteBank(bank->definition), options.out, bank->files);
}

}  // namespace animgraph::cli
