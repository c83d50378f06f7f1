#include <iostream>

#include "engine.hpp"

int main() {
  animgraph::AnimationManager manager;
  animgraph::Animator animator;
  System system{animator, manager};
  if (!Load(manager) || !system.Attach(0, {.graph = "character_fsm", .bank = "character"})) return 1;
  if (!system.TransitionToState(0, Find(manager, "jump")) || Find(manager, "fly") != animgraph::StateId{}) return 1;
  Tick(system);
  system.Update(0.1);
  std::cout << system.CurrentStateName(0) << " at frame " << system.CurrentFrame(0) << '\n';
}
