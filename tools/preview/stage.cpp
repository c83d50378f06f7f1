#include "preview/stage.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "common/text.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview {
namespace {

constexpr std::array kBoxColours{IM_COL32(90, 205, 130, 255),  IM_COL32(250, 205, 80, 255),
                                 IM_COL32(255, 105, 97, 255),  IM_COL32(90, 200, 250, 255),
                                 IM_COL32(200, 150, 255, 255), IM_COL32(255, 160, 90, 255)};
constexpr ImU32 kPlaceholderColour = IM_COL32(150, 62, 140, 255);
constexpr ImU32 kInk = IM_COL32(16, 17, 21, 255);

ImU32 WithAlpha(ImColor colour, float alpha) {
  colour.Value.w = alpha / 255;
  return colour;
}

ImVec2 TopLeft(const RectF& rect) { return {rect.x, rect.y}; }
ImVec2 BottomRight(const RectF& rect) { return {rect.x + rect.w, rect.y + rect.h}; }

RectF Union(const RectF& a, const RectF& b) {
  const float x = std::min(a.x, b.x);
  const float y = std::min(a.y, b.y);
  return {x, y, std::max(a.x + a.w, b.x + b.w) - x, std::max(a.y + a.h, b.y + b.h) - y};
}

void PaintBackdrop(ImVec2 corner, ImVec2 end, bool light) {
  constexpr int kSquare = 24;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, end, light ? IM_COL32(214, 217, 223, 255) : IM_COL32(50, 54, 64, 255));
  for (int y = 0; y < static_cast<int>(end.y - corner.y); y += kSquare) {
    for (int x = y % (2 * kSquare); x < static_cast<int>(end.x - corner.x); x += 2 * kSquare) {
      const ImVec2 at{corner.x + static_cast<float>(x), corner.y + static_cast<float>(y)};
      list.AddRectFilled(at, {at.x + kSquare, at.y + kSquare},
                         light ? IM_COL32(224, 227, 232, 255) : IM_COL32(55, 59, 70, 255));
    }
  }
}

void PaintSprite(const Placement& placed, const Sheet& sheet) {
  const auto uv = [&](std::size_t corner) {
    return ImVec2{placed.texels[corner].x / static_cast<float>(sheet.size.w),
                  placed.texels[corner].y / static_cast<float>(sheet.size.h)};
  };
  const ImVec2 from = TopLeft(placed.area);
  const ImVec2 to = BottomRight(placed.area);
  ImGui::GetWindowDrawList()->AddImageQuad(sheet.texture.get(), from, {to.x, from.y}, to, {from.x, to.y}, uv(0), uv(1),
                                           uv(2), uv(3));
}

// It shows the frame's number, so that the clip can still be seen to play.
void PaintPlaceholder(const RectF& area, int number) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 from = TopLeft(area);
  const ImVec2 to = BottomRight(area);
  list.AddRectFilled(from, to, kPlaceholderColour);
  list.AddLine(from, to, WithAlpha(kInk, 70), 2);
  list.AddLine({to.x, from.y}, {from.x, to.y}, WithAlpha(kInk, 70), 2);
  const std::string text = "no image for frame " + std::to_string(number);
  list.AddText({from.x + (area.w - ui::WidthOf(text)) / 2, from.y + 6}, IM_COL32_WHITE, text.c_str());
}

void PaintLayer(const Frame* frame, const Sheets& sheets, const Pose& pose, int number) {
  if (frame == nullptr || frame->src_rect.w == 0 || frame->src_rect.h == 0) return;
  const Placement placed = Place(*frame, pose);
  if (const Sheet* sheet = sheets.Find(*frame)) {
    PaintSprite(placed, *sheet);
  } else {
    PaintPlaceholder(placed.area, number);
  }
}

