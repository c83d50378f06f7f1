#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <thread>

#include "animgraph/detail/core/stable_sort.hpp"
#include "support/support.hpp"

namespace animgraph::test {
namespace {

constexpr std::string_view kRunnerGraph =
    "{'id': 'g', 'defaultState': 'idle', 'automatic': true, 'directions': ['right', 'left'], 'parameters': ["
    "{'name': 'speed', 'type': 'float'}, {'name': 'armed', 'type': 'bool'}, {'name': 'blade', 'type': 'window'},"
    "{'name': 'attack', 'type': 'trigger', 'buffer': 0.2}], 'states': ["
    "{'name': 'idle', 'animation': 'idle', 'transitions': [{'to': 'walk', 'condition': 'speed > 1'},"
    " {'to': 'swing', 'condition': 'attack && armed'}]},"
    "{'name': 'walk', 'animation': 'walk', 'transitions': [{'to': 'idle', 'condition': 'speed <= 1'}]},"
    "{'name': 'swing', 'animation': 'swing', 'transitions': [{'to': 'idle'}]}]}";

struct Runner {
  float speed = 0;
  bool armed = false;
  bool attack = false;
  PointF heading{};
};

constexpr Runner kBusyRunner{.speed = 5, .armed = true, .attack = true, .heading = {-1, 0}};

auto RunnerInputs(const AnimationManager& manager) {
  return Inputs{*manager.GetGraph("g"), Input{"armed", &Runner::armed}, Input{"attack", &Runner::attack},
                Facing{&Runner::heading}, Input{"speed", &Runner::speed}};
}

// Both forms refuse entity 0, and leave it as it was.
template <class SomeInputs>
void ExpectInputsRefused(Rig& rig, const SomeInputs& inputs, const Runner& body, Reason reason) {
  const Animator before = rig.world.animators[0];
  CHECK(rig.system.SetInputs(0, inputs, body).reason() == reason);
  CHECK(rig.system.SetInputs(rig.world.entities, rig.world.animators, inputs, std::array{body}).reason() == reason);
  CHECK(rig.world.animators[0] == before);
}

// Entity 0 takes the inputs, and entity 1 the single calls.
template <class SomeInputs>
void ExpectInputsTaken(Rig& rig, const SomeInputs& inputs) {
  CHECK(inputs.report().ok());
  for (const Runner& body : {kBusyRunner, Runner{.heading = {1, 0}}, kBusyRunner}) {
    CHECK(rig.system.SetInputs(0, inputs, body));
    rig.system.SetParameter(1, "armed", body.armed);
    if (body.attack) rig.system.Fire(1, "attack");
    rig.system.SetDirection(1, body.heading);
    rig.system.SetParameter(1, "speed", body.speed);
    CHECK(rig.world.animators[0] == rig.world.animators[1]);
    rig.system.Update(0.05);
  }
}

void LoadAgain(AnimationManager& manager, std::string_view json) {
  const Report report = ReloadText(manager, Json(json));
  INFO(report.ToString());
  REQUIRE(report.ok());
}

std::string RunnerGraphWith(std::string_view parameters) {
  return Edited(kRunnerGraph, "'parameters': [", detail::Join({"'parameters': [", parameters, ","}));
}

}  // namespace

TEST_CASE("inputs set parameters, fire triggers and turn", "[runtime]") {
  Rig rig{kRunnerGraph, kHeroBank};
  const auto inputs = RunnerInputs(rig.manager);
  CHECK(inputs.report().diagnostics.empty());
  rig.Step(0);
  CHECK(rig.system.SetInputs(0, inputs, Runner{.attack = true, .heading = {-3, 1}}));
  CHECK(rig.system.CurrentDirection(0) == "left");
  CHECK(rig.Step(0.1).empty());
  CHECK(rig.system.SetInputs(0, inputs, Runner{.armed = true}));  // false takes no trigger back
  CHECK(rig.Step(0) == Lines{"exit idle", "enter swing"});
  CHECK(rig.system.CurrentDirection(0) == "left");
  CHECK(rig.system.SetInputs(7, inputs, Runner{}).reason() == Reason::kNoAnimator);
}

TEST_CASE("inputs report their mistakes, and are refused while they have any", "[runtime]") {
  Rig rig{kRunnerGraph, kHeroBank};
  const auto expect_fault = [&rig](const auto& input, std::string_view code, std::string_view words, Reason reason) {
    const Inputs inputs{*rig.manager.GetGraph("g"), Input{"armed", &Runner::armed}, input};
    INFO(inputs.report().ToString());
    REQUIRE(Codes(inputs.report()) == Lines{std::string{code}});
    CHECK(inputs.report().diagnostics[0].message.find(words) != std::string::npos);
    ExpectInputsRefused(rig, inputs, kBusyRunner, reason);
  };
  const std::string_view unknown = ToString(DiagnosticCode::kUnknownParameter);
  const std::string_view wrong_type = ToString(DiagnosticCode::kWrongType);
  expect_fault(Input{"sped", &Runner::speed}, unknown, "'speed'", Reason::kUnknownParameter);
  expect_fault(Input{"sped"_name, &Runner::speed}, unknown, "input 2", Reason::kUnknownParameter);
  expect_fault(Input{ParameterId{}, &Runner::speed}, unknown, "input 2", Reason::kUnknownParameter);
  expect_fault(Input{"attack", &Runner::speed}, wrong_type, "needs a bool", Reason::kWrongType);
  expect_fault(Input{"speed", &Runner::armed}, wrong_type, "needs a number", Reason::kWrongType);
  expect_fault(Input{"speed", [](const auto&) { return "fast"; }}, wrong_type, "gives text", Reason::kWrongType);
  expect_fault(Input{"blade", &Runner::armed}, wrong_type, "window", Reason::kWrongType);
  expect_fault(Input{"state_time", &Runner::speed}, wrong_type, "built in", Reason::kWrongType);
  expect_fault(Input{"animation_complete", &Runner::armed}, wrong_type, "built in", Reason::kWrongType);
  LoadAgain(rig.manager, Edited(kRunnerGraph, "'right', 'left'", "'fore', 'aft'"));
  rig.Step(0);
  expect_fault(Facing{&Runner::heading}, ToString(DiagnosticCode::kMissingKey), "Facing", Reason::kUnknownDirection);
}

TEST_CASE("only SetInputs can tell the types of generic lambdas and the names of directions", "[runtime]") {
  Rig rig{kRunnerGraph, kHeroBank};
  const Graph& graph = *rig.manager.GetGraph("g");
  const Inputs generic{graph, Input{"speed", [](const auto& body) { return body.armed; }}};
  CHECK(generic.report().ok());
  ExpectInputsRefused(rig, generic, kBusyRunner, Reason::kWrongType);
  const Inputs named{graph, Input{"armed", &Runner::armed}, Facing{[](const Runner&) { return "up"; }}};
  CHECK(named.report().ok());
  ExpectInputsRefused(rig, named, kBusyRunner, Reason::kUnknownDirection);
}

TEST_CASE("an inferred bool that a bank makes a window takes no input", "[runtime]") {
  Rig rig{Edited(Edited(GraphIf("blade"), "'animation': 'a'", "'animation': 'idle'"), "'animation': 'b'",
                 "'animation': 'swing'"),
          kHeroBank};
  const Inputs inputs{*rig.manager.GetGraph("g"), Input{"blade", &Runner::armed}};
  ExpectInputsRefused(rig, inputs, kBusyRunner, Reason::kWrongType);
}

TEST_CASE("refused inputs change nothing", "[runtime]") {
  constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
  constexpr float kInfinite = std::numeric_limits<float>::infinity();
  Rig rig{kRunnerGraph, kHeroBank};
  const auto inputs = RunnerInputs(rig.manager);

  SECTION("bad values") {
    ExpectInputsRefused(rig, inputs, {kNan, true, true, {-1, 0}}, Reason::kBadValue);
    for (const PointF heading : {PointF{kNan, 0}, {1, kNan}, {kInfinite, 0}, {-1, -kInfinite}})
      ExpectInputsRefused(rig, inputs, {5, true, true, heading}, Reason::kBadValue);
  }
  SECTION("another graph with the same parameters") {
    Load(rig.manager, Edited(kRunnerGraph, "'g'", "'twin'"));
    REQUIRE(rig.system.Attach(0, {"twin", "b"}).ok());
    ExpectInputsRefused(rig, inputs, kBusyRunner, Reason::kUnknownParameter);
  }
  SECTION("another manager's graph") {
    const Rig other{kRunnerGraph, kHeroBank};
    ExpectInputsRefused(rig, RunnerInputs(other.manager), kBusyRunner, Reason::kUnknownParameter);
  }
  SECTION("a manual graph") {
    LoadAgain(rig.manager, Edited(kRunnerGraph, "'automatic': true", "'automatic': false"));
    rig.Step(0);
    ExpectInputsRefused(rig, inputs, kBusyRunner, Reason::kManualGraph);
  }
  SECTION("no graph") {
    REQUIRE(rig.system.Attach(0, {.bank = "b"}).ok());
    ExpectInputsRefused(rig, inputs, kBusyRunner, Reason::kNoGraph);
  }
  SECTION("an empty animator") {
    rig.system.Release(0);
    ExpectInputsRefused(rig, inputs, kBusyRunner, rig.system.SetParameter(0, "speed", 1).reason());
    CHECK_FALSE(rig.system.SetInputs(0, inputs, kBusyRunner));
  }
}

TEST_CASE("a span counts its refusals, and the other entities have their inputs", "[runtime]") {
  Rig rig{kRunnerGraph, kHeroBank, 130};
  const auto inputs = RunnerInputs(rig.manager);
  std::vector<Runner> bodies(130, Runner{.speed = 5});
  bodies[70].speed = bodies[129].speed = std::numeric_limits<float>::quiet_NaN();
  rig.system.Attach(100, {.bank = "b"});
  const SpanResult result = rig.system.SetInputs(rig.world.entities, rig.world.animators, inputs, bodies);
  CHECK(result.reason() == Reason::kBadValue);
  CHECK(result.refused() == 3);
  CHECK(result.first_refused() == 70);
  rig.Step(0);
  const auto walks = [&rig](std::uint32_t entity) { return rig.system.CurrentStateName(entity) == "walk"; };
  CHECK(std::count_if(rig.world.entities.begin(), rig.world.entities.end(), walks) == 127);

  const SpanResult of_none = rig.system.SetInputs({}, {}, inputs, std::span<const Runner>{});
  CHECK((of_none.ok() && of_none.refused() == 0 && of_none.first_refused() == 0));
}

TEST_CASE("a detached entity takes its inputs, but no trigger", "[runtime]") {
  Rig rig{kRunnerGraph, kHeroBank, 2};
  for (const std::uint32_t entity : rig.world.entities) rig.system.DetachGraph(entity);
  ExpectInputsTaken(rig, RunnerInputs(rig.manager));
  CHECK(rig.system.GetParameter(0, "armed") == ParameterValue{true});
  CHECK(rig.system.GetParameter(0, "attack") == ParameterValue{false});
}

TEST_CASE("inputs end a rest in a cycle, even if they change no value", "[runtime]") {
  Rig rig{Edited(kRunnerGraph, "speed <= 1", "speed > 2"), kHeroBank};
  const auto inputs = RunnerInputs(rig.manager);
  rig.system.SetInputs(0, inputs, Runner{.speed = 5});
  rig.Step(0);
  CHECK(rig.Step(0).empty());
  rig.system.SetInputs(0, inputs, Runner{.speed = 5});
  CHECK_FALSE(rig.Step(0).empty());
  rig.system.SetInputs(rig.world.entities, rig.world.animators, inputs, std::array{Runner{.speed = 5}});
  CHECK_FALSE(rig.Step(0).empty());
}

TEST_CASE("inputs follow reloads", "[runtime]") {
  Rig rig{kRunnerGraph, kHeroBank, 2};
  const auto inputs = RunnerInputs(rig.manager);
  ExpectInputsTaken(rig, inputs);

  SECTION("that move their parameters") {
    LoadAgain(rig.manager, RunnerGraphWith("{'name': 'a', 'type': 'float'}, {'name': 'aa', 'type': 'bool'}"));
  }
  SECTION("of the bank") { LoadAgain(rig.manager, Edited(kHeroBank, "0.1", "0.3")); }
  SECTION("that remove or retype a parameter, and put it back") {
    const bool removed = GENERATE(false, true);
    LoadAgain(rig.manager, Edited(Edited(kRunnerGraph, " && armed", ""), "'armed', 'type': 'bool'",
                                  removed ? "'other', 'type': 'bool'" : "'armed', 'type': 'int'"));
    CHECK_FALSE(inputs.report().ok());
    CHECK(rig.system.SetInputs(0, inputs, Runner{}).reason() ==
          (removed ? Reason::kUnknownParameter : Reason::kWrongType));
    rig.Step(0);
    LoadAgain(rig.manager, kRunnerGraph);
  }
  SECTION("after an unload") {
    rig.manager.UnloadGraph("g");
    CHECK(Codes(inputs.report()) == Lines{std::string{ToString(DiagnosticCode::kUnknownGraph)}});
    CHECK_FALSE(rig.system.SetInputs(0, inputs, kBusyRunner));
    CHECK(rig.Step(0).back() == "released g");
    LoadAgain(rig.manager, RunnerGraphWith("{'name': 'a', 'type': 'float'}"));
    for (const std::uint32_t entity : rig.world.entities) rig.system.Attach(entity, {"g", "b"});
  }
  ExpectInputsTaken(rig, inputs);
}

TEST_CASE("inputs that name a missing parameter work once a reload adds it", "[runtime]") {
  Rig rig{kRunnerGraph, kHeroBank};
  const Inputs inputs{*rig.manager.GetGraph("g"), Input{"fuel", &Runner::speed}};
  CHECK_FALSE(inputs.report().ok());
  LoadAgain(rig.manager, RunnerGraphWith("{'name': 'fuel', 'type': 'float'}"));
  CHECK(inputs.report().ok());
  for (const float fuel : {1.F, 2.F}) {
    CHECK(rig.system.SetInputs(0, inputs, Runner{.speed = fuel}));
    CHECK(rig.system.GetParameter(0, "fuel") == ParameterValue{fuel});
  }
}

TEST_CASE("a copy of inputs needs nothing of its original", "[runtime]") {
  Rig rig{kRunnerGraph, kHeroBank, 2};
  const Rig other{RunnerGraphWith("{'name': 'a', 'type': 'float'}"), kHeroBank};
  std::optional original{RunnerInputs(rig.manager)};
  const auto copy = *original;
  auto assigned = RunnerInputs(other.manager);
  assigned = *original;
  original.reset();
  ExpectInputsTaken(rig, copy);
  ExpectInputsTaken(rig, assigned);
}

TEST_CASE("inputs allocate nothing once they are warm", "[runtime]") {
  Rig rig{kRunnerGraph, kHeroBank, 70};
  const auto inputs = RunnerInputs(rig.manager);
  const Inputs unplanned{*rig.manager.GetGraph("g"), Input{"sped", &Runner::speed}};
  const std::vector<Runner> bodies(70, kBusyRunner);
  rig.system.DetachGraph(1);
  const auto set_all = [&] {
    rig.system.SetInputs(rig.world.entities, rig.world.animators, inputs, bodies);
    rig.system.SetInputs(0, inputs, Runner{.heading = {1, 0}});
    rig.system.SetInputs(0, unplanned, kBusyRunner);
  };
  LoadAgain(rig.manager, RunnerGraphWith("{'name': 'a', 'type': 'float'}"));
  set_all();
  const std::size_t before = AllocationCount();
  set_all();
  CHECK(AllocationCount() == before);
}

TEST_CASE("threads set inputs side by side, also just after a reload", "[runtime]") {
  constexpr std::size_t kShards = 4, kEach = 70;
  const bool within_update = GENERATE(false, true);
  Rig serial{kRunnerGraph, kHeroBank, kShards * kEach}, sharded{kRunnerGraph, kHeroBank, kShards * kEach};
  const auto serial_inputs = RunnerInputs(serial.manager);
  const auto inputs = RunnerInputs(sharded.manager);
  std::vector<Runner> bodies(kShards * kEach);
  const auto run_shard = [&](std::size_t shard) {
    const auto part = [shard](auto& all) { return std::span{all}.subspan(shard * kEach, kEach); };
    if (shard % 2 == 0) {
      sharded.system.SetInputs(part(sharded.world.entities), part(sharded.world.animators), inputs, part(bodies));
    } else {
      for (const std::uint32_t entity : part(sharded.world.entities))
        sharded.system.SetInputs(entity, inputs, bodies[entity]);
    }
    if (within_update) sharded.system.UpdateChunk(shard, part(sharded.world.entities), part(sharded.world.animators));
  };
  // Threads emit the events of a reload in any order, but each entity's keep theirs.
  const auto by_entity = [](const Rig& rig) {
    std::vector<System::Event> events{rig.system.Events().begin(), rig.system.Events().end()};
    animgraph::detail::StableSort(events, [](const auto& a, const auto& b) { return a.entity < b.entity; });
    return events;
  };

  for (std::size_t tick = 0; tick < 12; ++tick) {
    CAPTURE(tick);
    for (std::size_t i = 0; i < bodies.size(); ++i)
      bodies[i] = {
          static_cast<float>((i + tick) % 4), i % 2 == 0, (i + tick) % 5 == 0, {(i + tick) % 3 == 0 ? -1.F : 1.F, 0}};
    const std::string renamed =
        Edited(Edited(RunnerGraphWith("{'name': 'a', 'type': 'float'}"), "'to': 'walk'", "'to': 'jog'"),
               "'name': 'walk'", "'name': 'jog'");
    for (Rig* rig : {&serial, &sharded}) {
      if (tick % 3 == 2) LoadAgain(rig->manager, tick % 2 == 0 ? std::string_view{renamed} : kRunnerGraph);
    }
    serial.system.SetInputs(serial.world.entities, serial.world.animators, serial_inputs, bodies);
    serial.system.Update(0.06);

    if (within_update) sharded.system.BeginUpdate(0.06, kShards);
    std::vector<std::thread> threads;
    threads.reserve(kShards);
    for (std::size_t shard = 0; shard < kShards; ++shard) threads.emplace_back(run_shard, shard);
    for (std::thread& thread : threads) thread.join();
    if (within_update) sharded.system.EndUpdate();
    if (!within_update) sharded.system.Update(0.06);
    CHECK(sharded.world.animators == serial.world.animators);
    CHECK(by_entity(sharded) == by_entity(serial));
  }
}

}  // namespace animgraph::test
