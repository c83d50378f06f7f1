#include "art/plain/strips.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "art/plain/frame_series.hpp"
#include "art/plain/ink.hpp"
#include "art/plain/strip_name.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"

namespace animgraph::art {
namespace {

struct Strip {
  std::filesystem::path path;
  StripName name;
  StripProfile profile;
  std::optional<Size> cell{};
  bool cell_is_guessed = false;
  Cells cells{};
  std::vector<int> numbers{};  // of its frames' cells
};

// Strips of one height usually have one size of frame, which one of them names or which together they tell best.
void GuessCells(std::vector<Strip>& strips) {
  std::map<int, int> named_widths;
  for (const Strip& strip : strips) {
    if (strip.cell) named_widths.try_emplace(strip.cell->h, strip.cell->w);
  }
  std::map<int, std::vector<const StripProfile*>> by_height;
  for (Strip& strip : strips) {
    if (strip.cell) continue;
    strip.cell_is_guessed = true;
    const auto [w, h] = strip.profile.size;
    if (const auto named = named_widths.find(h); named != named_widths.end() && w % named->second == 0) {
      strip.cell = Size{named->second, h};
    } else {
      by_height[h].push_back(&strip.profile);
    }
  }
  std::map<int, std::optional<int>> widths;
  for (const auto& [height, profiles] : by_height) widths[height] = GuessFrameWidth(profiles);
  for (Strip& strip : strips) {
    if (strip.cell) continue;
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
    TellOfPicture(report, Severity::kWarning, strip.path, "this picture is empty, so it gives no clip");
    return false;
  }
  if (!strip.cell) {
    TellOfPicture(
        report, Severity::kError, strip.path,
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
  if (static_cast<int>(strip.numbers.size()) > cells->columns) {
    TellOfPicture(report, Severity::kWarning, strip.path,
                  "the rows of this picture make one clip; for a clip of each row, give it to init alone, with --grid");
  }
  return !strip.numbers.empty();
}

std::vector<GuessedCell> GuessesOf(const std::vector<Strip>& strips) {
  std::vector<GuessedCell> guesses;
  for (const Strip& strip : strips) {
    if (!strip.cell_is_guessed) continue;
    auto guess =
        std::find_if(guesses.begin(), guesses.end(), [&](const GuessedCell& each) { return each.cell == strip.cell; });
    if (guess == guesses.end()) guess = guesses.insert(guess, {*strip.cell, {}});
    guess->strips.push_back(strip.path);
  }
  return guesses;
}

PointF FootOf(Size size) { return {static_cast<float>(size.w) / 2, static_cast<float>(size.h)}; }

// So that frames of different sizes stand on the same spot.
void StandOnOneSpot(std::vector<ClipDefinition>& clips) {
  std::set<std::pair<float, float>> spots;
  for (ClipDefinition& clip : clips) {
    if (clip.frame_range)
      clip.hot_spot = FootOf({clip.frame_range->grid->frame_width.value, clip.frame_range->grid->frame_height.value});
    if (clip.hot_spot) spots.emplace(clip.hot_spot->x, clip.hot_spot->y);
    for (FrameDefinition& frame : clip.frames) {
      frame.hot_spot = FootOf({frame.src_rect.value.w, frame.src_rect.value.h});
      spots.emplace(frame.hot_spot->x, frame.hot_spot->y);
    }
  }
  if (spots.size() > 1) return;
  for (ClipDefinition& clip : clips) {
    clip.hot_spot.reset();
    for (FrameDefinition& frame : clip.frames) frame.hot_spot.reset();
  }
}

}  // namespace

std::optional<CutStripsResult> CutStrips(std::span<const std::filesystem::path> pictures, const Grid& grid,
                                         Report& report) {
  std::vector<std::filesystem::path> of_strips{pictures.begin(), pictures.end()};
  std::vector<ClipDefinition> series = TakeNumberedFrames(of_strips, grid.cell);
  std::vector<Strip> strips;
  for (Strip& strip : MeasureStrips(of_strips, grid, report)) {
    if (CutStrip(strip, grid, report)) strips.push_back(std::move(strip));
  }
  if (strips.empty() && series.empty() && report.ok())
    TellOfPicture(report, Severity::kError, pictures.front(), "no picture has a drawing");
  if (!report.ok()) return std::nullopt;

  BankDefinition bank;
  for (const Strip& strip : strips)
    bank.animations.push_back(ClipOfCells(strip.name.clip, strip.cells, strip.numbers, tools::ToUtf8(strip.path)));
  bank.animations.insert(bank.animations.end(), series.begin(), series.end());
  std::set<std::string> taken;
  for (ClipDefinition& clip : bank.animations) clip.name = tools::TakeFreeName(clip.name.value, taken);
  StandOnOneSpot(bank.animations);
  return CutStripsResult{WithSharedGrid(std::move(bank)), GuessesOf(strips)};
}

}  // namespace animgraph::art
