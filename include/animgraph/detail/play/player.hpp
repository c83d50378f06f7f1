// The general routine: the rules of entering, settling, announcing and passing time, for one entity.
// docs/behaviour.md and docs/conditions.md give them in words.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "animgraph/detail/play/event_writer.hpp"
#include "animgraph/detail/play/playhead.hpp"

namespace animgraph::detail {

// The states that one settling has entered. Only the words that the graph needs are cleared.
class EnteredStates {
 public:
  explicit EnteredStates(Index states) { std::fill_n(words_.begin(), (states + 63) / 64, 0); }

  bool Contains(Index state) const { return (words_[state / 64] >> state % 64 & 1) != 0; }
  void Insert(Index state) { words_[state / 64] |= std::uint64_t{1} << state % 64; }

 private:
  std::array<std::uint64_t, kMaxStates / 64> words_;
};

class Player {
 public:
  Player(const Playhead& start, Word* words, const EventWriter& writer)
      : at(start), room(words), events_(writer), open_(at.announced_windows()) {}

  AnimatorCore Pack() { return at.Pack(room); }

  void Update(std::uint64_t microseconds) {
    if (at.halted()) return;
    if (at.must_settle) Settle(false);
    Announce();
    const Ticks step = microseconds * at.speed;
    Ticks passed = 0;
    for (Ticks wait = 0; (wait = UntilNextInstant()) <= step - passed;) {
      at.Pass(wait);
      passed += wait;
      events_.SetTime(passed, at.speed);
      RunInstant();
    }
    at.Pass(step - passed);
  }

  void Enter(Edge edge) {
    SetOpenWindows(0);
    EmitExit();
    at.Enter(edge);
    events_.Emit(EventKind::kEnter, at.graph().state_names[edge.target]);
  }

  void Announce() {
    SetOpenWindows(at.windows());
    if (at.Has(kUnannounced)) events_.EmitEach(EventKind::kFrame, at.bank().events[at.frame]);
    at.Set(kUnannounced, false);
  }

  void SetOpenWindows(std::uint32_t windows) {
    events_.EmitWindowChanges(at.bank(), std::exchange(open_, windows), windows);
  }

  void EmitExit() {
    if (at.in_state()) events_.Emit(EventKind::kExit, at.graph().state_names[at.state]);
  }

  Playhead at;
  Word* room;

 private:
  Ticks UntilNextInstant() const { return (std::min)(at.endless() ? kNever : at.remaining, at.UntilAlarm(room)); }

  void RunInstant() {
    for (const ParameterSlot& trigger : at.automaton().buffered_triggers) {
      if (BufferLeft(room, trigger, at.buffer_time()) == 0) DropTrigger(room, trigger);
    }
    const FrameEnd end = !at.endless() && at.remaining == 0 ? EndFrame() : FrameEnd{};
    const bool moved = Settle(end.complete);
    if (end.holds && !moved && at.in_state() && at.playing().hand_over) {
      Enter(at.playing().hand_over);
      Settle(false);
    }
    Announce();
  }

  // Moves to the next frame, or starts to hold.
  FrameEnd EndFrame() {
    const FrameEnd end = EndOfFrame(at.bank(), at.frame, [this](Index clip) {
      return at.in_state() ? at.binding->sequences.After(at.playing(), clip) : NextClip{at.clip().next};
    });
    if (end.ends_clip) events_.EmitClipEnd(at.bank(), at.frame);
    if (end.holds) {
      at.Set(kHolding, true);
    } else {
      at.ArriveAt({end.next_frame});
    }
    return end;
  }

  // Takes transitions until none holds. If something lasts only for an instant, it drops that and goes on once more.
  // True if a transition was taken.
  bool Settle(bool complete) {
    if (!at.driven()) return false;
    EnteredStates entered{CountOf(at.graph().states)};
    bool moved = false;
    for (bool dropped = false;;) {
      Readings readings = at.Read(room);
      readings.complete = readings.complete || complete;
      if (const Rule* rule = FirstThatFires(readings, entered)) {
        if (rule->consumes) Consume(*rule, readings);
        entered.Insert(rule->edge.target);
        Enter(rule->edge);
        moved = true;
      } else {
        dropped = !dropped && (DropMomentaryTriggers() || (complete && !at.Has(kHolding)));
        if (!dropped) break;
      }
      complete = false;
    }
    at.must_settle = false;
    return moved;
  }

  // A transition to a state that this settling has entered is passed over, and the entity then rests.
  const Rule* FirstThatFires(const Readings& readings, const EnteredStates& entered) {
    at.Set(kResting, false);
    for (const Rule& rule : at.automaton().rules[at.state]) {
      if (!Holds(at.automaton(), rule.program, readings)) continue;
      if (!rule.edge) break;
      if (!entered.Contains(rule.edge.target)) return &rule;
      at.Set(kResting, true);
    }
    return nullptr;
  }

  void Consume(const Rule& rule, Readings readings) {
    readings.triggers = false;
    if (Holds(at.automaton(), rule.program, readings)) return;
    ForEachTriggerOf(at.graph(), at.automaton(), rule, [this](const ParameterSlot& slot) { DropTrigger(room, slot); });
  }

  // True if any was fired.
  bool DropMomentaryTriggers() {
    Word dropped = 0;
    for (const ParameterSlot& trigger : at.automaton().momentary_triggers)
      dropped |= StoreFact(room, trigger.fact, false);
    return dropped != 0;
  }

  EventWriter events_;
  std::uint32_t open_;  // the windows whose `open` has been emitted
};

}  // namespace animgraph::detail
