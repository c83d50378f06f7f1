// The general routine: the rules of entering, following, settling, travelling, announcing and passing time, for one
// entity. docs/behaviour.md and docs/conditions.md give them in words.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "animgraph/detail/compile/binding/evaluate.hpp"
#include "animgraph/detail/play/entering.hpp"
#include "animgraph/detail/play/event_writer.hpp"

namespace animgraph::detail {

class Player {
 public:
  Player(const Playhead& start, Word* words, const EventWriter& writer)
      : at(start), room(words), events_(writer), open_(at.announced_windows()) {}

  AnimatorCore Pack() { return at.Pack(room); }

  void Update(std::uint64_t microseconds) {
    if (at.halted()) return;
    if (at.in_state() && at.frame != kNoFrame) Follow();
    if (at.must_settle) Settle(false);
    Travel(false);
    Announce();
    const Ticks step = microseconds * at.speed;
    Ticks passed = 0;
    for (;;) {
      const Ticks frame_ends = at.UntilFrameEnds();
      const Ticks wait = (std::min)(frame_ends, at.UntilAlarm(room));
      if (wait > step - passed) break;
      at.Pass(wait);
      passed += wait;
      events_.SetTime(passed, at.speed);
      RunInstant(wait == frame_ends);
    }
    at.Pass(step - passed);
  }

  void Enter(Edge edge) {
    SetOpenWindows(0);
    EmitExit();
    EnterState(at, edge, room);
    EmitEnter();
    CatchUpWindows();
  }

  void Announce() {
    SetOpenWindows(at.windows());
    if (!at.Has(kUnannounced)) return;
    const std::span<const std::string_view> names = at.bank().events[at.frame];
    const bool omits_motion = at.rate < 0 && !UndoneMotion().empty();
    events_.EmitEach(EventKind::kFrame, names.first(names.size() - (omits_motion ? 1 : 0)));
    at.Set(kUnannounced, false);
  }

  // After a move that is no arrival, or one that closes all windows first.
  void CatchUpWindows() { SetOpenWindows(at.announced_windows()); }

  void SetOpenWindows(std::uint32_t windows) {
    events_.EmitWindowChanges(at.bank(), std::exchange(open_, windows), windows);
  }

  void ForgetOpenWindows() { open_ = 0; }

  void EmitEnter() {
    if (at.in_state()) events_.Emit(EventKind::kEnter, at.graph().state_names[at.state]);
  }

  void EmitExit() {
    if (at.in_state()) events_.Emit(EventKind::kExit, at.graph().state_names[at.state]);
  }

  Playhead at;
  Word* room;

 private:
  // A call that changes what a choice reads also asks for a settling. If anything moves here, so must conditions be
  // looked at.
  void Follow() {
    const State& state = at.state_data();
    if (at.must_settle && state.swaps) {
      if (const Index variant = FollowedVariant(*at.binding, at.state, at.variant, room); variant != at.variant) {
        SwapSequence(at, variant, at.sequence, room);
        CatchUpWindows();
      }
    }
    if (state.frame) {
      const Index picked = PickedFrame(at, at.clip(), room);
      if (picked == at.frame) return;
      at.ArriveAt(picked);
      at.RequestSettle();
    } else if (EndHoldIfRateTurned(at)) {
      CatchUpWindows();
      at.RequestSettle();
    }
  }

  void RunInstant(bool frame_ends) {
    for (const ParameterSlot& trigger : at.automaton().buffered_triggers) {
      if (BufferLeft(room, trigger, at.buffer_time()) == 0) DropTrigger(room, trigger);
    }
    const bool complete = frame_ends && (at.rate < 0 ? EndFrameBackwards() : EndFrame());
    const bool began_to_hold = frame_ends && at.holds_end();
    const bool moved = Settle(complete);
    const bool stepped = Travel(complete && !moved);
    if (began_to_hold && !moved && !stepped && at.in_state() && at.playing().hand_over) {
      Enter(at.playing().hand_over);
      Settle(false);
      Travel(false);
    }
    Announce();
  }

