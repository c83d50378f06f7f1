#include "animgraph/generate.hpp"

#include "animgraph/analysis.hpp"
#include "support/support.hpp"

namespace animgraph::test {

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

TEST_CASE("the header of names needs a namespace that compiles", "[analysis]") {
  AnimationManager manager;
  Load(manager, kHeroGraph);
  CHECK(HeaderOfNames(manager).value().find("namespace anim::g {") != std::string::npos);
  CHECK(HeaderOfNames(manager, "my::names").value().find("namespace my::names::g {") != std::string::npos);
  for (const char* name : {"", "class", "a b", "a::", "1a"}) CHECK_FALSE(HeaderOfNames(manager, name).has_value());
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
