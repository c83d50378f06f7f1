// A world that is one animator, large enough for any graph.
#pragma once

#include "animgraph/animgraph.hpp"

namespace animgraph::tools {

using Actor = BasicAnimator<kMaxRoom>;

inline constexpr int kEntity = 0;

struct ActorTraits {
  using Entity = int;
  static Actor* Find(Actor& actor, Entity /*entity*/) { return &actor; }
  template <class F>
  static void ForEach(Actor& actor, F&& f) {
    f(kEntity, actor);
  }
};

using ActorSystem = AnimationSystem<Actor, ActorTraits>;

}  // namespace animgraph::tools
