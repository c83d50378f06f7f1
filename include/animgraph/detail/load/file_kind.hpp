// Tells from its keys what a file holds.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "animgraph/detail/core/suggest.hpp"
#include "animgraph/detail/import/export_reader.hpp"
#include "animgraph/detail/json/shapes.hpp"

namespace animgraph::detail {

enum class FileKind : std::uint8_t { kUnknown, kGraph, kBank, kExport };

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

inline FileKind KindOf(const ForeignObject& root) {
  if (IsExport(root)) return FileKind::kExport;
  const int graph = Likeness(root, kGraphShape);
  const int bank = Likeness(root, kBankShape);
  if (graph == 0 && bank == 0) return FileKind::kUnknown;
  return graph >= bank ? FileKind::kGraph : FileKind::kBank;
}

}  // namespace animgraph::detail
