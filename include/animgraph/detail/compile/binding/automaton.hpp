// What an automatic binding adds: each state's rules in order, joined to the bank's windows.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/bank/bank_data.hpp"
#include "animgraph/detail/compile/graph/graph_data.hpp"
#include "animgraph/detail/core/reporter.hpp"

namespace animgraph::detail {

// A transition with a condition. Without a target it protects: if it holds, the rules after it do not fire.
struct Rule {
  Index entry = kFails;
  Index target = kNoIndex;
  Index transition = kNoIndex;
  bool consumes = false;  // it may consume triggers
};

struct Automaton {
  std::vector<Parameter> parameters;  // the graph's, with the bank's windows recognised
  std::vector<Test> tests;
  Lists<Rule> rules;                 // by state
  Lists<Ticks> timers;               // by state: its `state_time` constants above 0, ascending
  std::vector<bool> reads_complete;  // by state
  std::vector<ParameterSlot> momentary_triggers;
  std::vector<ParameterSlot> buffered_triggers;
};

inline bool FactAt(const Word* room, std::uint64_t fact) {
  return (room[fact / kWordBits] >> fact % kWordBits & 1) != 0;
}

// All that a condition can read.
struct Readings {
  const Word* room = nullptr;
  Ticks state_time = 0;
  std::uint32_t windows = 0;
  bool complete = false;
  bool triggers = true;  // false reads every trigger as not fired
};

inline bool Passes(const Test& test, const Readings& readings) {
  switch (test.kind) {
    case Test::Kind::kFact: return FactAt(readings.room, test.operand);
    case Test::Kind::kTrigger: return readings.triggers && FactAt(readings.room, test.operand);
    case Test::Kind::kWindow: return (readings.windows & test.operand) != 0;
    case Test::Kind::kComplete: return readings.complete;
    case Test::Kind::kStateTime: return readings.state_time >= test.operand;
  }
  return false;
}

inline bool Holds(const Automaton& automaton, Index entry, const Readings& readings) {
  while (entry < kFails) {
    const Test& test = automaton.tests[entry];
    entry = Passes(test, readings) ? test.if_true : test.if_false;
  }
  return entry == kHolds;
}

// A state's transitions in the order in which they are tried, each protector ahead of what it outranks.
struct RankedTransition {
  Index transition;
  bool protects;
};

inline std::vector<RankedTransition> RankTransitions(const GraphData& graph, Index state) {
  std::vector<RankedTransition> ranked;
  for (const Index index : graph.outgoing[state]) ranked.push_back({index, false});
  for (const Index index : graph.protectors[state]) ranked.push_back({index, true});
  // Shared transitions have the lower indexes.
  std::sort(ranked.begin(), ranked.end(), [&graph](RankedTransition a, RankedTransition b) {
    const int first = graph.transitions[a.transition].priority;
    const int second = graph.transitions[b.transition].priority;
    if (first != second) return first > second;
    return a.protects != b.protects ? b.protects : a.transition < b.transition;
  });
  return ranked;
}

class AutomatonBuilder {
 public:
  AutomatonBuilder(const GraphData& graph, const BankData& bank, Reporter& reporter)
      : graph_(graph), bank_(bank), reporter_(reporter) {}

  Automaton Build() && {
    automaton_.parameters = graph_.logic.parameters;
    for (Parameter& parameter : automaton_.parameters) Classify(parameter);
    automaton_.tests = graph_.logic.tests;
    for (Test& test : automaton_.tests) {
      JoinWindow(test);
      if (test.kind == Test::Kind::kStateTime && test.operand > 0) timers_.push_back(test.operand);
    }
    std::sort(timers_.begin(), timers_.end());
    timers_.erase(std::unique(timers_.begin(), timers_.end()), timers_.end());
    for (const Condition& condition : graph_.logic.conditions) summaries_.push_back(Summarize(condition));
    for (Index state = 0; state < graph_.states.size(); ++state) AddState(state);
    return std::move(automaton_);
  }

