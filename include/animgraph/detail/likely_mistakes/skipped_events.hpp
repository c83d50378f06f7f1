// Events that an early press skips. Settling comes before announcing, so a press that waits for a window leaves on
// arriving at the window's first frame, and that frame emits nothing. The same press a moment later loses nothing.
#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "animgraph/detail/core/reporter.hpp"
#include "animgraph/detail/likely_mistakes/state_roles.hpp"

namespace animgraph::detail {

// For an automatic binding with a bank.
class SkippedEvents {
 public:
  SkippedEvents(const StateRoles& roles, ValueSpace& space, Reporter& reporter)
      : roles_(roles),
        binding_(roles.binding()),
        graph_(*binding_.graph),
        bank_(*binding_.bank),
        space_(space),
        sets_(space.sets),
        reporter_(reporter) {}

  void Run() && {
    for (Index state = 0; state < graph_.states.size() && reporter_.wants_warnings() && !sets_.exhausted(); ++state) {
      if (graph_.states[state].blank || !CanPlayForwards(graph_.states[state])) continue;
      std::set<Index> causes;  // the parameters that lead into it
      for (const Index way : roles_.WaysInto(state))
        causes.insert(roles_.ReadsOf(way).parameters.begin(), roles_.ReadsOf(way).parameters.end());
      ValueSet earlier = kNoValues;
      for (const Rule& rule : binding_.automaton->rules[state]) {
        const ValueSet holds = space_.Holding(rule.edge.transition);
        if (rule.edge) Visit(state, rule.edge.transition, sets_.Without(holds, earlier), causes);
        earlier = sets_.Either(earlier, holds);
      }
    }
  }

 private:
  // A trigger with a buffer, or the bool that starts the state too, and so may still be held.
  struct Press {
    Index parameter;
    bool repeats;  // it is the one that starts the state, as in a combo
  };

  void Visit(Index state, Index way, ValueSet fires, const std::set<Index>& causes) {
    const ConditionReads& reads = roles_.ReadsOf(way);
    const Transition& transition = graph_.transitions[way];
    if (!reads.window && !reads.clock) return;
    // With `keep`, the target announces the frame at that place.
    if (graph_.StartOf({graph_.OutcomesOf(transition.target).front(), way}) == StartPlace{StartRule::kKeep}) return;
    for (const Index parameter : reads.parameters) {
      const ParameterSlot& slot = binding_.automaton->parameters[parameter].slot;
      const Press press{parameter, causes.contains(parameter)};
      if (slot.buffer == 0 && !(slot.type == ParameterType::kBool && press.repeats && reads.window)) continue;
      const ValueSet pressed = space_.IsOn(parameter);
      const ValueSet by_press = sets_.Both(sets_.Both(fires, pressed), space_.WithoutTriggers(parameter));
      for (const Sequence& sequence : binding_.sequences.OfState(state)) {
        if (sets_.exhausted() || Walk(state, way, press, by_press, binding_.sequences.ClipsOf(sequence))) return;
      }
    }
  }

  // Goes through one pass of the clips. True if it warned.
  bool Walk(Index state, Index way, Press press, ValueSet fires, std::span<const Index> clips) {
    const bool timed = roles_.facts().KeepsTime(state);
    const auto at = [&](Index frame, Ticks ticks) {
      return space_.Given(fires, Moment::Playing(bank_, frame), timed ? std::optional{ticks} : std::nullopt);
    };
    Ticks time = 0;
    Index previous = kNoFrame;
    Index leaves_at = kNoFrame;  // the last frame in which the press came to leave
    bool emitted = false;        // an event before that
    for (const Index clip : clips) {
      for (Index frame = bank_.clips[clip].first_frame; frame <= bank_.clips[clip].last_frame(); ++frame) {
        sets_.Spend(1);
        if (sets_.exhausted() || bank_.infos[frame].duration == 0) return false;
        if (previous != kNoFrame) {
          const ValueSet now = at(frame, time);
          const auto is_new_since = [&](Ticks then) {
            const ValueSet fresh = sets_.Without(now, at(previous, then));
            return fresh != kNoValues && fresh != kUndecided;
          };
          if (is_new_since(time - bank_.infos[previous].duration))
            leaves_at = is_new_since(time - 1) ? frame : previous;
        }
        const auto events = bank_.NamedEventsOf(frame);
        // A later event is the price of a cancel, unless a combo would skip the blow itself.
        const bool skips_all = leaves_at != kNoFrame && press.repeats && !emitted && !bank_.clips[clip].loop;
        if (!events.empty() && (leaves_at == frame || skips_all)) {
          Warn(way, press, leaves_at, frame);
          return true;
        }
        emitted = emitted || !events.empty();
        time += bank_.infos[frame].duration;
        previous = frame;
      }
    }
    return false;
  }

  void Warn(Index way, Press press, Index leaves_at, Index frame) {
    const auto place = [this](Index at) {
      const Index clip = bank_.infos[at].clip;
      return Join(
          {"frame ", std::to_string(at - bank_.clips[clip].first_frame), " of ", Quote(bank_.clip_names[clip])});
    };
    const ParameterSlot& slot = binding_.automaton->parameters[press.parameter].slot;
    reporter_.Warning(
        DiagnosticCode::kShadowed, graph_.transitions[way].condition_at,
        Join({"an early ", Quote(slot.name), " skips the event ", Quote(bank_.NamedEventsOf(frame).front()),
              frame == leaves_at ? "" : " of " + place(frame), ": while it is ", slot.buffer > 0 ? "buffered" : "held",
              frame == leaves_at ? ", this leaves on arriving at " : ", this leaves in ", place(leaves_at),
              frame == leaves_at ? ", before that frame emits anything" : "",
              "; move the event to an earlier frame, or ",
              roles_.ReadsOf(way).window ? "open the window" : "let this hold only", " after it"}));
  }

  const StateRoles& roles_;
  const BindingData& binding_;
  const GraphData& graph_;
  const BankData& bank_;
  ValueSpace& space_;
  DecisionDiagrams& sets_;
  Reporter& reporter_;
};

}  // namespace animgraph::detail
