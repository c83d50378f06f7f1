#include <iostream>
#include <string>

#include "animgraph/detail/json/files.hpp"
#include "animgraph/manager.hpp"
#include "cli/commands.hpp"
#include "common/loader.hpp"
#include "common/script_player.hpp"

namespace animgraph::cli {
namespace {

tools::Script ReadScript(const std::string& path, const Limits& limits) {
  const bool from_input = path == "-";
  std::string bytes;
  std::string fault = from_input ? detail::ReadStream(std::cin, limits.file_bytes, bytes)
                                 : detail::ReadFile(detail::PathOf(path), limits.file_bytes, bytes);
  if (bytes.size() > limits.file_bytes) fault = "it is larger than 64 MiB";
  const std::string name = from_input ? "<stdin>" : path;
  if (fault.empty()) return tools::ParseScript(bytes, name);
  return {{}, detail::Failure(DiagnosticCode::kUnreadableFile, "cannot read this script: " + fault, name)};
}

}  // namespace

int Run(const RunOptions& options) {
  AnimationManager manager;
  Report report;
  const BindOptions names{LoadOption(manager, AssetKind::kGraph, options.graph, report),
                          LoadOption(manager, AssetKind::kBank, options.bank, report), options.automatic};
  const bool loaded = report.ok();
  const Binding binding = manager.Bind(names);
  if (loaded) report.Append(binding.report());
  const tools::Script script = ReadScript(options.script, manager.limits());
  report.Append(script.report);
  std::cerr << report.ToString();
  if (!report.ok()) return kBadData;
  tools::PlayScript(manager, binding, script, std::cout);
  return kSuccess;
}

}  // namespace animgraph::cli
