// Where settling ends in the simple cases: at most one transition, with no trigger fired, between states that have
// no windows or timers. All else is left to the general routine. With few facts, every answer is worked out at bind.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/binding/automaton.hpp"
#include "animgraph/detail/compile/binding/sequences.hpp"

namespace animgraph::detail {

struct Shortcuts {
  static constexpr std::uint16_t kStay = 0xFFFE;
  static constexpr std::uint16_t kGeneral = 0xFFFF;

  std::vector<std::uint16_t> outcomes;  // by state, then facts: the state to enter, or one of the above
  std::size_t row_size = 0;             // 0 if there is no table
  std::vector<std::uint8_t> simple;     // by state
  std::vector<Word> triggers;           // their facts, by word; empty if there are none

  // These two are not for a sequence that holds.
  std::uint16_t LookUp(Index state, Word facts) const { return outcomes[state * row_size + facts]; }

  ANIMGRAPH_DETAIL_NOINLINE std::uint16_t WorkOut(const Automaton& automaton, Index state, const Word* room) const {
    for (std::size_t word = 0; word < triggers.size(); ++word) {
      if ((room[word] & triggers[word]) != 0) return kGeneral;
    }
    const std::uint16_t target = FirstStep(automaton, state, room);
    return target >= kStay || FirstStep(automaton, target, room) == kStay ? target : kGeneral;
  }

 private:
  ANIMGRAPH_DETAIL_INLINE std::uint16_t FirstStep(const Automaton& automaton, Index state, const Word* room) const {
    if (simple[state] == 0) return kGeneral;
    for (const Rule& rule : automaton.rules[state]) {
      if (Holds(automaton, rule.entry, {.room = room}))
        return rule.target == kNoIndex ? kStay : static_cast<std::uint16_t>(rule.target);
    }
    return kStay;
  }
};

class ShortcutBuilder {
 public:
  ShortcutBuilder(const GraphData& graph, const BankData& bank, const Automaton& automaton)
      : graph_(graph), bank_(bank), automaton_(automaton) {}

  Shortcuts Build(std::span<const Sequence> sequences) const {
    Shortcuts shortcuts;
    for (const Parameter& parameter : automaton_.parameters) {
      if (parameter.slot.type != ParameterType::kTrigger) continue;
      shortcuts.triggers.resize(parameter.slot.fact / kWordBits + 1);  // their facts ascend
      shortcuts.triggers.back() |= 1U << parameter.slot.fact % kWordBits;
    }
    const Index directions = DirectionCount(graph_);
    for (Index state = 0; state < graph_.states.size(); ++state)
      shortcuts.simple.push_back(IsSimple(state, sequences.subspan(std::size_t{state} * directions, directions)) ? 1
                                                                                                                 : 0);
    if (!Fits()) return shortcuts;
    shortcuts.row_size = std::size_t{1} << graph_.logic.facts;
    for (Index state = 0; state < graph_.states.size(); ++state) {
      for (Word facts = 0; facts < shortcuts.row_size; ++facts)
        shortcuts.outcomes.push_back(shortcuts.WorkOut(automaton_, state, &facts));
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

  const GraphData& graph_;
  const BankData& bank_;
  const Automaton& automaton_;
};

}  // namespace animgraph::detail
