// `convert`: a file of another tool, written as one of ours.
#include <iostream>

#include "art/any_bank.hpp"
#include "cli/commands.hpp"
#include "common/bank_writer.hpp"

namespace animgraph::cli {

int Convert(const ConvertOptions& options) {
  Report report;
  const std::optional<tools::BankFile> bank = art::ReadAnyBank(options.path, report);
  std::cerr << report.ToString();
  return bank ? Deliver(tools::WriteBank(bank->definition), options.out, bank->files) : kBadData;
}

}  // namespace animgraph::cli
