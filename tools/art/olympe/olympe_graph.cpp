#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "animgraph/generate.hpp"
#include "art/olympe/olympe.hpp"
#include "art/olympe/olympe_conditions.hpp"
#include "common/json_items.hpp"
#include "common/text.hpp"

namespace animgraph::art {
namespace {

constexpr std::string_view kOlympeAnyState = "ANY";

struct OlympeTransition {
  SourcePlace place;
  std::string from;
  std::string to;
  std::string condition;
  int priority = 0;

  bool is_shared() const { return from == kOlympeAnyState; }
};

// The engine takes the highest priority, then the first in the file. One from ANY to the current state counts too, and
// keeps the entity there. Ours does the same once each from ANY has a priority to itself, so some are raised.
void RankOlympeTransitions(std::vector<OlympeTransition>& transitions) {
  std::stable_sort(transitions.begin(), transitions.end(),
                   [](const OlympeTransition& a, const OlympeTransition& b) { return a.priority > b.priority; });
  for (std::size_t index = transitions.size(); index > 1; --index) {
    const OlympeTransition& later = transitions[index - 1];
    OlympeTransition& earlier = transitions[index - 2];
    earlier.priority = std::max(earlier.priority, later.priority + (earlier.is_shared() || later.is_shared() ? 1 : 0));
  }
}

class OlympeGraphWriter {
 public:
  OlympeGraphWriter(const PlacedJson& root, Translation& translation)
      : root_(root), translation_(translation), conditions_(root["parameters"], translation) {}

  void Write() && {
    root_.WarnOfOtherKeys(
        {"schema_version", "graphName", "animationBankPath", "defaultState", "parameters", "states", "transitions"});
    const std::vector<PlacedJson> states = root_["states"].Elements();
    for (const PlacedJson& state : states) lines_from_[state["name"].RequiredText()];
    ReadTransitions();
    translation_.AddLine(root_.place(), "{");
    WriteText("id", root_["graphName"], IdFromFileName(translation_.path()));
    if (const PlacedJson note = root_["description"]; note.is_text()) WriteText("description", note, "");
    WriteText("defaultState", root_["defaultState"], "Idle");
    translation_.AddLine(root_.place(), R"(  "automatic": true,)");
    WriteList("parameters", ParameterLines());
    WriteList("transitions", shared_lines_);
    translation_.AddLine(root_["states"].place(), R"(  "states": [)");
    for (const PlacedJson& state : states) WriteState(state, &state == &states.back() ? "" : ",");
    translation_.AddLine(root_.place(), "  ]");
    translation_.AddLine(root_.place(), "}");
  }

 private:
  struct Line {
    SourcePlace place;
    std::string json;
  };

  void WarnOnce(const PlacedJson& value, std::string_view reason) {
    if (warned_.insert(value.key()).second)
      translation_.Warn(value.place(), tools::Concat(QuoteName(value.key()), " is left out everywhere: ", reason));
  }

  std::optional<OlympeTransition> ReadTransition(const PlacedJson& entry) {
    constexpr int kMostPriority = 1'000'000'000;  // leaves room for raising
    entry.WarnOfOtherKeys({"from", "to", "priority", "conditions", "transitionTime"});
    if (const PlacedJson time = entry["transitionTime"]; time.Number(0) != 0)
      WarnOnce(time, "states change at once, as they do in Olympe");
    OlympeTransition read{entry.place(), entry["from"].RequiredText(), entry["to"].RequiredText(), "",
                          entry["priority"].Whole(0, -kMostPriority, kMostPriority)};
    const auto leave_out = [&](std::string_view key, const std::string& reason) {
      if (!translation_.failed()) translation_.Warn(entry[key].place(), reason + ", so this transition is left out");
      return std::nullopt;
    };
    if (!read.is_shared() && !lines_from_.contains(read.from))
      return leave_out("from", "there is no state " + QuoteName(read.from));
    if (!lines_from_.contains(read.to)) return leave_out("to", "there is no state " + QuoteName(read.to));
    if (read.from == read.to) {
      return leave_out("to",
                       "in Olympe this only holds back the state's later transitions, but here it would restart "
                       "the clip");
    }
    const std::optional<std::string> condition = conditions_.Translate(entry["conditions"]);
    read.condition = condition.value_or("");
    return condition ? std::optional{read} : std::nullopt;
  }

