// The part that each state seems to play, as the search for likely mistakes sees it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/analysis/group_outcomes.hpp"
#include "animgraph/detail/analysis/sequence_facts.hpp"
#include "animgraph/detail/likely_mistakes/name_hints.hpp"

namespace animgraph::detail {

// What a condition reads. The notes of a manual graph count where they parse: they tell what the game means to do.
struct ConditionReads {
  bool trigger = false;
  bool complete = false;
  bool clock = false;  // `state_time`, `frame()` or `progress()`
  bool window = false;
  std::uint32_t window_bits = 0;
  std::set<Index> parameters{};
  std::set<Index> triggers{};  // among those

  bool only_values() const { return !trigger && !complete && !clock && !window; }
};

class StateRoles {
 public:
  // `space` is null for a manual binding.
  StateRoles(const BindingData& binding, const SequenceFacts& facts, ValueSpace* space)
      : binding_(binding), graph_(*binding.graph), facts_(facts), ways_in_(graph_.state_names.size()) {
    for (const Condition& condition : graph_.logic.conditions) reads_.push_back(Summarize(condition));
    reads_.emplace_back();
    for (Index index = 0; index < graph_.transitions.size(); ++index)
      ways_in_[graph_.transitions[index].target].push_back(index);
    for (Index state = 0; state < graph_.states.size(); ++state) sequels_.push_back(FindSequel(state));
    const auto is_end = [this](Index state) {
      return IsTerminal(sequels_[state] == kNoIndex ? state : sequels_[state]);
    };
    for (Index target = 0; target < ways_in_.size(); ++target) {
      const std::span<const Index> states = graph_.OutcomesOf(target);
      is_end_.push_back(std::all_of(states.begin(), states.end(), is_end));
    }
    FindHome(space);
    FindStatesThatReturn();
    for (const Index way : graph_.outgoing[home_]) {
      of_home_.insert(KeyOfWay(way));
      const std::string_view name = graph_.state_names[graph_.transitions[way].target];
      can_die_ = can_die_ || SoundsLikeDying(name) || SoundsDead(name);
    }
    for (Index state = 0; state < graph_.states.size(); ++state) {
      if (LeadsBack(state)) models_.emplace(SeriesOf(graph_.state_names[state]), state);
    }
    models_.erase("");
  }

  const BindingData& binding() const { return binding_; }
  const SequenceFacts& facts() const { return facts_; }
  std::string NameOf(Index target) const { return Quote(graph_.state_names[target]); }

  // Where an entity comes to rest if the game sets nothing.
  Index home() const { return home_; }

  // Whether some path leads from it to home.
  bool Returns(Index target) const { return returns_[target]; }

  // Whether home leads to a state that is named for death, as that of a character does and that of a prop does not.
  bool CanDie() const { return can_die_; }

  // Equal for the copies of one transition that states have for themselves.
  std::pair<Index, Index> KeyOfWay(Index way) const {
    return {graph_.transitions[way].target, binding_.automatic ? graph_.transitions[way].condition : kNoIndex};
  }

  bool HomeHasOneLike(Index way) const { return of_home_.contains(KeyOfWay(way)); }

  const ConditionReads& ReadsOf(Index transition) const {
    const Index condition = graph_.transitions[transition].condition;
    return condition == kNoIndex ? reads_.back() : reads_[condition];
  }

  // The transitions to it, but not those through an entry that decides.
  std::span<const Index> WaysInto(Index state) const { return ways_in_[state]; }

  bool HasWayIn(Index state, auto fits) const {
    return std::any_of(ways_in_[state].begin(), ways_in_[state].end(), fits);
  }

  bool IsFromAnywhere(Index transition) const { return FromLists(transition, "*"); }

  bool FromLists(Index transition, std::string_view name) const {
    if (!graph_.transitions[transition].shared) return false;
    const std::span<const std::string_view> from = graph_.written_from[transition];
    return std::find(from.begin(), from.end(), name) != from.end();
  }

  bool IsEnteredOnlyByTriggers(Index state) const {
    return !ways_in_[state].empty() && !HasWayIn(state, [this](Index way) { return !ReadsOf(way).trigger; });
  }

  // Named as something that a character does, and lives on. A fall on a trigger, or into a pit, may be an end.
  bool IsAMove(Index state) const {
    if (!SoundsLikeFalling(graph_.state_names[state])) return SoundsPassing(graph_.state_names[state]);
    const auto fatal = [this](Index parameter) { return SoundsFatal(graph_.logic.parameter_names[parameter]); };
    return SoundsPassing(graph_.state_names[state]) ||
           (can_die_ && HasWayIn(state, [&](Index way) {
              const ConditionReads& reads = ReadsOf(way);
              return !reads.trigger && !reads.parameters.empty() &&
                     std::none_of(reads.parameters.begin(), reads.parameters.end(), fatal);
            }));
  }

  // As the next blow of a combo is.
  bool IsEnteredInAWindow(Index state) const {
    return HasWayIn(state, [this](Index way) { return ReadsOf(way).window && !IsFromAnywhere(way); });
  }

  // The target that it goes on to by itself when its clip ends, or kNoIndex.
  Index SequelOf(Index state) const { return sequels_[state]; }

  bool IsTerminal(Index target) const { return !graph_.IsGroup(target) && graph_.states[target].terminal; }

