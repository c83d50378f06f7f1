// Stops in Look() with animators in many situations, for a debugger to print.
#include <animgraph/animgraph.hpp>
#include <animgraph/json.hpp>
#include <array>

template <class AnimatorType>
struct Traits {
  using Entity = std::size_t;
  using World = std::array<AnimatorType, 4>;
  static AnimatorType* Find(World& world, Entity e) { return &world.at(e); }
  static void ForEach(World& world, auto&& f) {
    for (Entity e = 0; e < world.size(); ++e) f(e, world.at(e));
  }
};

template <std::size_t Room>
struct Cast {
  std::array<animgraph::BasicAnimator<Room>, 4> animators{};
  animgraph::AnimationSystem<decltype(animators), Traits<animgraph::BasicAnimator<Room>>> system;

  explicit Cast(animgraph::AnimationManager& manager) : system{animators, manager} {}
};

static void Look(const animgraph::BasicAnimator<64>* heroes, const animgraph::BasicAnimator<0>* extras) {
  static_cast<void>(heroes == nullptr || extras == nullptr);
}

int main() {
  animgraph::AnimationManager manager;
  animgraph::LoadDirectory(manager, "animgraph/Gamedata/Animations");
  Cast<64> heroes{manager};
  heroes.system.Attach(0, {"ranger_fsm", "ranger"});
  heroes.system.SetParameter(0, "speed_x", -100);
  heroes.system.SetDirection(0, "left");
  heroes.system.Attach(1, {"action_hero_fsm", "action_hero"});
  heroes.system.SetParameter(1, "weapon", "spear");
  heroes.system.Update(0.125);
  heroes.system.Fire(0, "input.lunge");
  heroes.system.PauseAnimation(0);

  Cast<0> extras{manager};
  extras.system.Attach(0, {.bank = "thesee"});
  extras.system.PlayAnimation(0, "hit");
  extras.system.SetPlaybackSpeed(0, 2);
  for (const std::size_t e : {1U, 2U}) extras.system.Attach(e, {"character_fsm", "character"});
  extras.system.Update(1.0);
  extras.system.TransitionToState(1, "walk");
  extras.system.TravelTo(2, "run");
  manager.UnloadBank("thesee");
  Look(heroes.animators.data(), extras.animators.data());
}
