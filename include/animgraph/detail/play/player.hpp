// The general routine: the rules of entering, settling, announcing and passing time, for one entity.
#pragma once

#include <algorithm>
#include <array>

#include <chrono>
#include <cstdint>

#include "animgraph/detail/play/playhead.hpp"
#include "animgraph/events.hpp"

namespace animgraph::detail {

// The first whole microsecond at which a clock of `speed` has advanced by `ticks`.
inline std::chrono::microseconds OffsetOf(Ticks ticks, std::uint16_t speed) {
  return std::chrono::microseconds{static_cast<std::int64_t>((ticks + speed - 1) / speed)};
}

// The states that one settling has entered. Only the words that the graph needs are cleared.
class EnteredStates {
 public:
  explicit EnteredStates(Index states) { std::fill_n(words_.begin(), (states + 63) / 64, 0); }

  bool Contains(Index state) const { return (words_[state / 64] >> state % 64 & 1) != 0; }
  void Insert(Index state) { words_[state / 64] |= std::uint64_t{1} << state % 64; }

 private:
  std::array<std::uint64_t, kMaxStates / 64> words_;
};

template <class Entity>
class Player {
 public:
  Player(const Playhead& start, Word* words, const EventWriter<Entity>& writer)
      : at(start), room(words), events_(writer), open_(at.announced_windows()) {}

  AnimatorCore Pack() const { return at.Pack(room); }

  void Update(std::uint64_t microseconds) {
    if (at.halted()) return;
    if (at.awake) Settle(false);
    Announce();
    const Ticks step = microseconds * at.speed;
    Ticks passed = 0;
    for (Ticks wait = 0; (wait = UntilNextInstant()) <= step - passed;) {
      Pass(wait);
      passed += wait;
      if (events_.kinds != EventKinds::kNone) events_.offset = OffsetOf(passed, at.speed);
      RunInstant();
    }
    Pass(step - passed);
  }

  // Emits `close` for what is open and not in `windows`, then `open` for the opposite.
  void SetOpenWindows(std::uint32_t windows) {
    if (windows == open_) return;
    events_.EmitWindows(EventKind::kClose, open_ & ~windows, at.bank().windows);
    events_.EmitWindows(EventKind::kOpen, windows & ~open_, at.bank().windows);
    open_ = windows;
  }

  void EmitExit() {
    if (at.in_state()) events_.Emit(EventKind::kExit, at.graph().state_names[at.state]);
  }

  void Enter(Index state) {
    SetOpenWindows(0);
    EmitExit();
    at.Enter(state);
    events_.Emit(EventKind::kEnter, at.graph().state_names[state]);
  }

  Playhead at;
  Word* room;

 private:
  const Automaton& automaton() const { return at.binding->automaton; }

  Ticks UntilNextInstant() const {
    const Ticks frame_end = at.endless() ? kNever : at.remaining;
    return at.driven() ? (std::min)({frame_end, at.UntilTimer(), UntilBufferEnds(automaton(), room)}) : frame_end;
  }

  void Pass(Ticks ticks) {
    at.time += ticks;
    at.remaining -= ticks;
    DrainBuffers(automaton(), room, ticks);
  }

  void RunInstant() {
    const bool frame_ends = !at.endless() && at.remaining == 0;
    const bool complete = frame_ends && EndFrame();
    const bool began_to_hold = frame_ends && at.Has(kHolding);
    const bool moved = Settle(complete);
    if (began_to_hold && !moved && at.in_state() && at.playing().hand_over != kNoIndex) {
      Enter(at.playing().hand_over);
      Settle(false);
    }
    Announce();
  }

  // Moves to the next frame or starts to hold. True if `animation_complete` is true at this instant.
  bool EndFrame() {
    const ClipData& clip = at.clip();
    if (at.frame != clip.last_frame()) {
      at.ArriveAt(at.frame + 1);
      return false;
    }
    events_.Emit(clip.loop ? EventKind::kLoop : EventKind::kFinish, at.bank().clip_names[at.info().clip]);
    if (clip.loop) {
      at.ArriveAt(clip.first_frame);
      return true;
    }
    const bool last = at.in_state() ? at.info().clip == at.playing().last_clip : clip.next == kNoIndex;
    if (last && !(at.in_state() && at.playing().repeat_from != kNoIndex)) {
      at.Set(kHolding, true);
      return true;
    }
    const ClipData& next = at.bank().clips[clip.next];
    at.ArriveAt(next.first_frame);
    return last || next.loop;
  }

  void Announce() {
    SetOpenWindows(at.windows());
    if (at.Has(kUnannounced)) events_.EmitEach(EventKind::kFrame, at.bank().events[at.frame]);
    at.Set(kUnannounced, false);
  }

  // True if a transition was taken.
  bool Settle(bool complete) {
    if (!at.driven()) return false;
    EnteredStates entered{CountOf(at.graph().states)};
    bool moved = TakeTransitions(complete, entered);
    const bool dropped_complete = complete && !moved && !at.Has(kHolding);
    if (DropMomentaryTriggers() || dropped_complete) moved = TakeTransitions(false, entered) || moved;
    at.awake = false;
    return moved;
  }

  bool TakeTransitions(bool complete, EnteredStates& entered) {
    for (bool moved = false;; moved = true) {
      Readings readings = at.Read(room);
      readings.complete = readings.complete || (complete && !moved);
      const Rule* rule = FirstThatFires(readings, entered);
      if (rule == nullptr) return moved;
      if (rule->consumes) Consume(*rule, readings);
      entered.Insert(rule->target);
      Enter(rule->target);
    }
  }

  const Rule* FirstThatFires(const Readings& readings, const EnteredStates& entered) {
    at.Set(kResting, false);
    for (const Rule& rule : automaton().rules[at.state]) {
      if (!Holds(automaton(), rule.entry, readings)) continue;
      if (rule.target == kNoIndex) break;
      if (!entered.Contains(rule.target)) return &rule;
      at.Set(kResting, true);
    }
    return nullptr;
  }

  void Consume(const Rule& rule, Readings readings) {
    readings.triggers = false;
    if (Holds(automaton(), rule.entry, readings)) return;
    const Condition& condition = at.graph().logic.conditions[at.graph().transitions[rule.transition].condition];
    for (Index index = condition.first_test; index < condition.end_test; ++index) {
      const Test& test = automaton().tests[index];
      if (test.kind == Test::Kind::kTrigger) StoreTrigger(room, automaton().parameters[test.parameter].slot, false);
    }
  }

  bool DropMomentaryTriggers() {
    Word dropped = 0;
    for (const ParameterSlot& trigger : automaton().momentary_triggers) dropped |= StoreFact(room, trigger.fact, false);
    return dropped != 0;
  }

  EventWriter<Entity> events_;
  std::uint32_t open_;  // the windows whose `open` has been emitted
};

}  // namespace animgraph::detail
