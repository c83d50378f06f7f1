// Seeded random graphs, banks and calls for choices, rates, picked frames, starts, turns and `onEnd`.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "properties/rich_calls.hpp"

namespace animgraph::test {

enum class MotionShape {
  kDense,   // most states have several of the keys
  kSparse,  // at most two states have one, so the fast paths keep meeting them
  kHero,    // a platformer's, with every key and few facts, so that it has the table of settlings
  kManual,  // the keys that read no parameter
};

// Graph `g` and bank `b`. Any such graph fits any such bank. Each has the parameters and directions that RichGame
// promises, but `text` may only be "a" or "b".
class MotionGame {
 public:
  using Animator = BasicAnimator<64>;

  static constexpr unsigned kShapes = 4;

  explicit MotionGame(unsigned seed) : MotionGame(static_cast<MotionShape>(seed % kShapes), seed) {}
  MotionGame(MotionShape shape, unsigned seed) : dice_(seed), shape_(shape) {}

  // Each call gives another one, to reload with.
  GraphDefinition MakeGraph() {
    states_ = shape_ == MotionShape::kHero ? kMostStates : kMostStates - dice_.Below(4);
    GraphDefinition graph{.id = "g", .default_state = "s0", .automatic = automatic(), .directions = {"e", "w"}};
    graph.turn = dice_.Pick({TurnRule::kAlike, TurnRule::kNow, TurnRule::kNow});
    graph.parameters = MakeParameters();
    if (shape_ == MotionShape::kHero) {
      AddHero(graph);
      return graph;
    }
    for (int state = 0; state < states_; ++state) graph.states.push_back(MakePlainState(state));
    if (dice_.OneIn(2)) graph.transitions.push_back({.from = {"*"}, .transition = {AnyState(), AnyMoment()}});
    if (shape_ == MotionShape::kSparse) {
      graph.turn = TurnRule::kAlike;
      for (int count = dice_.Pick({0, 1, 1, 1, 2, 2, 2}); count > 0; --count)
        AddKey(graph.states[static_cast<std::size_t>(dice_.Below(states_))]);
      return graph;
    }
    for (StateDefinition& state : graph.states) {
      for (int count = dice_.Below(6); count > 0; --count) AddKey(state);
    }
    for (SharedTransitionDefinition& shared : graph.transitions) shared.transition.start = AnyStart();
    return graph;
  }

  BankDefinition MakeBank() {
    BankDefinition bank{.id = "b", .spritesheet_path = "s.png", .frame_width = 1, .frame_height = 1, .columns = 1000};
    // A window that conditions read on a first frame rules the table of settlings out. Reordering may put one there.
    const bool early_windows = shape_ != MotionShape::kHero && dice_.OneIn(2);
    const bool symmetric = dice_.OneIn(3);  // so every turn is between like sequences
    int cell = 0;
    for (const std::string stem : kStems) {
      bank.animations.push_back(MakeClip(stem + "e", cell += 10, early_windows));
      if (symmetric || dice_.OneIn(2)) continue;
      bank.animations.push_back(early_windows && dice_.OneIn(3)
                                    ? ClipDefinition{.name = stem + "w",
                                                     .copy_of = stem + "e",
                                                     .order = dice_.Pick({FrameOrder::kReverse, FrameOrder::kPingPong})}
                                    : MakeClip(stem + "w", cell += 10, early_windows));
    }
    bank.animations.push_back({.name = "*w", .mirror_of = "*e"});
    bank.animations.emplace_back(MakeClip("filler", 900, true)).windows = {{"w0", 0, 0}, {"w1", 0, 0}};
    return bank;
  }

  std::string AnyState() { return NameOfState(dice_.Below(states_)); }

  // Makes the same call for the same seed.
  template <class SomeSystem>
  static Result Call(SomeSystem& system, std::uint32_t entity, unsigned seed) {
    Dice dice{seed};
    return Call(system, entity, dice);
  }

