#pragma once

#include <animgraph/animgraph.hpp>

struct Traits {
  using Entity = int;
  static animgraph::Animator* Find(animgraph::Animator& only, int /*entity*/) { return &only; }
  static void ForEach(animgraph::Animator& only, auto&& f) { f(0, only); }
};
using System = animgraph::AnimationSystem<animgraph::Animator, Traits>;

[[gnu::visibility("default")]] bool Load(animgraph::AnimationManager& manager);
[[gnu::visibility("default")]] animgraph::StateId Find(const animgraph::AnimationManager& manager, const char* state);
[[gnu::visibility("default")]] void Tick(System& system);
