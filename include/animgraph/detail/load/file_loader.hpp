// Takes texts and files to the installer, and remembers which file supplied which asset.
#pragma once

#include <algorithm>
#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "animgraph/detail/assets/installer.hpp"
#include "animgraph/detail/load/file_gatherer.hpp"
#include "animgraph/manager.hpp"

namespace animgraph::detail {

// Good for one call.
class FileLoader {
 public:
  FileLoader(AnimationManager& manager, IfLoaded if_loaded)
      : registry_(*Access::DataOf(manager)), installer_(registry_), gatherer_(registry_), if_loaded_(if_loaded) {}

  Report Text(std::string_view text, std::string_view name, const FileReader& read_file) && {
    ParsedText parsed = ParseForLoading(text, std::string{name}, registry_.limits, read_file);
    Offer(parsed);
    return std::move(installer_).Install();
  }

  // Whether another file imports it or not.
  Report File(const std::filesystem::path& path) && {
    gatherer_.GatherOne(path);
    return Install();
  }

  // These two leave out exports that others import.
  Report Files(const FileList& list) && { return Load(list, true); }
  Report Changes(const FileList& list) && { return Load(list, false); }

 private:
  using Entry = FileGatherer::Entry;

  FileRecord& RecordOf(const Entry& entry) { return registry_.files[entry.record]; }

  Report Load(const FileList& list, bool all) {
    gatherer_.Gather(list, all, if_loaded_ == IfLoaded::kReplace);
    Report report = Install();
    if (!gatherer_.any_changed() && report.graphs.empty() && report.banks.empty()) report = {};  // all was said before
    report.diagnostics.insert(report.diagnostics.begin(), list.report.diagnostics.begin(),
                              list.report.diagnostics.end());
    gatherer_.WarnOfMissingImporters(report);
    gatherer_.TellOfForeignFiles(list, all, report);
    return report;
  }

  void Offer(ParsedText& parsed) {
    if (const auto* graph = std::get_if<GraphDefinition>(&parsed.read.definition)) {
      parsed.accepted = installer_.Offer(*graph, parsed.reporter, RuleFor(parsed));
    } else if (const auto* bank = std::get_if<BankDefinition>(&parsed.read.definition)) {
      parsed.accepted = installer_.Offer(*bank, parsed.reporter, RuleFor(parsed), !parsed.read.is_ours,
                                         parsed.read.advice_if_id_is_taken);
    } else {
      installer_.Note(parsed.reporter.Finish());
    }
  }

  // A file that was moved may replace its asset, but a copy must not replace its original's. Nor does an export's file
  // replace a bank of ours that came from elsewhere, which is no move, and would lose what the bank adds.
  IfLoaded RuleFor(const ParsedText& parsed) {
    if (if_loaded_ == IfLoaded::kRefuse || parsed.record == kNoIndex) return if_loaded_;
    for (Index owner = 0; owner < registry_.files.size(); ++owner) {
      const FileRecord& record = registry_.files[owner];
      if (record.is_graph != parsed.is_graph() || record.id != parsed.id()) continue;
      if (owner == parsed.record || leaving_.contains(owner)) return IfLoaded::kReplace;
      if (Exists(record)) {
        registry_.files[parsed.record].id_holder = owner;
        return IfLoaded::kRefuse;
      }
    }
    const Bank* holder = parsed.read.is_ours ? nullptr : registry_.banks[registry_.banks.Find(parsed.id())];
    return holder != nullptr && !Access::DataOf(*holder).is_export ? IfLoaded::kRefuse : IfLoaded::kReplace;
  }

  Report Install() {
    const std::span<const Entry> entries = gatherer_.entries();
    for (const Entry& entry : entries) {
      if (entry.parsed && !entry.parsed->id().empty() && entry.parsed->id() != RecordOf(entry).id)
        leaving_.insert(entry.record);
    }
    for (const Entry& entry : entries) {
      if (gatherer_.IsPassedOver(entry)) continue;
      if (const std::vector<Diagnostic>& faults = RecordOf(entry).unusable; !faults.empty()) {
        installer_.Note({.diagnostics = faults});
      } else if (entry.parsed) {
        Offer(*entry.parsed);
      }
    }
    Report report = std::move(installer_).Install();
    for (const Entry& entry : entries) {
      if (!entry.parsed) continue;
      const ParsedText& parsed = *entry.parsed;
      const std::vector<std::string_view>& installed = parsed.is_graph() ? report.graphs : report.banks;
      if (std::find(installed.begin(), installed.end(), parsed.accepted) == installed.end()) continue;
      for (Index index = 0; index < registry_.files.size(); ++index) {
        FileRecord& former = registry_.files[index];
        if (index == entry.record || former.is_graph != parsed.is_graph() || former.id != parsed.accepted) continue;
        former.id = {};
        if (!leaving_.contains(index)) former.content = 0;  // so that it counts as changed if it comes back
      }
      FileRecord& record = RecordOf(entry);
      record.refused = false;
      record.is_graph = parsed.is_graph();
      record.id = parsed.accepted;
    }
    return report;
  }

  Registry& registry_;
  Installer installer_;
  FileGatherer gatherer_;
  IfLoaded if_loaded_;
  std::set<Index> leaving_;  // the records of files that give their old ids up
};

}  // namespace animgraph::detail
