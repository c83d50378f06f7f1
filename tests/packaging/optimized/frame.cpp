// The inline paths of a frame, in a world so small that the compiler knows every bound.
#include <animgraph/animgraph.hpp>
#include <array>

struct Body {
  float x, y;
  bool grounded;
};

struct World {
  std::array<unsigned, 3> entities{0, 1, 2};
  std::array<animgraph::Animator, 3> animators{};
  std::array<animgraph::Rect, 3> sprites{};
};

template <>
struct animgraph::EcsTraits<World> {
  using Entity = unsigned;
  static Animator* Find(World& world, Entity e) { return e < world.animators.size() ? &world.animators[e] : nullptr; }
  static void ForEachChunk(World& world, auto&& f) { f(world.entities, world.animators); }
  static void Show(World& world, Entity e, const Frame& frame) { world.sprites[e] = frame.src_rect; }
};

bool Play(animgraph::AnimationManager& manager, World& world, const std::array<Body, 3>& bodies) {
  using animgraph::Input;
  const auto heading = [](const Body& body) { return animgraph::PointF{body.x, body.y}; };
  const animgraph::Inputs inputs{*manager.GetGraph("hero"), Input{"speed", &Body::x},
                                 Input{"grounded", &Body::grounded}, animgraph::Facing{heading}};
  animgraph::AnimationSystem<World> system{world, manager};
  const bool accepted = system.SetInputs(world.entities, world.animators, inputs, bodies) &&
                        system.SetInputs(0, inputs, bodies[0]) && system.SetParameter(1, "speed", bodies[1].x) &&
                        system.Fire(1, "attack") && system.TransitionToState(2, "walk");
  system.Update(0.1);
  return accepted;
}
