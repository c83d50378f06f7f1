#include "preview/stage.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "common/text.hpp"
#include "preview/sprites.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview {
namespace {

// A line across the view, with a notch where the hot spot is before any motion.
void PaintGround(const RectF& view, PointF home) {
  constexpr ImU32 kColour = IM_COL32(128, 136, 152, 160);
  ui::Fill({view.x, home.y, view.w, ui::Dots(1)}, kColour);
  ui::Fill({home.x - ui::Dots(1), home.y + ui::Dots(1), ui::Dots(2), ui::Dots(6)}, kColour);
}

void Toggle(const char* label, bool& value, const char* hint) {
  ImGui::Checkbox(label, &value);
  ui::Hint(hint);
  ImGui::SameLine();
}

}  // namespace

void Stage::Measure(std::span<const Bank* const> banks) {
  extent_ = {-1, -1, 2, 2};
  for (const Bank* bank : banks) {
    for (const std::string_view name : bank->clip_names()) {
      const ClipView clip = *bank->ViewClip(name);
      for (std::size_t number = 0; number < clip.frames().size(); ++number)
        MakeRoomFor(clip.frames()[number], bank == banks.front() ? clip.boxes(number) : std::span<const Box>{});
    }
  }
  root_motion_.Measure(*banks.front(), extent_);
  // The stage is low, so a climb may take the picture partly out of sight.
  const PointF leeway = root_motion_.leeway();
  extent_ = {extent_.x - leeway.x, extent_.y - leeway.y / 2, extent_.w + 2 * leeway.x, extent_.h + leeway.y};
}

void Stage::MakeRoomFor(const Frame& frame, std::span<const Box> boxes) {
  extent_ = Union(extent_, Place(frame).area);
  for (const Box& box : boxes) extent_ = Union(extent_, Place(frame, box, {}));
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
Pose Stage::Aim(const RectF& view) {
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemActive()) pan_ = {pan_.x + io.MouseDelta.x, pan_.y + io.MouseDelta.y};
  if (ImGui::IsItemHovered()) zoom_ += static_cast<int>(io.MouseWheel);
  const float scale = WholeScale(extent_, view, zoom_);
  const PointF middle = ui::MiddleOf(extent_);
  return {{std::round(ui::MiddleOf(view).x + pan_.x - middle.x * (mirrored_ ? -scale : scale)),
           std::round(ui::MiddleOf(view).y + pan_.y - middle.y * scale)},
          scale,
          mirrored_};
}

// To whole pixels of the screen, as Aim gives them.
Pose Stage::Moved(Pose home) {
  const PointF offset = root_motion_.offset();
  home.position.x += std::round(offset.x * (home.mirrored ? -home.scale : home.scale));
  home.position.y += std::round(offset.y * home.scale);
  return home;
}

void Stage::Draw(float height, std::span<const Frame* const> sprites, std::span<const Sheets> sheets, int number,
                 std::span<const Box> boxes) {
  ImGui::InvisibleButton("view", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), std::max(height, 1.0F)});
  const RectF view = ui::LastItem();
  const Pose home = Aim(view);
  const Pose pose = Moved(home);

  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(ui::TopLeft(view), ui::BottomRight(view), true);
  PaintBackdrop(view, light_);
  if (!sprites.empty() && sprites.front() != nullptr) {
    if (show_hot_spot_) PaintGround(view, home.position);
    for (std::size_t layer = 0; layer < sprites.size(); ++layer)
      PaintSprite(sprites[layer], sheets[layer], pose, number);
    for (const Box& box : boxes.first(show_boxes_ ? boxes.size() : 0))
      PaintBox(Place(*sprites.front(), box, pose), box.name);
    if (show_hot_spot_) PaintCross(pose.position, IM_COL32_WHITE);
    const std::string zoom = tools::Rounded(static_cast<double>(pose.scale) * 100, 4) + "%";
    list.AddText({view.x + view.w - ui::WidthOf(zoom) - 6, view.y + 4}, light_ ? kInk : ui::DimColour(), zoom.c_str());
  }
  list.PopClipRect();

  Toggle("Boxes", show_boxes_, "The frame's boxes and points (B)");
  Toggle("Hot spot", show_hot_spot_, "Where the entity stands (H)");
  Toggle("Mirror", mirrored_, "Face the other way, as a mirrored Pose does (M)");
  Toggle("Light", light_, "A light backdrop, for dark art (L)");
  if (ui::Button("Fit", "The wheel zooms and dragging pans; this undoes both, and root motion (F)")) Fit();
}

}  // namespace animgraph::preview
