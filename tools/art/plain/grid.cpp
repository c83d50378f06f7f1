#include "art/plain/grid.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "animgraph/limits.hpp"
#include "art/plain/ink.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"

namespace animgraph::art {

std::string Spelt(Size size) { return tools::Concat(size.w, "x", size.h); }

void TellOfPicture(Report& report, Severity severity, const std::filesystem::path& file, std::string message) {
  report.diagnostics.push_back({severity, DiagnosticCode::kBadValue, std::move(message), tools::ToUtf8(file)});
}

std::optional<Cells> FindCells(const Picture& picture, const std::filesystem::path& file, Size cell, const Grid& grid,
                               Report& report) {
  const auto count = [&grid](int length, int each) {
    return (length - grid.margin + grid.spacing) / (each + grid.spacing);
  };
  Cells cells{cell, grid.spacing, grid.margin, count(picture.size.w, cell.w)};
  const int rows = count(picture.size.h, cell.h);
  if (cells.columns <= 0 || rows <= 0 ||
      static_cast<std::size_t>(cells.columns) * static_cast<std::size_t>(rows) > kMaxFrames) {
    TellOfPicture(report, Severity::kError, file,
                  tools::Concat("this picture of ", Spelt(picture.size), " has ",
                                cells.columns <= 0 || rows <= 0 ? "no cell" : "too many cells", " of ", Spelt(cell),
                                "; --grid takes the size of one frame in pixels"));
    return std::nullopt;
  }
  const Ink ink{picture, {cell.w + grid.margin, cell.h + grid.margin}};
  for (int number = 0; number < cells.columns * rows; ++number) cells.drawn.push_back(ink.AnyIn(cells.RectOf(number)));
  const Rect last = cells.RectOf(cells.columns * rows - 1);
  const Size left_over{picture.size.w - last.x - last.w, picture.size.h - last.y - last.h};
  const int border = std::max(grid.margin, grid.spacing);
  if ((left_over.w > border && ink.AnyIn({last.x + last.w, 0, left_over.w, picture.size.h})) ||
      (left_over.h > border && ink.AnyIn({0, last.y + last.h, picture.size.w, left_over.h}))) {
    TellOfPicture(report, Severity::kWarning, file,
                  tools::Concat("cells of ", Spelt(cell), " do not fill this picture of ", Spelt(picture.size),
                                ", and some of the drawing is left out; check --grid, --spacing and --margin"));
  }
  return cells;
}

ClipDefinition ClipOfCells(std::string name, const Cells& cells, const std::vector<int>& numbers, std::string sheet) {
  ClipDefinition clip{.name = std::move(name), .loop = true, .spritesheet_path = std::move(sheet)};
  if (numbers.back() - numbers.front() + 1 == static_cast<int>(numbers.size())) {
    clip.frame_range = {numbers.front(), numbers.back(), kPlainFrameSeconds,
                        GridDefinition{cells.cell.w, cells.cell.h, cells.columns, cells.spacing, cells.margin}};
    return clip;
  }
  for (const int number : numbers)
    clip.frames.push_back({.src_rect = cells.RectOf(number), .duration = kPlainFrameSeconds});
  return clip;
}

BankDefinition WithSharedGrid(BankDefinition bank) {
  const auto has_range = [](const ClipDefinition& clip) { return clip.frame_range.has_value(); };
  const auto first = std::find_if(bank.animations.begin(), bank.animations.end(), has_range);
  if (first == bank.animations.end()) return bank;
  GridDefinition shared = *first->frame_range->grid;
  bool in_one_row = true;  // so that more columns change nothing
  for (ClipDefinition& clip : bank.animations) {
    if (!clip.frame_range) continue;
    const GridDefinition& grid = *clip.frame_range->grid;
    const int columns = std::max(grid.columns.value, shared.columns.value);
    const bool wraps = clip.frame_range->end.value >= grid.columns.value;
    if (grid.frame_width.value != shared.frame_width.value || grid.frame_height.value != shared.frame_height.value ||
        (wraps && columns != grid.columns.value) || (!in_one_row && columns != shared.columns.value))
      continue;
    in_one_row = in_one_row && !wraps;
    shared.columns = columns;
    clip.frame_range->grid.reset();
  }
  std::tie(bank.frame_width, bank.frame_height, bank.columns, bank.spacing, bank.margin) =
      std::tie(shared.frame_width, shared.frame_height, shared.columns, shared.spacing, shared.margin);
  return bank;
}

std::optional<BankDefinition> CutRows(const std::filesystem::path& sheet, const Grid& grid,
                                      std::span<const std::string> names, Report& report) {
  const std::optional<Picture> picture = ReadPicture(sheet, report);
  const std::optional<Cells> cells = picture ? FindCells(*picture, sheet, *grid.cell, grid, report) : std::nullopt;
  if (!cells) return std::nullopt;
  BankDefinition bank;
  for (int first = 0; first < static_cast<int>(cells->drawn.size()); first += cells->columns) {
    std::vector<int> numbers;
    for (int number = first; number < first + cells->columns; ++number) {
      if (cells->drawn[static_cast<std::size_t>(number)]) numbers.push_back(number);
    }
    if (numbers.empty()) continue;
    const std::size_t index = bank.animations.size();
    std::string name = index < names.size() ? names[index] : tools::Concat("row_", first / cells->columns);
    bank.animations.push_back(ClipOfCells(std::move(name), *cells, numbers, tools::ToUtf8(sheet)));
  }
  if (bank.animations.size() >= std::max(names.size(), std::size_t{1})) return WithSharedGrid(std::move(bank));
  TellOfPicture(report, Severity::kError, sheet,
                bank.animations.empty()
                    ? "every cell of this picture is empty"
                    : tools::Concat("--names has ", names.size(), " names, but this picture has only ",
                                    tools::Counted(bank.animations.size(), "row"), " with a drawing"));
  return std::nullopt;
}

}  // namespace animgraph::art
