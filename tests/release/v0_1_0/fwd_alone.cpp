// fwd.hpp with no other header of the library, and then the definitions of what it declares.
#include <animgraph/fwd.hpp>
#include <type_traits>

namespace release::fwd_alone {

struct Scene;

struct Pointers {
  animgraph::AnimationManager* manager;
  const animgraph::Bank* bank;
  const animgraph::Binding* binding;
  const animgraph::Graph* graph;
  const animgraph::BankDefinition* bank_definition;
  const animgraph::Frame* frame;
  const animgraph::GraphDefinition* graph_definition;
  const animgraph::Report* report;
  animgraph::BasicAnimator<8>* narrow_animator;
  animgraph::Animator* animator;
  animgraph::AnimationSystem<Scene>* system;
};

static_assert(std::is_same_v<animgraph::Animator, animgraph::BasicAnimator<32>>);
static_assert(
    std::is_same_v<animgraph::AnimationSystem<Scene>, animgraph::AnimationSystem<Scene, animgraph::EcsTraits<Scene>>>);

}  // namespace release::fwd_alone

#include <animgraph/animgraph.hpp>

#include "check.hpp"

namespace release::fwd_alone {

RELEASE_TEST(DeclarationsMatchDefinitions) {
  animgraph::AnimationManager manager;
  animgraph::Animator animator;
  Pointers pointers{};
  pointers.manager = &manager;
  pointers.animator = &animator;
  CHECK(pointers.manager->IsValid(*pointers.animator));
}

}  // namespace release::fwd_alone
