// Usage: example_arena [SCRIPT [PICTURE]]. With a script it plays by itself, without a screen or a clock.
#include <animgraph/json.hpp>
#include <chrono>
#include <fstream>
#include <iostream>
#include <thread>

#include "../gamedata.hpp"
#include "keyboard.hpp"
#include "view.hpp"

static void Reload(animgraph::AnimationManager& manager, View& view) {
  const animgraph::Report report = animgraph::ReloadDirectory(manager, "examples/arena/data");
  std::cerr << report.ToString();
  if (!report.banks.empty()) view.LoadSheets(manager);  // a new export may be packed differently
}

static void Play(Game& game, View& view, animgraph::AnimationManager& manager, SDL_Renderer* renderer) {
  Keyboard keyboard;
  auto due = std::chrono::steady_clock::now();
  while (const auto controls = keyboard.Poll()) {
    if (game.tick % kTicksASecond == 0) Reload(manager, view);
    game.Tick(*controls);
    view.Draw(game);
    SDL_RenderPresent(renderer);
    due = std::max(due + animgraph::TickDuration(0, kTicksASecond), std::chrono::steady_clock::now());
    std::this_thread::sleep_until(due);
  }
}

// A line such as "Right 30" holds that key for 30 ticks. The game ignores the key "-", so that one waits.
static bool Replay(Game& game, View& view, std::ifstream script) {
  Keyboard keyboard;
  std::string key;
  for (int ticks = 0; script >> key >> ticks;) {
    Keyboard::Send(SDL_KEYDOWN, key.c_str());
    for (int i = 0; i < ticks; ++i) game.Tick(keyboard.Poll().value_or(Controls{}));
    Keyboard::Send(SDL_KEYUP, key.c_str());
    const Body& body = game.world.bodies[kHero];
    std::cout << key << ' ' << ticks << ": " << game.animation.CurrentStateName(kHero) << " at " << body.x << ','
              << body.y << ", health " << body.health << ", kills " << game.kills << ", sprites " << view.Draw(game)
              << '\n';
  }
  return script.eof();
}

static int Fail(const std::string& why) {
  std::cerr << why << '\n';
  return 1;
}

static int Run(SDL_Renderer* renderer, const char* script, const char* picture) {
  animgraph::AnimationManager manager;
  if (!LoadGamedata(manager)) return Fail("Run it from the project's root.");
  View view{renderer};
  Reload(manager, view);
  if (!manager.GetGraph(hero::kId) || !manager.GetGraph(minotaur::kId)) return Fail("A graph is missing.");
  Game game{manager};
  if (const animgraph::Report report = game.Populate(); !report.ok()) return Fail(report.ToString());
  if (script == nullptr) Play(game, view, manager, renderer);
  if (script != nullptr && !Replay(game, view, std::ifstream{script})) return Fail("Cannot read the script.");
  return picture == nullptr || view.SavePicture(picture) ? 0 : Fail("Cannot write the picture.");
}

int main(int argc, char** argv) {
  if (argc > 1) SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_Window* window =
      SDL_CreateWindow("Arena: arrows run, space attacks", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                       View::kWidth * View::kZoom, View::kHeight * View::kZoom, SDL_WINDOW_RESIZABLE);
  SDL_Renderer* renderer = window != nullptr ? SDL_CreateRenderer(window, -1, 0) : nullptr;
  if (renderer == nullptr) return Fail(SDL_GetError());
  const int status = Run(renderer, argc > 1 ? argv[1] : nullptr, argc > 2 ? argv[2] : nullptr);
  SDL_DestroyRenderer(renderer);
  SDL_Quit();
  return status;
}
