#include <map>
#include <utility>

#include "support/support.hpp"

namespace animgraph::test {
namespace {

// A handle that has no default value, in a world that is not contiguous.
struct Handle {
  explicit Handle(std::string text) : name(std::move(text)) {}
  std::string name;
};

struct NamedWorld {
  std::map<std::string, BasicAnimator<0>> animators;
  std::map<std::string, Rect> sprites;
  mutable int const_finds = 0;
};

struct NamedTraits {
  using Entity = Handle;
  static BasicAnimator<0>* Find(NamedWorld& world, const Handle& handle) { return &world.animators.at(handle.name); }
  static const BasicAnimator<0>* Find(const NamedWorld& world, const Handle& handle) {
    ++world.const_finds;
    return &world.animators.at(handle.name);
  }
  template <class F>
  static void ForEach(NamedWorld& world, F&& f) {
    for (auto& [name, animator] : world.animators) f(Handle{name}, animator);
  }
  static void Show(NamedWorld& world, const Handle& handle, const Frame& frame) {
    world.sprites[handle.name] = frame.src_rect;
  }
};

// Hands over the sprite column itself, in two chunks, and has no Show.
struct ColumnTraits {
  using Entity = std::uint32_t;
  static Animator* Find(World& world, Entity entity) { return &world.animators[entity]; }
  template <class F>
  static void ForEachChunk(World& world, F&& f) {
    const std::size_t half = world.entities.size() / 2;
    for (const std::size_t first : {std::size_t{0}, half}) {
      f(std::span{world.entities}.subspan(first, half), std::span{world.animators}.subspan(first, half),
        [&world, first](std::size_t index, const Frame& frame) { world.sprites[first + index].rect = frame.src_rect; });
    }
  }
};

// Its references really do expire when ForEach returns.
struct StagedTraits {
  using Entity = std::uint32_t;
  static Animator* Find(World& world, Entity entity) { return &world.animators[entity]; }
  template <class F>
  static void ForEach(World& world, F&& f) {
    std::vector<Animator> staged = world.animators;
    for (const Entity entity : world.entities) f(entity, staged[entity]);
    world.animators = staged;
  }
};

struct WrongShowTraits : ColumnTraits {
  static void Show(World& world, Entity entity, Frame& frame);
};

struct WrongTemplateShow : ColumnTraits {
  template <class SomeWorld>
  static void Show(SomeWorld& world, const Frame& frame);
};
struct WrongOverloadedShow : ColumnTraits {
  static void Show(World& world, Entity entity);
  static void Show(World& world, const Frame& frame, Entity entity);
};
struct WrongFinalShow final : ColumnTraits {
  static void Show(auto& world, Entity entity, Frame& frame);
};
class PrivateShow : public ColumnTraits {
  static void Show(World& world, Entity entity, const Frame& frame);
};
struct MemberShow : ColumnTraits {
  void Show(World& world, Entity entity, const Frame& frame);
};
struct WrongSeedOf : ColumnTraits {
  static std::uint32_t SeedOf(World& world, auto entity);
};
struct FinalWithoutShow final : ColumnTraits {};
struct TemplateShow : ColumnTraits {
  static void Show(auto& world, auto entity, const auto& frame);
};

template <class... Traits>
constexpr int kSoundTraits = (int{AnimationTraits<Traits, World>} + ...);

static_assert(
    kSoundTraits<WrongTemplateShow, WrongOverloadedShow, WrongFinalShow, PrivateShow, MemberShow, WrongSeedOf> == 0);
static_assert(kSoundTraits<FinalWithoutShow, TemplateShow> == 2);
static_assert(AnimationTraits<NamedTraits, NamedWorld> && AnimationTraits<ColumnTraits, World>);
static_assert(!AnimationTraits<WrongShowTraits, World> && !AnimationTraits<EcsTraits<int>, int>);
static_assert(std::is_trivially_copyable_v<Animator> && std::has_unique_object_representations_v<BasicAnimator<8>>);
static_assert(sizeof(BasicAnimator<8>) == 40);

}  // namespace

TEST_CASE("ForEach traits work with any copyable handle", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank};
  NamedWorld world;
  AnimationSystem<NamedWorld, NamedTraits> system{world, rig.manager};
  for (int i = 0; i < 700; ++i)
    system.Attach(Handle{world.animators.try_emplace(std::to_string(i)).first->first}, {"g", "b"});
  system.TransitionToState(Handle{"699"}, "swing");
  system.Update(0.05);
  system.Update(0.05);
  CHECK(world.sprites.size() == 700);
  CHECK(world.sprites["0"] == Rect{10, 0, 10, 10});
  CHECK(world.sprites["699"] == Rect{10, 20, 10, 10});
  CHECK(system.Events().back().entity.name == "699");
  CHECK(system.CurrentStateName(Handle{"699"}) == "swing");
  CHECK(world.const_finds == 1);
  world.sprites.clear();
  system.Refresh();
  CHECK(world.sprites.size() == 700);
}

TEST_CASE("no reference is used after ForEach has returned", "[runtime]") {
  Rig staged{kHeroGraph, kHeroBank, 300};
  Rig plain{kHeroGraph, kHeroBank, 300};
  AnimationSystem<World, StagedTraits>{staged.world, staged.manager}.Update(0.15);
  plain.Step(0.15);
  CHECK((staged.world.animators == plain.world.animators));
}

TEST_CASE("a chunk may bring its own show", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank, 1000};
  AnimationSystem<World, ColumnTraits> system{rig.world, rig.manager};
  system.TransitionToState(999, "walk");
  system.Update(0.1);
  CHECK(rig.world.sprites[499] == World::Sprite{{10, 0, 10, 10}, 0});
  CHECK(rig.world.sprites[999] == World::Sprite{{10, 10, 10, 10}, 0});
}

TEST_CASE("a manager may be moved under its systems", "[runtime]") {
  Rig rig{kHeroGraph, kHeroBank};
  const AnimationManager moved = std::move(rig.manager);
  CHECK(rig.system.TransitionToState(0, moved.GetGraph("g")->FindState("walk")));
}

}  // namespace animgraph::test
