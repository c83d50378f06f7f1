// Short forms of the ImGui calls that the previewer's panels share. Text from files is made printable, and is never a
// format.
#pragma once

#include <imgui.h>

#include <string_view>

#include "animgraph/messages.hpp"

namespace animgraph::preview::ui {

inline float Ems(float count) { return count * ImGui::GetFontSize(); }
inline float WidthOf(std::string_view text) { return ImGui::CalcTextSize(Printable(text).c_str()).x; }
inline ImU32 DimColour() { return ImGui::GetColorU32(ImGuiCol_TextDisabled); }

inline void Label(std::string_view text, ImColor colour = ImGui::GetStyleColorVec4(ImGuiCol_Text)) {
  ImGui::TextColored(colour, "%s", Printable(text).c_str());
}

// A tooltip for the last item.
inline void Hint(const char* text) {
  if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) ImGui::SetTooltip("%s", text);
}

}  // namespace animgraph::preview::ui
