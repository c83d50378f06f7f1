// An SDL window with Dear ImGui in it. ImGui's unit is one pixel of the screen, however dense that is.
#pragma once

#include <SDL.h>

#include <memory>
#include <string>

#include "preview/input.hpp"
#include "preview/screen_text.hpp"

namespace animgraph::preview {

class Window {
 public:
  // A `scale` of 0 takes the screen's. Throws if there is no display.
  explicit Window(float scale);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  void BeginFrame();
  void EndFrame();
  void SetTitle(const std::string& title);

  const Input& input() const { return input_; }

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() { SDL_Quit(); }
  };

  Size Pixels() const;
  float Density() const;  // pixels for each unit of SDL's coordinates

  Video video_;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context_{nullptr, SDL_GL_DeleteContext};
  Input input_;
  ScreenText screen_text_;
  Uint64 frame_start_ = 0;  // milliseconds
};

}  // namespace animgraph::preview
