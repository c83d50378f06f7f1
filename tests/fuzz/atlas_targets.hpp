// The target `atlases`: the command's readers of XML, libGDX atlases and Olympe's files.
#pragma once

#include <string_view>

namespace animgraph::test::fuzz {

bool Atlases(std::string_view bytes);

}  // namespace animgraph::test::fuzz
