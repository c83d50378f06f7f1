// No ECS at all: game objects on the heap, with pointers as handles. A knight has two animators.
#include <animgraph/animgraph.hpp>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

#include "gamedata.hpp"

namespace {

struct Layer {
  animgraph::BasicAnimator<0> animator;  // enough for any manual graph
  animgraph::Rect sprite;
};

struct Knight {
  std::string name;
  Layer legs{};
  Layer sword{};
};

using Scene = std::vector<std::unique_ptr<Knight>>;

// One system for each animator, so one traits class for each layer.
template <Layer Knight::*kLayer>
struct LayerTraits {
  using Entity = Knight*;

  static animgraph::BasicAnimator<0>* Find(Scene& /*scene*/, Knight* knight) {
    return knight != nullptr ? &(knight->*kLayer).animator : nullptr;
  }

  template <class F>
  static void ForEach(Scene& scene, F&& f) {
    for (const std::unique_ptr<Knight>& knight : scene) f(knight.get(), ((*knight).*kLayer).animator);
  }

  static void Show(Scene& /*scene*/, Knight* knight, const animgraph::Frame& frame) {
    (knight->*kLayer).sprite = frame.src_rect;
  }
};

}  // namespace

int main() {
  animgraph::AnimationManager manager;
  if (!LoadGamedata(manager)) return 1;
  Scene scene;
  animgraph::AnimationSystem<Scene, LayerTraits<&Knight::legs>> legs{scene, manager};
  animgraph::AnimationSystem<Scene, LayerTraits<&Knight::sword>> swords{scene, manager};

  Knight* knight = scene.emplace_back(std::make_unique<Knight>(Knight{"Thésée"})).get();
  if (!legs.Attach(knight, {.graph = "character_fsm", .bank = "character"})) return 1;
  if (!swords.Attach(knight, {.graph = "combat_combo_fsm", .bank = "combat_combo"})) return 1;

  legs.TransitionToState(knight, "walk");
  swords.TransitionToState(knight, "attack1");
  legs.Update(0.25);
  swords.Update(0.25);
  std::cout << "legs: " << legs.CurrentStateName(knight) << " at " << knight->legs.sprite.x << ','
            << knight->legs.sprite.y << '\n'
            << "sword: " << swords.CurrentStateName(knight) << " at " << knight->sword.sprite.x << ','
            << knight->sword.sprite.y << '\n';

  // Releasing closes what is open. Its events name the knight, so he must live until they are read.
  swords.Release(knight);
  swords.Update(0);
  for (const auto& event : swords.Events())
    std::cout << event.entity->name << ": " << ToString(event.kind) << ' ' << event.name << '\n';
}
