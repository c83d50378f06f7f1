#include "support/support.hpp"

namespace animgraph::test {

TEST_CASE("files load however an editor saved them", "[json]") {
  const std::string text =
      "// é\r{\"id\": \"b\", /* c */ \"spritesheetPath\": \"é😀.png\", \"frameWidth\": 64.0, \"frameHeight\": 6.4e1,\r\n"
      "\"columns\": 1, \"animations\": [" +
      Json(ClipOf("a", true, 0, 0)) + "],} // end";
  std::u16string wide = u"\uFEFF";
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(detail::FirstCharacter(rest).bytes)) {
    const char32_t code = detail::FirstCharacter(rest).code;
    wide += code > 0xFFFF ? std::u16string{u"😀"} : std::u16string(1, static_cast<char16_t>(code));
  }
  std::string little;
  std::string big;
  for (const char16_t unit : wide) {
    little += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
    big += {static_cast<char>(unit >> 8), static_cast<char>(unit)};
  }
  for (const std::string& bytes : {text, "\xEF\xBB\xBF" + text, little, big}) {
    AnimationManager manager;
    REQUIRE(LoadText(manager, bytes).ToString().empty());
    const Frame& frame = manager.GetBank("b")->FindClip("a")->frames[0];
    CHECK(frame.sheet_path == "é😀.png");
    CHECK(frame.src_rect == Rect{0, 0, 64, 64});
  }
}

TEST_CASE("a comment ends at its first closing mark, whatever stars come before", "[json]") {
  AnimationManager manager;
  Load(manager,
       "/** door **/ {'id': 'g', /***/ 'defaultState': 'a//b', 'states': [{'name': 'a//b', 'animation': '/*', "
       "'transitions': ["
       "/** ]] @ ' **/ {'to': 'a//b'} /* y */]}]} /**/");
  CHECK(manager.GetGraph("g")->HasTransition("a//b", "a//b"));
}

TEST_CASE("in a folder, a file that fails does not stop the others", "[json]") {
  const TempFolder folder;
  folder.Write("z/é.JSON", Json(kHeroBank));
  folder.Write("b.json", Json(kHeroGraph));
  const std::string broken = folder.Write("a.json", "{");
  const std::string twin = folder.Write("c.json", Json(GraphIf("")));
  folder.Write("notes.txt", "?");
  folder.Write(".git/x.json", "?");
  folder.Write("._b.json", "?");
  AnimationManager manager;
  const Report report = LoadDirectory(manager, folder.path());
  REQUIRE(Codes(report) == Lines{"syntax", "duplicate-id"});
  CHECK(report.diagnostics[0].file == broken);
  CHECK(report.diagnostics[1].file == twin);
  CHECK(report.diagnostics[1].message.ends_with("/b.json"));
  CHECK(manager.GetGraph("g")->FindState("swing"));
  CHECK(report.banks == std::vector<std::string_view>{"b"});
}

TEST_CASE("a copy never takes its original's id, however it is reloaded", "[json]") {
  const TempFolder folder;
  const std::string original = folder.Write("x/a.json", Json(kHeroGraph));
  const std::string copy = folder.Write("y/a.json", Json(GraphIf("")));
  AnimationManager manager;
  REQUIRE(LoadFile(manager, original).ok());
  CHECK(Codes(ReloadFile(manager, copy)).front() == "duplicate-id");
  CHECK(ReloadDirectory(manager, folder.path() + "/y").graphs.empty());
  CHECK(manager.GetGraph("g")->FindState("swing"));
  CHECK(ReloadFile(manager, original).ok());
  std::filesystem::remove(original);
  CHECK(ReloadFile(manager, copy).ok());
}

TEST_CASE("what cannot be read is reported", "[json]") {
  const TempFolder folder;
  AnimationManager manager;
  CHECK(Codes(LoadFile(manager, folder.path() + "/none.json")) == Lines{"unreadable-file"});
  CHECK(Codes(LoadFile(manager, folder.path())) == Lines{"unreadable-file"});
  CHECK(Codes(LoadDirectory(manager, folder.path() + "/none")) == Lines{"unreadable-file"});
  CHECK(Codes(LoadDirectory(manager, folder.path())) == Lines{"no-files"});
}

TEST_CASE("a failed load changes nothing, and a graph may share its id with a bank", "[json]") {
  Rig rig{kHeroGraph, kHeroBank};
  const StateId walk = rig.manager.GetGraph("g")->FindState("walk");
  CHECK_FALSE(LoadText(rig.manager, Json(GraphIf("x"))).ok());
  CHECK_FALSE(LoadText(rig.manager, Json(BankOf(ClipOf("a", true, 0, 1)))).ok());
  CHECK(rig.manager.sheet_paths().size() == 1);
  CHECK(rig.system.TransitionToState(0, walk));
  Load(rig.manager, "{'id': 'b', 'defaultState': 'a', 'states': [{'name': 'a', 'animation': 'a', 'transitions': []}]}");
  CHECK(rig.manager.GraphIds() == std::vector<std::string_view>{"g", "b"});
}

}  // namespace animgraph::test
