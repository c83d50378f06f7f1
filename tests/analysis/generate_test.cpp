#include "animgraph/generate.hpp"

#include <map>
#include <sstream>

#include "animgraph/analysis.hpp"
#include "support/support.hpp"

namespace animgraph::test {
namespace {

// The arrows of the Mermaid chart, as `from -> to: label`. A frame's name is in [ ], and an entry is `(entry)`.
Lines ArrowsDrawn(const std::string& keys) {
  AnimationManager manager;
  Load(manager,
       "{'id': 'g', 'automatic': true, 'parameters': [{'name': 'p', 'type': 'bool'}, "
       "{'name': 'q', 'type': 'bool'}, {'name': 'hit', 'type': 'trigger'}], " +
           keys + "}");
  REQUIRE(manager.GetGraph("g") != nullptr);
  std::istringstream chart{MermaidDiagram(*manager.GetGraph("g"))};
  std::map<std::string, std::string> names;
  Lines arrows;
  std::string line;
  std::getline(chart, line);
  std::getline(chart, line);  // the start
  while (std::getline(chart, line)) {
    line.erase(0, line.find_first_not_of(' '));
    const std::size_t quote = line.find('"');
    const std::string text = quote == std::string::npos ? "" : line.substr(quote + 1, line.rfind('"') - quote - 1);
    if (line.starts_with("subgraph ")) {
      names[line.substr(9, line.find(' ', 9) - 9)] = "[" + text + "]";
    } else if (line.find("->") != std::string::npos || line.find("==>") != std::string::npos) {
      arrows.push_back(names.at(line.substr(0, line.find(' '))) + " -> " + names.at(line.substr(line.rfind(' ') + 1)) +
                       (text.empty() ? "" : ": " + text));
    } else if (quote != std::string::npos) {
      names[line.substr(0, line.find_first_of("([{"))] = text == " " ? "(entry)" : text;
    }
  }
  return arrows;
}

// States without transitions of their own.
std::string BareStates(std::initializer_list<std::string> names) {
  std::string list;
  for (const std::string& name : names)
    list += (list.empty() ? "{'name': '" : ", {'name': '") + name + "', 'animation': 'a'}";
  return list;
}

}  // namespace

TEST_CASE("a graph is drawn as manual or as automatic", "[analysis]") {
  AnimationManager manager;
  Load(manager, kHeroGraph);
  const Graph& graph = *manager.GetGraph("g");
  CHECK(DotDiagram(graph).find("n0 -> n1 [label=\"\"]") != std::string::npos);
  CHECK(DotDiagram(graph, true).find("n0 -> n1 [label=\"\" style=dashed]") != std::string::npos);
  CHECK(MermaidDiagram(graph).find("n0 --> n1") != std::string::npos);
  CHECK(MermaidDiagram(graph, true).find("n0 -.-> n1") != std::string::npos);
}

TEST_CASE("a diagram shows onEnd and a transition's start", "[analysis]") {
  AnimationManager manager;
  Load(manager,
       "{'id': 'g', 'defaultState': 'a', 'automatic': true, 'states': ["
       "{'name': 'a', 'animation': [], 'transitions': [{'to': 'b', 'condition': 'p', 'priority': 1, 'start': 2}]},"
       "{'name': 'b', 'animation': 'b', 'onEnd': 'a', 'transitions': [{'to': 'a', 'start': 'keep'}]}]}");
  const std::string dot = DotDiagram(*manager.GetGraph("g"));
  const std::string chart = MermaidDiagram(*manager.GetGraph("g"));
  INFO(dot << chart);
  for (const char* line :
       {R"(n0 -> n1 [label=" p\npriority 1\nstart 2 "])", R"(n1 -> n0 [label=" start keep " style=dashed])",
        R"(n1 -> n0 [label=" onEnd " penwidth=2.5])"})
    CHECK(dot.find(line) != std::string::npos);
  for (const char* line :
       {R"(n0 -->|"p<br>priority 1<br>start 2"| n1)", R"(n1 -.->|"start keep"| n0)", R"(n1 ==>|"onEnd"| n0)"})
    CHECK(chart.find(line) != std::string::npos);
}

TEST_CASE("arrows start and end at a group's frame, or inside it if they stay there", "[analysis]") {
  CHECK(ArrowsDrawn("'defaultState': 'outer', 'states': ["
                    "{'name': 'outer', 'transitions': [{'to': 'away', 'condition': 'p', 'except': 'inner'},"
                    "                                  {'to': 'c', 'condition': 'q'}], 'states': ["
                    "  {'name': 'inner', 'transitions': [{'to': 'pick', 'condition': 'hit'}], 'states': [" +
                    BareStates({"a", "b"}) +
                    "]},"
                    "  {'name': 'c', 'animation': 'a', 'transitions': [{'to': 'outer'}]}]},"
                    "{'name': 'away', 'animation': 'a', 'transitions': [{'to': 'inner'}]},"
                    "{'name': 'pick', 'entry': [{'to': 'c', 'condition': 'p'}, {'to': 'away'}]}]") ==
        Lines{"(entry) -> [inner]", "(entry) -> a", "pick -> c: p", "pick -> away: else",
              "[outer] -> away: p<br>except inner", "any in outer -> c: q", "[inner] -> pick: hit", "c -> (entry)",
              "away -> [inner]"});
}

TEST_CASE("an entry's conditions are numbered if there are several", "[analysis]") {
  CHECK(ArrowsDrawn("'defaultState': 'j', 'states': [" + BareStates({"a", "b", "c"}) +
                    ", {'name': 'j', 'entry': [{'to': 'a', 'condition': 'p'}, {'to': 'b', 'condition': 'q'}, 'c']}]") ==
        Lines{"j -> a: 1#58; p", "j -> b: 2#58; q", "j -> c: else"});
}

TEST_CASE("an inherited onEnd is drawn once, from its group", "[analysis]") {
  CHECK(ArrowsDrawn("'defaultState': 'idle', 'states': [{'name': 'idle', 'animation': 'a', 'transitions': [{'to': 'a'},"
                    "{'to': 'b'}, {'to': 'c'}]}, {'name': 'acts', 'onEnd': 'idle', 'states': [" +
                    BareStates({"a"}) + ", {'name': 'deep', 'states': [" + BareStates({"b"}) +
                    "]},"
                    "{'name': 'c', 'animation': 'a', 'onEnd': 'a'}]}]") ==
        Lines{"(entry) -> a", "(entry) -> b", "idle -> a", "idle -> b", "idle -> c", "[acts] -> idle: onEnd",
              "c -> a: onEnd"});
}

TEST_CASE("a pattern that matches just one prefix's states is drawn from their frame", "[analysis]") {
  const auto drawn = [](const std::string& keys) {
    return ArrowsDrawn("'defaultState': 'z', 'transitions': [{'to': 'z', 'condition': 'hit', " + keys +
                       "}], 'states': [" +
                       BareStates({"air_up", "air_down", "hit1", "hit2", "hit3", "u", "v", "w", "x", "y", "z"}) + "]");
  };
  CHECK(drawn("'from': 'air_*'") == Lines{"[air] -> z: hit"});
  CHECK(drawn("'from': ['air_*', 'hit*', 'a*', 'x']") == Lines{"[air] -> z: hit", "[hit] -> z: hit", "x -> z: hit"});
  CHECK(drawn("'from': ['air_*', 'x', 'y']") == Lines{"[air] -> z: hit", "x, y -> z: hit"});
  CHECK(drawn("'from': 'hit*', 'except': 'hit2'") == Lines{"[hit] -> z: hit<br>except hit2"});
  CHECK(drawn("'from': ['air_*', 'hit*'], 'except': 'hit*'") == Lines{"[air] -> z: hit"});
  CHECK(drawn("'from': '*i*'") == Lines{"air_up, air_down, hit1,<br>hit2, hit3 -> z: hit"});
  CHECK(drawn("'from': ['air_*', 'hit*', 'u', 'v', 'w', 'x']") == Lines{"any state but y -> z: hit"});
  CHECK(drawn("'from': '*', 'restart': true") == Lines{"any state -> z: hit<br>restart"});
  CHECK(drawn("'from': '*', 'except': 'x'") == Lines{"any state but x -> z: hit"});
}

TEST_CASE("the header of names needs a namespace that compiles", "[analysis]") {
  AnimationManager manager;
  Load(manager, kHeroGraph);
  CHECK(HeaderOfNames(manager).value().find("namespace anim::g {") != std::string::npos);
  CHECK(HeaderOfNames(manager, "my::names").value().find("namespace my::names::g {") != std::string::npos);
  for (const char* name : {"", "class", "a b", "a::", "1a"}) CHECK_FALSE(HeaderOfNames(manager, name).has_value());
}

TEST_CASE("the header of names has the room that a binding needs", "[analysis]") {
  const auto rooms = [](std::string_view animation, std::string_view condition, std::string_view more = {}) {
    AnimationManager manager;
    Load(manager, detail::Join({"{'id': 'g', 'defaultState': 'room', ", more,
                                "'states': [{'name': 'room', 'animation': ", animation,
                                ", 'transitions': [{'to': 'room', 'condition': '", condition, "'}]}]}"}));
    const std::string header = HeaderOfNames(manager).value();
    const Binding plain = manager.Bind({"g"});
    const Binding automatic = manager.Bind({"g", "", true});
    CHECK(header.find("size_t kRoom = " + std::to_string((plain ? plain : automatic).room()) + ";") !=
          std::string::npos);
    CHECK((header.find("kAutomaticRoom = " + (automatic ? std::to_string(automatic.room()) + ";" : "")) !=
           std::string::npos) == automatic.ok());
    return std::vector{plain.room(), automatic.room()};
  };
  using Rooms = std::vector<std::size_t>;
  CHECK(rooms("'a'", "v > 1") == Rooms{0, 8});
  CHECK(rooms("'a'", "v > 1", "'automatic': true, ") == Rooms{8, 8});
  CHECK(rooms("'a', 'start': 'random'", "he moves") == Rooms{8, 0});
  CHECK(rooms("[{'clip': 'a', 'weight': 1}, {'clip': 'b', 'weight': 1}]", "v > 1") == Rooms{8, 16});
  CHECK(rooms("'a', 'rate': 'v'", "v > 1", "'parameters': [{'name': 'v', 'type': 'float'}], ") == Rooms{0, 16});
}

TEST_CASE("any file's name gives an id", "[analysis]") {
  CHECK(IdFromFileName("art/red knight.png.json") == "red_knight");
  CHECK(IdFromFileName("").starts_with("sprite_"));
  CHECK(IdFromFileName("騎士.json").starts_with("sprite_"));
  CHECK(IdFromFileName("騎士.json") != IdFromFileName("魔王.json"));
}

TEST_CASE("a clip is unused if none of its bank's bindings can play it", "[analysis]") {
  AnimationManager manager;
  Load(manager, kHeroBank);
  Load(manager, Edited(kHeroBank, "'id': 'b'", "'id': 'skin'"));
  Load(manager, kHeroGraph);
  Load(manager,
       "{'id': 'still', 'defaultState': 'a', 'states': [{'name': 'a', 'animation': 'idle', 'transitions': []}]}");
  const auto unused = [&](const std::vector<BindOptions>& pairs) {
    std::vector<Binding> bindings;
    bindings.reserve(pairs.size());
    for (const BindOptions& pair : pairs) bindings.push_back(manager.Bind(pair));
    return Codes(FindUnusedClips(*manager.GetBank("b"), bindings));
  };
  CHECK(unused({{"still", "b"}}) == Lines(3, "unused-clip"));
  CHECK(unused({{"none", "b"}, {"g", "skin"}, {"g", ""}, {"still", "b"}}).size() == 3);
  CHECK(unused({{"still", "b"}, {"g", "b"}}).empty());
  CHECK(unused({{"still", "b"}, {"", "b"}}).empty());
  CHECK(unused({}).empty());
}

}  // namespace animgraph::test
