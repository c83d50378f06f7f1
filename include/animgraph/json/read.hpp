// Reads a text into the definition of a graph or a bank, whichever it holds.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "animgraph/json/bank_reader.hpp"
#include "animgraph/json/graph_reader.hpp"

namespace animgraph::detail {

// Empty if the text is no JSON, or neither kind.
using AnyDefinition = std::variant<std::monostate, GraphDefinition, BankDefinition>;

// How many of the root's keys, typos allowed, only `shape` has.
inline int Likeness(Document& document, const ObjectShape& shape) {
  int likeness = 0;
  document.ForEachMember(document.root(), [&](std::string_view key, SourceLocation, const Node&) {
    const std::string_view nearest = Nearest(key, shape.keys);
    const bool required = std::find(shape.keys.begin(), shape.keys.end(), nearest) - shape.keys.begin() <
                          static_cast<int>(shape.required);
    if (!nearest.empty() && nearest != "id") likeness += required ? 3 : 1;
  });
  return likeness;
}

inline AnyDefinition ReadDefinition(std::string_view bytes, std::string name, const Limits& limits,
                                    Reporter& reporter) {
  Document document{bytes, std::move(name), limits, reporter};
  const Field root{document, document.root(), {}};
  if (!root.Expect(root.is_object(), "one object in { }")) return {};
  const int graph = Likeness(document, kGraphShape);
  const int bank = Likeness(document, kBankShape);
  if (graph == 0 && bank == 0) {
    root.Fail(DiagnosticCode::kUnknownKind,
              "is neither a graph, which has 'states', nor a bank, which has 'animations'");
    return {};
  }
  return graph >= bank ? AnyDefinition{ReadGraph(root)} : AnyDefinition{ReadBank(root)};
}

}  // namespace animgraph::detail
