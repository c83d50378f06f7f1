// What the inspector reads of an entity, and what it may ask of it. The panels know no more, so they are no templates.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/system.hpp"

namespace animgraph::detail {
namespace inspector {

// Taken anew for each drawing, since a reload ends it.
struct Subject {
  Playhead at;
  std::vector<ParameterValue> values{};  // in the order of the automaton's parameters
  Explanation explanation{};
  std::vector<std::pair<std::string_view, float>> curves{};  // of the clip, with their values now
};

// One call. It waits until all is drawn, so that the panels agree with each other.
struct PendingCall {
  enum class Kind : std::uint8_t {
    kNone,
    kRequest,
    kForce,
    kTravel,
    kReset,
    kPlay,
    kReattach,
    kFace,
    kSeek,
    kSeekFrame,
    kSetSeed,
    kSetFlag,
    kSetNumber,
    kSetText,
    kFire,
    kClear,
  };

  Kind kind = Kind::kNone;
  std::string_view name{};
  double number = 0;
  std::string text{};
};

// False if a travel was refused, which the panels could not tell ahead without a search for each state.
template <class System>
bool Apply(const PendingCall& order, System& system, const typename System::Entity& entity) {
  using Kind = PendingCall::Kind;
  // The calls that need a state are refused while a clip plays on its own.
  if (order.kind == Kind::kForce || order.kind == Kind::kTravel || order.kind == Kind::kReset)
    system.ReattachGraph(entity);
  if (order.kind == Kind::kPlay) system.DetachGraph(entity);
  switch (order.kind) {
    case Kind::kNone: break;
    case Kind::kRequest: system.TransitionToState(entity, order.name); break;
    case Kind::kForce: system.ForceState(entity, order.name); break;
    case Kind::kTravel: return system.TravelTo(entity, order.name);
    case Kind::kReset: system.Reset(entity); break;
    case Kind::kPlay: system.PlayAnimation(entity, order.name, true); break;
    case Kind::kReattach: system.ReattachGraph(entity); break;
    case Kind::kFace: system.SetDirection(entity, order.name); break;
    case Kind::kSeek: system.Seek(entity, order.number); break;
    case Kind::kSeekFrame: system.SeekFrame(entity, static_cast<int>(order.number)); break;
    case Kind::kSetSeed: system.SetSeed(entity, static_cast<std::uint32_t>(order.number)); break;
    case Kind::kSetFlag: system.SetParameter(entity, order.name, order.number != 0); break;
    case Kind::kSetNumber: system.SetParameter(entity, order.name, order.number); break;
    case Kind::kSetText: system.SetParameter(entity, order.name, std::string_view{order.text}); break;
    case Kind::kFire: system.Fire(entity, order.name); break;
    case Kind::kClear: system.ClearTrigger(entity, order.name); break;
  }
  return true;
}

}  // namespace inspector

// The public queries tell neither the seed, nor at which end a clip holds, nor the nanoseconds into a frame.
struct SystemProbe {
  // Nothing if the entity has no animator.
  template <class World, class Traits>
  static std::optional<inspector::Subject> Look(const AnimationSystem<World, Traits>& system,
                                                const typename AnimationSystem<World, Traits>::Entity& entity) {
    return Access::DataOf(system).Read(
        entity, std::optional<inspector::Subject>{}, [&](const Playhead& at, const Word* room) {
          inspector::Subject subject{.at = at, .explanation = Explain(at, room)};
          for (const Parameter& parameter : at.binding->automaton->parameters)
            subject.values.push_back(ValueOf(at, room, {&parameter}, at.queried_windows()));
          for (const ClipCurve& curve : at.bank().CurvesOf(at.info().clip))
            subject.curves.emplace_back(curve.name, system.Curve(entity, curve.name));
          return std::optional{std::move(subject)};
        });
  }
};

}  // namespace animgraph::detail
