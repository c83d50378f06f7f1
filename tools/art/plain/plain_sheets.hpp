// Clips from pictures that come without data: a sheet with a row for each, or a strip for each.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "animgraph/bank_definition.hpp"
#include "animgraph/report.hpp"

namespace animgraph::art {

// In pixels. `spacing` and `margin` are the bank's keys of those names.
struct Grid {
  std::optional<Size> cell{};  // for strips it may be left to their names and pixels
  int spacing = 0;
  int margin = 0;
};

// The banks of both have no id, name their sheets as given here, and loop each clip at 0.1 s a frame. Nothing on
// errors.

// A clip for each row that is not empty, without its empty cells. They take the `names` in turn, and then are called
// `row_` and their row's number, from 0. The grid must have a cell.
std::optional<BankDefinition> CutRows(const std::filesystem::path& sheet, const Grid& grid,
                                      std::span<const std::string> names, Report& report);

struct CutStripsResult {
  BankDefinition bank;
  std::optional<Size> guessed_cell;  // the first that neither the grid nor a name gave
};

// A clip for each picture, named after it, up to its last cell that is not empty. Pictures of one frame whose names
// differ only in a last number make one clip.
std::optional<CutStripsResult> CutStrips(std::span<const std::filesystem::path> strips, const Grid& grid,
                                         Report& report);

// By its extension or its content.
bool IsPictureFile(const std::filesystem::path& path);

// Those directly in the folder, by their extension, in order of name.
std::vector<std::filesystem::path> PicturesIn(const std::filesystem::path& folder);

}  // namespace animgraph::art
