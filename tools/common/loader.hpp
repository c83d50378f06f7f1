// Ways to load that only the tools need. Paths are UTF-8.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "animgraph/bank_definition.hpp"
#include "animgraph/fwd.hpp"

namespace animgraph::tools {

// What ReloadDirectory does, for just these files and what they import.
Report ReloadChanges(AnimationManager& manager, const std::vector<std::string>& paths);

// Files, and the data files in folders, as one folder would load.
Report LoadAll(AnimationManager& manager, const std::vector<std::string>& paths);

struct BankFile {
  BankDefinition definition;  // with what it imports
  bool is_export = false;
};

// Nothing on errors, or if the file holds a graph.
std::optional<BankFile> ReadBankFile(const std::string& path, Report& report);

}  // namespace animgraph::tools
