// What each call does to one entity, by the general routine. A call checks everything first, so that a refusal
// changes nothing.
#pragma once

#include <algorithm>
#include <cstdint>

#include "animgraph/detail/play/player.hpp"
#include "animgraph/result.hpp"

namespace animgraph::detail {

// The answer to a request, which either found a transition or did not. `stay` is the rule of EnsureState.
ANIMGRAPH_DETAIL_INLINE Result AnswerToRequest(bool listed, bool already_there, bool stay) {
  return Result{
      Outcome{listed || (stay && already_there), already_there ? Reason::kAlreadyInState : Reason::kNoTransition}};
}

// What Calls::Request would answer.
inline Result ForeseeRequest(const Playhead& at, const Word* room, Index target) {
  if (!at.in_state()) return Reason::kNoGraph;
  if (target == kNoIndex) return Reason::kUnknownState;
  const Index to = ResolveTarget(*at.binding, target, room);
  const bool listed = at.graph().target_kinds[to] == TargetKind::kListed
                          ? BitAt(at.graph().allowed.Row(to), at.state)
                          : static_cast<bool>(FindEdge(*at.binding, at.state, to, room));
  return AnswerToRequest(listed, at.state == to, false);
}

// Targets, clips and directions come as indexes, with kNoIndex for a name that was not found. Each call that has an
// effect also asks for a settling.
class Calls : public Player {
 public:
  using Player::Player;

  // For a playhead that is at no frame yet.
  void Start(std::uint32_t seed) {
    at.seed = seed;
    at.Set(kDetached, at.binding->graph != nullptr);  // there is no state to exit
    if (at.binding->graph != nullptr) EnterDefault();
  }

  // For a copy of another entity's animator, of which this entity's listeners and sprite know nothing.
  void Spawn(std::uint32_t seed) {
    at.seed = seed;
    ForgetOpenWindows();
    if (at.in_state() && at.state_data().draws_on_entry() && !at.Has(kStopped)) {
      at.MoveTo({});  // so there is no place to keep
      EnterState(at, {at.state}, room);
    } else if (at.frame != kNoFrame && !at.Has(kHolding)) {
      at.Set(kUnannounced, true);
    }
    at.Set(kUnshown, true);
    at.RequestSettle();
    EmitEnter();
    CatchUpWindows();
  }

  // The caller then empties the animator.
  void Release() {
    SetOpenWindows(0);
    EmitExit();
  }

  Result Request(Index target, bool stay) {
    if (!at.in_state()) return Reason::kNoGraph;
    if (target == kNoIndex) return Reason::kUnknownState;
    if (stay && IsThere(target)) return Reason::kNone;
    const Index state = ResolveTarget(*at.binding, target, room);
    const Edge edge = FindEdge(*at.binding, at.state, state, room);
    const Result result = AnswerToRequest(static_cast<bool>(edge), at.state == state, stay);
    if (edge) EnterByCall(edge);
    return result;
  }

  Reason Force(Index target) {
    if (!at.in_state()) return Reason::kNoGraph;
    if (target == kNoIndex) return Reason::kUnknownState;
    EnterByCall({target});
    return Reason::kNone;
  }

  Reason TravelTo(Index target) {
    if (!at.in_state()) return Reason::kNoGraph;
    if (target == kNoIndex) return Reason::kUnknownState;
    const Index goal = IsThere(target) ? kNoIndex : ResolveTarget(*at.binding, target, room);
    if (goal != kNoIndex && !NextEdge(*at.binding, at.state, goal)) return kNoRoute;
    at.goal = goal;
    if (goal != kNoIndex) at.RequestSettle();
    return Reason::kNone;
  }

  Reason Reset() {
    if (!at.in_state()) return Reason::kNoGraph;
    EnterDefault();
    return Reason::kNone;
  }

  Reason Detach() {
    if (!at.in_state()) return Reason::kNoGraph;
    EmitExit();
    for (const Parameter& parameter : at.automaton().parameters) {
      if (parameter.slot.type == ParameterType::kTrigger) DropTrigger(room, parameter.slot);
    }
    at.goal = kNoIndex;
    at.Set(kDetached, true);
    at.Set(kResting, false);
    at.sequence = at.frame == kNoFrame ? 0 : at.info().clip;
    at.rate = kNormalRate;
    if (at.frame != kNoFrame && !at.holds_end()) at.MoveTo(at.position());
    CatchUpWindows();
    return Reason::kNone;
  }

