// Shapes and letters at a map's zoom. It also hides what differs between versions of Dear ImGui.
#pragma once

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/adapters/imgui/widgets.hpp"
#include "animgraph/detail/map/plane.hpp"

namespace animgraph::detail::inspector {

// In sixteenths of the window's font, ascending. They are few, so that a program can bake a font for each.
inline constexpr std::array<float, 8> kLetterSizes{10, 11, 12, 13, 14, 16, 19, 23};

// One pixel, or more under a large font.
inline float Dots(float count) { return Ems(count / 16); }

struct Camera {
  PointF origin{};  // where the map's 0,0 is on the screen
  float scale = 1;  // pixels for each unit of the map

  PointF ToScreen(PointF at) const { return map::Plus(origin, at, scale); }
  PointF ToMap(PointF at) const { return map::Plus({}, map::Minus(at, origin), 1 / scale); }

  // In whole pixels, for sharp edges.
  RectF ToScreen(const RectF& area) const {
    const PointF corner = ToScreen(PointF{area.x, area.y});
    return {std::round(corner.x), std::round(corner.y), std::round(area.w * scale), std::round(area.h * scale)};
  }
};

class Letters {
 public:
  // The largest that are at most so many pixels high, or else the smallest.
  explicit Letters(float pixels) : font_(ImGui::GetFont()) {
    for (const float size : kLetterSizes) {
      if (size_ == 0 || Dots(size) <= pixels + 0.5F) size_ = std::round(Dots(size));
    }
#if IMGUI_VERSION_NUM < 19200
    // These versions stretch a bitmap, so take the same face in this size if the program has it.
    for (ImFont* font : font_->ContainerAtlas->Fonts) {
      if (font->FontSize == size_ && font->Glyphs.Size == font_->Glyphs.Size) font_ = font;
    }
#endif
  }

  float height() const { return size_; }

  // Here and below, the text must be printable.
  PointF Measure(const std::string& text) const {
    const ImVec2 size = font_->CalcTextSizeA(size_, FLT_MAX, 0, text.c_str());
    return {size.x, size.y};
  }

  // In the middle of the area. What does not fit is cut off at the right.
  void Write(const RectF& area, ImU32 colour, const std::string& text) const {
    const PointF size = Measure(text);
    const ImVec2 corner{std::round(area.x + (std::max)(area.w - size.x, 0.0F) / 2),
                        std::round(area.y + (area.h - size.y) / 2)};
    const ImVec4 bounds{area.x - 2, corner.y - size_, area.x + area.w + 1, corner.y + size.y + size_};
    ImGui::GetWindowDrawList()->AddText(font_, size_, corner, colour, text.c_str(), nullptr, 0, &bounds);
  }

 private:
  ImFont* font_;
  float size_ = 0;
};

inline ImVec2 ToImGui(PointF at) { return {at.x, at.y}; }

inline ImU32 Blended(ImU32 from, ImU32 to, float share) {
  const ImVec4 a = ImGui::ColorConvertU32ToFloat4(from);
  const ImVec4 b = ImGui::ColorConvertU32ToFloat4(to);
  const auto mix = [share](float x, float y) { return x + (y - x) * share; };
  return ImGui::ColorConvertFloat4ToU32({mix(a.x, b.x), mix(a.y, b.y), mix(a.z, b.z), mix(a.w, b.w)});
}

// These take places on the screen.
inline void Fill(const RectF& area, ImU32 colour, float rounding) {
  ImGui::GetWindowDrawList()->AddRectFilled({area.x, area.y}, {area.x + area.w, area.y + area.h}, colour, rounding);
}

inline void FillWithRim(const RectF& area, ImU32 colour, ImU32 rim, float rim_width, float rounding) {
  const float width = (std::max)(std::round(rim_width), 1.0F);
  Fill(area, rim, rounding);
  Fill(map::Grown(area, -width, -width), colour, (std::max)(rounding - width, 0.0F));
}

inline void Disc(PointF centre, float radius, ImU32 colour) {
  ImGui::GetWindowDrawList()->AddCircleFilled(ToImGui(centre), radius, colour);
}

inline void Arrowhead(PointF tip, PointF heading, float length, ImU32 colour) {
  const PointF base = map::Plus(tip, heading, -length);
  const PointF aside{-heading.y * length * 0.42F, heading.x * length * 0.42F};
  ImGui::GetWindowDrawList()->AddTriangleFilled(ToImGui(tip), ToImGui(map::Plus(base, aside)),
                                                ToImGui(map::Minus(base, aside)), colour);
}

inline void Arrow(std::span<const PointF> path, float width, float head, ImU32 colour) {
  std::vector<ImVec2> shaft{ToImGui(path.front())};
  PointF last = path.front();
  for (const PointF point : path.subspan(1)) {
    if (map::Distance(point, path.back()) > head ||
        map::Distance(last, path.back()) < map::Distance(point, path.back()))
      shaft.push_back(ToImGui(last = point));
  }
  const PointF heading = map::Heading(last, path.back());
  shaft.push_back(ToImGui(map::Plus(path.back(), heading, -0.8F * head)));
#if IMGUI_VERSION_NUM >= 19280
  ImGui::GetWindowDrawList()->AddPolyline(shaft.data(), static_cast<int>(shaft.size()), colour, width);
#else
  ImGui::GetWindowDrawList()->AddPolyline(shaft.data(), static_cast<int>(shaft.size()), colour, 0, width);
#endif
  Arrowhead(path.back(), heading, head, colour);
}

}  // namespace animgraph::detail::inspector
