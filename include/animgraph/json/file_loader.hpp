// Takes texts and files to the installer, and remembers what each file held.
#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "animgraph/json/files.hpp"
#include "animgraph/json/read.hpp"
#include "animgraph/runtime/installer.hpp"

namespace animgraph::detail {

// Good for one call.
class FileLoader {
 public:
  FileLoader(AnimationManager& manager, IfLoaded if_loaded)
      : registry_(*Access::DataOf(manager)), installer_(manager), if_loaded_(if_loaded) {}

  Report Text(std::string_view text, std::string_view name) && {
    Offer(text, std::string{name}, kNoIndex);
    return std::move(installer_).Install();
  }

  Report File(const std::filesystem::path& path) && {
    Offer(Read(path));
    return Install();
  }

  Report Changes(const std::filesystem::path& folder) && {
    Report listing;
    std::vector<ReadFileResult> files;
    bool any_changed = false;
    for (const std::filesystem::path& path : DataFilesIn(folder, listing)) {
      ReadFileResult file = Read(path);
      present_.push_back(file.record);
      const FileRecord& record = registry_.files[file.record];
      const bool changed = record.content != file.content;
      any_changed = any_changed || changed;
      if (changed || record.refused) files.push_back(std::move(file));
    }
    installer_.Note(listing);
    for (const ReadFileResult& file : files) {
      if (any_changed) Offer(file);
    }
    return Install();
  }

 private:
  struct ReadFileResult {
    std::string name;
    Index record = 0;
    std::string bytes{};
    std::string fault{};
    std::uint64_t content = 0;  // never 0, which stands for a file that was not seen before
  };

  struct Offered {
    Index record = kNoIndex;
    bool is_graph = false;
    std::string_view id{};  // empty if it had errors
  };

  ReadFileResult Read(const std::filesystem::path& path) {
    ReadFileResult file{NameOf(path), registry_.file_names.Add(registry_.pool.Keep(CanonicalNameOf(path)))};
    registry_.files.resize(registry_.file_names.size());
    file.fault = ReadFile(path, MaxFileBytes(registry_.limits), file.bytes);
    file.content = Mix(KeyOf(file.bytes) ^ Mix(KeyOf(file.fault))) | 1;
    return file;
  }

  void Offer(const ReadFileResult& file) {
    registry_.files[file.record].content = file.content;
    if (file.fault.empty()) return Offer(file.bytes, file.name, file.record);
    installer_.Note(Failure(DiagnosticCode::kUnreadableFile, "cannot read this file: " + file.fault, file.name));
    offered_.push_back({file.record});
  }

  void Offer(std::string_view text, std::string name, Index record) {
    Reporter reporter;
    const AnyDefinition definition = ReadDefinition(text, std::move(name), registry_.limits, reporter);
    reporter.StartValidating();
    Offered& offered = offered_.emplace_back(Offered{record});
    if (const auto* graph = std::get_if<GraphDefinition>(&definition)) {
      offered.is_graph = true;
      offered.id = installer_.Offer(*graph, reporter, RuleFor(offered, graph->id.value));
    } else if (const auto* bank = std::get_if<BankDefinition>(&definition)) {
      offered.id = installer_.Offer(*bank, reporter, RuleFor(offered, bank->id.value));
    } else {
      installer_.Note(reporter.Finish());
    }
  }

  // A file that was moved may replace its asset, but a copy must not replace its original's.
  IfLoaded RuleFor(const Offered& offered, std::string_view id) const {
    for (const Index other : present_) {
      const FileRecord& record = registry_.files[other];
      if (other != offered.record && record.is_graph == offered.is_graph && record.id == id) return IfLoaded::kRefuse;
    }
    return if_loaded_;
  }

  Report Install() {
    Report report = std::move(installer_).Install();
    for (const Offered& offered : offered_) {
      const std::vector<std::string_view>& installed = offered.is_graph ? report.graphs : report.banks;
      FileRecord& record = registry_.files[offered.record];
      record.refused = std::find(installed.begin(), installed.end(), offered.id) == installed.end();
      if (!record.refused) record = {record.content, false, offered.is_graph, offered.id};
    }
    return report;
  }

  Registry& registry_;
  Installer installer_;
  IfLoaded if_loaded_;
  std::vector<Index> present_;  // the records of the folder's files
  std::vector<Offered> offered_;
};

}  // namespace animgraph::detail
