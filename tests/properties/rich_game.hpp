// Seeded random graphs and banks, in shapes that reach each fast path and each of their limits.
#pragma once

#include <string>
#include <vector>

#include "properties/random_game.hpp"

namespace animgraph::test {

enum class GameShape {
  kSmall,       // fits the table of settlings
  kMedium,      // 13 to 32 facts, so it has only terms
  kManyFacts,   // more than the room's first word holds
  kManyTerms,   // more than 31 in some states
  kManyTimers,  // more than 7 in some states
  kFarWindows,  // its conditions read windows beyond bit 22
};

// Graph `g` and bank `b`. Every graph has the parameters v, n, on, text, tap and press, and the directions e and w.
class RichGame {
 public:
  RichGame(GameShape shape, unsigned seed)
      : dice_(seed), shape_(shape), states_(3 + dice_.Below(4)), guarded_(!dice_.OneIn(3)) {}

  // Each call gives another one, to reload with.
  GraphDefinition MakeGraph() {
    GraphDefinition graph{.id = "g", .default_state = "s0", .automatic = true, .directions = {"e", "w"}};
    if (dice_.OneIn(2)) graph.directions.emplace_back(dice_.Pick({"n", "se", "aloft"}));
    graph.parameters = MakeParameters();
    for (int state = 0; state < states_; ++state) graph.states.push_back(MakeState(state));
    for (int count = dice_.Below(3); count > 0; --count) {
      graph.transitions.push_back(
          {.from = {"*"},
           .transition = {AnyState(), detail::Join({AnyAtom(), " && ", AnyMoment()}), dice_.Pick({0, 1, 2})}});
    }
    return graph;
  }

  BankDefinition MakeBank() {
    BankDefinition bank{.id = "b", .spritesheet_path = "s.png", .frame_width = 1, .frame_height = 1, .columns = 1000};
    const bool early_windows = dice_.OneIn(2);
    for (int index = 0; index < kClips; ++index) {
      const std::string name = Numbered("c", index);
      int cell = index * 50;
      bank.animations.push_back(MakeClip(name + "e", cell, early_windows));
      for (const char* direction : {"w", "n", "se", "aloft"}) {
        bank.animations.push_back(dice_.OneIn(6) ? MakeClip(name + direction, cell += 10, early_windows)
                                                 : ClipDefinition{.name = name + direction, .mirror_of = name + "e"});
      }
    }
    // Windows get their bits in the order of their names, so these push w0 and w1 up.
    ClipDefinition& filler = bank.animations.emplace_back(MakeClip("filler", 900, true));
    filler.windows = {{"w0", 0, 0}, {"w1", 0, 0}};
    for (int count = shape_ == GameShape::kFarWindows ? dice_.Pick({22, 23, 30}) : 0; count > 0; --count)
      filler.windows->push_back({Numbered("a", count), 0, 0});
    return bank;
  }

 private:
  static constexpr int kClips = 5;

  static std::string Numbered(const char* prefix, int number) { return prefix + std::to_string(number); }

  int FlagCount() const {
    if (shape_ == GameShape::kManyFacts) return 34;
    return shape_ == GameShape::kMedium || shape_ == GameShape::kManyTerms ? 14 : 0;
  }

  std::vector<ParameterDefinition> MakeParameters() {
    std::vector<ParameterDefinition> parameters{
        {.name = "v", .default_value = 1},
        {.name = "n", .type = ParameterType::kInt},
        {.name = "on", .type = ParameterType::kBool},
        {.name = "text", .type = ParameterType::kString},
        {.name = "tap", .type = ParameterType::kTrigger, .buffer = dice_.Pick({0.0, 0.0, 0.0, 0.05})},
        {.name = "press", .type = ParameterType::kTrigger, .buffer = dice_.Pick({0.13, 0.1, 0.4, 0.0})},
        {.name = "w0", .type = ParameterType::kWindow},
        {.name = "w1", .type = ParameterType::kWindow}};
    // The flags lie either before the triggers or after them.
    flag_prefix_ = dice_.Pick({"flag", "z"});
    for (int flag = 0; flag < FlagCount(); ++flag) {
      parameters.insert(flag_prefix_[0] == 'z' ? parameters.end() : parameters.begin(),
                        {.name = Numbered(flag_prefix_, flag), .type = ParameterType::kBool});
    }
    return parameters;
  }

