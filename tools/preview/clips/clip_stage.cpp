#include "preview/clips/clip_stage.hpp"

#include <algorithm>
#include <cmath>

#include "common/text.hpp"
#include "preview/clips/mark_commands.hpp"
#include "preview/sprites.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview {
namespace {

PointF Whole(PointF at) { return {std::round(at.x), std::round(at.y)}; }

RectF PictureOf(const Frame& frame) {
  return {0, 0, static_cast<float>(frame.source_size.w), static_cast<float>(frame.source_size.h)};
}

RectF Dragged(const RectF& rect, Point sides, PointF by) {
  const bool whole = sides == Point{};
  return ui::Spanning(
      {rect.x + (whole || sides.x < 0 ? by.x : 0), rect.y + (whole || sides.y < 0 ? by.y : 0)},
      {rect.x + rect.w + (whole || sides.x > 0 ? by.x : 0), rect.y + rect.h + (whole || sides.y > 0 ? by.y : 0)});
}

ImGuiMouseCursor CursorFor(Point sides) {
  if (sides.x == 0) return sides.y == 0 ? ImGuiMouseCursor_ResizeAll : ImGuiMouseCursor_ResizeNS;
  return sides.y == 0         ? ImGuiMouseCursor_ResizeEW
         : sides.x == sides.y ? ImGuiMouseCursor_ResizeNWSE
                              : ImGuiMouseCursor_ResizeNESW;
}

void PaintCorners(const RectF& area) {
  for (const float x : {area.x, area.x + area.w}) {
    for (const float y : {area.y, area.y + area.h}) {
      ui::Fill(ui::Padded({x, y, 0, 0}, ui::Dots(5)), kInk);
      ui::Fill(ui::Padded({x, y, 0, 0}, ui::Dots(4)), IM_COL32_WHITE);
    }
  }
}

}  // namespace

PointF ClipStage::MouseInPicture() const {
  return {(ui::Mouse().x - origin_.x) / scale_, (ui::Mouse().y - origin_.y) / scale_};
}

bool ClipStage::IsOnFrame(const editing::Mark& mark) const {
  return mark.kind == MarkKind::kBox && mark.start <= workspace_.selection.frame &&
         workspace_.selection.frame <= mark.end;
}

// It goes by the pictures' corners and not by the hot spot, so that dragging that does not move them.
void ClipStage::Aim(const ClipView& clip, const RectF& view) {
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left))
    pan_ = {pan_.x + io.MouseDelta.x, pan_.y + io.MouseDelta.y};
  if (ImGui::IsItemHovered()) zoom_ += static_cast<int>(io.MouseWheel);
  RectF art{0, 0, 1, 1};
  for (const Frame& frame : clip.frames()) art = Union(art, PictureOf(frame));
  scale_ = WholeScale(ui::Padded(art, art.w / 16), view, zoom_);
  origin_ =
      Whole({ui::MiddleOf(view).x + pan_.x - art.w / 2 * scale_, ui::MiddleOf(view).y + pan_.y - art.h / 2 * scale_});
}

void ClipStage::PaintFrame(const ClipView& clip, const Frame& frame, std::span<const Sheets> sheets) const {
  const int number = workspace_.selection.frame;
  const Pose pose{OnScreen(frame.hot_spot), scale_};
  ui::Outline(ui::Padded(OnScreen(PictureOf(frame)), 1), ui::WithAlpha(ui::DimColour(), 110), 1);
  PaintSprite(&frame, sheets.front(), pose, number);
  const std::vector<const Bank*> banks = workspace_.character.Banks();
  for (std::size_t layer = 1; layer < banks.size(); ++layer) {
    const Clip* part = banks[layer]->FindClip(clip.name());
    if (part != nullptr)
      PaintSprite(&part->frames[static_cast<std::size_t>(number) % part->frames.size()], sheets[layer], pose, number);
  }
}

