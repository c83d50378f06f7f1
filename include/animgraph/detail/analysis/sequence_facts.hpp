// What a state's sequences can show a condition, and how they end. Any of a state's variants may play, and its `rate`
// and `frame` may be anything that they allow.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "animgraph/detail/analysis/moment.hpp"
#include "animgraph/detail/compile/binding/binding_data.hpp"

namespace animgraph::detail {

inline bool CanPlayForwards(const State& state) { return !state.frame && (!state.rate || state.rate->most > 0); }

// `abs` comes before the clamp, so with it only a negative `max` gives a negative rate.
inline bool CanPlayBackwards(const State& state) {
  return state.rate && (state.rate->absolute() ? state.rate->most : state.rate->least) < 0;
}

class SequenceFacts {
 public:
  // Where a sequence comes to a stand by itself.
  struct Hold {
    Index clip;
    Ticks earliest;  // state time
    Moment moment;
  };

  explicit SequenceFacts(const BindingData& binding)
      : graph_(*binding.graph),
        bank_(*binding.bank),
        sequences_(binding.sequences),
        reads_place_(binding.automaton->reads_clip_function),
        clip_windows_(bank_.clips.size()),
        jumps_(graph_.state_names.size()) {
    for (const Test& test : binding.automaton->tests) {
      if (test.kind == Test::Kind::kWindow) read_windows_ |= static_cast<std::uint32_t>(test.operand);
    }
    for (Index frame = 1; frame < bank_.infos.size(); ++frame)
      clip_windows_[bank_.infos[frame].clip].insert(bank_.infos[frame].windows & read_windows_);
    for (const Transition& transition : graph_.transitions) NoteStart(transition.target, transition.start);
    for (Index group = CountOf(graph_.states); group < jumps_.size(); ++group) {
      for (const Index state : graph_.GroupAt(group).outcomes) {
        jumps_[state].starts = jumps_[state].starts || jumps_[group].starts;
        jumps_[state].keeps = jumps_[state].keeps || jumps_[group].keeps;
      }
    }
    for (Index state = 0; state < graph_.states.size(); ++state) {
      NoteStart(state, graph_.states[state].start);
      jumps_[state].swaps = CanSwap(state);
    }
  }

  bool MayKeepPlace(Index state) const { return jumps_[state].keeps; }

  bool MaySwap(Index state) const { return jumps_[state].swaps; }

  // Whether its state time tells its place: nothing but the clock moves it, from the start.
  bool KeepsTime(Index state) const {
    return !graph_.states[state].rate && !jumps_[state].starts && !jumps_[state].swaps;
  }

  // The rest needs a bank. Moments leave out the windows that no condition reads, and the place unless one of the
  // state's does. Some come more than once.
  std::vector<Moment> MomentsOf(Index state) const {
    if (graph_.states[state].blank) return {Moment{}};
    std::vector<Moment> moments;
    std::set<Index> seen;
    const bool redraws = Redraws(state);
    for (const Sequence& sequence : sequences_.OfState(state)) {
      if (redraws) moments.push_back(Moment::Playing(bank_, sequence.first_frame, true));
      for (const Index clip : PlayedClips(state, sequence)) {
        AddEnds(state, sequence, clip, moments);
        if (seen.insert(clip).second) AddFrames(state, clip, moments);
      }
    }
    for (Moment& moment : moments) moment = AsRead(state, moment);
    return moments;
  }

  // Whether time can take it to the end of its last clip, where it holds or hands over.
  bool ReachesEnd(Index state, const Sequence& sequence) const {
    return ReachesEndOfLastClip(state, sequence) && sequence.repeat_from == kNoIndex && !LastClipOf(sequence).loop;
  }

  // Whether it comes to a `loop` at which it draws another of its weighted choices.
  bool Redraws(Index state) const {
    const std::span<const Sequence> all = sequences_.OfState(state);
    const auto redraws = [&](const Sequence& sequence) {
      return sequence.redraws && ReachesEndOfLastClip(state, sequence);
    };
    return std::any_of(all.begin(), all.end(), redraws);
  }

  // At its end or, in a state that only plays backwards, at its start.
  std::optional<Hold> HoldOf(Index state, const Sequence& sequence) const {
    const State& rules = graph_.states[state];
    const std::span<const Index> clips = sequences_.ClipsOf(sequence);
    if (!rules.blank && CanPlayBackwards(rules) && !CanPlayForwards(rules)) {
      const bool holds = Moves(clips.front()) && !bank_.clips[clips.front()].loop;
      return holds ? std::optional{Hold{clips.front(), 0, Moment::HoldingStart()}} : std::nullopt;
    }
    if (!ReachesEnd(state, sequence) || sequence.hand_over) return std::nullopt;
    Hold hold{clips.back(), 0, AsRead(state, Moment::HoldingEnd(bank_, LastClipOf(sequence)))};
    if (!KeepsTime(state)) return hold;
    for (const Index clip : clips) hold.earliest += bank_.LengthOf(bank_.clips[clip]);
    return hold;
  }

