// Folders as games really keep them: with other JSON, other formats, and exports of one name.
#include <chrono>

#include "animgraph/files.hpp"
#include "json/exports.hpp"

namespace animgraph::test {
namespace {

using namespace std::string_literals;

constexpr const char* kCases = ANIMGRAPH_SOURCE_DIR "/tests/json/cases";

std::string IdleExport(int frames = 2) { return Json(Aseprite(Numbered("k", frames), TagOf("idle", 0, frames - 1))); }

// Loads a folder with this file beside a good graph.
Report BesideAGraph(std::string_view bytes, std::string_view name = "x.json", const Limits& limits = {}) {
  const TempFolder folder;
  folder.Write("good.json", Json("{'id': 'ok', 'defaultState': 'a', 'states': [{'name': 'a', 'animation': 'a', "
                                 "'transitions': []}]}"));
  folder.Write(name, bytes);
  AnimationManager manager{limits};
  const Report report = LoadDirectory(manager, folder.path());
  CHECK(manager.GetGraph("ok") != nullptr);
  return {.diagnostics = report.diagnostics, .passed_over = report.passed_over};
}

bool IsPassedOver(const Report& report) { return report.diagnostics.empty() && report.passed_over.size() == 1; }
bool IsRefused(const Report& report) { return !report.ok() && report.passed_over.empty(); }

bool Says(const Diagnostic& diagnostic, std::string_view words) {
  return diagnostic.message.find(words) != std::string::npos;
}

}  // namespace

TEST_CASE("a folder's other JSON is passed over and listed, unless it is named", "[json]") {
  const std::string folder = kCases + "/folder"s;
  AnimationManager manager;
  const Report report = LoadDirectory(manager, folder);
  CHECK(report.ToString().empty());
  CHECK(report.banks == std::vector<std::string_view>{"cat"});
  CHECK(report.passed_over ==
        Lines{folder + "/config.json", folder + "/list.json", folder + "/manifest.json", folder + "/own_format.json"});
  for (const std::string& path : report.passed_over) {
    INFO(path);
    CHECK(IsRefused(LoadFile(manager, path)));
    CHECK(IsRefused(ReloadFile(manager, path)));
    AnimationManager other;
    const Report named = LoadFiles(other, {folder, path});
    CHECK((!named.ok() && named.passed_over.size() == 3));
  }
  CHECK(ReloadDirectory(manager, folder).diagnostics.empty());
  CHECK(LoadFiles(manager, {folder}, {folder + "/./cat.json"}).diagnostics.empty());
}

TEST_CASE("a key or two in common do not make a file ours", "[json]") {
  for (const std::string_view json : {
           "",
           "{}",
           "null",
           "7",
           "[]",
           "not JSON",
           "{ not JSON",
           "{'volume': 1 'muted': true}",
           "{'name': 'Th\xE9s'}",
           "{'a': 1}\n{'a': 2}",
           "{'id': 'sword', 'damage': 3,, }",
           "{'id': 'sword'}",
           "{'id': 'sword', 'damage': 3}",
           "[{'id': 1, 'name': 'orc'}]",
           "{'id': 'orc', 'stats': [{'name': 'hp'}]}",
           "{'states': ['on', 'off']}",
           "{'id': 'us', 'states': [{'name': 'Ohio', 'capital': 'Columbus'}]}",
           "{'id': 'light', 'initial': 'red', 'states': {'red': {'on': {'TIMER': 'green'}}}}",
           "{'initial': 'a', 'states': [{'name': 'a', 'transitions': []}]}",
           "{'animations': {'walk': [0, 1]}}",
           "{'id': 'rat', 'width': 48, 'height': 48, 'animations': {'idle': {'length': 2, 'row': 0}}}",
           "{'id': 'rat', 'animations': [{'key': 'walk', 'frameRate': 8, 'repeat': -1}]}",
           "{'image': 'a.png', 'frameWidth': 8, 'frameHeight': 8, 'animations': [{'name': 'a', 'frames': [0, 1]}]}",
           "{'images': ['a.png'], 'frames': [[0, 0, 8, 8]], 'animations': {'run': [0]}}",
           "{'frames': 12}",
           "{'frames': [{'frame': 3, 'time': 1}]}",
           "{'textures': ['a.png']}",
           "{'id': 'mod', 'export': 'mod.json'}",
           "{'imports': {'game': './game.js'}}",
           "{'tilewidth': 8, 'layers': [], 'tilesets': [{'source': 'a.tsx'}]}",
           "{'skeleton': {'spine': '4.1'}, 'bones': [], 'animations': {}}",
           "<?xml version='1.0'?><tileset/>",
       }) {
    INFO(json);
    CHECK(IsPassedOver(BesideAGraph(Json(json))));
    CHECK_FALSE(Check(json).ok());
  }
}

TEST_CASE("a file that nearly is ours is an error in a folder too", "[json]") {
  const std::string importing = "{'id': 'k', 'import': 'none.json'}";
  for (const std::string& json : {
           Edited(kHeroGraph, "'states'", "'staets'"),
           Edited(kHeroGraph, "'states'", "'nodes'"),
           Edited(kHeroGraph, "'id'", "'name'"),
           Edited(kHeroGraph, "'defaultState'", "'initial'"),
           Edited(kHeroGraph, "'g',", "'g'"),
           Edited(kHeroGraph, "'g'", "'g"),
           Edited(kHeroGraph, "'g'", "'\xE9'"),
           Edited(kHeroBank, "'animations'", "'clips'"),
           Edited(kHeroBank, "'animations'", "'Animations'"),
           Edited(kHeroBank, "'b',", "'b'"),
           "[" + std::string{kHeroGraph} + "]",
           "```json\n" + std::string{kHeroBank} + "\n```",
           importing,
           Edited(importing, "import", "imports"),
           Edited(importing, "'id'", "'name'"),
           Edited(importing, ",", ""),
           "{'id': 'k', 'import': 'none.aseprite', 'by': 'me'}"s,
           "{id: `k`, defaultState: `a`, states: []}"s,
           "{'id': 'g', 'states': []}"s,
           "{'id': 'b', 'animations': [{'name': 'a', 'loop': true}]}"s,
           "{'$schema': '../schemas/bank.schema.json'}"s,
           Edited(IdleExport(), "\"frames\"", "'framez'"),
           Edited(IdleExport(), "\"to\": 1", "'to': 'x'"),
           "{'tilewidth': 8, 'image': 't.png', 'tiles': [{'id': 0, 'animation': [{'tileid': 0}]}]}"s,
       }) {
    INFO(json);
    CHECK(IsRefused(BesideAGraph(Json(json))));
  }
  std::string wide;  // UTF-16 without its mark
  for (const char c : Json(kHeroGraph)) wide += {c, '\0'};
  CHECK(Codes(BesideAGraph(wide)) == Lines{"encoding"});
  CHECK(Codes(BesideAGraph("", "hero_animgraph.json")) == Lines{"empty-file"});
  const TempFolder failed_export;
  failed_export.Write("hero.png", "");
  failed_export.Write("hero.json", "");
  AnimationManager manager;
  CHECK(Codes(LoadDirectory(manager, failed_export.path())).at(0) == "empty-file");
}

TEST_CASE("a graph or a bank is never passed over, wherever it is cut off or has a byte changed", "[json]") {
  const TempFolder folder;
  for (const std::string& whole : {Json(kHeroGraph), Json(kHeroBank), Json("{'id': 'k', 'import': 'none.json'}")}) {
    for (std::size_t at = 1; at < whole.size(); ++at) {
      std::string changed = whole;
      changed[at] = "9\"\\{],/-\xC3"[at % 9];
      // Until the first key ends, there is nothing to go by.
      for (const std::string& bytes : {changed, whole.substr(0, (std::max)(at, whole.find(':') + 1))}) {
        folder.Write("x.json", bytes);
        AnimationManager manager;
        if (!LoadDirectory(manager, folder.path()).passed_over.empty()) FAIL_CHECK(bytes);
      }
    }
  }
  CHECK(Codes(BesideAGraph(IdleExport().substr(0, 100))) == Lines{"syntax"});
}

TEST_CASE("past a limit, only a file with signs of being ours is an error", "[json]") {
  const std::string padding(2000, ' ');
  const Limits limits = GENERATE(Limits{.file_bytes = 200}, Limits{.json_values = 12});
  CHECK(IsPassedOver(
      BesideAGraph(Json("{'id': 1, 'tiles': [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}") + padding, "x.json", limits)));
  for (const std::string& ours : {Json(kHeroGraph), Json(kHeroBank), IdleExport()})
    CHECK(Codes(BesideAGraph(ours + padding, "x.json", limits)) == Lines{"limit"});
}

TEST_CASE("a large broken file may show at its end that it is ours", "[json]") {
  const std::string start = Json("{'editor': ") + std::string(3'000'000, ' ');
  CHECK(IsPassedOver(BesideAGraph(start)));
  CHECK(IsRefused(BesideAGraph(start + Json(kHeroGraph))));
}

TEST_CASE("a file that has supplied an asset is never passed over", "[json]") {
  const TempFolder folder;
  folder.Write("x.json", GENERATE(Json(kHeroGraph), Json(kHeroBank), IdleExport()));
  AnimationManager manager;
  REQUIRE(ReloadDirectory(manager, folder.path()).ok());
  for (const std::string& bytes : {""s, "{}"s, "\0\0\0\0"s, "[1]"s, Json("{'frames': [], 'meta': {}}")}) {
    folder.Write("x.json", bytes);
    CHECK(IsRefused(ReloadDirectory(manager, folder.path())));
  }
}

TEST_CASE("a poll opens a foreign file only when it changes, and then repeats no error", "[json]") {
  const TempFolder folder;
  const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::hours{1};
  const auto write = [&](std::string_view name, const std::string& bytes) {
    std::filesystem::last_write_time(folder.Write(name, bytes), long_ago);
  };
  const std::string graph = Json(kHeroGraph);
  write("broken.json", graph.substr(0, 60));
  write("x.json", std::string(graph.size(), ' '));
  AnimationManager manager;
  const auto poll = [&] { return ReloadDirectory(manager, folder.path()); };
  const Report first = poll();
  CHECK((Codes(first) == Lines{"syntax"} && first.passed_over.size() == 1));
  write("x.json", graph);  // the same size and time
  const Report idle = poll();
  CHECK((idle.diagnostics.empty() && idle.passed_over.empty() && idle.graphs.empty()));
  write("x.json", Json("{'volume': 2}"));
  CHECK(IsPassedOver(poll()));
  write("x.json", graph);
  CHECK(poll().graphs.size() == 1);
}

TEST_CASE("a format that is not read is named, with what to do", "[json]") {
  const auto [name, bytes, what, advice] = GENERATE(table<std::string, std::string, std::string, std::string>({
      {"a.aseprite", "\x80\0\0\0"s, "Aseprite", "animgraph pack"},
      {"a.dat", "\x80\0\0\0\xE0\xA5\x01\0"s, "Aseprite", "animgraph pack"},
      {"a.tsx", "<?xml version='1.0'?>\n<tileset name='a'>", "Tiled", "animgraph convert"},
      {"a.xml", "\xEF\xBB\xBF<TextureAtlas imagePath='a.png'>", "Sparrow", "animgraph convert"},
      {"a.txt", "\na.png\nformat: RGBA8888\nfilter: Linear,Linear\n", "libGDX", "animgraph convert"},
      {"a.tres", "[gd_resource type='SpriteFrames']\nanimations = [{'frames': [], 'loop': true}]", "Godot", "init"},
      {"a.controller", "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n  m_DefaultState: {}", "Unity", "init"},
      {"a.png.meta", "fileFormatVersion: 2\n", "Unity", "init"},
      {"a.yy", "{'id': 'x', 'frames': [{'id': 'y'},], 'width': 8,}", "GameMaker", "--grid"},
      {"a.json", "{'__header__': {'fileType': 'LDtk Project JSON'}, 'levels': []}", "LDtk", "init"},
      {"a.json", "{'skeleton': {'spine': '4.1'}, 'bones': [], 'animations': {}}", "Spine", "TexturePacker"},
      {"a.json", "{'frameRate': 24, 'armature': []}", "DragonBones", "TexturePacker"},
      {"a.PNG", "\x89PNG\r\n\x1A\n\0"s, "a picture", "animgraph init PICTURE --grid 48x48"},
      {"a.json", ReadText(kCases + "/olympe/bank.json"s), "Olympe", "animgraph convert"},
      {"a.json", ReadText(kCases + "/olympe/graph.json"s), "Olympe", "animgraph convert"},
  }));
  const TempFolder folder;
  const std::string path = folder.Write(name, Json(bytes));
  const bool is_olympe = what == "Olympe";
  AnimationManager manager;
  const Report in_folder = LoadDirectory(manager, folder.path());
  CHECK(Codes(in_folder) == Lines{is_olympe ? "unknown-kind" : "no-files"});
  const Report named = LoadFile(manager, path);
  const Report imported = LoadFile(manager, folder.Write("bank.json", Json("{'id': 'b', 'import': '" + name + "'}")));
  CHECK((named.diagnostics.at(0).file == path && imported.diagnostics.at(0).pointer == "/import"));
  CHECK((Codes(named) == Lines{"unknown-kind"} && Codes(imported) == Lines{"unknown-kind"}));
  for (const Report& report : {in_folder, named, imported, ParseFile(path).report()}) {
    INFO(report.ToString());
    CHECK((Says(report.diagnostics.at(0), what) && Says(report.diagnostics.at(0), advice)));
  }
}

TEST_CASE("a file of ours loads whatever its name or its notes suggest", "[json]") {
  AnimationManager manager;
  CHECK(LoadText(manager, "// <tileset>\n" + Json(kHeroGraph), "hero.controller").ToString().empty());
  CHECK(LoadText(manager, Json(Edited(kHeroBank, "{", "{'editor': {'armature': 1},")), "a.anim").ToString().empty());
}

TEST_CASE("a folder with only art says so once for each format, and not at every poll", "[json]") {
  const TempFolder folder;
  for (const char* name : {"a/hero.aseprite", "bat.ase", "hero.png", "level.tscn", "config.json"})
    folder.Write(name, "0");
  AnimationManager manager;
  const Report report = ReloadDirectory(manager, folder.path());
  REQUIRE(Codes(report) == Lines{"no-files", "no-files"});
  CHECK(Says(report.diagnostics[0], "'a/hero.aseprite' (with 1 more) is Aseprite's"));
  CHECK(Says(report.diagnostics[1], "Godot"));
  CHECK(ReloadDirectory(manager, folder.path()).diagnostics.empty());
  folder.Write("hero.json", IdleExport());
  CHECK(IsPassedOver(LoadDirectory(manager, folder.path())));
}

TEST_CASE("the second export of one name loads once it is renamed or imported", "[json]") {
  const TempFolder folder;
  const std::string first = folder.Write("a/hero.json", IdleExport(2));
  const std::string second = folder.Write("b/hero.json", IdleExport(3));
  AnimationManager manager;
  const Report clash = ReloadDirectory(manager, folder.path());
  REQUIRE(Codes(clash) == Lines{"duplicate-id"});
  CHECK(Says(clash.diagnostics[0], "rename this file, or import it in a bank of another id"));
  CHECK_FALSE(Says(LoadFile(manager, first).diagnostics.at(0), "rename"));
  if (GENERATE(true, false)) {
    std::filesystem::rename(second, folder.path() + "/b/rival.json");
  } else {
    folder.Write("b/bank.json", Json("{'id': 'rival', 'import': 'hero.json'}"));
  }
  CHECK(ReloadDirectory(manager, folder.path()).ToString().empty());
  REQUIRE(manager.BankIds() == std::vector<std::string_view>{"hero", "rival"});
  CHECK(manager.GetBank("hero")->FindClip("idle")->frames.size() == 2);
  CHECK(manager.GetBank("rival")->FindClip("idle")->frames.size() == 3);
}

}  // namespace animgraph::test
