#include "library.hpp"

using animgraph::facade::AnimationManager;
using animgraph::facade::AnimationSystem;

const void* LibraryManager() { return &AnimationManager::Get(); }

void LibraryAdopt(AnimationSystem& of_host) { AnimationSystem::Adopt(of_host); }

bool LibraryWalk(animgraph::facade::ECS_Entity entity) {
  return AnimationManager::Get().GetGraph("character_fsm") != nullptr &&
         AnimationSystem::TransitionToState(entity, "walk");
}