// The selected box's sides come first, then the hot spot, and then the smallest box.
ClipStage::Grip ClipStage::GripAtMouse(std::span<const editing::Mark> marks, const Frame& frame) const {
  const float reach = ui::Dots(6);
  const PointF mouse = ui::Mouse();
  if (ImGui::GetIO().KeyShift) return {};
  const std::optional<editing::Mark>& selected = workspace_.selection.mark;
  if (selected && IsOnFrame(*selected) && selected->rect.w + selected->rect.h > 0 &&
      ui::Contains(ui::Padded(OnScreen(selected->rect), reach), mouse)) {
    const RectF area = OnScreen(selected->rect);
    const auto side = [reach](float at, float start, float size) {
      return at > start + size - reach ? 1 : at < start + reach ? -1 : 0;
    };
    if (const Point sides{side(mouse.x, area.x, area.w), side(mouse.y, area.y, area.h)}; sides != Point{})
      return {Grip::Kind::kBox, *selected, sides};
  }
  if (ui::MouseIsNear(OnScreen(frame.hot_spot), reach + ui::Dots(3))) return {Grip::Kind::kHotSpot};
  Grip grip;
  for (const editing::Mark& box : marks) {
    const bool is_smaller =
        grip.kind == Grip::Kind::kNewBox || box.rect.w * box.rect.h <= grip.box.rect.w * grip.box.rect.h;
    if (IsOnFrame(box) && ui::Contains(ui::Padded(OnScreen(box.rect), reach), mouse) && is_smaller)
      grip = {Grip::Kind::kBox, box};
  }
  return grip;
}

void ClipStage::Drag(const Frame& frame) {
  const bool released = !ImGui::IsMouseDown(ImGuiMouseButton_Left);
  const PointF mouse = MouseInPicture();
  has_dragged_ = has_dragged_ || ImGui::IsMouseDragging(ImGuiMouseButton_Left, ui::Dots(3));
  if (has_dragged_ && grip_->kind == Grip::Kind::kHotSpot && Whole(mouse) != frame.hot_spot) {
    workspace_.EditClip(
        "move hot spot",
        [spot = Whole(mouse)](JsonText& bank, const ClipView& clip) { editing::SetHotSpot(bank, clip, spot); },
        Undo::kMerged);
  } else if (has_dragged_ && grip_->kind == Grip::Kind::kBox && workspace_.selection.mark) {
    editing::Mark moved = *workspace_.selection.mark;
    moved.rect = Dragged(grip_->box.rect, grip_->sides, Whole({mouse.x - pressed_at_.x, mouse.y - pressed_at_.y}));
    ReplaceMark(workspace_, *workspace_.selection.mark, moved, Undo::kMerged);
  } else if (has_dragged_ && grip_->kind == Grip::Kind::kNewBox) {
    const RectF drawn = ui::Spanning(Whole(pressed_at_), Whole(mouse));
    ui::Outline(OnScreen(drawn), IM_COL32_WHITE);
    if (released && drawn.w > 0 && drawn.h > 0) AddMarkOnFrame(workspace_, MarkKind::kBox, drawn);
  }
  if (released) grip_.reset();
}

bool ClipStage::Draw(const ClipView& clip, std::span<const editing::Mark> marks, std::span<const Sheets> sheets,
                     float height) {
  ImGui::InvisibleButton(
      "picture", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), std::max(height, 1.0F)},
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  const RectF view = ui::LastItem();
  const Frame& frame = clip.frames()[static_cast<std::size_t>(workspace_.selection.frame)];
  Aim(clip, view);
  ImGui::GetWindowDrawList()->PushClipRect(ui::TopLeft(view), ui::BottomRight(view), true);
  PaintBackdrop(view, false);
  PaintFrame(clip, frame, sheets);
  for (const editing::Mark& box : marks) {
    if (IsOnFrame(box)) PaintBox(OnScreen(box.rect), box.name);
    if (IsOnFrame(box) && box == workspace_.selection.mark) PaintCorners(OnScreen(box.rect));
  }
  PaintCross(OnScreen(frame.hot_spot), IM_COL32_WHITE);
  if (ImGui::IsItemHovered()) {
    const Grip grip = grip_.value_or(GripAtMouse(marks, frame));
    if (grip.kind != Grip::Kind::kNewBox) ImGui::SetMouseCursor(CursorFor(grip.sides));
    const PointF at = Whole(MouseInPicture());
    const char* advice = grip.kind == Grip::Kind::kHotSpot ? "the hot spot"
                         : grip.kind == Grip::Kind::kBox   ? "Shift+drag draws another box"
                                                           : "drag to draw a box";
    ui::Write({view.x + ui::Dots(8), view.y + view.h - ui::Ems(1.5F), view.w, ui::Ems(1.5F)}, ui::DimColour(),
              tools::Concat(at.x + 0, ", ", at.y + 0, "    ", advice));
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
      grip_ = grip;
      pressed_at_ = MouseInPicture();
      has_dragged_ = false;
      workspace_.selection.mark = grip.kind == Grip::Kind::kBox ? std::optional{grip.box} : std::nullopt;
    }
  }
  if (grip_) Drag(frame);
  ImGui::GetWindowDrawList()->PopClipRect();
  return grip_.has_value();
}

}  // namespace animgraph::preview
