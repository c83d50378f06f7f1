#include "preview/root_motion.hpp"

#include <algorithm>
#include <cmath>

namespace animgraph::preview {
namespace {

// Enough for one pass of any clip, unless the art would then be drawn too small.
float LeewayFor(double reach, float art_size) {
  const auto size = static_cast<double>(art_size);
  return reach == 0 ? 0 : static_cast<float>(std::clamp(reach + 1, size / 2, size));
}

float Wrapped(float offset, double step, float leeway) {
  if (leeway == 0) return 0;
  return static_cast<float>(std::remainder(static_cast<double>(offset) + step, 2 * static_cast<double>(leeway)));
}

}  // namespace

void RootMotion::Measure(const Bank& bank, const RectF& art) {
  BasicPoint<double> reach;
  for (const std::string_view name : bank.clip_names()) {
    const ClipView clip = *bank.ViewClip(name);
    BasicPoint<double> sum;
    for (std::size_t frame = 0; frame < clip.frames().size(); ++frame) {
      sum = {sum.x + clip.motion(frame).x, sum.y + clip.motion(frame).y};
      reach = {std::max(reach.x, std::abs(sum.x)), std::max(reach.y, std::abs(sum.y))};
    }
  }
  leeway_ = {LeewayFor(reach.x, art.w), LeewayFor(reach.y, art.h)};
  Add({});  // the leeway may have shrunk
}

void RootMotion::Add(const EventData& motion) {
  offset_ = {Wrapped(offset_.x, motion.Number("x"), leeway_.x), Wrapped(offset_.y, motion.Number("y"), leeway_.y)};
}

}  // namespace animgraph::preview
