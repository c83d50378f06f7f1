// Instances of a prefab.
#include <set>

#include "support/support.hpp"

namespace animgraph::test {

TEST_CASE("a spawned copy enters, announces and shows its frame, and keeps its place", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank, 2};
  rig.system.Release(1);
  rig.system.TransitionToState(0, "swing");
  rig.Step(0.15);
  rig.world.animators[1] = rig.world.animators[0];
  CHECK(rig.Step(0).empty());
  CHECK(rig.world.sprites[1].shows == 0);

  REQUIRE(rig.system.Spawn(1));
  CHECK(rig.Step(0) == Lines{"enter swing", "open blade", "event whoosh"});
  CHECK(rig.world.sprites[1] == World::Sprite{{10, 20, 10, 10}, 1});
  CHECK(rig.world.animators[1] == rig.world.animators[0]);
}

TEST_CASE("a copy that holds, is paused or is stopped shows too, and stays so", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank, 2};
  rig.system.TransitionToState(0, "death");
  const int kind = GENERATE(0, 1, 2);
  rig.Step(kind == 0 ? 1 : 0.1);
  if (kind == 1) rig.system.PauseAnimation(0);
  if (kind == 2) rig.system.StopAnimation(0);
  rig.Step(0);
  rig.world.animators[1] = rig.world.animators[0];
  REQUIRE(rig.system.Spawn(1));
  CHECK(rig.Step(0.05) == Lines{"enter death"});
  CHECK(rig.world.sprites[1].rect == rig.world.sprites[0].rect);
  CHECK((rig.system.IsAnimationComplete(1) == (kind == 0) && rig.system.IsPaused(1) == (kind == 1) &&
         rig.system.IsStopped(1) == (kind == 2)));
}

TEST_CASE("instances of a state that draws are as if each had been attached", "[runtime]") {
  const std::string graph =
      detail::Join({"{'id': 'g', 'defaultState': 'idle', 'states': [{'name': 'idle', 'transitions': [], ",
                    GENERATE("'animation': 'idle', 'start': 'random'",
                             "'animation': [{'clip': 'idle', 'weight': 1}, {'clip': 'walk', 'weight': 1}]"),
                    "}]}"});
  Rig attached{graph, kHeroBank, 40};
  Rig spawned{graph, kHeroBank, 40};
  spawned.Step(0.25);
  const Animator prefab = spawned.world.animators[7];
  for (const std::uint32_t entity : spawned.world.entities) {
    spawned.world.animators[entity] = prefab;
    REQUIRE(spawned.system.Spawn(entity));
  }
  CHECK(spawned.Step(0.01) == attached.Step(0.01));
  CHECK((spawned.world.animators == attached.world.animators));
  std::set<std::pair<int, int>> pictures;
  for (const World::Sprite& sprite : spawned.world.sprites) pictures.emplace(sprite.rect.x, sprite.rect.y);
  CHECK(pictures.size() > 1);
}

TEST_CASE("an old prefab spawns under the new data, without the events of the change", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank};
  rig.system.TransitionToState(0, "swing");
  rig.Step(0.15);
  const Animator prefab = rig.world.animators[0];
  REQUIRE(ReloadText(rig.manager, Json(Edited(kHeroBank, "'blade'", "'edge'"))).ok());
  REQUIRE(rig.system.Spawn(0));
  CHECK(rig.Step(0) == Lines{"enter swing", "open edge", "event whoosh"});

  rig.manager.UnloadBank("b");
  rig.world.animators[0] = prefab;
  CHECK(rig.system.Spawn(0) == Reason::kNoAnimator);
  CHECK(rig.Step(0) == Lines{"released g"});
  CHECK(rig.system.Spawn(1) == Reason::kNoAnimator);
}

TEST_CASE("a copy without a graph shows its clip", "[runtime]") {
  Rig rig{"", kHeroBank, 2};
  rig.system.PlayAnimation(0, "walk");
  rig.Step(0.1);
  rig.world.animators[1] = rig.world.animators[0];
  REQUIRE(rig.system.Spawn(1));
  CHECK(rig.Step(0).empty());
  CHECK(rig.world.sprites[1].rect == Rect{10, 10, 10, 10});
}

}  // namespace animgraph::test
