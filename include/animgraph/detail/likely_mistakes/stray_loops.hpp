// Clips that loop where their neighbours or their events say that they should play once. One that keeps a state from
// its `onEnd` is among the forgotten ways back.
#pragma once

#include <string>

#include "animgraph/detail/core/reporter.hpp"
#include "animgraph/detail/likely_mistakes/state_roles.hpp"

namespace animgraph::detail {

// Empty if nothing speaks against the loop.
inline std::string WhyLoopSeemsStray(const StateRoles& roles, Index state, const ClipData& clip) {
  const BindingData& binding = roles.binding();
  const GraphData& graph = *binding.graph;
  if (graph.states[state].terminal && SoundsLikeDying(graph.state_names[state])) {
    for (Index frame = clip.first_frame; frame <= clip.last_frame(); ++frame) {
      const auto events = binding.bank->NamedEventsOf(frame);
      if (!events.empty()) return Join({"so it emits ", Quote(events.front()), " again and again"});
    }
  }
  // An automatic state that waits for a value or for a press is meant to loop meanwhile.
  const Index model = roles.SiblingThatReturns(state);
  if (model == kNoIndex || state == roles.home() || graph.states[state].on_end != kNoIndex) return {};
  const bool like_model = !binding.automatic || roles.SequelOf(state) != kNoIndex;
  if (!like_model ||
      !(SoundsBrief(graph.state_names[state]) || roles.IsEnteredInAWindow(state) || roles.IsEnteredInAWindow(model)))
    return {};
  return Join({"so it never emits 'finish', while the clip of ", roles.NameOf(model), " plays once"});
}

// The binding must have a bank.
inline void WarnOfStrayLoops(const StateRoles& roles, Reporter& reporter) {
  const BindingData& binding = roles.binding();
  for (Index state = 0; state < binding.graph->states.size() && reporter.wants_warnings(); ++state) {
    const State& rules = binding.graph->states[state];
    if (rules.blank || rules.weighted || !CanPlayForwards(rules)) continue;
    for (const Sequence& sequence : binding.sequences.OfState(state)) {
      const Index clip = binding.sequences.ClipsOf(sequence).front();
      if (!binding.bank->clips[clip].loop) continue;
      if (const std::string why = WhyLoopSeemsStray(roles, state, binding.bank->clips[clip]); !why.empty()) {
        reporter.Warning(DiagnosticCode::kStuck, rules.animation_at,
                         Join({"clip ", Quote(binding.bank->clip_names[clip]), " of state ", roles.NameOf(state),
                               " loops, ", why, "; set its 'loop' to false"}));
      }
      break;
    }
  }
}

}  // namespace animgraph::detail
