#include "support/support.hpp"

namespace animgraph::test {
namespace {

std::string GraphOf(std::string_view states, std::string_view more = {}) {
  return detail::Join({"{'id': 'g', 'defaultState': 'idle', 'states': [", states, "], ", more, "}"});
}

constexpr std::string_view kIdle = "{'name': 'idle', 'animation': 'idle', 'transitions': []},";

}  // namespace

TEST_CASE("rule 1: a transition's target must exist", "[compile]") {
  ExpectFault(GraphOf("{'name': 'idle', 'animation': 'i', 'transitions': [{'to': 'wlak'}]}, {'name': 'walk', "
                      "'animation': 'w', 'transitions': []}"),
              "unknown-state", "'wlak'", "did you mean 'walk'?");
  ExpectFault(GraphOf("{'name': 'Idle', 'animation': 'i', 'transitions': []}"), "unknown-state", "'idle'",
              "the case differs");
}

TEST_CASE("rules 2 and 3: self-transitions and circles are allowed", "[compile]") {
  CHECK(Check(GraphOf("{'name': 'idle', 'animation': 'i', 'transitions': [{'to': 'idle'}, {'to': 'b'}]},"
                      "{'name': 'b', 'animation': 'b', 'transitions': [{'to': 'idle'}]}"))
            .diagnostics.empty());
}

TEST_CASE("rule 4: a state that no path reaches is a warning", "[compile]") {
  const Report report =
      Check(GraphOf(std::string{kIdle} + "{'name': 'x', 'animation': 'x', 'transitions': [{'to': 'y'}]},"
                                         "{'name': 'y', 'animation': 'y', 'transitions': [{'to': 'x'}]}"));
  CHECK(report.ok());
  REQUIRE(Codes(report) == Lines{"unreachable-state", "unreachable-state"});
  CHECK(report.diagnostics[0].message == "State 'x' is unreachable");
}

TEST_CASE("names of a graph are checked", "[compile]") {
  ExpectFault(GraphOf(std::string{kIdle} + "{'animation': 'x', 'transitions': [], 'name': 'idle'}"), "duplicate-name",
              "'idle'", "already a state");
  ExpectFault(GraphOf(""), "bad-value", "[]", "at least one state");
  ExpectFault(GraphOf("{'name': 'idle', 'animation': '', 'transitions': []}"), "bad-value", "''", "must not be empty");
  ExpectFault(GraphOf("{'name': 'idle', 'animation': 'i_{direction}', 'transitions': []}"), "missing-key", "'i_",
              "'directions'");
  ExpectFault(GraphOf(kIdle, "'directions': ['n', 'n']"), "duplicate-name", "'n'", "direction");
}

TEST_CASE("shared transitions reach the states that their patterns name", "[compile]") {
  AnimationManager manager;
  Load(
      manager,
      GraphOf(
          "{'name': 'idle', 'animation': 'x', 'transitions': [{'to': 'combat_a'}, {'to': 'combat_b'}, {'to': 'dead'}]},"
          "{'name': 'combat_a', 'animation': 'x'}, {'name': 'combat_b', 'animation': 'x'}, {'name': 'hurt', "
          "'animation': 'x'},"
          "{'name': 'dead', 'animation': 'x', 'transitions': []}",
          "'transitions': [{'from': '*', 'except': '*_b', 'to': 'hurt'}, {'from': ['combat_*', 'idle'], 'to': "
          "'idle'}]"));
  const Graph& graph = *manager.GetGraph("g");
  const auto sources_of = [&graph](std::string_view target) {
    Lines sources;
    for (const std::string_view state : graph.state_names()) {
      if (graph.HasTransition(state, target)) sources.emplace_back(state);
    }
    return sources;
  };
  CHECK(sources_of("hurt") == Lines{"idle", "combat_a"});
  CHECK(sources_of("idle") == Lines{"idle", "combat_a", "combat_b"});
}

TEST_CASE("mistakes in shared transitions are named", "[compile]") {
  const auto sharing = [](std::string_view from) {
    return GraphOf(kIdle, detail::Join({"'transitions': [{'to': 'idle', 'from': ", from, "}]"}));
  };
  ExpectFault(sharing("'idle'"), "terminal-source", "'idle'", "terminal");
  ExpectFault(sharing("'idel'"), "unknown-state", "'idel'", "did you mean 'idle'?");
  ExpectFault(sharing("'x*'"), "empty-pattern", "'x*'", "matches no state");
  ExpectFault(sharing("'*'"), "empty-pattern", "'*'", "no state has this transition");
  ExpectFault(sharing("7"), "wrong-type", "7", "a name, a pattern or a list");
  ExpectFault(GraphOf("{'name': 'idle', 'animation': 'i'}"), "missing-key", "{'name'", "'transitions'");
}

TEST_CASE("the matrix holds exactly the listed transitions, across word boundaries", "[compile]") {
  constexpr int kStates = 130;
  const auto listed = [](int from, int to) { return to == (from + 1) % kStates || (from * 7 + to * 3) % 5 == 0; };
  GraphDefinition definition{.id = "wide", .default_state = "0"};
  for (int from = 0; from < kStates; ++from) {
    definition.states.push_back({.name = std::to_string(from), .animation = "x"});
    for (int to = 0; to < kStates; ++to) {
      if (listed(from, to)) definition.states.back().transitions.push_back({.to = std::to_string(to)});
    }
  }
  Rig rig;
  REQUIRE(LoadDefinition(rig.manager, definition).diagnostics.empty());
  REQUIRE(rig.system.Attach(0, {.graph = "wide"}));
  for (int pair = 0; pair < kStates * kStates; ++pair) {
    rig.system.ForceState(0, std::to_string(pair / kStates));
    if (rig.system.TransitionToState(0, std::to_string(pair % kStates)).ok() != listed(pair / kStates, pair % kStates))
      FAIL(pair);
  }
}

TEST_CASE("a definition from code is validated too", "[compile]") {
  AnimationManager manager;
  const Report report = LoadDefinition(
      manager,
      GraphDefinition{
          .id = "door",
          .default_state = "closed",
          .automatic = true,
          .states = {{.name = "closed", .animation = "closed", .transitions = {{.to = "clsed", .condition = "a +"}}}}});
  CHECK(report.ToString() ==
        "error: a transition of 'closed' leads to an unknown state 'clsed'; did you mean 'closed'? [unknown-state]\n"
        "error: in 'a +': conditions have no arithmetic; compute the value in game code and set it as a parameter "
        "[condition-syntax]\n");
  CHECK(manager.GetGraph("door") == nullptr);
}

}  // namespace animgraph::test
