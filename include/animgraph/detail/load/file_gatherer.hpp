// Works out which files a loading call must offer, and parses those. It keeps their records up to date, but for what
// only installing can tell.
#pragma once

#include <algorithm>
#include <filesystem>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "animgraph/detail/core/index_set.hpp"
#include "animgraph/detail/core/stable_sort.hpp"
#include "animgraph/detail/load/file_watcher.hpp"
#include "animgraph/detail/load/folders.hpp"
#include "animgraph/detail/load/read.hpp"

namespace animgraph::detail {

struct ParsedText {
  Reporter reporter{};
  ReadResult read{};
  Index record = kNoIndex;
  std::string_view accepted{};  // its id, once it has compiled

  bool has_definition() const { return !std::holds_alternative<std::monostate>(read.definition); }
  bool is_graph() const { return std::holds_alternative<GraphDefinition>(read.definition); }

  std::string_view id() const {
    if (const auto* graph = std::get_if<GraphDefinition>(&read.definition)) return graph->id.value;
    const auto* bank = std::get_if<BankDefinition>(&read.definition);
    return bank != nullptr ? bank->id.value : std::string_view{};
  }
};

inline ParsedText ParseForLoading(std::string_view text, const std::string& name, const Limits& limits,
                                  const FileReader& read_file) {
  ParsedText parsed;
  parsed.read = ReadDefinition(text, name, {limits, parsed.reporter, read_file});
  parsed.reporter.StartValidating();
  return parsed;
}

inline bool Exists(const FileRecord& record) {
  std::error_code ignored;
  return std::filesystem::exists(PathOf(record.path), ignored);
}

// Good for one call. A part is a file that another one names: an imported export or bank, or a further page.
class FileGatherer {
 public:
  struct Entry {
    std::string name;
    Index record = 0;
    bool in_folder = false;  // and not named as well
    bool changed = false;
    bool was_read = false;
    std::unique_ptr<ParsedText> parsed{};  // null if there is nothing new to offer
  };

  explicit FileGatherer(Registry& registry) : registry_(registry), watcher_(registry) {}

  // Whether it is a part of another or not.
  void GatherOne(const std::filesystem::path& path) { Add({NameOf(path), path}, true); }

  // `all` of them, or those that have changed. It leaves out exports that are parts of others.
  void Gather(const FileList& list, bool all, bool with_importers) {
    among_others_ = list.files.size() > 1 || !all;
    for (const std::filesystem::path& path : list.except) listed_.Insert(watcher_.RecordOf(path));
    for (const ListedFile& file : list.files) {
      if (!file.in_folder && !list.folders.empty()) named_.Insert(watcher_.RecordOf(file.path));
    }
    for (const ListedFile& file : list.files) records_.push_back(Add(file, all));
    if (with_importers) AddImporters(all);
    const bool others_changed = any_changed();
    for (Entry& entry : entries_) {
      if (IsPassedOver(entry)) continue;
      if (!entry.parsed && IsWorthRetrying(RecordOf(entry), others_changed)) Parse(entry, PathOf(entry.name));
      if (!all) RecordOf(entry).polled_at = registry_.revision;
    }
    LeaveOutParts();
  }

  std::span<const Entry> entries() const { return entries_; }

  // Among other files, even one that was named may be a Tiled map or tileset without animations.
  bool IsPassedOver(const Entry& entry) const {
    const FileRecord& record = registry_.files[entry.record];
    return (entry.in_folder && record.is_foreign) || ((entry.in_folder || among_others_) && record.has_no_animations);
  }

  // Lists the files that were read and passed over, and warns of folders that have no others. A poll warns only once.
  void TellOfForeignFiles(const FileList& list, bool all, Report& report) {
    IndexSet passed_over;
    for (const Entry& entry : entries_) {
      if (!IsPassedOver(entry)) continue;
      passed_over.Insert(entry.record);
      if (entry.was_read) report.passed_over.push_back(entry.name);
    }
    for (const auto& [path, begin, end] : list.folders) {
      const std::span<const Index> records = std::span{records_}.subspan(begin, end - begin);
      if (!std::all_of(records.begin(), records.end(), [&](Index record) { return passed_over.Contains(record); }))
        continue;
      if (registry_.folders_without_data.Insert(watcher_.RecordOf(path)) || all) WarnOfNoData(path, report);
    }
  }

