// Seeded random graphs and calls for groups, junctions, `restart`, `frame()`, `progress()`, `leave` and travel.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "properties/motion_game.hpp"

namespace animgraph::test {

// A MotionGame whose states lie in groups. Its hero is another one, whose states are mostly plain.
class LogicGame {
 public:
  explicit LogicGame(unsigned seed) : LogicGame(static_cast<MotionShape>(seed % MotionGame::kShapes), seed) {}
  LogicGame(MotionShape shape, unsigned seed) : motion_(shape, seed), dice_(~seed), shape_(shape) {}

  // Each call gives another one, to reload with.
  GraphDefinition MakeGraph() {
    GraphDefinition graph = motion_.MakeGraph();
    if (shape_ == MotionShape::kHero) {
      MakeHero(graph);
      return graph;
    }
    for (StateDefinition& state : graph.states) Redirect(state);
    if (dice_.OneIn(6)) MakeTerminal(graph.states.back());
    for (int count = dice_.Below(dense() ? 3 : 2); count > 0; --count) graph.transitions.push_back(MakeShared());
    if (dice_.OneIn(2)) graph.default_state = AnyTarget();
    Gather(graph.states, kInner, dice_.Below(2), 1 + dice_.Below(2));
    Gather(graph.states, kOuter, 0, 2);
    Gather(graph.states, kOther, 1, 1 + dice_.Below(2));
    for (const int junction : {kFirstJunction, kLastJunction})
      graph.states.push_back({.name = GroupName(junction), .entry = MakeEntry(junction)});
    return graph;
  }

  BankDefinition MakeBank() { return motion_.MakeBank(); }
  std::string AnyState() { return AnyTarget(); }

  // Makes the same call for the same seed. The manager gives the ids.
  template <class SomeSystem>
  static Result Call(SomeSystem& system, const AnimationManager& manager, std::uint32_t entity, unsigned seed) {
    Dice dice{seed};
    return Call(system, manager, entity, dice);
  }

  template <class SomeSystem>
  static Result Call(SomeSystem& system, const AnimationManager& manager, std::uint32_t entity, Dice& dice) {
    if (!dice.OneIn(3)) return MotionGame::Call(system, entity, dice);
    const std::string_view name = dice.OneIn(3) ? PickFrom(kGroups, dice) : PickFrom(kStates, dice);
    const Graph* graph = manager.GetGraph("g");
    if (graph != nullptr && dice.OneIn(2)) return Ask(system, entity, graph->FindState(name), dice);
    return dice.OneIn(4) ? Ask(system, entity, name, dice) : Ask(system, entity, HashedName{name}, dice);
  }

 private:
  static constexpr std::array kStates{"s0", "s1", "s2", "s3", "s4", "s5", "s6"};

  // An entry leads only to later ones, so never in a circle.
  static constexpr std::array kGroups{"j0", "outer", "inner", "other", "j1"};
  static constexpr int kFirstJunction = 0, kOuter = 1, kInner = 2, kOther = 3, kLastJunction = 4;

  template <class SomeSystem>
  static Result Ask(SomeSystem& system, std::uint32_t entity, const StateName auto& target, Dice& dice) {
    switch (dice.Below(8)) {
      case 0:
      case 1: return system.TransitionToState(entity, target);
      case 2: return system.EnsureState(entity, target);
      case 3: return system.ForceState(entity, target);
      default: return system.TravelTo(entity, target);
    }
  }

  static std::string GroupName(int rank) { return kGroups[static_cast<std::size_t>(rank)]; }

  bool automatic() const { return shape_ != MotionShape::kManual; }
  bool dense() const { return shape_ != MotionShape::kSparse; }

  std::string AnyTarget(int least_rank = 0) {
    if (least_rank > kLastJunction || dice_.OneIn(2)) return motion_.AnyState();
    return GroupName(least_rank + dice_.Below(kLastJunction + 1 - least_rank));
  }

  std::string AnyPlainCondition() {
    if (!dense()) return dice_.Pick({"on", "!on", "v > 0"});
    return dice_.Pick({"on", "!on", "v > 0", "n < 1 && on", "text == 'a'", "tool == 'a' || v == 0", "abs(v) >= 2"});
  }

  std::string AnyPlaceCondition() {
    return dice_.Pick({"frame() >= 2", "frame() == 1 && on", "frame() < 1 && tap", "progress() > 0.5",
                       "progress() >= 1", "progress() >= 0.25 && press", "progress() == 0 && n < 0"});
  }

  std::string AnySharedCondition() {
    if (dense() && dice_.OneIn(8)) return AnyPlaceCondition();
    return dice_.Pick({"tap", "tap", "press", "press", "", "", "animation_complete && on", "n < 0"});
  }

  static void MakeTerminal(StateDefinition& state) {
    state.transitions.clear();
    state.on_end = "";
    state.shared_only = false;
  }

  void AddLeave(StateDefinition& state) {
    if (dice_.OneIn(4)) state.leave = dice_.Pick({LeaveRule::kNow, LeaveRule::kEnd});
  }

