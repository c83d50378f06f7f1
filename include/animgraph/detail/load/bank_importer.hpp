// Reads a bank of ours with all that it imports, at any depth, into one definition.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/import/imported_defaults.hpp"
#include "animgraph/detail/import/importing_bank.hpp"
#include "animgraph/detail/json/bank_reader.hpp"
#include "animgraph/detail/load/file_kind.hpp"
#include "animgraph/detail/load/other_formats.hpp"

namespace animgraph::detail {

// Good for one bank. The limits hold for all its imports together, since a few small files can name each other often.
class BankImporter {
 public:
  explicit BankImporter(const ReadContext& context) : context_(context), reporter_(context.reporter), clips_(context) {}

  // Nothing if an import is unusable, which is then reported.
  std::optional<BankDefinition> Read(const ForeignObject& root) {
    const Object object{root.field(), root["import"] ? kImportingBankShape : kBankShape};
    BankDefinition bank = ReadBank(object);
    const Field import = object["import"];
    if (!import) return bank;
    const std::size_t errors = reporter_.error_count();
    const std::vector<Located<std::string>> paths = ReadPaths(import);
    if (reporter_.error_count() > errors) return std::nullopt;

    std::vector<ImportedFile> files;
    open_files_.push_back(PathBeside({}, import.document().name()));
    for (const Located<std::string>& path : paths) {
      if (reporter_.HasError(DiagnosticCode::kLimit)) break;
      if (auto file = ReadImport({PathBeside(open_files_.back(), path.value), path.at}, bank))
        files.push_back(std::move(*file));
    }
    open_files_.pop_back();
    if (files.size() < paths.size()) return std::nullopt;

    ImportedDefaults{bank, files, clips_, reporter_}.Resolve();
    if (clips_.over_limit()) return std::nullopt;
    std::vector<ClipDefinition> clips = std::move(files.front().bank.animations);
    for (ImportedFile& later : std::span{files}.subspan(1))
      clips = MergeEntries(std::move(clips), std::move(later.bank.animations), reporter_);
    bank.animations = MergeEntries(std::move(clips), std::move(bank.animations), reporter_);
    return bank;
  }

 private:
  static std::vector<Located<std::string>> ReadPaths(const Field& import) {
    const auto read = [](const Field& path) { return Located<std::string>{ReadPath(path), path.at()}; };
    if (!import.is_array()) return {read(import)};
    std::vector<Located<std::string>> paths = import.List(read);
    if (paths.empty()) import.Fail(DiagnosticCode::kBadValue, "must name at least one file");
    return paths;
  }

  std::optional<ImportedFile> ReadImport(const Located<std::string>& path, const BankDefinition& importer) {
    const std::optional<std::string> bytes = BytesOf(path);
    if (!bytes) return std::nullopt;
    reporter_.StartValidating();
    const std::size_t errors = reporter_.error_count();
    if (Refuse(OtherFormatOf(path.value, *bytes), path)) return std::nullopt;
    Document document{*bytes, path.value, context_.limits, reporter_};
    if (!document.root() || Refuse(OtherFormatOf(document), path)) return std::nullopt;
    const Field root{document, document.root(), {}};
    const FileKind kind = root.is_object() ? KindOf(ForeignObject{root}) : FileKind::kUnknown;
    ImportedFile file{.is_ours = kind == FileKind::kBank};
    if (kind == FileKind::kExport) {
      file.bank.animations = ReadExport(ForeignObject{root}, context_, clips_);
      if (reporter_.error_count() > errors || file.bank.animations.empty()) return std::nullopt;
      if (importer.spritesheet_path.empty()) GuessMissingSheets(root, file.bank.animations);
    } else if (kind == FileKind::kBank) {
      std::optional<BankDefinition> bank = Read(ForeignObject{root});
      if (!bank || reporter_.error_count() > errors) return std::nullopt;
      file.bank = std::move(*bank);
      ExpandPatterns(file.bank.animations);
    } else {
      reporter_.Error(
          DiagnosticCode::kUnknownKind, path.at,
          Join({Quote(path.value), " is neither a bank nor an export of Aseprite, TexturePacker or Tiled"}));
      return std::nullopt;
    }
    return reporter_.error_count() > errors ? std::nullopt : std::optional{std::move(file)};
  }

  // False if there is no such format.
  bool Refuse(const OtherFormat* format, const Located<std::string>& path) {
    if (format == nullptr) return false;
    reporter_.Error(DiagnosticCode::kUnknownKind, path.at, Join({Quote(path.value), " is ", format->Describe()}));
    return true;
  }

  std::optional<std::string> BytesOf(const Located<std::string>& path) {
    if (std::find(open_files_.begin(), open_files_.end(), path.value) != open_files_.end()) {
      reporter_.Error(DiagnosticCode::kBadValue, path.at, "'import' leads in a circle back to " + Quote(path.value));
      return std::nullopt;
    }
    if (++files_ > kMaxImports) {
      reporter_.OverLimit(path.at, "files that a bank imports", kMaxImports, "kMaxImports");
      return std::nullopt;
    }
    std::optional<std::string> bytes = context_.read_file ? context_.read_file(path.value) : std::nullopt;
    if (!bytes) {
      reporter_.Error(
          DiagnosticCode::kUnreadableFile, path.at,
          Join({"cannot read ", Quote(path.value),
                context_.read_file ? "; 'import' is relative to the bank"
                                   : "; a bank that is loaded from text needs a FileReader for its 'import'"}));
      return std::nullopt;
    }
    bytes_ += bytes->size();
    const std::size_t most = MaxFileBytes(context_.limits);
    if (bytes_ <= most || bytes->size() > most) return bytes;  // a Document reports a file that is too large by itself
    reporter_.OverLimit(path.at, "bytes in the files that a bank imports", most, "Limits::file_bytes");
    return std::nullopt;
  }

  // A bank gives the clips that it has when it is loaded itself, so its patterns see none of the importer's.
  void ExpandPatterns(std::vector<ClipDefinition>& written) {
    NamePool pool;
    NameTable names;
    std::vector<ClipDefinition> clips;
    for (const ClipEntry& entry : ClipLister{names, pool, context_.limits, reporter_}.List(written)) {
      ClipDefinition& keys = written[static_cast<std::size_t>(entry.keys - written.data())];
      if (!entry.from_pattern) {
        clips.push_back(std::move(keys));
        continue;
      }
      if (!clips_.HasRoomFor(keys, keys.name.at)) return;
      ClipDefinition& clip = clips.emplace_back(keys);
      clip.name.value = entry.name;
      OriginalOf(clip).value = entry.original;
    }
    written = std::move(clips);
  }

  const ReadContext& context_;
  Reporter& reporter_;
  ImportedClips clips_;
  std::vector<std::string> open_files_;  // the banks whose imports are being read, the outermost first
  std::size_t files_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace animgraph::detail
