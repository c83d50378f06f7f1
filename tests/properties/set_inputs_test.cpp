// SetInputs, for one entity and for spans, against the single calls that it stands for.
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <type_traits>

#include "properties/logic_game.hpp"
#include "properties/motion_game.hpp"
#include "properties/rich_calls.hpp"
#include "properties/rich_game.hpp"
#include "support/support.hpp"

namespace animgraph::test {
namespace {

using InputRig = BasicRig<BasicAnimator<64>>;
using InputSystem = decltype(InputRig::system);

struct RandomBody {
  float v = 1;
  double precise = 0;
  int n = 0;
  bool on = false, tap = false, press = false;
  std::string text{};
  PointF heading{};
  const char* side = "e";

  bool pressed() const { return press; }

  // Most values stay as they were, as in a game.
  void Change(Dice& dice) {
    if (std::isnan(v) || dice.OneIn(6)) v = dice.Pick({0.F, -0.F, 1.F, -2.F, 1e-40F, 3.F});
    if (dice.OneIn(60)) v = std::numeric_limits<float>::quiet_NaN();
    if (dice.OneIn(6)) precise = dice.Pick({0.0, 1e-300, 1.99999999999, -2.5, 1e300});
    if (dice.OneIn(6)) n = dice.Below(3);
    if (dice.OneIn(6)) on = !on;
    if (dice.OneIn(6)) text = dice.Pick({"a", "b", ""});
    if (dice.OneIn(6)) heading = {dice.Pick({-1.F, 0.F, 1.F, 3.F}), dice.Pick({-1.F, 0.F, 0.F, 1.F})};
    if (dice.OneIn(6)) side = dice.Pick({"e", "w"});
    tap = dice.OneIn(10);
    press = dice.OneIn(10);
  }
};

// Each of these has inputs, and the single calls that they stand for. All refuse a body whose `v` is NaN, and those
// that set `text` one whose text the graph does not list.

struct MemberInputs {
  static constexpr bool kSetsText = true;

  static auto Make(const Graph& graph) {
    return Inputs{graph,
                  Input{"v", &RandomBody::v},
                  Input{"n"_name, &RandomBody::n},
                  Input{graph.FindParameter("on"), &RandomBody::on},
                  Input{"text", &RandomBody::text},
                  Input{"tap", &RandomBody::tap},
                  Input{"press", &RandomBody::pressed},
                  Facing{&RandomBody::heading}};
  }
  static void Call(InputSystem& system, std::uint32_t entity, const RandomBody& body) {
    system.SetParameter(entity, "v", body.v);
    system.SetParameter(entity, "n", body.n);
    system.SetParameter(entity, "on", body.on);
    system.SetParameter(entity, "text", body.text);
    if (body.tap) system.Fire(entity, "tap");
    if (body.press) system.Fire(entity, "press");
    system.SetDirection(entity, body.heading);
  }
};

struct CallableInputs {
  static constexpr bool kSetsText = true;

  static auto Make(const Graph& graph) {
    return Inputs{graph,
                  Facing{[](const RandomBody& body) { return body.side; }},
                  Input{"press", std::function<bool(const RandomBody&)>{&RandomBody::press}},
                  Input{"text", [](const RandomBody& body) { return HashedName{body.text}; }},
                  Input{"n", [](const auto& body) { return body.v; }},
                  Input{"v", &RandomBody::precise}};
  }
  static void Call(InputSystem& system, std::uint32_t entity, const RandomBody& body) {
    system.SetDirection(entity, body.side);
    if (body.press) system.Fire(entity, "press");
    system.SetParameter(entity, "text", body.text);
    system.SetParameter(entity, "n", body.v);
    system.SetParameter(entity, "v", body.precise);
  }
};

struct GenericInputs {
  static constexpr bool kSetsText = false;

  static auto Make(const Graph& graph) {
    return Inputs{graph, Input{"tap", [](const auto& body) { return body.tap; }},
                  Facing{[](const auto& body) { return body.heading; }},
                  Input{"v", [](const auto& body) { return body.v; }}};
  }
  static void Call(InputSystem& system, std::uint32_t entity, const RandomBody& body) {
    if (body.tap) system.Fire(entity, "tap");
    system.SetDirection(entity, body.heading);
    system.SetParameter(entity, "v", body.v);
  }
};

struct RepeatedInputs {
  static constexpr bool kSetsText = false;

