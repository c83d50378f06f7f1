// The `repack` command: what `pack` made is made again.
#include <iostream>

#include "art/repacker.hpp"
#include "cli/commands.hpp"
#include "common/data_files.hpp"

namespace animgraph::cli {

int Repack(const RepackOptions& options) {
  Report of_folders;  // `check` tells of these
  art::Repacker repacker;
  repacker.Follow(tools::ListDataFiles(options.paths, of_folders));
  repacker.Poll();
  const Report problems = repacker.Problems();
  std::cerr << problems.ToString();
  return problems.ok() ? kSuccess : kBadData;
}

}  // namespace animgraph::cli
