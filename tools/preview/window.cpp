#include "preview/window.hpp"

#include <imgui.h>
#include <imgui_impl_sdl.h>
#include <imgui_impl_sdlrenderer.h>

#include <array>
#include <filesystem>
#include <initializer_list>
#include <stdexcept>
#include <string_view>
#include <system_error>

namespace animgraph::preview {
namespace {

[[noreturn]] void FailToOpen(const char* reason) {
  throw std::runtime_error{std::string{"cannot open a window: "} + reason};
}

// Without the file, ImGui's own small font serves.
void LoadFont() {
  // Latin, Greek and Cyrillic, and punctuation.
  static constexpr std::array<ImWchar, 7> kRanges{0x20, 0x17F, 0x370, 0x4FF, 0x2010, 0x2027, 0};
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(ANIMGRAPH_PREVIEW_FONT, ignored)) return;
  ImFontConfig config;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  ImGui::GetIO().Fonts->AddFontFromFileTTF(ANIMGRAPH_PREVIEW_FONT, 16, &config, kRanges.data());
}

void SetTheme() {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {10, 10};
  style.FramePadding = {8, 4};
  style.ItemSpacing = {6, 5};
  style.CellPadding = {6, 2};
  style.FrameRounding = style.GrabRounding = style.PopupRounding = style.ChildRounding = 3;
  style.WindowBorderSize = 0;
  style.ScrollbarSize = 11;
  const auto paint = [&style](ImU32 colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  paint(IM_COL32(228, 231, 237, 255), {ImGuiCol_Text});
  paint(IM_COL32(143, 151, 166, 255), {ImGuiCol_TextDisabled});
  paint(IM_COL32(27, 29, 35, 255), {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg});
  paint(IM_COL32(17, 18, 23, 255), {ImGuiCol_PopupBg});
  paint(IM_COL32(40, 44, 54, 255), {ImGuiCol_Header});
  paint(IM_COL32(45, 50, 62, 255), {ImGuiCol_FrameBg});
  paint(IM_COL32(57, 65, 82, 255), {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                                    ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive});
  paint(IM_COL32(74, 88, 116, 255), {ImGuiCol_ButtonHovered});
  paint(IM_COL32(44, 108, 190, 255), {ImGuiCol_ButtonActive, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
}

}  // namespace

Window::Video::Video() {
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");  // it runs beside an editor
  if (SDL_Init(SDL_INIT_VIDEO) != 0) FailToOpen(SDL_GetError());
}

Window::Window(const std::string& title) {
  // SDL falls back on a window that nobody can see.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  if (driver == "offscreen" || driver == "dummy") FailToOpen("there is no display");
  window_.reset(
      SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1160, 660, SDL_WINDOW_RESIZABLE));
  if (!window_) FailToOpen(SDL_GetError());
  SDL_SetWindowMinimumSize(window_.get(), 800, 400);
  renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC));
  if (!renderer_) FailToOpen(SDL_GetError());
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  LoadFont();
  SetTheme();
  ImGui_ImplSDL2_InitForSDLRenderer(window_.get());
  ImGui_ImplSDLRenderer_Init(renderer_.get());
}

Window::~Window() {
  ImGui_ImplSDLRenderer_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

bool Window::BeginFrame() {
  frame_start_ = SDL_GetTicks64();
  keys_.clear();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) return false;
    ImGui_ImplSDL2_ProcessEvent(&event);
    if (event.type == SDL_KEYDOWN && !ImGui::GetIO().WantTextInput) keys_.push_back(event.key.keysym.sym);
  }
  ImGui_ImplSDLRenderer_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  ImGui::NewFrame();
  return true;
}

void Window::EndFrame() {
  ImGui::Render();
  SDL_RenderClear(renderer_.get());
  ImGui_ImplSDLRenderer_RenderDrawData(ImGui::GetDrawData());
  SDL_RenderPresent(renderer_.get());
  // Not every display makes it wait, and none does while the window is hidden.
  constexpr Uint64 kShortestFrame = 15;
  const Uint64 spent = SDL_GetTicks64() - frame_start_;
  if (spent < kShortestFrame) SDL_Delay(static_cast<Uint32>(kShortestFrame - spent));
}

}  // namespace animgraph::preview
