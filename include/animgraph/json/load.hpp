// Loading graphs and banks from text, files and folders.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <variant>

#include "animgraph/json/files.hpp"
#include "animgraph/json/read.hpp"
#include "animgraph/runtime/manager.hpp"

namespace animgraph {

// Loads one graph or bank; the kind follows from the content. `name` stands for the file in diagnostics.
// On errors nothing changes.
inline Report LoadText(AnimationManager& manager, std::string_view text, std::string_view name = "<text>") {
  detail::Registry& registry = *detail::Access::DataOf(manager);
  detail::Reporter reporter;
  const detail::AnyDefinition definition = detail::ReadDefinition(text, std::string{name}, manager.limits(), reporter);
  reporter.StartValidating();
  if (const auto* graph = std::get_if<GraphDefinition>(&definition)) return registry.Add(*graph, reporter);
  if (const auto* bank = std::get_if<BankDefinition>(&definition)) return registry.Add(*bank, reporter);
  return reporter.Finish();
}

inline Report LoadFile(AnimationManager& manager, const std::filesystem::path& path) {
  std::string bytes;
  const std::string fault = detail::ReadFile(path, detail::MaxFileBytes(manager.limits()), bytes);
  if (!fault.empty())
    return detail::Failure(DiagnosticCode::kUnreadableFile, "cannot read this file: " + fault, detail::NameOf(path));
  return LoadText(manager, bytes, detail::NameOf(path));
}

// Loads every .json file at any depth, in order of path. A file that fails does not stop the others.
inline Report LoadDirectory(AnimationManager& manager, const std::filesystem::path& folder) {
  Report report;
  for (const std::filesystem::path& file : detail::DataFilesIn(folder, report)) report.Append(LoadFile(manager, file));
  return report;
}

}  // namespace animgraph
