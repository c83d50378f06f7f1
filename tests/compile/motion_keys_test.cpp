// The faults of a state's choices, `rate`, `frame`, `start`, `turn` and `onEnd`, and of a string's `values`.
#include "animgraph/build.hpp"
#include "support/support.hpp"

namespace animgraph::test {
namespace {

constexpr std::string_view kMotionParameters =
    "'parameters': [{'name': 'speed', 'type': 'float'}, {'name': 'armed', 'type': 'bool'}, {'name': 'hit', 'type': "
    "'trigger'}, {'name': 'combo', 'type': 'window'}, {'name': 'mood', 'type': 'string'},"
    "{'name': 'weapon', 'type': 'string', 'values': ['sword', 'spear']}],";

// `keys` are those of its one state, but for the name.
std::string WithState(std::string_view keys, std::string_view parameters = kMotionParameters) {
  return detail::Join({"{'id': 'g', 'defaultState': 'a', 'automatic': true, ", parameters,
                       "'states': [{'name': 'a', 'transitions': [{'to': 'a'}], ", keys, "}]}"});
}

std::string Playing(std::string_view more) { return WithState(detail::Join({"'animation': 'x', ", more})); }

std::string Choosing(std::string_view list) { return WithState(detail::Join({"'animation': [", list, "]"})); }

std::string WithString(std::string_view keys) {
  return WithState("'animation': 'x'", detail::Join({"'parameters': [{'name': 'p', ", keys, "}],"}));
}

Report BindingOf(const std::string& graph, const std::string& bank, bool automatic = false) {
  AnimationManager manager;
  Load(manager, graph);
  Load(manager, bank);
  return manager.Bind({"g", "b", automatic}).report();
}

TEST_CASE("a list of choices has weights throughout, or conditions on all but the last", "[compile]") {
  ExpectFault(Choosing("{'clip': 'x', 'weight': 1}, {'clip': 'y'}"), "bad-value", "'y'", "every choice");
  ExpectFault(Choosing("{'clip': 'x', 'condition': 'armed'}, {'clip': 'y', 'weight': 1}"), "bad-value", "'y'",
              "weight");
  ExpectFault(Choosing("{'clip': 'x', 'weight': 1, 'condition': 'armed'}"), "bad-value", "'armed'",
              "none a 'condition'");
  ExpectFault(Choosing("{'clip': 'x', 'weight': 0}"), "bad-value", "0}", "above 0");
  ExpectFault(Choosing("{'clip': 'x', 'weight': 0.5}"), "bad-value", "0.5", "whole number");
  ExpectFault(Choosing("{'clip': 'x', 'condition': 'armed'}"), "bad-value", "'armed'", "the last choice");
  ExpectFault(Choosing("'x', 'y'"), "bad-value", "'x'", "needs a 'condition' or a 'weight'");
  ExpectFault(Choosing("{'clip': ''}"), "bad-value", "''", "must not be empty");
  ExpectFault(Choosing("{'clpi': 'x'}"), "unknown-key", "'clpi'", "did you mean 'clip'");
  ExpectFault(Choosing("7"), "wrong-type", "7", "an object");
  CHECK(Check(Choosing("{'clip': 'x', 'condition': 'armed'}, 'y'")).diagnostics.empty());
  CHECK(Check(Choosing("")).diagnostics.empty());
}

TEST_CASE("a choice's condition reads only declared bools, numbers and strings", "[compile]") {
  const auto choosing_if = [](std::string_view condition) {
    return Choosing(detail::Join({"{'clip': 'x', 'condition': '", condition, "'}, {'clip': 'y'}"}));
  };
  ExpectFault(choosing_if("armed && hit"), "condition-type", "hit'", "is a trigger");
  ExpectFault(choosing_if("combo"), "condition-type", "combo'", "is a window");
  ExpectFault(choosing_if("state_time > 1"), "condition-type", "state_time", "built in");
  ExpectFault(choosing_if("animation_complete"), "condition-type", "animation_complete", "built in");
  ExpectFault(choosing_if("armde"), "unknown-parameter", "armde", "did you mean 'armed'");
  ExpectFault(WithState("'animation': [{'clip': 'x', 'condition': 'armed'}, 'y']", ""), "missing-key", "'armed'",
              "must declare its 'parameters'");
}

TEST_CASE("a string's values bound its default and its conditions", "[compile]") {
  ExpectFault(WithString("'type': 'string', 'values': ['sword'], 'default': 'swrod'"), "bad-value", "'swrod'",
              "did you mean 'sword'");
  ExpectFault(WithString("'type': 'string', 'values': ['a', 'a']"), "duplicate-name", "'a']", "already a value");
  ExpectFault(WithString("'type': 'string', 'values': []"), "bad-value", "[]", "at least one");
  ExpectFault(WithString("'type': 'int', 'values': ['one']"), "bad-value", "'one'", "only a string");
  ExpectFault(Edited(Playing("'follow': false"), "{'to': 'a'}", "{'to': 'a', 'condition': 'weapon == `speer`'}"),
              "bad-value", "speer", "did you mean 'spear'");
}

TEST_CASE("a rate and a frame need a number, and bounds that make sense", "[compile]") {
  ExpectFault(Playing("'rate': 'sped'"), "unknown-parameter", "'sped'", "did you mean 'speed'");
  ExpectFault(Playing("'rate': 'armed'"), "wrong-type", "'armed'", "a float or an int");
  ExpectFault(Playing("'rate': 2"), "wrong-type", "2", "a parameter's name");
  ExpectFault(Playing("'rate': {'parameter': 'speed', 'per': 0}"), "bad-value", "0}", "'per' cannot be 0");
  ExpectFault(Playing("'rate': {'parameter': 'speed', 'per': 1e60}"), "bad-value", "1e60", "1e30");
  ExpectFault(Playing("'rate': {'parameter': 'speed', 'min': -17}"), "bad-value", "-17", "from -16 to 16");
  ExpectFault(Playing("'rate': {'parameter': 'speed', 'max': -1}"), "bad-value", "-1", "needs a 'min' too");
  ExpectFault(Playing("'frame': {'parameter': 'speed', 'from': 1, 'to': 1.0}"), "bad-value", "1.0", "must differ");
  ExpectFault(Playing("'frame': {'parameter': 'speed', 'from': 1}"), "missing-key", "{'parameter'", "'to'");
  ExpectFault(Playing("'frame': 3"), "wrong-type", "3", "'parameter', 'from' and 'to'");
  const std::string frame = "'frame': {'parameter': 'speed', 'from': 1, 'to': 0}, ";
  ExpectFault(Playing(frame + "'rate': 'speed'"), "bad-value", "'speed'", "cannot have a 'rate'");
  ExpectFault(Playing(frame + "'start': 'keep'"), "bad-value", "'keep'", "cannot have a 'start'");
  ExpectFault(WithState("'animation': 'x', 'rate': 'speed'", ""), "missing-key", "'speed'", "declare its 'parameters'");
}

TEST_CASE("start, turn and onEnd take only their own words", "[compile]") {
  ExpectFault(Playing("'start': 'kepe'"), "bad-value", "'kepe'", "did you mean 'keep'");
  ExpectFault(Playing("'start': -1"), "bad-value", "-1", "count from 0");
  ExpectFault(Playing("'start': '2'"), "wrong-type", "'2'", "remove the quotes");
  ExpectFault(Playing("'start': true"), "wrong-type", "true", "'random'");
  ExpectFault(Playing("'turn': 'Now'"), "bad-value", "'Now'", "did you mean 'now'");
  ExpectFault(Playing("'onEnd': 'b'"), "unknown-state", "'b'", "unknown state");
  ExpectFault(Playing("'onEnd': ''"), "bad-value", "''", "must name a state");
  ExpectFault(Edited(Playing("'onEnd': 'a'"), "[{'to': 'a'}]", "[ ]"), "terminal-source", "[ ]", "remove one");
  CHECK(Check(Edited(Playing("'onEnd': 'a'"), "'transitions': [{'to': 'a'}], ", "")).diagnostics.empty());
}

TEST_CASE("what reads a parameter cannot be bound manually, and the error says so", "[compile]") {
  const std::string bank = BankOf(ClipOf("x", true, 0, 1) + ClipOf("sword", true, 0, 1) + ClipOf("spear", true, 0, 1));
  for (const std::string& keys :
       {Playing("'rate': 'speed'"), Playing("'frame': {'parameter': 'speed', 'from': 0, 'to': 1}"),
        Choosing("{'clip': 'x', 'condition': 'armed'}, 'x'"), Choosing("'{weapon}'")}) {
    const std::string graph = Edited(keys, "'automatic': true", "'automatic': false");
    const Report manual = BindingOf(graph, bank);
    REQUIRE(Codes(manual) == Lines{"missing-key"});
    CHECK(manual.diagnostics[0].message.find("automatic") != std::string::npos);
    CHECK(manual.diagnostics[0].pointer.starts_with("/states/0/"));
    CHECK(BindingOf(graph, bank, true).ok());
  }
}

TEST_CASE("the bank must have every clip that a state can spell", "[compile]") {
  const std::string bank = BankOf(ClipOf("sword_run", true, 0, 1) + ClipOf("{mood}", true, 0, 1));
  const auto message_for = [&](std::string_view clip) {
    const Report report = BindingOf(Choosing(clip), bank);
    return report.diagnostics.size() == 1 ? report.diagnostics[0].message : report.ToString();
  };
  CHECK(message_for("'{weapon}_run'").find("plays 'spear_run'") != std::string::npos);
  CHECK(message_for("'{wepon}_run'").find("did you mean 'weapon'") != std::string::npos);
  CHECK(message_for("'{mood}_run'").find("lists its 'values'") != std::string::npos);
  CHECK(BindingOf(Choosing("'{mood}'"), bank).ok());  // without values, braces are part of the name
}

TEST_CASE("values and variants have limits", "[compile]") {
  const auto graph_of = [](std::size_t values, std::string_view clip) {
    GraphDefinition graph{.id = "g", .default_state = "a", .parameters = std::vector<ParameterDefinition>{}};
    graph.states.push_back({.name = "a", .animation = std::string{clip}});
    for (const char* name : {"p", "q", "r"}) {
      ParameterDefinition& parameter =
          graph.parameters->emplace_back(ParameterDefinition{name, ParameterType::kString});
      for (std::size_t value = 0; value < values; ++value) parameter.values.emplace_back(std::to_string(value));
    }
    AnimationManager manager;
    return Codes(LoadDefinition(manager, graph));
  };
  CHECK(graph_of(kMaxValues, "{p}{p}").empty());
  CHECK(graph_of(kMaxValues + 1, "x").front() == "limit");
  CHECK(graph_of(128, "{p}_{q}").empty());
  CHECK(graph_of(129, "{p}_{q}") == Lines{"limit"});
  CHECK(graph_of(kMaxValues, "{p}{q}{r}") == Lines{"limit"});
}

TEST_CASE("only a graph that needs them pays room for a seed, a variant and a place", "[compile]") {
  const auto room_of = [](std::string_view keys) {
    AnimationManager manager;
    Load(manager, WithState(keys, "'parameters': [{'name': 'n', 'type': 'int'}, {'name': 'on', 'type': 'bool'}],"));
    return manager.Bind({"g"}).room();
  };
  CHECK(room_of("'animation': 'x', 'start': 'keep', 'turn': 'now', 'onEnd': 'a'") == 8);
  CHECK(room_of("'animation': 'x', 'frame': {'parameter': 'n', 'from': 0, 'to': 1}") == 8);
  CHECK(room_of("'animation': 'x', 'rate': 'n'") == 16);
  CHECK(room_of("'animation': [{'clip': 'x', 'condition': 'on'}, 'y'], 'start': 'random'") == 16);
  CHECK(room_of("'animation': [{'clip': 'x', 'condition': 'on'}, 'y'], 'start': 'random', 'rate': 'n'") == 24);
}

}  // namespace
}  // namespace animgraph::test
