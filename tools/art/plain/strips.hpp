// Clips from pictures that hold one animation each, or one frame.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "art/plain/grid.hpp"

namespace animgraph::art {

// A size of frames that only the pixels suggest.
struct GuessedCell {
  Size cell;
  std::vector<std::filesystem::path> strips;
};

struct CutStripsResult {
  BankDefinition bank;  // without an id
  std::vector<GuessedCell> guesses;
};

// A clip for each picture, named after it, up to its last cell that is not empty; but one for each series of single
// frames. Nothing on errors.
std::optional<CutStripsResult> CutStrips(std::span<const std::filesystem::path> pictures, const Grid& grid,
                                         Report& report);

}  // namespace animgraph::art
