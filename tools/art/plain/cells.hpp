// What the pixels of a plain sheet tell of its cells.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "art/picture.hpp"

namespace animgraph::art {

// Tells drawn pixels from the background. That is what is transparent or, in a picture without transparency, the
// colour of the top left pixel, unless the whole of `first_cell` has that colour.
class Ink {
 public:
  // The picture must outlive it.
  Ink(const Picture& picture, Size first_cell);

  bool At(int x, int y) const;
  bool AnyIn(Rect area) const;

 private:
  const Picture& picture_;
  std::optional<Pixel> background_;
};

// All that it takes to guess where a strip of frames is cut, by column.
struct StripProfile {
  explicit StripProfile(const Picture& picture);

  Size size;
  std::vector<bool> drawn;
  std::vector<bool> joined;  // the drawing goes on from the column before
};

// The width of a frame, the same for all of the strips, which have one height. It is the one nearest to a square that
// cuts through no drawing and leaves few cells empty. Nothing if no width from a third to three times the height does.
std::optional<int> GuessFrameWidth(std::span<const StripProfile* const> strips);

}  // namespace animgraph::art
