// Two peers, each of which learns the other's input late. They guess, roll back, and end in the same state.
#include <array>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <vector>

#include "gamedata.hpp"
#include "tiny_ecs.hpp"

namespace {

constexpr std::size_t kTicks = 120;
constexpr std::size_t kLatency = 6;

bool PressesAttack(Entity player, std::size_t tick) { return tick % (player == 0 ? 17 : 45) == 5; }

class Peer {
 public:
  bool Start() {
    return LoadGamedata(manager_) && system_.Attach(world_.Spawn(), kHero) && system_.Attach(world_.Spawn(), kHero);
  }

  // Until it hears otherwise, a peer guesses that nothing was pressed.
  void Hear(Entity player, std::size_t tick, bool pressed) {
    if (pressed == inputs_[tick][player]) return;
    inputs_[tick][player] = pressed;
    if (tick >= history_.size()) return;
    const std::size_t now = history_.size();
    world_.animators.components = history_[tick];
    history_.resize(tick);
    system_.DiscardEvents();
    system_.Refresh();
    while (history_.size() < now) Advance();
    ++rollbacks_;
  }

  void Advance() {
    const std::size_t tick = history_.size();
    history_.push_back(world_.animators.components);  // the bytes are the whole state
    for (const Entity player : world_.animators.entities) {
      if (inputs_[tick][player]) system_.Fire(player, "input.attack");
    }
    system_.Update(animgraph::TickDuration(tick, 60));
  }

  // Unlike the bytes, checksums do not depend on the order in which a peer loaded its data.
  std::uint64_t Checksum() const { return system_.Checksum(0) * 31 + system_.Checksum(1); }

  void Print() const {
    std::cout << rollbacks_ << " rollbacks; " << system_.CurrentStateName(0) << " against "
              << system_.CurrentStateName(1) << "; checksum " << std::hex << Checksum() << std::dec << '\n';
  }

 private:
  static constexpr animgraph::BindOptions kHero{.graph = "platformer_hero_fsm", .bank = "platformer_hero"};

  animgraph::AnimationManager manager_;
  World world_;
  animgraph::AnimationSystem<World> system_{world_, manager_};
  std::vector<std::vector<animgraph::Animator>> history_;  // before each tick
  std::array<std::array<bool, 2>, kTicks> inputs_{};
  int rollbacks_ = 0;
};

}  // namespace

int main() {
  std::array<Peer, 2> peers;
  if (!peers[0].Start() || !peers[1].Start()) return 1;
  for (std::size_t tick = 0; tick < kTicks + kLatency; ++tick) {
    for (const Entity me : {0U, 1U}) {
      if (tick >= kLatency) peers[me].Hear(1 - me, tick - kLatency, PressesAttack(1 - me, tick - kLatency));
      if (tick >= kTicks) continue;
      peers[me].Hear(me, tick, PressesAttack(me, tick));
      peers[me].Advance();
    }
  }
  for (const Peer& peer : peers) peer.Print();
  return peers[0].Checksum() == peers[1].Checksum() ? 0 : 1;
}
