#include "preview/sprites.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <string>

#include "common/text.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview {
namespace {

constexpr ImU32 kPlaceholderColour = IM_COL32(150, 62, 140, 255);

void PaintImage(const Placement& placed, const Sheet& sheet) {
  const auto uv = [&](std::size_t corner) {
    return ImVec2{placed.texels[corner].x / static_cast<float>(sheet.size.w),
                  placed.texels[corner].y / static_cast<float>(sheet.size.h)};
  };
  const ImVec2 from = ui::TopLeft(placed.area);
  const ImVec2 to = ui::BottomRight(placed.area);
  ImDrawList& list = *ImGui::GetWindowDrawList();
#if IMGUI_VERSION_NUM >= 19280  // its back end overrides the texture's own filter
  list.AddCallback(ImGui::GetPlatformIO().DrawCallback_SetSamplerNearest, nullptr);
#endif
  // An ImTextureID is a pointer or a number, by the version.
  const auto texture = std::bit_cast<ImTextureID>(std::uintptr_t{*sheet.texture});
  list.AddImageQuad(texture, from, {to.x, from.y}, to, {from.x, to.y}, uv(0), uv(1), uv(2), uv(3));
#if IMGUI_VERSION_NUM >= 19280
  list.AddCallback(ImGui::GetPlatformIO().DrawCallback_SetSamplerLinear, nullptr);
#endif
}

void PaintPlaceholder(const RectF& area, int number) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 from = ui::TopLeft(area);
  const ImVec2 to = ui::BottomRight(area);
  list.AddRectFilled(from, to, kPlaceholderColour);
  list.AddLine(from, to, ui::WithAlpha(kInk, 70), 2);
  list.AddLine({to.x, from.y}, {from.x, to.y}, ui::WithAlpha(kInk, 70), 2);
  const std::string text = "no image for frame " + std::to_string(number);
  if (area.w > ui::Ems(5))
    list.AddText({from.x + (area.w - ui::WidthOf(text)) / 2, from.y + 6}, IM_COL32_WHITE, text.c_str());
}

void PaintTag(PointF bottom_left, std::string_view name, ImU32 colour) {
  const RectF tag{bottom_left.x, bottom_left.y - ui::Ems(1), std::min(ui::WidthOf(name), ui::Ems(12)) + ui::Dots(6),
                  ui::Ems(1)};
  ui::Fill(tag, colour);
  ui::Write({tag.x + ui::Dots(3), tag.y, tag.w - ui::Dots(5), tag.h}, kInk, name);
}

}  // namespace

void PaintBackdrop(const RectF& view, bool light) {
  const int square = static_cast<int>(ui::Dots(24));
  const auto side = static_cast<float>(square);
  ui::Fill(view, light ? IM_COL32(214, 217, 223, 255) : IM_COL32(50, 54, 64, 255));
  for (int y = 0; y < static_cast<int>(view.h); y += square) {
    for (int x = y % (2 * square); x < static_cast<int>(view.w); x += 2 * square)
      ui::Fill({view.x + static_cast<float>(x), view.y + static_cast<float>(y), side, side},
               light ? IM_COL32(224, 227, 232, 255) : IM_COL32(55, 59, 70, 255));
  }
}

void PaintSprite(const Frame* frame, const Sheets& sheets, const Pose& pose, int number) {
  if (frame == nullptr || frame->src_rect.w == 0 || frame->src_rect.h == 0) return;
  const Placement placed = Place(*frame, pose);
  if (const Sheet* sheet = sheets.Find(*frame)) {
    PaintImage(placed, *sheet);
  } else {
    PaintPlaceholder(placed.area, number);
  }
}

ImU32 ColourOfBox(std::string_view name) {
  constexpr std::array kOthers{IM_COL32(250, 205, 80, 255), IM_COL32(90, 200, 250, 255), IM_COL32(200, 150, 255, 255),
                               IM_COL32(255, 160, 90, 255)};
  const std::string lower = tools::LowerCase(std::string{name});
  if (lower.starts_with("body") || lower.starts_with("hurt")) return IM_COL32(90, 205, 130, 255);
  if (lower.starts_with("hit") || lower.starts_with("attack")) return IM_COL32(255, 105, 97, 255);
  return kOthers[std::hash<std::string>{}(lower) % kOthers.size()];
}

void PaintBox(const RectF& area, std::string_view name) {
  const ImU32 colour = ColourOfBox(name);
  if (area.w == 0 && area.h == 0) {
    PaintCross({area.x, area.y}, colour);
    return PaintTag({area.x + ui::Dots(11), area.y + ui::Ems(0.5F)}, name, colour);
  }
  ui::Fill(area, ui::WithAlpha(colour, 24));
  ui::Outline(area, colour);
  PaintTag({area.x, area.y}, name, colour);
}

void PaintCross(PointF at, ImU32 colour) {
  for (const float edge : {1.0F, 0.0F}) {
    const float length = ui::Dots(7 + edge);
    const float width = ui::Dots(1 + edge);
    ui::Fill({at.x - length, at.y - width, 2 * length, 2 * width}, edge > 0 ? kInk : colour);
    ui::Fill({at.x - width, at.y - length, 2 * width, 2 * length}, edge > 0 ? kInk : colour);
  }
}

float WholeScale(const RectF& art, const RectF& view, int& zoom) {
  const float margin = ui::Dots(4);
  const float fits = std::max(std::min((view.w - margin) / art.w, (view.h - margin) / art.h), 1e-3F);
  const int fitting = static_cast<int>(std::floor(fits >= 1 ? fits - 1 : std::log2(fits)));
  const int level = std::clamp(fitting + zoom, -10, 63);
  if (zoom != 0) zoom = level - fitting;
  return level >= 0 ? static_cast<float>(level + 1) : std::exp2(static_cast<float>(level));
}

RectF Union(const RectF& a, const RectF& b) {
  return ui::Spanning({std::min(a.x, b.x), std::min(a.y, b.y)},
                      {std::max(a.x + a.w, b.x + b.w), std::max(a.y + a.h, b.y + b.h)});
}

}  // namespace animgraph::preview
