// Reads a text into the definition of a graph or a bank, whichever it holds. An export gives a bank.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "animgraph/detail/import/importing_bank.hpp"
#include "animgraph/detail/json/bank_reader.hpp"
#include "animgraph/detail/json/graph_reader.hpp"
#include "animgraph/detail/load/read_result.hpp"

namespace animgraph::detail {

// How many of the root's keys, typos allowed, only `shape` has.
inline int Likeness(const ForeignObject& root, const ObjectShape& shape) {
  int likeness = 0;
  for (const ForeignObject::Member& member : root.members()) {
    const std::string_view nearest = Nearest(member.key, shape.keys);
    const bool required = std::find(shape.keys.begin(), shape.keys.end(), nearest) - shape.keys.begin() <
                          static_cast<int>(shape.required);
    if (!nearest.empty() && nearest != "id") likeness += required ? 3 : 1;
  }
  return likeness;
}

inline ReadResult ReadOwnBank(const ForeignObject& root, const ReadContext& context) {
  const Object object{root.field(), root["import"] ? kImportingBankShape : kBankShape};
  BankDefinition bank = ReadBank(object);
  if (const Field import = object["import"]) {
    const std::size_t errors = context.reporter.error_count();
    const Located<std::string> path{ReadPath(import), import.at()};
    if (context.reporter.error_count() > errors || !Import(bank, path, import.document().name(), context))
      return {.is_ours = true};
  }
  bank.sources = context.reporter.sources();
  return {std::move(bank), true};
}

inline ReadResult ReadExportAsBank(const ForeignObject& root, const ReadContext& context) {
  const SourceLocation at = root.field().at();
  std::vector<ClipDefinition> clips = ReadExport(root, context);
  if (context.reporter.failed()) return {};
  context.reporter.Mute(DiagnosticCode::kIdStyle);  // nobody chose the file's name to be an id
  BankDefinition bank{.id = {StemOf(root.field().document().name()), at}, .animations_at = at};
  ChooseSheet(bank, root.field(), clips);
  bank.animations = std::move(clips);
  bank.sources = context.reporter.sources();
  return {std::move(bank)};
}

// A bank with a syntax error still claims its export, which would otherwise load in its place without the additions.
inline ReadResult ReadBrokenText(std::string_view text, std::string_view name) {
  constexpr std::string_view kKey = "\"import\"";
  const std::size_t key = text.find(kKey);
  const std::size_t open = key == std::string_view::npos ? key : text.find_first_not_of(": \t\r\n", key + kKey.size());
  if (open == std::string_view::npos || text[open] != '"') return {};
  const std::string_view rest = text.substr(open + 1);
  return {.is_ours = true, .likely_import = PathBeside(name, rest.substr(0, rest.find_first_of("\"\r\n")))};
}

inline ReadResult ReadDefinition(std::string_view bytes, std::string name, const ReadContext& context) {
  Document document{bytes, std::move(name), context.limits, context.reporter};
  if (!document.root()) return ReadBrokenText(document.text(), document.name());
  const Field root{document, document.root(), {}};
  if (!root.Expect(root.is_object(), "one object in { }")) return {};
  const ForeignObject members{root};
  if (context.reporter.failed()) return {};
  if (IsExport(members)) return ReadExportAsBank(members, context);
  const int graph = Likeness(members, kGraphShape);
  const int bank = Likeness(members, kBankShape);
  if (graph == 0 && bank == 0) {
    root.Fail(DiagnosticCode::kUnknownKind,
              "is neither a graph, which has 'states', nor a bank, which has 'animations', nor an export of Aseprite, "
              "TexturePacker or Tiled");
    return {};
  }
  return graph >= bank ? ReadResult{ReadGraph(root), true} : ReadOwnBank(members, context);
}

}  // namespace animgraph::detail
