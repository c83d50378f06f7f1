#include "art/any_bank.hpp"

namespace animgraph::art {

std::optional<tools::BankFile> ReadAnyBank(const std::string& path, Report& report) {
  return tools::ReadBankFile(path, report);
}

}  // namespace animgraph::art
