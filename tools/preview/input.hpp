// The mouse and the keys, from SDL to Dear ImGui and to the editor's shortcuts.
#pragma once

#include <SDL.h>

#include <array>
#include <deque>
#include <optional>

#include "animgraph/geometry.hpp"

namespace animgraph::preview {

struct Key {
  SDL_Keycode code = SDLK_UNKNOWN;
  bool control = false;  // or Command
  bool shift = false;
  bool is_typed = false;  // into a text field or a pop-up

  bool Is(SDL_Keycode wanted) const { return code == wanted && !control && !is_typed; }
  bool is_enter() const { return code == SDLK_RETURN || code == SDLK_KP_ENTER; }
  bool IsControl(SDL_Keycode wanted) const { return code == wanted && control && !is_typed; }
};

// Dear ImGui 1.86 sees only how things stand at each frame, so on a slow frame it would lose a key, or take a click to
// be where the mouse went next. So each press and release gets a frame of its own.
class Input {
 public:
  // Before the back end's new frame. `density` is pixels for each unit of SDL's coordinates.
  void Take(float density);

  // After that, since the back end asks the system for the mouse.
  void Correct() const;

  // Of this frame.
  const Key& key() const { return key_; }
  bool wants_to_close() const { return wants_to_close_; }
  bool is_idle() const { return waiting_.empty(); }

 private:
  void Pass(SDL_Event event, float density);

  std::deque<SDL_Event> waiting_;
  std::optional<PointF> mouse_;  // in pixels
  std::array<bool, 3> buttons_{};
  Uint16 modifiers_ = 0;
  Key key_;
  bool wants_to_close_ = false;
};

}  // namespace animgraph::preview
