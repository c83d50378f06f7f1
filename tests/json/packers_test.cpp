#include "json/exports.hpp"

namespace animgraph::test {
namespace {

std::string Packed(const Lines& names, std::string_view more = {}, std::string_view meta = "'image': 'k.png'") {
  return detail::Join({"{", PackedFrames(names, false), ", ", more, " 'meta': {", meta, "}}"});
}

std::string Animated(int id, int first, int second, std::string_view more = {}) {
  return detail::Join({"{'id': ", std::to_string(id), ", 'animation': [{'tileid': ", std::to_string(first),
                       ", 'duration': 50}, {'tileid': ", std::to_string(second), ", 'duration': 70}], ", more, "},"});
}

std::string Tileset(std::string_view tiles) {
  return detail::Join({"{'image': 't.png', 'imagewidth': 40, 'imageheight': 20, 'tilewidth': 10, 'tileheight': 10, ",
                       "'columns': 4, 'tiles': [", tiles, "]}"});
}

}  // namespace

TEST_CASE("packed frames are grouped by name, in numeric order", "[json]") {
  const Imported imported{
      Packed({"a/run_10.png", "a/run_08.png", "Idle (2).PNG", "a/run_9.png", "Idle (1).PNG", "v1.x", "7"})};
  CHECK(imported.report.ToString().empty());
  CHECK(imported.Clips() == Lines{"a/run* 1 3 0", "Idle* 4 2", "v1.x* 5", "default* 6"});
  CHECK(imported.FrameOf("Idle", 0).duration.count() == 100'000);
  CHECK(Codes(Imported{Packed({"a0", "a2", "a4"})}.report).empty());
  CHECK(Codes(Imported{Packed({"a0", "a1", "a4"})}.report) == Lines{"doubtful-export"});
  CHECK(Codes(Imported{Packed({"a_1", "a-01"})}.report) == Lines{"doubtful-export"});
  CHECK(Codes(Imported{Packed({"a", "b"}, "", "'image': 'k', 'size': {'w': 19, 'h': 10}")}.report) ==
        Lines{"doubtful-export"});
}

TEST_CASE("names that hint at frames elsewhere, or at a clip that is not made, are warned of", "[json]") {
  const auto on_a_page = [](const Lines& names) {
    return Codes(Imported{Packed(names, "", "'image': 'k-1.png'")}.report);
  };
  const Lines doubt{"doubtful-export"};
  CHECK(on_a_page({"a1", "a2", "b0", "c"}).empty());
  CHECK(on_a_page({"a1", "a3", "a5"}) == doubt);
  CHECK(on_a_page({"a4", "a5"}) == doubt);
  CHECK(Codes(Imported{Packed({"run_2@2x.png", "run_1@2x.png"})}.report) == doubt);
  CHECK(Codes(Imported{Packed({"009_run", "010_run"})}.report) == doubt);
  CHECK(Codes(Imported{Packed({"icon_16px", "icon_32px"})}.report).empty());
}

TEST_CASE("a scaled sheet with parts of pixels gets one error", "[json]") {
  ExpectFault("{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 8.5, 'h': 2.5}}, 'b': {'frame': {'x': 0.5}}}}",
              "unusable-export", "8.5", "scale 1");
}

TEST_CASE("a rotated frame's area is the sheet's, and its pivot a fraction of the whole picture", "[json]") {
  const Imported imported{
      "{'textures': [{'image': 'p0.png', 'frames': [{'filename': 'a2', 'rotated': true, 'frame': {'x': 1, 'y': 2, 'w': "
      "3, 'h': 7},"
      "'spriteSourceSize': {'x': 4, 'y': 5, 'w': 3, 'h': 7}, 'sourceSize': {'w': 20, 'h': 40},"
      "'pivot': {'x': 0, 'y': 0}, 'anchor': {'x': 0.5, 'y': 0.25}}]},"
      "{'image': 'p1.png', 'frames': [{'filename': 'a1', 'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 2}, 'pivot': {'x': 1, "
      "'y': 0.5}}]}]}"};
  const Frame& turned = imported.FrameOf("a", 1);
  CHECK(turned.src_rect == Rect{1, 2, 7, 3});
  CHECK(turned.rotated);
  CHECK(turned.offset == Point{4, 5});
  CHECK(turned.hot_spot == PointF{10, 10});
  CHECK(turned.sheet_path == "art/p0.png");
  CHECK(imported.FrameOf("a", 0).sheet_path == "art/p1.png");
  CHECK(imported.FrameOf("a", 0).hot_spot == PointF{4, 1});
}

TEST_CASE("Pixi's animations may name frames on other pages", "[json]") {
  const std::string_view meta = "'image': 'k.png', 'related_multi_packs': ['k1.json']";
  const std::string first = Packed({"x", "y"}, "'animations': {'a': ['y', 'z', 'y']},", meta);
  const Imported whole{first,
                       {{"art/k1.json", Packed({"z"}, "", "'image': 'k1.png', 'related_multi_packs': ['k.json']")}}};
  CHECK(whole.Clips() == Lines{"a* 1 0 1"});
  CHECK(whole.FrameOf("a", 1).sheet_path == "art/k1.png");
  CHECK(Codes(Imported{first}.report) == Lines{"unusable-export", "doubtful-export"});
  const Imported shares{Packed({"a1", "a3"}, "'animations': {'a': ['a1', 'a3']},", meta),
                        {{"art/k1.json", Packed({"_", "_", "a2"}, "'animations': {'a': ['a2']},")}}};
  CHECK(shares.Clips() == Lines{"a* 0 2 1"});
  const Imported lone{Packed({"a1", "a3", "a4"}, "'animations': {'a': ['a1', 'a3']},", meta),
                      {{"art/k1.json", Packed({"_", "_", "_", "a2"})}}};
  CHECK(lone.Clips() == Lines{"a* 0 3 1"});
  CHECK(Imported{first, {{"art/k1.json", "{"}}}.report.diagnostics.at(0).file == "art/k1.json");
}

TEST_CASE("animated tiles are named by property, by a class of their own, or by id", "[json]") {
  const Imported imported{
      Tileset(Animated(7, 3, 1, "'type': 'lava', 'properties': [{'name': 'name', 'value': 'fire'}]") +
              Animated(1, 1, 2, "'class': 'water'") + "{'id': 0, 'class': 'water'}," +
              Animated(2, 0, 0, "'type': 'gem'") + Animated(3, 5, 6, "'type': 'gem'"))};
  CHECK(imported.report.ToString().empty());
  CHECK(imported.Clips() == Lines{"water* 1 2", "tile_2* 0 0", "tile_3* 1 2", "fire* 3 1"});
  CHECK(imported.FrameOf("tile_3", 1).src_rect == Rect{20, 10, 10, 10});
  CHECK(imported.FrameOf("tile_3", 1).duration.count() == 70'000);
}

TEST_CASE("old tilesets, collections of images and maps load", "[json]") {
  const Imported old{
      "{'image': 'a\\/t.png', 'imagewidth': 35, 'tilewidth': 10, 'tileheight': 8, 'margin': 1, 'spacing': 2,"
      "'tileoffset': {'x': 2, 'y': -3}, 'tileproperties': {'4': {'name': 'n'}},"
      "'tiles': {'4': {'animation': [{'tileid': 4, 'duration': 9}]}}}"};
  CHECK(old.FrameOf("n", 0).src_rect == Rect{13, 11, 10, 8});
  CHECK(old.FrameOf("n", 0).hot_spot == PointF{-2, 3});
  CHECK(old.FrameOf("n", 0).sheet_path == "art/a/t.png");
  const Imported collection{"{'tilewidth': 9, 'tileheight': 9, 'columns': 0, 'tiles': [" +
                            Animated(5, 5, 8, "'image': 'a.png', 'imagewidth': 3, 'imageheight': 4") +
                            "{'id': 8, 'image': 'b.png', 'x': 1, 'y': 2, 'width': 5, 'height': 6}]}"};
  CHECK(collection.FrameOf("tile_5", 0).src_rect == Rect{0, 0, 3, 4});
  CHECK(collection.FrameOf("tile_5", 1).src_rect == Rect{1, 2, 5, 6});
  CHECK(collection.FrameOf("tile_5", 1).sheet_path == "art/b.png");
  const Imported map{"{'tilesets': [{'firstgid': 1, 'source': 'x.tsx'}, " + Tileset(Animated(1, 2, 3)) + "]}"};
  CHECK(map.Clips() == Lines{"tile_1* 2 3"});
  CHECK(Codes(map.report) == Lines{"doubtful-export"});
}

TEST_CASE("a tile of duration 0 ends its clip, and one outside the picture is an error if no other clip is left",
          "[json]") {
  CHECK(Imported{Edited(Tileset(Animated(1, 2, 3)), "50", "0")}.Clips() == Lines{"tile_1 2"});
  ExpectFault(Tileset(Animated(1, 2, 8)), "unusable-export", "8", "tile 8");
  ExpectFault(Tileset("{'id': 1}"), "no-animations", "{'image'", "no animated tile");
}

}  // namespace animgraph::test
