// Edits of states, transitions and parameters, one at a time.
#include "editing/graph_summary.hpp"
#include "preview/editing/animation_edits.hpp"
#include "preview/editing/graph_text.hpp"
#include "preview/editing/parameter_edits.hpp"
#include "preview/editing/position_edits.hpp"
#include "preview/editing/refusal.hpp"
#include "preview/editing/state_edits.hpp"
#include "preview/editing/transition_edits.hpp"

namespace animgraph::test {
namespace {

using namespace editing;

struct Fighter {
  Lines Ways() const { return WaysOut(graph.text()); }
  std::string At(std::string_view pointer) const { return graph.Spelling(graph.At(pointer)); }

  JsonText bank{Json("{'animations': [{'name': 'a', 'windows': [{'name': 'open'}, {'name': 'opened'}]}]}")};
  JsonText graph{Json(R"({ 'id': 'g', 'defaultState': 'pick', 'automatic': true,
  'parameters': [{ 'name': 'v', 'type': 'float' }, { 'name': 'vv', 'type': 'bool' }, { 'name': 'open', 'type': 'window' },
    { 'name': 'arm', 'type': 'string', 'values': ['v'] }],
  'transitions': [{ 'from': 'foot_*', 'except': 'foot_run', 'to': 'dead', 'condition': 'vv', 'restart': true }],
  'states': [
    { 'name': 'pick', 'entry': [{ 'to': 'fall', 'condition': 'v<0' }, { 'to': 'foot' }] },
    { 'name': 'foot', 'turn': 'now', 'transitions': [{ 'to': 'fall', 'condition': 'abs(v) > 9 && arm == `v`' }], 'states': [
      { 'name': 'foot_idle', 'animation': '{arm}', 'transitions': [{ 'to': 'foot_run', 'condition': 'open', 'start': 'keep' }] },
      { 'name': 'foot_run', 'animation': 'a', 'rate': 'v', 'onEnd': 'foot_idle' }] },
    { 'name': 'fall', 'animation': 'a', 'onEnd': 'pick' },
    { 'name': 'dead', 'animation': 'a', 'transitions': [] }] })")};
};

const std::string kFalls = " fall[abs(v) > 9 && arm == 'v']";
constexpr const char* kIdleToRun = "/states/1/states/0/transitions/0";

}  // namespace

TEST_CASE("a renamed state keeps all that named or matched it", "[editing]") {
  Fighter it;
  SetPositions(it.graph, std::vector<PositionDefinition>{{"foot_idle", {1.4F, -2}}});
  CHECK(PatternsGainedBy(it.graph, "fall", "foot_fall") == Lines{"foot_*"});
  RenameMember(it.graph, "foot_idle", "stand");
  RenameMember(it.graph, "foot_run", "foot_dash");
  RenameMember(it.graph, "pick", "start");
  CHECK(it.Ways() == Lines{"dead:", "fall: stand", "foot_dash:" + kFalls + " stand",
                           "stand: dead[vv]" + kFalls + " foot_dash[open]"});
  CHECK(it.At("/editor/positions/stand") == "[1, -2]");
  for (const char* name : {"", "foot", "a*"}) CHECK_THROWS_AS(RenameMember(it.graph, "fall", name), Refusal);
}

TEST_CASE("deleting takes what leads there, and what it leaves empty", "[editing]") {
  Fighter it;
  DeleteMember(it.graph, "foot");
  CHECK(it.Ways() == Lines{"dead:", "fall: fall"});
  CHECK(it.At("/states/0/entry") == Json("[{ 'to': 'fall' }]"));
  DeleteMember(it.graph, "fall");
  CHECK(it.Ways() == Lines{"dead:"});
  CHECK(it.At("/defaultState") == Json("'dead'"));
  CHECK_THROWS_AS(DeleteMember(it.graph, "dead"), Refusal);
}

TEST_CASE("grouping and ungrouping change no way out", "[editing]") {
  Fighter it;
  const Lines before = it.Ways();
  CHECK_THROWS_AS(MakeGroup(it.graph, "x", Lines{"dead", "foot_run"}), Refusal);
  it.graph.Set("/states/1/_owner", "7");
  CHECK(MakeGroup(it.graph, "foot", Lines{"dead", "foot", "foot_run"}) == "foot_2");
  CHECK(it.At("/states/1/states/1/name") == Json("'dead'"));
  CHECK(it.Ways() == before);
  Ungroup(it.graph, "foot");
  Ungroup(it.graph, "foot_2");
  CHECK(it.Ways() == before);
  CHECK(MemberNames(it.graph) == std::set<std::string>{"pick", "foot_idle", "foot_run", "fall", "dead"});
  CHECK(FindMember(it.graph, "foot_run")["turn"].text == "now");
  CHECK(FindMember(it.graph, "foot_idle")["_owner"].Whole() == 7);
}

TEST_CASE("a name that a file has twice can be mended", "[editing]") {
  JsonText graph{Json(
      "{'defaultState': 'a', 'transitions': [{'from': 'g', 'to': 'a'}], 'states': [{'name': 'a', 'animation': 'x'}, "
      "{'name': 'a', 'animation': 'y'}, {'name': 'g', 'states': [{'name': 'g', 'animation': 'z'}]}]}")};
  CHECK_THROWS_AS(Ungroup(graph, "g"), Refusal);
  DeleteMember(graph, "a");
  CHECK((graph.At("/states/0/animation").text == "y" && graph.At("/transitions/0/to").text == "a"));
}

TEST_CASE("what stands in place of a list is not moved", "[editing]") {
  const std::string text = Json(
      "{'states': [{'name': 'a', 'transitions': 'b'}, "
      "{'name': 'b', 'animation': {'clip': 'x', 'weight': 1}, 'transitions': []}]}");
  JsonText graph{text};
  CHECK_THROWS_AS(SetSource(graph, "/states/0/transitions", {"b"}), Refusal);
  CHECK_THROWS_AS(graph.Move("/states/1/animation/weight", "/states/1/animation", 0), Refusal);
  CHECK_THROWS_AS(graph.Move("/states/2", "/states", 0), Refusal);
  CHECK(LastIndex("/states/1/animation/clip") == 0);
  CHECK(graph.text() == text);
}

TEST_CASE("a parameter called direction can be declared if a condition reads it", "[editing]") {
  JsonText graph{Json("{'states': [{'name': 'a', 'transitions': [{'to': 'a', 'condition': 'direction > 0'}]}]}")};
  AddParameter(graph, "direction", ParameterType::kFloat);
  CHECK(FindParameter(graph, "direction"));
}

TEST_CASE("a state that joins a group gets its transitions", "[editing]") {
  Fighter it;
  MoveMember(it.graph, AddState(it.graph, "fall", "a", ""), "foot");
  CHECK(it.Ways()[2] == "fall_2:" + kFalls);
  CHECK_THROWS_AS(MoveMember(it.graph, "foot", "foot"), Refusal);
}

TEST_CASE("a reconnected transition keeps its keys", "[editing]") {
  Fighter it;
  SetTarget(it.graph, kIdleToRun, "dead");
  const std::string shared = SetSource(it.graph, kIdleToRun, {.from = {"f*"}});
  CHECK(it.At(shared) == Json("{ 'to': 'dead', 'condition': 'open', 'start': 'keep', 'from': 'f*' }"));
  CHECK_FALSE(IsTerminal(FindMember(it.graph, "foot_idle")));
  CHECK(it.At(SetSource(it.graph, "/transitions/0", {"fall"})) == Json("{ 'to': 'dead', 'condition': 'vv' }"));
  CHECK(SetSource(it.graph, "/states/2/onEnd", {"dead"}) == "/states/3/onEnd");
  CHECK(it.Ways()[0] == "dead: foot_idle");
  CHECK_THROWS_AS(SetSource(it.graph, "/transitions/0", {"pick"}), Refusal);
}

TEST_CASE("reordering changes what is tried first, also past a shared transition", "[editing]") {
  Fighter it;
  const std::string last = Connect(it.graph, {"foot_idle"}, "fall");
  it.graph.Set(std::string{kIdleToRun} + "/priority", "-3");
  CHECK(it.Ways()[2] == "foot_idle: dead[vv]" + kFalls + " fall foot_run[open]");
  const std::string moved = Reorder(it.graph, last, kIdleToRun, false);
  CHECK(it.Ways()[2] == "foot_idle: dead[vv]" + kFalls + " foot_run[open] fall");
  Reorder(it.graph, moved, "/transitions/0", true);
  CHECK(it.Ways()[2] == "foot_idle: fall dead[vv]" + kFalls + " foot_run[open]");
}

TEST_CASE("entries are spelt out as they need to be", "[editing]") {
  Fighter it;
  SetCondition(it.graph, AddEntry(it.graph, "foot", "foot_run"), "v >= 0");
  CHECK(it.At("/states/1/entry/0") == Json("{ 'to': 'foot_run', 'condition': 'v >= 0' }"));
  CHECK(it.At("/states/1/entry/1") == Json("{ 'to': 'foot_idle' }"));
  CHECK(it.Ways()[1] == "fall: foot_run");
  RemoveWay(it.graph, "/states/0/entry/1");
  CHECK_THROWS_AS(RemoveWay(it.graph, "/states/0/entry/0"), Refusal);
}

TEST_CASE("in a plain graph, a state without transitions gets its empty list", "[editing]") {
  JsonText graph{Json("{'id': 'g', 'defaultState': 'a', 'states': [{'name': 'a', 'animation': 'a', 'onEnd': 'a'}]}")};
  const std::string way = Connect(graph, {AddState(graph, "b", "b", "")}, "a");
  SetOnEnd(graph, "/states/0", "");
  CHECK(WaysOut(graph.text()) == Lines{"a:", "b: a"});
  RemoveWay(graph, way);
  SetOnEnd(graph, "/states/0", "b");
  CHECK(WaysOut(graph.text()) == Lines{"a: b", "b:"});
}

TEST_CASE("a parameter is renamed in each use, and nowhere else", "[editing]") {
  Fighter it;
  CHECK(UsesOfParameter(it.graph, "v") ==
        Lines{"/states/1/transitions/0/condition", "/states/0/entry/0/condition", "/states/1/states/1/rate"});
  RenameParameter(it.graph, it.bank, "v", "speed.x");
  RenameParameter(it.graph, it.bank, "arm", "weapon");
  RenameParameter(it.graph, it.bank, "open", "combo");
  CHECK(it.Ways()[2] == "foot_idle: dead[vv] fall[abs(speed.x) > 9 && weapon == 'v'] foot_run[combo]");
  CHECK(it.At("/states/1/states/0/animation") == Json("'{weapon}'"));
  CHECK(it.bank.text() == Json("{'animations': [{'name': 'a', 'windows': [{'name': 'combo'}, {'name': 'opened'}]}]}"));
  for (const char* name : {"vv", "a b", "2x", "and", "state_time", "direction"})
    CHECK_THROWS_AS(RenameParameter(it.graph, it.bank, "combo", name), Refusal);
}

TEST_CASE("a state keeps its clips as it changes how it picks them", "[editing]") {
  Fighter it;
  SetPlaying(it.graph, "/states/2", Playing::kByCondition, "");
  AddChoice(it.graph, "/states/2", "b");
  CHECK(it.At("/states/2/animation") == Json("[{ 'clip': 'b', 'condition': 'false' }, { 'clip': 'a' }]"));
  SetPlaying(it.graph, "/states/2", Playing::kByWeight, "");
  CHECK(it.At("/states/2/animation") == Json("[{ 'clip': 'b', 'weight': 1 }, { 'clip': 'a', 'weight': 1 }]"));
  RemoveChoice(it.graph, "/states/2/animation/0");
  SetPlaying(it.graph, "/states/2", Playing::kOneClip, "");
  CHECK(it.At("/states/2/animation") == Json("'a'"));
}

TEST_CASE("positions leave another tool's keys alone", "[editing]") {
  const std::vector<PositionDefinition> positions{{"a", {1, 2}}};
  JsonText graph{Json("{ 'editor': { 'zoom': 2 } }")};
  SetPositions(graph, positions);
  CHECK(graph.At("/editor/zoom").Whole() == 2);
  CHECK(graph.At("/editor/positions/a/1").Whole() == 2);
  JsonText taken{Json("{ 'editor': 'vim' }")};
  CHECK_THROWS_AS(SetPositions(taken, positions), Refusal);
}

}  // namespace animgraph::test
