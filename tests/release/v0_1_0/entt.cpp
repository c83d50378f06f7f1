// adapters/entt.hpp.
#ifdef ANIMGRAPH_HAS_ENTT
#include <animgraph/adapters/entt.hpp>
#include <cstdint>
#include <entt/entity/registry.hpp>
#include <type_traits>
#include <utility>

#include "stage.hpp"

namespace release::entt_traits {
using namespace animgraph;

static void WriteRect(Rect& sprite, const Frame& frame) { sprite = frame.src_rect; }

RELEASE_TEST(SpritesFollowAnimators) {
  using Traits = EnttTraits<Animator, Rect, WriteRect>;
  Stage stage;
  entt::registry registry;
  AnimationSystem<entt::registry, Traits> system{registry, stage.manager};
  const Traits::Entity unseen = registry.create();
  const entt::entity seen = registry.create();
  registry.emplace<Rect>(seen);
  for (const entt::entity entity : {unseen, seen}) {
    registry.emplace<Animator>(entity);
    CHECK(system.Attach(entity, {"guard_fsm", "hero"}) && system.TransitionToState(entity, "walk"));
  }
  system.Update(0.1);
  CHECK(registry.get<Rect>(seen).x == 16 && system.CurrentFrame(unseen) == 1);
  system.BeginUpdate(0.1, 1);
  Traits::ForEachChunk(
      registry, [&](auto entities, auto animators, auto show) { system.UpdateChunk(0, entities, animators, show); });
  system.EndUpdate();
  CHECK(registry.get<Rect>(seen).x == 32);
  Traits::Show(registry, seen, Frame{});
  CHECK(registry.get<Rect>(seen) == Rect{} && Traits::Find(registry, seen) == &registry.get<Animator>(seen));
  registry.destroy(seen);
  CHECK(!Traits::Find(std::as_const(registry), seen) && system.Reset(seen) == Reason::kNoAnimator);
}

enum class WideEntity : std::uint64_t {};

RELEASE_TEST(TheRegistryAndTheAnimatorMayBeOthers) {
  using Registry = entt::basic_registry<WideEntity>;
  static_assert(std::is_same_v<EnttTraits<>, EnttTraits<Animator, void, nullptr, entt::registry>>);
  Stage stage;
  Registry registry;
  AnimationSystem<Registry, EnttTraits<BasicAnimator<0>, void, nullptr, Registry>> system{registry, stage.manager};
  const WideEntity entity = registry.create();
  registry.emplace<BasicAnimator<0>>(entity);
  CHECK(system.Attach(entity, {"guard_fsm", "hero"}));
  system.Update(0.2);
  CHECK(system.CurrentFrame(entity) == 1);
}

}  // namespace release::entt_traits
#endif
