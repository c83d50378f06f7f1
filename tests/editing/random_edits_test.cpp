// Seeded random edits of the shipped graphs, saved as people save files.
#include "editing/dressing.hpp"
#include "editing/edit_picker.hpp"
#include "editing/graph_summary.hpp"

namespace animgraph::test {
namespace {

std::string InSomeEncoding(const std::string& text, unsigned seed) {
  if (seed % 4 < 2) return (seed % 4 == 0 ? "" : "\xEF\xBB\xBF") + text;
  std::string bytes = seed % 4 == 2 ? "\xFF\xFE" : "\xFE\xFF";
  for (const char c : text) bytes += seed % 4 == 2 ? std::string{c, '\0'} : std::string{'\0', c};
  return bytes;
}

Lines Unordered(Lines ways) {
  for (std::string& line : ways) std::sort(line.begin(), line.end());
  return ways;
}

bool HasErrors(const Lines& ways) { return ways.front().find("error: ") != std::string::npos; }

}  // namespace

// The twin gets the same edits on the same graph without any white space, so it shows that style changes nothing.
TEST_CASE("after random edits the saved text loads to the same graph, and undoing all restores the bytes",
          "[editing]") {
  const std::string name = GENERATE("action_hero", "platformer_hero", "ranger", "thesee");
  boost::json::value shipped =
      PlainValue(ReadText(ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations/AnimationGraphs/" + name + "_animgraph.json"));
  shipped.as_object()["studio"] = {{"owner", "art"}};
  for (unsigned seed = 0; seed < 8 * kGameFactor; ++seed) {
    Dice dice{seed + static_cast<unsigned>(1000 * name.size())};
    const TempFolder folder;
    const std::string original = InSomeEncoding(Dresser{dice}.Dress(shipped), seed);
    const std::string path = folder.Write("graph.json", original);
    const std::string bank = folder.Write("bank.json", "{}");
    editing::Project project{path, bank};
    editing::Project twin{folder.Write("twin.json", boost::json::serialize(shipped)), bank};
    Lines ways = WaysOut(original);
    for (int step = 0; step < 14; ++step) {
      const RandomEdit edit = EditPicker{project.graph().json(), dice, step}.Pick();
      CAPTURE(name, seed, step, edit.label, twin.graph().bytes());
      const std::string refusal = project.Apply(edit.label, edit.apply);
      REQUIRE(refusal == twin.Apply(edit.label, edit.apply));
      REQUIRE((refusal.empty() || std::isupper(refusal[0]) != 0 || refusal[0] == '\''));  // meant for the designer
      const Lines now = WaysOut(project.graph().bytes());
      INFO(now.front());
      if (HasErrors(now) && edit.may_go_round && now.front().find("circle") != std::string::npos) {
        project.Undo();
        twin.Undo();
        continue;
      }
      REQUIRE_FALSE(HasErrors(now));
      if (edit.keeps_ways) REQUIRE(Unordered(now) == Unordered(ways));
      ways = now;
    }
    REQUIRE(project.Save().ok());
    const std::string saved = ReadText(path);
    CHECK(PlainValue(saved) == PlainValue(twin.graph().bytes()));
    CHECK(PlainValue(saved).at("studio") == shipped.at("studio"));
    CHECK(WaysOut(saved) == WaysOut(twin.graph().bytes()));
    CHECK(saved.substr(0, seed % 4 == 0 ? 0 : 2) == original.substr(0, seed % 4 == 0 ? 0 : 2));
    int steps = 0;
    for (; !project.undo_label().empty(); ++steps) project.Undo();
    REQUIRE(project.Save().ok());
    CHECK(ReadText(path) == original);
    while (steps-- > 0) project.Redo();
    CHECK(project.graph().bytes() == saved);
  }
}

}  // namespace animgraph::test
