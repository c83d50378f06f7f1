// An SDL window with Dear ImGui in it.
#pragma once

#include <SDL.h>

#include <memory>
#include <string>
#include <vector>

namespace animgraph::preview {

class Window {
 public:
  // Throws if there is no display.
  explicit Window(const std::string& title);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  // False once the user has closed it.
  bool BeginFrame();
  void EndFrame();

  // Those pressed since the last frame, unless they went to a text field.
  const std::vector<SDL_Keycode>& keys() const { return keys_; }
  SDL_Renderer* renderer() const { return renderer_.get(); }

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() { SDL_Quit(); }
  };

  Video video_;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{nullptr, SDL_DestroyRenderer};
  std::vector<SDL_Keycode> keys_;
  Uint64 frame_start_ = 0;  // milliseconds
};

}  // namespace animgraph::preview
