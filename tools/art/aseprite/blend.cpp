// The modes are those of the W3C's "Compositing and Blending", and three more. Aseprite's own are the rounding, and the
// way in which a mode fades where the picture below is translucent.
#include "art/aseprite/blend.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

namespace animgraph::art::aseprite {
namespace {

Pixel PixelOf(int r, int g, int b, int a) {
  const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
  return {byte(r), byte(g), byte(b), byte(a)};
}

// As a share of 255, and no more than that.
int Quotient(int dividend, int divisor) {
  if (dividend == 0) return 0;
  return dividend >= divisor ? kOpaque : (dividend * kOpaque + divisor / 2) / divisor;
}

int Screened(int below, int above) { return below + above - Scaled(below, above); }

int HardLit(int base, int light) { return light < 128 ? Scaled(base, 2 * light) : Screened(base, 2 * light - kOpaque); }

int SoftLit(int below, int above) {
  const double base = below / 255.0;
  const double strength = 2 * (above / 255.0) - 1;
  const double brightest = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : std::sqrt(base);
  const double change = strength <= 0 ? strength * base * (1 - base) : strength * (brightest - base);
  return static_cast<int>(std::lround((base + change) * 255));
}

int MixChannel(int below, int above, BlendMode mode) {
  switch (mode) {
    case BlendMode::kMultiply: return Scaled(below, above);
    case BlendMode::kScreen: return Screened(below, above);
    case BlendMode::kOverlay: return HardLit(above, below);
    case BlendMode::kDarken: return std::min(below, above);
    case BlendMode::kLighten: return std::max(below, above);
    case BlendMode::kColourDodge: return Quotient(below, kOpaque - above);
    case BlendMode::kColourBurn: return kOpaque - Quotient(kOpaque - below, above);
    case BlendMode::kHardLight: return HardLit(below, above);
    case BlendMode::kSoftLight: return SoftLit(below, above);
    case BlendMode::kDifference: return std::abs(below - above);
    case BlendMode::kExclusion: return below + above - 2 * Scaled(below, above);
    case BlendMode::kAddition: return std::min(below + above, kOpaque);
    case BlendMode::kSubtract: return std::max(below - above, 0);
    case BlendMode::kDivide: return Quotient(below, above);
    default: return above;
  }
}

// Red, green and blue, from 0 to 1.
struct Shade {
  explicit Shade(Pixel pixel) : channels{pixel.r / 255.0, pixel.g / 255.0, pixel.b / 255.0} {}

  double Least() const { return std::min({channels[0], channels[1], channels[2]}); }
  double Most() const { return std::max({channels[0], channels[1], channels[2]}); }
  double Saturation() const { return Most() - Least(); }
  double Luminosity() const { return 0.3 * channels[0] + 0.59 * channels[1] + 0.11 * channels[2]; }

  void SetSaturation(double wanted) {
    const double least = Least();
    const double present = Saturation();
    for (double& channel : channels) channel = present > 0 ? (channel - least) * wanted / present : 0;
  }

  // Channels that leave their range are pulled towards the grey of that luminosity.
  void SetLuminosity(double wanted) {
    const double shift = wanted - Luminosity();
    for (double& channel : channels) channel += shift;
    const double grey = Luminosity();
    const double least = Least();
    const double most = Most();
    for (double& channel : channels) {
      if (least < 0 && least < grey) channel = grey + (channel - grey) * grey / (grey - least);
      if (most > 1 && most > grey) channel = grey + (channel - grey) * (1 - grey) / (most - grey);
    }
  }

  std::array<double, 3> channels;
};

// The colour that the mode makes of the two, with the alpha of `above`.
Pixel Mix(Pixel below, Pixel above, BlendMode mode) {
  if (mode < BlendMode::kHue || mode > BlendMode::kLuminosity) {
    return PixelOf(MixChannel(below.r, above.r, mode), MixChannel(below.g, above.g, mode),
                   MixChannel(below.b, above.b, mode), above.a);
  }
  Shade shade{mode == BlendMode::kHue || mode == BlendMode::kColour ? above : below};
  if (mode == BlendMode::kHue) shade.SetSaturation(Shade{below}.Saturation());
  if (mode == BlendMode::kSaturation) shade.SetSaturation(Shade{above}.Saturation());
  shade.SetLuminosity(Shade{mode == BlendMode::kLuminosity ? above : below}.Luminosity());
  const auto channel = [&](std::size_t which) { return static_cast<int>(255 * shade.channels[which]); };
  return PixelOf(channel(0), channel(1), channel(2), above.a);
}

// `cover` stands for the alpha of `above`, and is not 0.
Pixel Over(Pixel below, Pixel above, int cover) {
  const int alpha = Screened(below.a, cover);
  const auto channel = [&](int from, int to) { return from + (to - from) * cover / alpha; };
  return PixelOf(channel(below.r, above.r), channel(below.g, above.g), channel(below.b, above.b), alpha);
}

// Between two pixels of one alpha.
Pixel Faded(Pixel from, Pixel to, int share) {
  const auto channel = [share](int start, int end) { return start + Scaled(end - start, share); };
  return PixelOf(channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), from.a);
}

}  // namespace

Pixel Blend(Pixel below, Pixel above, BlendMode mode, int opacity) {
  const int cover = Scaled(above.a, opacity);
  if (cover == 0) return below;
  if (below.a == 0) return PixelOf(above.r, above.g, above.b, cover);
  const Pixel plain = cover == kOpaque ? above : Over(below, above, cover);
  if (mode == BlendMode::kNormal) return plain;
  const Pixel mixed = Over(below, Mix(below, above, mode), cover);
  return Faded(Faded(plain, mixed, below.a), mixed, Scaled(below.a, cover));
}

bool DiffersInOldAseprite(Pixel below, Pixel above, BlendMode mode) {
  if ((mode != BlendMode::kHue && mode != BlendMode::kSaturation) || below.a == 0) return false;
  const Pixel saturated = mode == BlendMode::kHue ? above : below;
  return saturated.g == std::min(saturated.r, saturated.b);
}

}  // namespace animgraph::art::aseprite
