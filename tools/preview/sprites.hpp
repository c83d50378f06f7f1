// Painting frames, boxes and hot spots, for the stage and the clip editor. All places are on the screen.
#pragma once

#include <imgui.h>

#include <string_view>

#include "animgraph/placement.hpp"
#include "preview/sheets.hpp"

namespace animgraph::preview {

void PaintBackdrop(const RectF& view, bool light);

// The frame may be null. Without its image, a placeholder shows `number`, so that the clip can still be seen to play.
void PaintSprite(const Frame* frame, const Sheets& sheets, const Pose& pose, int number);

// The same name has the same colour everywhere.
ImU32 ColourOfBox(std::string_view name);

// With its name. One of no size is a cross.
void PaintBox(const RectF& area, std::string_view name);

void PaintCross(PointF at, ImU32 colour);

// The largest scale at which the art fits, moved by some steps of zoom, which it keeps in range. Whole scales keep
// pixel art even; below full size, each step halves.
float WholeScale(const RectF& art, const RectF& view, int& zoom);

RectF Union(const RectF& a, const RectF& b);

}  // namespace animgraph::preview
