// An animator unpacked: where it is, in plain numbers. Moving it emits nothing.
#pragma once

#include <cstdint>
#include <string_view>

#include "animgraph/animator.hpp"
#include "animgraph/detail/compile/binding/binding_data.hpp"
#include "animgraph/detail/play/room.hpp"

namespace animgraph::detail {

struct Playhead {
  // At no frame and no time.
  explicit Playhead(const BindingData& bound) : binding(&bound) {}

  // Also completes an entry that a request only marked.
  Playhead(const AnimatorCore& core, const BindingData& bound)
      : binding(&bound),
        remaining((core.countdown & kCountdownMask) + 1),
        time(core.deadline - remaining),
        frame(core.frame()),
        shown(frame),
        sequence(core.sequence()),
        state(core.state),
        speed(core.speed),
        direction(core.direction),
        flags(core.flags),
        awake((core.countdown & kMarkAwake) != 0 && !Has(kResting)) {
    if ((core.countdown & kMarkEntered) != 0) Enter(state);
  }

  // Equal places give equal bytes, however they were reached.
  AnimatorCore Pack(const Word* room) const {
    // With no end of a frame to count down to, the countdown only keeps the state time.
    constexpr Ticks kIdleSpan = Ticks{1} << 55;
    const Ticks timer = UntilTimer();
    const Ticks span = !endless() ? remaining : timer != kNever ? timer : kIdleSpan - time % kIdleSpan;
    const bool watchful =
        timer != kNever || (driven() && binding->automaton.reads_complete[state] && frame != kNoFrame && clip().loop);
    const bool unshown = Has(kUnshown) || frame != shown;
    const bool unsettled = driven() && (awake || Has(kResting));
    const bool busy =
        unsettled || Has(kUnannounced) || timer < span || UntilBufferEnds(binding->automaton, room) != kNever;
    const std::uint64_t marks = (unshown || (busy && !halted()) ? kMarkVisit : 0) | (unsettled ? kMarkAwake : 0);
    return {.countdown = (span - 1) | marks,
            .deadline = time + span,
            .place = AnimatorCore::Place(frame, sequence, binding->number),
            .state = static_cast<std::uint16_t>(state),
            .rate = halted() ? std::uint16_t{0} : speed,
            .speed = speed,
            .direction = static_cast<std::uint8_t>(direction),
            .flags = static_cast<std::uint8_t>((flags & ~unsigned{kWatchful}) | (watchful ? kWatchful : 0) |
                                               (unshown ? kUnshown : 0))};
  }

  bool Has(unsigned any_of) const { return (flags & any_of) != 0; }
  void Set(unsigned all_of, bool on) { flags = on ? flags | all_of : flags & ~all_of; }

  const GraphData& graph() const { return *binding->graph; }
  const BankData& bank() const { return *binding->bank; }
  const FrameInfo& info() const { return bank().infos[frame]; }
  const ClipData& clip() const { return bank().clips[info().clip]; }                // needs a frame
  const Sequence& playing() const { return binding->SequenceOf(state, sequence); }  // needs a state

  bool in_state() const { return InState(binding->graph != nullptr, flags); }
  bool driven() const { return binding->automatic() && !Has(kDetached); }  // by conditions
  bool halted() const { return Has(kPaused | kStopped); }
  bool endless() const { return Has(kHolding) || info().duration == 0; }

  std::uint32_t windows() const { return Has(kHolding) ? 0 : info().windows; }
  std::uint32_t announced_windows() const { return Has(kUnannounced) ? 0 : windows(); }

  Readings Read(const Word* room) const { return {room, time, windows(), Has(kHolding)}; }

  // The ticks until the state's next `state_time` constant; kNever if there is none.
  Ticks UntilTimer() const {
    if (!driven()) return kNever;
    for (const Ticks timer : binding->automaton.timers[state]) {
      if (timer > time) return timer - time;
    }
    return kNever;
  }

  // True if there is a frame that the sprite has not been given; the caller must then show it.
  bool TakeUnshown() {
    const bool unshown = Has(kUnshown) || frame != shown;
    Set(kUnshown, false);
    shown = frame;
    return unshown && frame != kNoFrame;
  }

  void Wake() {
    awake = true;
    Set(kResting, false);
  }

  void ArriveAt(Index next_frame) {
    frame = next_frame;
    remaining = info().duration;
    flags = (flags & ~unsigned{kHolding}) | kUnannounced;
  }

  // To the start of the sequence and of the state time.
  void Rewind() {
    time = 0;
    ArriveAt(in_state() ? playing().first_frame : frame == kNoFrame ? kNoFrame : bank().clips[sequence].first_frame);
  }

  void Enter(Index target) {
    state = target;
    sequence = direction;
    Set(kStopped | kDetached, false);
    Rewind();
    Wake();
  }

  const BindingData* binding;
  Ticks remaining = 0;  // of the frame; means nothing if it is endless
  Ticks time = 0;       // since the state was entered
  Index frame = kNoFrame;
  Index shown = kNoFrame;  // the frame when it was unpacked
  Index sequence = 0;
  Index state = 0;
  std::uint16_t speed = kNormalSpeed;
  Index direction = 0;
  unsigned flags = 0;
  bool awake = false;  // conditions must be looked at when the next update begins
};

}  // namespace animgraph::detail
