#include "animgraph/files.hpp"

#include "animgraph/messages.hpp"
#include "json/exports.hpp"

namespace animgraph::test {
namespace {

using Ids = std::vector<std::string_view>;

std::string OneTagExport() { return Json(Aseprite(Numbered("k", 2), TagOf("idle", 0, 1))); }

}  // namespace

TEST_CASE("a list of files loads as a folder would, and reloads when it changes", "[json]") {
  const TempFolder folder;
  folder.Write("art.json", OneTagExport());
  folder.Write("bank.json", Json("{'id': 'b', 'import': 'art.json'}"));
  folder.Write("notes.txt", "");
  const std::filesystem::path graph = folder.Write("graph.json", Json(kHeroGraph));
  Report listing;
  std::vector<std::filesystem::path> files = FindDataFiles(folder.path(), listing);
  CHECK(listing.diagnostics.empty());
  REQUIRE(files.size() == 3);
  CHECK(files.back() == graph);
  files.push_back(graph);

  AnimationManager manager;
  const Report loaded = LoadFiles(manager, files);
  CHECK(loaded.ToString().empty());
  CHECK(loaded.graphs == Ids{"g"});
  CHECK(loaded.banks == Ids{"b"});
  CHECK(Codes(LoadFiles(manager, {graph})) == Lines{"duplicate-id"});

  CHECK(ReloadChangedFiles(manager, files).banks.empty());
  folder.Write("art.json", OneTagExport() + " ");
  const Report reloaded = ReloadChangedFiles(manager, files);
  CHECK(reloaded.graphs.empty());
  CHECK(reloaded.banks == Ids{"b"});

  CHECK(FindDataFiles(folder.path() + "/none", listing).empty());
  CHECK(Codes(listing) == Lines{"unreadable-file"});
}

TEST_CASE("a parsed text gives a definition that can be edited and loaded", "[json]") {
  const ParsedFile file = ParseText(Json(kHeroGraph));
  CHECK(file.report().diagnostics.empty());
  CHECK(file.bank() == nullptr);
  CHECK_FALSE(file.is_export());
  REQUIRE(file.graph() != nullptr);
  GraphDefinition edited = *file.graph();
  edited.id = "copy";
  AnimationManager manager;
  CHECK(LoadDefinition(manager, edited).graphs == Ids{"copy"});
  CHECK(file.LoadInto(manager).graphs == Ids{"g"});
  CHECK(Codes(file.LoadInto(manager)) == Lines{"duplicate-id"});
}

TEST_CASE("parsing reports the faults of reading, and loading it reports what LoadText does", "[json]") {
  const std::string faulty =
      Json(Edited(Edited(kHeroGraph, "'animation': 'walk'", "'animation': 7"), "'to': 'walk'", "'to': 'x'"));
  CHECK(Codes(ParseText(faulty).report()) == Lines{"wrong-type"});
  CHECK(Codes(ParseText(faulty, "t", {}, {.json_depth = 1}).report()) == Lines{"limit"});
  for (const std::string& text : {faulty, std::string{"{"}, OneTagExport()}) {
    AnimationManager direct;
    AnimationManager parsed;
    CHECK(ParseText(text, "my art.json").LoadInto(parsed).ToString() ==
          LoadText(direct, text, "my art.json").ToString());
    CHECK(parsed.GraphIds().empty());
    CHECK(parsed.BankIds() == direct.BankIds());
  }
}

TEST_CASE("a parsed file has what it imports, and its clips know where they were written", "[json]") {
  const TempFolder folder;
  const std::string art = folder.Write("art.json", OneTagExport());
  CHECK(ParseFile(art).is_export());
  const ParsedFile file = ParseFile(folder.Write("bank.json", Json("{'id': 'b', 'import': 'art.json'}")));
  CHECK_FALSE(file.is_export());
  AnimationManager manager;
  REQUIRE(file.LoadInto(manager).ok());
  ReportBuilder builder;
  builder.Add(Severity::kWarning, DiagnosticCode::kBadValue, manager.GetBank("b")->ViewClip("idle")->place(), "here");
  const Diagnostic found = builder.Build().diagnostics.at(0);
  CHECK(found.file.ends_with("/art.json"));
  CHECK(found.pointer.starts_with("/meta/frameTags/0"));

  const ParsedFile missing = ParseFile(folder.path() + "/none.json");
  CHECK(Codes(missing.report()) == Lines{"unreadable-file"});
  CHECK(Codes(missing.LoadInto(manager)) == Lines{"unreadable-file"});
}

}  // namespace animgraph::test
