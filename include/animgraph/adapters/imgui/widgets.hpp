// Widgets for names from files. ImGui reads `%` in a format and `##` in a label, so no name is passed as either.
#pragma once

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <span>
#include <string>
#include <string_view>

#include "animgraph/detail/core/name_table.hpp"
#include "animgraph/detail/core/text.hpp"

namespace animgraph::detail::inspector {

// Of middle brightness, to be read on dark and light themes.
inline constexpr ImU32 kStateColour = IM_COL32(84, 160, 240, 255);
inline constexpr ImU32 kEventColour = IM_COL32(230, 160, 50, 255);
inline constexpr ImU32 kWindowColour = IM_COL32(175, 130, 235, 255);
inline constexpr ImU32 kHoldsColour = IM_COL32(80, 190, 115, 255);

constexpr ImU32 Faded(ImU32 colour, ImU32 alpha) { return (colour & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT; }

inline ImU32 PlainColour() { return ImGui::GetColorU32(ImGuiCol_Text); }
inline ImU32 DimColour() { return ImGui::GetColorU32(ImGuiCol_TextDisabled); }
inline float Ems(float count) { return count * ImGui::GetFontSize(); }

inline std::string Seconds(double seconds) {
  std::array<char, 40> text{};
  std::snprintf(text.data(), text.size(), "%.2f s", seconds);
  return text.data();
}

// To a list with commas, which stops growing once nobody would read on.
inline void AddTo(std::string& list, std::string_view item) {
  constexpr std::size_t kLongest = 400;
  if (list.size() < kLongest) list.append(list.empty() ? "" : ", ").append(item);
}

inline float WidthOf(std::string_view text) { return ImGui::CalcTextSize(Printable(text).c_str()).x; }
inline float ButtonWidthOf(std::string_view text) { return WidthOf(text) + 2 * ImGui::GetStyle().FramePadding.x; }

inline void Label(std::string_view text, ImU32 colour = PlainColour()) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(Printable(text).c_str());
  ImGui::PopStyleColor();
}

inline void Paragraph(std::string_view text, ImU32 colour = PlainColour()) {
  ImGui::PushTextWrapPos(0);
  Label(text, colour);
  ImGui::PopTextWrapPos();
}

// For the last item.
inline void Hint(std::string_view text) {
  if (!ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(Ems(26));
  Label(text);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

// Outside the layout, and cut off after `width`.
inline void PaintText(ImVec2 at, float width, ImU32 colour, std::string_view text) {
  const ImVec4 bounds{at.x - Ems(1), at.y - Ems(1), at.x + width, at.y + Ems(2)};
  ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(), at, colour, Printable(text).c_str(),
                                      nullptr, 0, &bounds);
}

// As high as a button, and dark on `colour`.
inline void Badge(std::string_view text, ImU32 colour) {
  const float width = std::clamp(ButtonWidthOf(text), Ems(7), Ems(20));
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  const ImVec2 corner = ImGui::GetItemRectMin();
  ImGui::GetWindowDrawList()->AddRectFilled(corner, ImGui::GetItemRectMax(), colour, Ems(1));
  const float inset = (std::max)((width - WidthOf(text)) / 2, ImGui::GetStyle().FramePadding.x);
  PaintText({corner.x + inset, corner.y + ImGui::GetStyle().FramePadding.y}, width - inset, IM_COL32_BLACK, text);
  if (ButtonWidthOf(text) > width) Hint(text);
}

// Goes on in the same line if an item of this width fits there.
inline void SameLineIfRoom(float width) {
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

// Dim text about the last item: beside it if all of it fits there, else below it and indented.
inline void Remark(std::string_view text) {
  ImGui::Indent();
  SameLineIfRoom(WidthOf(text));
  Paragraph(text, DimColour());
  ImGui::Unindent();
}

// Its id includes the text, so a click is dropped if the text changes between press and release.
inline bool NameButton(Index number, std::string_view text, bool lit = false, float width = 0) {
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  if (width == 0) width = (std::min)(ButtonWidthOf(text), Ems(16));
  ImGui::PushID(static_cast<int>(number));
  ImGui::PushID(static_cast<int>(KeyOf(text) % 0x7FFFFFFF));
  ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetStyleColorVec4(lit ? ImGuiCol_ButtonActive : ImGuiCol_Button));
  const bool pressed = ImGui::Button("##name", {width, 0});
  ImGui::PopStyleColor();
  ImGui::PopID();
  ImGui::PopID();
  if (!ImGui::IsItemVisible()) return pressed;
  const ImVec2 corner = ImGui::GetItemRectMin();
  PaintText({corner.x + padding.x, corner.y + padding.y}, width - padding.x, PlainColour(), text);
  if (ButtonWidthOf(text) > width) Hint(text);
  return pressed;
}

// A button for each name, in as many lines as it takes. Gives the one that was pressed, else kNoIndex.
inline Index Choice(std::span<const std::string_view> names, Index current) {
  Index chosen = kNoIndex;
  for (Index index = 0; index < names.size(); ++index) {
    if (index > 0) SameLineIfRoom(ButtonWidthOf(names[index]));
    if (NameButton(index, names[index], index == current)) chosen = index;
  }
  return chosen;
}

// A drop-down list of any length. Gives the name that was picked, else kNoIndex.
inline Index Menu(const char* title, std::span<const std::string_view> names, Index current) {
  Index chosen = kNoIndex;
  ImGui::PushID(title);
  ImGui::SetNextItemWidth(ButtonWidthOf(title) + ImGui::GetFrameHeight());
  if (ImGui::BeginCombo("##menu", title, ImGuiComboFlags_HeightLarge)) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(names.size()));
    while (clipper.Step()) {
      for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
        const auto index = static_cast<Index>(row);
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::PushID(row);
        if (ImGui::Selectable("##name", index == current, 0, {Ems(16), 0})) chosen = index;
        ImGui::PopID();
        PaintText(corner, Ems(16), PlainColour(), names[index]);
      }
    }
    ImGui::EndCombo();
  }
  ImGui::PopID();
  return chosen;
}

}  // namespace animgraph::detail::inspector
