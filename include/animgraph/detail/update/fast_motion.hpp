// What the fast paths need in a graph with choices, rates or picked frames. Every update visits a state with `rate` or
// `frame`, since its number may have changed.
#pragma once

#include <cstdint>

#include "animgraph/detail/play/choosing.hpp"
#include "animgraph/detail/play/playhead.hpp"

namespace animgraph::detail {

ANIMGRAPH_DETAIL_INLINE bool ShowsPickedFrame(const AnimatorCore& core, const Word* room, const BankData& bank,
                                              const FrameRule& rule) {
  const ClipData& clip = ClipOfFrame(bank, core.frame());
  return clip.first_frame + rule.Of(room[rule.word], clip.frame_count) == core.frame();
}

// Whether following would change its sequence or its frame, before a settling. It must not hold under a rate.
ANIMGRAPH_DETAIL_INLINE bool WouldFollow(const AnimatorCore& core, const Word* room, const BindingData& binding) {
  const State& state = binding.fast.states[core.state];
  if (!state.swaps && !state.frame) [[likely]] {
    return false;
  }
  if (core.frame() == kNoFrame) return state.swaps;
  if (state.frame && !ShowsPickedFrame(core, room, *binding.bank, *state.frame)) return true;
  if (!state.swaps) return false;
  const Index variant = room[binding.symbols.extras.variant];
  return FollowedVariant(binding, core.state, variant, room) != variant;
}

// Draws at the end of a loop. False, with nothing changed, if that gives another choice.
inline bool DrawsTheSame(const AnimatorCore& core, Word* room, const BindingData& binding) {
  const ExtraWords& extras = binding.symbols.extras;
  std::uint32_t seed = room[extras.seed];
  if (PickVariant(binding, core.state, room, seed) != LoadExtra(room, extras.variant)) return false;
  room[extras.seed] = seed;
  return true;
}

// An animator's bytes at the end of an update in which it entered a state that starts at its first frame.
struct MotionEntry {
  const StateEntry* entry = nullptr;  // null if another instant comes first, or entering takes more than this
  std::uint32_t seed = 0;
  Index variant = 0;
  FramePlace place = 0;

  void Store(Word* room, const ExtraWords& extras) const {
    StoreExtra(room, extras.seed, seed);
    StoreExtra(room, extras.variant, variant);
    if (extras.place != kNoIndex) StoreWide(room, extras.place, place);
  }
};

// For a settling that enters at least one state, `left` ticks before the update ends. It changes nothing.
ANIMGRAPH_DETAIL_INLINE MotionEntry PlanEntry(const AnimatorCore& core, const Word* room, const BindingData& binding,
                                              SettlingEnd end, Ticks left) {
  const FastPaths& fast = binding.fast;
  const State& state = fast.states[end.state];
  const std::uint32_t draws_on_the_way = end.draws - std::uint32_t{state.weighted};
  MotionEntry planned{.seed = SeedAfter(LoadExtra(room, binding.symbols.extras.seed), draws_on_the_way)};
  if (state.variants > 1 || state.weighted) planned.variant = PickVariant(binding, end.state, room, planned.seed);
  const StateEntry& entry = fast.variant_entries[binding.sequences.IndexOf(end.state, core.direction, planned.variant)];
  if (entry.follows_number) {
    planned.place = left * static_cast<FramePlace>(state.rate->Of(room[state.rate->word]));
    if (planned.place >= binding.bank->infos[AnimatorCore{.indexes = entry.indexes}.frame()].duration * kPlacesPerTick)
      return {};
  }
  planned.entry = entry.countdown > left ? &entry : nullptr;
  return planned;
}

// The rest is for an animator under a `rate` or a `frame` that does not hold, and has nothing to settle and no alarm to
// reach in the update's `step` ticks.

ANIMGRAPH_DETAIL_INLINE Rate RateOf(const RateRule& rule, const Word* room) { return rule.Of(room[rule.word]); }

// Moves its place. False, with nothing changed, if it would leave the frame.
ANIMGRAPH_DETAIL_INLINE bool MoveWithinFrame(const AnimatorCore& core, Word* room, const BindingData& binding,
                                             Ticks step, Rate rate) {
  const Index word = binding.symbols.extras.place;
  const FramePlace far_end = binding.bank->infos[core.frame()].duration * kPlacesPerTick;
  const FramePlace before = WideAt(room, word);
  const FramePlace move = step * static_cast<FramePlace>(rate);
  // Strictly between the edges, or not moving; a place below 0 wraps round. No CPU could predict it, so no branch.
  const std::uint64_t within = (MaskIf(before + move < far_end) & MaskIf(before + move != 0)) | MaskIf(move == 0);
  StoreWide(room, word, before + (move & within));
  return within != 0;
}

// For one that leaves its frame. Gives the ticks after which it has followed the frame's link; or 0, with nothing
// changed, if it takes more than that.
ANIMGRAPH_DETAIL_INLINE Ticks FollowLinkAtRate(AnimatorCore& core, Word* room, const BindingData& binding, Ticks step,
                                               Rate rate) {
  const FrameLink& link = binding.fast.links[core.frame()];
  if (rate <= 0 || (core.Has(kAvoidLinks) && (link.loops() || binding.automaton->reads_clip_function[core.state] != 0)))
    return 0;
  const Index word = binding.symbols.extras.place;
  const FramePlace far_end = binding.bank->infos[core.frame()].duration * kPlacesPerTick;
  const Ticks passed = TicksToCover(far_end - WideAt(room, word), static_cast<FramePlace>(rate));
  const FramePlace into_next = (step - passed) * static_cast<FramePlace>(rate);
  if (into_next >= link.next_duration * kPlacesPerTick) return 0;
  StoreWide(room, word, into_next);
  core.indexes += link.to_next;
  return passed;
}

}  // namespace animgraph::detail
