// An animator unpacked: where it is, in plain numbers. Moving it emits nothing.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "animgraph/detail/compile/binding/binding_data.hpp"
#include "animgraph/detail/compile/binding/evaluate.hpp"
#include "animgraph/detail/play/animator_data.hpp"
#include "animgraph/detail/play/position.hpp"
#include "animgraph/detail/play/room.hpp"

namespace animgraph::detail {

// An alarm is an instant other than the end of a frame: a timer, or the end of a buffer. These give the ticks from the
// state time `time` to the next, or kNever if there is none.
inline Ticks UntilBufferEnds(const Automaton& automaton, const Word* room, Ticks time) {
  Ticks soonest = kNever;
  for (const ParameterSlot& trigger : automaton.buffered_triggers)
    soonest = (std::min)(soonest, BufferLeft(room, trigger, time));
  return soonest;
}

inline Ticks UntilTimer(const Automaton& automaton, Index state, Ticks time) {
  for (const Ticks timer : automaton.timers[state]) {
    if (timer > time) return timer - time;
  }
  return kNever;
}

// The first later tick at which a place has moved by `distance`, at a rate of `size`, which is above 0.
constexpr Ticks TicksToCover(FramePlace distance, FramePlace size) {
  return (std::max)((distance + size - 1) / size, Ticks{1});
}

// What a countdown runs for if there is nothing to count down to. It then only keeps the state time.
constexpr Ticks IdleSpan(Ticks time) { return Countdown::kLongest - time % Countdown::kLongest; }

struct Playhead {
  enum class End : std::uint8_t { kFirst, kLast };

  // At no frame and no time.
  explicit Playhead(const BindingData& bound) : binding(&bound) {}

  // Also completes an entry that a request left pending, which has ended any travel.
  Playhead(const AnimatorCore& core, const Word* room, const BindingData& bound)
      : binding(&bound),
        time(core.state_time()),
        frame(core.frame()),
        shown(frame),
        sequence(InState(bound.graph != nullptr, core.flags) ? core.playing_direction() : core.sequence()),
        goal(InState(bound.graph != nullptr, core.flags) && !core.countdown.entry_pending() ? core.goal() : kNoIndex),
        state(core.state),
        variant(LoadExtra(room, extras().variant)),
        seed(LoadExtra(room, extras().seed)),
        speed(core.speed),
        direction(core.direction),
        flags(core.flags),
        must_settle(core.countdown.settle_pending() && !Has(kResting)) {
    if (core.countdown.entry_pending()) {
      EnterPlainly(state);
    } else if (core.countdown.follows_number()) {
      ReadRate(room);
      const FramePlace stored = LoadPlace(room, extras());
      holds_start = stored == kHeldAtStart;
      place = holds_start ? 0 : stored;
    } else if (!endless()) {
      place = (info().duration - core.countdown.ticks_left()) * kPlacesPerTick;
    }
  }

  // Equal situations give equal bytes, however they were reached. It also writes the room's extra words, and moves its
  // buffers to the new state time.
  AnimatorCore Pack(Word* room) {
    RebaseBuffers(room);
    // Such a state's frame depends on a number that may change at any time, so no countdown can tell when it ends.
    const bool follows_number = in_state() && frame != kNoFrame && (state_data().rate || state_data().frame);
    StoreExtra(room, extras().seed, seed);
    StoreExtra(room, extras().variant, in_state() ? variant : 0);
    if (extras().place != kNoIndex)
      StoreWide(room, extras().place, holds_start ? kHeldAtStart : follows_number ? place : 0);
    const Ticks alarm = UntilAlarm(room);
    const Ticks span = !endless() && !follows_number ? info().duration - place / kPlacesPerTick
                       : alarm != kNever             ? alarm
                                                     : IdleSpan(time);
    Set(kAvoidLinks, alarm != kNever || (in_state() && AvoidsLinks()));
    Set(kUnshown, Has(kUnshown) || frame != shown);
    const bool unsettled = (runs_conditions() || goal != kNoIndex) && (must_settle || Has(kResting));
    // An alarm within the frame is looked for in each update, since the countdown is taken.
    const bool busy = unsettled || Has(kUnannounced) || alarm < span || follows_number;
    return {.countdown = Countdown{span, Has(kUnshown) || (busy && !halted()), unsettled, follows_number},
            .deadline = time + span,
            .indexes = AnimatorCore::Indexes(frame, AnimatorCore::SequenceInState(sequence, goal), binding->number),
            .state = static_cast<std::uint16_t>(state),
            .clock_speed = halted() ? std::uint16_t{0} : speed,
            .speed = speed,
            .direction = static_cast<std::uint8_t>(direction),
            .flags = static_cast<std::uint8_t>(flags)};
  }

  bool Has(unsigned any_of) const { return (flags & any_of) != 0; }
  void Set(unsigned all_of, bool on) { flags = (flags & ~all_of) | (on ? all_of : 0); }

  const GraphData& graph() const { return *binding->graph; }
  const BankData& bank() const { return *binding->bank; }
  const Automaton& automaton() const { return *binding->automaton; }
  const ExtraWords& extras() const { return binding->symbols.extras; }
  const FrameInfo& info() const { return bank().infos[frame]; }

  // These need a frame.
  const ClipData& clip() const { return bank().clips[info().clip]; }
  Index frame_number() const { return frame - clip().first_frame; }
  FramePlace far_end() const { return info().duration * kPlacesPerTick; }
  Ticks clip_time() const {
    return holds_end() ? bank().LengthOf(clip()) : TimeInClip(bank(), {frame, place / kPlacesPerTick});
  }

