// Advice for a file that was given as a sprite, and is none.
#pragma once

#include <filesystem>
#include <string>

namespace animgraph::art {

// What a file that is not Aseprite's is instead, and what to do. Empty if it cannot be read.
std::string WhyNotASprite(const std::filesystem::path& path);

}  // namespace animgraph::art