  bool any_changed() const {
    return std::any_of(entries_.begin(), entries_.end(),
                       [this](const Entry& entry) { return entry.changed && !IsPassedOver(entry); });
  }

  // After installing, when a bank whose file was only renamed has another record.
  void WarnOfMissingImporters(Report& report) {
    for (const Index index : missing_) {
      if (!IsLoaded(registry_.files[index]) || !HasChangedPart(index)) continue;
      std::vector<FileRecord::Dependency> parts = PartsOf(index);
      for (FileRecord::Dependency& part : parts) part.content = watcher_.LookAtPart(part.path).content;
      FileRecord& record = registry_.files[index];
      record.parts = std::move(parts);
      record.content = 0;  // so it is read again if it comes back
      report.diagnostics.push_back({Severity::kWarning, DiagnosticCode::kUnreadableFile,
                                    Join({"this file is gone, so the bank ", Quote(record.id),
                                          " does not follow what it imports; bring the file back, or unload the bank"}),
                                    record.path});
    }
  }

 private:
  using NamedBy = FileWatcher::NamedBy;

  FileRecord& RecordOf(const Entry& entry) { return registry_.files[entry.record]; }
  bool IsLoaded(const FileRecord& record) const { return registry_.banks.Find(record.id) != kNoIndex; }
  bool IsLive(const FileRecord& record) const { return record.refused || IsLoaded(record); }

  // Looking at a file may add a record, so these are copies.
  std::vector<FileRecord::Dependency> PartsOf(Index record) const { return registry_.files[record].parts; }

  bool HasChangedPart(Index record) {
    const std::vector<FileRecord::Dependency> parts = PartsOf(record);
    return std::any_of(parts.begin(), parts.end(), [this](const FileRecord::Dependency& part) {
      return watcher_.LookAtPart(part.path).content != part.content;
    });
  }

  void Parse(Entry& entry, const std::filesystem::path& path) {
    const auto [file, index] = watcher_.Read(path, entry.name, NamedBy::kCaller);
    entry.record = index;
    std::vector<FileRecord::Dependency> parts;
    const FileReader read_part = [&](std::string_view name) {
      FileWatcher::Reading part = watcher_.Read(PathOf(name), name, NamedBy::kFile);
      parts.push_back({std::string{name}, part.file.hash, part.record});
      return std::move(part.file).TakeBytes();
    };
    entry.parsed = std::make_unique<ParsedText>(
        file.fault.empty() ? ParseForLoading(file.bytes, entry.name, registry_.limits, read_part) : ParsedText{});
    ParsedText& parsed = *entry.parsed;
    parsed.record = index;
    entry.was_read = true;
    const bool never_supplied = RecordOf(entry).id.empty();
    const bool is_foreign =
        parsed.read.is_foreign && never_supplied && !RecordOf(entry).is_ours && !IsFailedExport(path, file.bytes);
    const bool has_no_animations =
        parsed.reporter.HasError(DiagnosticCode::kNoAnimations) && never_supplied && !parsed.read.is_ours;
    RecordOf(entry).is_foreign = is_foreign;
    RecordOf(entry).has_no_animations = has_no_animations;
    if (IsPassedOver(entry)) {
      // As refused, so that it is read again if it is ever named.
      RecordOf(entry) = {
          .content = file.hash, .refused = true, .is_foreign = is_foreign, .has_no_animations = has_no_animations};
      return entry.parsed.reset();
    }
    for (const std::string& name : parsed.read.likely_imports) {
      if (RecordOf(entry).parts.empty()) read_part(name);
    }
    // A bank that cannot be read just now still imports what it did.
    if (parts.empty() && parsed.id().empty()) {
      parts = PartsOf(index);
      for (FileRecord::Dependency& part : parts) part.content = watcher_.LookAtPart(part.path).content;
    }
    FileRecord& record = RecordOf(entry);
    record = {.content = file.hash,
              .refused = true,  // until it is installed
              .is_ours = !is_foreign && (parsed.read.is_ours || (record.is_ours && !parsed.has_definition())),
              .is_graph = record.is_graph,
              .is_foreign = is_foreign,
              .has_no_animations = has_no_animations,
              .id = record.id,
              .path = entry.name,
              .parts = std::move(parts)};
    if (!parsed.has_definition())
      record.unusable = (file.fault.empty() ? parsed.reporter.Finish() : file.Failure(entry.name)).diagnostics;
  }

