// From SDL's events to the game's controls.
#pragma once

#include <SDL.h>

#include <optional>
#include <set>

#include "game.hpp"

class Keyboard {
 public:
  // Gives nothing once the player quits.
  std::optional<Controls> Poll() {
    bool attack = false;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (event.type == SDL_QUIT) return {};
      if (event.type == SDL_KEYUP) held_.erase(event.key.keysym.sym);
      if (event.type != SDL_KEYDOWN || !held_.insert(event.key.keysym.sym).second) continue;
      if (event.key.keysym.sym == SDLK_ESCAPE) return {};
      if (event.key.keysym.sym == SDLK_SPACE) attack = true;
    }
    return Controls{Axis(SDLK_LEFT, SDLK_RIGHT), Axis(SDLK_UP, SDLK_DOWN), attack};
  }

  static void Send(SDL_EventType type, const char* key) {
    SDL_Event event{.type = type};
    event.key.keysym.sym = SDL_GetKeyFromName(key);
    SDL_PushEvent(&event);
  }

 private:
  int Axis(SDL_Keycode less, SDL_Keycode more) const { return int{held_.contains(more)} - int{held_.contains(less)}; }

  std::set<SDL_Keycode> held_;
};
