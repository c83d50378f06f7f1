#include "json/exports.hpp"

namespace animgraph::test {

TEST_CASE("directions and repeats unroll as Aseprite plays them", "[json]") {
  const auto [frames, direction, repeat, expected] = GENERATE(table<int, const char*, const char*, const char*>({
      {3, "forward", "0", "t* 0 1 2"},
      {3, "reverse", "0", "t* 2 1 0"},
      {4, "pingpong", "0", "t* 0 1 2 3 2 1"},
      {3, "pingpong_reverse", "0", "t* 2 1 0 1"},
      {2, "pingpong", "0", "t* 0 1"},
      {1, "pingpong", "0", "t* 0"},
      {3, "forward", "2", "t 0 1 2 0 1 2"},
      {2, "reverse", "1", "t 1 0"},
      {3, "pingpong", "1", "t 0 1 2"},
      {3, "pingpong", "2", "t 0 1 2 1 0"},
      {3, "pingpong_reverse", "3", "t 2 1 0 1 2 1 0"},
      {2, "pingpong", "3", "t 0 1 0 1"},
      {1, "pingpong_reverse", "3", "t 0 0 0"},
  }));
  const std::string keys = detail::Join({"'direction': '", direction, "', 'repeat': '", repeat, "'"});
  CHECK(Imported{Aseprite(Numbered("k", frames), TagOf("t", 0, frames - 1, keys))}.Clips() == Lines{expected});
}

TEST_CASE("an export loads in the order of its text, named after its file", "[json]") {
  const Imported plain{Aseprite(Numbered("k", 12), "", "'unknown': 1, 'version': 'twice'")};
  CHECK(plain.report.ToString().empty());
  CHECK(plain.bank().id() == "k");
  CHECK(plain.Clips() == Lines{"default* 0 1 2 3 4 5 6 7 8 9 10 11"});
  CHECK(plain.FrameOf("default", 3).duration.count() == 103'000);
  CHECK(plain.FrameOf("default", 0).sheet_path == "art/k.png");
  CHECK(Imported{Aseprite({"k", "k", "k"}, TagOf("t", 1, 2))}.Clips() == Lines{"t* 1 2"});
  CHECK(Imported{Aseprite({"z", "b", "a"}, TagOf("t", 1, 2))}.Clips() == Lines{"t* 1 2"});
}

TEST_CASE("a sheet's path starts from the export, and an absolute one keeps only its name", "[json]") {
  const auto [written, expected] = GENERATE(table<const char*, const char*>({{"'../img/./a.png'", "img/a.png"},
                                                                             {"'/home/x/a.png'", "art/a.png"},
                                                                             {R"('C:\\x\\a.png')", "art/a.png"},
                                                                             {R"('sub\\a.png')", "art/sub/a.png"},
                                                                             {"'../../a.png'", "../a.png"},
                                                                             {"null", "art/k.png"}}));
  const Imported imported{Edited(Aseprite({"k"}, ""), "'k.png'", written)};
  CHECK(imported.FrameOf("default", 0).sheet_path == expected);
  CHECK(Codes(imported.report) == (written[0] == 'n' ? Lines{"doubtful-export"} : Lines{}));
}

TEST_CASE("inner padding is taken off, and trimming is kept", "[json]") {
  const Imported imported{
      "{'frames': [{'frame': {'x': 20, 'y': 30, 'w': 9, 'h': 10}, 'duration': 50, 'trimmed': true,"
      "'spriteSourceSize': {'x': 3, 'y': 1, 'w': 5, 'h': 6}, 'sourceSize': {'w': 16, 'h': 17}}], 'meta': {'image': "
      "'a'}}"};
  const Frame& frame = imported.FrameOf("default", 0);
  CHECK(frame.src_rect == Rect{22, 32, 5, 6});
  CHECK(frame.offset == Point{3, 1});
  CHECK(frame.source_size == Size{16, 17});
}

TEST_CASE("repeated and nested tags are warned of", "[json]") {
  const Imported twins{
      Aseprite(Numbered("k", 4), TagOf("a", 0, 0) + TagOf("a", 1, 1) + TagOf("a_2", 2, 2) + TagOf("a", 3, 3))};
  CHECK(twins.Clips() == Lines{"a* 0", "a_3* 1", "a_2* 2", "a_4* 3"});
  CHECK(Codes(twins.report) == Lines{"renamed-clip", "renamed-clip"});
  const auto nested = [](std::string_view keys) {
    return Codes(Imported{Aseprite(Numbered("k", 4), TagOf("a", 0, 3) + TagOf("b", 1, 2, keys))}.report);
  };
  CHECK(nested("").empty());
  CHECK(nested("'direction': 'pingpong', 'repeat': '1'").empty());
  CHECK(nested("'direction': 'reverse'") == Lines{"nested-tag"});
  CHECK(nested("'repeat': '2'") == Lines{"nested-tag"});
}

TEST_CASE("slices become boxes and the hot spot, and cels' text events", "[json]") {
  Imported imported{Aseprite(
      Numbered("k", 5), TagOf("a", 0, 1) + TagOf("b", 2, 4, "'direction': 'pingpong'"),
      "'slices': [{'name': 'none'}, {'name': 'hit', 'keys': [{'frame': 1, 'bounds': {'x': 1, 'y': 2, 'w': 3, 'h': 4}, "
      "'pivot': {'x': 1, 'y': 1}}, {'frame': 3, 'bounds': {'x': 5, 'y': 2, 'w': 3, 'h': 4}, 'pivot': {'x': 2, 'y': 0}},"
      "{'frame': 4, 'bounds': {'x': 0, 'y': 0, 'w': 0, 'h': 0}}]}],"
      "'layers': [{'name': 'L', 'opacity': 255, 'cels': [{'frame': 0}, {'frame': 3, 'data': 'step, "
      "big\tdust\r\nhit\n'}]}]")};
  CHECK(imported.report.ToString().empty());
  CHECK(imported.Attachments("a") == Lines{"", "hit@1;"});
  CHECK(imported.Attachments("b") == Lines{"hit@1;", "step;big\tdust;hit;hit@5;", "", "step;big\tdust;hit;hit@5;"});
  CHECK(imported.FrameOf("a", 0).hot_spot == PointF{2, 3});
  CHECK(imported.FrameOf("b", 0).hot_spot == PointF{2, 3});
  CHECK(imported.FrameOf("b", 2).hot_spot == PointF{7, 2});
}

TEST_CASE("blank frames that were left out keep their places", "[json]") {
  const Lines names{"k 0", "k 2", "k 3", "k 4", "k 5"};
  const Imported recent{Aseprite(names, TagOf("a", 0, 2) + TagOf("b", 3, 4))};
  CHECK(recent.Clips() == Lines{"a* 0 _ 1", "b* 2 3"});
  CHECK(Codes(recent.report) == Lines{"doubtful-export"});
  const std::string shifted = Aseprite(names, TagOf("a", 0, 1) + TagOf("b", 2, 3));
  for (const char* version : {"1.2.30-x64", "1.3-beta5"})
    CHECK(Imported{Edited(shifted, "1.3.7", version)}.Clips() == Lines{"a* 0 _ 1", "b* 2 3"});
  CHECK(Codes(Imported{Edited(shifted, "1.3.7", "1.x-dev")}.report) == Lines{"unusable-export"});
}

TEST_CASE("clips are rebuilt from the frames' names", "[json]") {
  const std::string tags = TagOf("a", 1, 2) + TagOf("b", 4, 4);
  CHECK(Imported{Aseprite({"k #a 0.ase", "k #a 1.ase", "k #b.ase"}, tags)}.Clips() == Lines{"a* 0 1", "b* 2"});
  CHECK(Imported{Aseprite({"k #a 0.ase", "k #a 1.ase"}, tags)}.Clips() == Lines{"a* 0 1"});
  CHECK(Imported{Aseprite({"x 0", "x 1", "y 0", "y 1"}, TagOf("a", 1, 1) + TagOf("a", 0, 1))}.Clips() ==
        Lines{"x/a* 1", "y/a* 2 3"});
  const Lines by_layer{"k (x) #a_b.ase", "k (y) #a_b.ase", "k (x) #a.ase", "k (y) #a.ase"};
  CHECK(Imported{Aseprite(by_layer, TagOf("a_b", 0, 0) + TagOf("a", 1, 1))}.Clips() ==
        Lines{"x/a_b* 0", "y/a_b* 1", "x/a* 2", "y/a* 3"});
  CHECK(Imported{Aseprite({"x/a/0", "x/a/1", "x/b/2"}, "")}.Clips() == Lines{"x/a* 0 1", "x/b* 2"});
}

TEST_CASE("a title is not taken for a tag or a number", "[json]") {
  const auto clips = [](const Lines& names, const std::string& tags) {
    const Imported imported{Aseprite(names, tags)};
    CHECK(imported.report.ToString().empty());
    return imported.Clips();
  };
  const std::string tags = TagOf("walk", 0, 1) + TagOf("run", 3, 4);
  CHECK(clips({"k_walk #run 0.ase", "k_walk #run 1.ase"}, tags) == Lines{"run* 0 1"});
  CHECK(clips({"walk #walk 0", "walk #walk 1", "walk #run 0", "walk #run 1"}, tags) == Lines{"walk* 0 1", "run* 2 3"});
  CHECK(clips({"k #Tag 1", "k #Tag 2", "k #Tag 2 1", "k #Tag 2 2"}, TagOf("Tag", 0, 1) + TagOf("Tag 2", 2, 3)) ==
        Lines{"Tag* 0 1", "Tag 2* 2 3"});
  CHECK(clips({"bat2.aseprite"}, TagOf("a", 0, 0)) == Lines{"a* 0"});
  CHECK(clips({"bat2", "bat2", "bat2"}, TagOf("a", 1, 2)) == Lines{"a* 1 2"});
  CHECK(clips({"bat20", "bat21", "bat22"}, TagOf("a", 1, 2)) == Lines{"a* 1 2"});
  CHECK(clips({"die_1", "die_2"}, TagOf("die", 2, 3)) == Lines{"die* 0 1"});
  CHECK(clips({"k_walk_run_0", "k_walk_run_1"}, TagOf("run", 0, 2) + TagOf("walk", 3, 4)) == Lines{"walk* 0 1"});
}

TEST_CASE("numbers that start above 0 are read by the likelier rule, with a warning if another fits", "[json]") {
  const auto expect = [](const Lines& names, const std::string& tags, const Lines& clips, const Lines& codes) {
    const Imported imported{Aseprite(names, tags)};
    CHECK(imported.Clips() == clips);
    CHECK(Codes(imported.report) == codes);
  };
  const Lines own{"k 1.ase", "k 2.ase", "k 3.ase"};
  const Lines doubt{"doubtful-export"};
  expect({"1", "2", "3"}, TagOf("a", 0, 0) + TagOf("b", 1, 2), {"a* 0", "b* 1 2"}, {});
  expect(own, TagOf("a", 0, 0) + TagOf("b", 1, 2), {"a* 0", "b* 1 2"}, doubt);
  expect(own, TagOf("a", 1, 2), {"a* 1 2"}, doubt);
  expect(own, TagOf("a", 1, 1), {"a* 0"}, doubt);
  expect(own, TagOf("a", 1, 3), {"a* 0 1 2"}, doubt);
  expect({"x 1.ase", "x 2.ase", "y 1.ase", "y 2.ase"}, TagOf("a", 0, 1) + TagOf("b", 0, 1), {"a* 0 1", "b* 2 3"},
         doubt);
  expect({"/1", "a/2", "a/3"}, TagOf("a", 1, 3), {"a* _ 1 2"}, doubt);
}

TEST_CASE("two tags on the same frames may be one sprite's", "[json]") {
  const std::string tags = TagOf("a", 0, 1) + TagOf("b", 0, 1);
  Imported split{Aseprite({"k #a 0", "k #a 1", "k #b 0", "k #b 1"}, tags,
                          "'layers': [{'name': 'L', 'cels': [{'frame': 1, 'data': 'step'}]}]")};
  CHECK(split.report.ToString().empty());
  CHECK(split.Attachments("b") == Lines{"", "step;"});
  CHECK(Imported{Aseprite({"x 0", "x 1", "y 0", "y 1"}, tags)}.Clips() == Lines{"a* 0 1", "b* 2 3"});
  CHECK(Codes(Imported{Aseprite({"x 0", "x 1", "x 2", "y 0", "y 1"}, tags)}.report) == Lines{"unusable-export"});
}

TEST_CASE("frames that a formatter has sorted as text are put back", "[json]") {
  Lines names = Numbered("k", 11);
  std::sort(names.begin(), names.end());
  const Imported imported{Aseprite(names, TagOf("a", 1, 2) + TagOf("b", 9, 10))};
  CHECK(Imported{Aseprite({"k 2", "k 1", "k 0"}, "")}.Clips() == Lines{"default* 2 1 0"});
  CHECK(imported.Clips() == Lines{"a* 1 3", "b* 10 2"});
  CHECK(Codes(imported.report) == Lines{"doubtful-export"});
}

TEST_CASE("split layers get clips of their own, and a blank frame takes its time from another layer", "[json]") {
  const std::string json = Aseprite({"k (body) 0", "k (body) 1", "k (hat) 1"}, TagOf("a", 0, 1),
                                    "'layers': [{'name': 'body', 'opacity': 1}, "
                                    "{'name': 'hat', 'opacity': 1, 'cels': [{'frame': 1, 'data': 'glint'}]}]");
  Imported imported{Edited(json, "'duration': 102", "'duration': 101")};
  CHECK(imported.Clips() == Lines{"body/a* 0 1", "hat/a* _ 2"});
  CHECK(Codes(imported.report) == Lines{"split-export"});
  CHECK(imported.FrameOf("hat/a", 0).duration.count() == 100'000);
  CHECK(imported.Attachments("body/a") == Lines{"", ""});
  CHECK(imported.Attachments("hat/a") == Lines{"", "glint;"});
}

TEST_CASE("what the names do not settle is refused, with the option to change", "[json]") {
  const auto refused = [](const Lines& names, const std::string& tags, std::string_view words) {
    ExpectFault(Aseprite(names, tags), "unusable-export", "{'" + names[0] + "'", words);
  };
  refused(Numbered("k", 2), TagOf("a", 0, 1) + TagOf("b", 2, 3), "'All frames'");
  refused({"k_walk_run_0", "k_walk_run_1"}, TagOf("run", 0, 1) + TagOf("walk", 2, 3), "'All frames'");
  refused({"0", "1", "0", "1"}, TagOf("a", 0, 1), "'Split Layers'");
  refused({"k 0", "k 0", "k 1", "k 1"}, "", "'Split Grid'");
  refused({"x 0", "x 1", "y 0", "y 1", "z 0"}, TagOf("a", 0, 1) + TagOf("b", 0, 0), "each sprite on its own");
}

TEST_CASE("faults in an export are located", "[json]") {
  ExpectFault(Aseprite({"k"}, TagOf("a", 0, 0, "'direction': 'pingpog'")), "bad-value", "'pingpog'", "'pingpong'");
  ExpectFault(Aseprite({"k"}, TagOf("a", 0, 0, "'repeat': 'often'")), "bad-value", "'often'", "passes");
  ExpectFault(Aseprite(Numbered("k", 9), TagOf("a", 8, 7)), "bad-value", "7, }", "from 8");
  ExpectFault(Edited(Aseprite({"k"}, ""), "100", "0"), "bad-value", "0},}", "0.0001 s");
  ExpectFault(Aseprite(Numbered("k", 16), TagOf("big", 0, 15, "'repeat': '65535'")), "limit", "'big'", "kMaxFrames");
  ExpectFault("{'frames': [[0, 0, 8, 8]], 'images': []}", "unusable-export", "[[", "JSON (Hash)");
  ExpectFault("{'frames': [], 'meta': {}}", "no-animations", "{'frames'", "no frames");
}

}  // namespace animgraph::test
