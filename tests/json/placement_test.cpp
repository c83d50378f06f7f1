#include <cmath>
#include <numbers>

#include "json/exports.hpp"

namespace animgraph::test {
namespace {

using Pixels = std::map<std::pair<int, int>, int>;  // those that are not clear

// A picture of 12 by 9 whose kept part is 5 by 3 at 2,4, with no two pixels alike.
constexpr Size kWhole{12, 9};
constexpr Rect kKept{2, 4, 5, 3};

int ColourAt(int u, int v) { return 1 + u + 10 * v; }

Pixels Pack(bool rotated, bool anticlockwise = false) {
  Pixels sheet;
  for (int v = 0; v < kKept.h; ++v) {
    for (int u = 0; u < kKept.w; ++u) {
      const Point turned = anticlockwise ? Point{v, kKept.w - 1 - u} : Point{kKept.h - 1 - v, u};
      const Point stored = rotated ? turned : Point{u, v};
      sheet[{20 + stored.x, 30 + stored.y}] = ColourAt(u, v);
    }
  }
  return sheet;
}

// The untrimmed picture at twice its size, with its point 3,9 at 50,60.
Pixels Expected(bool mirrored) {
  Pixels screen;
  for (int y = 0; y < 2 * kKept.h; ++y) {
    for (int x = 0; x < 2 * kKept.w; ++x) {
      const int right = 2 * (kKept.x - 3) + x;
      screen[{50 + (mirrored ? -right - 1 : right), 60 + 2 * (kKept.y - kWhole.h) + y}] = ColourAt(x / 2, y / 2);
    }
  }
  return screen;
}

// `texel_at` takes the centre of a pixel of the screen, and gives a point of the sheet if it is covered.
Pixels Rasterize(const Pixels& sheet, auto texel_at) {
  Pixels screen;
  for (int y = 0; y < 100; ++y) {
    for (int x = 0; x < 100; ++x) {
      const std::optional<PointF> texel = texel_at(static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F);
      if (texel) screen[{x, y}] = sheet.at({static_cast<int>(texel->x), static_cast<int>(texel->y)});
    }
  }
  return screen;
}

bool InUnitSquare(float s, float t) { return s >= 0 && s < 1 && t >= 0 && t < 1; }

Pixels DrawVertices(const Pixels& sheet, const Placement& placed) {
  const auto& c = placed.texels;
  CHECK(c[2] == PointF{c[1].x + c[3].x - c[0].x, c[1].y + c[3].y - c[0].y});
  return Rasterize(sheet, [&](float x, float y) -> std::optional<PointF> {
    const float s = (x - placed.area.x) / placed.area.w;
    const float t = (y - placed.area.y) / placed.area.h;
    if (!InUnitSquare(s, t)) return std::nullopt;
    return PointF{c[0].x + s * (c[1].x - c[0].x) + t * (c[3].x - c[0].x),
                  c[0].y + s * (c[1].y - c[0].y) + t * (c[3].y - c[0].y)};
  });
}

Pixels DrawByCopy(const Pixels& sheet, const Rect& source, const Placement& placed) {
  const float back = -placed.degrees * std::numbers::pi_v<float> / 180;
  return Rasterize(sheet, [&](float x, float y) -> std::optional<PointF> {
    x -= placed.target.x + placed.target.w / 2;
    y -= placed.target.y + placed.target.h / 2;
    const float s = (x * std::cos(back) - y * std::sin(back)) / placed.target.w + 0.5F;
    const float t = (x * std::sin(back) + y * std::cos(back)) / placed.target.h + 0.5F;
    if (!InUnitSquare(s, t)) return std::nullopt;
    return PointF{static_cast<float>(source.x) + (placed.flip_x ? 1 - s : s) * static_cast<float>(source.w),
                  static_cast<float>(source.y) + (placed.flip_y ? 1 - t : t) * static_cast<float>(source.h)};
  });
}

}  // namespace

TEST_CASE("a packed picture is drawn back pixel for pixel", "[json]") {
  const bool rotated = GENERATE(false, true);
  const bool flipped = GENERATE(false, true);
  const bool mirrored = GENERATE(false, true);
  const std::string packed = detail::Join(
      {"{'frames': {'right': {'frame': {'x': 20, 'y': 30, 'w': 5, 'h': 3}, 'rotated': ", rotated ? "true" : "false",
       ", 'spriteSourceSize': {'x': 2, 'y': 4, 'w': 5, 'h': 3}, 'sourceSize': {'w': 12, 'h': 9}, ",
       "'pivot': {'x': 0.25, 'y': 1}}}, 'meta': {'image': 'p.png'}}"});
  const Imported imported{"{'id': 'b', 'import': 'p.json', 'animations': [{'name': 'left', 'mirrorOf': 'right'}]}",
                          {{"art/p.json", packed}}};
  const Frame& frame = imported.FrameOf(flipped ? "left" : "right", 0);
  const Placement placed = Place(frame, {.position = {50, 60}, .scale = 2, .mirrored = mirrored});
  CHECK(DrawVertices(Pack(rotated), placed) == Expected(flipped != mirrored));
  CHECK(DrawByCopy(Pack(rotated), frame.src_rect, placed) == Expected(flipped != mirrored));
}

TEST_CASE("a bank's frame may be stored turned either way", "[json]") {
  const bool anticlockwise = GENERATE(false, true);
  const bool flipped = GENERATE(false, true);
  const bool mirrored = GENERATE(false, true);
  const std::string bank = detail::Join(
      {"{'id': 'b', 'spritesheetPath': 'p.png', 'hotSpot': {'x': 3, 'y': 9}, 'animations': [",
       "{'name': 'left', 'mirrorOf': 'right'}, {'name': 'right', 'loop': true, 'frames': [{'duration': 1, ",
       "'srcRect': {'x': 20, 'y': 30, 'w': 3, 'h': 5}, 'offset': {'x': 2, 'y': 4}, 'sourceSize': {'w': 12, 'h': 9}, ",
       "'rotated': '", anticlockwise ? "anti" : "", "clockwise'}]}]}"});
  const Imported imported{bank};
  const Frame& frame = imported.FrameOf(flipped ? "left" : "right", 0);
  CHECK((frame.rotated && frame.anticlockwise == anticlockwise));
  const Placement placed = Place(frame, {.position = {50, 60}, .scale = 2, .mirrored = mirrored});
  CHECK(DrawVertices(Pack(true, anticlockwise), placed) == Expected(flipped != mirrored));
  CHECK(DrawByCopy(Pack(true, anticlockwise), frame.src_rect, placed) == Expected(flipped != mirrored));
  CHECK_FALSE(Imported{Edited(bank, "clockwise", "left")}.report.ok());
}

TEST_CASE("a box is placed with its picture", "[json]") {
  const Frame frame{.hot_spot = {3, 9}};
  const Box box{"hit", {4, 1, 2, 5}};
  CHECK(Place(frame, box, {.position = {50, 60}, .scale = 2}) == RectF{52, 44, 4, 10});
  CHECK(Place(frame, box, {.position = {50, 60}, .scale = 2, .mirrored = true}) == RectF{44, 44, 4, 10});
}

}  // namespace animgraph::test
