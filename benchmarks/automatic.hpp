// The Thésée graph with its conditions, by hand and through the library.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "clips.hpp"

namespace benchmarks::automatic {

enum State : std::uint8_t { kIdle, kWalk, kRun, kHit };

inline constexpr std::array<HandClip, 4> kClips{
    {{"idle", 100, 0, 4}, {"walk", 80, 8, 8}, {"run", 60, 16, 6}, {"hit", 80, 24, 4, false}}};
inline constexpr std::array<float, 3> kStartVelocities{0, 80, 200};  // by state

inline std::vector<Phase> StartPhases(std::size_t count) { return RandomPhases(count, std::span{kClips}.first(kHit)); }

// What the game tells its animators. Each tick 10% get a new velocity, and 0.5% take damage for that tick.
class Changes {
 public:
  struct NewVelocity {
    Entity entity;
    float velocity;
  };

  explicit Changes(const std::vector<Phase>& phases) {
    for (const Phase& phase : phases) velocities_.push_back(kStartVelocities[phase.clip]);
  }

  void Next() {
    changes_.clear();
    healed_.swap(hurt_);
    hurt_.clear();
    for (Entity entity = 0; entity < velocities_.size(); ++entity) {
      if (random_.Below(200) == 0) hurt_.push_back(entity);
      if (random_.Below(10) != 0) continue;
      const std::uint32_t gait = random_.Below(3);
      velocities_[entity] = gait == kIdle ? 0 : static_cast<float>((gait == kWalk ? 1 : 150) + random_.Below(149));
      changes_.push_back({entity, velocities_[entity]});
    }
  }

  // Calls `set_velocity(entity, float)` and `set_damage(entity, bool)`, as if they stood in the loops.
  template <class SetVelocity, class SetDamage>
  [[gnu::flatten]] void Apply(bool every_velocity, SetVelocity set_velocity, SetDamage set_damage) const {
    if (every_velocity) {
      Entity entity = 0;
      for (const float velocity : velocities_) set_velocity(entity++, velocity);
    } else {
      for (const NewVelocity& change : changes_) set_velocity(change.entity, change.velocity);
    }
    ApplyDamage(set_damage);
  }

  template <class SetDamage>
  void ApplyDamage(SetDamage set_damage) const {
    for (const Entity entity : healed_) set_damage(entity, false);
    for (const Entity entity : hurt_) set_damage(entity, true);
  }

  const std::vector<float>& velocities() const { return velocities_; }

 private:
  std::vector<float> velocities_;
  std::vector<NewVelocity> changes_;
  std::vector<Entity> hurt_;
  std::vector<Entity> healed_;
  Random random_;
};

struct HandAnimator {
  float timer_ms;
  float speed;
  float velocity;
  State state;
  std::uint8_t frame;
  bool taking_damage;

  static HandAnimator At(const Phase& phase) {
    return {phase.timer_ms, phase.speed, kStartVelocities[phase.clip], static_cast<State>(phase.clip),
            phase.frame,    false};
  }

  const Sprite& cell() const { return kCells[kClips[state].first + frame]; }

  // Goes straight to where a chain of transitions would end.
  [[gnu::always_inline]] State NextState(bool complete) const {
    switch (state) {
      case kIdle:
        if (taking_damage) return kHit;
        if (velocity > 0) return velocity < 150 ? kWalk : kRun;
        break;
      case kWalk:
        if (taking_damage) return kHit;
        if (velocity == 0) return kIdle;
        if (velocity >= 150) return kRun;
        break;
      case kRun:
        if (taking_damage) return kHit;
        if (velocity < 150) return velocity > 0 ? kWalk : kIdle;
        break;
      case kHit:
        if (complete && !taking_damage) return velocity == 0 ? kIdle : velocity < 150 ? kWalk : kRun;
        break;
    }
    return state;
  }

  [[gnu::always_inline]] void Tick(Sprite& sprite) {
    const HandClip& clip = kClips[state];
    const float step = kTickMs * speed;
    bool complete = false;
    timer_ms += step;
    if (timer_ms >= clip.frame_ms) {
      timer_ms -= clip.frame_ms;
      const bool last = frame + 1 == clip.count;
      complete = last && !clip.loop;
      frame = last ? 0 : static_cast<std::uint8_t>(frame + 1);
      sprite = cell();
    }
    if (const State next = NextState(complete); next != state) {
      state = next;
      frame = 0;
      if (!complete) timer_ms = step;
      sprite = cell();
    }
  }
};

struct HandCrowd {
  explicit HandCrowd(const std::vector<Phase>& phases) : changes(phases) {
    for (const Phase& phase : phases) sprites.push_back(animators.emplace_back(HandAnimator::At(phase)).cell());
  }

  [[gnu::noinline]] void Tick(bool every_velocity) {
    HandAnimator* const all = animators.data();
    changes.Apply(
        every_velocity, [all](Entity entity, float velocity) { all[entity].velocity = velocity; },
        [all](Entity entity, bool damage) { all[entity].taking_damage = damage; });
    Sprite* sprite = sprites.data();
    for (HandAnimator& animator : animators) animator.Tick(*sprite++);
  }

  Changes changes;
  std::vector<HandAnimator> animators;
  std::vector<Sprite> sprites;
};

// Puts one entity where its phase says.
template <class System>
void Start(System& system, typename System::Entity entity, const animgraph::BindOptions& names, const Phase& phase) {
  system.Attach(entity, names);
  system.ForceState(entity, kClips[phase.clip].name);
  system.SetParameter(entity, "velocity", kStartVelocities[phase.clip]);
  system.Seek(entity, phase.Seconds(kClips));
  system.SetPlaybackSpeed(entity, static_cast<double>(phase.speed));
}

template <class Animator = animgraph::BasicAnimator<8>, class Traits = ChunkTraits>
struct Player : Game<Animator, Traits> {
  explicit Player(const std::vector<Phase>& phases, const std::string& graph_text = {})
      : Game<Animator, Traits>(phases.size()), changes(phases) {
    if (graph_text.empty()) this->LoadGraph("thesee_animgraph.json");
    if (!graph_text.empty()) REQUIRE(animgraph::LoadText(this->manager, graph_text).ok());
    REQUIRE(LoadDefinition(this->manager, MakeBank("clips", kClips)).ok());
    for (const Entity entity : this->crowd.entities)
      Start(this->system, entity, {"thesee_fsm", "clips", true}, phases[entity]);
    velocity = this->manager.GetGraph("thesee_fsm")->FindParameter("velocity");
    damage = this->manager.GetGraph("thesee_fsm")->FindParameter("taking_damage");
  }

  [[gnu::noinline]] void Tick(bool every_velocity) {
    auto& animation = this->system;
    changes.Apply(
        every_velocity,
        [&animation, id = velocity](Entity entity, float value) { animation.SetParameter(entity, id, value); },
        [&animation, id = damage](Entity entity, bool value) { animation.SetParameter(entity, id, value); });
    animation.Update(kTick);
  }

  Changes changes;
  animgraph::ParameterId velocity;
  animgraph::ParameterId damage;
};

}  // namespace benchmarks::automatic
