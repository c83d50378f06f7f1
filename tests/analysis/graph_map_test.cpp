// Maps of graphs: what they show, and where.
#include "animgraph/graph_map.hpp"

#include "animgraph/condition_names.hpp"
#include "animgraph/detail/map/definition_of_graph.hpp"
#include "animgraph/files.hpp"
#include "support/support.hpp"

namespace animgraph::test {
namespace {

using detail::map::IsFrame;
using detail::map::Overlap;

GraphMap MapOf(std::string_view json, std::span<const PositionDefinition> earlier = {}) {
  return GraphMap{*ParseText(Json(json)).graph(), earlier};
}

PointF CentreOfNode(const GraphMap& map, std::string_view name) {
  return detail::map::CentreOf(map.nodes()[map.FindNode(name)].area);
}

// Two nodes overlap just if one lies in the other.
void CheckNothingOverlaps(const GraphMap& map) {
  std::size_t wrong = 0;
  for (std::size_t later = 0; later < map.nodes().size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier)
      wrong += Overlap(map.nodes()[earlier].area, map.nodes()[later].area) !=
                       detail::map::LiesIn(map.nodes(), later, earlier)
                   ? 1U
                   : 0U;
  }
  CHECK(wrong == 0);
}

std::size_t ArrowsThroughNodes(const GraphMap& map) {
  std::size_t count = 0;
  for (const MapArrow& arrow : map.arrows()) {
    for (std::size_t node = 0; node < map.nodes().size(); ++node) {
      bool cuts = false;
      for (std::size_t end = 1; end < arrow.path.size(); ++end)
        cuts = cuts || detail::map::Line{arrow.path[end - 1], arrow.path[end]}.Cuts(map.nodes()[node].area);
      count += cuts && !IsFrame(map.nodes()[node]) && node != arrow.from && node != arrow.to ? 1U : 0U;
    }
  }
  return count;
}

std::string PositionedGraph(std::string_view editor) {
  return detail::Join({"{'id': 'g', 'defaultState': 'a', 'editor': ", editor,
                       ", 'states': [{'name': 'a', 'animation': 'a', 'onEnd': 'c'},"
                       "{'name': 'g', 'states': [{'name': 'b', 'animation': 'a', 'onEnd': 'a'}]}, {'name': 'c', "
                       "'animation': 'a', 'onEnd': 'g'}]}"});
}

}  // namespace

TEST_CASE("a shipped graph's map is clear, and has an arrow for each way out of each state", "[analysis]") {
  const std::string name = GENERATE("action_hero", "platformer_hero", "ranger", "character");
  const ParsedFile file =
      ParseFile(ANIMGRAPH_SOURCE_DIR "/Gamedata/Animations/AnimationGraphs/" + name + "_animgraph.json");
  const GraphMap map{*file.graph()};
  CAPTURE(name);
  CheckNothingOverlaps(map);
  CHECK(ArrowsThroughNodes(map) <= map.arrows().size() / 40);  // the search is a heuristic, and rounding steers it
  CHECK((std::max)(map.Bounds().w, map.Bounds().h) < 1250);

  BasicRig<BasicAnimator<kMaxRoom>> rig;
  const Graph& graph = *rig.manager.GetGraph(file.LoadInto(rig.manager).graphs.at(0));
  REQUIRE(rig.system.Attach(0, {.graph = graph.id()}).ok());
  for (const std::string_view state : graph.state_names()) {
    rig.system.ForceState(0, state);
    const std::vector<std::size_t> arrows = map.ArrowsOf(rig.system.Explain(0));
    CHECK(std::count(arrows.begin(), arrows.end(), kNotOnMap) == 0);
  }

  // The inspector has only the loaded graph, and must come to the same picture.
  const GraphMap loaded{detail::map::Outliner{detail::Access::DataOf(graph)}.Outline(), map.Positions()};
  REQUIRE(loaded.arrows().size() == map.arrows().size());
  for (std::size_t arrow = 0; arrow < map.arrows().size(); ++arrow) {
    CHECK(loaded.arrows()[arrow].pointer == map.arrows()[arrow].pointer);
    CHECK(detail::map::Distance(loaded.arrows()[arrow].path.back(), map.arrows()[arrow].path.back()) < 1);
  }
}

