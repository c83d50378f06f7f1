// Writes a bank as JSON that people can read and edit.
#pragma once

#include <string>

#include "animgraph/fwd.hpp"

namespace animgraph::tools {

// What becomes of ranges on the bank's own grid.
enum class Ranges { kSpellOut, kKeep };

// With explicit frames, one a line. The definition must compile.
std::string WriteBank(const BankDefinition& bank, Ranges ranges = Ranges::kSpellOut);

}  // namespace animgraph::tools
