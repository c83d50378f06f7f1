#include "preview/clips/clip_timeline.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <map>
#include <utility>

#include "common/text.hpp"
#include "preview/clips/mark_commands.hpp"
#include "preview/sprites.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview {
namespace {

// For each mark, its lane. Those of one kind and name share one, unless they overlap.
std::vector<std::size_t> LanesOf(std::span<const editing::Mark> marks) {
  std::map<std::pair<MarkKind, std::string_view>, std::vector<std::size_t>> by_name;
  for (std::size_t mark = 0; mark < marks.size(); ++mark) by_name[{marks[mark].kind, marks[mark].name}].push_back(mark);
  std::vector<std::size_t> lanes(marks.size());
  std::size_t first_free = 0;
  for (const auto& [name, alike] : by_name) {
    const std::size_t top = first_free;
    for (auto mark = alike.begin(); mark != alike.end(); ++mark) {
      const auto collides = [&](std::size_t other) {
        return lanes[other] == lanes[*mark] && marks[other].start <= marks[*mark].end &&
               marks[*mark].start <= marks[other].end;
      };
      for (lanes[*mark] = top; std::any_of(alike.begin(), mark, collides);) ++lanes[*mark];
      first_free = std::max(first_free, lanes[*mark] + 1);
    }
  }
  return lanes;
}

float FramesHeight() { return ui::Ems(5.5F); }
float LaneHeight() { return ui::Ems(1.5F); }

float LanesHeight(std::span<const std::size_t> lanes) {
  std::size_t count = 4;
  for (const std::size_t lane : lanes) count = std::max(count, lane + 1);
  return static_cast<float>(count) * LaneHeight();
}

// A clip of speed 0 has no times, and its frames are drawn alike.
float SecondsOf(const Frame& frame) {
  return frame.duration.count() > 0 ? std::chrono::duration<float>{frame.duration}.count() : 1;
}

ImU32 ColourOfMark(const editing::Mark& mark) {
  if (mark.kind == MarkKind::kBox) return ColourOfBox(mark.name);
  return mark.kind == MarkKind::kEvent ? IM_COL32(230, 160, 50, 255) : IM_COL32(175, 130, 235, 255);
}

void PaintThumbnail(const Frame& frame, const Sheets& sheets, const RectF& cell, int number) {
  const PointF size{static_cast<float>(std::max(frame.source_size.w, 1)),
                    static_cast<float>(std::max(frame.source_size.h, 1))};
  const float fits = cell.h / size.y;
  const float scale = fits >= 1 ? std::floor(fits) : fits;
  const PointF corner{std::round(cell.x + (cell.w - size.x * scale) / 2),
                      std::round(cell.y + (cell.h - size.y * scale) / 2)};
  ImGui::GetWindowDrawList()->PushClipRect(ui::TopLeft(cell), ui::BottomRight(cell), true);
  PaintSprite(&frame, sheets, {{corner.x + frame.hot_spot.x * scale, corner.y + frame.hot_spot.y * scale}, scale},
              number);
  ImGui::GetWindowDrawList()->PopClipRect();
}

}  // namespace

float ClipTimeline::Height(std::span<const editing::Mark> marks, float most) {
  return std::min(FramesHeight() + LanesHeight(LanesOf(marks)) + ImGui::GetStyle().ItemSpacing.y, most);
}

// While a frame's end is dragged the scale stays, so that the end follows the mouse. The last has room to grow.
void ClipTimeline::Measure(const ClipView& clip) {
  float seconds = 0;
  for (const Frame& frame : clip.frames()) seconds += SecondsOf(frame);
  if (!grip_) pixels_a_second_ = area_.w * 0.92F / seconds;
  edges_ = {area_.x};
  for (const Frame& frame : clip.frames()) edges_.push_back(edges_.back() + SecondsOf(frame) * pixels_a_second_);
  for (float& edge : edges_) edge = std::round(edge);
}

