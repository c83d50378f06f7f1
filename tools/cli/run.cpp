#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>
#include <system_error>

#include "animgraph/manager.hpp"
#include "cli/commands.hpp"
#include "common/data_files.hpp"
#include "common/script_player.hpp"
#include "common/text.hpp"

namespace animgraph::cli {
namespace {

tools::Script Unreadable(const std::string& name, const std::string& why) {
  return {{}, tools::FileError(DiagnosticCode::kUnreadableFile, "cannot read this script: " + why, name)};
}

tools::Script ReadScript(std::istream& stream, const std::string& name, const Limits& limits) {
  std::string bytes;
  for (char byte = 0; stream.get(byte); bytes += byte) {
    if (bytes.size() == limits.file_bytes) return Unreadable(name, "it is larger than 64 MiB");
  }
  return stream.bad() ? Unreadable(name, std::generic_category().message(EIO)) : tools::ParseScript(bytes, name);
}

tools::Script ReadScript(const std::string& path, const Limits& limits) {
  if (path == "-") return ReadScript(std::cin, "<stdin>", limits);
  std::error_code ignored;
  if (std::filesystem::is_directory(tools::FromUtf8(path), ignored)) return Unreadable(path, "it is a folder");
  std::ifstream file{tools::FromUtf8(path), std::ios::binary};
  return file ? ReadScript(file, path, limits) : Unreadable(path, std::generic_category().message(errno));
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
