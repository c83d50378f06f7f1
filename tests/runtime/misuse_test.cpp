// A game's own errors: each is harmless, or hits an assert that names it.
#include <functional>
#include <stdexcept>

#include "support/assert_message.hpp"
#include "support/support.hpp"

namespace animgraph::test {
namespace {

struct HookedWorld : World {
  using World::World;
  std::function<void(std::uint32_t)> on_show = [](std::uint32_t) {};
};

struct HookedOneByOne {
  using Entity = std::uint32_t;
  static Animator* Find(HookedWorld& world, Entity entity) { return &world.animators[entity]; }
  static void ForEach(HookedWorld& world, const auto& f) {
    for (const Entity entity : world.entities) f(entity, world.animators[entity]);
  }
  static void Show(HookedWorld& world, Entity entity, const Frame& frame) {
    world.on_show(entity);
    EcsTraits<World>::Show(world, entity, frame);
  }
};

struct HookedChunks : HookedOneByOne {
  static void ForEachChunk(HookedWorld& world, const auto& f) { f(world.entities, world.animators); }
};

const std::string_view kSpeedGraph =
    "{'id': 'g', 'defaultState': 'idle', 'automatic': true, 'directions': ['east', 'west'], 'parameters': ["
    "{'name': 'speed', 'type': 'float'}, {'name': 'tap', 'type': 'trigger'}], 'states': ["
    "{'name': 'idle', 'animation': 'idle', 'transitions': [{'to': 'walk', 'condition': 'speed > 1 || tap'}]},"
    "{'name': 'walk', 'animation': 'walk', 'transitions': [{'to': 'idle'}]}]}";

template <class Traits>
struct Hooked {
  explicit Hooked(std::size_t entities) : world(entities) {
    Load(manager, kSpeedGraph);
    Load(manager, kHeroBank);
    for (const std::uint32_t entity : world.entities) system.Attach(entity, {"g", "b"});
  }

  // One of each call that has a path of its own, for entity 0, with names that take the inline paths.
  std::vector<std::function<void()>> Calls() {
    const Graph& graph = *manager.GetGraph("g");
    const Inputs inputs{graph, Input{"speed", [](float speed) { return speed; }}};
    return {[this, walk = graph.FindState("walk")] { system.TransitionToState(0, walk); },
            [this] { system.EnsureState(0, HashedName{"idle"}); },
            [this, speed = graph.FindParameter("speed")] { system.SetParameter(0, speed, 2.0F); },
            [this] { system.SetParameter(0, HashedName{"speed"}, 0.0F); },
            [this, tap = graph.FindParameter("tap")] { system.Fire(0, tap); },
            [this] { system.SetDirection(0, 1, 0); },
            [this] { system.PauseAnimation(0); },
            [this] { system.Spawn(0); },
            [this] { system.Refresh(); },
            [this] { system.Update(0.001); },
            [this, inputs] { system.SetInputs(0, inputs, 2.0F); },
            [this, inputs] {
              system.SetInputs(world.entities, world.animators, inputs, std::vector<float>(world.entities.size()));
            }};
  }

  HookedWorld world;
  AnimationManager manager;
  AnimationSystem<HookedWorld, Traits> system{world, manager};
};

// Of another manager, whose first binding it has, or one of many.
Animator ForeignAnimator(int reloads) {
  Rig other{kHeroGraph, kHeroBank};
  for (int i = 0; i < reloads; ++i) ReloadText(other.manager, Json(kHeroGraph));
  other.system.TransitionToState(0, "death");
  other.Step(1);  // it holds, so no update would have a reason to look at it
  return other.world.animators[0];
}

}  // namespace

TEMPLATE_TEST_CASE("after Show has thrown, the update is whole and the system plays on", "[runtime]", HookedChunks,
                   HookedOneByOne) {
  Hooked<TestType> thrown{600};
  Hooked<TestType> plain{600};
  thrown.world.on_show = [](std::uint32_t entity) {
    if (entity % 250 == 3) throw std::runtime_error{std::to_string(entity)};
  };
  for (const double seconds : {0.05, 0.1, 0.5}) {
    CHECK((thrown.system.Fire(3, "tap") && plain.system.Fire(3, "tap")));
    CHECK_THROWS_AS(thrown.system.Update(seconds), std::runtime_error);
    plain.system.Update(seconds);
    CHECK((thrown.world.animators == plain.world.animators));
    const auto events = thrown.system.Events();
    const auto expected = plain.system.Events();
    CHECK(std::equal(events.begin(), events.end(), expected.begin(), expected.end()));
  }
  CHECK((thrown.world.sprites[599] == plain.world.sprites[599] && thrown.world.sprites[253].shows == 0));
  thrown.world.on_show = plain.world.on_show;
  CHECK_NOTHROW(thrown.system.Update(0));
  thrown.system.Refresh();
  CHECK(thrown.world.sprites[253].rect == plain.world.sprites[253].rect);
}

TEST_CASE("what Show throws in a shard comes out of EndUpdate", "[runtime]") {
  Hooked<HookedChunks> rig{3};
  rig.world.on_show = [](std::uint32_t entity) {
    if (entity > 0) throw std::runtime_error{std::to_string(entity)};
  };
  rig.system.BeginUpdate(0.1, 3);
  for (const std::size_t shard : {2U, 1U, 0U})
    rig.system.UpdateChunk(shard, std::span{rig.world.entities}.subspan(shard, 1),
                           std::span{rig.world.animators}.subspan(shard, 1));
  CHECK_THROWS_WITH(rig.system.EndUpdate(), "1");
  CHECK(rig.system.Events().size() == 3);
  CHECK_NOTHROW(rig.system.Update(0));
}

TEST_CASE("Show may query its entity, and call another system", "[runtime]") {
  Hooked<HookedChunks> legs{2};
  World torsos{2};
  System torso{torsos, legs.manager};
  const Inputs inputs{*legs.manager.GetGraph("g"), Input{"speed", [](float speed) { return speed; }}};
  legs.world.on_show = [&](std::uint32_t entity) {
    if (legs.system.CurrentFrame(entity) == 1 && torso.Attach(entity, {"g", "b"}))
      torso.SetInputs(entity, inputs, 2.0F);
  };
  legs.system.Update(0.1);
  torso.Update(0);
  CHECK(torso.CurrentStateName(1) == "walk");
}

TEST_CASE("Attach and Restore work over another manager's animator, or over noise", "[runtime]") {
  Rig rig{kSpeedGraph, kHeroBank, 2};
  rig.Step(0);
  const Animator fresh = rig.world.animators[1];
  Animator noise = fresh;
  detail::Access::DataOf(noise).core.state = 999;
  for (const Animator& stranger : {ForeignAnimator(0), ForeignAnimator(600), noise}) {
    CHECK_FALSE(rig.manager.IsValid(stranger));
    rig.world.animators = {stranger, stranger};
    CHECK((rig.system.Attach(0, {"g", "b"}) && rig.system.Restore(1, rig.system.Save(0))));
    CHECK(rig.Step(0) == Lines{"enter idle"});
    CHECK((rig.world.animators == std::vector{fresh, fresh}));
  }
}

TEST_CASE("managers that make the same binds in the same order share animators", "[runtime]") {
  Rig first{kHeroGraph, kHeroBank};
  Rig second{kHeroGraph, kHeroBank};
  first.system.TransitionToState(0, "walk");
  second.world.animators = first.world.animators;
  second.Step(0.1);
  CHECK(second.world.sprites[0].rect == Rect{10, 10, 10, 10});
}

TEST_CASE("assigning to a manager leaves its systems' names alive, and a new system works", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank};
  rig.Step(0);
  rig.manager = AnimationManager{};
  CHECK(rig.system.Events()[0].name == "idle");
  Load(rig.manager, kSpeedGraph);
  rig.system = System{rig.world, rig.manager};
  CHECK((rig.system.Attach(0, {.graph = "g"}) && rig.system.Fire(0, "tap")));

