// Short forms of the ImGui calls that the editor's panels share. Text from files is made printable, and is never a
// format or an id.
#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <string_view>

#include "animgraph/geometry.hpp"
#include "animgraph/messages.hpp"
#include "preview/theme.hpp"

namespace animgraph::preview::ui {

inline float Ems(float count) { return count * ImGui::GetFontSize(); }
inline float Dots(float count) { return std::round(Ems(count / kFontHeight)); }  // pixels at scale 1
inline float WidthOf(std::string_view text) { return ImGui::CalcTextSize(Printable(text).c_str()).x; }
inline float ButtonWidthOf(std::string_view text) { return WidthOf(text) + 2 * ImGui::GetStyle().FramePadding.x; }
inline ImU32 PlainColour() { return ImGui::GetColorU32(ImGuiCol_Text); }
inline ImU32 DimColour() { return ImGui::GetColorU32(ImGuiCol_TextDisabled); }

inline ImU32 WithAlpha(ImU32 colour, ImU32 alpha) { return (colour & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT; }

inline ImVec2 TopLeft(const RectF& rect) { return {rect.x, rect.y}; }
inline ImVec2 BottomRight(const RectF& rect) { return {rect.x + rect.w, rect.y + rect.h}; }
inline PointF MiddleOf(const RectF& rect) { return {rect.x + rect.w / 2, rect.y + rect.h / 2}; }
inline PointF Mouse() { return {ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y}; }
inline RectF Padded(const RectF& rect, float by) {
  return {rect.x - by, rect.y - by, rect.w + 2 * by, rect.h + 2 * by};
}
inline RectF Spanning(PointF a, PointF b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
}
inline bool Contains(const RectF& rect, PointF at) {
  return at.x >= rect.x && at.x <= rect.x + rect.w && at.y >= rect.y && at.y <= rect.y + rect.h;
}
inline bool MouseIsNear(PointF at, float pixels) { return Contains(Padded({at.x, at.y, 0, 0}, pixels), Mouse()); }

inline RectF LastItem() {
  const ImVec2 corner = ImGui::GetItemRectMin();
  return {corner.x, corner.y, ImGui::GetItemRectSize().x, ImGui::GetItemRectSize().y};
}

inline void Label(std::string_view text, ImColor colour = PlainColour()) {
  ImGui::TextColored(colour, "%s", Printable(text).c_str());
}

inline void Paragraph(std::string_view text, ImU32 colour = DimColour()) {
  ImGui::PushTextWrapPos(0);
  Label(text, colour);
  ImGui::PopTextWrapPos();
}

// Whether it has stood still for a moment, and has not clicked there.
inline bool MouseRests() {
  constexpr double kSeconds = 0.45;
  static double from = 0;
  const ImGuiIO& io = ImGui::GetIO();
  if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0) from = ImGui::GetTime() + kSeconds;
  if (ImGui::IsAnyMouseDown()) from = std::numeric_limits<double>::max();
  return ImGui::GetTime() >= from;
}

// A tooltip for the last item.
inline void Hint(std::string_view text) {
  if (!MouseRests() || text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) ||
      ImGui::IsAnyItemActive())
    return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(Ems(24));
  Label(text);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

// These three paint outside the layout. The text is level with the area's middle, and cut off at its right edge.
inline void Fill(const RectF& area, ImU32 colour, float rounding = 0) {
  ImGui::GetWindowDrawList()->AddRectFilled(TopLeft(area), BottomRight(area), colour, rounding);
}

inline void Outline(const RectF& area, ImU32 colour, float width = Dots(1)) {
  for (const RectF& side :
       {RectF{area.x, area.y, area.w, width}, RectF{area.x, area.y + area.h - width, area.w, width},
        RectF{area.x, area.y, width, area.h}, RectF{area.x + area.w - width, area.y, width, area.h}})
    Fill(side, colour);
}

inline void Write(const RectF& area, ImU32 colour, std::string_view text) {
  const ImVec2 corner{std::round(area.x), std::round(area.y + (area.h - Ems(1)) / 2)};
  const ImVec4 bounds{corner.x - Ems(1), corner.y - Ems(1), area.x + area.w, corner.y + Ems(2)};
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, corner, colour, Printable(text).c_str(), nullptr, 0, &bounds);
}

// `label` is the program's own.
inline bool Button(const char* label, std::string_view hint = {}, bool enabled = true, ImU32 colour = 0,
                   float width = 0) {
  if (colour != 0) ImGui::PushStyleColor(ImGuiCol_Button, colour);
  if (colour != 0) ImGui::PushStyleColor(ImGuiCol_ButtonHovered, colour);
  ImGui::BeginDisabled(!enabled);
  const bool pressed = ImGui::Button(label, {width, 0});
  ImGui::EndDisabled();
  ImGui::PopStyleColor(colour != 0 ? 2 : 0);
  Hint(hint);
  return pressed;
}

// One line of a list, with a dim remark after its text. It needs an id of its own pushed.
inline bool Row(std::string_view text, std::string_view remark = {}, bool selected = false, float width = 0,
                ImU32 colour = PlainColour()) {
  ImGui::PushStyleColor(ImGuiCol_Header, WithAlpha(kAccent, 150));
  const bool pressed = ImGui::Selectable("##row", selected, 0, {width, 0});
  ImGui::PopStyleColor();
  if (!ImGui::IsItemVisible()) return pressed;
  const RectF line = Padded(LastItem(), -Dots(3));
  const float taken = WidthOf(text) + Ems(0.5F);
  Write(line, colour, text);
  Write({line.x + taken, line.y, line.w - taken, line.h}, selected ? PlainColour() : DimColour(), remark);
  return pressed;
}

// Goes on in the same line if an item of this width fits there.
inline void SameLineIfRoom(float width) {
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

class IdScope {
 public:
  explicit IdScope(std::string_view id) { ImGui::PushID(static_cast<int>(std::hash<std::string_view>{}(id))); }
  explicit IdScope(std::size_t id) { ImGui::PushID(static_cast<int>(id)); }
  IdScope(const IdScope&) = delete;
  IdScope& operator=(const IdScope&) = delete;
  ~IdScope() { ImGui::PopID(); }
};

}  // namespace animgraph::preview::ui
