#include "art/aseprite/stacking.hpp"

#include <algorithm>
#include <cstdlib>

#include "art/aseprite/compositor.hpp"

namespace animgraph::art::aseprite {
namespace {

LayerSet Together(LayerSet layers, const LayerSet& more) {
  for (std::size_t i = 0; i < layers.size(); ++i) layers[i] = layers[i] || more[i];
  return layers;
}

bool IsWhollyBelow(const LayerSet& lower, const LayerSet& upper) {
  const auto first_upper = std::find(upper.begin(), upper.end(), true) - upper.begin();
  return std::find(lower.begin() + first_upper, lower.end(), true) == lower.end();
}

// But for rounding, which depends on the order of blending.
bool LookAlike(Pixel a, Pixel b) {
  constexpr int kTolerance = 4;
  const auto close = [&](int in_a, int in_b) { return std::abs(Scaled(in_a, a.a) - Scaled(in_b, b.a)) <= kTolerance; };
  return close(a.r, b.r) && close(a.g, b.g) && close(a.b, b.b) && close(kOpaque, kOpaque);
}

}  // namespace

StackingCheck::StackingCheck(const Sprite& sprite, const LayerSet& base, Budget spare)
    : sprite_(sprite), base_(base), spare_(spare) {
  for (const Layer& layer : sprite.layers) {
    if (layer.mode != BlendMode::kNormal || (layer.kind == LayerKind::kGroup && layer.opacity != kOpaque))
      only_order_counts_ = false;
  }
  for (const SpriteFrame& frame : sprite.frames) {
    for (const Cel& cel : frame.cels) only_order_counts_ = only_order_counts_ && cel.z_index == 0;
  }
}

std::optional<std::size_t> StackingCheck::FindWrongFrame(const LayerSet& part) {
  if (only_order_counts_ && (IsWhollyBelow(base_, part) || IsWhollyBelow(part, base_))) return std::nullopt;
  const LayerSet both = Together(base_, part);
  bool fits_over = true;
  bool fits_under = true;
  for (std::size_t frame = 0; frame < sprite_.frames.size() && spare_.work > 0; ++frame) {
    Compositor own{sprite_, frame, part};
    Compositor joined{sprite_, frame, both};
    const Rect area = own.bounds();
    spare_.work -= std::min(spare_.work, 3 * joined.WorkOf(area, spare_));  // twice to draw, once to compare
    if (spare_.work == 0) break;
    const std::vector<Pixel> wanted = joined.Draw(area).pixels;
    const std::vector<Pixel> of_base = Compositor{sprite_, frame, base_}.Draw(area).pixels;
    const std::vector<Pixel> of_part = own.Draw(area).pixels;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      if (of_part[i].a == 0) continue;
      fits_over = fits_over && LookAlike(wanted[i], Blend(of_base[i], of_part[i], BlendMode::kNormal, kOpaque));
      fits_under = fits_under && LookAlike(wanted[i], Blend(of_part[i], of_base[i], BlendMode::kNormal, kOpaque));
    }
    if (!fits_over && !fits_under) return frame;
  }
  return std::nullopt;
}

}  // namespace animgraph::art::aseprite
