#include "art/plain/cells.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace animgraph::art {

Ink::Ink(const Picture& picture, Size first_cell) : picture_(picture) {
  if (std::any_of(picture.pixels.begin(), picture.pixels.end(), [](Pixel pixel) { return pixel.a == 0; })) return;
  background_ = picture.pixels.front();
  if (!AnyIn({0, 0, first_cell.w, first_cell.h})) background_.reset();
}

bool Ink::At(int x, int y) const { return picture_.At(x, y).a != 0 && picture_.At(x, y) != background_; }

bool Ink::AnyIn(Rect area) const {
  for (int y = area.y; y < std::min(area.y + area.h, picture_.size.h); ++y) {
    for (int x = area.x; x < std::min(area.x + area.w, picture_.size.w); ++x) {
      if (At(x, y)) return true;
    }
  }
  return false;
}

StripProfile::StripProfile(const Picture& picture)
    : size(picture.size), drawn(static_cast<std::size_t>(size.w)), joined(drawn) {
  const Ink ink{picture, {size.h, size.h}};
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) {
      if (!ink.At(x, y)) continue;
      drawn[static_cast<std::size_t>(x)] = true;
      if (x > 0 && ink.At(x - 1, y)) joined[static_cast<std::size_t>(x)] = true;
    }
  }
  // Art that fills its frames, as tiles do, is joined at every cut.
  if (drawn.front() && drawn.back()) joined.assign(joined.size(), false);
}

namespace {

// A frame may be empty, as in a blink, and one swing may touch the next frame; most may not.
bool CutsCleanly(std::span<const StripProfile* const> strips, int width) {
  std::size_t cells = 0;
  std::size_t empty = 0;
  std::size_t joined = 0;
  for (const StripProfile* strip : strips) {
    const auto end = std::find(strip->drawn.rbegin(), strip->drawn.rend(), true).base();
    for (auto cell = strip->drawn.begin(); cell < end; cell += width) {
      ++cells;
      empty += std::find(cell, cell + width, true) == cell + width ? 1U : 0U;
      joined += strip->joined[static_cast<std::size_t>(cell - strip->drawn.begin())] ? 1U : 0U;
    }
  }
  return empty * 5 <= cells && joined * 10 <= cells;
}

}  // namespace

std::optional<int> GuessFrameWidth(std::span<const StripProfile* const> strips) {
  constexpr int kMostOblong = 3;
  const int height = strips.front()->size.h;
  int common = 0;
  for (const StripProfile* strip : strips) common = std::gcd(common, strip->size.w);
  std::vector<int> widths;
  for (int width = (height + kMostOblong - 1) / kMostOblong; width <= std::min(common, height * kMostOblong); ++width) {
    if (common % width == 0) widths.push_back(width);
  }
  const auto oblongness = [height](int width) { return std::abs(std::log(static_cast<double>(width) / height)); };
  std::stable_sort(widths.begin(), widths.end(), [&](int a, int b) { return oblongness(a) < oblongness(b); });
  const auto found = std::find_if(widths.begin(), widths.end(), [&](int width) { return CutsCleanly(strips, width); });
  return found != widths.end() ? std::optional{*found} : std::nullopt;
}

}  // namespace animgraph::art
