// Lays frames out on one sheet: trimmed, with equal ones shared, and a pixel apart.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "art/picture.hpp"

namespace animgraph::art {

inline constexpr int kMaxSheetSide = 16'384;  // the largest texture of most graphics cards

// All zeros for a frame with nothing to see.
struct SheetFrame {
  Rect area{};     // on the sheet
  Point offset{};  // of that area on the frame's canvas
};

struct PackedSheet {
  Picture picture;  // at least one pixel
  std::vector<SheetFrame> frames;
};

class SheetPacker {
 public:
  explicit SheetPacker(std::size_t most_pixels) : most_pixels_(most_pixels) {}

  // `offset` is the picture's place on the canvas. False once the frames so far cannot fit.
  bool Add(const Picture& picture, Point offset);

  // Nothing if the sheet would have too many pixels, or a side beyond kMaxSheetSide. The same frames give the same
  // sheet.
  std::optional<PackedSheet> Pack() &&;

 private:
  struct ByContent {
    bool operator()(const Picture& a, const Picture& b) const;
  };
  struct Use {
    std::optional<std::size_t> number;  // in `distinct_`
    Point offset;
  };

  std::size_t most_pixels_;
  std::size_t pixels_ = 0;
  std::map<Picture, std::size_t, ByContent> distinct_;  // numbered as they came
  std::vector<Use> frames_;
};

}  // namespace animgraph::art