  ClipDefinition MakeClip(const std::string& name, int first_cell, bool early_windows) {
    const int frames = (early_windows ? 1 : 2) + dice_.Below(4);
    ClipDefinition clip{.name = name, .loop = dice_.OneIn(2)};
    clip.speed = dice_.OneIn(15) ? 0.0 : dice_.Pick({1.0, 1.0, 1.0, 0.7, 3.0});
    clip.frame_range = {first_cell, first_cell + frames - 1, dice_.Pick({0.05, 0.1, 0.033})};
    if (!*clip.loop && dice_.OneIn(2)) clip.next_animation = Numbered("c", dice_.Below(kClips)) + "e";
    if (dice_.OneIn(2)) clip.events = {{dice_.Below(frames), "step"}, {dice_.Below(frames), "dust"}};
    clip.windows.emplace();
    for (const char* window : {"w0", "w1"}) {
      const int start = early_windows ? dice_.Below(frames) : 1 + dice_.Below(frames - 1);
      if (dice_.OneIn(2)) clip.windows->push_back({window, start, start + dice_.Below(frames - start)});
    }
    return clip;
  }

  std::string AnyState() { return Numbered("s", dice_.Below(states_)); }

  // What is true only now and then.
  std::string AnyMoment() {
    return dice_.Pick({"tap", "tap", "press", "press", "w0", "w1", "animation_complete", "animation_complete",
                       "state_time > 0.1", "state_time >= 0.23"});
  }

  std::string AnyAtom() {
    if (dice_.OneIn(4)) return dice_.OneIn(5) ? "state_time < 0.07" : AnyMoment();
    if (FlagCount() > 0 && dice_.OneIn(2)) return Numbered(flag_prefix_, dice_.Below(FlagCount()));
    return dice_.Pick({"on", "!on", "v > 0", "v == 0", "abs(v) >= 2", "n < 1", "text == 'a'"});
  }

  std::string MakeCondition(int depth) {
    if (depth == 0 || dice_.OneIn(2)) return AnyAtom();
    return detail::Join({dice_.Pick({"(", "(", "!("}), MakeCondition(depth - 1), dice_.Pick({" && ", " && ", " || "}),
                         MakeCondition(depth - 1), ")"});
  }

  // Each pair doubles its number of terms.
  std::string MakeWideCondition() {
    std::string condition = AnyMoment();
    for (int pair = 3 + dice_.Below(3); pair > 0; --pair)
      condition +=
          detail::Join({" && (", Numbered(flag_prefix_, 2 * pair), " || !", Numbered(flag_prefix_, 2 * pair + 1), ")"});
    return condition;
  }

  StateDefinition MakeState(int index) {
    StateDefinition state{.name = Numbered("s", index),
                          .animation = Numbered("c", dice_.Below(kClips)) + "{direction}"};
    const auto add = [&](const std::string& condition) {
      state.transitions.push_back({AnyState(), condition, dice_.Pick({0, 0, 1, -1}), !dice_.OneIn(5)});
    };
    for (int count = 1 + dice_.Below(3); count > 0; --count) {
      const std::string condition = MakeCondition(2);
      add(guarded_ && dice_.OneIn(2) ? condition + " && " + AnyMoment() : condition);
    }
    if (dice_.OneIn(2)) add("");
    if (shape_ == GameShape::kManyTerms && dice_.OneIn(2)) add(MakeWideCondition());
    for (int timer = shape_ == GameShape::kManyTimers ? 4 + dice_.Below(6) : 0; timer > 0; --timer)
      add(detail::Join({"state_time >= 0.", std::to_string(10 + 3 * timer), " && n == ", std::to_string(timer % 3)}));
    return state;
  }

  Dice dice_;
  GameShape shape_;
  int states_;
  bool guarded_;  // it has fewer cycles
  const char* flag_prefix_ = "";
};

}  // namespace animgraph::test
