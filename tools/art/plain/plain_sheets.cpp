#include "art/plain/plain_sheets.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <system_error>
#include <tuple>
#include <utility>

#include "animgraph/limits.hpp"
#include "animgraph/messages.hpp"
#include "art/plain/cells.hpp"
#include "art/plain/strip_name.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"

namespace animgraph::art {
namespace {

constexpr double kPlainFrameSeconds = 0.1;

std::string Spelt(Size size) { return tools::Concat(size.w, "x", size.h); }

void Say(Report& report, Severity severity, const std::filesystem::path& file, std::string message) {
  report.diagnostics.push_back({severity, DiagnosticCode::kBadValue, std::move(message), tools::ToUtf8(file)});
}

bool IsNamedAsPicture(const std::filesystem::path& path) {
  const std::set<std::string> extensions{".png", ".gif", ".bmp", ".tga", ".jpg", ".jpeg"};
  return extensions.contains(tools::LowerCase(tools::ToUtf8(path.extension())));
}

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
                               Report& report) {
  const auto count = [&grid](int length, int each) {
    return (length - grid.margin + grid.spacing) / (each + grid.spacing);
  };
  Cells cells{cell, grid.spacing, grid.margin, count(picture.size.w, cell.w)};
  const int rows = count(picture.size.h, cell.h);
  if (cells.columns <= 0 || rows <= 0 ||
      static_cast<std::size_t>(cells.columns) * static_cast<std::size_t>(rows) > kMaxFrames) {
    Say(report, Severity::kError, file,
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
    Say(report, Severity::kWarning, file,
        tools::Concat("cells of ", Spelt(cell), " do not fill this picture of ", Spelt(picture.size),
                      ", and some of the drawing is left out; check --grid, --spacing and --margin"));
  }
  return cells;
}

// As a range with a grid of its own, if the cells are neighbours.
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

// The first range's grid becomes the bank's, for each range that it gives the same cells.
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

struct Strip {
  std::filesystem::path path;
  StripName name;
  StripProfile profile;
  std::optional<Size> cell{};
  bool cell_is_guessed = false;
  Cells cells{};
  std::vector<int> numbers{};  // of its frames' cells
};

// Strips of one height usually have one size of frame, which together they tell best.
void GuessCells(std::vector<Strip>& strips) {
  std::map<int, std::vector<const StripProfile*>> by_height;
  for (const Strip& strip : strips) {
    if (!strip.cell) by_height[strip.profile.size.h].push_back(&strip.profile);
  }
  std::map<int, std::optional<int>> widths;
  for (const auto& [height, profiles] : by_height) widths[height] = GuessFrameWidth(profiles);
  for (Strip& strip : strips) {
    if (strip.cell) continue;
    strip.cell_is_guessed = true;
    const Size size = strip.profile.size;
    const std::array alone{&std::as_const(strip.profile)};
    const std::optional<int> width = widths[size.h] ? widths[size.h] : GuessFrameWidth(alone);
    if (width || size.w % size.h == 0) strip.cell = Size{width.value_or(size.h), size.h};
  }
}

// Only the profiles are kept, so that one picture at a time is in memory.
std::vector<Strip> MeasureStrips(std::span<const std::filesystem::path> paths, const Grid& grid, Report& report) {
  std::vector<Strip> strips;
  for (const std::filesystem::path& path : paths) {
    const std::optional<Picture> picture = ReadPicture(path, report);
    if (!picture) continue;
    Strip& strip = strips.emplace_back(Strip{path, StripName{tools::ToUtf8(path.stem())}, StripProfile{*picture}});
    const auto [w, h] = picture->size;
    const std::optional<int> frames = strip.name.frames;
    const std::optional<Size> named = strip.name.cell;
    if (frames && w % *frames == 0) strip.cell = Size{w / *frames, h};
    if (named && w % named->w == 0 && h % named->h == 0) strip.cell = named;
    if (grid.cell) strip.cell = grid.cell;
  }
  GuessCells(strips);
  return strips;
}

// False if it gives no frame.
bool CutStrip(Strip& strip, const Grid& grid, Report& report) {
  const auto is_drawn = [](bool drawn) { return drawn; };
  if (std::none_of(strip.profile.drawn.begin(), strip.profile.drawn.end(), is_drawn)) {
    Say(report, Severity::kWarning, strip.path, "this picture is empty, so it gives no clip");
    return false;
  }
  if (!strip.cell) {
    Say(report, Severity::kError, strip.path,
        tools::Concat(
            "the frames of this picture of ", Spelt(strip.profile.size),
            " cannot be told; give their size, as in --grid 48x48, or end its name in _strip and their number"));
    return false;
  }
  const std::optional<Picture> picture = ReadPicture(strip.path, report);
  const std::optional<Cells> cells =
      picture ? FindCells(*picture, strip.path, *strip.cell, grid, report) : std::nullopt;
  if (!cells) return false;
  strip.cells = *cells;
  const auto end = std::find(cells->drawn.rbegin(), cells->drawn.rend(), true).base();
  for (int number = 0; number < end - cells->drawn.begin(); ++number) strip.numbers.push_back(number);
  return !strip.numbers.empty();
}

ClipDefinition ClipOfSingleFrames(std::string name, std::vector<const Strip*> series) {
  std::stable_sort(series.begin(), series.end(),
                   [](const Strip* a, const Strip* b) { return a->name.number < b->name.number; });
  ClipDefinition clip{.name = std::move(name), .loop = true};
  for (const Strip* strip : series) {
    clip.frames.push_back({.src_rect = strip->cells.RectOf(0),
                           .duration = kPlainFrameSeconds,
                           .spritesheet_path = tools::ToUtf8(strip->path)});
  }
  return clip;
}

}  // namespace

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
  Say(report, Severity::kError, sheet,
      bank.animations.empty() ? "every cell of this picture is empty"
                              : tools::Concat("--names has ", names.size(), " names, but this picture has only ",
                                              tools::Counted(bank.animations.size(), "row"), " with a drawing"));
  return std::nullopt;
}

