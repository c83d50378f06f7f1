// Text made from loaded assets, for editors and build steps. It needs only the standard library.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "animgraph/detail/core/hints.hpp"
#include "animgraph/manager.hpp"

namespace animgraph {

// A picture of the graph for Graphviz or Mermaid, as `animgraph diagram` prints it. `automatic` draws it as an
// automatic graph even if its file does not say so.
ANIMGRAPH_DETAIL_COMPILED std::string DotDiagram(const Graph& graph, bool automatic = false);
ANIMGRAPH_DETAIL_COMPILED std::string MermaidDiagram(const Graph& graph, bool automatic = false);

// A C++ header with a constant for each name in the manager's graphs and banks, and for each graph's room, as
// `animgraph header` prints it. Nothing if `outer_namespace` cannot name a namespace; it may be nested, as in
// `game::names`.
ANIMGRAPH_DETAIL_COMPILED std::optional<std::string> HeaderOfNames(const AnimationManager& manager,
                                                                   std::string_view outer_namespace = "anim");

// An id for a new asset, made of a file's name: `art/red knight.png.json` gives `red_knight`. It gets no `id-style`
// warning. A name that is not ASCII gives `sprite_` and a number. The file is not opened.
ANIMGRAPH_DETAIL_COMPILED std::string IdFromFileName(std::string_view path);

}  // namespace animgraph

#ifndef ANIMGRAPH_SEPARATE_COMPILATION
#include "animgraph/detail/src/generate.hpp"
#endif