  // A terminal state, one whose sequel is, or a group that gives only those.
  bool IsEnd(Index target) const { return is_end_[target]; }

  // Whether any of its sequences comes to an end. Without a bank none is known to.
  bool Ends(Index state) const {
    const std::span<const Sequence> all = binding_.sequences.OfState(state);
    return binding_.has_bank() &&
           std::any_of(all.begin(), all.end(), [&](const Sequence& one) { return facts_.ReachesEnd(state, one); });
  }

  bool AreOneSeries(Index state, Index target) const {
    const std::string_view series = SeriesOf(graph_.state_names[state]);
    return !series.empty() && !graph_.IsGroup(target) && series == SeriesOf(graph_.state_names[target]);
  }

  // Another state of its series that ends and then leads back, or kNoIndex.
  Index SiblingThatReturns(Index state) const {
    const auto found = models_.find(SeriesOf(graph_.state_names[state]));
    return found == models_.end() || found->second == state ? kNoIndex : found->second;
  }

 private:
  ConditionReads Summarize(const Condition& condition) const {
    const std::vector<Test>& tests = binding_.automatic ? binding_.automaton->tests : graph_.logic.tests;
    ConditionReads reads;
    for (const Test& test : condition.TestsIn(tests)) {
      reads.trigger = reads.trigger || test.kind == Test::Kind::kTrigger;
      reads.complete = reads.complete || test.kind == Test::Kind::kComplete;
      reads.clock = reads.clock || test.kind == Test::Kind::kStateTime || test.reads_clip_function();
      reads.window = reads.window || test.kind == Test::Kind::kWindow;
      if (test.kind == Test::Kind::kWindow) reads.window_bits |= static_cast<std::uint32_t>(test.operand);
      if (test.kind == Test::Kind::kTrigger) reads.triggers.insert(test.parameter);
      if (test.parameter != kNoIndex) reads.parameters.insert(test.parameter);
    }
    return reads;
  }

  Index FindSequel(Index state) const {
    for (const Sequence& sequence : binding_.sequences.OfState(state)) {
      if (sequence.hand_over) return sequence.hand_over.target;
    }
    for (const Index way : graph_.outgoing[state]) {
      const ConditionReads& reads = ReadsOf(way);
      const bool at_end = reads.complete && !reads.trigger && !reads.clock;
      if (at_end || (way == graph_.states[state].on_end && !binding_.has_bank())) return graph_.transitions[way].target;
    }
    return kNoIndex;
  }

  // In a manual graph, a transition home is as good as a sequel.
  bool LeadsBack(Index state) const {
    if (binding_.has_bank() && !Ends(state)) return false;
    const bool by_request = !binding_.automatic && binding_.has_bank() && BitAt(graph_.allowed.Row(home_), state);
    const Index target = sequels_[state] == kNoIndex && by_request ? home_ : sequels_[state];
    return target != kNoIndex && !IsTerminal(target) && !AreOneSeries(state, target);
  }

  // Past an intro such as `spawn`. If the sequels go round, it is the first state.
  void FindHome(ValueSpace* space) {
    std::optional<GroupOutcomes> outcomes;
    if (space != nullptr) outcomes.emplace(graph_, *space);
    const ValueSet defaults = space != nullptr ? space->Defaults() : kAllValues;
    const auto state_of = [&](const Index& target) {
      for (const Index state : graph_.OutcomesOf(target)) {
        if (!outcomes || space->sets.Both(defaults, outcomes->Leading(target, state)) != kNoValues) return state;
      }
      return graph_.OutcomesOf(target).front();
    };
    const Index first = home_ = state_of(graph_.default_state);
    for (std::set<Index> seen; sequels_[home_] != kNoIndex && !IsTerminal(sequels_[home_]);) {
      if (binding_.has_bank() && !Ends(home_)) break;
      const bool repeats = !seen.insert(home_).second;
      home_ = repeats ? first : state_of(sequels_[home_]);
      if (repeats) break;
    }
  }

  void FindStatesThatReturn() {
    std::vector<std::vector<Index>> sources(graph_.state_names.size());
    for (Index target = 0; target < sources.size(); ++target) {
      if (graph_.IsGroup(target)) {
        for (const Index state : graph_.GroupAt(target).outcomes) sources[state].push_back(target);
      } else {
        for (const Index way : graph_.outgoing[target]) sources[graph_.transitions[way].target].push_back(target);
      }
    }
    returns_.resize(sources.size());
    for (std::vector<Index> stack{home_}; !stack.empty();) {
      const Index target = stack.back();
      stack.pop_back();
      if (returns_[target]) continue;
      returns_[target] = true;
      stack.insert(stack.end(), sources[target].begin(), sources[target].end());
    }
  }

  const BindingData& binding_;
  const GraphData& graph_;
  const SequenceFacts& facts_;
  std::vector<ConditionReads> reads_;         // by condition, and an empty one
  std::vector<std::vector<Index>> ways_in_;   // by target
  std::vector<Index> sequels_;                // by state
  std::vector<bool> is_end_;                  // by target
  std::map<std::string_view, Index> models_;  // by series
  std::vector<bool> returns_;                 // by target
  std::set<std::pair<Index, Index>> of_home_;
  Index home_ = 0;
  bool can_die_ = false;
};

}  // namespace animgraph::detail
