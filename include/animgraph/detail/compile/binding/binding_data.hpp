// A binding joins a graph, a bank and a mode. Animators refer to it by number.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/compile/binding/automaton.hpp"
#include "animgraph/detail/compile/binding/sequences.hpp"
#include "animgraph/detail/compile/binding/shortcuts.hpp"

namespace animgraph {

// Give a graph, a bank or both.
struct BindOptions {
  std::string_view graph{};
  std::string_view bank{};
  bool automatic = false;  // run the conditions even if the graph's file does not ask for it
};

namespace detail {

struct BindingData {
  const GraphData* graph = nullptr;            // null for bare clips
  const GraphData* automatic_graph = nullptr;  // the same, but null in manual mode too
  const BankData* bank = nullptr;              // one without clips stands in for none
  const FrameStep* steps = nullptr;            // the bank's, one load nearer
  const Frame* frames = nullptr;
  Index number = 0;
  Index directions = 1;
  std::vector<Sequence> sequences;
  Shortcuts shortcuts;
  Automaton automaton;
  Layout layout;
  Index line = 0;
  bool retired = false;  // by a reload or an unload; all but the layout is then empty

  bool automatic() const { return automatic_graph != nullptr; }
  bool has_bank() const { return !bank->clips.empty(); }
  const Sequence& SequenceOf(Index state, Index direction) const { return sequences[state * directions + direction]; }
};

inline Report NoRoom(const BindingData& binding, std::size_t room) {
  const std::string needed = std::to_string(binding.layout.room);
  return Failure(DiagnosticCode::kNoRoom, Join({"the parameters of graph ", Quote(binding.graph->id), " need ", needed,
                                                " bytes of room, but this animator has ", std::to_string(room),
                                                "; use BasicAnimator<", needed, ">"}));
}

inline BindingData MakeBinding(const BankData& bank) {
  BindingData binding;
  binding.bank = &bank;
  binding.steps = bank.steps.data();
  binding.frames = bank.frames.data();
  binding.layout.bank = bank.layout;
  return binding;
}

// `reporter` must have the graph's sources. The result is usable only if it has no errors.
inline BindingData MakeBinding(const GraphData& graph, const BankData& bank, bool automatic, const Limits& limits,
                               Reporter& reporter) {
  BindingData binding = MakeBinding(bank);
  binding.graph = &graph;
  binding.layout.graph = graph.layout;
  binding.directions = DirectionCount(graph);
  binding.sequences = SequenceBuilder{graph, bank, automatic, limits, reporter}.Build();
  if (automatic && !reporter.failed()) {
    binding.automatic_graph = &graph;
    binding.automaton = AutomatonBuilder{graph, bank, reporter}.Build();
    binding.shortcuts = ShortcutBuilder{graph, bank, binding.automaton}.Build(binding.sequences);
    binding.layout.room = (graph.logic.words + 1) / 2 * std::size_t{8};
    for (const Parameter& parameter : binding.automaton.parameters) {
      if (parameter.slot.type != ParameterType::kWindow) binding.layout.parameters.push_back(parameter.slot);
    }
  }
  return binding;
}

inline BindingData Retired(BindingData&& binding, const BankData& no_bank) {
  BindingData retired = MakeBinding(no_bank);
  retired.number = binding.number;
  retired.line = binding.line;
  retired.layout = std::move(binding.layout);
  retired.retired = true;
  return retired;
}

}  // namespace detail
}  // namespace animgraph
