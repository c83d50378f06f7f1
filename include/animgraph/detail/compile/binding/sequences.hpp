// What each state plays, as flat data by state, variant and direction.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "animgraph/detail/compile/bank/frame_end.hpp"
#include "animgraph/detail/compile/graph/graph_data.hpp"

namespace animgraph::detail {

// Clips that play one after the other, each at most once in the list. Without a bank, and for an `animation`
// of `[]`, the list is empty.
struct Sequence {
  Index first_frame = kNoFrame;
  Index clips_start = 0;  // in the table's array of clips
  Index clip_count = 0;
  Edge hand_over{};                  // taken when the last clip ends
  Index repeat_from = kNoIndex;      // or the position in the list to go on from
  Index turn_class = 0;              // equal for those directions of a state between which it can turn at once
  bool ends = false;                 // played forwards, it comes to hold its last frame
  bool redraws = false;              // its `loop` draws weights again
  bool follows_inner_links = false;  // as below, but not round a loop
  bool follows_links = false;  // the ends of its frames mean nothing to the state, so the bank's links may be used

  // Whether a hold of another sequence's end can be carried to this one.
  bool takes_hold() const { return ends && !hand_over; }
};

class SequenceTable {
 public:
  explicit SequenceTable(Index directions = 1) : directions_(directions) {}

  void AddState(Index variants) {
    sequences_.resize(sequences_.size() + std::size_t{variants} * directions_);
    state_starts_.push_back(CountOf(sequences_));
  }

  void SetClips(Sequence& sequence, std::span<const Index> clips) {
    sequence.clips_start = CountOf(clips_);
    sequence.clip_count = CountOf(clips);
    clips_.insert(clips_.end(), clips.begin(), clips.end());
  }

  // Of a sequence, in `all()`.
  Index IndexOf(Index state, Index direction, Index variant) const {
    return state_starts_[state] + variant * directions_ + direction;
  }

  Sequence& Of(Index state, Index direction, Index variant = 0) {
    return sequences_[IndexOf(state, direction, variant)];
  }
  const Sequence& Of(Index state, Index direction, Index variant = 0) const {
    return sequences_[IndexOf(state, direction, variant)];
  }

  std::span<Sequence> OfState(Index state) {
    return std::span{sequences_}.subspan(state_starts_[state], state_starts_[state + 1] - state_starts_[state]);
  }

  std::span<const Sequence> all() const { return sequences_; }
  std::span<const Sequence> OfState(Index state) const {
    return all().subspan(state_starts_[state], state_starts_[state + 1] - state_starts_[state]);
  }

  std::span<const Index> ClipsOf(const Sequence& sequence) const {
    return {clips_.data() + sequence.clips_start, sequence.clip_count};
  }

  // Whether some state can turn between two directions in one variant, and not in another.
  bool HasVariantsThatTurnDifferently() const {
    for (Index state = 0; state + 1 < state_starts_.size(); ++state) {
      const std::span<const Sequence> sequences = OfState(state);
      for (std::size_t index = directions_; index < sequences.size(); ++index) {
        if (sequences[index].turn_class != sequences[index - directions_].turn_class) return true;
      }
    }
    return false;
  }

  // `clip_count` if the sequence does not play it.
  Index PositionOf(const Sequence& sequence, Index clip) const {
    const std::span<const Index> clips = ClipsOf(sequence);
    Index position = 0;
    while (position < clips.size() && clips[position] != clip) ++position;
    return position;
  }

  bool Plays(const Sequence& sequence, Index clip) const { return PositionOf(sequence, clip) < sequence.clip_count; }

  // The sequence must play `clip`.
  NextClip After(const Sequence& sequence, Index clip) const {
    const std::span<const Index> clips = ClipsOf(sequence);
    if (clip != clips.back()) return {clips[PositionOf(sequence, clip) + 1]};
    return sequence.repeat_from == kNoIndex ? NextClip{} : NextClip{clips[sequence.repeat_from], true};
  }

 private:
  Index directions_;
  std::vector<Index> state_starts_{0};
  std::vector<Sequence> sequences_;
  std::vector<Index> clips_;
};

}  // namespace animgraph::detail
