// Loads and connects here, makes a request in a shared library, and updates here.
#include <animgraph/json.hpp>
#include <iostream>

#include "library.hpp"

using namespace animgraph::facade;

int main() {
  VisualAnimation_data hero{.bankId = "character", .graphId = "character_fsm"};
  AnimationManager::Get().LoadDirectory("Gamedata/Animations");
  AnimationSystem::Connect(
      {.find = [&](ECS_Entity) { return &hero; }, .for_each = [&](const auto& visit) { visit(1, hero); }});

  if (LibraryManager() != &AnimationManager::Get()) {
    std::cout << "the library adopts the game's singletons\n";
    LibraryAdopt(AnimationSystem::Get());
  }
  if (!LibraryWalk(1)) return 1;
  AnimationSystem::Update(0.25);
  std::cout << hero.currentStateName << ' ' << hero.currentFrame << '\n';
}
