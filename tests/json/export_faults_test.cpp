// Exports as the tools really write them, from the files in cases/exports.
#include "json/exports.hpp"

namespace animgraph::test {
namespace {

std::string ExportCase(const std::string& name) {
  return ReadText(ANIMGRAPH_SOURCE_DIR "/tests/json/cases/exports/" + name);
}

}  // namespace

TEST_CASE("a tileset's columns come from its image, if its width is given", "[json]") {
  const std::string stale = ExportCase("tiled_stale_columns.tsj");
  const Imported imported{stale};
  CHECK(imported.report.ToString().empty());
  CHECK(imported.FrameOf("tile_0", 1).src_rect == Rect{16, 32, 16, 32});
  CHECK(Imported{Edited(stale, R"("columns": 2)", R"("columns": 8)")}.FrameOf("tile_0", 1).src_rect.y == 32);
  const std::string unmeasured = Edited(Edited(stale, "imagewidth", "w"), "imageheight", "h");
  CHECK(Imported{unmeasured}.FrameOf("tile_0", 1).src_rect == Rect{16, 64, 16, 32});
}

TEST_CASE("an animation with a missing tile is left out whole, and the others load", "[json]") {
  const std::string tileset = ExportCase("tiled_one_broken_tile.tsj");
  const std::string broken_later = Edited(tileset, R"("tileid": 20)", R"("tileid": 2)");
  const std::string only_broken = Edited(tileset, R"("tileid": 1,)", R"("tileid": 9,)");
  for (const std::string& text : {tileset, broken_later}) {
    const Imported imported{text};
    CHECK(imported.Clips() == Lines{"tile_0* 0 1"});
    REQUIRE(Codes(imported.report) == Lines{"doubtful-export"});
    CHECK(imported.report.diagnostics[0].pointer.starts_with("/tiles/1/animation/"));
    CHECK(imported.report.diagnostics[0].message.find("'tile_20' is left out") != std::string::npos);
  }
  CHECK(Codes(Imported{only_broken}.report) == Lines{"unusable-export", "unusable-export"});
  CHECK(Imported{"{'tilesets': [" + only_broken + ", " + tileset + "]}"}.Clips() == Lines{"tile_0* 0 1"});
}

TEST_CASE("tiles of different sizes share their bottom edge, or the point of their alignment", "[json]") {
  const std::string uneven = ExportCase("tiled_uneven_frames.tsj");
  const Imported plain{uneven};
  CHECK(plain.report.ToString().empty());
  CHECK(Place(plain.FrameOf("tile_0", 0)).area == RectF{0, 32, 32, 32});
  CHECK(Place(plain.FrameOf("tile_0", 1)).area == RectF{0, 0, 32, 64});
  const auto [alignment, small, large] =
      GENERATE(table<std::string, RectF, RectF>({{"unspecified", {0, 32, 16, 32}, {0, 0, 32, 64}},
                                                 {"bottom", {-8, -32, 16, 32}, {-16, -64, 32, 64}},
                                                 {"center", {-8, -16, 16, 32}, {-16, -32, 32, 64}},
                                                 {"left", {0, -16, 16, 32}, {0, -32, 32, 64}},
                                                 {"topright", {-16, 0, 16, 32}, {-32, 0, 32, 64}}}));
  const Imported aligned{Edited(Edited(uneven, R"("imagewidth": 32)", R"("imagewidth": 16)"), "{",
                                "{'objectalignment': '" + alignment + "',")};
  CHECK(Place(aligned.FrameOf("tile_0", 0)).area == small);
  CHECK(Place(aligned.FrameOf("tile_0", 1)).area == large);
}

TEST_CASE("a tileset's alignment is honoured, and what cannot be is named", "[json]") {
  const std::string tileset = ExportCase("tiled_alignment_and_colour_key.tsj");
  const Imported imported{tileset};
  CHECK(imported.FrameOf("tile_0", 0).hot_spot == PointF{8, 28});
  REQUIRE(Codes(imported.report) == Lines{"doubtful-export"});
  CHECK(imported.report.diagnostics[0].pointer == "/transparentcolor");
  const Imported scaled{Edited(tileset, R"("transparentcolor": "#ff00ff")", "'tilerendersize': 'grid'")};
  CHECK(scaled.report.diagnostics.at(0).pointer == "/tilerendersize");
}

TEST_CASE("a packer's untrimmed frame is its rectangle alone", "[json]") {
  const std::string untrimmed = ExportCase("pixi_not_trimmed.json");
  const Frame frame = Imported{untrimmed}.FrameOf("a", 0);
  CHECK(frame.hot_spot == PointF{5, 10});
  CHECK(frame.offset == Point{});
  CHECK(frame.source_size == Size{10, 10});
  for (const char* trimmed : {"'trimmed': true,", ""}) {
    const Frame kept = Imported{Edited(untrimmed, R"("trimmed": false,)", trimmed)}.FrameOf("a", 0);
    CHECK(kept.hot_spot == PointF{16, 32});
    CHECK(kept.offset == Point{3, 4});
  }
}

TEST_CASE("a group of layers has no events of its own", "[json]") {
  CHECK(Imported{ExportCase("layer_group.json")}.Attachments("walk") == Lines{"", "footstep;", ""});
  CHECK(Imported{ExportCase("hidden_layer_in_group.json")}.Attachments("walk") == Lines{"", "", ""});
  Imported split{ExportCase("layer_group_split.json")};
  CHECK(split.Attachments("arms/walk") == Lines{"", "", ""});
  CHECK(split.Attachments("legs/walk") == Lines{"", "footstep;", ""});
  Imported nested{
      Aseprite(Numbered("k", 1), TagOf("a", 0, 0),
               "'layers': [{'name': 'all hidden', 'cels': [{'frame': 0, 'data': 'note'}]},"
               "{'name': 'body', 'cels': [{'frame': 0, 'data': 'step'}]},"
               "{'name': 'lower', 'group': 'body', 'cels': [{'frame': 0, 'data': 'step'}]},"
               "{'name': 'body', 'group': 'lower', 'opacity': 0, 'cels': [{'frame': 0, 'data': 'step'}]}]")};
  CHECK(nested.Attachments("a") == Lines{"step;"});
}

TEST_CASE("an export may say that the command packed it", "[json]") {
  CHECK(Imported{Aseprite({"k"}, "", "'animgraph': {'source': 'k.aseprite'}")}.report.ToString().empty());
}

TEST_CASE("tags may be characters that the rest of the frames' names has too", "[json]") {
  const Imported font{ExportCase("punctuation_tags.json")};
  CHECK(font.report.ToString().empty());
  int x = 0;
  for (const char* glyph : {"#", "!", "\\", "™"}) CHECK(font.FrameOf(glyph, 0).src_rect.x == std::exchange(x, x + 8));
  const Imported letters{Aseprite({"a font #a 0", "a font #a 1", "a font ## 0", "a font # 3", "a font #0 0"},
                                  TagOf("a", 0, 1) + TagOf("#", 2, 2) + TagOf("0", 4, 4))};
  CHECK(letters.report.ToString().empty());
  CHECK(letters.Clips() == Lines{"a* 0 1", "#* 2", "0* 4"});
}

TEST_CASE("a forward and a reverse tag over the same frames are ordinary", "[json]") {
  const std::string tags = TagOf("open", 0, 1) + TagOf("close", 0, 1, "'direction': 'reverse'");
  const Lines names = GENERATE(Numbered("k", 2), Lines{"open_0", "open_1"}, Lines{"0", "1", "0", "1"},
                               Lines{"open_0", "open_1", "close_0", "close_1"},
                               Lines{"k #open 0", "k #open 1", "k #close 0", "k #close 1"});
  Imported door{
      Aseprite(names, tags, "'layers': [{'name': 'L', 'opacity': 9, 'cels': [{'frame': 1, 'data': 'creak'}]}]")};
  CHECK(door.report.ToString().empty());
  CHECK(door.Clips() == Lines{"open* 0 1", names.size() == 2 ? "close* 1 0" : "close* 3 2"});
  CHECK(door.Attachments("close") == Lines{"creak;", ""});
}

}  // namespace animgraph::test
