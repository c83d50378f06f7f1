// Seeded graphs and banks, the same with every compiler and standard library. No expression rolls twice, unless
// && or ?: fixes the order.
#pragma once

#include <animgraph/build.hpp>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

namespace release::games {

// SplitMix64.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}

  int Below(int bound) {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t bits = (state_ ^ (state_ >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return static_cast<int>((bits ^ (bits >> 31U)) % static_cast<std::uint64_t>(bound));
  }

  bool OneIn(int odds) { return Below(odds) == 0; }

  template <class T>
  T Pick(std::initializer_list<T> choices) {
    return choices.begin()[Below(static_cast<int>(choices.size()))];
  }

 private:
  std::uint64_t state_;
};

// Plain assets seldom have windows, triggers or timers, so that an update's short forms get their share.
class RandomAssets {
 public:
  RandomAssets(Dice& dice, bool plain) : dice_(&dice), plain_(plain), states_(2 + dice.Below(6)) {}

  std::string AnyState() { return Numbered("s", dice_->Below(states_)); }
  std::string AnyClip() { return Numbered("c", dice_->Below(kClips)) + "e"; }

  animgraph::BankDefinition MakeBank(const std::string& id) {
    animgraph::BankDefinition bank{
        .id = id, .spritesheet_path = "s.png", .frame_width = 1, .frame_height = 1, .columns = 1000};
    for (int index = 0; index < kClips; ++index) {
      const std::string name = Numbered("c", index);
      bank.animations.push_back(MakeClip(name + "e", index * 20));
      if (dice_->OneIn(4)) {
        bank.animations.push_back(MakeClip(name + "w", index * 20 + 10));
      } else {
        bank.animations.push_back({.name = name + "w", .mirror_of = name + "e"});
      }
    }
    return bank;
  }

  animgraph::GraphDefinition MakeGraph() {
    using animgraph::ParameterType;
    animgraph::GraphDefinition graph{.id = "g", .default_state = "s0", .directions = {"e", "w"}};
    graph.automatic = !dice_->OneIn(5);
    graph.parameters = {{.name = "v", .default_value = 1},
                        {.name = "on", .type = ParameterType::kBool},
                        {.name = "text", .type = ParameterType::kString},
                        {.name = "tap", .type = ParameterType::kTrigger},
                        {.name = "press", .type = ParameterType::kTrigger, .buffer = 0.13},
                        {.name = "hold", .type = ParameterType::kTrigger, .buffer = 0.4},
                        {.name = "w0", .type = ParameterType::kWindow}};
    for (int index = 0; index < states_; ++index) {
      animgraph::StateDefinition state{.name = Numbered("s", index)};
      state.animation = Numbered("c", dice_->Below(kClips)) + "{direction}";
      for (int count = 1 + dice_->Below(3); count > 0; --count) state.transitions.push_back(MakeTransition());
      graph.states.push_back(state);
    }
    for (int count = dice_->Below(3); count > 0; --count)
      graph.transitions.push_back({.from = {"*"}, .transition = MakeTransition()});
    return graph;
  }

 private:
  static constexpr int kClips = 6;

  static std::string Numbered(const char* prefix, int number) {
    return std::string{prefix}.append(std::to_string(number));
  }

  animgraph::ClipDefinition MakeClip(const std::string& name, int first_cell) {
    const int frames = 1 + dice_->Below(4);
    const double seconds = dice_->Pick({0.05, 0.1, 0.033});
    const bool loops = dice_->OneIn(2);
    animgraph::ClipDefinition clip{.name = name, .loop = loops};
    clip.speed = dice_->Pick({1.0, 1.0, 0.7, 3.0});
    clip.frame_range = {first_cell, first_cell + frames - 1, seconds};
    if (!loops && dice_->OneIn(2)) clip.next_animation = AnyClip();
    if (dice_->OneIn(2)) clip.events.emplace().push_back({dice_->Below(frames), "step"});
    std::vector<animgraph::WindowDefinition>& windows = clip.windows.emplace();
    for (const char* window : {"w0", "w1"}) {
      const int start = dice_->Below(frames);
      const int end = start + dice_->Below(frames - start);
      if (dice_->OneIn(plain_ ? 12 : 2)) windows.push_back({window, start, end});
    }
    return clip;
  }

  std::string MakeCondition(int depth) {
    if (depth > 0 && dice_->OneIn(2)) {
      std::string condition = dice_->Pick({"(", "!("});
      condition += MakeCondition(depth - 1);
      condition += dice_->Pick({" && ", " && ", " || "});
      condition += MakeCondition(depth - 1);
      return condition + ")";
    }
    if (dice_->OneIn(plain_ ? 12 : 2)) {
      return dice_->Pick(
          {"tap", "press", "hold", "w0", "animation_complete", "state_time > 0.12", "state_time < 0.07"});
    }
    return dice_->Pick({"on", "!on", "v > 0", "v == 0", "v < 0", "abs(v) >= 2", "text == 'a'", "text != 'b'"});
  }

  animgraph::TransitionDefinition MakeTransition() {
    animgraph::TransitionDefinition transition{.to = AnyState()};
    if (!dice_->OneIn(4)) transition.condition = MakeCondition(2);
    transition.priority = dice_->Pick({0, 0, 1, -1});
    transition.consume = !dice_->OneIn(5);
    return transition;
  }

  Dice* dice_;
  bool plain_;
  int states_;
};

}  // namespace release::games
