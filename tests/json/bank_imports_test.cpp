// Banks that import banks and lists.
#include "animgraph/build.hpp"
#include "animgraph/files.hpp"
#include "common/text.hpp"
#include "json/exports.hpp"
#include "support/clip_text.hpp"

namespace animgraph::test {
namespace {

std::string BaseBank() {
  return Edited(
      BankOf(ClipOf("run_e", true, 0, 2,
                    "'order': 'pingpong', 'events': [{'frame': 3, 'name': 'step'}], 'curves': {'a': 1, 'b': 2},"
                    "'boxes': [{'name': 'body', 'start': 0, 'end': 0, 'rect': {'x': 1, 'y': 0, 'w': 2, 'h': 2}}]") +
             ClipOf("fx", false, 3, 4, "'spritesheetPath': 'fx.png', 'speed': 2, 'nextAnimation': 'run_e'") +
             "{'name': '*_w', 'mirrorOf': '*_e'}"),
      "'b',", "'base', 'hotSpot': {'x': 1, 'y': 9},");
}

std::string SkinOf(std::string_view import, std::string_view more = {}, std::string_view id = "skin") {
  return detail::Join({"{'id': '", id, "', 'import': ", import, ", ", more, "}"});
}

std::string TaggedExport() {
  return Aseprite(Numbered("k", 3),
                  TagOf("cut", 0, 2, "'data': 'heavy', 'properties': {'cost': 2, 'text': 1, 'more': {}, '': 1}"),
                  "'slices': [{'name': 'blade', 'keys': [{'frame': 2, 'bounds': {'x': 1, 'y': 1, 'w': 2, 'h': 2}}]}],"
                  "'layers': [{'name': 'L', 'cels': [{'frame': 1, 'data': 'cel'}]}]");
}

const Files& ImportableFiles() {
  static const Files files{
      {"art/base.json", BaseBank()},
      {"art/cut.json", TaggedExport()},
      {"art/sub/plain.json", SkinOf("'../base.json'")},
      {"art/sub/packed.json", SkinOf("'../cut.json'")},
      {"art/wide.json",
       "{'id': 'wide', 'spritesheetPath': 'wide.png', 'frameWidth': 20, 'frameHeight': 10, "
       "'columns': 9, 'animations': [" +
           ClipOf("fx", true, 3, 3) + ClipOf("roll", true, 1, 2) + "]}"},
      {"art/timed.json",
       SkinOf("'cut.json'",
              "'animations': [{'name': 'cut', 'frameDuration': 0.2, 'frameTimes': [{'frame': 0, 'duration': 0.5}]}]")},
      {"art/graph.json", GraphIf("")},
      {"art/round.json", SkinOf("'./k.json'")}};
  return files;
}

Imported WithBanks(std::string_view bank) { return Imported{bank, ImportableFiles()}; }

// All that a game can tell of each clip.
std::map<std::string, std::string> WholeClips(const Bank& bank) {
  std::map<std::string, std::string> clips;
  for (const std::string_view name : bank.clip_names()) {
    const Clip& clip = *bank.FindClip(name);
    std::string text = tools::Concat(ClipText(bank, name), " ", clip.loop, " ", clip.next_animation);
    for (const Frame& f : clip.frames) {
      text += tools::Concat("\n", f.src_rect.w, " ", f.offset.x, " ", f.hot_spot.x, ",", f.hot_spot.y, " ",
                            f.sheet_path, " ", f.duration.count());
    }
    clips.emplace(name, text);
  }
  return clips;
}

}  // namespace

TEST_CASE("an error that a skin causes in the bank that it imports names both", "[json]") {
  const Report report = WithBanks(SkinOf("'base.json'", "'animations': [{'name': 'run_e', 'copyOf': 'run_w'}]")).report;
  REQUIRE(Codes(report) == Lines{"mirror-cycle"});
  CHECK(report.ToString().find("art/base.json") != std::string::npos);
  CHECK(report.ToString().find("art/k.json") != std::string::npos);
}

TEST_CASE("a skin is an id, an import and a sheet", "[json]") {
  const Imported skin =
      WithBanks(SkinOf(GENERATE("'base.json'", "'sub/plain.json'", "['base.json']"), "'spritesheetPath': 'red.png'"));
  CHECK(skin.report.ToString().empty());
  CHECK(skin.Clips() == Lines{"run_e* 0 1 2 1", "fx 3 4", "run_w* 0 1 2 1"});
  CHECK(skin.FrameOf("run_e", 0).sheet_path == "red.png");
  CHECK(skin.FrameOf("run_w", 0).sheet_path == "red.png");
  CHECK(skin.FrameOf("run_w", 0).hot_spot == PointF{9, 9});
  CHECK(skin.FrameOf("fx", 0).sheet_path == "fx.png");
  CHECK(WithBanks(SkinOf("'sub/packed.json'", "'spritesheetPath': 'red.png'")).FrameOf("cut", 0).sheet_path ==
        "red.png");
  CHECK(WithBanks(SkinOf("'sub/packed.json'")).FrameOf("cut", 0).sheet_path == "art/k.png");
}

TEST_CASE("a skin's grid goes with its sheet, and its own clips take the keys that it leaves out", "[json]") {
  const std::string own = "'frameWidth': 20, 'animations': [" + ClipOf("new", true, 1, 1) + "]";
  const Imported large =
      WithBanks(SkinOf("'sub/plain.json'", "'spritesheetPath': 'large.png', 'hotSpot': {'x': 2, 'y': 18}," + own));
  CHECK(large.Clips() == Lines{"run_e* 0 2 4 2", "fx 3 4", "run_w* 0 2 4 2", "new* 2"});
  CHECK(large.FrameOf("run_e", 0).sheet_path == "large.png");
  CHECK(large.FrameOf("run_w", 0).hot_spot == PointF{18, 18});

  const Imported more = WithBanks(SkinOf("'base.json'", GENERATE("", "'spritesheetPath': 's.png',") + own));
  CHECK(more.Clips() == Lines{"run_e* 0 1 2 1", "fx 3 4", "run_w* 0 1 2 1", "new* 2"});
  CHECK(more.FrameOf("new", 0).sheet_path == "s.png");
  CHECK(more.FrameOf("new", 0).hot_spot == PointF{1, 9});
}

TEST_CASE("in a list, later files win, and each keeps its sheet, grid and hot spot", "[json]") {
  const Imported all = WithBanks(SkinOf("['base.json', 'cut.json', 'wide.json']"));
  CHECK(all.report.ToString().empty());
  CHECK(all.Clips() == Lines{"run_e* 0 1 2 1", "fx* 6", "run_w* 0 1 2 1", "cut* 0 1 2", "roll* 2 4"});
  CHECK(all.FrameOf("run_w", 0).sheet_path == "s.png");
  CHECK(all.FrameOf("cut", 0).sheet_path == "art/k.png");
  CHECK(all.FrameOf("roll", 0).sheet_path == "wide.png");
  CHECK(all.FrameOf("run_w", 0).hot_spot == PointF{9, 9});
  CHECK(all.FrameOf("roll", 0).hot_spot == PointF{});
  CHECK(WithBanks(SkinOf("['wide.json', 'base.json']")).Clips()[0] == "fx 3 4");
  CHECK(Codes(WithBanks(SkinOf("['base.json', 'wide.json']", "'spritesheetPath': 'red.png'")).report) ==
        Lines{"unknown-key"});
}

TEST_CASE("entries add to a bank's clips, and its mirrors follow", "[json]") {
  const auto clips = [](std::string_view entries) {
    return ClipsOf(WithBanks(SkinOf("'base.json'", detail::Join({"'animations': [", entries, "]"}))).bank());
  };
  CHECK(clips("{'name': 'run_e', 'events': [{'frame': 3, 'name': 'dust'}], 'curves': {'b': 3}}")[2] ==
        "run_w: ~0 body@7 | ~1 | ~2 | ~1 step dust; a 1; b 3");
  CHECK(clips("{'name': 'run_e', 'loop': false}")[0] == "run_e: 0 body@1 | 1 | 2 | 1 step; a 1; b 2");
  CHECK(clips("{'name': 'run_w', 'order': 'reverse', 'events': [{'frame': 0, 'name': 'dust'}],"
              " 'boxes': [{'name': 'own', 'start': 3, 'end': 3, 'rect': {'x': 1, 'y': 0, 'w': 2, 'h': 2}}]}")[2] ==
        "run_w: ~1 step dust | ~2 | ~1 | ~0 body@7 own@1; a 1; b 2");
  CHECK(clips(ClipOf("run_e", true, 6, 7) + ClipOf("new_e", true, 5, 5)) ==
        Lines{"run_e: 6 | 7", "fx: 3 | 4", "run_w: ~6 | ~7", "new_e: 5"});
  const Imported named = WithBanks(SkinOf("'base.json'", "'animations': [{'name': 'fx'}]"));
  CHECK(named.FrameOf("fx", 0).duration.count() == 50'000);
  CHECK(named.bank().FindClip("fx")->next_animation == "run_e");
}

TEST_CASE("an export's frames take along their events and boxes, and a tag's data reaches its copies", "[json]") {
  const Imported bank =
      WithBanks(SkinOf("'cut.json'",
                       "'animations': [{'name': 'cut', 'order': 'reverse', 'events': [{'frame': 0, 'name': 'own'}]},"
                       "{'name': '*_w', 'mirrorOf': '*'}]"));
  CHECK(ClipsOf(bank.bank()) == Lines{"cut(cost=2 text=heavy): 2 own blade@1 | 1 cel | 0",
                                      "cut_w(cost=2 text=heavy): ~2 own blade@7 | ~1 cel | ~0"});
}

TEST_CASE("faults of imported banks are named where they are", "[json]") {
  const Report circle = WithBanks(SkinOf("'round.json'")).report;
  REQUIRE(Codes(circle) == Lines{"bad-value"});
  CHECK(circle.diagnostics[0].file == "art/round.json");
  CHECK(circle.diagnostics[0].message == "'import' leads in a circle back to 'art/k.json'");
  CHECK(Codes(WithBanks(SkinOf("['graph.json', 'base.json', 'none.json']")).report) ==
        Lines{"unknown-kind", "unreadable-file"});
  ExpectFault(SkinOf("[]"), "bad-value", "[]", "at least one file");
  ExpectFault(SkinOf("['a.json', 7]"), "wrong-type", "7", "a string");
  const Report deep =
      Imported{SkinOf("'base.json'"), {{"art/base.json", Edited(BaseBank(), "'frame': 3", "'frame': 4")}}}.report;
  REQUIRE(Codes(deep) == Lines{"bad-value"});
  CHECK(deep.diagnostics[0].file == "art/base.json");
  CHECK(deep.diagnostics[0].pointer == "/animations/0/events/0/frame");
}

TEST_CASE("the limits hold for all of a bank's imports together", "[json]") {
  const auto load = [](std::size_t depth, bool twice, const Limits& limits = {}, const std::string& base = BaseBank()) {
    const auto read = [&](std::string_view path) {
      const std::string next = detail::Join({"'", path, "x'"});
      return Json(path.size() == depth ? base : SkinOf(twice ? detail::Join({"[", next, ", ", next, "]"}) : next));
    };
    AnimationManager manager{limits};
    const Report report = LoadText(manager, read(""), "top", read);
    REQUIRE(report.diagnostics.size() <= 1);
    return report.ok() ? "" : report.diagnostics[0].message.substr(report.diagnostics[0].message.rfind('('));
  };
  CHECK(load(kMaxImports, false).empty());
  CHECK(load(kMaxImports + 1, false) == "(kMaxImports)");
  CHECK(load(4, true).empty());
  CHECK(load(40, true) == "(kMaxImports)");
  CHECK(load(4, true, {.file_bytes = 2000}) == "(Limits::file_bytes)");
  CHECK(load(4, true, {.frame_attachments = 10}, TaggedExport()) == "(Limits::frame_attachments)");
}

TEST_CASE("saving a bank reloads the skins that import it, at any depth", "[json]") {
  const TempFolder folder;
  folder.Write("a_deep.json", Json(SkinOf("['skins/red.json', 'cut.json']", "", "deep")));
  folder.Write("skins/red.json", Json(SkinOf("'../base.json'", "'spritesheetPath': 'red.png'", "red")));
  const std::string exported = folder.Write("cut.json", Json(TaggedExport()));
  const std::string base = folder.Write("base.json", Json(BaseBank()));
  AnimationManager manager;
  const auto sorted = [](Report report) {
    std::sort(report.banks.begin(), report.banks.end());
    return Lines(report.banks.begin(), report.banks.end());
  };
  const auto time = [&] { return manager.GetBank("deep")->FindClip("run_w")->frames[0].duration.count(); };
  const Lines all{"base", "deep", "red"};
  CHECK(sorted(LoadDirectory(manager, folder.path())) == all);
  CHECK(ReloadDirectory(manager, folder.path()).banks.empty());

  folder.Write("base.json", Json(Edited(BaseBank(), "0.1", "0.3")));
  CHECK(sorted(GENERATE(false, true) ? ReloadFile(manager, base) : ReloadDirectory(manager, folder.path())) == all);
  CHECK(time() == 300'000);
  CHECK(sorted(ReloadFile(manager, exported)) == Lines{"deep"});

  folder.Write("base.json", "{");
  const Report broken = ReloadDirectory(manager, folder.path());
  CHECK((!broken.ok() && broken.banks.empty()));
  CHECK(ReloadDirectory(manager, folder.path()).diagnostics.empty());
  CHECK(time() == 300'000);
  folder.Write("base.json", Json(BaseBank()));
  CHECK(sorted(ReloadDirectory(manager, folder.path())) == all);
  CHECK(time() == 100'000);
}

TEST_CASE("a bank with a syntax error still claims each export of its list", "[json]") {
  const TempFolder folder;
  folder.Write("a.json", Json(TaggedExport()));
  folder.Write("b.json", Json(TaggedExport()));
  folder.Write("bank.json", Json(SkinOf("[ 'a.json',\n 'b.json']", "oops")));
  AnimationManager manager;
  const Report report = LoadDirectory(manager, folder.path());
  CHECK(Codes(report) == Lines{"syntax"});
  CHECK(report.banks.empty());
}

TEST_CASE("'replaces' drops what was imported, copied or carried by a frame", "[json]") {
  const auto clips = [](std::string_view entries) {
    const Imported skin = WithBanks(SkinOf("'cut.json'", detail::Join({"'animations': [", entries, "]"})));
    REQUIRE(skin.report.ToString().empty());
    Lines texts = ClipsOf(skin.bank());
    for (std::string& text : texts) text.erase(0, text.find(':') + 2);
    return texts;
  };
  const std::string own =
      "'events': [{'frame': 0, 'name': 'e'}],"
      "'boxes': [{'name': 'blade', 'start': 2, 'end': 2, 'rect': {'x': 5, 'y': 0, 'w': 1, 'h': 1}}]}";
  CHECK(clips("{'name': 'cut', " + own) == Lines{"0 e | 1 cel | 2 blade@1 blade@5"});
  CHECK(clips("{'name': 'cut', 'replaces': ['boxes'], " + own) == Lines{"0 e | 1 cel | 2 blade@5"});
  CHECK(clips("{'name': 'cut', 'replaces': ['events'], " + own + ", {'name': 'c', 'copyOf': 'cut'}") ==
        Lines(2, "0 e | 1 | 2 blade@1 blade@5"));
  CHECK(clips("{'name': 'c', 'copyOf': 'cut', 'replaces': ['events', 'boxes']}") ==
        Lines{"0 | 1 cel | 2 blade@1", "0 | 1 | 2"});
  ExpectFault(BankOf(ClipOf("a", true, 0, 1, "'replaces': ['box']")), "bad-value", "'box'", "'boxes'");
}

TEST_CASE("'frameTimes' retimes single frames, which take their times along", "[json]") {
  const auto times = [](std::string_view import, std::string_view entries, std::string_view clip) {
    const Imported skin = WithBanks(SkinOf(import, detail::Join({"'animations': [", entries, "]"})));
    REQUIRE(skin.report.ToString().empty());
    std::string text;
    for (const Frame& frame : skin.bank().FindClip(clip)->frames)
      text += tools::Concat(frame.duration.count() / 1000, " ");
    return text;
  };
  const std::string slow = "{'name': 'cut', 'frameDuration': 0.2, 'frameTimes': [{'frame': 0, 'duration': 0.5}]},";
  CHECK(times("'cut.json'", slow, "cut") == "500 200 200 ");
  CHECK(times("'cut.json'", slow + "{'name': 'c', 'copyOf': 'cut', 'order': 'reverse', 'speed': 2}", "c") ==
        "100 100 250 ");
  CHECK(times("'cut.json'", slow + "{'name': 'c', 'copyOf': 'cut', 'frameTimes': [{'frame': 2, 'duration': 1}]}",
              "c") == "500 200 1000 ");
  CHECK(times("'cut.json'", slow + "{'name': 'c', 'copyOf': 'cut', 'frameDuration': 0.3}", "c") == "300 300 300 ");
  CHECK(times("'base.json'", "{'name': 'run_e', 'frameTimes': [{'frame': 3, 'duration': 0.4}]}", "run_w") ==
        "100 100 100 400 ");
  CHECK(times("'timed.json'", "{'name': 'cut', 'order': 'reverse'}", "cut") == "200 200 500 ");
  CHECK(times("'timed.json'", "{'name': 'cut', 'frameDuration': 0.3}", "cut") == "300 300 300 ");
  ExpectFault(BankOf(ClipOf("a", true, 0, 1, "'frameTimes': [{'duration': 1, 'frame': 2}]")), "bad-value", "2",
              "has no frame 2");
  ExpectFault(BankOf(ClipOf("a", true, 0, 1, "'frameTimes': [{'frame': 1, 'duration': -3}]")), "bad-value", "-3",
              "a frame's time");
}

TEST_CASE("converting loses no key of a clip", "[json]") {
  const std::string text = GENERATE(
      BaseBank(), TaggedExport(), SkinOf("['base.json', 'cut.json', 'wide.json']"),
      SkinOf("'base.json'", "'spritesheetPath': 'large.png', 'frameWidth': 20"),
      SkinOf("'cut.json'",
             "'animations': [{'name': 'cut', 'frameTimes': [{'frame': 1, 'duration': 0.5}]},"
             "{'name': 'mute', 'copyOf': 'cut', 'replaces': ['events', 'windows', 'boxes']}]"),
      SkinOf("'cut.json'", "'animations': [{'name': 'cut', 'replaces': ['boxes']}]"),
      SkinOf("'cut.json'", "'animations': [{'name': 'cut', 'order': 'pingpong'}, {'name': 'w', 'mirrorOf': 'cut'}]"),
      SkinOf("'base.json'",
             "'animations': [{'name': 'run_w', 'order': 'pingpong', 'speed': 3, 'windows': [{'name': 'w', 'start': 1, "
             "'end': 3}]},"
             "{'name': 'fx', 'motion': [[1, 0], [0, 2]], 'events': [{'frame': 0, 'name': 'e', 'data': {'k': 'v'}}]},"
             "{'name': 'fx_w', 'mirrorOf': 'fx', 'motion': [], 'nextAnimation': ''}, {'name': 'still', 'mirrorOf': "
             "'fx', 'speed': 0}]"),
      BankOf("{'name': 'a', 'loop': false, 'order': 'reverse', 'motion': [[0.1, -2]], 'data': {'a \\'b': false},"
             " 'curves': {'c': {'keys': [0.1, 1e-9], 'smooth': true}}, 'frames': [{'srcRect': {'x': 0, 'y': 0, 'w': 1, "
             "'h': 1},"
             " 'duration': 1, 'events': ['x', {'name': 'y', 'data': {'id': 9007199254740991, 's': 'a\\nb'}}, 'z']}]},"
             "{'name': 'b', 'copyOf': 'a', 'curves': {}, 'data': {}, 'spritesheetPath': 'b.png'}"));
  INFO(text);
  const ParsedFile parsed = ParseText(Json(text), "art/k.json",
                                      [](std::string_view path) { return Json(ImportableFiles().find(path)->second); });
  AnimationManager before;
  AnimationManager after;
  const Report loaded = LoadDefinition(before, *parsed.bank());
  REQUIRE(loaded.ToString().empty());
  REQUIRE(LoadText(after, tools::WriteBank(*parsed.bank())).ToString().empty());
  auto converted = WholeClips(*after.GetBank(loaded.banks[0]));
  std::erase_if(converted, [](const auto& clip) { return clip.first.ends_with("_unflipped"); });
  CHECK(converted == WholeClips(*before.GetBank(loaded.banks[0])));
}

}  // namespace animgraph::test
