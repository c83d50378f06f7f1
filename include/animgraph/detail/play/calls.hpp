// What each call does to one entity. A call checks everything first, so that a refusal changes nothing.
#pragma once

#include <cmath>
#include <cstdint>

#include "animgraph/detail/compile/graph/compass.hpp"
#include "animgraph/detail/play/parameters.hpp"
#include "animgraph/detail/play/player.hpp"
#include "animgraph/result.hpp"

namespace animgraph::detail {

// Each call that has an effect also wakes the entity.
template <class Entity>
class Calls : public Player<Entity> {
 public:
  using Player<Entity>::Player;
  using Player<Entity>::at;
  using Player<Entity>::room;

  // For a playhead that is at no frame yet.
  void Start() {
    at.Set(kDetached, at.binding->graph != nullptr);  // there is no state to exit
    if (at.binding->graph != nullptr) EnterDefault();
  }

  // The caller then empties the animator.
  Reason Release() {
    this->SetOpenWindows(0);
    this->EmitExit();
    return Reason::kNone;
  }

  Reason Force(const StateName auto& name) {
    if (!at.in_state()) return Reason::kNoGraph;
    const Index state = IndexOfState(&at.graph(), name);
    if (state == kNoIndex) return Reason::kUnknownState;
    this->Enter(state);
    return Reason::kNone;
  }

  Reason Reset() {
    if (!at.in_state()) return Reason::kNoGraph;
    EnterDefault();
    return Reason::kNone;
  }

  Reason Detach() {
    if (!at.in_state()) return Reason::kNoGraph;
    this->EmitExit();
    for (const Parameter& parameter : at.binding->automaton.parameters) {
      if (parameter.slot.type == ParameterType::kTrigger) StoreTrigger(room, parameter.slot, false);
    }
    at.Set(kDetached, true);
    at.Set(kResting, false);
    at.sequence = at.frame == kNoFrame ? 0 : at.info().clip;
    return Reason::kNone;
  }

  Reason Reattach() {
    if (at.binding->graph == nullptr) return Reason::kNoGraph;
    if (!at.in_state()) this->Enter(at.state);
    return Reason::kNone;
  }

  Reason Play(const Name auto& name, bool restart) {
    if (at.in_state()) return Reason::kGraphAttached;
    const Index clip = at.bank().clip_names.Find(name);
    if (clip == kNoIndex) return Reason::kUnknownClip;
    at.Set(kStopped, false);
    if (clip == at.info().clip && !restart) return Reason::kNone;
    this->SetOpenWindows(0);
    at.sequence = clip;
    at.time = 0;
    at.ArriveAt(at.bank().clips[clip].first_frame);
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
      this->SetOpenWindows(0);
      at.Rewind();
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
    constexpr double kBeyondAnyClip = 1e12;  // seconds; as microseconds it still fits 64 bits
    MoveInClip(static_cast<std::uint64_t>(RoundToMicroseconds((std::min)(seconds, kBeyondAnyClip))));
    at.Set(kUnannounced, false);
    this->SetOpenWindows(at.windows());
    at.Wake();
    return Reason::kNone;
  }

  Reason NotifyComplete() {
    if (at.binding->has_bank()) return Reason::kNone;
    return Change([&] { at.Set(kHolding, true); });
  }

  Reason Face(const Name auto& name) {
    return at.binding->graph == nullptr ? Reason::kNoGraph : Turn(at.graph().directions.Find(name));
  }

  Reason Face(PointF vector) {
    if (at.binding->graph == nullptr) return Reason::kNoGraph;
    return IsFinite(vector) ? Turn(NearestDirection(at.graph().compass, at.direction, vector)) : Reason::kBadValue;
  }

  Reason SetTrigger(const ParameterName auto& name, bool fired) {
    if (!at.in_state()) return Reason::kNoGraph;
    const Parameter* parameter = FindParameter(*at.binding, name);
    if (parameter == nullptr || parameter->slot.type != ParameterType::kTrigger) return WhyNotSet(*at.binding, name);
    StoreTrigger(room, parameter->slot, fired);
    at.Wake();
    return Reason::kNone;
  }

 private:
  // For calls that need no more than an attached animator.
  Reason Change(auto change) {
    if (at.binding->number == 0) return Reason::kNoAnimator;
    change();
    at.Wake();
    return Reason::kNone;
  }

  void EnterDefault() {
    for (const Parameter& parameter : at.binding->automaton.parameters) StoreValue(room, parameter, parameter.initial);
    at.direction = 0;
    at.speed = kNormalSpeed;
    at.Set(kPaused, false);
    this->Enter(at.graph().default_state);
  }

  void MoveInClip(std::uint64_t microseconds) {
    const ClipData& clip = at.clip();
    const auto length = [this](Index frame) { return at.bank().infos[frame].duration / kTicksPerMicrosecond; };
    std::uint64_t total = 0;
    for (Index frame = clip.first_frame; frame <= clip.last_frame(); ++frame) total += length(frame);
    if (total == 0) return at.ArriveAt(clip.first_frame);
    if (!clip.loop && microseconds >= total) {
      at.frame = clip.last_frame();
      return at.Set(kHolding, true);
    }
    microseconds %= total;
    Index frame = clip.first_frame;
    for (; microseconds >= length(frame); ++frame) microseconds -= length(frame);
    at.ArriveAt(frame);
    at.remaining -= microseconds * kTicksPerMicrosecond;
  }

  Reason Turn(Index direction) {
    if (direction == kNoIndex) return Reason::kUnknownDirection;
    at.direction = direction;
    at.Wake();
    if (!at.in_state()) return Reason::kNone;
    const Sequence& turned = at.binding->SequenceOf(at.state, direction);
    if (turned.shape != at.playing().shape) return Reason::kNone;
    if (at.frame != kNoFrame) {
      const std::vector<ClipData>& clips = at.bank().clips;
      Index twin = turned.first_clip;
      for (Index clip = at.playing().first_clip; clip != at.info().clip; clip = clips[clip].next)
        twin = clips[twin].next;
      at.frame = clips[twin].first_frame + (at.frame - at.clip().first_frame);
    }
    at.sequence = direction;
    return Reason::kNone;
  }
};

}  // namespace animgraph::detail
