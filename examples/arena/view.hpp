// The window, and all that is drawn in it.
#pragma once

#include <SDL.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <array>
#include <tuple>
#include <utility>

#include "game.hpp"

class View {
 public:
  explicit View(SDL_Renderer* renderer) : renderer_{renderer} { SDL_RenderSetLogicalSize(renderer, kWidth, kHeight); }

  // A sheet that cannot be read is not drawn. The renderer frees the last textures.
  void LoadSheets(const animgraph::AnimationManager& manager) {
    for (SDL_Texture* sheet : std::exchange(sheets_, {})) SDL_DestroyTexture(sheet);
    for (const std::string_view name : manager.sheet_paths()) {
      const std::string path{name};
      int w = 0, h = 0;
      stbi_uc* pixels = stbi_load(path.c_str(), &w, &h, nullptr, 4);
      if (pixels == nullptr) SDL_Log("cannot read %s", path.c_str());
      sheets_.push_back(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, w, h));
      SDL_UpdateTexture(sheets_.back(), nullptr, pixels, 4 * w);
      SDL_SetTextureBlendMode(sheets_.back(), SDL_BLENDMODE_BLEND);
      stbi_image_free(pixels);
    }
  }

  // Gives the number of sprites drawn.
  int Draw(const Game& game) {
    const std::vector<Body>& bodies = game.world.bodies;
    const int shake = game.tick - game.last_quake < 12 ? game.tick % 4 - 2 : 0;
    const int left = bodies[kHero].x - kWidth / 2, top = bodies[kHero].y - kHeight / 2 - 16 + shake;
    DrawFloor(left, top);
    std::vector<Entity> near;
    for (const Entity e : game.world.entities) {
      if (bodies[e].DistanceTo(bodies[kHero]) < kSeen) near.push_back(e);
    }
    // The fallen lie under all who stand, and the hero is never lost in the crowd.
    std::ranges::sort(near, {}, [&](Entity e) { return std::tuple{e == kHero, bodies[e].health > 0, bodies[e].y, e}; });
    const auto drawn = std::ranges::count_if(near, [&](Entity e) {
      const animgraph::Frame* frame = game.animation.CurrentSprite(e);  // null if a reload released the animator
      return frame != nullptr && DrawSprite(*frame, bodies[e].ToPose(left, top));
    });
    DrawScore(game);
    return static_cast<int>(drawn);
  }

  bool SavePicture(const char* path) {
    constexpr int kPitch = 3 * kWidth * kZoom;
    const SDL_Rect all{0, 0, kWidth * kZoom, kHeight * kZoom};
    std::vector<Uint8> pixels(std::size_t{kPitch} * kHeight * kZoom);
    return SDL_RenderReadPixels(renderer_, &all, SDL_PIXELFORMAT_RGB24, pixels.data(), kPitch) == 0 &&
           stbi_write_png(path, all.w, all.h, 3, pixels.data(), kPitch) != 0;
  }

  static constexpr int kWidth = 400, kHeight = 224, kZoom = 2;

 private:
  static constexpr int kTile = 32, kSeen = 270;
  static constexpr SDL_Color kInk{33, 24, 43, 255}, kRed{220, 61, 61, 255}, kGold{249, 207, 74, 255};
  static constexpr SDL_Color kGrout{150, 128, 96, 255}, kStone{176, 153, 114, 255}, kPaleStone{186, 164, 124, 255};

  void Fill(SDL_Color colour, SDL_Rect area) {
    SDL_SetRenderDrawColor(renderer_, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(renderer_, &area);
  }

  void DrawFloor(int left, int top) {
    SDL_SetRenderDrawColor(renderer_, kGrout.r, kGrout.g, kGrout.b, kGrout.a);
    SDL_RenderClear(renderer_);
    for (int y = std::max(0, top) / kTile * kTile; y < std::min(top + kHeight, kArenaSize); y += kTile) {
      for (int x = std::max(0, left) / kTile * kTile; x < std::min(left + kWidth, kArenaSize); x += kTile) {
        Fill((x ^ 3 * y) % 7 < 3 ? kPaleStone : kStone, {x - left, y - top, kTile - 1, kTile - 1});
      }
    }
  }

  bool DrawSprite(const animgraph::Frame& frame, const animgraph::Pose& pose) {
    const animgraph::Placement at = animgraph::Place(frame, pose);
    const SDL_Rect source{frame.src_rect.x, frame.src_rect.y, frame.src_rect.w, frame.src_rect.h};
    const SDL_FRect target{at.target.x, at.target.y, at.target.w, at.target.h};
    const auto flip = SDL_RendererFlip((at.flip_x ? SDL_FLIP_HORIZONTAL : 0) | (at.flip_y ? SDL_FLIP_VERTICAL : 0));
    return SDL_RenderCopyExF(renderer_, sheets_[frame.sheet], &source, &target, static_cast<double>(at.degrees),
                             nullptr, flip) == 0;
  }

  void DrawScore(const Game& game) {
    // Digits of 3 by 5 dots. Each octal figure is a row.
    constexpr std::array kDigits{075557, 026227, 071747, 071717, 055711, 074717, 074757, 071111, 075757, 075717};
    Fill(kInk, {0, 0, kWidth, 16});
    for (int i = 0; i < game.world.bodies[kHero].health; ++i) Fill(kRed, {6 + 5 * i, 4, 4, 8});
    for (int rest = game.kills, right = kWidth - 8; right > kWidth - 48; rest /= 10, right -= 8) {
      for (int dot = 0, dots = kDigits[static_cast<std::size_t>(rest % 10)]; dots != 0; ++dot, dots /= 2) {
        if (dots % 2 != 0) Fill(kGold, {right - dot % 3 * 2, 11 - dot / 3 * 2, 2, 2});
      }
    }
  }

  SDL_Renderer* renderer_;
  std::vector<SDL_Texture*> sheets_;
};