  AnimationManager other;
  std::swap(rig.manager, other);
  CHECK(rig.Step(0) == Lines{"enter idle", "exit idle", "enter walk"});
}

#ifdef ANIMGRAPH_TEST_ASSERTS

TEMPLATE_TEST_CASE("each call from inside Show hits an assert", "[runtime]", HookedChunks, HookedOneByOne) {
  Hooked<TestType> rig{2};
  std::vector<std::function<void()>> calls = rig.Calls();
  calls.emplace_back([&rig] { rig.system.DiscardEvents(); });
  calls.emplace_back([&rig] { rig.manager.UnloadBank("b"); });
  calls.emplace_back([&rig] { rig.manager.Bind({.graph = "g"}); });
  for (const auto& call : calls) {
    rig.world.on_show = [&call](std::uint32_t) { call(); };
    const std::string message = AssertMessageOf([&rig] { rig.system.Update(0.1); });
    INFO(&call - calls.data() << ": " << message);
    CHECK((message.find("inside Show") != std::string::npos || message.find("already running") != std::string::npos));
  }
}

TEMPLATE_TEST_CASE("each use of another manager's animator hits an assert", "[runtime]", HookedChunks, HookedOneByOne) {
  Hooked<TestType> rig{2};
  std::vector<std::function<void()>> calls = rig.Calls();
  calls.emplace_back([&rig] { rig.system.CurrentFrame(0); });
  rig.world.animators[0] = ForeignAnimator(GENERATE(0, 600));
  for (const auto& call : calls) {
    INFO(&call - calls.data());
    CHECK(AssertMessageOf(call).find("another manager") != std::string::npos);
  }
}

TEST_CASE("an unload from inside the Show of a Refresh hits an assert", "[runtime]") {
  Hooked<HookedChunks> rig{1};
  rig.world.on_show = [&rig](std::uint32_t) { rig.manager.UnloadBank("b"); };
  CHECK(AssertMessageOf([&rig] { rig.system.Refresh(); }).find("inside Show") != std::string::npos);
}

TEST_CASE("a manager with the same ids but other data is another manager", "[runtime]") {
  const Rig old{kSpeedGraph, kHeroBank};
  using Files = std::pair<std::string, std::string>;
  for (const auto& [graph, bank] :
       {Files{Edited(kSpeedGraph, "speed > 1", "speed > 2"), kHeroBank},
        Files{Edited(kSpeedGraph, "'east', 'west'", "'west', 'east'"), kHeroBank},
        Files{Edited(kSpeedGraph, "'animation': 'idle'", "'animation': 'death'"), kHeroBank},
        Files{kSpeedGraph, Edited(Edited(kHeroBank, "'end': 3", "'end': 4"), "'end': 11", "'end': 10")}}) {
    Rig rig{graph, bank};
    rig.world.animators = old.world.animators;
    CHECK(AssertMessageOf([&rig] { rig.system.Update(0); }).find("another manager") != std::string::npos);
  }
}

TEST_CASE("a system whose manager was assigned to hits an assert", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank};
  rig.manager = AnimationManager{};
  CHECK(AssertMessageOf([&rig] { rig.system.Update(0.1); }).find("assigned to") != std::string::npos);
  CHECK(AssertMessageOf([&rig] { rig.system.Attach(0, {"g", "b"}); }).find("assigned to") != std::string::npos);
}

#endif

}  // namespace animgraph::test
