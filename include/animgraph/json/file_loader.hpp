// Takes texts and files to the installer, and remembers what each file held.
#pragma once

#include <algorithm>
#include <filesystem>
#include <span>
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
    Parsed parsed = Parse(text, std::string{name});
    Offer(parsed);
    return std::move(installer_).Install();
  }

  Report File(const std::filesystem::path& path) && {
    Parsed parsed = Parse(Read(path));
    Offer(parsed);
    return Install({&parsed, 1});
  }

  Report Changes(const std::filesystem::path& folder) && {
    Report report;
    std::vector<Parsed> batch;
    bool any_changed = false;
    for (const std::filesystem::path& path : DataFilesIn(folder, report)) {
      const FileBytes file = Read(path);
      const FileRecord record = registry_.files[file.record];
      any_changed = any_changed || record.content != file.content;
      if (record.content != file.content || record.refused) {
        const Parsed& parsed = batch.emplace_back(Parse(file));
        if (!parsed.id().empty() && parsed.id() != record.id) continue;  // it gives its old id up
      }
      owners_.push_back(file.record);
    }
    for (Parsed& parsed : batch) Offer(parsed);
    const Report installed = Install(batch);
    if (any_changed || !installed.graphs.empty() || !installed.banks.empty()) report.Append(installed);
    return report;
  }

 private:
  struct FileBytes {
    std::string name;
    Index record = 0;
    std::string bytes{};
    std::string fault{};
    std::uint64_t content = 0;  // never 0, which stands for a file that was not seen before
  };

  struct Parsed {
    Reporter reporter{};
    AnyDefinition definition{};
    Index record = kNoIndex;
    std::string_view accepted{};  // its id, once it has compiled

    bool is_graph() const { return std::holds_alternative<GraphDefinition>(definition); }

    std::string_view id() const {
      if (const auto* graph = std::get_if<GraphDefinition>(&definition)) return graph->id.value;
      const auto* bank = std::get_if<BankDefinition>(&definition);
      return bank != nullptr ? bank->id.value : std::string_view{};
    }
  };

  FileBytes Read(const std::filesystem::path& path) {
    FileBytes file{NameOf(path), registry_.file_names.Add(registry_.pool.Keep(CanonicalNameOf(path)))};
    registry_.files.resize(registry_.file_names.size());
    file.fault = ReadFile(path, MaxFileBytes(registry_.limits), file.bytes);
    file.content = Mix(KeyOf(file.bytes) ^ Mix(KeyOf(file.fault))) | 1;
    return file;
  }

  Parsed Parse(std::string_view text, std::string name) const {
    Parsed parsed;
    parsed.definition = ReadDefinition(text, std::move(name), registry_.limits, parsed.reporter);
    parsed.reporter.StartValidating();
    return parsed;
  }

  Parsed Parse(const FileBytes& file) {
    if (!file.fault.empty())
      installer_.Note(Failure(DiagnosticCode::kUnreadableFile, "cannot read this file: " + file.fault, file.name));
    Parsed parsed = file.fault.empty() ? Parse(file.bytes, file.name) : Parsed{};
    parsed.record = file.record;
    registry_.files[file.record].content = file.content;
    return parsed;
  }

  void Offer(Parsed& parsed) {
    if (const auto* graph = std::get_if<GraphDefinition>(&parsed.definition)) {
      parsed.accepted = installer_.Offer(*graph, parsed.reporter, RuleFor(parsed));
    } else if (const auto* bank = std::get_if<BankDefinition>(&parsed.definition)) {
      parsed.accepted = installer_.Offer(*bank, parsed.reporter, RuleFor(parsed));
    } else {
      installer_.Note(parsed.reporter.Finish());
    }
  }

  // A file that was moved may replace its asset, but a copy must not replace its original's.
  IfLoaded RuleFor(const Parsed& parsed) const {
    for (const Index owner : owners_) {
      const FileRecord& record = registry_.files[owner];
      if (owner != parsed.record && record.is_graph == parsed.is_graph() && record.id == parsed.id())
        return IfLoaded::kRefuse;
    }
    return if_loaded_;
  }

  Report Install(std::span<const Parsed> batch) {
    Report report = std::move(installer_).Install();
    for (const Parsed& parsed : batch) {
      const std::vector<std::string_view>& installed = parsed.is_graph() ? report.graphs : report.banks;
      FileRecord& record = registry_.files[parsed.record];
      record.refused = std::find(installed.begin(), installed.end(), parsed.accepted) == installed.end();
      if (!record.refused) record = {record.content, false, parsed.is_graph(), parsed.accepted};
    }
    return report;
  }

  Registry& registry_;
  Installer installer_;
  IfLoaded if_loaded_;
  std::vector<Index> owners_;  // the records of the folder's files that stand by their ids
};

}  // namespace animgraph::detail