  // Whether a file that was refused, and has not changed, might now be taken.
  bool IsWorthRetrying(const FileRecord& record, bool others_changed) const {
    return record.refused && record.unusable.empty() &&
           (others_changed || record.polled_at != registry_.revision ||
            (record.id_holder != kNoIndex && !Exists(registry_.files[record.id_holder])));
  }

  // Parses the file if `all` are wanted, or it has changed. Gives its record.
  Index Add(const ListedFile& file, bool all) {
    const FileSighting seen = all ? FileSighting{} : watcher_.Look(file.path, file.name, NamedBy::kCaller);
    const Index record = all ? watcher_.RecordOf(file.path) : seen.record;
    if (!listed_.Insert(record)) return record;
    Entry entry{file.name, record, file.in_folder && !named_.Contains(record)};
    entry.changed = all || seen.content != RecordOf(entry).content || HasChangedPart(record);
    if (entry.changed) Parse(entry, file.path);
    entries_.push_back(std::move(entry));
    return record;
  }

  // On a reload, the files that have a listed one as a part.
  void AddImporters(bool all) {
    const auto is_listed = [this](const FileRecord::Dependency& part) { return listed_.Contains(part.record); };
    for (Index i = 0; i < registry_.files.size(); ++i) {
      const FileRecord& record = registry_.files[i];
      if (listed_.Contains(i) || !IsLive(record) || std::none_of(record.parts.begin(), record.parts.end(), is_listed))
        continue;
      if (Exists(record)) {
        Add({record.path, PathOf(record.path)}, all);
      } else if (IsLoaded(record)) {
        missing_.push_back(i);  // perhaps only while it is being saved, so it keeps its parts to itself
      } else {
        registry_.files[i] = {};
      }
    }
  }

  // Of pages, the first that names the most others stands for all. An export that is loaded under its own id stays up
  // to date.
  void LeaveOutParts() {
    IndexSet parts;
    std::set<std::string_view> importers;
    const auto claim = [&](const FileRecord& record) {
      for (const FileRecord::Dependency& part : record.parts) parts.Insert(part.record);
    };
    for (const FileRecord& record : registry_.files) {
      if (IsLive(record) && (record.is_ours || !record.id.empty())) claim(record);
    }
    for (const Entry& entry : entries_) {
      if (RecordOf(entry).is_ours && !RecordOf(entry).parts.empty())
        importers.insert(entry.parsed ? entry.parsed->id() : RecordOf(entry).id);
    }
    std::vector<Entry*> exports;
    for (Entry& entry : entries_) {
      if (!RecordOf(entry).is_ours) exports.push_back(&entry);
    }
    StableSort(exports, [this](const Entry* a, const Entry* b) {
      return RecordOf(*a).parts.size() > RecordOf(*b).parts.size();
    });
    for (Entry* const next : exports) {
      Entry& entry = *next;
      FileRecord& record = RecordOf(entry);
      const bool stands_alone = !record.id.empty() && !importers.contains(record.id);
      if (!stands_alone && parts.Contains(entry.record)) {
        record = {.content = record.content, .left_out = true};
        entry.parsed.reset();
        continue;
      }
      if (record.left_out) Parse(entry, PathOf(entry.name));
      claim(RecordOf(entry));
    }
  }

  Registry& registry_;
  FileWatcher watcher_;
  std::vector<Entry> entries_;
  IndexSet listed_;             // their records
  IndexSet named_;              // the records of files that were named beside folders
  std::vector<Index> records_;  // of each file in the list, repeated ones too
  bool among_others_ = false;
  std::vector<Index> missing_;  // the records of loaded banks that import a listed file, and whose own is gone
};

}  // namespace animgraph::detail
