// What a condition sees of the clips just after a state is entered. Chance, a parameter or the state that was left may
// decide that, so these are bounds.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <tuple>
#include <variant>
#include <vector>

#include "animgraph/detail/analysis/sequence_facts.hpp"

namespace animgraph::detail {

// One way in which a state is entered.
struct Entrance {
  Index state = 0;
  std::optional<StartPlace> start{};
  bool held = false;  // `keep` has carried a hold of the end into it

  friend bool operator<(const Entrance& a, const Entrance& b) {
    return std::tie(a.state, a.start, a.held) < std::tie(b.state, b.start, b.held);
  }
};

// A bit for each window, and above those one for `animation_complete`.
struct EntrySignals {
  static constexpr std::uint64_t kComplete = std::uint64_t{1} << kMaxWindows;
  static constexpr std::uint64_t kWindows = kComplete - 1;

  std::uint64_t always = ~std::uint64_t{0};
  std::uint64_t ever = 0;

  void Allow(std::uint64_t signals) { Allow({signals, signals}); }
  void Allow(EntrySignals other) {
    always &= other.always;
    ever |= other.ever;
  }
};

class EntryFacts {
 public:
  explicit EntryFacts(const BindingData& binding)
      : binding_(binding),
        graph_(*binding.graph),
        bank_(*binding.bank),
        any_frame_(bank_.clips.size()),
        goes_on_holding_(graph_.states.size()) {
    for (Index frame = 1; frame < bank_.infos.size(); ++frame)
      any_frame_[bank_.infos[frame].clip].Allow(bank_.infos[frame].windows);
    for (Index state = 0; state < graph_.states.size(); ++state) {
      const std::span<const Sequence> all = binding.sequences.OfState(state);
      const State& rules = graph_.states[state];
      goes_on_holding_[state] =
          !rules.frame && !CanPlayBackwards(rules) && std::all_of(all.begin(), all.end(), TakesHold);
    }
  }

  // Whether a hold that `keep` carries into the state is sure to last.
  bool GoesOnHolding(Index state) const { return goes_on_holding_[state]; }

  // `held` says that the state which it leaves holds its end.
  Entrance EntranceBy(Edge edge, bool held) const {
    const State& target = graph_.states[edge.target];
    const std::optional<StartPlace>& own = graph_.transitions[edge.transition].start;
    const std::optional<StartPlace>& start = own && !target.frame ? own : target.start;
    return {edge.target, start, held && start == StartPlace{StartRule::kKeep} && GoesOnHolding(edge.target)};
  }

  // By direction.
  std::vector<EntrySignals> SignalsOf(const Entrance& entrance) const {
    std::vector<EntrySignals> signals(graph_.direction_count());
    for (Index direction = 0; direction < signals.size(); ++direction) {
      for (Index variant = 0; variant < graph_.states[entrance.state].variants; ++variant)
        signals[direction].Allow(SignalsOf(entrance, binding_.sequences.Of(entrance.state, direction, variant)));
    }
    return signals;
  }

 private:
  EntrySignals SignalsOf(const Entrance& entrance, const Sequence& sequence) const {
    const State& state = graph_.states[entrance.state];
    const std::optional<StartPlace>& start = entrance.start;
    const bool keeps = start == StartPlace{StartRule::kKeep};
    if (entrance.held) return {EntrySignals::kComplete, EntrySignals::kComplete};
    if (state.blank) return {0, 0};
    if (!binding_.has_bank()) {
      const bool at_first_frame = !start && !state.frame && !CanPlayBackwards(state);
      return {0, at_first_frame ? 0 : EntrySignals::kWindows | (keeps ? EntrySignals::kComplete : 0)};
    }
    const std::span<const Index> clips = binding_.sequences.ClipsOf(sequence);
    const ClipData& first = bank_.clips[clips.front()];
    EntrySignals signals;
    if (const int* number = start ? std::get_if<int>(&*start) : nullptr) {
      signals.Allow(
          bank_.infos[first.first_frame + (std::min)(static_cast<Index>(*number), first.frame_count - 1)].windows);
    } else if (start || state.frame) {
      for (const Index clip : keeps ? clips : clips.first(1)) signals.Allow(any_frame_[clip]);
      if (keeps && TakesHold(sequence)) signals.Allow(EntrySignals::kComplete);
    } else {
      if (!state.rate || state.rate->most >= 0) signals.Allow(bank_.infos[first.first_frame].windows);
      if (CanPlayBackwards(state)) signals.Allow(bank_.infos[first.last_frame()].windows);
    }
    return signals;
  }

  const BindingData& binding_;
  const GraphData& graph_;
  const BankData& bank_;
  std::vector<EntrySignals> any_frame_;  // by clip
  std::vector<bool> goes_on_holding_;    // by state
};

}  // namespace animgraph::detail
