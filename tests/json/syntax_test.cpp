#include "support/support.hpp"

namespace animgraph::test {

TEST_CASE("a syntax error names its cause", "[json]") {
  const auto expect = [](std::string_view json, std::string_view token, std::string_view words) {
    ExpectFault(json, "syntax", token, words);
  };
  expect("{'a': 1 'b': 2}", "'b'", "is a comma missing?");
  expect("{`a`: 1}", "`a", "double quotes");
  expect("{a: 1}", "a", "the key 'a' needs double quotes");
  expect("{'a': idle}", "idle", "needs double quotes");
  expect("{'a': nope}", "nope", "needs double quotes");
  expect("{'a': NaN}", "NaN", "not a finite number");
  expect("{'a': -Infinity}", "-Inf", "not a finite number");
  expect("{'a': True}", "True", "lower case");
  expect("{'a': 0,5}", ",", "decimal point");
  expect("{'a': .5}", ".5", "not a JSON number");
  expect("{'a': 01}", "01", "not a JSON number");
  expect("{'a': 'C:\\Users'}", "\\", "in a path");
  expect("{'a': 'x\n'}", "'x", "not closed on its line");
  expect("{'a': [1, 2}", "}", "expected ',' or ']'");
  expect("{'a': [1, 2", "[", "ends before this '[' is closed");
  expect("{'a' 1}", "1", "expected ':'");
  expect("{} {}", "{}", "the end of the file");
  expect("{ /* x", "/*", "never closed");
  expect("{“a”: 1}", "“", "typographic quote");
  expect("{ # note", "#", "'//'");
}

TEST_CASE("a file that is no graph or bank says what it is", "[json]") {
  ExpectFault("", "empty-file", "", "empty");
  ExpectFault("// nothing", "empty-file", "//", "empty");
  ExpectFault("[]", "wrong-type", "[", "one object");
  ExpectFault("{'id': 'x'}", "unknown-kind", "{", "neither a graph");
  ExpectFault("{'id': 'Th\xE9s'}", "encoding", "\xE9", "another encoding");
  AnimationManager manager;
  using namespace std::string_view_literals;
  CHECK(LoadText(manager, "```json\n{}\n```").diagnostics.at(0).message.starts_with("this is a Markdown fence"));
  CHECK(Codes(LoadText(manager, "{\0}\0"sv)) == Lines{"encoding"});
  CHECK(Codes(LoadText(manager, "\xFF\xFE\0\0{\0\0\0"sv)) == Lines{"encoding"});
  CHECK(Codes(LoadText(manager, "\xFF\xFE{\0}"sv)) == Lines{"encoding"});
}

TEST_CASE("mistakes in keys and values are named", "[json]") {
  ExpectFault(GraphIf("", "'id': 'h'"), "repeated-key", "'id'", "repeated");
  ExpectFault(GraphIf("", "'Directions': ['n']"), "key-case", "'Directions'", "did you mean 'directions'?");
  ExpectFault(GraphIf("", "'directons': []"), "unknown-key", "'directons'", "did you mean 'directions'?");
  ExpectFault(GraphIf("", "'directions': 'n'"), "wrong-type", "'n'", "a list");
  ExpectFault(BankOf(ClipOf("a", true, 0, 1, "'speed': '2'")), "wrong-type", "'2'", "remove the quotes");
  ExpectFault(BankOf(ClipOf("a", true, 0, 1, "'speed': 1e999")), "bad-value", "1e999", "finite");
  ExpectFault(BankOf(ClipOf("a", true, 0, 1, "'events': [{'frame': 0.5, 'name': 'x'}]")), "bad-value", "0.5",
              "whole number");
  ExpectFault(BankOf(ClipOf("a", true, 0, 1, "'spritesheetPath': 'art\\new.png'")), "bad-value", "'art", "in a path");
  CHECK(Check(GraphIf("", "'directons': []")).ok());
  CHECK(Check(GraphIf("",
                      "'$schema': 'x', 'description': 'y', 'editor': {'a': 1, 'a': 2}, '_note': 1, 'directions': null"))
            .diagnostics.empty());
}

TEST_CASE("a typo in a required key is one error, not three", "[json]") {
  ExpectFault("{'id': 'g', 'defaultState': 'a', 'staets': [{'name': 'a', 'animation': 'a', 'transitions': []}]}",
              "unknown-key", "'staets'", "did you mean 'states'?");
  ExpectFault("{'id': 'g', 'defaultState': 'a', 'states': [{'name': 'a', 'transitions': []}]}", "missing-key",
              "{'name'", "'animation'");
}

TEST_CASE("a value that cannot be read causes no further errors", "[json]") {
  ExpectFault(GraphIf("hit", "'parameters': [{'name': 'hit', 'type': 'Trigger', 'buffer': 1}]"), "bad-value",
              "'Trigger'", "'trigger'");
  ExpectFault(GraphIf("", "'parameters': [{'name': 's', 'type': 'string', 'default': []}]"), "wrong-type",
              "[]}], 'states'", "must be a string");
  ExpectFault(GraphIf("x && y", "'parameters': 7"), "wrong-type", "7", "a list");
  ExpectFault("{'id': 'g', 'defaultState': 'a', 'transitions': 7, 'states': [{'name': 'a', 'animation': 'a'}]}",
              "wrong-type", "7", "a list");
  ExpectFault(
      "{'id': 'g', 'defaultState': 'a', 'directions': 7, 'states': [{'name': 'a', 'animation': '{direction}', "
      "'transitions': []}]}",
      "wrong-type", "7", "a list");
  ExpectFault(BankOf("{'name': 'a', 'loop': true, 'frames': 7}"), "wrong-type", "7", "a list");
  ExpectFault(BankOf("{'name': 'a', 'loop': true, 'frameRange': {'start': 0, 'end': '7', 'frameDuration': 1},"
                     "'events': [{'frame': 3, 'name': 'x'}]}"),
              "wrong-type", "'7'", "remove the quotes");
  ExpectFault(GraphIf("", "'_': 1, '_': 2, 'description': 'a', 'description': 'b'"), "repeated-key", "'description'",
              "repeated");
}

TEST_CASE("a diagnostic prints its place, the line and a caret", "[json]") {
  const Report report = Check(
      "{'id': 'Thésée',\r\n\t'states': [{'name': 'é', 'animation': 'a', 'transitions': [{'to': 'x\\u001b', 'a/b~': "
      "1}]}],\r'defaultState': 7}");
  REQUIRE(Places(report) == Lines{"1:8 id-style", "2:68 unknown-state", "2:79 unknown-key", "3:17 wrong-type"});
  CHECK(report.diagnostics[1].pointer == "/states/0/transitions/0/to");
  CHECK(report.diagnostics[1].message.find('\x1b') == std::string::npos);
  CHECK(report.diagnostics[2].pointer == "/states/0/transitions/0/a~1b~0");
  CHECK(report.diagnostics[3].ToString() ==
        "test.json:3:17: error: 'defaultState' must be a string, but is a number [wrong-type]\n"
        "  \"defaultState\": 7}\n"
        "                  ^\n");
}

TEST_CASE("one load reports up to 100 errors", "[json]") {
  std::string transitions;
  for (int i = 0; i < 150; ++i) transitions += "{'to': 'nowhere'},";
  const Report report =
      Check("{'id': 'g', 'defaultState': 'a', 'states': [{'name': 'a', 'animation': 'a', 'transitions': [" +
            transitions + "]}]}");
  CHECK(report.Count(Severity::kError) == 100);
  CHECK(Codes(report).back() == "too-many-diagnostics");
  CHECK(report.diagnostics[50].excerpt.size() < 220);
}

TEST_CASE("a file cut off anywhere, or with any byte changed, is an answer and never a crash", "[json]") {
  for (const std::string_view json : {kHeroGraph, kHeroBank}) {
    std::size_t loaded = 0;
    for (std::size_t at = 0; at < json.size(); ++at) {
      loaded += Check(json.substr(0, at)).ok() ? 1U : 0U;
      std::string changed{json};
      changed[at] = "9'\\{],/-\xC3"[at % 9];
      const Report report = Check(changed);
      if (!report.ok() && report.diagnostics[0].line != 1) FAIL(report.ToString());
    }
    CHECK(loaded == 0);
  }
}

}  // namespace animgraph::test
