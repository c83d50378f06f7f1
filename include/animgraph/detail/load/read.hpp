// Reads a text into the definition of a graph or a bank, whichever it holds. An export gives a bank.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "animgraph/detail/json/graph_reader.hpp"
#include "animgraph/detail/load/bank_importer.hpp"
#include "animgraph/detail/load/read_result.hpp"

namespace animgraph::detail {

inline ReadResult ReadOwnBank(const ForeignObject& root, const ReadContext& context) {
  std::optional<BankDefinition> bank = BankImporter{context}.Read(root);
  if (!bank) return {.is_ours = true};
  bank->sources = context.reporter.sources();
  return {std::move(*bank), true};
}

inline ReadResult ReadExportAsBank(const ForeignObject& root, const ReadContext& context) {
  const SourceLocation at = root.field().at();
  ImportedClips imported{context};
  std::vector<ClipDefinition> clips = ReadExport(root, context, imported);
  if (context.reporter.failed()) return {};
  context.reporter.Mute(DiagnosticCode::kIdStyle);  // nobody chose the file's name to be an id
  BankDefinition bank{.id = {StemOf(root.field().document().name()), at}, .animations_at = at};
  GuessMissingSheets(root.field(), clips);
  bank.animations = std::move(clips);
  bank.sources = context.reporter.sources();
  return {.definition = std::move(bank),
          .advice_if_id_is_taken = Join(
              {"; an export's id is its file's name, so rename this file, or import it in a bank of another id, as "
               "'animgraph init ",
               Printable(root.field().document().name()), " --id NAME' does"})};
}

// A bank with a syntax error still claims its exports, which would otherwise load in its place without the additions.
inline ReadResult ReadBrokenText(std::string_view text, std::string_view name) {
  constexpr std::string_view kKey = "\"import\"";
  const std::size_t key = text.find(kKey);
  ReadResult read;
  if (key == std::string_view::npos) return read;
  std::string_view rest = text.substr(key + kKey.size());
  const auto skip = [&rest](std::string_view any_of) {
    rest.remove_prefix((std::min)(rest.find_first_not_of(any_of), rest.size()));
  };
  skip(": \t\r\n");
  const std::size_t most = rest.starts_with('[') ? kMaxImports : 1;
  for (skip("[ \t\r\n"); rest.starts_with('"') && read.likely_imports.size() < most; skip(", \t\r\n")) {
    const std::string_view path = rest.substr(1, rest.find_first_of("\"\r\n", 1) - 1);
    read.likely_imports.push_back(PathBeside(name, path));
    read.is_ours = true;
    rest.remove_prefix((std::min)(path.size() + 2, rest.size()));
  }
  return read;
}

inline ReadResult ReadRoot(Document& document, const ReadContext& context) {
  const Field root{document, document.root(), {}};
  if (!root.Expect(root.is_object(), "one object in { }")) return {};
  const ForeignObject members{root};
  if (context.reporter.failed()) return {};
  const FileKind kind = KindOf(members);
  if (kind == FileKind::kExport) return ReadExportAsBank(members, context);
  if (kind == FileKind::kUnknown) {
    root.Fail(DiagnosticCode::kUnknownKind,
              "is neither a graph, which has 'states', nor a bank, which has 'animations', nor an export of Aseprite, "
              "TexturePacker or Tiled");
    return {};
  }
  return kind == FileKind::kGraph ? ReadResult{ReadGraph(root), true} : ReadOwnBank(members, context);
}

// Its error shows no line of the file, which may be binary.
inline ReadResult RefuseOtherFormat(const OtherFormat& format, const std::string& name, Reporter& reporter) {
  reporter.Error(DiagnosticCode::kUnknownKind, reporter.AddSource(std::make_shared<JsonSource>(name, std::string{})),
                 "this is " + format.Describe());
  return {.is_foreign = &format != &kOlympe && !IsNamedAsOurs(name)};
}

inline ReadResult ReadDefinition(std::string_view bytes, const std::string& name, const ReadContext& context) {
  if (const OtherFormat* format = OtherFormatOf(name, bytes)) return RefuseOtherFormat(*format, name, context.reporter);
  Document document{bytes, name, context.limits, context.reporter};
  if (const OtherFormat* format = document.root() ? OtherFormatOf(document) : nullptr)
    return RefuseOtherFormat(*format, name, context.reporter);
  ReadResult read = document.root() ? ReadRoot(document, context) : ReadBrokenText(document.text(), name);
  read.is_foreign = context.reporter.failed() && !IsNamedAsOurs(name) &&
                    !(document.root() ? ResemblesOurs(document) : HasKeysOfOurs(bytes));
  return read;
}

}  // namespace animgraph::detail
