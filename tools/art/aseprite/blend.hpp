// Puts one pixel over another, with the very bytes that Aseprite shows.
#pragma once

#include <cstdint>

#include "art/picture.hpp"

namespace animgraph::art::aseprite {

inline constexpr int kOpaque = 255;

// Numbered as in the file, which may also hold a number past the last. That is drawn as kNormal.
enum class BlendMode : std::uint16_t {
  kNormal,
  kMultiply,
  kScreen,
  kOverlay,
  kDarken,
  kLighten,
  kColourDodge,
  kColourBurn,
  kHardLight,
  kSoftLight,
  kDifference,
  kExclusion,
  kHue,
  kSaturation,
  kColour,
  kLuminosity,
  kAddition,
  kSubtract,
  kDivide,
};

constexpr bool IsKnown(BlendMode mode) { return mode <= BlendMode::kDivide; }

// `value` times `share` / 255, rounded. Negative values round as they do in Aseprite, which is not always to the
// nearest.
constexpr int Scaled(int value, int share) {
  const int product = value * share + 128;
  return (product + (product >> 8)) >> 8;
}

// A result without alpha is all zeros, if `below` was.
Pixel Blend(Pixel below, Pixel above, BlendMode mode, int opacity);

// Whether Aseprite gave another colour until 2025, when it mended a fault in Hue and Saturation.
bool DiffersInOldAseprite(Pixel below, Pixel above, BlendMode mode);

}  // namespace animgraph::art::aseprite
