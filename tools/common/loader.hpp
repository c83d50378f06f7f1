// The library's loading functions, compiled once so that most files need not include Boost.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/bank_definition.hpp"
#include "animgraph/file_reader.hpp"
#include "animgraph/fwd.hpp"

namespace animgraph::tools {

// Paths are UTF-8.
Report LoadText(AnimationManager& manager, std::string_view text, std::string_view name = "test.json",
                const FileReader& read_file = {});
Report LoadFile(AnimationManager& manager, const std::string& path);
Report LoadDirectory(AnimationManager& manager, const std::string& folder);

Report ReloadText(AnimationManager& manager, std::string_view text);
Report ReloadFile(AnimationManager& manager, const std::string& path);
Report ReloadDirectory(AnimationManager& manager, const std::string& folder);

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
