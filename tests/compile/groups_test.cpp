// The faults and limits of groups, and what a loaded graph tells of them.
#include "animgraph/build.hpp"
#include "support/support.hpp"

namespace animgraph::test {
namespace {

// Its default is a state `a`, which leads to `g`.
std::string WithGroups(std::string_view entries, std::string_view shared = {}) {
  constexpr std::string_view kParameters = "[{'name': 'on', 'type': 'bool'}, {'name': 'hit', 'type': 'trigger'}]";
  return detail::Join({"{'id': 'g', 'defaultState': 'a', 'automatic': true, 'parameters': ", kParameters,
                       ", 'transitions': [", shared,
                       "], 'states': [{'name': 'a', 'animation': 'x', 'transitions': [{'to': 'g'}]}, ", entries, "]}"});
}

std::string GroupWith(std::string_view keys) {
  return WithGroups(detail::Join({"{'name': 'g', 'states': [{'name': 'b', 'animation': 'x'}], ", keys, "}"}));
}

TEST_CASE("an entry must lead to a state", "[compile]") {
  ExpectFault(GroupWith("'entry': 'bb'"), "unknown-state", "'bb'", "the entry of 'g'");
  ExpectFault(GroupWith("'entry': 'g'"), "bad-value", "'g'", "in a circle");
  ExpectFault(WithGroups("{'name': 'g', 'entry': [{'to': 'a', 'condition': 'on'}, 'h']}, {'name': 'h', 'entry': 'g'}"),
              "bad-value", "'g'", "circle back to 'g'");
  ExpectFault(GroupWith("'entry': [ ]"), "bad-value", "[ ]", "leads to no state");
  ExpectFault(WithGroups("{'name': 'g', 'states': [ ]}"), "bad-value", "[ ]", "leads to no state");
  ExpectFault(WithGroups("{'name': 'g', 'states': 7}"), "wrong-type", "7", "a list");
  ExpectFault(GroupWith("'entry': 7"), "wrong-type", "7", "a string");
  ExpectFault(GroupWith("'entry': [{'to': 'b', 'condition': 'on'}]"), "bad-value", "'on'", "the last entry");
  ExpectFault(GroupWith("'entry': ['b', 'a']"), "bad-value", "'b'", "needs a 'condition'");
  ExpectFault(GroupWith("'entry': [{'to': 'b', 'condition': 'hit'}, 'a']"), "condition-type", "hit'", "is a trigger");
  ExpectFault(GroupWith("'entry': [{'to': 'b', 'condition': 'frame() > 1'}, 'a']"), "condition-type", "frame()",
              "built in");
}

TEST_CASE("a group's other keys are checked where they stand, once", "[compile]") {
  ExpectFault(WithGroups("{'name': 'g', 'entry': 'a'}, {'entry': 'g', 'name': 'a'}"), "duplicate-name", "'a'",
              "state or group");
  ExpectFault(WithGroups("{'name': 'g', 'onEnd': 'aa', 'states': [{'name': 'b', 'animation': 'x'}, {'name': 'c', "
                         "'animation': 'x'}]}"),
              "unknown-state", "'aa'", "'onEnd' names");
  ExpectFault(GroupWith("'start': 'keep'"), "unknown-key", "'start'", "put it on the states");
  ExpectFault(GroupWith("'transitions': [{'to': 'a', 'except': 'a'}]"), "empty-pattern", "'a'", "is not in 'g'");
  ExpectFault(WithGroups("{'name': 'g', 'animation': 'x', 'entry': 'a'}", "{'from': 'g', 'to': 'a'}"), "unknown-key",
              "'entry'", "without an 'animation'");
  ExpectFault(GroupWith("'leave': 'never'"), "bad-value", "'never'", "'now', 'end'");
  ExpectFault(GroupWith("'transitions': [{'to': 'z'}]"), "unknown-state", "'z'", "a transition of 'g'");
  ExpectFault(GroupWith("'transitions': [{'to': 'a', 'from': 'b'}]"), "unknown-key", "'from'", "a group's transition");
  ExpectFault(GroupWith("'transitions': [{'to': 'b', 'condition': 'hit'}]"), "empty-pattern", "'b'", "restart");
  ExpectFault(WithGroups("{'name': 'g', 'entry': 'a'}", "{'to': 'a', 'from':  'g'}"), "empty-pattern",
              "'g'}], 'states'", "junction");
  ExpectFault(WithGroups("{'name': 'g', 'states': [{'name': 'b', 'animation': 'x'}, {'name': 'c', 'animation': 'x'}]}"),
              "unreachable-state", "'c'", "unreachable");
}

TEST_CASE("frame() and progress() are compared with numbers", "[compile]") {
  ExpectFault(GraphIf("frame()"), "condition-syntax", "'}]}]}", "a comparison");
  ExpectFault(GraphIf("progress(1) > 0"), "condition-syntax", "1)", "')'");
  ExpectFault(GraphIf("frame() == true"), "condition-type", "frame()", "with a number");
  ExpectFault(GraphIf("frame > 1", "'parameters': []"), "unknown-parameter", "frame", "did you mean 'frame()'");
  CHECK(Check(GraphIf("2 <= frame ( ) && frame > 1 && progress() != 1")).diagnostics.empty());
}

TEST_CASE("groups have limits, within which a long chain of junctions loads", "[compile]") {
  const auto codes_of = [](std::size_t junctions, std::size_t depth) {
    StateDefinition inner{.name = "s", .animation = "x"};
    for (std::size_t level = 0; level < depth; ++level)
      inner = {.name = "in" + std::to_string(level), .states = {inner}};
    GraphDefinition graph{.id = "g", .default_state = junctions > 0 ? "0" : "s", .states = {inner}};
    for (std::size_t next = 1; next <= junctions; ++next)
      graph.states.push_back(
          {.name = std::to_string(next - 1), .entry = {{next < junctions ? std::to_string(next) : "s"}}});
    AnimationManager manager;
    return Codes(LoadDefinition(manager, graph));
  };
  CHECK(codes_of(kMaxGroups, 0).empty());
  CHECK(codes_of(kMaxGroups + 1, 0) == Lines{"limit"});
  CHECK(codes_of(0, kMaxGroupDepth).empty());
  CHECK(codes_of(0, kMaxGroupDepth + 1) == Lines{"limit"});
}

TEST_CASE("a graph tells its groups apart from its states", "[compile]") {
  AnimationManager manager;
  Load(manager, WithGroups("{'name': 'g', 'states': [{'name': 'h', 'entry': [{'to': 'b', 'condition': 'on'}, 'c'], "
                           "'states': [{'name': 'b', 'animation': 'x'}]}, {'name': 'c', 'animation': 'x'}]}"));
  const Graph& graph = *manager.GetGraph("g");
  const auto lines = [](std::span<const std::string_view> names) { return Lines{names.begin(), names.end()}; };
  CHECK(lines(graph.state_names()) == Lines{"a", "b", "c"});
  CHECK(lines(graph.group_names()) == Lines{"g", "h"});
  CHECK((!graph.ViewState("g") && !graph.ViewGroup("a") && !graph.HasTransition("a", "g")));
  CHECK(graph.ViewState("a")->Transitions().at(0).target() == "g");
  const GroupView outer = *graph.ViewGroup(graph.FindState("g"));
  CHECK((lines(outer.state_names()) == Lines{"b", "c"} && outer.parent().empty() && outer.Entries().at(0).to == "h"));
  const GroupView inner = *graph.ViewGroup("h");
  CHECK((inner.parent() == "g" && inner.Entries().at(0).condition == "on" && inner.Entries().at(1).to == "c"));
}

}  // namespace
}  // namespace animgraph::test
