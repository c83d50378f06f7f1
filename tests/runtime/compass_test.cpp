#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "support/support.hpp"

namespace animgraph::test {
namespace {

constexpr std::array<std::string_view, 8> kCompassNames{"e", "se", "s", "sw", "w", "nw", "n", "ne"};

// On, and just beside, every line at which two directions can tie, from the shortest vectors to the longest.
std::vector<PointF> HardVectors() {
  using Float = std::numeric_limits<float>;
  std::vector<PointF> vectors;
  for (const float length : {Float::denorm_min() * 3, Float::min(), 1.F, 3e31F, Float::max()}) {
    const float border = length * 0.41421356F;  // a sixteenth of a turn
    for (const float across : {0.F, Float::denorm_min(), std::nextafter(border, 0.F), border,
                               std::nextafter(border, length), length * 0.7F, std::nextafter(length, 0.F), length}) {
      for (const PointF sign : {PointF{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
        vectors.push_back({sign.x * length, sign.y * across});
        vectors.push_back({sign.x * across, sign.y * length});
      }
    }
  }
  vectors.insert(vectors.end(), {{0.F, 0.F}, {-0.F, 0.F}, {0.F, -0.F}, {-0.F, -0.F}});
  return vectors;
}

}  // namespace

TEST_CASE("the fast test of a direction agrees with the exact rule, for every set of compass names", "[runtime]") {
  const std::vector<PointF> vectors = HardVectors();
  for (unsigned subset = 1; subset < 256; ++subset) {
    std::vector<std::string_view> names;
    std::string listed;
    for (std::size_t point = 0; point < kCompassNames.size(); ++point) {
      if ((subset >> point & 1) != 0) listed += detail::Join({"'", names.emplace_back(kCompassNames[point]), "',"});
    }
    const detail::Compass exact{names};
    Rig rig{GraphIf("x", "'directions': [" + listed + "]"), "", vectors.size()};
    const Inputs inputs{*rig.manager.GetGraph("g"), Facing{[](PointF vector) { return vector; }}};
    for (detail::Index current = 0; current < names.size(); ++current) {
      CAPTURE(listed, current);
      rig.system.SetDirection(0, names[current]);
      const Animator before = rig.world.animators[0];
      rig.world.animators.assign(vectors.size(), before);
      REQUIRE(rig.system.SetInputs(rig.world.entities, rig.world.animators, inputs, vectors));
      for (const std::uint32_t entity : rig.world.entities) {
        const PointF vector = vectors[entity];
        const Animator by_span = std::exchange(rig.world.animators[entity], before);
        rig.system.SetDirection(entity, vector);
        if (rig.world.animators[entity] != by_span ||
            detail::Access::DataOf(by_span).core.direction != exact.Nearest(current, vector)) {
          FAIL(vector.x << ", " << vector.y);
        }
      }
    }
  }
}

}  // namespace animgraph::test