  template <class SomeSystem>
  static Result Call(SomeSystem& system, std::uint32_t entity, Dice& dice) {
    const std::string name = NameOfState(dice.Below(kMostStates));
    const HashedName state{name};
    switch (dice.Below(28)) {
      case 0:
      case 1: return system.TransitionToState(entity, state);
      case 2: return dice.OneIn(2) ? system.EnsureState(entity, state) : system.ForceState(entity, state);
      case 3:
      case 4: return system.Fire(entity, dice.Pick({HashedName{"tap"}, HashedName{"press"}}));
      case 5:
      case 6:
      case 7: return system.SetDirection(entity, dice.Pick({HashedName{"e"}, HashedName{"w"}}));
      case 8:
      case 9:
      case 10: return MakeRareCall(system, entity, state, dice);
      case 11: return system.SeekFrame(entity, dice.Below(6) - 1);
      case 12: return dice.OneIn(2) ? system.SetSeed(entity, dice.Pick({0U, 7U, ~0U})) : system.Seek(entity, 9.0);
      case 13:
      case 14: return system.SetParameter(entity, HashedName{"text"}, dice.Pick({"a", "a", "b", "b", "unlisted"}));
      case 15: return system.SetParameter(entity, HashedName{"tool"}, dice.Pick({"a", "b"}));
      case 16:
      case 17: return system.SetParameter(entity, HashedName{"on"}, dice.OneIn(2));
      case 18:
      case 19: return system.SetParameter(entity, HashedName{"n"}, dice.Below(4) - 1);
      case 20: return system.SetParameter(entity, HashedName{"v"}, dice.Pick({-0.F, 0.0004F, -0.001F, 1e30F, -1e30F}));
      default:
        return system.SetParameter(entity, HashedName{"v"}, dice.Pick({0.F, 1.F, -1.F, -2.F, 0.37F, -0.7F, 2.F}));
    }
  }

 private:
  static constexpr int kMostStates = 7;

  // With a direction, these are the clips' names. The last six are what `{text}` and `{tool}` spell.
  static constexpr std::array kStems{"c1", "a", "b", "aa", "ab", "ba", "bb"};

  static std::string NameOfState(int index) { return "s" + std::to_string(index); }

  bool automatic() const { return shape_ != MotionShape::kManual; }

  ClipDefinition MakeClip(const std::string& name, int first_cell, bool early_windows) {
    const int frames = dice_.Pick({1, 2, 3, 3, 3, 4});
    ClipDefinition clip{.name = name, .loop = dice_.OneIn(2)};
    clip.speed = dice_.OneIn(15) ? 0.0 : dice_.Pick({1.0, 1.0, 1.0, 0.7, 2.0});
    const bool even = dice_.OneIn(2);
    if (even) clip.frame_range = {first_cell, first_cell + frames - 1, dice_.Pick({0.05, 0.1, 0.033})};
    for (int frame = 0; !even && frame < frames; ++frame)
      clip.frames.push_back({Rect{first_cell + frame, 0, 1, 1}, dice_.Pick({0.02, 0.05, 0.1, 0.033})});
    if (!*clip.loop && dice_.OneIn(3)) clip.next_animation = PickFrom(kStems, dice_) + std::string{"e"};
    if (dice_.OneIn(2)) clip.events = {{dice_.Below(frames), "step"}, {dice_.Below(frames), "dust"}};
    if (dice_.OneIn(3)) clip.motion = MakeMotion(frames);
    if (dice_.OneIn(3)) clip.curves = {{.name = "glow", .keys = std::vector{0.0, 1.0, 0.5}, .smooth = true}};
    clip.windows.emplace();
    for (const auto& [window, earliest] : {std::pair{"w0", early_windows ? 0 : 1}, {"w1", 0}}) {
      if (earliest >= frames || dice_.OneIn(2)) continue;
      const int start = earliest + dice_.Below(frames - earliest);
      clip.windows->push_back({window, start, start + dice_.Below(frames - start)});
    }
    return clip;
  }

