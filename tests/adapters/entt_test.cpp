#ifdef ANIMGRAPH_HAS_ENTT
#include "animgraph/adapters/entt.hpp"

#include "support/support.hpp"

namespace animgraph::test {
namespace {

void WriteRect(Rect& sprite, const Frame& frame) { sprite = frame.src_rect; }

}  // namespace

TEST_CASE("EnTT's pages are walked whole, with holes, dead entities and missing sprites", "[adapters]") {
  Rig plain{kHeroGraph, kHeroBank, 2500};
  const bool in_step = GENERATE(false, true);  // whether the two storages have the same order
  const auto has_sprite = [in_step](std::uint32_t index) { return in_step || index % 5 != 0; };
  entt::registry registry;
  AnimationSystem<entt::registry, EnttTraits<Animator, Rect, WriteRect>> system{registry, plain.manager};
  system.Update(1);
  std::vector<entt::entity> entities;
  for (const std::uint32_t index : plain.world.entities) {
    const entt::entity entity = entities.emplace_back(registry.create());
    registry.emplace<Animator>(entity);
    if (has_sprite(index)) registry.emplace<Rect>(entity);
    system.Attach(entity, {"g", "b"});
    system.SetPlaybackSpeed(entity, index % 7);
    plain.system.SetPlaybackSpeed(index, index % 7);
  }
  for (std::size_t index = 0; index < entities.size(); index += 9) registry.destroy(entities[index]);
  registry.emplace<Animator>(registry.create());  // takes the number of a dead entity
  for (int tick = 0; tick < 5; ++tick) {
    system.Update(0.03);
    plain.system.Update(0.03);
  }
  for (const std::uint32_t index : plain.world.entities) {
    if (index % 9 == 0) {
      if (system.TransitionToState(entities[index], "walk").reason() != Reason::kNoAnimator) FAIL(index);
    } else if (registry.get<Animator>(entities[index]) != plain.world.animators[index] ||
               (has_sprite(index) && registry.get<Rect>(entities[index]) != plain.world.sprites[index].rect)) {
      FAIL(index);
    }
  }
  CHECK(system.CurrentStateName(entt::null).empty());

  AnimationSystem<entt::registry, EnttTraits<>> without_sprites{registry, plain.manager};
  without_sprites.Update(0.1);
  CHECK(without_sprites.CurrentFrame(entities[1]) == 2);

  system.BeginUpdate(0.1, 1);
  system.UpdateChunk(0, {&entities[1], 1}, {&registry.get<Animator>(entities[1]), 1});
  system.EndUpdate();
  CHECK(registry.get<Rect>(entities[1]) == Rect{30, 0, 10, 10});
}

}  // namespace animgraph::test
#endif
