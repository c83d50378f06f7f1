// Takes texts and files to the installer, and remembers what each file held and which others it named.
#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "animgraph/detail/assets/installer.hpp"
#include "animgraph/detail/core/stable_sort.hpp"
#include "animgraph/detail/json/files.hpp"
#include "animgraph/detail/load/read.hpp"
#include "animgraph/manager.hpp"

namespace animgraph::detail {

// Good for one call. A part is a file that another one names: an imported export or bank, or a further page.
class FileLoader {
 public:
  using Paths = std::vector<std::filesystem::path>;

  FileLoader(AnimationManager& manager, IfLoaded if_loaded)
      : registry_(*Access::DataOf(manager)), installer_(registry_), if_loaded_(if_loaded) {}

  Report Text(std::string_view text, std::string_view name, const FileReader& read_file) && {
    Parsed parsed = Parse(text, std::string{name}, read_file);
    Offer(parsed);
    return std::move(installer_).Install();
  }

  // Whether it is a part of another or not.
  Report File(const std::filesystem::path& path) && {
    Entry entry = Read(path);
    Parse(entry);
    return Install({&entry, 1});
  }

  // Leaves out exports that are parts of others.
  Report Files(const Paths& paths) && { return Load(paths, true); }
  Report Changes(const Paths& paths) && { return Load(paths, false); }

 private:
  struct Parsed {
    Reporter reporter{};
    ReadResult read{};
    Index record = kNoIndex;
    std::string_view accepted{};  // its id, once it has compiled

    bool is_graph() const { return std::holds_alternative<GraphDefinition>(read.definition); }

    std::string_view id() const {
      if (const auto* graph = std::get_if<GraphDefinition>(&read.definition)) return graph->id.value;
      const auto* bank = std::get_if<BankDefinition>(&read.definition);
      return bank != nullptr ? bank->id.value : std::string_view{};
    }
  };

  struct Entry {
    std::string name;
    Index record = 0;
    FileBytes file{};
    bool changed = false;
    std::optional<Parsed> parsed{};
  };

  FileBytes BytesOfPart(std::string_view path) const {
    return FileBytes::OfPart(PathOf(path), MaxFileBytes(registry_.limits));
  }
  FileRecord& RecordOf(const Entry& entry) { return registry_.files[entry.record]; }
  bool IsLive(const FileRecord& record) const { return record.refused || registry_.banks.Find(record.id) != kNoIndex; }

  static bool Exists(const FileRecord& record) {
    std::error_code ignored;
    return std::filesystem::exists(PathOf(record.path), ignored);
  }

  Entry Read(const std::filesystem::path& path) {
    Entry entry{NameOf(path),
                registry_.file_names.Add(registry_.pool.Keep(CanonicalNameOf(path))),
                {path, MaxFileBytes(registry_.limits)}};
    registry_.files.resize(registry_.file_names.size());
    const FileRecord& record = RecordOf(entry);
    entry.changed = record.content != entry.file.hash ||
                    std::any_of(record.parts.begin(), record.parts.end(), [this](const FileRecord::Part& part) {
                      return BytesOfPart(part.path).hash != part.content;
                    });
    return entry;
  }

  Parsed Parse(std::string_view text, std::string name, const FileReader& read_file) const {
    Parsed parsed;
    parsed.read = ReadDefinition(text, std::move(name), {registry_.limits, parsed.reporter, read_file});
    parsed.reporter.StartValidating();
    return parsed;
  }

  void Parse(Entry& entry) {
    std::vector<FileRecord::Part> parts;
    const FileReader read_part = [&](std::string_view path) {
      FileBytes part = BytesOfPart(path);
      parts.push_back({std::string{path}, part.hash});
      return std::move(part).TakeBytes();
    };
    Parsed& parsed =
        entry.parsed.emplace(entry.file.fault.empty() ? Parse(entry.file.bytes, entry.name, read_part) : Parsed{});
    entry.file.bytes = std::string{};
    for (const std::string& path : parsed.read.likely_imports) {
      if (RecordOf(entry).parts.empty()) read_part(path);
    }
    parsed.record = entry.record;
    FileRecord& record = RecordOf(entry);
    record.path = entry.name;
    record.content = entry.file.hash;
    record.is_ours = parsed.read.is_ours;
    record.refused = true;  // until it is installed
    record.left_out = false;
    // A bank that cannot be read just now still imports what it did.
    if (!parts.empty() || !parsed.id().empty()) record.parts = std::move(parts);
    for (FileRecord::Part& part : record.parts) {
      if (parsed.id().empty()) part.content = BytesOfPart(part.path).hash;
    }
  }

  // Among other files, a Tiled map or tileset without animations is no mistake.
  void SkipIfStill(Entry& entry) {
    if (!entry.parsed || !entry.parsed->reporter.HasError(DiagnosticCode::kNoAnimations) ||
        entry.parsed->read.is_ours || !RecordOf(entry).id.empty())
      return;
    RecordOf(entry).refused = false;
    entry.parsed.reset();
  }

