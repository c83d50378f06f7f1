// The hero with a rate on its run, a shooting run and a random idle, as a programmer would write it.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "hero_by_hand.hpp"

namespace benchmarks::hero {

// Rows of the sheet below the hero's own. They are timed like the run and the idle.
inline constexpr int kShootingRow = 11;
inline constexpr int kBlinkRow = 12;

inline constexpr float kRunSpeed = 120;  // at which the run plays at rate 1

class HandShooter : HeroStates {
 public:
  HandShooter(Entity entity, HeroSprite& sprite) : seed_(entity) {
    DrawIdle();
    if (other_clip_) sprite.cell.y = kBlinkRow * kCellSize;
  }

  [[gnu::always_inline]] void Tick(Entity entity, const ShooterBody& body, HeroSprite& sprite,
                                   std::vector<PlayedSound>& sounds) {
    if (body.attack) attack_us_ = 200'000;
    bool changed = left_ ? body.speed_x > 0 : body.speed_x < 0;
    left_ = left_ != changed;
    bool arrived = SettleAndDraw(body, body.struck);
    if (arrived) {
      timer_us_ = 0;
      stride_ = 0;
    }
    if (state_ == kRun) {
      if (other_clip_ != body.shooting) {
        changed = true;
        stride_ -= stride_ % 1000;  // a swap keeps whole nanoseconds
      }
      arrived = Run(body, kTickUs) || arrived;
    } else {
      arrived = Play(body, arrived);
    }
    attack_us_ = attack_us_ > kTickUs ? attack_us_ - kTickUs : 0;
    if (!arrived && !changed) return;
    const int row = !other_clip_ ? int{state_} : state_ == kRun ? kShootingRow : kBlinkRow;
    sprite = {{frame_ * kCellSize, row * kCellSize, kCellSize, kCellSize}, left_};
    if (const Sound sound = kClips[state_].sounds[frame_]; arrived && sound != kSilence)
      sounds.push_back({entity, sound});
  }

 private:
  // One in ten blinks.
  void DrawIdle() {
    std::uint32_t mixed = seed_ += 0x9E3779B9;
    mixed = (mixed ^ mixed >> 16) * 0x85EBCA6B;
    mixed = (mixed ^ mixed >> 13) * 0xC2B2AE35;
    other_clip_ = std::uint64_t{mixed ^ mixed >> 16} * 10 >> 32 == 9;
  }

  [[gnu::always_inline]] bool SettleAndDraw(const Body& body, bool struck) {
    return Settle(body, struck, [this](State left) {
      if (state_ == kIdle || (left == kLand && state_ <= kRun))
        DrawIdle();  // the graph's way from a landing is by idle
      other_clip_ = other_clip_ && state_ == kIdle;
    });
  }

  // These two give whether it has arrived at a frame.
  [[gnu::always_inline]] bool Run(const ShooterBody& body, std::int32_t microseconds) {
    constexpr std::int64_t kFrame = std::int64_t{kClips[kRun].frame_us} * 1'000'000;
    const double thousandths = static_cast<double>(std::fabs(body.speed_x) / kRunSpeed) * 1000;
    const std::int64_t rate = std::clamp((static_cast<int>(thousandths * 2) + 1) / 2, 500, 16'000);
    other_clip_ = body.shooting;
    stride_ += rate * microseconds * 1000;
    if (stride_ < kFrame) return false;
    stride_ = (stride_ - kFrame) / rate * rate;  // a frame ends on a whole nanosecond
    frame_ = frame_ + 1 == kClips[kRun].frames ? 0 : static_cast<std::uint8_t>(frame_ + 1);
    return true;
  }

  [[gnu::always_inline]] bool Play(const ShooterBody& body, bool arrived) {
    const HeroClip& clip = kClips[state_];
    timer_us_ += kTickUs;
    if (timer_us_ < clip.frame_us || complete_) return arrived;
    timer_us_ -= clip.frame_us;
    if (attack_us_ <= kTickUs - timer_us_) attack_us_ = 0;  // it ran out before the frame did
    const bool last = frame_ + 1 == clip.frames;
    complete_ = last && !clip.loop;
    if (!complete_) frame_ = last ? 0 : static_cast<std::uint8_t>(frame_ + 1);
    if (last && state_ == kIdle) DrawIdle();
    if (!(complete_ || InComboWindow()) || !SettleAndDraw(body, false)) return !complete_;
    stride_ = 0;
    if (state_ == kRun) Run(body, timer_us_);
    return true;
  }

  bool other_clip_ = false;  // the blink, or the shooting run
  std::uint32_t seed_;
  std::int64_t stride_ = 0;  // into the run's frame, in nanoseconds times thousandths of rate
};

}  // namespace benchmarks::hero
