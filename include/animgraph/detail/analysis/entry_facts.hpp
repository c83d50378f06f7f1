// What a condition sees of the clips just after a state is entered. Chance, a parameter or the state that was left may
// decide that, so these are bounds.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <tuple>
#include <variant>
#include <vector>

#include "animgraph/detail/analysis/number_classes.hpp"
#include "animgraph/detail/analysis/sequence_facts.hpp"
#include "animgraph/limits.hpp"

namespace animgraph::detail {

// All that `frame()` and `progress()` can be.
inline constexpr RankRange kAnyFrame{0, RankOf(kFloatInfinity) - 1};
inline constexpr RankRange kAnyProgress{0, RankOf(std::bit_cast<std::uint32_t>(1.0F))};

// One way in which a state is entered.
struct Entrance {
  Index state = 0;
  std::optional<StartPlace> start{};
  bool held = false;  // `keep` has carried a hold of the end into it

  friend bool operator<(const Entrance& a, const Entrance& b) {
    return std::tie(a.state, a.start, a.held) < std::tie(b.state, b.start, b.held);
  }
};

struct EntrySignals {
  // `always` and `ever` have a bit for each window, and above those one for `animation_complete`.
  static constexpr std::uint64_t kComplete = std::uint64_t{1} << kMaxWindows;
  static constexpr std::uint64_t kWindows = kComplete - 1;

  std::uint64_t always = ~std::uint64_t{0};
  std::uint64_t ever = 0;
  RankRange frame{INT32_MAX, INT32_MIN};  // from the lowest to the highest
  RankRange progress{INT32_MAX, INT32_MIN};

  void Allow(const Moment& moment) {
    const std::uint64_t bits = moment.windows | (moment.complete ? kComplete : 0);
    const auto only = [](float value) { return RankRange{RankOfFloat(value), RankOfFloat(value)}; };
    Include({bits, bits, only(moment.frame), only(moment.progress)});
  }

  void Include(const EntrySignals& other) {
    const auto both = [](RankRange a, RankRange b) {
      return RankRange{(std::min)(a.low, b.low), (std::max)(a.high, b.high)};
    };
    *this = {always & other.always, ever | other.ever, both(frame, other.frame), both(progress, other.progress)};
  }

  bool IsCertain() const { return always == ever && frame.low == frame.high && progress.low == progress.high; }
};

enum class Passing : std::uint8_t { kNo, kMaybe, kYes };

// Of a test that reads a window, `animation_complete` or the place.
inline Passing PassingOf(const Test& test, const EntrySignals& on_entry, bool has_bank) {
  if (test.reads_clip_function()) {
    const RankRange seen = test.kind == Test::Kind::kFrame ? on_entry.frame : on_entry.progress;
    const auto [low, high] = test.range();
    if (seen.high < low || seen.low > high) return Passing::kNo;
    return seen.low >= low && seen.high <= high ? Passing::kYes : Passing::kMaybe;
  }
  const std::uint64_t mask = test.kind == Test::Kind::kComplete ? EntrySignals::kComplete
                             : has_bank                         ? test.operand
                                                                : EntrySignals::kWindows;
  if ((on_entry.ever & mask) == 0) return Passing::kNo;
  return (on_entry.always & mask) != 0 ? Passing::kYes : Passing::kMaybe;
}

class EntryFacts {
 public:
  explicit EntryFacts(const BindingData& binding)
      : binding_(binding),
        graph_(*binding.graph),
        bank_(*binding.bank),
        any_frame_(bank_.clips.size()),
        goes_on_holding_(graph_.states.size()) {
    for (Index frame = 1; frame < bank_.infos.size(); ++frame)
      any_frame_[bank_.infos[frame].clip].Allow(Moment::Playing(bank_, frame));
    for (Index state = 0; state < graph_.states.size(); ++state) {
      const std::span<const Sequence> all = binding.sequences.OfState(state);
      const State& rules = graph_.states[state];
      goes_on_holding_[state] = !rules.frame && !CanPlayBackwards(rules) &&
                                std::all_of(all.begin(), all.end(), std::mem_fn(&Sequence::takes_hold));
    }
  }

  // Whether a hold that `keep` carries into the state is sure to last.
  bool GoesOnHolding(Index state) const { return goes_on_holding_[state]; }

  // The edge must lead to a state. `held` says that the state which it leaves holds its end.
  Entrance EntranceBy(Edge edge, bool held) const {
    const std::optional<StartPlace>& start = graph_.StartOf(edge);
    return {edge.target, start, held && start == StartPlace{StartRule::kKeep} && GoesOnHolding(edge.target)};
  }

  // By direction.
  std::vector<EntrySignals> SignalsOf(const Entrance& entrance) const {
    std::vector<EntrySignals> on_entry(graph_.direction_count());
    for (Index direction = 0; direction < on_entry.size(); ++direction) {
      for (Index variant = 0; variant < graph_.states[entrance.state].variants; ++variant)
        on_entry[direction].Include(SignalsOf(entrance, binding_.sequences.Of(entrance.state, direction, variant)));
    }
    return on_entry;
  }

 private:
  EntrySignals SignalsOf(const Entrance& entrance, const Sequence& sequence) const {
    const State& state = graph_.states[entrance.state];
    const std::optional<StartPlace>& start = entrance.start;
    const bool keeps = start == StartPlace{StartRule::kKeep};
    EntrySignals on_entry;
    if (state.blank || (!binding_.has_bank() && !start && !state.frame && !CanPlayBackwards(state))) {
      on_entry.Allow({});
      return on_entry;
    }
    if (!binding_.has_bank())
      return {0, EntrySignals::kWindows | (keeps ? EntrySignals::kComplete : 0), kAnyFrame, kAnyProgress};
    const std::span<const Index> clips = binding_.sequences.ClipsOf(sequence);
    const ClipData& first = bank_.clips[clips.front()];
    const Moment held = Moment::HoldingEnd(bank_, bank_.clips[clips.back()]);
    if (entrance.held) {
      on_entry.Allow(held);
    } else if (const int* number = start ? std::get_if<int>(&*start) : nullptr) {
      on_entry.Allow(
          Moment::Playing(bank_, first.first_frame + (std::min)(static_cast<Index>(*number), first.frame_count - 1)));
    } else if (start || state.frame) {
      for (const Index clip : keeps ? clips : clips.first(1)) on_entry.Include(any_frame_[clip]);
      if (keeps && sequence.takes_hold()) on_entry.Allow(held);
    } else {
      if (!state.rate || state.rate->most >= 0) on_entry.Allow(Moment::Playing(bank_, first.first_frame));
      if (CanPlayBackwards(state)) on_entry.Allow(Moment::Playing(bank_, first.last_frame()));
    }
    return on_entry;
  }

  const BindingData& binding_;
  const GraphData& graph_;
  const BankData& bank_;
  std::vector<EntrySignals> any_frame_;  // by clip
  std::vector<bool> goes_on_holding_;    // by state
};

}  // namespace animgraph::detail