  void ReadTransitions() {
    std::vector<OlympeTransition> transitions;
    for (const PlacedJson& entry : root_["transitions"].Elements()) {
      if (auto transition = ReadTransition(entry)) transitions.push_back(std::move(*transition));
    }
    RankOlympeTransitions(transitions);
    for (const OlympeTransition& one : transitions) {
      const std::string priority = one.priority == 0 ? "" : tools::Concat(R"(, "priority": )", one.priority);
      (one.is_shared() ? shared_lines_ : lines_from_[one.from])
          .push_back({one.place, tools::Concat(one.is_shared() ? R"({ "from": "*", )" : "{ ", R"("to": )",
                                               tools::JsonString(one.to), R"(, "condition": )",
                                               tools::JsonString(one.condition), priority, " }")});
    }
  }

  std::vector<Line> ParameterLines() const {
    std::vector<Line> lines;
    for (const auto& [place, name, type, initial] : conditions_.parameters()) {
      lines.push_back(
          {place, tools::Concat(R"({ "name": )", tools::JsonString(name), R"(, "type": )", tools::JsonString(type),
                                initial.empty() ? "" : R"(, "default": )", initial, " }")});
    }
    return lines;
  }

  void WriteText(std::string_view key, const PlacedJson& value, std::string_view otherwise) {
    translation_.AddLine(value.place(),
                         tools::Concat("  \"", key, "\": ", tools::JsonString(value.Text(otherwise)), ','));
  }

  void WriteLines(const std::vector<Line>& lines, std::string_view indent) {
    for (const Line& line : lines)
      translation_.AddLine(line.place, tools::Concat(indent, line.json, &line == &lines.back() ? "" : ","));
  }

  void WriteList(std::string_view key, const std::vector<Line>& lines) {
    if (lines.empty()) return;
    translation_.AddLine(lines.front().place, tools::Concat("  \"", key, "\": ["));
    WriteLines(lines, "    ");
    translation_.AddLine(lines.back().place, "  ],");
  }

  void WriteState(const PlacedJson& state, std::string_view comma) {
    state.WarnOfOtherKeys({"name", "animationName", "blendMode", "priority"});
    if (const PlacedJson mode = state["blendMode"]; mode.Text("override") != "override")
      WarnOnce(mode, "one clip plays at a time, as in Olympe");
    if (const PlacedJson priority = state["priority"]; priority.Number(0) != 0)
      WarnOnce(priority, "only that of a transition chooses anything, as in Olympe, and not that of a state");
    const std::string name = state["name"].Text("");
    const std::vector<Line> lines = std::exchange(lines_from_[name], {});
    const std::string start = tools::Concat(R"(    { "name": )", tools::JsonString(name), R"(, "animation": )",
                                            tools::JsonString(state["animationName"].RequiredText()));
    if (lines.empty()) {
      // An empty list would make the state terminal, and shared transitions would pass it over.
      return translation_.AddLine(
          state.place(), tools::Concat(start, shared_lines_.empty() ? R"(, "transitions": [])" : "", " }", comma));
    }
    translation_.AddLine(state.place(), start + R"(, "transitions": [)");
    WriteLines(lines, "      ");
    translation_.AddLine(state.place(), tools::Concat("    ] }", comma));
  }

  const PlacedJson& root_;
  Translation& translation_;
  OlympeConditions conditions_;
  std::map<std::string, std::vector<Line>> lines_from_;  // the transitions of each state
  std::vector<Line> shared_lines_;
  std::set<std::string> warned_;  // keys
};

}  // namespace

void TranslateOlympeGraph(const PlacedJson& root, Translation& translation) {
  OlympeGraphWriter{root, translation}.Write();
}

}  // namespace animgraph::art
