// The commands that turn graphs into other text: `diagram` and `header`.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "animgraph/detail/analysis/diagram.hpp"
#include "animgraph/detail/analysis/name_header.hpp"
#include "animgraph/detail/json/files.hpp"
#include "animgraph/manager.hpp"
#include "cli/commands.hpp"
#include "common/loader.hpp"

namespace animgraph::cli {
namespace {

// An unchanged file keeps its time, so a build compiles nothing again.
Report WriteIfChanged(const std::string& name, const std::string& text) {
  const std::filesystem::path path = detail::PathOf(name);
  if (detail::FileBytes::OfPart(path, text.size()).bytes == text) return {};
  std::error_code ignored;
  std::filesystem::create_directories(path.parent_path(), ignored);
  std::ofstream file{path, std::ios::binary};
  if (file << text << std::flush) return {};
  return detail::Failure(DiagnosticCode::kUnwritableFile, "cannot write this file", name);
}

}  // namespace

bool IsNamespaceName(std::string_view name) { return detail::IsNamespaceName(name); }

int Diagram(const DiagramOptions& options) {
  AnimationManager manager;
  Report report;
  const Graph* graph = manager.GetGraph(LoadOption(manager, AssetKind::kGraph, options.graph, report));
  std::cerr << report.ToString();
  if (graph == nullptr) return kBadData;
  const detail::Sketch sketch = detail::Sketcher{detail::Access::DataOf(*graph), options.automatic}.Draw();
  std::cout << (options.format == "mermaid" ? detail::ToMermaid(sketch) : detail::ToDot(sketch));
  return kSuccess;
}

int Header(const HeaderOptions& options) {
  AnimationManager manager;
  Report report = tools::LoadAll(manager, options.paths);
  if (report.graphs.empty() && report.ok())
    report.Append(detail::Failure(DiagnosticCode::kUnknownKind, "there is no graph here", options.paths.front()));
  if (report.ok()) {
    const std::string text = detail::NameHeader(manager, options.outer_namespace);
    if (options.out.empty()) std::cout << text;
    if (!options.out.empty()) report.Append(WriteIfChanged(options.out, text));
  }
  if (!report.ok()) std::cerr << report.ToString();  // warnings are the job of `check`
  return report.ok() ? kSuccess : kBadData;
}

}  // namespace animgraph::cli
