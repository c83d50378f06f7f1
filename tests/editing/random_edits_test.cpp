// Seeded random edits of the shipped graphs, saved as people save files.
#include <functional>

#include "editing/dressing.hpp"
#include "editing/graph_summary.hpp"
#include "preview/editing/graph_text.hpp"
#include "preview/editing/parameter_edits.hpp"
#include "preview/editing/position_edits.hpp"
#include "preview/editing/project.hpp"
#include "preview/editing/state_edits.hpp"
#include "preview/editing/transition_edits.hpp"

namespace animgraph::test {
namespace {

struct RandomEdit {
  std::string label;
  std::function<void(editing::Texts&)> apply;
  bool keeps_ways = false;    // each state has the same ways out afterwards, in some order
  bool may_go_round = false;  // it may make entries lead in a circle, which is the designer's error
};

class EditPicker {
 public:
  EditPicker(const editing::JsonText& graph, Dice& dice, int step) : dice_(dice), fresh_(tools::Concat("new", step)) {
    for (const editing::JsonValue* member : editing::MembersIn(graph.root())) {
      members_.push_back((*member)["name"].text);
      if (!(*member)["states"].items.empty()) groups_.push_back(members_.back());
      if ((*member)["onEnd"]) ways_.push_back((*member)["onEnd"].pointer);
      for (const editing::JsonValue& entry : (*member)["entry"].items) ways_.push_back(entry.pointer);
    }
    for (const editing::JsonValue* way : editing::AllTransitions(graph.root())) ways_.push_back(way->pointer);
    for (const editing::JsonValue& parameter : graph.root()["parameters"].items)
      parameters_.push_back(parameter["name"].text);
  }

  RandomEdit Pick() {
    using namespace editing;
    const std::string a = Any(members_);
    const std::string b = Any(members_);
    const std::string group = Any(groups_);
    const std::string way = Any(ways_);
    const std::string parameter = Any(parameters_);
    const std::string fresh = fresh_;
    const Source source = dice_.OneIn(4) ? Source{.from = {"*"}} : Source{b};
    const PointF at{static_cast<float>(dice_.Below(900)), -40};
    switch (dice_.Below(way.empty() ? 11 : 16)) {
      case 0: return {"add state", [=](Texts& t) { AddState(t.graph, a, "clip", group); }};
      case 1: return {"add junction", [=](Texts& t) { AddJunction(t.graph, fresh, a, ""); }, true};
      case 2:
        return {"rename", [=](Texts& t) { RenameMember(t.graph, a, fresh), RenameMember(t.graph, fresh, a); }, true};
      case 3: return {"rename for good", [=](Texts& t) { RenameMember(t.graph, a, fresh); }};
      case 4: return {"delete", [=](Texts& t) { DeleteMember(t.graph, a); }, false, true};
      case 5: return {"group", [=](Texts& t) { MakeGroup(t.graph, fresh, Lines{a, b}); }, false, true};
      case 6: return {"ungroup", [=](Texts& t) { Ungroup(t.graph, group); }, true};
      case 7: return {"regroup", [=](Texts& t) { MoveMember(t.graph, a, group); }, false, true};
      case 8: return {"connect", [=](Texts& t) { Connect(t.graph, source, a); }, false, true};
      case 9:
        return {"move",
                [=](Texts& t) {
                  SetPositions(t.graph, std::vector<PositionDefinition>{{a, at}, {"x/~", at}});
                },
                true};
      case 10:
        return {"terminal", [=](Texts& t) {
                  if (!IsGroupOrJunction(FindMember(t.graph, a))) SetTerminal(t.graph, a, at.x < 300);
                }};
      case 11: return {"head", [=](Texts& t) { SetTarget(t.graph, way, a); }, false, true};
      case 12: return {"tail", [=](Texts& t) { SetSource(t.graph, way, source); }, false, true};
      case 13: return {"remove", [=](Texts& t) { RemoveWay(t.graph, way); }, false, true};
      case 14:
        return {"reorder",
                [=](Texts& t) {
                  if (!IsEntry(way) && !IsOnEnd(way)) Reorder(t.graph, way, ParentPointer(way) + "/0", true);
                },
                true};
      default: return {"rename parameter", [=](Texts& t) { RenameParameter(t.graph, t.bank, parameter, fresh); }};
    }
  }

 private:
  std::string Any(const Lines& names) {
    return names.empty() ? "" : names[static_cast<std::size_t>(dice_.Below(static_cast<int>(names.size())))];
  }

  Dice& dice_;
  std::string fresh_;
  Lines members_;
  Lines groups_;
  Lines ways_;
  Lines parameters_;
};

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