  // Sums of these are exact. No y is negative, so an event with such a y undoes a frame's motion.
  std::vector<Motion> MakeMotion(int frames) {
    std::vector<Motion> motion(static_cast<std::size_t>(frames));
    for (Motion& step : motion)
      step = dice_.OneIn(4) ? Motion{} : Motion{dice_.Below(17) / 2.0 - 4, 1.0 + dice_.Below(9)};
    return motion;
  }

  std::vector<ParameterDefinition> MakeParameters() {
    std::vector<ParameterDefinition> parameters{
        {.name = "v", .default_value = dice_.Pick({1, 1, 0, -1})},
        {.name = "n", .type = ParameterType::kInt},
        {.name = "on", .type = ParameterType::kBool},
        {.name = "text", .type = ParameterType::kString, .values = {"a", "b"}},
        {.name = "tool", .type = ParameterType::kString, .values = {"b", "a"}},
        {.name = "tap", .type = ParameterType::kTrigger},
        {.name = "press", .type = ParameterType::kTrigger, .buffer = dice_.Pick({0.13, 0.1, 0.0})},
        {.name = "w0", .type = ParameterType::kWindow}};
    if (dice_.OneIn(2)) std::swap(parameters[3].values, parameters[4].values);
    return parameters;
  }

  std::string AnyFixedClip() {
    const std::string stem = PickFrom(kStems, dice_);
    return stem + (dice_.OneIn(8) ? "e" : "{direction}");
  }

  std::string AnySpeltClip() {
    return dice_.Pick({"{text}{direction}", "a{text}{direction}", "{text}{tool}{direction}", "{tool}{tool}e"});
  }

  std::string AnyClip() { return automatic() && dice_.OneIn(4) ? AnySpeltClip() : AnyFixedClip(); }

  std::string AnyPlainAtom() { return dice_.Pick({"on", "!on", "v > 0", "v == 0", "n < 1", "text == 'a'"}); }

  // What is true only now and then.
  std::string AnyMoment() {
    return dice_.Pick({"tap", "press", "press", "w0", "animation_complete", "animation_complete", "state_time > 0.3"});
  }

  std::string AnyCondition() {
    if (dice_.OneIn(5)) return "";
    if (dice_.OneIn(3)) return AnyMoment();
    return detail::Join({AnyPlainAtom(), " && ", dice_.OneIn(3) ? AnyPlainAtom() : AnyMoment()});
  }

  StartPlace AnyStart() {
    return dice_.Pick<StartPlace>(
        {0, 1, 9, StartRule::kRandom, StartRule::kKeep, StartRule::kKeep, StartRule::kOpposite, StartRule::kOpposite});
  }

  RateDefinition AnyRate() {
    const auto [least, most] =
        dice_.Pick<std::pair<double, double>>({{0, 2}, {0.5, 3}, {-2, 2}, {-2, 2}, {-1, 1}, {-3, -0.5}, {-16, 16}});
    return {dice_.Pick({"v", "v", "v", "n"}), dice_.Pick({1.0, 1.0, -1.0, 3.0, 0.7}), dice_.OneIn(6), least, most};
  }

  FramePickDefinition AnyFramePick() {
    return {dice_.Pick({"v", "v", "n"}), dice_.Pick({-2.0, 0.0, 3.0}), dice_.Pick({-1.0, 2.0})};
  }

  std::vector<ChoiceDefinition> MakeChoices(bool weighted) {
    std::vector<ChoiceDefinition> choices(dice_.Pick({1U, 2U, 2U, 2U, 3U, 3U}));
    for (ChoiceDefinition& choice : choices) {
      choice.clip = AnyClip();
      if (weighted) choice.weight = dice_.OneIn(20) ? 2'000'000'000 : 1 + dice_.Below(3);
      if (!weighted && &choice != &choices.back()) choice.condition = AnyPlainAtom();
    }
    return choices;
  }

