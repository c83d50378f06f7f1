// Where a playhead goes when it enters a state, turns, or follows its parameters. docs/motion.md has these rules in
// words. They emit nothing: afterwards the open windows should be the playhead's `announced_windows()`.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <variant>

#include "animgraph/detail/play/routes.hpp"

namespace animgraph::detail {

// These take a playhead whose sequence has a clip.
inline const ClipData& FirstClipOf(const Playhead& at) { return ClipOfFrame(at.bank(), at.playing().first_frame); }

inline void StartAfresh(Playhead& at) {
  at.ArriveAt(at.rate < 0 ? FirstClipOf(at).last_frame() : FirstClipOf(at).first_frame);
}

// In a state with `frame`: the one that its parameter picks in `clip`.
inline Index PickedFrame(const Playhead& at, const ClipData& clip, const Word* room) {
  const FrameRule& rule = *at.state_data().frame;
  return clip.first_frame + rule.Of(room[rule.word], clip.frame_count);
}

// Takes the place of `old` to the sequence of `at`; `opposite` is the start rule of that name. False, with nothing
// changed, if the sequence must start afresh instead.
inline bool CarryPlace(Playhead& at, const Playhead& old, bool opposite) {
  if (old.frame == kNoFrame || old.info().duration == 0) return false;
  const BankData& bank = at.bank();
  const Sequence& sequence = at.playing();
  const std::span<const Index> clips = at.binding->sequences.ClipsOf(sequence);
  if (old.holds_end()) {
    if (opposite || !sequence.takes_hold()) return false;
    at.Hold(bank.clips[clips.back()].last_frame(), Playhead::End::kLast);
  } else {
    const Index position = opposite ? 0 : at.binding->sequences.PositionOf(old.playing(), old.info().clip);
    const ClipData& clip = bank.clips[clips[(std::min)(position, sequence.clip_count - 1)]];
    if (bank.LengthOf(clip) == 0) return false;
    at.MoveTo(opposite ? OppositePosition(bank, old.position(), clip) : SamePosition(bank, old.position(), clip));
  }
  at.Set(kUnannounced, old.Has(kUnannounced));
  return true;
}

// Otherwise two states that keep the place could pass each other a nanosecond for ever.
inline void LeaveTimeAhead(Playhead& at) {
  constexpr FramePlace kLeast = kMinDuration.count() * kTicksPerMicrosecond * kPlacesPerTick;
  if (at.Has(kHolding)) return;
  at.place = at.rate < 0 ? (std::max)(at.place, kLeast) : (std::min)(at.place, at.far_end() - kLeast);
}

// True if it ended a hold.
inline bool EndHoldIfRateTurned(Playhead& at) {
  if (!at.Has(kHolding) || at.frame == kNoFrame || (at.holds_start ? at.rate <= 0 : at.rate >= 0)) return false;
  at.MoveTo({at.frame, at.holds_start ? 0 : at.info().duration});
  return true;
}

inline void StartAnywhere(Playhead& at) {
  const ClipData& clip = FirstClipOf(at);
  const Ticks microseconds = at.bank().LengthOf(clip) / kTicksPerMicrosecond;
  at.MoveTo(microseconds == 0 ? Position{clip.first_frame}
                              : PositionAt(at.bank(), clip, Draw(at.seed, microseconds) * kTicksPerMicrosecond));
  at.Set(kUnannounced, false);
}

// `old` is the playhead as it was in the state that was left.
inline void TakeStart(Playhead& at, const Playhead& old, const StartPlace& start) {
  const StartRule* const rule = std::get_if<StartRule>(&start);
  if (rule == nullptr) {
    const ClipData& clip = FirstClipOf(at);
    const int* const number = std::get_if<int>(&start);
    at.ArriveAt(clip.first_frame +
                (std::min)(number != nullptr ? static_cast<Index>(*number) : 0, clip.frame_count - 1));
  } else if (*rule == StartRule::kRandom) {
    StartAnywhere(at);
  } else if (old.in_state() && CarryPlace(at, old, *rule == StartRule::kOpposite)) {
    LeaveTimeAhead(at);
    EndHoldIfRateTurned(at);
  } else {
    StartAfresh(at);
  }
}

// The one way into a state. A playhead that is detached, or at no frame, has no place to keep.
inline void EnterState(Playhead& at, Edge edge, const Word* room) {
  const GraphData& graph = at.graph();
  edge.target = ResolveTarget(*at.binding, edge.target, room);
  if (graph.target_kinds[edge.target] != TargetKind::kGeneral) return at.EnterPlainly(edge.target);
  const Playhead old = at;
  at.EnterPlainly(edge.target);
  const State& state = at.state_data();
  if (state.blank) return at.Set(kUnshown, at.binding->shows_blanks);
  at.variant = PickVariant(*at.binding, at.state, room, at.seed);
  if (!at.binding->has_bank()) return;
  at.ReadRate(room);
  if (state.frame) return at.ArriveAt(PickedFrame(at, FirstClipOf(at), room));
  if (const std::optional<StartPlace>& start = graph.StartOf(edge)) return TakeStart(at, old, *start);
  StartAfresh(at);
}

// Goes on in another sequence of the same state.
inline void SwapSequence(Playhead& at, Index variant, Index direction, const Word* room) {
  const Playhead old = at;
  at.variant = variant;
  at.sequence = direction;
  if (at.playing().first_frame == old.playing().first_frame) return;
  if (at.state_data().frame) {
    const Index frame = PickedFrame(at, FirstClipOf(at), room);
    at.MoveTo({frame});
    if (at.frame_number() != old.frame_number()) at.ArriveAt(frame);
  } else if (!CarryPlace(at, old, false)) {
    StartAfresh(at);
  } else if (old.holds_start && !at.clip().loop) {
    at.Hold(at.frame, Playhead::End::kFirst);
  }
}

// The frame that stands in `to` where `frame` stands in `from`. The two sequences must have the same turn class.
inline Index TwinFrame(const BindingData& binding, const Sequence& from, const Sequence& to, Index frame) {
  if (from.clip_count <= 1) return to.first_frame + (frame - from.first_frame);
  const Index clip = binding.bank->infos[frame].clip;
  const Index twin = binding.sequences.ClipsOf(to)[binding.sequences.PositionOf(from, clip)];
  return binding.bank->clips[twin].first_frame + (frame - binding.bank->clips[clip].first_frame);
}

// Where the state's rule does not let the turn show now, it waits for the next entry.
inline void Turn(Playhead& at, Index to, const Word* room) {
  at.RequestSettle();
  const bool repeated = std::exchange(at.direction, to) == to;
  if (!at.in_state() || (repeated && !at.binding->retries_turns)) return;
  const Sequence& turned = at.binding->sequences.Of(at.state, to, at.variant);
  if (turned.turn_class == at.playing().turn_class) {
    at.frame = TwinFrame(*at.binding, at.playing(), turned, at.frame);
    at.sequence = to;
  } else if (at.state_data().turn == TurnRule::kNow) {
    SwapSequence(at, at.variant, to, room);
  }
}

}  // namespace animgraph::detail
