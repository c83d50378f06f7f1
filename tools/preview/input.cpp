#include "preview/input.hpp"

#include <algorithm>
#include <cfloat>

#include "preview/backends.hpp"

namespace animgraph::preview {

void Input::Take(float density) {
  key_ = {};
  wants_to_close_ = false;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) waiting_.push_back(event);
  for (bool moved = false; !waiting_.empty();) {
    const SDL_Event event = waiting_.front();
    const bool is_stroke = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP || event.type == SDL_MOUSEBUTTONDOWN ||
                           event.type == SDL_MOUSEBUTTONUP;
    if (is_stroke && moved) return;
    waiting_.pop_front();
    Pass(event, density);
    if (is_stroke) return;
    moved = moved || event.type == SDL_MOUSEMOTION;
  }
}

void Input::Pass(SDL_Event event, float density) {
  if (event.type == SDL_QUIT) wants_to_close_ = true;
  if (event.type == SDL_MOUSEMOTION) {
    mouse_ = {static_cast<float>(event.motion.x) * density, static_cast<float>(event.motion.y) * density};
    return;
  }
  const bool is_held = std::find(buttons_.begin(), buttons_.end(), true) != buttons_.end();
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE && !is_held) mouse_.reset();
  if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
    constexpr std::array<Uint8, 3> kInImGuisOrder{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
    for (std::size_t button = 0; button < buttons_.size(); ++button) {
      if (event.button.button == kInImGuisOrder[button]) buttons_[button] = event.type == SDL_MOUSEBUTTONDOWN;
    }
    mouse_ = {static_cast<float>(event.button.x) * density, static_cast<float>(event.button.y) * density};
  }
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) modifiers_ = event.key.keysym.mod;
  if (event.type == SDL_KEYDOWN)
    key_ = {event.key.keysym.sym, (modifiers_ & (KMOD_CTRL | KMOD_GUI)) != 0, (modifiers_ & KMOD_SHIFT) != 0,
            ImGui::GetIO().WantTextInput};
  ImGui_ImplSDL2_ProcessEvent(&event);
}

void Input::Correct() const {
  ImGuiIO& io = ImGui::GetIO();
  const PointF mouse = mouse_.value_or(PointF{-FLT_MAX, -FLT_MAX});
#if IMGUI_VERSION_NUM >= 18700
  io.AddMousePosEvent(mouse.x, mouse.y);
#else
  io.MousePos = {mouse.x, mouse.y};
  std::copy(buttons_.begin(), buttons_.end(), io.MouseDown);
  io.KeyCtrl = (modifiers_ & KMOD_CTRL) != 0;
  io.KeyShift = (modifiers_ & KMOD_SHIFT) != 0;
#endif
}

}  // namespace animgraph::preview
