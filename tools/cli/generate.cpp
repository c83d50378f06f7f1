// The commands that turn graphs into other text: `diagram` and `header`.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "animgraph/files.hpp"
#include "animgraph/generate.hpp"
#include "cli/commands.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"

namespace animgraph::cli {
namespace {

// An unchanged file keeps its time, so a build compiles nothing again.
Report WriteIfChanged(const std::string& name, const std::string& text) {
  const std::filesystem::path path = tools::FromUtf8(name);
  std::error_code ignored;
  if (std::filesystem::file_size(path, ignored) == text.size() &&
      tools::Concat(std::ifstream{path, std::ios::binary}.rdbuf()) == text)
    return {};
  std::filesystem::create_directories(path.parent_path(), ignored);
  std::ofstream file{path, std::ios::binary};
  if (file << text << std::flush) return {};
  return tools::FileError(DiagnosticCode::kUnwritableFile, "cannot write this file", name);
}

}  // namespace

bool IsNamespaceName(std::string_view name) { return HeaderOfNames(AnimationManager{}, name).has_value(); }

int Diagram(const DiagramOptions& options) {
  AnimationManager manager;
  Report report;
  const Graph* graph = manager.GetGraph(LoadOption(manager, AssetKind::kGraph, options.graph, report));
  std::cerr << report.ToString();
  if (graph == nullptr) return kBadData;
  std::cout << (options.format == "mermaid" ? MermaidDiagram : DotDiagram)(*graph, options.automatic);
  return kSuccess;
}

int Header(const HeaderOptions& options) {
  AnimationManager manager;
  Report report;
  report.Append(LoadFiles(manager, tools::ListDataFiles(options.paths, report)));
  if (report.graphs.empty() && report.ok())
    report.Append(tools::FileError(DiagnosticCode::kUnknownKind, "there is no graph here", options.paths.front()));
  if (report.ok()) {
    const std::string text = HeaderOfNames(manager, options.outer_namespace).value();
    if (options.out.empty()) std::cout << text;
    if (!options.out.empty()) report.Append(WriteIfChanged(options.out, text));
  }
  if (!report.ok()) std::cerr << report.ToString();  // warnings are the job of `check`
  return report.ok() ? kSuccess : kBadData;
}

}  // namespace animgraph::cli
