// The commands that turn graphs into other text: `diagram` and `header`.
#include <filesystem>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#include "animgraph/files.hpp"
#include "animgraph/generate.hpp"
#include "cli/commands.hpp"
#include "common/data_files.hpp"
#include "common/output.hpp"
#include "common/text.hpp"

namespace animgraph::cli {

int Deliver(std::string text, const std::string& out, const std::vector<std::filesystem::path>& inputs) {
  if (out.empty()) {
    std::cout << text;
    return kSuccess;
  }
  const Report report = tools::WriteFiles({{tools::FromUtf8(out), std::move(text)}}, inputs, tools::IfExists::kReplace);
  std::cerr << report.ToString();
  return report.ok() ? kSuccess : kBadData;
}

bool IsNamespaceName(std::string_view name) { return HeaderOfNames(AnimationManager{}, name).has_value(); }

int Diagram(const DiagramOptions& options) {
  AnimationManager manager;
  Report report;
  const Graph* graph = manager.GetGraph(LoadOption(manager, AssetKind::kGraph, options.graph, report));
  std::cerr << report.ToString();
  if (graph == nullptr) return kBadData;
  return Deliver((options.format == "mermaid" ? MermaidDiagram : DotDiagram)(*graph, options.automatic), options.out,
                 {tools::FromUtf8(options.graph)});
}

int Header(const HeaderOptions& options) {
  AnimationManager manager;
  Report report;
  report.Append(LoadFiles(manager, tools::FromUtf8(options.paths)));
  if (report.graphs.empty() && report.ok())
    report.Append(tools::FileError(DiagnosticCode::kUnknownKind, "there is no graph here", options.paths.front()));
  if (!report.ok()) {
    std::cerr << report.ToString();  // warnings alone are the job of `check`
    return kBadData;
  }
  std::vector<std::filesystem::path> inputs = tools::ListDataFiles(options.paths, report);
  for (std::filesystem::path& file : tools::FilesOfBanks(manager)) inputs.push_back(std::move(file));
  return Deliver(HeaderOfNames(manager, options.outer_namespace).value(), options.out, inputs);
}

}  // namespace animgraph::cli
