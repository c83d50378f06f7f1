#include "preview/window.hpp"

#include <SDL_opengl.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string_view>

#include "preview/backends.hpp"
#include "preview/theme.hpp"

namespace animgraph::preview {
namespace {

// At scale 1.
constexpr Size kUsualSize{1600, 900};
constexpr Size kLeastSize{1160, 560};

[[noreturn]] void FailToOpen(const char* reason) {
  throw std::runtime_error{std::string{"cannot open a window: "} + reason};
}

SDL_Rect UsableScreen() {
  SDL_Rect screen{0, 0, kUsualSize.w, kUsualSize.h};
  SDL_GetDisplayUsableBounds(0, &screen);
  return screen;
}

// In quarters, and no more than leaves room for the three columns. It serves where SDL's coordinates are pixels, as
// under X11 and Windows.
float ScaleByDotsPerInch() {
  constexpr float kUsual = 96;
  float dots = kUsual;
  SDL_GetDisplayDPI(0, nullptr, &dots, nullptr);
  const float wanted = std::min(dots / kUsual + 0.06F, static_cast<float>(UsableScreen().w) / kLeastSize.w);
  return std::clamp(std::floor(4 * wanted) / 4, 1.0F, 4.0F);
}

// `scale` is in SDL's coordinates.
void SizeToScreen(SDL_Window* window, float scale) {
  const SDL_Rect screen = UsableScreen();
  const auto at_most = [scale](int wanted, int room) {
    return std::min(static_cast<int>(static_cast<float>(wanted) * scale), room);
  };
  SDL_SetWindowMinimumSize(window, at_most(kLeastSize.w, screen.w), at_most(kLeastSize.h, screen.h));
  SDL_SetWindowSize(window, at_most(kUsualSize.w, screen.w), at_most(kUsualSize.h, screen.h));
  SDL_SetWindowPosition(window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

}  // namespace

Window::Video::Video() {
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");  // it runs beside other programs
  SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");       // by its name, which SDL before 2.24 lacks
  if (SDL_Init(SDL_INIT_VIDEO) != 0) FailToOpen(SDL_GetError());
}

Window::Window(float scale) {
  // SDL falls back on a window that nobody can see.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if (driver == "offscreen" || driver == "dummy") FailToOpen("there is no display");
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 2);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  window_.reset(
      SDL_CreateWindow("animgraph-preview", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 800, 600,
                       SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
  if (window_) context_.reset(SDL_GL_CreateContext(window_.get()));
  if (!context_) FailToOpen(SDL_GetError());
  SDL_GL_SetSwapInterval(1);
  if (scale == 0) scale = Density() > 1 ? Density() : ScaleByDotsPerInch();
  SizeToScreen(window_.get(), scale / Density());
  SDL_ShowWindow(window_.get());
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
#if IMGUI_VERSION_NUM >= 18700
  ImGui::GetIO().ConfigInputTrickleEventQueue = false;  // Input does that
#endif
  SetTheme(scale);
  ImGui_ImplSDL2_InitForOpenGL(window_.get(), context_.get());
  ImGui_ImplOpenGL3_Init("#version 150");
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

Size Window::Pixels() const {
  Size size;
  SDL_GL_GetDrawableSize(window_.get(), &size.w, &size.h);
  return size;
}

float Window::Density() const {
  int width = 0;
  SDL_GetWindowSize(window_.get(), &width, nullptr);
  return width > 0 ? static_cast<float>(Pixels().w) / static_cast<float>(width) : 1;
}

void Window::SetTitle(const std::string& title) {
  if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::BeginFrame() {
  frame_start_ = SDL_GetTicks64();
  input_.Take(Density());
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  input_.Correct();
  ImGui::GetIO().DisplaySize = {static_cast<float>(Pixels().w), static_cast<float>(Pixels().h)};
  ImGui::GetIO().DisplayFramebufferScale = {1, 1};
  ImGui::NewFrame();
}

void Window::EndFrame() {
  ImGui::Render();
  const ImVec4 backdrop = ImGui::GetStyleColorVec4(ImGuiCol_WindowBg);
  glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  SDL_GL_SwapWindow(window_.get());
  screen_text_.Write(input_.is_idle());
  // Not every display makes it wait, and none does while the window is hidden.
  constexpr Uint64 kShortestFrame = 15;
  const Uint64 spent = SDL_GetTicks64() - frame_start_;
  if (spent < kShortestFrame && input_.is_idle()) SDL_Delay(static_cast<Uint32>(kShortestFrame - spent));
}

}  // namespace animgraph::preview