  void Redirect(StateDefinition& state) {
    for (TransitionDefinition& transition : state.transitions) {
      if (dice_.OneIn(2)) transition.to = AnyTarget();
      if (dice_.OneIn(dense() ? 6 : 25)) transition.condition = AnyPlaceCondition();
    }
    if (automatic() && !dice_.OneIn(4)) state.transitions.push_back({motion_.AnyState(), "", dice_.Pick({0, 0, 1})});
    if (!automatic() && dice_.OneIn(2)) state.transitions.resize(1);  // for longer routes
    if (dice_.OneIn(12)) {
      state.transitions.clear();
      state.shared_only = true;
    }
    if (dice_.OneIn(5)) state.on_end = AnyTarget();
    AddLeave(state);
  }

  SharedTransitionDefinition MakeShared() {
    SharedTransitionDefinition shared{
        .from = {dice_.Pick({"*", "s*", "outer", "inner", "other"})},
        .transition = {AnyTarget(), AnySharedCondition(), dice_.Pick({0, 0, 1, -1}), !dice_.OneIn(8)},
        .restart = dice_.OneIn(2)};
    if (dice_.OneIn(4)) shared.from.emplace_back(dice_.Pick({"s0", "other"}));
    if (dice_.OneIn(3)) shared.except = {dice_.Pick({"s1", "s2", "inner", "other"})};
    if (dense() && dice_.OneIn(6)) shared.transition.start = dice_.Pick<StartPlace>({1, StartRule::kKeep});
    return shared;
  }

  std::vector<EntryDefinition> MakeEntry(int rank) {
    std::vector<EntryDefinition> entry;
    for (int count = automatic() ? dice_.Pick({0, 1, 1, 2}) : 0; count > 0; --count)
      entry.push_back({AnyTarget(rank + 1), AnyPlainCondition()});
    entry.push_back({AnyTarget(rank + 1)});
    return entry;
  }

  // Puts `count` entries of the list into a group, which takes their place.
  void Gather(std::vector<StateDefinition>& list, int rank, int first, int count) {
    const auto begin = list.begin() + first;
    const auto end = begin + std::min<std::ptrdiff_t>(count, list.end() - begin);
    StateDefinition group{.name = GroupName(rank), .states = {begin, end}};
    if (dice_.OneIn(2)) group.entry = MakeEntry(rank);
    if (dice_.OneIn(2)) group.shared_transitions.emplace_back(MakeShared()).from.clear();
    if (dice_.OneIn(3)) group.on_end = AnyTarget();
    if (dense() && dice_.OneIn(3)) group.turn = dice_.Pick({TurnRule::kAlike, TurnRule::kNow, TurnRule::kLocked});
    if (dense() && dice_.OneIn(3)) group.follow = dice_.OneIn(2);
    AddLeave(group);
    *begin = std::move(group);
    list.erase(begin + 1, end);
  }

  // Its states stand, run, fall, slash, slash again, sit and flinch.
  void MakeHero(GraphDefinition& graph) {
    std::vector<StateDefinition> states;
    for (const char* name : kStates) {
      const std::string stem = dice_.Pick({"c1", "a", "b", "aa", "ab", "ba", "bb"});
      StateDefinition plain{.name = name, .animation = stem + "{direction}", .shared_only = true};
      const StateDefinition& of_motion = graph.states[states.size()];
      if (dice_.OneIn(8)) {
        plain.animation = of_motion.animation;
        plain.choices = of_motion.choices;
        plain.rate = of_motion.rate;
        plain.frame = of_motion.frame;
      }
      AddLeave(states.emplace_back(std::move(plain)));
    }
    states[0].transitions = {{"s1", "v != 0 && !on"}, {"s5"}, {"inner"}};
    states[1].transitions = {{"s0", "v == 0"}, {"s0"}};
    states[2].transitions = {{"outer", "!on"}};
    states[3].transitions = {{"s4", dice_.OneIn(4) ? "progress() >= 0.5 && press" : "w0 && press"}, {"s4"}};
    states[5].transitions = {{"j1"}};
    const StateDefinition ground{
        .name = "outer",
        .states = {states[0], states[1]},
        .entry = {{"s1", "v != 0"}, {"s0"}},
        .shared_transitions = {{.transition = {"s2", "on"}}, {.transition = {"inner", "press"}}}};
    const StateDefinition actions{.name = "other",
                                  .follow = false,
                                  .turn = dice_.Pick({TurnRule::kAlike, TurnRule::kLocked}),
                                  .on_end = dice_.Pick({"j0", "j0", "outer", "j1"}),
                                  .states = {{.name = "inner", .states = {states[3], states[4]}}, states[6]}};
    graph.states = {ground,
                    states[2],
                    actions,
                    states[5],
                    {.name = "j0", .entry = {{"s2", "on"}, {"outer"}}},
                    {.name = "j1", .entry = {{"s0"}}}};
    graph.default_state = dice_.Pick({"outer", "j0"});
    graph.transitions = {{.from = {"*"}, .transition = {"s6", "tap"}, .restart = !dice_.OneIn(4)}};
    if (dice_.OneIn(3)) graph.transitions[0].except = {"inner"};
  }

  MotionGame motion_;
  Dice dice_;
  MotionShape shape_;
};

}  // namespace animgraph::test