// A line across the view, with a notch where the hot spot is before any motion.
void PaintGround(ImVec2 corner, ImVec2 end, PointF home) {
  constexpr ImU32 kColour = IM_COL32(128, 136, 152, 160);
  ImGui::GetWindowDrawList()->AddRectFilled({corner.x, home.y}, {end.x, home.y + 1}, kColour);
  ImGui::GetWindowDrawList()->AddRectFilled({home.x - 1, home.y + 1}, {home.x + 1, home.y + 7}, kColour);
}

void PaintCross(ImVec2 at, ImU32 colour) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const float edge : {1.0F, 0.0F}) {
    const float length = 7 + edge;
    const float width = 1 + edge;
    list.AddRectFilled({at.x - length, at.y - width}, {at.x + length, at.y + width}, edge > 0 ? kInk : colour);
    list.AddRectFilled({at.x - width, at.y - length}, {at.x + width, at.y + length}, edge > 0 ? kInk : colour);
  }
}

void PaintTag(ImVec2 bottom_left, std::string_view name, ImU32 colour) {
  const float width = std::min(ui::WidthOf(name), ui::Ems(12));
  const ImVec2 corner{bottom_left.x, bottom_left.y - ui::Ems(1)};
  ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + width + 6, bottom_left.y}, colour);
  const ImVec4 bounds{corner.x, corner.y, corner.x + width + 4, bottom_left.y + ui::Ems(1)};
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, {corner.x + 3, corner.y}, kInk, Printable(name).c_str(), nullptr, 0,
                                      &bounds);
}

void Toggle(const char* label, bool& value, const char* hint) {
  ImGui::Checkbox(label, &value);
  ui::Hint(hint);
  ImGui::SameLine();
}

}  // namespace

void Stage::Measure(std::span<const Bank* const> banks) {
  extent_ = {-1, -1, 2, 2};
  box_names_.clear();
  for (const Bank* bank : banks) {
    for (const std::string_view name : bank->clip_names()) {
      const ClipView clip = *bank->ViewClip(name);
      for (std::size_t number = 0; number < clip.frames().size(); ++number)
        MakeRoomFor(clip.frames()[number], bank == banks.front() ? clip.boxes(number) : std::span<const Box>{});
    }
  }
  root_motion_.Measure(*banks.front(), extent_);
  const PointF leeway = root_motion_.leeway();
  extent_ = {extent_.x - leeway.x, extent_.y - leeway.y, extent_.w + 2 * leeway.x, extent_.h + 2 * leeway.y};
}

void Stage::MakeRoomFor(const Frame& frame, std::span<const Box> boxes) {
  extent_ = Union(extent_, Place(frame).area);
  for (const Box& box : boxes) {
    extent_ = Union(extent_, Place(frame, box, {}));
    const bool known = std::find(box_names_.begin(), box_names_.end(), box.name) != box_names_.end();
    if (!known && box_names_.size() + 1 < kBoxColours.size()) box_names_.push_back(box.name);
  }
}

void Stage::HandleKey(SDL_Keycode key) {
  if (key == SDLK_b) show_boxes_ = !show_boxes_;
  if (key == SDLK_h) show_hot_spot_ = !show_hot_spot_;
  if (key == SDLK_m) mirrored_ = !mirrored_;
  if (key == SDLK_l) light_ = !light_;
  if (key == SDLK_f) Fit();
}

void Stage::Fit() {
  zoom_ = 0;
  pan_ = {};
  root_motion_.Reset();
}

