#include "animgraph/json.hpp"
#include "cli/commands.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"

namespace animgraph::cli {

std::string_view LoadOption(AnimationManager& manager, AssetKind kind, const std::string& path, Report& report) {
  if (path.empty()) return {};
  const Report loaded = LoadFile(manager, tools::FromUtf8(path));
  report.Append(loaded);
  const bool wants_graph = kind == AssetKind::kGraph;
  if (const auto& ids = wants_graph ? loaded.graphs : loaded.banks; !ids.empty()) return ids.front();
  if (loaded.ok()) {
    report.Append(tools::FileError(
        DiagnosticCode::kUnknownKind,
        wants_graph ? "a graph is needed here, but this is a bank" : "--bank needs a bank, but this is a graph", path));
  }
  return {};
}

}  // namespace animgraph::cli
