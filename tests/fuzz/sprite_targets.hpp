// The fuzz target for Aseprite's own files. It is built only with the tools.
#pragma once

#include <string_view>

namespace animgraph::test::fuzz {

// Packs the bytes whole, and then with the layers whose paths hold an `a` as parts.
bool Sprites(std::string_view bytes);

}  // namespace animgraph::test::fuzz