  // In whole ticks, and within the frame: its far end counts as the tick before.
  Position position() const { return {frame, (std::min)(place / kPlacesPerTick, info().duration - 1)}; }

  // These need a state.
  const State& state_data() const { return graph().states[state]; }
  const Sequence& playing() const { return binding->sequences.Of(state, sequence, variant); }

  bool in_state() const { return InState(binding->graph != nullptr, flags); }
  bool runs_conditions() const { return binding->automatic && !Has(kDetached); }  // by conditions
  bool halted() const { return Has(kPaused | kStopped); }
  bool holds_end() const { return Has(kHolding) && !holds_start; }
  bool endless() const { return Has(kHolding) || info().duration == 0; }
  bool has_sprite() const { return frame != kNoFrame || binding->shows_blanks; }
  std::uint32_t windows() const { return Has(kHolding) ? 0 : info().windows; }
  std::uint32_t announced_windows() const { return Has(kUnannounced) ? 0 : windows(); }
  std::uint32_t queried_windows() const { return Has(kStopped) ? announced_windows() : windows(); }  // a stop closes
  Readings Read(const Word* room) const { return {room, time, windows(), Has(kHolding), &bank(), frame, holds_end()}; }

  // Now, on the clock by which the room's buffers end.
  Ticks buffer_time() const { return time + rewound; }

  // These two give kNever if it does not come.
  Ticks UntilAlarm(const Word* room) const {
    return (std::min)(runs_conditions() ? UntilTimer(automaton(), state, time) : kNever,
                      UntilBufferEnds(automaton(), room, buffer_time()));
  }
  Ticks UntilFrameEnds() const {
    if (endless() || rate == 0) return kNever;
    if (rate == kNormalRate) return TicksToCover(far_end() - place, kPlacesPerTick);  // without a slow division
    return rate > 0 ? TicksToCover(far_end() - place, static_cast<FramePlace>(rate))
                    : TicksToCover(place, static_cast<FramePlace>(-rate));
  }

  // True if there is a frame that the sprite has not been given; the caller must then show it.
  bool TakeUnshown() {
    const bool unshown = Has(kUnshown) || frame != shown;
    Set(kUnshown, false);
    shown = frame;
    return unshown && has_sprite();
  }

  // No instant may lie within them. If the frame ends with the last, the place is beyond its edge until it is moved.
  void Pass(Ticks ticks) {
    time += ticks;
    if (!endless()) place += ticks * static_cast<FramePlace>(rate);
  }

  void RequestSettle() {
    must_settle = true;
    Set(kResting, false);
  }

  // It needs a state, and a bank.
  void ReadRate(const Word* room) {
    const State& current = state_data();
    rate = current.rate ? current.rate->Of(room[current.rate->word]) : current.frame ? 0 : kNormalRate;
  }

  // Whether the frame has been announced stays as it was.
  void MoveTo(Position position) {
    frame = position.frame;
    place = position.into_frame * kPlacesPerTick;
    Set(kHolding, false);
    holds_start = false;
  }

  // At the edge from which the rate moves into the frame.
  void ArriveAt(Index next) {
    MoveTo({next, rate < 0 ? bank().infos[next].duration : 0});
    Set(kUnannounced, true);
  }

  void Hold(Index held, End end) {
    MoveTo({held});
    Set(kHolding, true);
    holds_start = end == End::kFirst;
  }

  // The state time starts again too.
  void RestartAt(Index first) {
    rewound += std::exchange(time, 0);
    MoveTo({first});
    Set(kUnannounced, true);
  }

  // All that entering takes for a plain target, and the first part of it for any other; see EnterState.
  void EnterPlainly(Index target) {
    state = target;
    if (goal == target) goal = kNoIndex;
    sequence = direction;
    variant = 0;
    rate = kNormalRate;
    Set(kStopped | kDetached, false);
    RestartAt(playing().first_frame);
    RequestSettle();
  }

  const BindingData* binding;
  FramePlace place = 0;  // up to `far_end()`; 0 while time cannot move it
  Ticks time = 0;        // since the state was entered
  Ticks rewound = 0;     // how far `time` has been set back since the buffers in the room were written
  Index frame = kNoFrame;
  Index shown = kNoFrame;  // the frame when it was unpacked
  Index sequence = 0;      // the direction that is playing or, out of a state, the first clip
  Index goal = kNoIndex;   // the state that it travels to
  Index state = 0;
  Index variant = 0;
  std::uint32_t seed = 0;
  Rate rate = kNormalRate;  // as the parameters give it now; 0 in a state with `frame`
  std::uint16_t speed = kNormalSpeed;
  Index direction = 0;
  unsigned flags = 0;
  bool holds_start = false;  // the hold is that of a clip that has ended backwards
  bool must_settle = false;  // conditions must be looked at when the next update begins

 private:
  // The flag also keeps a held state with `onEnd` from its terms, which would take the hand-over.
  bool AvoidsLinks() const {
    return goal != kNoIndex || !playing().follows_links || (Has(kHolding) && state_data().on_end != kNoIndex);
  }

  void RebaseBuffers(Word* room) {
    const Ticks by = std::exchange(rewound, 0);
    for (const ParameterSlot& trigger : automaton().buffered_triggers) {
      if (FactAt(room, trigger.fact)) StoreWide(room, trigger.word, WideAt(room, trigger.word) - by);
    }
  }
};

// Unpacks the animator, lets `change(playhead)` move it, and packs it again.
template <class Change>
void Repack(AnimatorCore& core, Word* room, const BindingData& binding, Change change) {
  Playhead at{core, room, binding};
  change(at);
  core = at.Pack(room);
}

}  // namespace animgraph::detail
