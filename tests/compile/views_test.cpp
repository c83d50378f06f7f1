#include "animgraph/messages.hpp"
#include "support/support.hpp"

namespace animgraph::test {
namespace {

constexpr std::string_view kViewedGraph =
    "{'id': 'g', 'defaultState': 'idle', 'automatic': true, 'directions': ['left', 'right'],\n"
    "'parameters': [{'name': 'speed', 'type': 'int', 'default': 3}, {'name': 'armed', 'type': 'bool', 'default': "
    "true},\n"
    "{'name': 'tool', 'type': 'string', 'default': 'axe'}, {'name': 'hit', 'type': 'trigger', 'buffer': 0.25}],\n"
    "'transitions': [{'from': '*', 'to': 'dead', 'condition': 'hit', 'priority': 5, 'consume': false}],\n"
    "'states': [{'name': 'idle', 'animation': 'idle_{direction}', 'transitions': [{'to': 'idle'}]},\n"
    "{'name': 'dead', 'animation': 'dead', 'transitions': []}]}";

std::string LineAndColumnOf(const SourcePlace& place) {
  ReportBuilder builder;
  builder.Add(Severity::kWarning, DiagnosticCode::kBadValue, place, "here");
  const Diagnostic found = builder.Build().diagnostics.at(0);
  return std::to_string(found.line) + ":" + std::to_string(found.column);
}

Lines AsLines(std::span<const std::string_view> names) { return {names.begin(), names.end()}; }

}  // namespace

TEST_CASE("a state shows its animation, and its own and shared transitions", "[compile]") {
  AnimationManager manager;
  Load(manager, kViewedGraph);
  const Graph& graph = *manager.GetGraph("g");
  const StateView idle = graph.ViewState("idle").value();
  CHECK(idle.name() == "idle");
  CHECK_FALSE(idle.terminal());
  CHECK(AsLines(idle.AnimationNames()) == Lines{"idle_{direction}"});
  CHECK(LineAndColumnOf(idle.place()) == "5:21");

  const std::vector<TransitionView> ways = idle.Transitions();
  REQUIRE(ways.size() == 2);
  const auto facts = [](const TransitionView& way) {
    return std::tuple{way.target(), way.condition(), way.priority(), way.consume(), way.shared()};
  };
  CHECK(facts(ways[0]) == std::tuple{"idle", "", 0, true, false});
  CHECK(facts(ways[1]) == std::tuple{"dead", "hit", 5, false, true});
  CHECK(LineAndColumnOf(ways[1].place()) == "4:37");

  const StateView dead = graph.ViewState(graph.FindState("dead")).value();
  CHECK(dead.terminal());
  CHECK(dead.Transitions().empty());
}

TEST_CASE("a parameter shows its type, default and buffer", "[compile]") {
  AnimationManager manager;
  Load(manager, kViewedGraph);
  const auto view = [&](std::string_view name) { return manager.GetGraph("g")->ViewParameter(name).value(); };
  CHECK(view("speed").name() == "speed");
  CHECK(view("speed").type() == ParameterType::kInt);
  CHECK(view("speed").default_value() == ParameterValue{3.0F});
  CHECK(view("speed").buffer().count() == 0);
  CHECK(view("armed").default_value() == ParameterValue{true});
  CHECK(view("tool").default_value() == ParameterValue{std::string_view{"axe"}});
  CHECK(view("hit").default_value() == ParameterValue{});
  CHECK(view("hit").buffer() == std::chrono::milliseconds{250});
  CHECK(LineAndColumnOf(view("tool").place()) == "3:10");
}

TEST_CASE("a manual graph shows conditions that do not compile, and the types that others imply", "[compile]") {
  AnimationManager manager;
  GraphDefinition definition{.id = "g", .default_state = "a"};
  definition.states = {{"a", "a", {{"a", "when the player waves"}, {"a", "speed > 1"}}}};
  REQUIRE(LoadDefinition(manager, definition).ok());
  const Graph& graph = *manager.GetGraph("g");
  CHECK(graph.ViewState("a")->Transitions().at(0).condition() == "when the player waves");
  CHECK(graph.ViewParameter("speed").value().type() == ParameterType::kFloat);
  CHECK(LineAndColumnOf(graph.ViewState("a")->place()) == "0:0");
}

TEST_CASE("there is no view of an unknown name, or of another graph's id", "[compile]") {
  AnimationManager manager;
  AnimationManager other;
  Load(manager, kViewedGraph);
  Load(manager, kHeroBank);
  Load(other, kViewedGraph);
  const Graph& graph = *manager.GetGraph("g");
  CHECK(graph.ViewState(HashedName{"idle"}).has_value());
  CHECK_FALSE(graph.ViewState("fly").has_value());
  CHECK_FALSE(graph.ViewState(other.GetGraph("g")->FindState("idle")).has_value());
  CHECK_FALSE(graph.ViewParameter(ParameterId{}).has_value());
  CHECK_FALSE(manager.GetBank("b")->ViewClip("fly").has_value());
}

TEST_CASE("a clip shows each frame's events, windows and boxes", "[compile]") {
  AnimationManager manager;
  REQUIRE(LoadText(manager, Json(kHeroBank), "art/hero.json").ok());
  const Bank& bank = *manager.GetBank("b");
  CHECK(bank.file() == "art/hero.json");
  const ClipView swing = bank.ViewClip("swing").value();
  CHECK(swing.name() == "swing");
  CHECK(swing.frames().data() == bank.FindClip("swing")->frames.data());
  REQUIRE(swing.frames().size() == 4);
  for (const std::size_t frame : {0U, 1U, 2U, 3U, 4U, 1000U}) {
    CHECK(AsLines(swing.event_names(frame)) == (frame == 1 ? Lines{"whoosh"} : Lines{}));
    CHECK(AsLines(swing.WindowNames(frame)) == (frame == 1 || frame == 2 ? Lines{"blade"} : Lines{}));
    CHECK(swing.boxes(frame).size() == (frame == 1 ? 1 : 0));
  }
  CHECK(swing.boxes(1)[0].rect == RectF{6, 2, 4, 3});
  CHECK(bank.ViewClip("walk")->event_names(5).empty());  // it does not run on into the next clip
}

}  // namespace animgraph::test