TEST_CASE("nodes lie where the file says, then where they lay, and else at a free spot", "[analysis]") {
  const std::vector<PositionDefinition> earlier{{"a", {5, 5}}, {"b", {300, 0}}};
  GraphMap map = MapOf(PositionedGraph("{'positions': {'a': [0, -7.5], 'gone': [1, 1]}}"), earlier);
  CHECK(CentreOfNode(map, "a") == PointF{0, -7.5F});
  CHECK(CentreOfNode(map, "b") == PointF{300, 0});
  CheckNothingOverlaps(map);
  map.Move(std::array{map.FindNode("g")}, {0, 500});
  CHECK(CentreOfNode(map, "b") == PointF{300, 500});
  CheckNothingOverlaps(map);
}

TEST_CASE("a node in a stranger's frame is pushed out of it", "[analysis]") {
  GraphMap map = MapOf(PositionedGraph(GENERATE("{'positions': {'a': [0, 0], 'b': [0, 0], 'c': [0, 0]}}",
                                                "{'positions': {'a': [0, 70], 'b': [0, 0], 'c': [0, 130]}}")));
  CHECK(map.MakeRoom());
  CheckNothingOverlaps(map);
  CHECK_FALSE(map.MakeRoom());
}

TEST_CASE("whatever else stands under 'editor' is passed over in silence", "[analysis]") {
  const std::string text = PositionedGraph(
      GENERATE("7", "{'positions': []}", "{'positions': {'a': [1], 'b': ['1', 2], 'c': [1e400, 0], 'g': {}}}"));
  CHECK(Check(text).diagnostics.empty());
  CHECK(ParseText(Json(text)).graph()->positions.empty());
}

TEST_CASE("a graph with errors has a map, on which they can be found", "[analysis]") {
  const std::string text =
      "{'id': 'g', 'defaultState': 'x', 'automatic': true, 'transitions': [{'to': 'a'}, {'from': ['a', 'y'], 'to': "
      "'z'}], 'states': ["
      "{'name': 'a', 'animation': 'a', 'transitions': [{'to': 'x'}, {'to': 'a', 'condition': '>'}]}, {'name': 'a'}, 7, "
      "{'states': []}]}";
  const GraphMap map = MapOf(text);
  CheckNothingOverlaps(map);
  CHECK(map.Locate("/states/0/transitions/0/to") == MapPart{.node = 0});
  CHECK(map.arrows()[map.Locate("/states/0/transitions/1/condition").arrow].condition == ">");
  CHECK(map.Locate("/transitions/1/to") == MapPart{.node = map.FindNode("from a, y")});
  CHECK_FALSE(map.Locate("/states/10"));
  CHECK(GraphMap{GraphDefinition{}}.nodes().empty());
}

TEST_CASE("the largest graph has a map", "[analysis]") {
  GraphDefinition graph;
  for (std::size_t state = 0; state < kMaxStates; ++state)
    graph.states.push_back({.name = std::to_string(state), .transitions = {{std::to_string(state * 7 % kMaxStates)}}});
  const GraphMap map{graph};
  CHECK(map.arrows().size() == kMaxStates);
  CHECK(map.Bounds().w < 2 * map.Bounds().h);
  CHECK(map.Bounds().h < 2 * map.Bounds().w);
}

TEST_CASE("the names in a condition are neither functions, keywords nor texts", "[analysis]") {
  using Names = std::vector<std::string_view>;
  CHECK(NamesInCondition("not a.b and abs(v) > 1e3 || s == 'v' && frame () < v") == Names{"a.b", "v", "s", "v"});
  CHECK(NamesInCondition("é >> \xFF x 'open") == Names{"é", "x"});
}

}  // namespace animgraph::test
