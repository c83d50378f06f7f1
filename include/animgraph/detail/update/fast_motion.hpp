// What the fast paths need in a graph with choices, rates or picked frames. Every update visits a state with `rate` or
// `frame`, since its number may have changed.
#pragma once

#include <cstdint>

#include "animgraph/detail/play/choosing.hpp"
#include "animgraph/detail/play/playhead.hpp"
#include "animgraph/detail/update/fast_settling.hpp"

namespace animgraph::detail {

ANIMGRAPH_DETAIL_INLINE bool ShowsPickedFrame(const AnimatorCore& core, const Word* room, const BankData& bank,
                                              const FrameRule& rule) {
  const ClipData& clip = ClipOfFrame(bank, core.frame());
  return clip.first_frame + rule.Of(room[rule.word], clip.frame_count) == core.frame();
}

// Whether following would change its sequence or its frame, before a settling. It must not hold under a rate.
inline bool WouldFollow(const AnimatorCore& core, const Word* room, const BindingData& binding) {
  const State& state = binding.fast.states[core.state];
  if (core.frame() == kNoFrame) return state.variants > 1;
  if (state.frame && !ShowsPickedFrame(core, room, *binding.bank, *state.frame)) return true;
  if (state.variants == 1 || !state.follows) return false;
  const Index variant = room[binding.symbols.extras.variant];
  return FollowedVariant(binding, core.state, variant, room) != variant;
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
                                              SettlingStart start, SettlingEnd end, Ticks left) {
  const FastPaths& fast = binding.fast;
  MotionEntry planned{.seed = LoadExtra(room, binding.symbols.extras.seed)};
  if (end.kind == SettlingEnd::Kind::kEntersSeveral && binding.symbols.extras.seed != kNoIndex) {
    WalkSettling(fast, start, core.direction, [&](Index state) {
      if (state != end.state && fast.states[state].weighted) Draw(planned.seed, 1);
    });
  }
  const State& state = fast.states[end.state];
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

// What an update of `step` ticks does with an animator under a `rate` or a `frame`, that does not hold, and has
// nothing to settle and no alarm to reach.
struct FollowedNumber {
  enum class Kind : std::uint8_t { kSameFrame, kLink, kGeneral };

  Kind kind = Kind::kGeneral;
  Ticks passed = 0;  // until it followed the link
};

// It moves the place and the frame, and changes nothing if it gives kGeneral.
ANIMGRAPH_DETAIL_INLINE FollowedNumber FollowNumber(AnimatorCore& core, Word* room, const BindingData& binding,
                                                    Ticks step) {
  using Kind = FollowedNumber::Kind;
  const State& state = binding.fast.states[core.state];
  const FrameInfo& info = binding.bank->infos[core.frame()];
  if (!state.rate)
    return {ShowsPickedFrame(core, room, *binding.bank, *state.frame) ? Kind::kSameFrame : Kind::kGeneral};
  const Index word = binding.symbols.extras.place;
  const Rate rate = state.rate->Of(room[state.rate->word]);
  const FramePlace far_end = info.duration * kPlacesPerTick;
  const FramePlace before = WideAt(room, word);
  const FramePlace after = before + step * static_cast<FramePlace>(rate);
  // Strictly between the edges. Below 0 wraps round, and a clip of speed 0 has nothing between them.
  if (after == before || (after > 0 && after < far_end)) [[likely]] {
    StoreWide(room, word, after);
    return {Kind::kSameFrame};
  }
  const FrameLink& link = binding.fast.links[core.frame()];
  if (rate <= 0 || (link.loops() && core.Has(kAvoidLinks))) return {};
  const Ticks passed = TicksToCover(far_end - before, static_cast<FramePlace>(rate));
  const FramePlace into_next = (step - passed) * static_cast<FramePlace>(rate);
  if (into_next >= link.next_duration * kPlacesPerTick) return {};
  StoreWide(room, word, into_next);
  core.indexes += link.to_next;
  return {Kind::kLink, passed};
}

}  // namespace animgraph::detail
