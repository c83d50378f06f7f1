// A guard whose behaviour tree patrols, and chases a player that it sees. The graph is built in code, without JSON.
#include <animgraph/build.hpp>
#include <cmath>
#include <functional>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#include "tiny_ecs.hpp"

namespace {

enum class Status { kSuccess, kFailure, kRunning };
using Node = std::function<Status()>;

// Runs its children until one gives something other than `go_on`.
Node Composite(Status go_on, std::vector<Node> children) {
  return [go_on, children = std::move(children)] {
    for (const Node& child : children) {
      if (const Status status = child(); status != go_on) return status;
    }
    return go_on;
  };
}

Node Sequence(std::vector<Node> children) { return Composite(Status::kSuccess, std::move(children)); }
Node Selector(std::vector<Node> children) { return Composite(Status::kFailure, std::move(children)); }

// A tree runs every tick, so it uses EnsureState: asking for the current state succeeds and restarts nothing.
Node ChangeAnimationState(animgraph::AnimationSystem<World>& system, Entity entity, std::string state) {
  return [&system, entity, state = std::move(state)] {
    return system.EnsureState(entity, state) ? Status::kSuccess : Status::kFailure;
  };
}

animgraph::Report AddGuard(animgraph::AnimationManager& manager) {
  using Range = animgraph::FrameRangeDefinition;
  animgraph::Report report = LoadDefinition(
      manager,
      animgraph::GraphDefinition{
          .id = "guard_fsm",
          .default_state = "patrol",
          .states = {{.name = "patrol", .animation = "walk", .transitions = {{.to = "alert"}}},
                     {.name = "alert", .animation = "start", .transitions = {{.to = "chase"}, {.to = "patrol"}}},
                     {.name = "chase", .animation = "run", .transitions = {{.to = "patrol"}}}}});
  report.Append(LoadDefinition(
      manager, animgraph::BankDefinition{
                   .id = "guard",
                   .spritesheet_path = "Gamedata/Sprites/hero.png",
                   .frame_width = 48,
                   .frame_height = 48,
                   .columns = 8,
                   .animations = {
                       {.name = "walk", .loop = true, .frame_range = Range{8, 15, 0.1}},
                       {.name = "run", .loop = true, .frame_range = Range{16, 21, 0.08}},
                       {.name = "start", .loop = false, .frame_range = Range{72, 74, 0.1}, .next_animation = "run"}}}));
  return report;
}

}  // namespace

int main() {
  animgraph::AnimationManager manager;
  World world;
  animgraph::AnimationSystem<World> system{world, manager};
  const Entity guard = world.Spawn();
  animgraph::Report report = AddGuard(manager);
  report.Append(system.Attach(guard, {.graph = "guard_fsm", .bank = "guard"}));
  std::cerr << report.ToString();
  if (!report.ok()) return 1;
  system.ListenTo(animgraph::EventKinds::kEnter);

  int guard_x = 0;
  int player_x = 60;
  const auto move = [&guard_x](int pixels) -> Node {
    return [&guard_x, pixels] {
      guard_x += pixels;
      return Status::kRunning;
    };
  };
  const Node sees_player = [&] { return std::abs(player_x - guard_x) < 50 ? Status::kSuccess : Status::kFailure; };
  const Node is_chasing = [&] {
    return system.CurrentStateName(guard) == "chase" ? Status::kSuccess : Status::kFailure;
  };

  // The graph has no way from `patrol` straight to `chase`: the clip of `alert` hands over to it when it ends.
  const Node tree = Selector({
      Sequence(
          {sees_player, Selector({Sequence({is_chasing, move(5)}), ChangeAnimationState(system, guard, "alert")})}),
      Sequence({ChangeAnimationState(system, guard, "patrol"), move(2)}),
  });

  for (int tick = 0; tick < 20; ++tick) {
    if (tick == 15) player_x = 500;
    tree();
    system.Update(0.1);
    for (const auto& event : system.Events())
      std::cout << "tick " << tick << ", at x=" << guard_x << ": " << event.name << '\n';
  }
}
