// Joins a graph's conditions to a bank's windows, and puts each state's rules in order.
#pragma once

#include <algorithm>
#include <bit>
#include <bitset>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/bank/bank_data.hpp"
#include "animgraph/detail/compile/binding/term_builder.hpp"
#include "animgraph/detail/core/reporter.hpp"
#include "animgraph/detail/core/suggest.hpp"

namespace animgraph::detail {

// By parameter: the bank's window that it follows, or kNoIndex. Warns of those that were likely meant to follow one.
inline std::vector<Index> MatchWindows(const GraphData& graph, const BankData& bank, Reporter& reporter) {
  std::vector<Index> window_bits;
  for (const Parameter& parameter : graph.logic.parameters) {
    const std::string_view name = parameter.slot.name;
    const Index bit = bank.windows.Find(name);
    const bool is_bool = parameter.slot.type == ParameterType::kBool;
    const bool is_window =
        parameter.slot.type == ParameterType::kWindow || (is_bool && parameter.inferred && bit != kNoIndex);
    window_bits.push_back(is_window ? bit : kNoIndex);
    if (is_window && bit == kNoIndex && !bank.clips.empty()) {
      reporter.Warning(DiagnosticCode::kMissingWindow, parameter.at,
                       Join({"window ", Quote(name), " never opens, since bank ", Quote(bank.id), " lacks it",
                             Suggest(name, bank.windows.names())}));
    }
    // Otherwise it would quietly be a bool that nobody sets.
    const bool suspect = is_bool && !is_window && (bit != kNoIndex || parameter.inferred);
    if (const std::string_view window = suspect ? Nearest(name, bank.windows.names()) : ""; !window.empty()) {
      reporter.Warning(
          DiagnosticCode::kLookalikeName, parameter.at,
          Join({Quote(name), " is a bool, and does not follow the window ", Quote(window), " of bank ", Quote(bank.id),
                parameter.inferred ? "; did you mean that?" : "; give it the type 'window', or another name"}));
    }
  }
  return window_bits;
}

class AutomatonBuilder {
 public:
  AutomatonBuilder(const GraphData& graph, std::vector<Index> window_bits) : graph_(graph) {
    automaton_.window_bits = std::move(window_bits);
  }

  Automaton Build() && {
    AddParameters();
    automaton_.tests = graph_.logic.tests;
    for (Test& test : automaton_.tests) {
      JoinWindow(test);
      if (test.kind == Test::Kind::kStateTime && test.operand > 0) timers_.push_back(test.operand);
    }
    std::sort(timers_.begin(), timers_.end());
    timers_.erase(std::unique(timers_.begin(), timers_.end()), timers_.end());
    for (const Condition& condition : graph_.logic.conditions) summaries_.push_back(Summarize(condition));
    for (Index state = 0; state < graph_.states.size(); ++state) AddState(state);
    automaton_.terms = TermBuilder{graph_, automaton_}.Build();
    AddSettlingTable();
    return std::move(automaton_);
  }

 private:
  using TimerSet = std::bitset<kMaxComparisons>;  // a bit for each of `timers_`

  // What a condition reads.
  struct Summary {
    bool triggers = false;
    bool complete = false;
    bool place = false;
    TimerSet timers;
  };

  void AddParameters() {
    automaton_.parameters = graph_.logic.parameters;
    std::vector<ParameterSlot> stored;
    for (std::size_t index = 0; index < automaton_.parameters.size(); ++index) {
      ParameterSlot& slot = automaton_.parameters[index].slot;
      if (automaton_.window_bits[index] != kNoIndex) slot.type = ParameterType::kWindow;
      if (slot.type != ParameterType::kWindow) stored.push_back(slot);
      if (slot.type != ParameterType::kTrigger) continue;
      (slot.buffer > 0 ? automaton_.buffered_triggers : automaton_.momentary_triggers).push_back(slot);
      (slot.buffer > 0 ? automaton_.buffered_facts : automaton_.momentary_facts) |= FirstWordMask(slot.fact);
      if (FirstWordMask(slot.fact) == 0) automaton_.triggers_in_first_word = false;
    }
    automaton_.stored_slots = std::make_shared<std::vector<ParameterSlot>>(std::move(stored));
  }