int ClipTimeline::FrameAt(float x) const {
  return static_cast<int>(std::upper_bound(edges_.begin() + 1, edges_.end() - 1, x) - edges_.begin()) - 1;
}

RectF ClipTimeline::AreaOf(const editing::Mark& mark, std::span<const editing::Mark> marks) const {
  const auto lane = static_cast<float>(lanes_[static_cast<std::size_t>(&mark - marks.data())]);
  const auto edge = [this](std::int64_t number) {
    return edges_[static_cast<std::size_t>(std::clamp<std::int64_t>(number, 0, std::ssize(edges_) - 1))];
  };
  return {edge(mark.start), area_.y + FramesHeight() + lane * LaneHeight() + 2,
          std::max(edge(std::int64_t{mark.end} + 1) - edge(mark.start) - 1, ui::Dots(6)), LaneHeight() - 2};
}

ClipTimeline::Grip ClipTimeline::GripAtMouse(const ClipView& clip, std::span<const editing::Mark> marks) const {
  using enum Grip::Kind;
  const PointF mouse = ui::Mouse();
  const float reach = ui::Dots(5);
  const int frame = FrameAt(mouse.x);
  if (mouse.y < area_.y + FramesHeight()) {
    const int ending = FrameAt(mouse.x - reach);
    const bool at_end = clip.speed() > 0 && std::abs(edges_[static_cast<std::size_t>(ending) + 1] - mouse.x) <= reach;
    return at_end ? Grip{kFrameEnd, ending} : Grip{kPlayhead, frame};
  }
  for (auto mark = marks.rbegin(); mark != marks.rend(); ++mark) {
    const RectF bar = AreaOf(*mark, marks);
    if (!ui::Contains(bar, mouse)) continue;
    const float handle = mark->kind == MarkKind::kEvent ? -1 : std::min(2 * reach, bar.w / 3);
    return {mouse.x < bar.x + handle ? kMarkStart : mouse.x > bar.x + bar.w - handle ? kMarkEnd : kMark, frame, *mark};
  }
  return {kPlayhead, frame};
}

void ClipTimeline::Drag(const ClipView& clip) {
  using enum Grip::Kind;
  Selection& selection = workspace_.selection;
  const int frame = FrameAt(ui::Mouse().x);
  selection.frame = grip_->kind == kFrameEnd ? std::min(grip_->frame, FrameAt(edges_.back())) : frame;
  if (grip_->kind == kFrameEnd && ImGui::IsMouseDragging(ImGuiMouseButton_Left, ui::Dots(2))) {
    constexpr double kStep = 0.005;  // seconds
    const auto number = static_cast<std::size_t>(selection.frame);
    const double seconds =
        std::max(std::round(static_cast<double>((ui::Mouse().x - edges_[number]) / pixels_a_second_) / kStep), 1.0) *
        kStep;
    if (std::abs(seconds - static_cast<double>(SecondsOf(clip.frames()[number]))) < kStep / 10) return;
    workspace_.EditClip(
        "retime frame",
        [number = selection.frame, seconds](JsonText& bank, const ClipView& view) {
          editing::SetFrameTime(bank, view, number, seconds);
        },
        Undo::kMerged);
  }
  if (grip_->kind < kMark || !selection.mark) return;
  const editing::Mark& was = grip_->mark;
  editing::Mark moved = *selection.mark;
  const int by = std::max(std::min(frame - grip_->frame, FrameAt(edges_.back()) - was.end), -was.start);
  moved.start = grip_->kind == kMark        ? was.start + by
                : grip_->kind == kMarkStart ? std::min(frame, was.end)
                                            : was.start;
  moved.end = grip_->kind == kMark ? was.end + by : grip_->kind == kMarkEnd ? std::max(frame, was.start) : was.end;
  ReplaceMark(workspace_, *selection.mark, moved, Undo::kMerged);
}

