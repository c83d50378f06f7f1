// What ReloadDirectory reads, and what it makes of files that come and go.
#include <chrono>

#include "json/exports.hpp"

namespace animgraph::test {
namespace {

using FileTime = std::filesystem::file_time_type;

struct Polled {
  // The codes of the report, then the ids.
  Lines Poll() {
    const Report report = ReloadDirectory(manager, folder.path());
    Lines lines = Codes(report);
    for (const auto* ids : {&report.graphs, &report.banks}) lines.insert(lines.end(), ids->begin(), ids->end());
    return lines;
  }

  void Write(std::string_view name, std::string_view json, FileTime time) const {
    std::filesystem::last_write_time(folder.Write(name, Json(json)), time);
  }
  void WriteLongAgo(std::string_view name, std::string_view json) const { Write(name, json, long_ago); }
  void Remove(std::string_view name) const { std::filesystem::remove(std::filesystem::path{folder.path()} / name); }

  TempFolder folder;
  AnimationManager manager;
  FileTime long_ago = FileTime::clock::now() - std::chrono::hours{1};
};

std::string PolledExport(int frames) { return Aseprite(Numbered("k", frames), TagOf("swing", 0, frames - 1)); }

std::string PolledBank(std::string_view id) {
  return detail::Join({"{'id': '", id, "', 'import': 'knight.json', 'animations': [{'name': 'swing', ",
                       "'windows': [{'name': 'blade', 'start': 0, 'end': 1}]}]}"});
}

}  // namespace

// Only a poll that opened a file could notice bytes that change under the same size and time.
TEST_CASE("a poll opens no file whose size and time are the same, whatever became of it", "[json]") {
  Polled rig;
  const std::vector<std::pair<std::string, std::string>> files{{"bank.json", PolledBank("knight")},
                                                               {"knight.json", PolledExport(2)},
                                                               {"graph.json", std::string{kHeroGraph}},
                                                               {"twin.json", std::string{kHeroGraph}},
                                                               {"broken.json", "{'states': "}};
  for (const auto& [name, json] : files) rig.WriteLongAgo(name, json);
  CHECK(rig.Poll() == Lines{"syntax", "duplicate-id", "g", "knight"});
  CHECK(rig.Poll().empty());
  const std::string other = Edited(kHeroGraph, "'id': 'g'", "'id': 'h'");
  for (const auto& [name, json] : files)
    rig.WriteLongAgo(name, name == "twin.json" ? other : std::string(json.size(), '?'));
  CHECK(rig.Poll().empty());

  rig.Write("twin.json", other, rig.long_ago + std::chrono::seconds{2});
  CHECK(rig.Poll() == Lines{"syntax", "h"});
  rig.WriteLongAgo("knight.json", "{}");  // another size is enough
  rig.WriteLongAgo("bank.json", PolledBank("knight") + " ");
  CHECK(rig.Poll().front() == "unknown-kind");
}

TEST_CASE("a second save within one tick of the file system's clock is not missed", "[json]") {
  Polled rig;
  const FileTime now = FileTime::clock::now() + std::chrono::milliseconds{1500};  // so a slow machine has time too
  rig.Write("bank.json", kHeroBank, now);
  CHECK(rig.Poll() == Lines{"b"});
  rig.Write("bank.json", Edited(kHeroBank, "'frameWidth': 10", "'frameWidth': 20"), now);
  CHECK(rig.Poll() == Lines{"b"});
  CHECK(rig.manager.GetBank("b")->FindClip("idle")->frames[0].src_rect.w == 20);
  CHECK(rig.Poll().empty());
}

TEST_CASE("a refused file is tried again when its reason may be gone", "[json]") {
  Polled rig;
  rig.WriteLongAgo("a.json", kHeroGraph);
  rig.WriteLongAgo("b.json", kHeroGraph);
  CHECK(rig.Poll() == Lines{"duplicate-id", "g"});
  CHECK(rig.Poll().empty());
  rig.Remove("a.json");
  CHECK(rig.Poll() == Lines{"g"});

  Load(rig.manager, kHeroBank);
  REQUIRE(rig.manager.Bind({"g", "b"}));
  rig.WriteLongAgo("b.json", Edited(kHeroGraph, "'animation': 'walk'", "'animation': 'amble'"));
  CHECK(rig.Poll() == Lines{"unknown-clip", "reload-refused"});
  CHECK(rig.Poll().empty());
  rig.manager.UnloadBank("b");
  CHECK(rig.Poll() == Lines{"g"});
}

TEST_CASE("a bank whose file is missing at a poll plays on, and its export does not take its place", "[json]") {
  Polled rig;
  const std::string id = GENERATE("knight", "squire");
  rig.WriteLongAgo("knight.json", PolledExport(2));
  rig.WriteLongAgo("z.json", PolledBank(id));
  REQUIRE(rig.Poll() == Lines{id});
  const auto is_whole = [&] {
    return rig.manager.BankIds().size() == 1 && rig.manager.GetBank(id)->window_names().size() == 1;
  };
  rig.Remove("z.json");
  CHECK((rig.Poll().empty() && rig.Poll().empty() && is_whole()));

  rig.WriteLongAgo("knight.json", PolledExport(3));
  const Report gone = ReloadDirectory(rig.manager, rig.folder.path());
  CHECK((gone.ok() && Codes(gone) == Lines{"unreadable-file"} && gone.diagnostics[0].file.ends_with("z.json")));
  CHECK(
      (rig.Poll().empty() && ReloadFile(rig.manager, rig.folder.path() + "/knight.json").banks.empty() && is_whole()));

  SECTION("it comes back") {
    rig.WriteLongAgo("z.json", PolledBank(id));
    CHECK(rig.Poll() == Lines{id});
    CHECK((is_whole() && rig.manager.GetBank(id)->FindClip("swing")->frames.size() == 3));
  }
  SECTION("it is unloaded") {
    rig.manager.UnloadBank(id);
    CHECK(rig.Poll() == Lines{"knight"});
  }
}

TEST_CASE("an export of the same name does not replace a bank that is missing either", "[json]") {
  Polled rig;
  rig.WriteLongAgo("a.json", kHeroBank);
  rig.WriteLongAgo("b.json", PolledExport(2));
  CHECK(rig.Poll() == Lines{"duplicate-id", "b"});
  rig.Remove("a.json");
  CHECK(rig.Poll().empty());
  CHECK(rig.manager.GetBank("b")->FindClip("death"));
}

TEST_CASE("an export's file replaces a bank from memory only if that was an export too", "[json]") {
  Polled rig;
  const bool ours = GENERATE(true, false);
  REQUIRE(LoadText(rig.manager, Json(ours ? std::string{kHeroBank} : PolledExport(3)), "b.json").ok());
  rig.WriteLongAgo("b.json", PolledExport(2));
  CHECK(rig.Poll() == Lines{ours ? "duplicate-id" : "b"});
}

TEST_CASE("a file that was moved away and comes back unchanged is loaded again", "[json]") {
  Polled rig;
  rig.WriteLongAgo("a.json", kHeroBank);
  CHECK(rig.Poll() == Lines{"b"});
  rig.Remove("a.json");
  rig.WriteLongAgo("moved.json", Edited(kHeroBank, "'blade'", "'edge'"));
  CHECK(rig.Poll() == Lines{"b"});
  rig.Remove("moved.json");
  rig.WriteLongAgo("a.json", kHeroBank);
  CHECK(rig.Poll() == Lines{"b"});
  CHECK((rig.manager.GetBank("b")->window_names()[0] == "blade" && rig.Poll().empty()));
}

}  // namespace animgraph::test
