// Reads Aseprite's own format, `.aseprite` or `.ase`.
#pragma once

#include <cstddef>
#include <string_view>

#include "art/aseprite/sprite.hpp"

namespace animgraph::art::aseprite {

inline constexpr std::size_t kSignatureBytes = 6;

// Looks at no more than kSignatureBytes.
bool HasSignature(std::string_view file);

// `file` must outlive the sprite. Throws a Fault.
Sprite ReadSprite(std::string_view file, const Budget& budget, Warnings& warnings);

}  // namespace animgraph::art::aseprite
