#include "json/exports.hpp"

namespace animgraph::test {
namespace {

std::string KnightExport() {
  return Aseprite(Numbered("k", 4), TagOf("idle", 0, 0) + TagOf("swing", 1, 3, "'direction': 'pingpong'"),
                  "'slices': [{'name': 'body', 'keys': [{'frame': 0, 'bounds': {'x': 1, 'y': 1, 'w': 2, 'h': 2}, "
                  "'pivot': {'x': 0, 'y': 0}}]}], 'layers': [{'name': 'L', 'cels': [{'frame': 3, 'data': 'cel'}]}]");
}

std::string Importing(std::string_view entries, std::string_view more = {}) {
  return detail::Join({"{'id': 'knight', 'import': 'knight.json', ", more, " 'animations': [", entries, "]}"});
}

Imported WithKnight(std::string_view bank) { return Imported{bank, {{"art/knight.json", KnightExport()}}}; }

const std::string_view kEntries =
    "{'name': 'swing', 'loop': false, 'frameDuration': 0.3, 'speed': 1.5, 'nextAnimation': 'idle', "
    "'events': [{'frame': 2, 'name': 'own'}], 'windows': [{'name': 'w', 'start': 3, 'end': 3}],"
    "'boxes': [{'name': 'hit', 'start': 3, 'end': 3, 'rect': {'x': 7, 'y': 0, 'w': 1, 'h': 1}}]},"
    "{'name': 'left', 'mirrorOf': 'swing'}";

void ExpectSameBank(const Bank& a, const Bank& b) {
  const detail::BankData& x = detail::Access::DataOf(a);
  const detail::BankData& y = detail::Access::DataOf(b);
  REQUIRE(*x.symbols == *y.symbols);
  const auto all_of = [](const detail::BankData& bank, detail::Index index) {
    const Frame& f = bank.frames[index];
    const detail::ClipData& clip = bank.clips[bank.infos[index].clip];
    std::vector<std::pair<std::string_view, RectF>> attached;
    for (const std::string_view event : bank.events[index]) attached.emplace_back(event, RectF{});
    for (const Box& box : bank.boxes[bank.infos[index].boxes]) attached.emplace_back(box.name, box.rect);
    return std::tuple{f.src_rect, f.hot_spot,   f.offset,  f.source_size, f.rotated, f.anticlockwise,
                      f.flipped,  f.sheet_path, clip.loop, clip.next,     attached};
  };
  REQUIRE(x.frames.size() == y.frames.size());
  for (detail::Index index = 1; index < x.frames.size(); ++index) CHECK((all_of(x, index) == all_of(y, index)));
}

}  // namespace

TEST_CASE("entries add to the imported clips by name", "[json]") {
  Imported imported = WithKnight(Importing(kEntries));
  CHECK(imported.report.ToString().empty());
  CHECK(imported.Clips() == Lines{"idle* 0", "swing 1 2 3 2", "left 1 2 3 2"});
  CHECK(imported.Attachments("swing") == Lines{"body@1;", "body@1;", "cel;own;body@1;", "body@1;hit@7;"});
  CHECK(imported.FrameOf("left", 1).duration.count() == 200'000);
  CHECK(imported.FrameOf("left", 1).hot_spot == PointF{9, 1});
  CHECK(imported.bank().FindClip("swing")->next_animation == "idle");
  CHECK(WithKnight("{'id': 'b', 'import': 'x/../knight.json'}").Clips().size() == 2);
}

TEST_CASE("an importing bank may choose another sheet or hot spot, or replace a clip", "[json]") {
  const Imported other =
      WithKnight(Importing("{'name': 'idle', 'hotSpot': {'x': 5, 'y': 9}}", "'spritesheetPath': 'b.png',"));
  CHECK(other.FrameOf("swing", 0).sheet_path == "b.png");
  CHECK(other.FrameOf("idle", 0).hot_spot == PointF{5, 9});
  const Imported mixed =
      WithKnight(Edited(BankOf(ClipOf("idle", false, 6, 7)), "'id'", "'import': 'knight.json', 'id'"));
  CHECK(mixed.Clips() == Lines{"idle 6 7", "swing* 1 2 3 2"});
  CHECK(mixed.FrameOf("idle", 0).sheet_path == "s.png");
  CHECK(mixed.FrameOf("swing", 0).sheet_path == "art/k.png");
}

TEST_CASE("faults of an import point into the file that has them", "[json]") {
  const Report typo = WithKnight(Importing("{'name': 'swign'}, {'name': 'idle'}, {'name': 'idle'}")).report;
  CHECK(Codes(typo) == Lines{"unknown-clip", "duplicate-name"});
  CHECK(typo.diagnostics[0].message.ends_with("did you mean 'swing'?"));
  CHECK(Codes(WithKnight(Importing("{'name': 'swing', 'events': [{'frame': 4, 'name': 'e'}]}")).report) ==
        Lines{"bad-value"});
  CHECK(Codes(Imported{Importing(kEntries)}.report) == Lines{"unreadable-file"});
  ExpectFault(Importing(kEntries), "unreadable-file", "'knight.json'", "FileReader");
  CHECK(Codes(Imported{Importing(""), {{"art/knight.json", GraphIf("")}}}.report) == Lines{"unknown-kind"});
  const Report broken =
      Imported{Importing(kEntries), {{"art/knight.json", Edited(KnightExport(), "'to': 3", "'to': []")}}}.report;
  REQUIRE(Codes(broken) == Lines{"wrong-type"});
  CHECK(broken.diagnostics[0].file == "art/knight.json");
  CHECK(broken.diagnostics[0].pointer == "/meta/frameTags/1/to");
}

TEST_CASE("a reload follows the imported file", "[json]") {
  const TempFolder folder;
  const std::string exported = folder.Write("art/knight.json", Json(KnightExport()));
  const std::string bank_text = Json(Edited(Importing(kEntries), "knight.json", "../art/knight.json"));
  folder.Write("data/bank.json", bank_text);
  const std::string watched = folder.path() + GENERATE("", "/data");
  AnimationManager manager;
  const std::vector<std::string_view> knight{"knight"};
  const auto idle_time = [&] { return manager.GetBank("knight")->FindClip("idle")->frames[0].duration.count(); };
  const Report first = LoadDirectory(manager, watched);
  CHECK(first.ToString().empty());
  CHECK(first.banks == knight);
  CHECK(ReloadDirectory(manager, watched).banks.empty());

  folder.Write("art/knight.json", Json(Edited(KnightExport(), "100", "250")));
  CHECK(ReloadDirectory(manager, watched).banks == knight);
  CHECK(idle_time() == 250'000);
  folder.Write("art/knight.json", "{");
  CHECK(Codes(ReloadDirectory(manager, watched)) == Lines{"syntax"});
  CHECK(Codes(ReloadDirectory(manager, watched)).empty());
  CHECK(idle_time() == 250'000);
  folder.Write("art/knight.json", Json(KnightExport()));
  CHECK(ReloadFile(manager, exported).banks == knight);
  CHECK(idle_time() == 100'000);

  folder.Write("data/bank.json", "{");
  CHECK(Codes(ReloadDirectory(manager, watched)) == Lines{"syntax"});
  folder.Write("data/bank.json", bank_text);
  CHECK(ReloadDirectory(manager, watched).banks == knight);
  CHECK(manager.GetBank("knight")->FindClip("left"));
}

TEST_CASE("in a folder, an export stands alone until a bank imports it, and pages make one bank", "[json]") {
  const TempFolder folder;
  folder.Write("knight.json", Json(KnightExport()));
  for (const char* page : {"p0", "p1"}) {
    folder.Write(detail::Join({page, ".json"}),
                 Json("{" + PackedFrames({page}, false) +
                      ", 'meta': {'image': 'p.png', 'related_multi_packs': ['p0.json', 'p1.json']}}"));
  }
  AnimationManager manager;
  CHECK(LoadDirectory(manager, folder.path()).banks == std::vector<std::string_view>{"knight", "p0"});
  CHECK(manager.GetBank("p0")->FindClip("p")->frames.size() == 2);
  folder.Write("z.json", Json(Importing(kEntries)));
  const Report report = ReloadDirectory(manager, folder.path());
  CHECK(report.ToString().empty());
  CHECK(report.banks == std::vector<std::string_view>{"knight"});
  CHECK(manager.GetBank("knight")->FindClip("left"));
  CHECK(ReloadFile(manager, folder.path() + "/p1.json").banks == std::vector<std::string_view>{"p0"});

  std::filesystem::rename(folder.path() + "/z.json", folder.path() + "/y.json");
  folder.Write("still.tsj", Json("{'tilewidth': 8, 'tiles': []}"));
  const Report moved = ReloadDirectory(manager, folder.path());
  CHECK(moved.ToString().empty());
  CHECK(moved.banks == std::vector<std::string_view>{"knight"});
}

TEST_CASE("in a folder, a part is left out even if it comes first, or its bank has a syntax error", "[json]") {
  const TempFolder folder;
  folder.Write("p-1.json", Json("{" + PackedFrames({"p1"}, false) + ", 'meta': {'image': 'q.png'}}"));
  folder.Write("p.json", Json("{" + PackedFrames({"p0"}, false) +
                              ", 'meta': {'image': 'p.png', 'related_multi_packs': ['p-1.json']}}"));
  folder.Write("knight.json", Json(KnightExport()));
  folder.Write("z.json", Json(Edited(Importing(kEntries), "'knight',", "'knight'")));
  folder.Write("map.tmj", Json("{'tilesets': [{'image': 't.png', 'tilewidth': 8, 'tileheight': 8, 'columns': 1, "
                               "'tiles': [{'id': 0, 'animation': [{'tileid': 0, 'duration': 9}]}]}]}"));
  AnimationManager manager;
  const Report broken = ReloadDirectory(manager, folder.path());
  CHECK(Codes(broken) == Lines{"syntax"});
  CHECK(broken.banks == std::vector<std::string_view>{"map", "p"});
  CHECK(ReloadDirectory(manager, folder.path()).ToString().empty());
  folder.Write("z.json", Json(Importing(kEntries)));
  CHECK(ReloadDirectory(manager, folder.path()).banks == std::vector<std::string_view>{"knight"});
  CHECK(manager.GetBank("knight")->FindClip("left"));
}

TEST_CASE("a converted bank loads back the same", "[json]") {
  const TempFolder folder;
  std::vector<std::string> paths{
      folder.Write("knight.json", Json(KnightExport())), folder.Write("bank.json", Json(Importing(kEntries))),
      folder.Write("odd.json", Json(BankOf(ClipOf("\\\\ \\u009b é", true, 7, 9, "'speed': 0"))))};
  for (const auto& file :
       std::filesystem::directory_iterator{ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations/AnimationBanks"})
    paths.push_back(file.path().generic_string());
  for (const std::string& path : paths) {
    INFO(path);
    AnimationManager before;
    AnimationManager after;
    Report report = LoadFile(before, path);
    const std::string text = tools::WriteBank(tools::ReadBankFile(path, report).value().definition);
    report.Append(LoadText(after, text));
    REQUIRE(report.ToString().empty());
    CHECK(text.find("frameRange") == std::string::npos);
    ExpectSameBank(*before.GetBank(report.banks[0]), *after.GetBank(report.banks[0]));
  }
}

}  // namespace animgraph::test