  void JoinWindow(Test& test) {
    if (test.kind != Test::Kind::kFact || automaton_.parameters[test.parameter].slot.type != ParameterType::kWindow)
      return;
    const Index bit = automaton_.window_bits[test.parameter];
    test.kind = Test::Kind::kWindow;
    test.operand = bit == kNoIndex ? 0 : std::uint64_t{1} << bit;
    automaton_.read_window_facts |= WindowFacts(static_cast<std::uint32_t>(test.operand));
  }

  // Only within 128 KiB, which takes about a millisecond to fill. Without facts, the first word may be a number's.
  void AddSettlingTable() {
    constexpr int kMostRowBits = 15;
    const auto timeline_bits = static_cast<Index>(std::bit_width(automaton_.read_window_facts | kHoldingFact));
    const Index fact_bits = graph_.logic.settling_facts;
    if (fact_bits == 0 || graph_.states.size() > SettlingTableView::kMostStates ||
        fact_bits + timeline_bits > kMostRowBits ||
        graph_.states.size() << (fact_bits + timeline_bits) > 1U << kMostRowBits) {
      return;
    }
    SettlingTableView& table = automaton_.table;
    table = {nullptr, (Word{1} << timeline_bits) - 1, (Word{1} << fact_bits) - 1, Index{1} << fact_bits,
             Index{1} << (fact_bits + timeline_bits)};
    automaton_.table_rows.reserve(graph_.states.size() * table.state_rows);
    for (Index state = 0; state < graph_.states.size(); ++state) {
      for (Index row = 0; row < table.state_rows; ++row) {
        const SettlingStart start{state, row % table.fact_rows, row / table.fact_rows};
        const SettlingEnd end =
            automaton_.timers[state].empty()
                ? WalkTerms(automaton_.terms.view(), automaton_.momentary_facts, start, [](Index) { return Word{0}; })
                : SettlingEnd{.kind = SettlingEnd::Kind::kNotTabulated};
        automaton_.table_rows.push_back(SettlingTableView::Row::Of(end));
      }
    }
    table.rows = automaton_.table_rows.data();
  }

  Summary Summarize(const Condition& condition) const {
    Summary summary;
    for (Index index = condition.first_test; index < condition.end_test; ++index) {
      const Test& test = automaton_.tests[index];
      summary.triggers = summary.triggers || test.kind == Test::Kind::kTrigger;
      summary.place = summary.place || test.reads_clip_function();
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
    bool place = false;
    for (const auto [index, protects] : RankTransitions(graph_, state)) {
      const Transition& transition = graph_.transitions[index];
      if (transition.condition == kNoIndex) continue;
      const Summary& summary = summaries_[transition.condition];
      automaton_.rules.Append({graph_.logic.conditions[transition.condition].entry,
                               {protects ? kNoIndex : transition.target, index},
                               transition.consume && summary.triggers});
      complete = complete || summary.complete;
      place = place || summary.place;
      timers |= summary.timers;
    }
    automaton_.rules.Close();
    for (std::size_t i = 0; i < timers_.size(); ++i) {
      if (timers[i]) automaton_.timers.Append(timers_[i]);
    }
    automaton_.timers.Close();
    automaton_.reads_complete.push_back(complete ? 1 : 0);
    automaton_.reads_clip_function.push_back(place ? 1 : 0);
  }

  const GraphData& graph_;
  Automaton automaton_;
  std::vector<Ticks> timers_;       // all of the graph's, ascending
  std::vector<Summary> summaries_;  // by condition
};

// That of an earlier binding of the graph if its windows have the same bits, else a new one.
inline std::shared_ptr<const Automaton> AutomatonFor(const GraphData& graph, const BankData& bank, Reporter& reporter) {
  std::vector<Index> window_bits = MatchWindows(graph, bank, reporter);
  std::erase_if(graph.automata, [](const std::weak_ptr<const Automaton>& known) { return known.expired(); });
  for (const std::weak_ptr<const Automaton>& known : graph.automata) {
    if (auto automaton = known.lock(); automaton->window_bits == window_bits) return automaton;
  }
  auto automaton = std::make_shared<const Automaton>(AutomatonBuilder{graph, std::move(window_bits)}.Build());
  graph.automata.push_back(automaton);
  return automaton;
}

}  // namespace animgraph::detail
