// What a platformer's physics and input hand to the animation in each tick.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "crowd.hpp"

namespace benchmarks::hero {

struct Body {
  float speed_x = 0;  // pixels a second
  float speed_y = 0;  // negative is up
  bool grounded = true;
  std::int8_t health = 3;
  bool attack = false;  // pressed in this tick
  bool struck = false;  // hit in this tick
};
static_assert(sizeof(Body) == 12);

struct ShooterBody : Body {
  bool shooting = false;  // the button is held
};

// Random, and it never repeats, so no branch predictor can learn it. Nobody dies, since a dead hero costs nothing.
template <class SomeBody>
class Physics {
 public:
  explicit Physics(std::size_t count) : bodies(count), target_speeds_(count) {}

  void Step() {
    for (std::size_t i = 0; i < bodies.size(); ++i) {
      SomeBody& body = bodies[i];
      if (random_.Below(48) == 0) target_speeds_[i] = kSpeeds[random_.Below(kSpeeds.size())];
      body.speed_x += std::clamp(target_speeds_[i] - body.speed_x, -kAcceleration, kAcceleration);
      if (!body.grounded) {
        body.grounded = body.speed_y >= kJumpSpeed;
        body.speed_y = body.grounded ? 0 : body.speed_y + kGravity;
      } else if (random_.Below(160 - kTicksInTheAir) == 0) {
        body.grounded = false;
        body.speed_y = -kJumpSpeed;
      }
      body.attack = random_.Below(80) == 0;
      body.struck = random_.Below(400) == 0;
      if (body.struck) body.health = static_cast<std::int8_t>(body.health == 1 ? 3 : body.health - 1);
      if constexpr (requires { body.shooting; }) {
        if (random_.Below(body.shooting ? 32 : 128) == 0) body.shooting = !body.shooting;
      }
    }
  }

  std::vector<SomeBody> bodies;

 private:
  static constexpr std::array<float, 6> kSpeeds{0, 0, 70, -70, 160, -160};
  static constexpr float kAcceleration = 14;  // speed gained in a tick
  static constexpr std::size_t kTicksInTheAir = 43;
  static constexpr float kGravity = 16;
  static constexpr float kJumpSpeed = kGravity * (kTicksInTheAir - 1) / 2;

  std::vector<float> target_speeds_;
  Random random_;
};

}  // namespace benchmarks::hero
