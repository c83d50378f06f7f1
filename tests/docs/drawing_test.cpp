// Checks the pixels that a function of docs/drawing.md draws. It is built once for each version of SDL.
#include <array>
#include <cstddef>
#include <iostream>
#include <string>

#include "animgraph/placement.hpp"

#if ANIMGRAPH_SDL_MAJOR == 3
#include <SDL3/SDL.h>

#include "drawing/sdl3.inc"
#else
#include <SDL.h>

#include "drawing/sdl2.inc"
#endif

namespace {

constexpr int kSide = 8;  // of the sheet and of the screen
using Pixels = std::array<Uint32, std::size_t{kSide} * kSide>;

// A pixel is a letter, in its blue channel. The one picture is stored upright, turned clockwise and turned the other
// way.
constexpr std::string_view kSheet =
    "abc.da.."
    "def.eb.."
    "cf..fc.."
    "be......"
    "ad......"
    "........"
    "........"
    "........";

SDL_Surface* SurfaceOn(Pixels& pixels) {
#if ANIMGRAPH_SDL_MAJOR == 3
  return SDL_CreateSurfaceFrom(kSide, kSide, SDL_PIXELFORMAT_ARGB8888, pixels.data(), 4 * kSide);
#else
  return SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), kSide, kSide, 32, 4 * kSide, SDL_PIXELFORMAT_ARGB8888);
#endif
}

}  // namespace

int main(int /*argc*/, char** /*argv*/) {
  Pixels stored{};
  Pixels screen{};
  for (std::size_t i = 0; i < stored.size(); ++i) stored[i] = 0xFF000000U | static_cast<Uint32>(kSheet[i]);
  SDL_Renderer* renderer = SDL_CreateSoftwareRenderer(SurfaceOn(screen));
  SDL_Texture* sheet = SDL_CreateTextureFromSurface(renderer, SurfaceOn(stored));
#if ANIMGRAPH_SDL_MAJOR == 3
  SDL_SetTextureScaleMode(sheet, SDL_SCALEMODE_NEAREST);
#endif

  std::array<animgraph::Frame, 3> frames{};
  frames[0].src_rect = {0, 0, 3, 2};
  frames[1].src_rect = {4, 0, 2, 3};
  frames[2].src_rect = {0, 2, 2, 3};
  frames[1].rotated = frames[2].rotated = frames[2].anticlockwise = true;
  for (const bool mirrored : {false, true}) {
    for (animgraph::Frame& frame : frames) {
      frame.offset = {1, 1};
      frame.hot_spot = {2, 3};
      screen.fill('.');
      Draw(renderer, sheet, frame, {.position = {4, 6}, .scale = 2, .mirrored = mirrored});
      SDL_RenderPresent(renderer);
      for (std::size_t i = 0; i < screen.size(); ++i)
        std::cout << static_cast<char>(screen[i] & 0xFFU) << (i % kSide == kSide - 1 ? "|" : "");
      std::cout << '\n';
    }
  }
}