  static auto Make(const Graph& graph) {
    return Inputs{graph, Input{"v", &RandomBody::n}, Facing{&RandomBody::side}, Input{"v", &RandomBody::v},
                  Facing{&RandomBody::heading}};
  }
  static void Call(InputSystem& system, std::uint32_t entity, const RandomBody& body) {
    system.SetParameter(entity, "v", body.n);
    system.SetDirection(entity, body.side);
    system.SetParameter(entity, "v", body.v);
    system.SetDirection(entity, body.heading);
  }
};

void ExpectSameAnimation(const InputRig& rig, const InputRig& expected) {
  for (const std::uint32_t entity : expected.world.entities) {
    if (rig.world.animators[entity] != expected.world.animators[entity]) FAIL("the bytes differ: " << entity);
  }
  const auto equal = [](auto a, auto b) { return std::equal(a.begin(), a.end(), b.begin(), b.end()); };
  if (!equal(rig.system.Events(), expected.system.Events()) ||
      !equal(rig.system.PendingEvents(), expected.system.PendingEvents())) {
    FAIL("the events differ");
  }
}

struct InputCounts {
  int unlisted_texts = 0;
  int window_events = 0;  // that inputs emitted, which only a turn can
};

template <class Case, class Game>
void PlayWithInputs(Game game, unsigned seed, std::size_t entities, int ticks, InputCounts& counts) {
  constexpr bool kListsTexts = !std::is_same_v<Game, RichGame>;
  CAPTURE(seed, entities);
  InputRig single{entities}, each{entities}, spans{entities};
  const std::array rigs{&single, &each, &spans};
  const auto load = [&rigs](const auto& definition) {
    for (InputRig* rig : rigs) REQUIRE(ReloadDefinition(rig->manager, definition).ok());
  };
  load(game.MakeGraph());
  load(game.MakeBank());
  for (InputRig* rig : rigs) {
    for (const std::uint32_t entity : rig->world.entities) rig->system.Attach(entity, {"g", seed % 7 == 6 ? "" : "b"});
  }
  const auto inputs_of_each = Case::Make(*each.manager.GetGraph("g"));
  const auto inputs_of_spans = Case::Make(*spans.manager.GetGraph("g"));
  REQUIRE(inputs_of_each.report().ToString().empty());

  Dice dice{seed};
  std::vector<RandomBody> bodies(entities);
  for (int tick = 0; tick < ticks; ++tick) {
    CAPTURE(tick);
    if (tick == ticks / 2) load(game.MakeGraph());
    for (const std::uint32_t entity : single.world.entities) {
      if (!dice.OneIn(5)) continue;
      const Dice before = dice;
      for (InputRig* rig : rigs) MakeRichCall(rig->system, *rig->manager.GetGraph("g"), entity, dice = before);
    }
    SpanResult expected;
    const std::size_t events_before = single.system.PendingEvents().size();
    for (const std::uint32_t entity : single.world.entities) {
      RandomBody& body = bodies[entity];
      body.Change(dice);
      const bool unlisted = kListsTexts && Case::kSetsText && body.text.empty();
      counts.unlisted_texts += unlisted ? 1 : 0;
      const Result result = std::isnan(body.v) ? single.system.SetParameter(entity, "v", body.v)
                            : unlisted         ? single.system.SetParameter(entity, "text", body.text)
                                               : Result{};
      if (unlisted && result.reason() != Reason::kBadValue) FAIL("an unlisted text was not refused: " << entity);
      if (result) Case::Call(single.system, entity, body);
      expected.Add(result, entity);
      if (each.system.SetInputs(entity, inputs_of_each, body) != result) FAIL("the results differ: " << entity);
    }
    if (tick != ticks / 2)  // else the reload has its own
      counts.window_events += static_cast<int>(single.system.PendingEvents().size() - events_before);
    const SpanResult result =
        spans.system.SetInputs(spans.world.entities, spans.world.animators, inputs_of_spans, bodies);
    if (result != expected || result.refused() != expected.refused() ||
        result.first_refused() != expected.first_refused())
      FAIL("the span's result differs");
    for (const bool updated : {false, true}) {
      CAPTURE(updated);
      for (InputRig* rig : rigs) {
        if (updated) rig->system.Update(0.02);
      }
      ExpectSameAnimation(each, single);
      ExpectSameAnimation(spans, single);
    }
  }
}

}  // namespace

TEMPLATE_TEST_CASE("SetInputs gives the bytes and events of the single calls", "[properties]", MemberInputs,
                   CallableInputs, GenericInputs, RepeatedInputs) {
  InputCounts counts;
  const auto play = [&counts](unsigned seed, std::size_t entities, int ticks) {
    PlayWithInputs<TestType>(RichGame{static_cast<GameShape>(seed % 3), seed}, seed, entities, ticks, counts);
  };
  for (unsigned seed = 0; seed < 9 * kGameFactor; ++seed) play(seed, 6, 50);
  for (const unsigned length : {0U, 1U, 63U, 64U, 65U, 200U, 256U, 257U}) play(100 + length, length, 8);
  CHECK(counts.window_events == 0);
}

TEMPLATE_TEST_CASE("SetInputs gives the bytes and events of the single calls in games of motion", "[properties]",
                   MemberInputs, CallableInputs, GenericInputs, RepeatedInputs) {
  InputCounts counts;
  for (unsigned seed = 0; seed < 14 * kGameFactor; ++seed) {
    const bool crowd = seed % 14 == 2;
    const MotionGame game{static_cast<MotionShape>(seed % 3), seed};  // not the manual ones
    PlayWithInputs<TestType>(game, seed, crowd ? 70 : 10, crowd ? 12 : 40, counts);
  }
  CHECK(counts.window_events >= 10);
  CHECK((counts.unlisted_texts >= 10) == TestType::kSetsText);
}

TEMPLATE_TEST_CASE("SetInputs gives the bytes and events of the single calls in games of logic", "[properties]",
                   MemberInputs, CallableInputs) {
  InputCounts counts;
  for (unsigned seed = 0; seed < 6 * kGameFactor; ++seed)
    PlayWithInputs<TestType>(LogicGame{static_cast<MotionShape>(seed % 3), seed}, seed, 10, 40, counts);
  CHECK(counts.unlisted_texts >= 10);
}

}  // namespace animgraph::test