  // These two move to the next frame or start to hold, and give `animation_complete`.
  bool EndFrame() {
    const FrameEnd end = EndOfFrame(at.bank(), at.frame, [this](Index clip) {
      return at.in_state() ? at.binding->sequences.After(at.playing(), clip) : NextClip{at.clip().next};
    });
    if (end.ends_clip) events_.EmitClipEnd(at.bank(), at.frame);
    if (end.holds) {
      at.Hold(at.frame, Playhead::End::kLast);
    } else {
      const bool redraws = end.ends_clip && at.clip().loop && at.in_state() && at.state_data().redraws();
      at.ArriveAt(redraws && Redraw() ? at.playing().first_frame : end.next_frame);
    }
    return end.complete;
  }

  bool EndFrameBackwards() {
    const ClipData& clip = at.clip();
    const bool ends_clip = at.frame == clip.first_frame;
    const bool holds = ends_clip && !clip.loop;
    if (!holds && !UndoneMotion().empty()) events_.Emit(EventKind::kFrame, UndoneMotion());
    if (ends_clip) events_.EmitClipEnd(at.bank(), at.frame);
    if (holds) {
      at.Hold(at.frame, Playhead::End::kFirst);
    } else {
      at.ArriveAt(ends_clip ? clip.last_frame() : at.frame - 1);
    }
    return ends_clip;
  }

  // True if it drew another entry of the list.
  bool Redraw() {
    const Index drawn = PickVariant(*at.binding, at.state, room, at.seed);
    return std::exchange(at.variant, drawn) != drawn;
  }

  std::string_view UndoneMotion() const {
    return at.bank().undone_motions.empty() ? std::string_view{} : at.bank().undone_motions[at.frame];
  }

  // Takes steps towards the goal while it may. True if it took one. `complete` is that of an instant at which settling
  // took no transition.
  bool Travel(bool complete) { return at.goal != kNoIndex && TakeSteps(complete); }

  ANIMGRAPH_DETAIL_NOINLINE bool TakeSteps(bool complete) {
    StateSet left{at.graph()};
    bool stepped = false;
    for (Edge step; at.goal != kNoIndex && ((complete && !stepped) || MayBeLeft(at)) &&
                    (step = NextEdge(*at.binding, at.state, at.goal));
         stepped = true) {
      if (left.Contains(at.state)) {
        at.goal = kNoIndex;  // conditions undo its steps, which would go on for ever
        break;
      }
      left.Insert(at.state);
      Enter(step);
      Settle(false);
    }
    return stepped;
  }

  // Takes transitions until none holds. If something lasts only for an instant, it drops that and goes on once more.
  // True if a transition was taken.
  bool Settle(bool complete) {
    at.must_settle = false;
    if (!at.runs_conditions()) return false;
    StateSet entered{at.graph()};
    bool moved = false;
    for (bool dropped = false;;) {
      Readings readings = at.Read(room);
      readings.complete = readings.complete || complete;
      if (const Rule* rule = FirstThatFires(readings, entered)) {
        if (rule->consumes) Consume(*rule, readings);
        Enter(rule->edge);
        entered.Insert(at.state);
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
  const Rule* FirstThatFires(const Readings& readings, const StateSet& entered) {
    at.Set(kResting, false);
    if (TermsSayStay(readings)) return nullptr;
    for (const Rule& rule : at.automaton().rules[at.state]) {
      if (!Holds(at.automaton(), rule.program, readings)) continue;
      if (!rule.edge) break;
      if (!entered.Contains(ResolveTarget(*at.binding, rule.edge.target, room))) return &rule;
      at.Set(kResting, true);
    }
    return nullptr;
  }

  // Every settling ends by finding that no rule fires, which the state's terms tell at once, if it has them.
  bool TermsSayStay(const Readings& readings) const {
    const TermsView terms = at.binding->fast.terms;
    if (terms.groups == 0) return false;
    const Word facts = at.graph().logic.facts > 0 ? room[0] : 0;
    const Word timeline_facts = WindowFacts(readings.windows) | (readings.complete ? kCompleteFact : 0) |
                                TimerFacts(at.automaton().TimersReached(at.state, at.time));
    return terms.FirstThatHolds(at.state, facts, timeline_facts).target == TermResult::kStay;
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
