// How a graph uses its bank: turns that must wait, and clips that nothing plays.
#pragma once

#include <span>
#include <vector>

#include "animgraph/detail/compile/binding/binding_data.hpp"
#include "animgraph/detail/core/reporter.hpp"

namespace animgraph::detail {

// Of the first variant whose turn must wait, if there is one.
inline void WarnOfWaitingTurn(const BindingData& binding, Index state, Reporter& reporter) {
  const GraphData& graph = *binding.graph;
  for (Index variant = 0; variant < graph.states[state].variants; ++variant) {
    for (Index direction = 1; direction < graph.direction_count(); ++direction) {
      if (binding.sequences.Of(state, direction, variant).turn_class == 0) continue;
      const auto clip = [&](Index at) {
        const Sequence& sequence = binding.sequences.Of(state, at, variant);
        return Quote(binding.bank->clip_names[binding.sequences.ClipsOf(sequence).front()]);
      };
      return reporter.Warning(
          DiagnosticCode::kTurnWaits, ChoiceOf(graph.choices[state], variant).at,
          Join({"in state ", Quote(graph.state_names[state]), " a turn from ", Quote(graph.directions[0]), " to ",
                Quote(graph.directions[direction]), " waits for the next entry, since ", clip(0), " and ",
                clip(direction), " differ in frame times, 'loop', windows or what follows",
                R"(; to turn at once, give the state or the graph "turn": "now")"}));
    }
  }
}

// `reporter` must have the graph's sources.
inline void WarnOfWaitingTurns(const BindingData& binding, Reporter& reporter) {
  for (Index state = 0; binding.has_bank() && state < binding.graph->states.size(); ++state) {
    if (binding.graph->states[state].turn == TurnRule::kAlike) WarnOfWaitingTurn(binding, state, reporter);
  }
}

// The bindings are those of one bank. A clip that only serves a copy or a mirror is used.
inline Report FindUnusedClips(std::span<const BindingData* const> bindings) {
  const BankData& bank = *bindings.front()->bank;
  std::vector<bool> used(bank.clips.size());
  for (const BindingData* binding : bindings) {
    for (const Sequence& sequence : binding->sequences.all()) {
      for (Index clip : binding->sequences.ClipsOf(sequence)) {
        for (; clip != kNoIndex && !used[clip]; clip = bank.clips[clip].original) used[clip] = true;
      }
    }
  }
  Reporter reporter{bank.sources};
  for (Index clip = 0; clip < used.size(); ++clip) {
    if (used[clip]) continue;
    reporter.Warning(DiagnosticCode::kUnusedClip, bank.clips[clip].at,
                     Join({"no state of ", bindings.size() == 1 ? Quote(bindings.front()->graph->id) : "these graphs",
                           " plays clip ", Quote(bank.clip_names[clip])}));
  }
  return reporter.Finish();
}

}  // namespace animgraph::detail