std::optional<CutStripsResult> CutStrips(std::span<const std::filesystem::path> paths, const Grid& grid,
                                         Report& report) {
  std::vector<Strip> strips;
  for (Strip& strip : MeasureStrips(paths, grid, report)) {
    if (CutStrip(strip, grid, report)) strips.push_back(std::move(strip));
  }
  if (strips.empty() && report.ok()) Say(report, Severity::kError, paths.front(), "no picture has a drawing");
  if (!report.ok()) return std::nullopt;

  std::map<std::string, std::vector<const Strip*>> numbered;
  for (const Strip& strip : strips) {
    if (strip.name.number) numbered[strip.name.series].push_back(&strip);
  }
  std::erase_if(numbered, [](const auto& series) {
    const auto has_several = [](const Strip* strip) { return strip->cells.drawn.size() > 1; };
    return series.second.size() < 2 || std::any_of(series.second.begin(), series.second.end(), has_several);
  });
  const bool one_size =
      std::all_of(strips.begin(), strips.end(), [&](const Strip& strip) { return strip.cell == strips[0].cell; });
  BankDefinition bank;
  std::set<std::string> taken;
  for (const Strip& strip : strips) {
    const auto series = strip.name.number ? numbered.find(strip.name.series) : numbered.end();
    if (series != numbered.end() && series->second.front() != &strip) continue;
    const std::string wanted = series == numbered.end() ? strip.name.clip
                               : series->first.empty()  ? "default"
                                                        : series->first;
    std::string name = wanted;
    for (int number = 2; !taken.insert(name).second; ++number) name = tools::Concat(wanted, "_", number);
    ClipDefinition& clip = bank.animations.emplace_back(
        series != numbered.end() ? ClipOfSingleFrames(name, series->second)
                                 : ClipOfCells(name, strip.cells, strip.numbers, tools::ToUtf8(strip.path)));
    // So that frames of different sizes stand on the same spot.
    if (!one_size) clip.hot_spot = PointF{static_cast<float>(strip.cell->w) / 2, static_cast<float>(strip.cell->h)};
  }
  const auto guessed =
      std::find_if(strips.begin(), strips.end(), [](const Strip& strip) { return strip.cell_is_guessed; });
  return CutStripsResult{WithSharedGrid(std::move(bank)), guessed != strips.end() ? guessed->cell : std::nullopt};
}

bool IsPictureFile(const std::filesystem::path& path) { return IsNamedAsPicture(path) || SizeOfPicture(path); }

std::vector<std::filesystem::path> PicturesIn(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> pictures;
  std::error_code error;
  for (std::filesystem::directory_iterator entry{folder, error}; !error && entry != end(entry);
       entry.increment(error)) {
    const std::filesystem::path& path = entry->path();
    if (!tools::ToUtf8(path.filename()).starts_with('.') && IsNamedAsPicture(path)) pictures.push_back(path);
  }
  std::sort(pictures.begin(), pictures.end());
  return pictures;
}

}  // namespace animgraph::art
