// For editors and tools: loading a list of files, and reading one without loading it. Like <animgraph/json.hpp>, it
// needs Boost.JSON.
#pragma once

#include <filesystem>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "animgraph/detail/core/reporter.hpp"
#include "animgraph/detail/load/read_result.hpp"
#include "animgraph/json.hpp"

namespace animgraph {

// The files that LoadDirectory would read, in its order. A folder that cannot be read, or has none, adds to `report`.
ANIMGRAPH_DETAIL_COMPILED std::vector<std::filesystem::path> FindDataFiles(const std::filesystem::path& folder,
                                                                           Report& report);

// What LoadDirectory does, for these files and folders in this order. A file that is named here must be ours, unlike
// one that is found in a folder. One that is listed twice is loaded once, and one in `except` not at all.
ANIMGRAPH_DETAIL_COMPILED Report LoadFiles(AnimationManager& manager, const std::vector<std::filesystem::path>& paths,
                                           const std::vector<std::filesystem::path>& except = {});

// What ReloadDirectory does, for these files and folders and the banks that import them. The report is empty if nothing
// changed.
ANIMGRAPH_DETAIL_COMPILED Report ReloadChangedFiles(AnimationManager& manager,
                                                    const std::vector<std::filesystem::path>& paths);

// A text as a definition, with what it imports. It needs no manager, so any thread may make one.
class ParsedFile {
 public:
  // The faults of reading: syntax, keys, types and imports. Whether names and values fit together is left to loading.
  const Report& report() const { return report_; }

  // Null if it holds the other kind, or too little could be read. What had an error is left empty. An export gives a
  // bank. The pointers are good until this object is moved or destroyed.
  const GraphDefinition* graph() const { return std::get_if<GraphDefinition>(&read_.definition); }
  const BankDefinition* bank() const { return std::get_if<BankDefinition>(&read_.definition); }

  // Whether `bank()` was made from an art tool's file, rather than written as a bank.
  bool is_export() const { return bank() != nullptr && !read_.is_ours; }

  // The names of the texts that were read: its own, then those that it imports. Good for as long as this object.
  std::vector<std::string_view> files() const { return detail::NamesOf(reporter_.sources()); }

  // Does and reports what LoadText would, the faults of reading included.
  ANIMGRAPH_DETAIL_COMPILED Report LoadInto(AnimationManager& manager) const;

 private:
  friend detail::Access;
  ParsedFile(detail::ReadResult read, detail::Reporter reporter, Report report)
      : read_(std::move(read)), reporter_(std::move(reporter)), report_(std::move(report)) {}

  detail::ReadResult read_;
  detail::Reporter reporter_;  // as reading left it, for loading to go on with
  Report report_;
};

// `name` and `read_file` are as for LoadText.
ANIMGRAPH_DETAIL_COMPILED ParsedFile ParseText(std::string_view text, std::string_view name = "<text>",
                                               const FileReader& read_file = {}, const Limits& limits = {});

// The same from disk. A file that cannot be read gives `unreadable-file`.
ANIMGRAPH_DETAIL_COMPILED ParsedFile ParseFile(const std::filesystem::path& path, const Limits& limits = {});

}  // namespace animgraph

#ifndef ANIMGRAPH_SEPARATE_COMPILATION
#include "animgraph/detail/src/files.hpp"
#endif
