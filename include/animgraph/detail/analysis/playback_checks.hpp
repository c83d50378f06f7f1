// Keys of a state that are valid, yet leave its clip standing where the author will expect it to go on.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/analysis/sequence_facts.hpp"
#include "animgraph/detail/core/reporter.hpp"

namespace animgraph::detail {

class PlaybackChecks {
 public:
  PlaybackChecks(const BindingData& binding, const SequenceFacts& facts, Reporter& reporter)
      : binding_(binding), graph_(*binding.graph), facts_(facts), reporter_(reporter) {
    // The conditions of a manual graph count too: they tell when the game means to leave.
    const std::vector<Test>& tests = binding.automatic ? binding.automaton->tests : graph_.logic.tests;
    for (const Condition& condition : graph_.logic.conditions) {
      const auto own = condition.TestsIn(tests);
      reads_timeline_.push_back(!std::all_of(own.begin(), own.end(), ReadsOnlyTheRoom));
    }
  }

  void Run() && {
    for (Index state = 0; state < graph_.states.size() && reporter_.wants_warnings(); ++state) {
      CheckRate(state);
      CheckOnEnd(state);
      if (binding_.has_bank()) CheckWeightedOneShots(state);
    }
  }

 private:
  std::string NameOf(Index state) const { return Quote(graph_.state_names[state]); }

  // One that may go both ways, as on a ladder, is meant to stand still in between.
  void CheckRate(Index index) {
    const State& state = graph_.states[index];
    if (!state.rate || state.blank || CanPlayBackwards(state)) return;
    const Parameter& parameter = graph_.logic.parameters[state.rate->parameter];
    const auto initial = static_cast<std::uint32_t>(parameter.initial);
    if (RankOf(initial) != 0 || state.rate->Of(initial) != 0) return;
    const std::string name = Quote(parameter.slot.name);
    reporter_.Warning(DiagnosticCode::kStuck, state.at,
                      Join({"the clip of state ", NameOf(index), " stands still until the game sets ", name,
                            ", since that is its 'rate' and is 0 by default; give the rate a 'min' above 0",
                            " or, if it must be able to stop, give ", name, " another 'default'"}));
  }

  // It is enough that one sequence ends: with weights, `onEnd` is what leads on from the one-shots among loops.
  // A group's is meant for those of its states that end.
  void CheckOnEnd(Index index) {
    const State& state = graph_.states[index];
    if (state.on_end == kNoIndex || state.inherits_on_end) return;
    const std::string why = WhyItNeverEnds(index);
    if (why.empty()) return;
    reporter_.Warning(DiagnosticCode::kNeverTrue, graph_.transitions[state.on_end].at,
                      Join({"state ", NameOf(index), " never comes to its 'onEnd', since ", why}));
  }

  // With the cure. Empty if it may end.
  std::string WhyItNeverEnds(Index index) const {
    const State& state = graph_.states[index];
    if (state.blank) return "an 'animation' of [] never ends; use a transition on 'state_time'";
    if (state.frame) return "a state with 'frame' never ends; use a transition with a condition";
    if (!CanPlayForwards(state)) return "its 'rate' never plays forwards; use a transition on 'animation_complete'";
    const std::span<const Sequence> all = binding_.sequences.OfState(index);
    const auto ends = [&](const Sequence& sequence) { return facts_.ReachesEnd(index, sequence); };
    if (!binding_.has_bank() || std::any_of(all.begin(), all.end(), ends)) return {};
    const BankData& bank = *binding_.bank;
    const std::span<const Index> clips = binding_.sequences.ClipsOf(all.front());
    const auto still =
        std::find_if(clips.begin(), clips.end(), [&](Index clip) { return bank.LengthOf(bank.clips[clip]) == 0; });
    if (still != clips.end())
      return Quote(bank.clip_names[*still]) + " has speed 0; give it a speed, or use a transition on 'state_time'";
    return Quote(bank.clip_names[clips.back()]) +
           " loops; set its 'loop' to false, or use a transition on 'animation_complete'";
  }

  // Such as `* -> hurt` on `struck && !iframes`, which reads a window but ends no clip.
  bool IsGuardedInterruption(Index index) const {
    if (!graph_.transitions[index].shared) return false;
    const Condition& condition = graph_.logic.conditions[graph_.transitions[index].condition];
    const auto tests = condition.TestsIn(graph_.logic.tests);  // in which a window is still a fact
    const std::span<const std::string_view> from = graph_.written_from[index];
    return std::find(from.begin(), from.end(), "*") != from.end() &&
           std::all_of(tests.begin(), tests.end(), ReadsOnlyTheRoom);
  }

  static bool ReadsOnlyTheRoom(const Test& test) {
    return test.kind == Test::Kind::kFact || test.kind == Test::Kind::kTrigger;
  }

  // A list of nothing but one-shots, such as two ways to die, is as sound as a single one.
  void CheckWeightedOneShots(Index state) {
    if (!facts_.Redraws(state)) return;
    for (const Index transition : graph_.outgoing[state]) {
      const Index condition = graph_.transitions[transition].condition;
      if (condition != kNoIndex && reads_timeline_[condition] && !IsGuardedInterruption(transition)) return;
    }
    const Choice* warned = nullptr;
    for (Index variant = 0; variant < graph_.states[state].variants; ++variant) {
      const Choice& choice = ChoiceOf(graph_.choices[state], variant);
      for (Index direction = 0; direction < graph_.direction_count() && warned != &choice; ++direction) {
        const auto hold = facts_.HoldOf(state, binding_.sequences.Of(state, direction, variant));
        if (!hold) continue;
        warned = &choice;
        reporter_.Warning(
            DiagnosticCode::kStuck, choice.at,
            Join({"state ", NameOf(state), " stands still once ", Quote(binding_.bank->clip_names[hold->clip]),
                  " has ended, since it draws again only when a clip loops; make that clip loop",
                  ", give it a 'nextAnimation' that does, or let the state's 'onEnd' name the state itself"}));
      }
    }
  }

  const BindingData& binding_;
  const GraphData& graph_;
  const SequenceFacts& facts_;
  Reporter& reporter_;
  std::vector<bool>
      reads_timeline_;  // by condition: it reads `animation_complete`, `state_time`, a window or the place
};

}  // namespace animgraph::detail