void ClipTimeline::PaintFrames(const ClipView& clip, const Sheets& sheets) const {
  for (std::size_t number = 0; number < clip.frames().size(); ++number) {
    const Frame& frame = clip.frames()[number];
    const bool selected = static_cast<int>(number) == workspace_.selection.frame;
    const float width = edges_[number + 1] - edges_[number];
    const RectF column{edges_[number], area_.y, width > 2 ? width - 1 : width, area_.h};
    if (width == 0) continue;
    ui::Fill(column, selected ? ui::WithAlpha(kAccent, 60) : ImGui::GetColorU32(ImGuiCol_FrameBg, 0.35F));
    ui::Fill({column.x, column.y, column.w, FramesHeight()}, selected ? kAccent : ImGui::GetColorU32(ImGuiCol_Button));
    if (column.w < ui::Ems(1)) continue;
    PaintThumbnail(frame, sheets, {column.x, column.y + ui::Dots(2), column.w, ui::Ems(4)}, static_cast<int>(number));
    ui::Write({column.x + ui::Dots(4), column.y, column.w - ui::Dots(4), ui::Ems(1.3F)},
              selected ? ui::PlainColour() : ui::DimColour(), std::to_string(number));
    std::string time = tools::Rounded(std::chrono::duration<double, std::milli>{frame.duration}.count(), 4);
    if (ui::WidthOf(time + " ms") + ui::Dots(8) < column.w) time += " ms";
    ui::Write({column.x + ui::Dots(4), column.y + ui::Ems(4.2F), column.w - ui::Dots(4), ui::Ems(1.2F)},
              ui::PlainColour(), time);
  }
}

// What is not written in the clip's own entry is pale.
void ClipTimeline::PaintMarks(std::span<const editing::Mark> marks) const {
  for (const editing::Mark& mark : marks) {
    const RectF bar = AreaOf(mark, marks);
    const ImU32 colour = ColourOfMark(mark);
    const bool is_event = mark.kind == MarkKind::kEvent;
    ui::Fill(bar, ui::WithAlpha(colour, mark.pointer.empty() ? 45 : is_event ? 80 : 120), ui::Dots(2));
    ui::Fill({bar.x, bar.y, ui::Dots(3), bar.h}, colour);
    if (!is_event) ui::Fill({bar.x + bar.w - ui::Dots(3), bar.y, ui::Dots(3), bar.h}, colour);
    if (mark == workspace_.selection.mark) ui::Outline(bar, IM_COL32_WHITE);
    ui::Write({bar.x + ui::Dots(8), bar.y, std::max(bar.w, ui::Ems(3)) - ui::Dots(12), bar.h}, ui::PlainColour(),
              mark.name);
  }
}

bool ClipTimeline::Draw(const ClipView& clip, std::span<const editing::Mark> marks, const Sheets& sheets) {
  using enum Grip::Kind;
  lanes_ = LanesOf(marks);
  ImGui::InvisibleButton("frames",
                         {std::max(ImGui::GetContentRegionAvail().x, 1.0F), FramesHeight() + LanesHeight(lanes_)});
  area_ = ui::LastItem();
  if (!ImGui::IsItemActive()) grip_.reset();
  Measure(clip);
  if (ImGui::IsItemHovered() || grip_) {
    const Grip grip = grip_.value_or(GripAtMouse(clip, marks));
    if (grip.kind != kPlayhead)
      ImGui::SetMouseCursor(grip.kind == kMark ? ImGuiMouseCursor_Hand : ImGuiMouseCursor_ResizeEW);
    if (grip.kind == kFrameEnd) ui::Hint("Drag to change this frame's time");
    if (ImGui::IsItemActivated()) grip_ = grip;
    if (ImGui::IsItemActivated() && grip.kind >= kMark) workspace_.selection.mark = grip.mark;
  }
  if (grip_) Drag(clip);
  PaintFrames(clip, sheets);
  PaintMarks(marks);
  return grip_.has_value();
}

}  // namespace animgraph::preview