 private:
  using TimerSet = std::bitset<kMaxComparisons>;  // a bit for each of `timers_`

  // What a condition reads.
  struct Summary {
    bool triggers = false;
    bool complete = false;
    TimerSet timers;
  };

  void Classify(Parameter& parameter) {
    ParameterSlot& slot = parameter.slot;
    const bool in_bank = bank_.windows.Find(slot.name) != kNoIndex;
    if (parameter.inferred && slot.type == ParameterType::kBool && in_bank) slot.type = ParameterType::kWindow;
    if (slot.type == ParameterType::kTrigger) {
      (slot.buffer > 0 ? automaton_.buffered_triggers : automaton_.momentary_triggers).push_back(slot);
    }
    if (slot.type == ParameterType::kWindow && !in_bank && !bank_.clips.empty()) {
      reporter_.Warning(DiagnosticCode::kMissingWindow, parameter.at,
                        Join({"window ", Quote(slot.name), " never opens, since bank ", Quote(bank_.id), " lacks it",
                              Suggest(slot.name, bank_.windows.names())}));
    }
    if (slot.type == ParameterType::kBool && (in_bank || parameter.inferred)) WarnIfMeantAsWindow(parameter);
  }

  // It would quietly be a bool that nobody sets.
  void WarnIfMeantAsWindow(const Parameter& parameter) {
    const std::string_view window = Nearest(parameter.slot.name, bank_.windows.names());
    if (window.empty()) return;
    reporter_.Warning(
        DiagnosticCode::kLookalikeName, parameter.at,
        Join({Quote(parameter.slot.name), " is a bool, and does not follow the window ", Quote(window), " of bank ",
              Quote(bank_.id),
              parameter.inferred ? "; did you mean that?" : "; give it the type 'window', or another name"}));
  }

  void JoinWindow(Test& test) const {
    if (test.kind != Test::Kind::kFact) return;
    const ParameterSlot& slot = automaton_.parameters[test.parameter].slot;
    if (slot.type != ParameterType::kWindow) return;
    const Index window = bank_.windows.Find(slot.name);
    test.kind = Test::Kind::kWindow;
    test.operand = window == kNoIndex ? 0 : std::uint64_t{1} << window;
  }

  Summary Summarize(const Condition& condition) const {
    Summary summary;
    for (Index index = condition.first_test; index < condition.end_test; ++index) {
      const Test& test = automaton_.tests[index];
      summary.triggers = summary.triggers || test.kind == Test::Kind::kTrigger;
      summary.complete = summary.complete || test.kind == Test::Kind::kComplete;
      if (test.kind == Test::Kind::kStateTime && test.operand > 0)
        summary.timers.set(
            static_cast<std::size_t>(std::lower_bound(timers_.begin(), timers_.end(), test.operand) - timers_.begin()));
    }
    return summary;
  }

  void AddState(Index state) {
    TimerSet timers;
    bool complete = false;
    for (const auto [index, protects] : RankTransitions(graph_, state)) {
      const Transition& transition = graph_.transitions[index];
      if (transition.condition == kNoIndex) continue;
      const Summary& summary = summaries_[transition.condition];
      automaton_.rules.Append({graph_.logic.conditions[transition.condition].entry,
                               protects ? kNoIndex : transition.target, index, transition.consume && summary.triggers});
      complete = complete || summary.complete;
      timers |= summary.timers;
    }
    automaton_.rules.Close();
    for (std::size_t i = 0; i < timers_.size(); ++i) {
      if (timers[i]) automaton_.timers.Append(timers_[i]);
    }
    automaton_.timers.Close();
    automaton_.reads_complete.push_back(complete);
  }

  const GraphData& graph_;
  const BankData& bank_;
  Reporter& reporter_;
  Automaton automaton_;
  std::vector<Ticks> timers_;       // all of the graph's, ascending
  std::vector<Summary> summaries_;  // by condition
};

}  // namespace animgraph::detail
