// Seeded random graphs, banks and calls.
#pragma once

#include <initializer_list>
#include <random>
#include <string>

#include "animgraph/bank_definition.hpp"
#include "animgraph/detail/core/text.hpp"
#include "animgraph/graph_definition.hpp"
#include "animgraph/result.hpp"

namespace animgraph::test {

// The tests play this many times their least number of games. An optimized build raises it, as may a long run.
#ifdef ANIMGRAPH_GAME_FACTOR
inline constexpr unsigned kGameFactor = ANIMGRAPH_GAME_FACTOR;
#else
inline constexpr unsigned kGameFactor = 1;
#endif

// The same numbers with every standard library, which its distributions do not promise.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  int Below(int bound) { return static_cast<int>(engine_() % static_cast<unsigned>(bound)); }
  bool OneIn(int odds) { return Below(odds) == 0; }

  template <class T>
  T Pick(std::initializer_list<T> choices) {
    return choices.begin()[Below(static_cast<int>(choices.size()))];
  }

 private:
  std::mt19937 engine_;
};

// Graph `g` and bank `b`. Half of the games are plain, so that the update's short forms get their share.
class RandomGame {
 public:
  explicit RandomGame(unsigned seed) : dice_(seed), states_(2 + dice_.Below(5)), plain_(seed % 2 == 0) {}

  BankDefinition MakeBank() {
    BankDefinition bank{.id = "b", .spritesheet_path = "s.png", .frame_width = 1, .frame_height = 1, .columns = 1000};
    for (int index = 0; index < kClips; ++index) {
      bank.animations.push_back(MakeClip(ClipName(index) + "e", index * 20));
      bank.animations.push_back(
          dice_.OneIn(4) ? MakeClip(ClipName(index) + "w", index * 20 + 10)
                         : ClipDefinition{.name = ClipName(index) + "w", .mirror_of = ClipName(index) + "e"});
    }
    return bank;
  }

  GraphDefinition MakeGraph() {
    GraphDefinition graph{.id = "g", .default_state = "s0", .automatic = !dice_.OneIn(5), .directions = {"e", "w"}};
    graph.parameters = {{.name = "v", .default_value = 1},
                        {.name = "on", .type = ParameterType::kBool},
                        {.name = "text", .type = ParameterType::kString},
                        {.name = "tap", .type = ParameterType::kTrigger},
                        {.name = "press", .type = ParameterType::kTrigger, .buffer = 0.13},
                        {.name = "w0", .type = ParameterType::kWindow}};
    for (int state = 0; state < states_; ++state) {
      graph.states.push_back(
          {.name = "s" + std::to_string(state), .animation = ClipName(dice_.Below(kClips)) + "{direction}"});
      for (int count = 1 + dice_.Below(3); count > 0; --count)
        graph.states.back().transitions.push_back(MakeTransition());
    }
    if (dice_.OneIn(2)) graph.transitions.push_back({.from = {"*"}, .transition = MakeTransition()});
    return graph;
  }

  std::string AnyState() { return "s" + std::to_string(dice_.Below(states_)); }

  // Makes the same call for the same seed.
  template <class SomeSystem>
  Result Call(SomeSystem& system, std::uint32_t entity, unsigned seed) const {
    Dice dice{seed};
    const std::string state = "s" + std::to_string(dice.Below(states_));
    switch (dice.Below(plain_ ? 40 : 22)) {
      case 0:
      case 1: return system.TransitionToState(entity, state);
      case 2: return system.EnsureState(entity, state);
      case 3: return system.Fire(entity, "tap");
      case 4: return system.Fire(entity, "press");
      case 5: return system.SetDirection(entity, dice.Pick({"e", "w"}));
      case 6: return system.SetPlaybackSpeed(entity, dice.Pick({0.0, 0.333, 1.0, 1.001, 7.0}));
      case 7: return system.Seek(entity, dice.Below(40) / 100.0);
      case 8: return dice.OneIn(2) ? system.PauseAnimation(entity) : system.StopAnimation(entity);
      case 9:
      case 10: return system.ResumeAnimation(entity);
      case 11: return dice.OneIn(4) ? system.DetachGraph(entity) : system.ReattachGraph(entity);
      case 12: return system.PlayAnimation(entity, ClipName(dice.Below(kClips)) + "e");
      case 13: return dice.OneIn(3) ? system.Reset(entity) : system.ForceState(entity, state);
      case 14: return system.SetParameter(entity, "text", dice.Pick({"a", "b", ""}));
      case 15:
      case 16:
      case 22:
      case 23:
      case 24: return system.SetParameter(entity, "on", dice.OneIn(2));
      default: return system.SetParameter(entity, "v", dice.Below(5) - 2);
    }
  }

 private:
  static constexpr int kClips = 6;

  static std::string ClipName(int index) { return "c" + std::to_string(index); }

  ClipDefinition MakeClip(const std::string& name, int first_cell) {
    const int frames = 1 + dice_.Below(4);
    ClipDefinition clip{.name = name, .loop = dice_.OneIn(2), .speed = dice_.Pick({1.0, 1.0, 0.7, 3.0})};
    clip.frame_range = {first_cell, first_cell + frames - 1, dice_.Pick({0.05, 0.1, 0.033})};
    if (!*clip.loop && dice_.OneIn(2)) clip.next_animation = ClipName(dice_.Below(kClips)) + "e";
    if (dice_.OneIn(2)) clip.events = {{dice_.Below(frames), "step"}};
    clip.windows.emplace();
    for (const char* window : {"w0", "w1"}) {
      const int start = dice_.Below(frames);
      if (dice_.OneIn(plain_ ? 12 : 2)) clip.windows->push_back({window, start, start + dice_.Below(frames - start)});
    }
    return clip;
  }

  std::string MakeCondition(int depth) {
    if (depth > 0 && dice_.OneIn(2)) {
      return detail::Join({dice_.Pick({"(", "!("}), MakeCondition(depth - 1), dice_.Pick({" && ", " && ", " || "}),
                           MakeCondition(depth - 1), ")"});
    }
    if (dice_.OneIn(plain_ ? 12 : 2))
      return dice_.Pick({"tap", "press", "w0", "animation_complete", "state_time > 0.12", "state_time < 0.07"});
    return dice_.Pick({"on", "!on", "v > 0", "v == 0", "v < 0", "abs(v) >= 2", "text == 'a'"});
  }

  TransitionDefinition MakeTransition() {
    return {AnyState(), dice_.OneIn(4) ? "" : MakeCondition(2), dice_.Pick({0, 0, 1, -1}), !dice_.OneIn(5)};
  }

  Dice dice_;
  int states_;
  bool plain_;
};

}  // namespace animgraph::test
