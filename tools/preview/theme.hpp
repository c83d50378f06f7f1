// The editor's font, sizes and colours.
#pragma once

#include <imgui.h>

namespace animgraph::preview {

inline constexpr ImU32 kErrorText = IM_COL32(255, 140, 130, 255);
inline constexpr ImU32 kWarningText = IM_COL32(245, 200, 100, 255);
inline constexpr ImU32 kGoodText = IM_COL32(80, 190, 115, 255);
inline constexpr ImU32 kAccent = IM_COL32(44, 108, 190, 255);
inline constexpr ImU32 kBrightAccent = IM_COL32(110, 175, 250, 255);
inline constexpr ImU32 kInk = IM_COL32(16, 17, 21, 255);

inline constexpr float kFontHeight = 16;  // pixels, at scale 1

// Once, for a new context.
void SetTheme(float scale);

}  // namespace animgraph::preview
