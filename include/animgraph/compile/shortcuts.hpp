// For graphs with few facts: where settling ends, worked out at bind for every state and every set of facts.
//
// It answers only the simple cases: at most one transition, with no trigger fired, between states that have
// no windows or timers. All else is left to the general routine.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "animgraph/compile/automaton.hpp"
#include "animgraph/compile/sequences.hpp"

namespace animgraph::detail {

struct Shortcuts {
  static constexpr std::uint16_t kStay = 0xFFFE;
  static constexpr std::uint16_t kGeneral = 0xFFFF;

  std::vector<std::uint16_t> outcomes;  // by state, then facts: the state to enter, or one of the above
  std::size_t row_size = 0;             // 0 if there is no table

  // Not for a sequence that holds.
  std::uint16_t Outcome(Index state, Word facts) const { return outcomes[state * row_size + facts]; }
};

class ShortcutBuilder {
 public:
  ShortcutBuilder(const GraphData& graph, const BankData& bank, const Automaton& automaton)
      : graph_(graph), bank_(bank), automaton_(automaton) {}

  Shortcuts Build(std::span<const Sequence> sequences) const {
    if (!Fits()) return {};
    Shortcuts first_steps{.outcomes = {}, .row_size = std::size_t{1} << graph_.logic.facts};
    Word triggers = 0;
    for (const Parameter& parameter : automaton_.parameters) {
      if (parameter.slot.type == ParameterType::kTrigger) triggers |= 1U << parameter.slot.fact;
    }
    const Index directions = DirectionCount(graph_);
    for (Index state = 0; state < graph_.states.size(); ++state) {
      const bool simple = IsSimple(state, sequences.subspan(std::size_t{state} * directions, directions));
      for (Word facts = 0; facts < first_steps.row_size; ++facts) {
        first_steps.outcomes.push_back(simple && (facts & triggers) == 0 ? FirstStep(state, facts)
                                                                         : Shortcuts::kGeneral);
      }
    }
    Shortcuts shortcuts = first_steps;
    for (std::size_t i = 0; i < shortcuts.outcomes.size(); ++i) {
      std::uint16_t& outcome = shortcuts.outcomes[i];
      const auto facts = static_cast<Word>(i % shortcuts.row_size);
      if (outcome < Shortcuts::kStay && first_steps.Outcome(outcome, facts) != Shortcuts::kStay)
        outcome = Shortcuts::kGeneral;
    }
    return shortcuts;
  }

 private:
  // Keeps the table within 512 KiB, and the work of filling it within some tens of milliseconds.
  bool Fits() const {
    constexpr Index kMostFacts = 14;
    constexpr std::uint64_t kMostEntries = 1 << 18;
    constexpr std::uint64_t kMostTests = 1 << 24;
    const Logic& logic = graph_.logic;
    if (logic.facts == 0 || logic.facts > kMostFacts || graph_.states.size() << logic.facts > kMostEntries)
      return false;
    std::uint64_t tests = 0;
    for (Index state = 0; state < graph_.states.size(); ++state) {
      for (const Rule& rule : automaton_.rules[state]) {
        const Condition& condition = logic.conditions[graph_.transitions[rule.transition].condition];
        tests += 1 + condition.end_test - condition.first_test;
      }
    }
    return tests << logic.facts <= kMostTests;
  }

  bool IsSimple(Index state, std::span<const Sequence> sequences) const {
    for (const Sequence& sequence : sequences) {
      if (sequence.first_clip == kNoIndex) return false;
      for (Index index = sequence.first_clip;; index = bank_.clips[index].next) {
        const ClipData& clip = bank_.clips[index];
        if (clip.has_windows || (clip.loop && automaton_.reads_complete[state])) return false;
        if (index == sequence.last_clip) break;
      }
    }
    return automaton_.timers[state].empty();
  }

  std::uint16_t FirstStep(Index state, Word facts) const {
    for (const Rule& rule : automaton_.rules[state]) {
      if (!Holds(automaton_, rule.entry, {.room = &facts})) continue;
      return rule.target == kNoIndex ? Shortcuts::kStay : static_cast<std::uint16_t>(rule.target);
    }
    return Shortcuts::kStay;
  }

  const GraphData& graph_;
  const BankData& bank_;
  const Automaton& automaton_;
};

}  // namespace animgraph::detail
