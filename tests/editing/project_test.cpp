// Undo, saving and changes by others.
#include "preview/editing/project.hpp"

#include "json/exports.hpp"
#include "preview/editing/refusal.hpp"

namespace animgraph::test {
namespace {

struct OpenProject {
  std::string SetId(const std::string& id, bool merge = false) {
    return project.Apply(
        "id", [&](editing::Texts& texts) { texts.graph.Set("/id", '"' + id + '"'); }, merge);
  }
  std::string id() const { return project.graph().json().root()["id"].text; }

  TempFolder folder;
  std::string graph = folder.Write("g.json", R"({"id": "g"})");
  std::string bank = folder.Write("b.json", R"({"id": "b"})");
  editing::Project project{graph, bank};
};

}  // namespace

TEST_CASE("typing is one step, and one that changes nothing is none", "[editing]") {
  OpenProject it;
  for (const char* id : {"h", "he"}) it.SetId(id, true);
  it.project.EndStep();
  for (const char* id : {"her", "he"}) it.SetId(id, true);
  it.SetId("he");
  it.project.Undo();
  CHECK(it.id() == "g");
  CHECK_FALSE(it.project.unsaved());
  CHECK(it.project.undo_label().empty());
  it.project.Redo();
  CHECK(it.id() == "he");
}

TEST_CASE("an edit that is refused halfway changes nothing", "[editing]") {
  OpenProject it;
  CHECK(it.project.Apply("x", [](editing::Texts& texts) {
    texts.bank.Set("/id", "1");
    throw editing::Refusal{"No"};
  }) == "No");
  CHECK_FALSE(it.project.unsaved());
}

TEST_CASE("a file that others change is followed, but never over unsaved work, nor overwritten unasked", "[editing]") {
  OpenProject it;
  it.folder.Write("g.json", R"({"id": "first"})");
  CHECK(it.project.Poll());
  CHECK(it.id() == "first");
  it.SetId("mine");
  it.folder.Write("g.json", R"({"id": "second"})");
  CHECK(it.project.Save().ok());  // with no poll in between
  CHECK(it.project.in_conflict());
  CHECK(ReadText(it.graph) == R"({"id": "second"})");
  CHECK(it.id() == "mine");
  SECTION("theirs can be taken, and that undone") {
    it.project.TakeTheirs();
    CHECK(it.id() == "second");
    CHECK_FALSE(it.project.unsaved());
    it.project.Undo();
    CHECK(it.project.in_conflict());
    it.project.Redo();
    CHECK_FALSE(it.project.in_conflict());
    it.project.Undo();
    it.project.Save();
    CHECK(ReadText(it.graph) == R"({"id": "second"})");
  }
  SECTION("or left") { CHECK(it.project.in_conflict()); }
  CHECK(it.project.Save(true).ok());
  CHECK(ReadText(it.graph) == R"({"id": "mine"})");
  CHECK_FALSE(it.project.unsaved());
}

TEST_CASE("a save writes both files or neither, and brings back one that is gone", "[editing]") {
  OpenProject it;
  it.SetId("new");
  std::filesystem::remove(it.bank);
  std::filesystem::create_directory(it.bank);
  CHECK(Codes(it.project.Save()) == Lines{"unwritable-file"});
  CHECK(ReadText(it.graph) == R"({"id": "g"})");
  CHECK(it.project.unsaved());
  CHECK(Codes(it.project.MissingFiles()) == Lines{"unreadable-file"});
  std::filesystem::remove(it.bank);
  CHECK(it.project.Save().ok());
  CHECK(ReadText(it.bank) == R"({"id": "b"})");
}

TEST_CASE("an export is never written, and neither is a bank that was not opened", "[editing]") {
  OpenProject it;
  const std::string bytes = Json(Aseprite(Numbered("k", 2), TagOf("a", 0, 1)));
  const std::string art = it.folder.Write("art.json", bytes);
  const std::string beside = it.folder.path() + "/art_animbank.json";
  const auto edit = [](editing::Texts& texts) { texts.bank.Set("/hotSpot", R"({"x": 1, "y": 2})"); };
  editing::Project first{it.graph, art};
  CHECK(first.Save().ok());
  CHECK_FALSE(std::filesystem::exists(beside));
  CHECK(first.Apply("x", edit).empty());
  CHECK(first.Save().ok());
  AnimationManager manager;
  CHECK(LoadFile(manager, beside).banks == std::vector<std::string_view>{"art"});
  editing::Project second{it.graph, art};
  CHECK_THAT(second.Apply("x", edit), Catch::Matchers::EndsWith("open 'art_animbank.json' instead"));
  CHECK(ReadText(art) == bytes);
}

}  // namespace animgraph::test
