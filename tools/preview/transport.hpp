// Pause, single step and speed: how much time passes in each frame of the window.
#pragma once

#include <SDL.h>

#include <chrono>
#include <cstdint>
#include <optional>

namespace animgraph::preview {

class Transport {
 public:
  using Duration = std::chrono::duration<double>;

  void HandleKey(SDL_Keycode key);
  void Draw();
  void Pause() { paused_ = true; }

  // Nothing while paused: even an update of no time would let conditions fire.
  std::optional<Duration> TakeTime(Duration passed, std::optional<Duration> rest_of_frame);

 private:
  enum class Stride : std::uint8_t { kNone, kTick, kFrame };

  void StepBy(Stride stride);

  bool paused_ = false;
  Stride stride_ = Stride::kNone;
  float speed_ = 1;
};

}  // namespace animgraph::preview
