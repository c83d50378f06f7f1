// Clips from a picture that is a grid of frames. They loop, and name their sheet as it is given here.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "animgraph/bank_definition.hpp"
#include "animgraph/report.hpp"
#include "art/picture.hpp"

namespace animgraph::art {

inline constexpr double kPlainFrameSeconds = 0.1;

// In pixels. `spacing` and `margin` are the bank's keys of those names.
struct Grid {
  std::optional<Size> cell{};  // for strips it may be left to their names and pixels
  int spacing = 0;
  int margin = 0;
};

// A clip for each row that is not empty, without its empty cells. They take the `names` in turn, and then are called
// `row_` and their row's number, from 0. The grid must have a cell. The bank has no id. Nothing on errors.
std::optional<BankDefinition> CutRows(const std::filesystem::path& sheet, const Grid& grid,
                                      std::span<const std::string> names, Report& report);

// A picture's cells, numbered row by row as a bank's are.
struct Cells {
  Size cell;
  int spacing = 0;
  int margin = 0;
  int columns = 0;
  std::vector<bool> drawn{};

  Rect RectOf(int number) const {
    return {margin + number % columns * (cell.w + spacing), margin + number / columns * (cell.h + spacing), cell.w,
            cell.h};
  }
};

// Nothing, with an error, if no cell fits. It warns of drawing that the cells leave out.
std::optional<Cells> FindCells(const Picture& picture, const std::filesystem::path& file, Size cell, const Grid& grid,
                               Report& report);

// As a range with a grid of its own, if the cells are neighbours.
ClipDefinition ClipOfCells(std::string name, const Cells& cells, const std::vector<int>& numbers, std::string sheet);

// The first range's grid becomes the bank's, for each range that it gives the same cells.
BankDefinition WithSharedGrid(BankDefinition bank);

// Such as `48x32`.
std::string Spelt(Size size);

void TellOfPicture(Report& report, Severity severity, const std::filesystem::path& file, std::string message);

}  // namespace animgraph::art
