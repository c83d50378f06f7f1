#include "preview/theme.hpp"

#include <array>
#include <cmath>
#include <filesystem>
#include <initializer_list>
#include <system_error>

#include "animgraph/adapters/imgui_canvas.hpp"

namespace animgraph::preview {
namespace {

// Without the file, ImGui's own font serves.
void LoadFont(float height) {
  // Latin, Greek and Cyrillic, punctuation and arrows.
  static constexpr std::array<ImWchar, 9> kRanges{0x20, 0x17F, 0x370, 0x4FF, 0x2010, 0x2027, 0x2190, 0x2193, 0};
  ImFontConfig config;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  config.SizePixels = std::round(height);
  if (std::error_code ignored; std::filesystem::is_regular_file(ANIMGRAPH_PREVIEW_FONT, ignored)) {
    ImGui::GetIO().Fonts->AddFontFromFileTTF(ANIMGRAPH_PREVIEW_FONT, config.SizePixels, &config, kRanges.data());
  } else {
    ImGui::GetIO().Fonts->AddFontDefault(&config);
  }
}

}  // namespace

void SetTheme(float scale) {
  const float height = std::round(kFontHeight * scale);
  LoadFont(height);
#if IMGUI_VERSION_NUM < 19200
  for (const float sixteenths : ImGuiGraphCanvas::kLetterSizes) LoadFont(height * sixteenths / 16);
#endif
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {10, 10};
  style.FramePadding = {8, 4};
  style.ItemSpacing = {6, 5};
  style.CellPadding = {6, 2};
  style.FrameRounding = style.GrabRounding = style.PopupRounding = style.ChildRounding = 3;
  style.WindowBorderSize = 0;
  style.ScrollbarSize = 11;
  style.ScaleAllSizes(scale);
  const auto paint = [&style](ImU32 colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  paint(IM_COL32(228, 231, 237, 255), {ImGuiCol_Text});
  paint(IM_COL32(143, 151, 166, 255), {ImGuiCol_TextDisabled});
  paint(IM_COL32(27, 29, 35, 255), {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg});
  paint(IM_COL32(17, 18, 23, 255), {ImGuiCol_PopupBg});
  paint(IM_COL32(0, 0, 0, 140), {ImGuiCol_ModalWindowDimBg});
  paint(IM_COL32(40, 44, 54, 255),
        {ImGuiCol_Header, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong, ImGuiCol_Separator});
  paint(IM_COL32(45, 50, 62, 255), {ImGuiCol_FrameBg});
  paint(IM_COL32(57, 65, 82, 255), {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                                    ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive});
  paint(IM_COL32(74, 88, 116, 255), {ImGuiCol_ButtonHovered});
  paint(kAccent, {ImGuiCol_ButtonActive, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_TitleBgActive});
}

}  // namespace animgraph::preview
