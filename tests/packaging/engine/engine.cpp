#include "engine.hpp"

animgraph::StateId Find(const animgraph::AnimationManager& manager, const char* state) {
  return manager.GetGraph("character_fsm")->FindState(state);
}

void Tick(System& system) { system.Update(0.1); }