  Reason Reattach() {
    if (at.binding->graph == nullptr) return Reason::kNoGraph;
    if (!at.in_state()) Enter({at.state});
    return Reason::kNone;
  }

  Reason Play(Index clip, bool restart) {
    if (at.in_state()) return Reason::kGraphAttached;
    if (clip == kNoIndex) return Reason::kUnknownClip;
    at.Set(kStopped, false);
    if (clip == at.info().clip && !restart) return Reason::kNone;
    SetOpenWindows(0);
    at.sequence = clip;
    at.RestartAt(at.bank().clips[clip].first_frame);
    return Reason::kNone;
  }

  Reason Pause() {
    return Change([&] { at.Set(kPaused, true); });
  }
  Reason Resume() {
    return Change([&] { at.Set(kPaused | kStopped, false); });
  }

  Reason Stop() {
    return Change([&] {
      SetOpenWindows(0);
      at.RestartAt(FirstFrameOfSequence());
      at.Set(kStopped, true);
    });
  }

  Reason SetSpeed(double speed) {
    if (IsNan(speed) || speed < 0 || speed > kMaxSpeed) return Reason::kBadValue;
    return Change([&] { at.speed = static_cast<std::uint16_t>(RoundScaled(speed, kNormalSpeed)); });
  }

  Reason Seek(double seconds) {
    if (at.frame == kNoFrame) return Reason::kNoClip;
    if (IsNan(seconds) || seconds < 0) return Reason::kBadValue;
    MoveInClip(WholeMicroseconds(seconds));
    return EndSeek();
  }

  Reason SeekFrame(int number) {
    if (at.frame == kNoFrame) return Reason::kNoClip;
    if (number < 0 || static_cast<Index>(number) >= at.clip().frame_count) return Reason::kBadValue;
    at.MoveTo({at.clip().first_frame + static_cast<Index>(number)});
    return EndSeek();
  }

  Reason SetSeed(std::uint32_t seed) {
    if (at.binding->number != 0 && at.extras().seed == kNoIndex) return Reason::kNone;
    return Change([&] { at.seed = seed; });
  }

  void Face(Index direction) {
    Turn(at, direction, room);
    CatchUpWindows();
  }

  Reason NotifyComplete() {
    if (at.binding->has_bank()) return Reason::kNone;
    return Change([&] { at.Set(kHolding, true); });
  }

 private:
  // For calls that need no more than an attached animator.
  template <class Action>
  Reason Change(Action change) {
    if (at.binding->number == 0) return Reason::kNoAnimator;
    change();
    at.RequestSettle();
    return Reason::kNone;
  }

  bool IsThere(Index target) const {
    return at.graph().IsIn(at.state, target) || ResolveTarget(*at.binding, target, room) == at.state;
  }

  void EnterByCall(Edge edge) {
    at.goal = kNoIndex;
    Enter(edge);
  }

  void EnterDefault() {
    StoreDefaults(room, at.automaton());
    at.direction = 0;
    at.speed = kNormalSpeed;
    at.Set(kPaused, false);
    at.MoveTo({});  // so there is no place to keep
    EnterByCall({at.graph().default_state});
  }

  Index FirstFrameOfSequence() const {
    if (at.in_state()) return at.playing().first_frame;
    return at.frame == kNoFrame ? kNoFrame : at.bank().clips[at.sequence].first_frame;
  }

  void MoveInClip(std::uint64_t microseconds) {
    const ClipData& clip = at.clip();
    const std::uint64_t length = at.bank().LengthOf(clip) / kTicksPerMicrosecond;
    const bool picked = at.in_state() && at.state_data().frame;  // so it is at the start of a frame, and never holds
    if (length == 0) return at.MoveTo({clip.first_frame});
    if (!clip.loop && microseconds >= length)
      return picked ? at.MoveTo({clip.last_frame()}) : at.Hold(clip.last_frame(), Playhead::End::kLast);
    const Position position = PositionAt(at.bank(), clip, microseconds % length * kTicksPerMicrosecond);
    at.MoveTo(picked ? Position{position.frame} : position);
  }

  Reason EndSeek() {
    at.Set(kUnannounced, false);
    CatchUpWindows();
    at.RequestSettle();
    return Reason::kNone;
  }
};

}  // namespace animgraph::detail
