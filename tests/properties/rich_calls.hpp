// Seeded random calls for any graph, by ids and hashed names, since strings skip some fast paths.
#pragma once

#include <cstdint>
#include <string_view>

#include "animgraph/animgraph.hpp"
#include "properties/random_game.hpp"

namespace animgraph::test {

template <class Range>
auto PickFrom(const Range& range, Dice& dice) {
  return range[static_cast<std::size_t>(dice.Below(static_cast<int>(range.size())))];
}

template <class SomeSystem, class Key>
Result SetAtRandom(SomeSystem& system, std::uint32_t entity, Key key, ParameterType type, Dice& dice) {
  if (dice.OneIn(40)) type = dice.Pick({ParameterType::kFloat, ParameterType::kBool, ParameterType::kTrigger});
  switch (type) {
    case ParameterType::kFloat: return system.SetParameter(entity, key, dice.Pick({0.F, 0.F, 1.F, -2.F, 115.F, 130.F}));
    case ParameterType::kInt: return system.SetParameter(entity, key, dice.Pick({0, 1, 1, 2, 2, 2}));
    case ParameterType::kString: return system.SetParameter(entity, key, dice.Pick({"a", "b", ""}));
    case ParameterType::kTrigger: return dice.OneIn(10) ? system.ClearTrigger(entity, key) : system.Fire(entity, key);
    default: return system.SetParameter(entity, key, dice.OneIn(2));
  }
}

// One of the calls that games seldom make.
template <class SomeSystem>
Result MakeRareCall(SomeSystem& system, std::uint32_t entity, const StateName auto& state, Dice& dice) {
  switch (dice.Below(16)) {
    case 0:
    case 1:
    case 2: return system.SetPlaybackSpeed(entity, dice.Pick({0.0, 0.333, 1.0, 1.0, 1.001, 2.0, 7.0}));
    case 3: return system.Seek(entity, dice.Below(40) / 100.0);
    case 4: return dice.OneIn(2) ? system.PauseAnimation(entity) : system.StopAnimation(entity);
    case 5: return system.DetachGraph(entity);
    case 6: return system.PlayAnimation(entity, HashedName{"c1e"});
    case 7: return system.Reset(entity);
    case 8: return system.ForceState(entity, state);
    case 9: return system.NotifyAnimationComplete(entity);
    case 10:
    case 11:
    case 12: return system.ReattachGraph(entity);
    default: return system.ResumeAnimation(entity);
  }
}

// Makes the same call for dice in the same state.
template <class SomeSystem>
Result MakeRichCall(SomeSystem& system, const Graph& graph, std::uint32_t entity, Dice& dice) {
  const bool of_group = !graph.group_names().empty() && dice.OneIn(3);
  const StateId state = graph.FindState(PickFrom(of_group ? graph.group_names() : graph.state_names(), dice));
  const auto parameter = *graph.ViewParameter(PickFrom(graph.parameter_names(), dice));
  switch (dice.Below(16)) {
    case 0: return dice.OneIn(2) ? system.TransitionToState(entity, state) : system.EnsureState(entity, state);
    case 1:
      return dice.OneIn(4) ? system.TravelTo(entity, state) : system.EnsureState(entity, HashedName{state.name()});
    case 2: return system.SetDirection(entity, HashedName{PickFrom(graph.direction_names(), dice)});
    case 3: {
      const PointF vector{dice.Pick({-1.F, 0.F, 1.F, 3.F}), dice.Pick({-1.F, 0.F, 0.F, 1.F})};
      return system.SetDirection(entity, vector);
    }
    case 4:
    case 5: return MakeRareCall(system, entity, state, dice);
    case 6: return system.Fire(entity, dice.Pick({HashedName{"tap"}, HashedName{"press"}}));
    case 7:
    case 8:
    case 9: return SetAtRandom(system, entity, HashedName{parameter.name()}, parameter.type(), dice);
    default: return SetAtRandom(system, entity, graph.FindParameter(parameter.name()), parameter.type(), dice);
  }
}

}  // namespace animgraph::test
