// Writes a bank as JSON that people can read and edit.
#pragma once

#include <string>
#include <string_view>

#include "animgraph/fwd.hpp"

namespace animgraph::tools {

// In double quotes, and safe for a terminal.
std::string JsonString(std::string_view text);

// With explicit frames, one a line. The definition must compile.
std::string WriteBank(const BankDefinition& bank);

}  // namespace animgraph::tools
