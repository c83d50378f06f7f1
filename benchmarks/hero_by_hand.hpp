// The shipped platformer hero as a programmer would write it without the library.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "hero_bodies.hpp"

namespace benchmarks::hero {

enum State : std::uint8_t { kIdle, kWalk, kRun, kJump, kFall, kLand, kAttack1, kAttack2, kAttack3, kHurt, kDeath };
enum Sound : std::uint8_t { kSilence, kFootstep, kDust, kSwing, kOuch, kThud };

inline constexpr std::array<std::string_view, 6> kSoundNames{"", "footstep", "dust", "swing", "ouch", "thud"};

struct PlayedSound {
  Entity entity;
  Sound sound;
};

// Each has a row of the sheet, in the order of the states.
struct HeroClip {
  std::int32_t frame_us;
  std::uint8_t frames;
  bool loop;
  std::array<Sound, 8> sounds;  // by frame
};

inline constexpr std::array<HeroClip, 11> kClips{{{150'000, 4, true, {}},
                                                  {100'000, 8, true, {kFootstep, {}, {}, {}, kFootstep}},
                                                  {80'000, 6, true, {kFootstep, {}, {}, kFootstep}},
                                                  {100'000, 3, false, {}},
                                                  {100'000, 2, true, {}},
                                                  {80'000, 2, false, {kDust}},
                                                  {80'000, 5, false, {kSilence, kSwing}},
                                                  {80'000, 5, false, {kSilence, kSwing}},
                                                  {80'000, 6, false, {kSilence, kSilence, kSwing}},
                                                  {100'000, 3, false, {kOuch}},
                                                  {120'000, 6, false, {kSilence, kSilence, kSilence, kThud}}}};

inline constexpr int kCellSize = 48;

struct HeroSprite {
  Sprite cell{0, 0, kCellSize, kCellSize};
  bool flipped = false;
};

inline void Show(HeroSprite& sprite, const animgraph::Frame& frame) {
  sprite.cell = frame.src_rect;
  sprite.flipped = frame.flipped;
}

inline constexpr auto kTickUs = static_cast<std::int32_t>(kTick.count());

// The state machine.
class HeroStates {
 protected:
  bool InComboWindow() const { return (state_ == kAttack1 || state_ == kAttack2) && frame_ >= 3 && !complete_; }

  static State InTheAir(const Body& body) { return body.speed_y < 0 ? kJump : kFall; }

  State Attack(State attack) {
    attack_us_ = 0;
    return attack;
  }

  [[gnu::always_inline]] State NextState(const Body& body, bool struck) {
    if (body.health <= 0 || state_ == kDeath) return kDeath;
    if (struck && state_ != kHurt) return kHurt;
    const float speed = body.speed_x < 0 ? -body.speed_x : body.speed_x;
    switch (state_) {
      case kIdle:
      case kWalk:
      case kRun:
      case kLand:
        if (!body.grounded) return InTheAir(body);
        if (attack_us_ > 0) return Attack(kAttack1);
        if (speed == 0) return state_ == kLand && !complete_ ? kLand : kIdle;
        return speed >= (state_ == kRun ? 110.0F : 120.0F) ? kRun : kWalk;
      case kJump: return body.grounded ? kIdle : InTheAir(body);
      case kFall: return body.grounded ? kLand : InTheAir(body);
      case kAttack1:
      case kAttack2:
      case kAttack3:
        if (!body.grounded) return InTheAir(body);
        if (attack_us_ > 0 && InComboWindow()) return Attack(static_cast<State>(state_ + 1));
        return complete_ ? kIdle : state_;
      case kHurt: return complete_ ? kIdle : kHurt;
      case kDeath: break;
    }
    return state_;
  }

  // True if the state was left. It calls `entered(state_left)` in each new one.
  [[gnu::always_inline]] bool Settle(const Body& body, bool struck, auto entered) {
    bool moved = false;
    for (State next = kIdle; (next = NextState(body, struck)) != state_; moved = true) {
      const State left = std::exchange(state_, next);
      frame_ = 0;
      complete_ = false;
      entered(left);
    }
    return moved;
  }

  std::int32_t timer_us_ = 0;   // into the frame
  std::int32_t attack_us_ = 0;  // left of the buffered press
  State state_ = kIdle;
  std::uint8_t frame_ = 0;
  bool complete_ = false;
  bool left_ = false;
};

class HandHero : HeroStates {
 public:
  HandHero(Entity /*entity*/, HeroSprite& /*sprite*/) {}

  [[gnu::always_inline]] void Tick(Entity entity, const Body& body, HeroSprite& sprite,
                                   std::vector<PlayedSound>& sounds) {
    if (body.attack) attack_us_ = 200'000;
    const bool turned = left_ ? body.speed_x > 0 : body.speed_x < 0;
    left_ = left_ != turned;
    bool arrived = Settle(body, body.struck, [](State) {});
    if (arrived) timer_us_ = 0;
    timer_us_ += kTickUs;
    if (const HeroClip& clip = kClips[state_]; timer_us_ >= clip.frame_us && !complete_) {
      timer_us_ -= clip.frame_us;
      if (attack_us_ <= kTickUs - timer_us_) attack_us_ = 0;  // it ran out before the frame did
      const bool last = frame_ + 1 == clip.frames;
      complete_ = last && !clip.loop;
      if (!complete_) frame_ = last ? 0 : static_cast<std::uint8_t>(frame_ + 1);
      arrived = ((complete_ || InComboWindow()) && Settle(body, false, [](State) {})) || !complete_;
    }
    attack_us_ = attack_us_ > kTickUs ? attack_us_ - kTickUs : 0;
    if (!arrived && !turned) return;
    sprite = {{frame_ * kCellSize, state_ * kCellSize, kCellSize, kCellSize}, left_};
    if (const Sound sound = kClips[state_].sounds[frame_]; arrived && sound != kSilence)
      sounds.push_back({entity, sound});
  }
};
static_assert(sizeof(HandHero) == 12);

}  // namespace benchmarks::hero
