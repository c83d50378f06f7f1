// Defines what <animgraph/generate.hpp> declares.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "animgraph/detail/generate/dot_diagram.hpp"
#include "animgraph/detail/generate/mermaid_diagram.hpp"
#include "animgraph/detail/generate/name_header.hpp"
#include "animgraph/detail/generate/sketcher.hpp"
#include "animgraph/detail/import/frame_names.hpp"
#include "animgraph/detail/import/paths.hpp"
#include "animgraph/generate.hpp"

namespace animgraph {

ANIMGRAPH_DETAIL_COMPILED std::string DotDiagram(const Graph& graph, bool automatic) {
  return detail::ToDot(detail::Sketcher{detail::Access::DataOf(graph), automatic}.Draw());
}

ANIMGRAPH_DETAIL_COMPILED std::string MermaidDiagram(const Graph& graph, bool automatic) {
  return detail::ToMermaid(detail::Sketcher{detail::Access::DataOf(graph), automatic}.Draw());
}

ANIMGRAPH_DETAIL_COMPILED std::optional<std::string> HeaderOfNames(const AnimationManager& manager,
                                                                   std::string_view outer_namespace) {
  if (!detail::IsNamespaceName(outer_namespace)) return std::nullopt;
  return detail::NameHeader(manager, outer_namespace);
}

ANIMGRAPH_DETAIL_COMPILED std::string IdFromFileName(std::string_view path) {
  const std::string_view name = detail::WithoutExtension(detail::StemOf(path));
  std::string id;
  for (const char c : name) {
    if (detail::IsWordCharacter(c) || (!id.empty() && id.back() != '_')) id += detail::IsWordCharacter(c) ? c : '_';
  }
  while (id.ends_with('_')) id.pop_back();
  if (!id.empty() && std::all_of(name.begin(), name.end(), detail::IsAscii)) return id;
  // A number keeps names in other scripts apart.
  return "sprite_" + std::to_string(detail::Mix(detail::KeyOf(name)) % 100000);
}

}  // namespace animgraph
