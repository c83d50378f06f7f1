// Pixels in memory, and the image files that hold them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "animgraph/geometry.hpp"
#include "animgraph/report.hpp"

namespace animgraph::art {

// Of any picture that is read or made: 8,192 squared, which takes 256 MiB.
inline constexpr std::size_t kMaxPixels = std::size_t{1} << 26;

constexpr std::size_t PixelCount(Size size) {
  return static_cast<std::size_t>(size.w) * static_cast<std::size_t>(size.h);
}

// With straight alpha.
struct Pixel {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  friend bool operator==(const Pixel&, const Pixel&) = default;
};

struct Picture {
  Picture() = default;
  explicit Picture(Size of) : size(of), pixels(PixelCount(of)) {}

  Pixel& At(int x, int y) { return pixels[IndexOf(x, y)]; }
  const Pixel& At(int x, int y) const { return pixels[IndexOf(x, y)]; }
  std::size_t IndexOf(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(size.w) + static_cast<std::size_t>(x);
  }

  Size size{};
  std::vector<Pixel> pixels;  // row by row, from the top
};

// Without decoding it. Nothing if the file is missing, or no picture.
std::optional<Size> SizeOfPicture(const std::filesystem::path& path);

// PNG, GIF, BMP, TGA or JPEG. Nothing, with an error, if it is damaged or has more than kMaxPixels.
std::optional<Picture> ReadPicture(const std::filesystem::path& path, Report& report);

// The same pixels give the same bytes. It must have at least one.
std::string EncodePng(const Picture& picture);

}  // namespace animgraph::art
