// Each form that traits may take. stage.hpp has the specialization of EcsTraits.
#include <animgraph/animgraph.hpp>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "stage.hpp"

namespace release::traits {
using namespace animgraph;

// It has no default value and no ==.
struct Handle {
  explicit Handle(std::string text) : name(std::move(text)) {}
  std::string name;
};

struct Objects {
  std::map<std::string, BasicAnimator<0>> animators;
  std::map<std::string, Rect> sprites;
  mutable int const_finds = 0;
};

struct ObjectTraits {
  using Entity = Handle;
  static BasicAnimator<0>* Find(Objects& objects, const Handle& handle) { return &objects.animators[handle.name]; }
  static const BasicAnimator<0>* Find(const Objects& objects, const Handle& handle) {
    ++objects.const_finds;
    return &objects.animators.at(handle.name);
  }
  template <class F>
  static void ForEach(Objects& objects, F&& f) {
    for (auto& [name, animator] : objects.animators) f(Handle{name}, animator);
  }
  static void Show(Objects& objects, const Handle& handle, const Frame& frame) {
    objects.sprites[handle.name] = frame.src_rect;
  }
};

struct FindOnly {
  using Entity = unsigned;
  static Animator* Find(World& world, Entity entity) { return &world.animators[entity]; }
};

// No Show, and references that expire when ForEach returns.
struct StagedTraits : FindOnly {
  static void ForEach(World& world, auto f) {
    std::vector<Animator> staged = world.animators;
    for (const Entity entity : world.entities) f(entity, staged[entity]);
    world.animators = staged;
  }
};

// A chunk for each entity, with its own way to show.
struct ColumnTraits : FindOnly {
  template <class F>
  static void ForEachChunk(World& world, F&& f) {
    for (std::size_t first = 0; first < world.entities.size(); ++first) {
      f(std::span{world.entities}.subspan(first, 1), std::span{world.animators}.subspan(first, 1),
        [&world, first](std::size_t index, const Frame& frame) { world.sprites[first + index] = frame; });
    }
  }
};

struct UnseenChunkTraits : FindOnly {
  static void ForEachChunk(World& world, const auto& f) {
    f(std::span<const Entity>{world.entities}, std::span<Animator>{world.animators});
  }
};

// The entity is a pointer, and the animator has more room.
struct Actor {
  BasicAnimator<64> animator;
};

struct ActorTraits {
  using Entity = Actor*;
  static BasicAnimator<64>* Find(std::vector<Actor>& /*actors*/, Entity actor) { return &actor->animator; }
  static void ForEach(std::vector<Actor>& actors, auto&& f) {
    for (Actor& actor : actors) f(&actor, actor.animator);
  }
};

struct WrongShowTraits : ColumnTraits {
  static void Show(World& world, Entity entity, Frame& frame);
};

static_assert(AnimationTraits<ObjectTraits, Objects> && AnimationTraits<EcsTraits<World>, World>);
static_assert(!AnimationTraits<FindOnly, World> && !AnimationTraits<WrongShowTraits, World>);
static_assert(!AnimationTraits<EcsTraits<int>, int>);

RELEASE_TEST(AnyCopyableHandleWillDo) {
  Stage stage;
  Objects objects;
  AnimationSystem<Objects, ObjectTraits> system{objects, stage.manager};
  static_assert(std::is_same_v<decltype(system)::Animator, BasicAnimator<0>>);
  const Handle guard{"guard"};
  CHECK_TEXT(CodesOf(system.Attach(guard, {"hero_fsm", "hero"})), "error no-room");
  CHECK(system.Attach(guard, {"guard_fsm", "hero"}) && system.TransitionToState(guard, "walk"));
  CHECK(system.SetParameter(guard, "speed", 1) == Reason::kManualGraph);
  system.Update(0.1);
  REQUIRE(system.Events().size() == 4);
  CHECK(system.Events().back().entity.name == "guard" && objects.sprites["guard"] == Rect{16, 24, 16, 24});
  CHECK(system.CurrentStateName(guard) == "walk" && objects.const_finds > 0);
  objects.sprites.clear();
  system.Refresh();
  CHECK(objects.sprites.size() == 1);
}

template <class Traits>
void CheckWalk(int sprite_x) {
  Stage stage{3};
  AnimationSystem<World, Traits> system{stage.world, stage.manager};
  CHECK(system.Attach(2, {"hero_fsm", "hero"}) && system.SetParameter(2, "speed", 1));
  system.Update(0.25);
  CHECK_TEXT(TraceOf(system.Events()), "enter idle@0, exit idle@0, enter walk@0, event step@100000");
  CHECK(system.CurrentFrame(2) == 2 && stage.world.sprites[2].src_rect.x == sprite_x);
  stage.world.sprites[2] = {};
  system.Refresh();
  CHECK(stage.world.sprites[2].src_rect.x == sprite_x);
}

RELEASE_TEST(EachWayOfVisitingPlaysAlike) {
  CheckWalk<EcsTraits<World>>(32);
  CheckWalk<ColumnTraits>(32);
  CheckWalk<StagedTraits>(0);
  CheckWalk<UnseenChunkTraits>(0);
}

RELEASE_TEST(ASaveFitsAnotherRoom) {
  HeroStage stage;
  std::vector<Actor> actors(1);
  AnimationSystem<std::vector<Actor>, ActorTraits> system{actors, stage.manager};
  CHECK(system.Restore(actors.data(), stage.system.Save(0)));
  system.Update(0.5);
  stage.system.Update(0.5);
  CHECK(system.Checksum(actors.data()) == stage.system.Checksum(0));
}

}  // namespace release::traits