  // By a rate that turns round, or by a swap to a sequence that must start afresh.
  bool CanEndHold(Index state) const {
    const std::span<const Sequence> all = sequences_.OfState(state);
    return (CanPlayForwards(graph_.states[state]) && CanPlayBackwards(graph_.states[state])) ||
           (jumps_[state].swaps && !std::all_of(all.begin(), all.end(), std::mem_fn(&Sequence::takes_hold)));
  }

 private:
  // How a state's place can change other than by time.
  struct Jumps {
    bool starts = false;  // it, or a transition to it, has a `start`
    bool keeps = false;   // one of those is `keep`
    bool swaps = false;   // it may go on in a sequence that is timed otherwise
  };

  void NoteStart(Index target, const std::optional<StartPlace>& start) {
    jumps_[target].starts = jumps_[target].starts || start;
    jumps_[target].keeps = jumps_[target].keeps || start == StartPlace{StartRule::kKeep};
  }

  bool CanSwap(Index state) const {
    const State& rules = graph_.states[state];
    const std::span<const Sequence> all = sequences_.OfState(state);
    return rules.swaps ||
           (rules.turn == TurnRule::kNow &&
            std::any_of(all.begin(), all.end(), [](const Sequence& turned) { return turned.turn_class != 0; }));
  }

  bool ReadsPlace(Index state) const { return !reads_place_.empty() && reads_place_[state] != 0; }

  Moment AsRead(Index state, Moment moment) const {
    moment.windows &= read_windows_;
    return ReadsPlace(state) ? moment : Moment{moment.windows, moment.complete};
  }

  bool Moves(Index clip) const { return bank_.LengthOf(bank_.clips[clip]) > 0; }
  const ClipData& LastClipOf(const Sequence& sequence) const {
    return bank_.clips[sequences_.ClipsOf(sequence).back()];
  }

  // A place that is carried over may lie in any clip. Otherwise time must get there.
  std::span<const Index> PlayedClips(Index state, const Sequence& sequence) const {
    const State& rules = graph_.states[state];
    const std::span<const Index> clips = sequences_.ClipsOf(sequence);
    if (rules.blank || (!rules.frame && (jumps_[state].keeps || jumps_[state].swaps))) return clips;
    std::size_t count = 1;
    while (count < clips.size() && CanPlayForwards(rules) && Moves(clips[count - 1])) ++count;
    return clips.first(count);
  }

  bool ReachesEndOfLastClip(Index state, const Sequence& sequence) const {
    const std::span<const Index> played = PlayedClips(state, sequence);
    return CanPlayForwards(graph_.states[state]) && !played.empty() && played.size() == sequence.clip_count &&
           Moves(played.back());
  }

  // `SeekFrame` reaches every frame, even at speed 0.
  void AddFrames(Index state, Index index, std::vector<Moment>& moments) const {
    const ClipData& clip = bank_.clips[index];
    if (ReadsPlace(state)) {
      for (Index frame = clip.first_frame; frame <= clip.last_frame(); ++frame)
        moments.push_back(Moment::Playing(bank_, frame));
    } else {
      for (const std::uint32_t windows : clip_windows_[index]) moments.push_back({windows});
    }
  }

  // The moments of `animation_complete` at either end of the clip.
  void AddEnds(Index state, const Sequence& sequence, Index index, std::vector<Moment>& moments) const {
    const State& rules = graph_.states[state];
    if (rules.frame || !Moves(index)) return;
    const ClipData& clip = bank_.clips[index];
    if (CanPlayBackwards(rules))
      moments.push_back(clip.loop ? Moment::Playing(bank_, clip.last_frame(), true) : Moment::HoldingStart());
    const FrameEnd end =
        EndOfFrame(bank_, clip.last_frame(), [&](Index ended) { return sequences_.After(sequence, ended); });
    // `keep` and `Seek` bring a hold even where time does not.
    if (end.holds) moments.push_back(Moment::HoldingEnd(bank_, clip));
    if (!end.holds && end.complete && CanPlayForwards(rules))
      moments.push_back(Moment::Playing(bank_, end.next_frame, true));
  }

  const GraphData& graph_;
  const BankData& bank_;
  const SequenceTable& sequences_;
  const std::vector<std::uint8_t>& reads_place_;  // by state; empty in a manual binding
  std::uint32_t read_windows_ = 0;
  std::vector<std::set<std::uint32_t>> clip_windows_;  // by clip: what its frames have open
  std::vector<Jumps> jumps_;                           // by target
};

}  // namespace animgraph::detail