// The view must be the last item.
Pose Stage::Aim(ImVec2 corner, ImVec2 size) {
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemActive()) pan_ = {pan_.x + io.MouseDelta.x, pan_.y + io.MouseDelta.y};
  if (ImGui::IsItemHovered()) zoom_ += static_cast<int>(io.MouseWheel);

  // Whole scales keep pixel art even. Level 0 is full size; below it, each level halves.
  constexpr float kMargin = 24;
  const float fits = std::max(std::min((size.x - kMargin) / extent_.w, (size.y - kMargin) / extent_.h), 1e-3F);
  const int fitting = static_cast<int>(std::floor(fits >= 1 ? fits - 1 : std::log2(fits)));
  const int level = std::clamp(fitting + zoom_, -10, 63);
  if (zoom_ != 0) zoom_ = level - fitting;
  const float scale = level >= 0 ? static_cast<float>(level + 1) : std::exp2(static_cast<float>(level));
  const float middle = (extent_.x + extent_.w / 2) * (mirrored_ ? -scale : scale);
  return {{std::round(corner.x + size.x / 2 + pan_.x - middle),
           std::round(corner.y + size.y / 2 + pan_.y - (extent_.y + extent_.h / 2) * scale)},
          scale,
          mirrored_};
}

// To whole pixels of the screen, as Aim gives them.
Pose Stage::Moved(Pose home) const {
  const PointF offset = root_motion_.offset();
  home.position.x += std::round(offset.x * (home.mirrored ? -home.scale : home.scale));
  home.position.y += std::round(offset.y * home.scale);
  return home;
}

void Stage::PaintBoxes(const Frame& frame, std::span<const Box> boxes, const Pose& pose) const {
  for (const Box& box : boxes) {
    const auto place = std::find(box_names_.begin(), box_names_.end(), box.name) - box_names_.begin();
    const ImU32 colour = kBoxColours[static_cast<std::size_t>(place)];
    const RectF rect = Place(frame, box, pose);
    if (rect.w == 0 && rect.h == 0) {
      PaintCross(TopLeft(rect), colour);
      PaintTag({rect.x + 11, rect.y + ui::Ems(0.5F)}, box.name, colour);
      continue;
    }
    ImGui::GetWindowDrawList()->AddRectFilled(TopLeft(rect), BottomRight(rect), WithAlpha(colour, 24));
    ImGui::GetWindowDrawList()->AddRect(TopLeft(rect), BottomRight(rect), colour);
    PaintTag(TopLeft(rect), box.name, colour);
  }
}

void Stage::Draw(std::span<const Frame* const> sprites, std::span<const Sheets> sheets, int number,
                 std::span<const Box> boxes) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const ImVec2 size{std::max(room.x, 1.0F), std::max(room.y - ImGui::GetFrameHeightWithSpacing(), 1.0F)};
  const ImVec2 end{corner.x + size.x, corner.y + size.y};
  ImGui::InvisibleButton("view", size);
  const Pose home = Aim(corner, size);
  const Pose pose = Moved(home);

  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(corner, end, true);
  PaintBackdrop(corner, end, light_);
  if (!sprites.empty() && sprites.front() != nullptr) {
    if (show_hot_spot_) PaintGround(corner, end, home.position);
    for (std::size_t layer = 0; layer < sprites.size(); ++layer)
      PaintLayer(sprites[layer], sheets[layer], pose, number);
    if (show_boxes_) PaintBoxes(*sprites.front(), boxes, pose);
    if (show_hot_spot_) PaintCross({pose.position.x, pose.position.y}, IM_COL32_WHITE);
    const std::string zoom = tools::Rounded(static_cast<double>(pose.scale) * 100, 4) + "%";
    list.AddText({end.x - ui::WidthOf(zoom) - 6, corner.y + 4}, light_ ? kInk : ui::DimColour(), zoom.c_str());
  }
  list.PopClipRect();

  Toggle("Boxes", show_boxes_, "The frame's boxes and points (B)");
  Toggle("Hot spot", show_hot_spot_, "Where the entity stands (H)");
  Toggle("Mirror", mirrored_, "Face the other way, as a mirrored Pose does (M)");
  Toggle("Light", light_, "A light backdrop, for dark art (L)");
  if (ImGui::Button("Fit")) Fit();
  ui::Hint("The wheel zooms and dragging pans; this undoes both, and root motion (F)");
}

}  // namespace animgraph::preview