  // The files, and on a reload those that have one of them as a part.
  std::vector<Entry> Gather(const Paths& paths, bool all) {
    std::vector<Entry> entries;
    std::set<std::string> listed;
    const auto add = [&](const std::filesystem::path& path) {
      if (!listed.insert(CanonicalNameOf(path)).second) return;
      Entry& entry = entries.emplace_back(Read(path));
      if (all || entry.changed || RecordOf(entry).refused) Parse(entry);
      if (paths.size() > 1 || !all) SkipIfStill(entry);
      if (!entry.parsed && !RecordOf(entry).left_out) entry.file.bytes = std::string{};
    };
    for (const std::filesystem::path& path : paths) add(path);
    const auto is_listed = [&](const FileRecord::Part& part) {
      return listed.contains(CanonicalNameOf(PathOf(part.path)));
    };
    for (std::size_t i = 0; if_loaded_ == IfLoaded::kReplace && i < registry_.files.size(); ++i) {
      const FileRecord& record = registry_.files[i];
      if (!IsLive(record) || std::none_of(record.parts.begin(), record.parts.end(), is_listed)) continue;
      if (Exists(record)) {
        add(PathOf(record.path));
      } else {
        registry_.files[i] = {};  // it was renamed or deleted
      }
    }
    return entries;
  }

  // Of pages, the first that names the most others stands for all. An export that is loaded under its own id stays up
  // to date.
  void LeaveOutParts(std::vector<Entry>& entries) {
    std::set<std::string, std::less<>> parts;
    std::set<std::string_view> importers;
    const auto claim = [&](const FileRecord& record) {
      for (const FileRecord::Part& part : record.parts) parts.insert(CanonicalNameOf(PathOf(part.path)));
    };
    for (const FileRecord& record : registry_.files) {
      if (IsLive(record) && (record.is_ours || !record.id.empty())) claim(record);
    }
    for (const Entry& entry : entries) {
      if (RecordOf(entry).is_ours && !RecordOf(entry).parts.empty())
        importers.insert(entry.parsed ? entry.parsed->id() : RecordOf(entry).id);
    }
    std::vector<Entry*> exports;
    for (Entry& entry : entries) {
      if (!RecordOf(entry).is_ours) exports.push_back(&entry);
    }
    StableSort(exports, [this](const Entry* a, const Entry* b) {
      return RecordOf(*a).parts.size() > RecordOf(*b).parts.size();
    });
    for (Entry* const next : exports) {
      Entry& entry = *next;
      FileRecord& record = RecordOf(entry);
      const bool stands_alone = !record.id.empty() && !importers.contains(record.id);
      if (!stands_alone && parts.contains(registry_.file_names[entry.record])) {
        record = {.content = record.content, .left_out = true};
        entry.parsed.reset();
        continue;
      }
      if (record.left_out) Parse(entry);
      claim(record);
    }
  }

  Report Load(const Paths& paths, bool all) {
    std::vector<Entry> entries = Gather(paths, all);
    LeaveOutParts(entries);
    bool any_changed = all;
    for (const Entry& entry : entries) {
      any_changed = any_changed || entry.changed;
      if (entry.parsed && !entry.parsed->id().empty() && entry.parsed->id() != RecordOf(entry).id)
        leaving_.insert(entry.record);
    }
    Report report = Install(entries);
    return any_changed || !report.graphs.empty() || !report.banks.empty() ? report : Report{};
  }

  void Offer(Parsed& parsed) {
    if (const auto* graph = std::get_if<GraphDefinition>(&parsed.read.definition)) {
      parsed.accepted = installer_.Offer(*graph, parsed.reporter, RuleFor(parsed));
    } else if (const auto* bank = std::get_if<BankDefinition>(&parsed.read.definition)) {
      parsed.accepted = installer_.Offer(*bank, parsed.reporter, RuleFor(parsed));
    } else {
      installer_.Note(parsed.reporter.Finish());
    }
  }

  // A file that was moved may replace its asset, but a copy must not replace its original's.
  IfLoaded RuleFor(const Parsed& parsed) const {
    for (Index owner = 0;
         if_loaded_ == IfLoaded::kReplace && parsed.record != kNoIndex && owner < registry_.files.size(); ++owner) {
      const FileRecord& record = registry_.files[owner];
      if (owner == parsed.record || record.is_graph != parsed.is_graph() || record.id != parsed.id()) continue;
      if (!leaving_.contains(owner) && Exists(record)) return IfLoaded::kRefuse;
    }
    return if_loaded_;
  }

  Report Install(std::span<Entry> entries) {
    for (Entry& entry : entries) {
      if (entry.parsed && !entry.file.fault.empty()) installer_.Note(entry.file.Failure(entry.name));
      if (entry.parsed) Offer(*entry.parsed);
    }
    Report report = std::move(installer_).Install();
    for (const Entry& entry : entries) {
      if (!entry.parsed) continue;
      const Parsed& parsed = *entry.parsed;
      const std::vector<std::string_view>& installed = parsed.is_graph() ? report.graphs : report.banks;
      if (std::find(installed.begin(), installed.end(), parsed.accepted) == installed.end()) continue;
      for (FileRecord& former : registry_.files) {
        if (former.is_graph == parsed.is_graph() && former.id == parsed.accepted) former.id = {};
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
  IfLoaded if_loaded_;
  std::set<Index> leaving_;  // the records of files that give their old ids up
};

}  // namespace animgraph::detail