  static void SetChoices(StateDefinition& state, std::vector<ChoiceDefinition> choices) {
    state.animation = "";
    state.choices = std::move(choices);
  }

  StateDefinition MakePlainState(int index) {
    StateDefinition state{.name = NameOfState(index), .animation = AnyFixedClip()};
    for (int count = (automatic() ? 1 : 2) + dice_.Below(3); count > 0; --count)
      state.transitions.push_back({AnyState(), AnyCondition(), dice_.Pick({0, 0, 1}), !dice_.OneIn(5)});
    return state;
  }

  // A key that does not go with those that the state has is left out.
  void AddKey(StateDefinition& state) {
    constexpr int kKeysOfManualGraphs = 9;
    switch (dice_.Below(automatic() ? 17 : kKeysOfManualGraphs)) {
      case 0:
      case 1: SetChoices(state, MakeChoices(true)); break;
      case 2:
      case 3:
        if (!state.frame) state.start = AnyStart();
        break;
      case 4:
      case 5: state.transitions[dice_.OneIn(2) ? 0 : state.transitions.size() - 1].start = AnyStart(); break;
      case 6: state.turn = dice_.Pick({TurnRule::kAlike, TurnRule::kNow, TurnRule::kLocked}); break;
      case 7: state.on_end = AnyState(); break;
      case 8:
        if (dice_.OneIn(2)) SetChoices(state, {});
        state.follow = false;
        break;
      case 9:
      case 10: SetChoices(state, MakeChoices(false)); break;
      case 11:
        state.choices.reset();
        state.animation = AnySpeltClip();
        break;
      case 12:
      case 13:
        if (!state.rate && !state.start) state.frame = AnyFramePick();
        break;
      default:
        if (!state.frame) state.rate = AnyRate();
    }
  }

  // Its states stand, run, jump, slash, slash again, climb and vanish.
  void AddHero(GraphDefinition& graph) {
    graph.states = {
        {"s0", "", {{"s2", "on"}, {"s3", "press"}, {"s5", "n < 0"}, {"s1", "v != 0"}}},
        {"s1", "", {{"s2", "on"}, {"s3", "press"}, {"s5", "n < 0"}, {"s0", "v == 0"}}},
        {.name = "s2", .animation = AnyClip(), .transitions = {{"s0", "!on"}}, .frame = AnyFramePick()},
        {.name = "s3", .animation = AnySpeltClip(), .follow = false, .turn = TurnRule::kLocked, .on_end = "s0"},
        {.name = "s4", .animation = AnyFixedClip(), .transitions = {{"s2", "on"}}, .on_end = "s0"},
        {.name = "s5", .animation = AnyFixedClip(), .rate = RateDefinition{.parameter = "v", .min = -2.0, .max = 2.0}},
        {"s6", "", {{.to = "s0", .condition = "state_time > 0.1", .start = StartRule::kRandom}}}};
    SetChoices(graph.states[0], {{AnyFixedClip(), "", 2}, {AnyFixedClip(), "", 1}});
    SetChoices(graph.states[1], {{AnyClip(), "n > 0"}, {AnyFixedClip()}});
    graph.states[1].rate = {.parameter = "v", .per = 1.5, .abs = true, .min = 0.5, .max = 3.0};
    graph.states[1].start = StartRule::kKeep;
    graph.states[3].transitions = {{"s4", "w0 && press"}, {"s0", "animation_complete && on"}};
    graph.states[5].transitions = {{.to = "s0", .condition = "!(n < 0)", .start = StartRule::kOpposite}};
    graph.states[5].start = 1;
    SetChoices(graph.states[6], {});
    graph.transitions = {{.from = {"*"}, .transition = {"s6", "tap"}}};
  }

  Dice dice_;
  MotionShape shape_;
  int states_ = kMostStates;
};

}  // namespace animgraph::test
