// The target `edits`: the editor's model and its map, on any text that is opened as a graph.
#pragma once

#include <string_view>

namespace animgraph::test::fuzz {

bool Edits(std::string_view bytes);

}  // namespace animgraph::test::fuzz
