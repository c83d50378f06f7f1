#include "animgraph/analysis.hpp"
#include "support/support.hpp"

namespace animgraph::test {
namespace {

// Each state as `name: condition -> target; ...`. It plays the clip of its name.
std::string ProofGraph(const Lines& states, std::string_view more = {}) {
  std::string text = detail::Join({"{'id': 'g', 'automatic': true, 'defaultState': 'a', ", more, " 'states': ["});
  for (const std::string& state : states) {
    const std::string name = state.substr(0, state.find(':'));
    text += detail::Join({"{'name': '", name, "', 'animation': '", name, "', 'transitions': ["});
    for (std::size_t at = name.size() + 1, arrow = 0; (arrow = state.find("->", at)) != std::string::npos;
         at = arrow + 5)
      text += detail::Join(
          {"{'to': '", state.substr(arrow + 3, 1), "', 'condition': '", state.substr(at, arrow - at), "'},"});
    text += "]},";
  }
  return text + "]}";
}

Report Proved(const std::string& graph, const std::string& clips = {}, const AnalysisOptions& options = {}) {
  AnimationManager manager;
  Load(manager, graph);
  if (!clips.empty()) Load(manager, BankOf(clips));
  const Binding binding = manager.Bind({"g", clips.empty() ? "" : "b"});
  REQUIRE(binding.ok());
  return Analyze(binding, options);
}

void ExpectWarning(const Report& report, std::string_view code, std::string_view words) {
  INFO(report.ToString());
  REQUIRE(Codes(report) == Lines{std::string{code}});
  CHECK(report.diagnostics[0].severity == Severity::kWarning);
  CHECK(report.diagnostics[0].message.find(words) != std::string::npos);
}

std::string Loops(std::string_view name) { return ClipOf(name, true, 0, 1); }

}  // namespace

TEST_CASE("never-true is exact for floats", "[analysis]") {
  for (const char* never : {"v > 5 && v < 3", "abs(v) < 0", "v > 1 && v < 1.0000001", "s == `x` && s == `y`", "p && !p",
                            "state_time > 1 && state_time < 1", "abs(v) == 2 && v > -2 && v != 2"}) {
    ExpectWarning(Proved(ProofGraph({std::string{"a:"} + never + "-> b", "b:"})), "never-true", "whatever the values");
  }
  for (const char* rare : {"v >= 1 && v <= 1", "v > 1 && v < 1.0000002", "v > 3.4028234e38", "s != `x` && s != ``"})
    CHECK(Proved(ProofGraph({std::string{"a:"} + rare + "-> b", "b:"})).ToString().empty());
  CHECK(Proved(ProofGraph({"a:false-> b", "b:"})).diagnostics.at(0).pointer == "/states/0/transitions/0/condition");
}

TEST_CASE("a window counts only where a state's clips open it", "[analysis]") {
  const std::string clips = Loops("a") + ClipOf("b", true, 0, 1, "'windows': [{'name': 'w', 'start': 1, 'end': 1}]");
  ExpectWarning(Proved(ProofGraph({"a: w -> b", "b: w -> a"}), clips), "never-true", "never open the window 'w'");
  CHECK(Proved(ProofGraph({"a: x -> b", "b: w -> a"}), clips).ToString().empty());
}

TEST_CASE("shadowed names the winners and an example", "[analysis]") {
  ExpectWarning(Proved(ProofGraph({"a:v > 0-> b;v > 200-> c", "b:", "c:"})), "shadowed",
                "as for v = 201, so does 'v > 0' to 'b'");
  ExpectWarning(Proved(ProofGraph({"a:v > 0-> b;v <= 0-> b;p-> c", "b:", "c:"})), "shadowed",
                "'v > 0' to 'b' or 'v <= 0'");
  CHECK(Proved(ProofGraph({"a:v > 200-> b;v > 0-> c", "b:", "c:"})).ToString().empty());
  ExpectWarning(Proved(ProofGraph({"a: -> b", "b: dead && x -> a"},
                                  "'transitions': [{'from': '*', 'to': 'b', 'condition': 'dead', 'priority': 1}],")),
                "shadowed", "which protects 'b'");
}

TEST_CASE("cycles allow for consumed triggers and for what entering resets", "[analysis]") {
  ExpectWarning(Proved(ProofGraph({"a: v > 0.25 -> b", "b: v < 0.5 && !p -> a"})), "condition-cycle",
                "'b' -> 'a' -> 'b', for v = 0.3, p = false");
  const std::string_view declared = "'parameters': [{'name': 't', 'type': 'trigger'}, {'name': 'n', 'type': 'int'}],";
  for (const char* back : {"t", "state_time > 0.1", "animation_complete"})
    CHECK(Proved(ProofGraph({"a: t || n > 1 && n < 2 -> b", std::string{"b:"} + back + "-> a"}, declared))
              .ToString()
              .empty());
  const std::string toggle = ProofGraph({"a:t-> b", "b:true-> a"}, declared);
  CHECK(Proved(toggle).ToString().empty());
  ExpectWarning(Proved(Edited(toggle, "'condition': 't'", "'condition': 't', 'consume': false")), "condition-cycle",
                "t = true");
}

TEST_CASE("stuck needs a clip that ends and no way out after it", "[analysis]") {
  const std::string swing = ClipOf("b", false, 0, 3, "'windows': [{'name': 'w', 'start': 1, 'end': 3}]");
  for (const char* way : {"w", "state_time < 0.4 && x", "!animation_complete && w"})
    ExpectWarning(Proved(ProofGraph({"a: !x -> b", std::string{"b:"} + way + "-> a"}), Loops("a") + swing), "stuck",
                  "'b'");
  for (const char* state : {"b: state_time < 0.41 && x -> a", "b: w -> a; -> a", "b: w -> a; -> b", "b:"})
    CHECK(Proved(ProofGraph({"a: !x -> b", state}), Loops("a") + swing).ToString().empty());
}

TEST_CASE("a likely mistake is no proof, and needs a binding and the budget", "[analysis]") {
  AnimationManager manager;
  Load(manager,
       Edited(ProofGraph({"a: x -> b", "b:", "c:"}, "'transitions': [{'from': '*', 'to': 'c', 'condition': 'dead'}],"),
              "'animation': 'b', 'transitions': []", "'animation': 'b'"));
  Load(manager, BankOf(Loops("a") + ClipOf("b", false, 0, 3) + Loops("c")));
  const Binding binding = manager.Bind({"g", "b"});
  CHECK(Analyze(binding).ToString().empty());
  ExpectWarning(FindLikelyMistakes(binding), "stuck", "interrupted by 'c'");
  CHECK(FindLikelyMistakes(binding, {.budget = 1}).ToString().empty());
  CHECK(FindLikelyMistakes(manager.Bind({"g", "absent"})).ToString().empty());
  CHECK(FindLikelyMistakes(manager.Bind({"", "b"})).ToString().empty());
}

TEST_CASE("a turn that must wait is warned of", "[analysis]") {
  const std::string graph =
      Edited(ProofGraph({"a:"}, "'directions': ['l', 'r'],"), "'animation': 'a'", "'animation': '{direction}'");
  CHECK(Proved(graph, Loops("l") + Loops("r")).ToString().empty());
  ExpectWarning(Proved(graph, Loops("l") + ClipOf("r", true, 0, 2)), "turn-waits", "from 'l' to 'r'");
}

TEST_CASE("many independent keys are decided", "[analysis]") {
  std::string ways = "a:";
  std::string none = "true";
  for (int i = 0; i < 40; ++i) {
    ways += detail::Join({"k", std::to_string(i), " && !c", std::to_string(i), "-> b;"});
    none += " && !k" + std::to_string(i);
  }
  CHECK(Proved(ProofGraph({"b:" + none + "-> a", ways})).ToString().empty());
}

TEST_CASE("a hard condition is not decided, and leaves the others decided", "[analysis]") {
  std::string order;
  std::string pairs;
  for (int i = 0; i < 30; ++i) {
    order += detail::Join({"p", std::to_string(i), " && "});
    pairs += detail::Join({"p", std::to_string(i), " && q", std::to_string(i), " || "});
  }
  const std::string graph = ProofGraph({"a:" + order + "true-> b;" + pairs + "false-> c", "b: x && !x -> c", "c:"});
  CHECK(Codes(Proved(graph, {}, {.budget = 200'000})) ==
        Lines{"not-decided", "not-decided", "never-true"});  // a cycle through it, and itself
  CHECK(Proved(ProofGraph({"a:" + pairs + "false-> b", "b:"})).ToString().empty());
}

}  // namespace animgraph::test
