// An animator unpacked: where it is, in plain numbers. Moving it emits nothing.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "animgraph/detail/compile/binding/binding_data.hpp"
#include "animgraph/detail/play/animator_data.hpp"
#include "animgraph/detail/play/room.hpp"

namespace animgraph::detail {

// The frame that stands in `to` where `frame` stands in `from`. The two sequences must have the same shape.
inline Index TwinFrame(const BindingData& binding, const Sequence& from, const Sequence& to, Index frame) {
  if (from.clip_count <= 1) return to.first_frame + (frame - from.first_frame);
  const Index clip = binding.bank->infos[frame].clip;
  const Index twin = binding.sequences.ClipsOf(to)[binding.sequences.PositionOf(from, clip)];
  return binding.bank->clips[twin].first_frame + (frame - binding.bank->clips[clip].first_frame);
}

// The ticks until the first buffer that is running ends; kNever if there is none.
inline Ticks UntilBufferEnds(const Automaton& automaton, const Word* room, Ticks time) {
  Ticks soonest = kNever;
  for (const ParameterSlot& trigger : automaton.buffered_triggers)
    soonest = (std::min)(soonest, BufferLeft(room, trigger, time));
  return soonest;
}

// Likewise until the state's next timer.
inline Ticks UntilTimer(const Automaton& automaton, Index state, Ticks time) {
  for (const Ticks timer : automaton.timers[state]) {
    if (timer > time) return timer - time;
  }
  return kNever;
}

// What a countdown runs for if there is nothing to count down to. It then only keeps the state time.
constexpr Ticks IdleSpan(Ticks time) { return Countdown::kLongest - time % Countdown::kLongest; }

// A place in a bank.
struct Position {
  Index frame = kNoFrame;
  Ticks into_frame = 0;
};

struct Playhead {
  // At no frame and no time.
  explicit Playhead(const BindingData& bound) : binding(&bound) {}

  // Also completes an entry that a request left pending.
  Playhead(const AnimatorCore& core, const BindingData& bound)
      : binding(&bound),
        remaining(core.countdown.ticks_left()),
        time(core.state_time()),
        frame(core.frame()),
        shown(frame),
        sequence(core.sequence()),
        state(core.state),
        speed(core.speed),
        direction(core.direction),
        flags(core.flags),
        must_settle(core.countdown.settle_pending() && !Has(kResting)) {
    if (core.countdown.entry_pending()) Enter({state});
  }

  // Equal situations give equal bytes, however they were reached. It also moves the buffers in `room` to the new
  // state time.
  AnimatorCore Pack(Word* room) {
    RebaseBuffers(room);
    const Ticks alarm = UntilAlarm(room);
    const Ticks span = !endless() ? remaining : alarm != kNever ? alarm : IdleSpan(time);
    Set(kAvoidLinks, alarm != kNever || (in_state() && !playing().follows_links));
    Set(kUnshown, Has(kUnshown) || frame != shown);
    const bool unsettled = driven() && (must_settle || Has(kResting));
    // An alarm within the frame is looked for in each update, since the countdown is taken.
    const bool busy = unsettled || Has(kUnannounced) || alarm < span;
    return {.countdown = Countdown{span, Has(kUnshown) || (busy && !halted()), unsettled},
            .deadline = time + span,
            .indexes = AnimatorCore::Indexes(frame, sequence, binding->number),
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
  const FrameInfo& info() const { return bank().infos[frame]; }
  const ClipData& clip() const { return bank().clips[info().clip]; }                  // needs a frame
  const Sequence& playing() const { return binding->sequences.Of(state, sequence); }  // needs a state

  bool in_state() const { return InState(binding->graph != nullptr, flags); }
  bool driven() const { return binding->automatic && !Has(kDetached); }  // by conditions
  bool halted() const { return Has(kPaused | kStopped); }
  bool endless() const { return Has(kHolding) || info().duration == 0; }

  std::uint32_t windows() const { return Has(kHolding) ? 0 : info().windows; }
  std::uint32_t announced_windows() const { return Has(kUnannounced) ? 0 : windows(); }

  Readings Read(const Word* room) const { return {room, time, windows(), Has(kHolding)}; }

  // Now, on the clock by which the room's buffers end.
  Ticks buffer_time() const { return time + rewound; }

  // An alarm is an instant other than the end of a frame: a timer, or the end of a buffer. kNever if there is none.
  Ticks UntilAlarm(const Word* room) const {
    return (std::min)(driven() ? UntilTimer(automaton(), state, time) : kNever,
                      UntilBufferEnds(automaton(), room, buffer_time()));
  }

  // True if there is a frame that the sprite has not been given; the caller must then show it.
  bool TakeUnshown() {
    const bool unshown = Has(kUnshown) || frame != shown;
    Set(kUnshown, false);
    shown = frame;
    return unshown && frame != kNoFrame;
  }

  // No instant may lie within them.
  void Pass(Ticks ticks) {
    time += ticks;
    remaining -= ticks;
  }

  void Wake() {
    must_settle = true;
    Set(kResting, false);
  }

  void ArriveAt(Position position) {
    frame = position.frame;
    remaining = info().duration - position.into_frame;
    flags = (flags & ~unsigned{kHolding}) | kUnannounced;
  }

  // The state time starts again too.
  void RestartAt(Position start) {
    rewound += time;
    time = 0;
    ArriveAt(start);
  }

  void Enter(Edge edge) {
    const Position start = StartOf(edge);
    state = edge.target;
    sequence = direction;
    Set(kStopped | kDetached, false);
    RestartAt(start);
    Wake();
  }

  // Swaps the sequence for that of the new direction if the two are alike; if not, the turn waits for the next entry.
  void Turn(Index to) {
    direction = to;
    Wake();
    if (!in_state()) return;
    const Sequence& turned = binding->sequences.Of(state, to);
    if (turned.shape != playing().shape) return;
    frame = TwinFrame(*binding, playing(), turned, frame);
    sequence = to;
  }

  const BindingData* binding;
  Ticks remaining = 0;  // of the frame; means nothing if it is endless
  Ticks time = 0;       // since the state was entered
  Ticks rewound = 0;    // how far `time` has been set back since the buffers in the room were written
  Index frame = kNoFrame;
  Index shown = kNoFrame;  // the frame when it was unpacked
  Index sequence = 0;
  Index state = 0;
  std::uint16_t speed = kNormalSpeed;
  Index direction = 0;
  unsigned flags = 0;
  bool must_settle = false;  // conditions must be looked at when the next update begins

 private:
  // Where the edge begins its target's sequence. It is asked before the old state is left.
  Position StartOf(Edge edge) const { return {binding->sequences.Of(edge.target, direction).first_frame}; }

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
  Playhead at{core, binding};
  change(at);
  core = at.Pack(room);
}

}  // namespace animgraph::detail
