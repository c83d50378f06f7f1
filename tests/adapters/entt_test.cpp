#ifdef ANIMGRAPH_HAS_ENTT
#include "animgraph/adapters/entt.hpp"

#include <limits>

#include "support/support.hpp"

namespace animgraph::test {
namespace {

void WriteRect(Rect& sprite, const Frame& frame) { sprite = frame.src_rect; }

struct EnttBody {
  float speed = 0;
};

template <std::size_t kPage>
struct Paged {
  Rect rect;
  float speed = 0;
};

void WritePaged(Paged<16>& sprite, const Frame& frame) { sprite.rect = frame.src_rect; }

using PagedAnimator = BasicAnimator<40>;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): EnTT's names
template <std::size_t kPage>
struct PageTraits {
  static constexpr bool in_place_delete = false;
  static constexpr std::size_t page_size = kPage;
};
// NOLINTEND(readability-identifier-naming)

}  // namespace animgraph::test

template <std::size_t kPage>
struct entt::component_traits<animgraph::test::Paged<kPage>> : animgraph::test::PageTraits<kPage> {};
template <>
struct entt::component_traits<animgraph::test::PagedAnimator> : animgraph::test::PageTraits<64> {};

namespace animgraph::test {

TEST_CASE("EnTT's components may have pages smaller or larger than the animators'", "[adapters]") {
  constexpr std::size_t kCount = 2500;
  Rig hero{kHeroGraph, kHeroBank};
  entt::registry registry;
  AnimationSystem<entt::registry, EnttTraits<PagedAnimator, Paged<16>, WritePaged>> system{registry, hero.manager};
  for (std::size_t index = 0; index < kCount; ++index) {
    const entt::entity entity = registry.create();
    registry.emplace<PagedAnimator>(entity);
    registry.emplace<Paged<16>>(entity);
    system.Attach(entity, {"g", "b"});
  }
  system.Update(0.15);
  hero.system.Update(0.15);
  std::size_t shown = 0;
  registry.view<Paged<16>>().each([&](const Paged<16>& sprite) { shown += sprite.rect == hero.world.sprites[0].rect; });
  CHECK(hero.world.sprites[0].rect != Rect{});
  CHECK(shown == kCount);

  Rig rig{GraphIf("speed > 1"), ""};
  entt::registry bodies;
  AnimationSystem<entt::registry, EnttTraits<>> driven{bodies, rig.manager};
  for (std::size_t index = 0; index < kCount; ++index) {
    const entt::entity entity = bodies.create();
    bodies.emplace<Animator>(entity, rig.world.animators[0]);
    bodies.emplace<Paged<2048>>(entity).speed = static_cast<float>(index % 3);
  }
  const Inputs inputs{*rig.manager.GetGraph("g"), Input{"speed", &Paged<2048>::speed}};
  CHECK(SetInputs<Paged<2048>>(driven, bodies, inputs).ok());
  driven.Update(0);
  bodies.view<Paged<2048>>().each([&](entt::entity entity, const Paged<2048>& body) {
    if (driven.CurrentStateName(entity) != (body.speed > 1 ? "b" : "a")) FAIL(entt::to_integral(entity));
  });
}

TEST_CASE("a look-up in EnTT creates no storage, so shards may make it side by side", "[adapters]") {
  entt::registry registry;
  const entt::entity entity = registry.create();
  EnttTraits<Animator, Rect, WriteRect>::Show(registry, entity, Frame{});
  CHECK(EnttTraits<>::Find(registry, entity) == nullptr);
  CHECK(registry.storage().begin() == registry.storage().end());
}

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

TEST_CASE("EnTT's bodies reach their animators in any order, and entities without one are skipped", "[adapters]") {
  constexpr std::size_t kCount = 2500;
  // Pages are in step up to the first entity without a body.
  const std::size_t first_bodiless = GENERATE(0U, 1500U, 2400U, 2500U);
  const auto has_body = [=](std::size_t index) { return index < first_bodiless || index % 100 != 0; };
  const auto is_refused = [](std::size_t index) { return index == 1101 || index == 1103 || index == 2301; };
  Rig rig{GraphIf("speed > 1"), ""};
  const Inputs inputs{*rig.manager.GetGraph("g"), Input{"speed", &EnttBody::speed}};
  entt::registry registry, viewed;
  AnimationSystem<entt::registry, EnttTraits<>> system{registry, rig.manager}, viewed_system{viewed, rig.manager};
  CHECK(SetInputs<EnttBody>(system, registry, inputs).ok());
  std::vector<entt::entity> entities;
  for (std::size_t index = 0; index < kCount; ++index) {
    const entt::entity entity = entities.emplace_back(viewed.create(registry.create()));
    const float speed = is_refused(index) ? std::numeric_limits<float>::quiet_NaN() : static_cast<float>(index % 3);
    for (entt::registry* each : {&registry, &viewed}) {
      each->emplace<Animator>(entity, rig.world.animators[0]);
      if (has_body(index)) each->emplace<EnttBody>(entity, speed);
    }
  }
  registry.emplace<EnttBody>(registry.create());

  const SpanResult result = SetInputs<EnttBody>(system, registry, inputs);
  CHECK(result.reason() == Reason::kBadValue);
  CHECK(result.refused() == 3);
  CHECK(result.first_refused() == 1101);
  viewed.view<EnttBody>().each(
      [&](entt::entity entity, const EnttBody& body) { viewed_system.SetInputs(entity, inputs, body); });
  system.Update(0);
  viewed_system.Update(0);
  for (std::size_t index = 0; index < kCount; ++index) {
    const bool fast = has_body(index) && !is_refused(index) && index % 3 == 2;
    if (system.CurrentStateName(entities[index]) != (fast ? "b" : "a") ||
        registry.get<Animator>(entities[index]) != viewed.get<Animator>(entities[index])) {
      FAIL(index);
    }
  }
}

}  // namespace animgraph::test
#endif
