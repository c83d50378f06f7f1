// Looping clips of 4 to 8 frames of 60 to 100 ms, by hand and through the library.
#pragma once

#include <array>
#include <vector>

#include "clips.hpp"

namespace benchmarks::playback {

inline constexpr std::array<HandClip, 5> kClips{
    {{"idle", 100, 0, 4}, {"walk", 80, 8, 8}, {"run", 60, 16, 6}, {"swim", 90, 24, 5}, {"climb", 70, 32, 7}}};

struct HandCrowd {
  explicit HandCrowd(const std::vector<Phase>& phases) : animators(phases) {
    for (const Phase& phase : phases) sprites.push_back(kCells[kClips[phase.clip].first + phase.frame]);
  }

  [[gnu::noinline]] void Tick() {
    Sprite* sprite = sprites.data();
    for (Phase& animator : animators) {
      const HandClip& clip = kClips[animator.clip];
      animator.timer_ms += kTickMs * animator.speed;
      if (animator.timer_ms >= clip.frame_ms) {
        animator.timer_ms -= clip.frame_ms;
        animator.frame = animator.frame + 1 == clip.count ? 0 : static_cast<std::uint8_t>(animator.frame + 1);
        *sprite = kCells[clip.first + animator.frame];
      }
      ++sprite;
    }
  }

  std::vector<Phase> animators;
  std::vector<Sprite> sprites;
};

template <class Animator = animgraph::BasicAnimator<0>, class Traits = ChunkTraits>
struct Player : Game<Animator, Traits> {
  explicit Player(const std::vector<Phase>& phases) : Game<Animator, Traits>(phases.size()) {
    REQUIRE(LoadDefinition(this->manager, MakeBank("clips", kClips)).ok());
    for (const Entity entity : this->crowd.entities) {
      this->system.Attach(entity, {.bank = "clips"});
      this->system.PlayAnimation(entity, kClips[phases[entity].clip].name);
      this->system.Seek(entity, phases[entity].Seconds(kClips));
      this->system.SetPlaybackSpeed(entity, static_cast<double>(phases[entity].speed));
    }
  }

  void Tick() { this->system.Update(kTick); }
};

}  // namespace benchmarks::playback
