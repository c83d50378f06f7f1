// The automatic workload in EnTT: the shipped traits against the hand-written code in `view.each`.
#ifdef ANIMGRAPH_HAS_ENTT
#include "animgraph/adapters/entt.hpp"

#include "automatic.hpp"
#include "paired.hpp"

namespace benchmarks::in_entt {
namespace {

using Animator = animgraph::BasicAnimator<8>;
using automatic::HandAnimator;

void WriteSprite(Sprite& sprite, const animgraph::Frame& frame) { sprite = frame.src_rect; }

TEST_CASE("EnTT", "[entt]") {
  const std::size_t count = TypicalCount();
  const std::vector<Phase> phases = automatic::StartPhases(count);
  automatic::Player<> data{{}};
  entt::registry hand;
  entt::registry library;
  animgraph::AnimationSystem<entt::registry, animgraph::EnttTraits<Animator, Sprite, WriteSprite>> system{library,
                                                                                                          data.manager};
  system.ListenTo(animgraph::EventKinds::kNone);
  for (const Phase& phase : phases) {
    const entt::entity entity = hand.create();
    hand.emplace<Sprite>(entity, hand.emplace<HandAnimator>(entity, HandAnimator::At(phase)).cell());
    library.emplace<Animator>(library.create(entity));
    library.emplace<Sprite>(entity);
    automatic::Start(system, entity, {"thesee_fsm", "clips", true}, phase);
  }

  automatic::Changes hand_changes{phases};
  automatic::Changes changes{phases};
  // Flattened, or the compiler leaves the body of `each` a call.
  const auto by_hand = [&]() __attribute__((flatten)) {
    const auto view = hand.view<HandAnimator, Sprite>();
    hand_changes.Apply(
        false, [&view](Entity entity, float value) { view.get<HandAnimator>(entt::entity{entity}).velocity = value; },
        [&view](Entity entity, bool value) { view.get<HandAnimator>(entt::entity{entity}).taking_damage = value; });
    view.each([](HandAnimator& animator, Sprite& sprite) { animator.Tick(sprite); });
  };
  const auto by_library = [&] {
    changes.Apply(
        false, [&](Entity entity, float value) { system.SetParameter(entt::entity{entity}, data.velocity, value); },
        [&](Entity entity, bool value) { system.SetParameter(entt::entity{entity}, data.damage, value); });
    system.Update(kTick);
  };
  Compare({"automatic in EnTT", count, TargetAt(count, 1.8)}, {by_hand, [&] { hand_changes.Next(); }},
          {by_library, [&] { changes.Next(); }});

  std::size_t different = 0;
  hand.view<Sprite>().each(
      [&](entt::entity entity, const Sprite& sprite) { different += library.get<Sprite>(entity) == sprite ? 0U : 1U; });
  CHECK(different == 0);
}

}  // namespace
}  // namespace benchmarks::in_entt
#endif
