#include "preview/clips/clip_editor.hpp"

#include <algorithm>
#include <chrono>

#include "preview/clips/mark_commands.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview {

bool ClipEditor::HandleKey(const Key& key) {
  const std::optional<ClipView> clip = workspace_.SelectedClip();
  if (!clip) return false;
  Selection& selection = workspace_.selection;
  const int count = static_cast<int>(clip->frames().size());
  if (key.Is(SDLK_LEFT) || key.Is(SDLK_RIGHT)) {
    selection.frame = (selection.frame + (key.code == SDLK_LEFT ? count - 1 : 1)) % count;
    plays_ = false;
  } else if (key.Is(SDLK_SPACE)) {
    plays_ = !plays_;
  } else if (key.Is(SDLK_DELETE) || key.Is(SDLK_BACKSPACE)) {
    DeleteSelectedMark(workspace_);
  } else if (key.Is(SDLK_ESCAPE)) {
    selection.mark.reset();
  } else if (key.Is(SDLK_F2) && selection.mark) {
    workspace_.focus = "name";
  } else {
    if (key.Is(SDLK_f)) stage_.Fit();
    return false;
  }
  return true;
}

void ClipEditor::DrawToolbar() {
  const std::optional<ClipView> clip = workspace_.SelectedClip();
  if (ui::Button(plays_ ? "Stop###clip" : "Run clip###clip", "Space. Left and Right go frame by frame",
                 clip.has_value(), 0, ui::Ems(5)))
    plays_ = !plays_;
  for (const auto& [label, kind, hint] :
       {std::tuple{"Add event", MarkKind::kEvent, "The game hears it when this frame begins"},
        {"Add window", MarkKind::kWindow, "A span of frames that conditions can read"},
        {"Add box", MarkKind::kBox, "Or drag one out on the picture"}}) {
    ui::SameLineIfRoom(ui::ButtonWidthOf(label));
    if (!ui::Button(label, hint, clip.has_value())) continue;
    const Size size =
        clip->frames()[static_cast<std::size_t>(workspace_.selection.frame) % clip->frames().size()].source_size;
    const auto quarters = [](int pixels, int count) { return static_cast<float>(pixels * count >> 2); };
    AddMarkOnFrame(workspace_, kind,
                   kind == MarkKind::kBox
                       ? RectF{quarters(size.w, 1), quarters(size.h, 1), quarters(size.w, 2), quarters(size.h, 2)}
                       : RectF{});
    plays_ = false;
  }
}

// Copies and mirrors come last.
void ClipEditor::DrawList(const Bank& bank) {
  ImGui::SetCursorPosY(ui::Dots(3));
  for (const bool copies : {false, true}) {
    for (const std::string_view name : bank.clip_names()) {
      if (bank.ViewClip(name)->original().empty() == copies) continue;
      const ui::IdScope scope{name};
      const bool selected = name == workspace_.selection.clip;
      const bool has_problem = !workspace_.bank_problems().empty() &&
                               HasProblem(workspace_.bank_problems(), editing::FindClipEntry(workspace_.bank(), name));
      if (ui::Row(name, {}, selected, 0,
                  has_problem           ? kWarningText
                  : copies && !selected ? ui::DimColour()
                                        : ui::PlainColour()))
        workspace_.SelectClip(std::string{name});
      if (selected && std::exchange(listed_, name) != name && !ImGui::IsItemVisible()) ImGui::SetScrollHereY();
    }
  }
}

void ClipEditor::Play(const ClipView& clip) {
  int& frame = workspace_.selection.frame;
  frame = std::min(frame, static_cast<int>(clip.frames().size()) - 1);
  seconds_in_frame_ = plays_ && clip.speed() > 0
                          ? seconds_in_frame_ + std::min(static_cast<double>(ImGui::GetIO().DeltaTime), 0.25)
                          : 0;
  for (;;) {
    const double seconds =
        std::chrono::duration<double>{clip.frames()[static_cast<std::size_t>(frame)].duration}.count();
    if (seconds_in_frame_ <= seconds) return;
    seconds_in_frame_ -= seconds;
    frame = (frame + 1) % static_cast<int>(clip.frames().size());
  }
}

void ClipEditor::Draw(std::span<const Sheets> sheets) {
  const std::optional<ClipView> clip = workspace_.SelectedClip();
  if (!clip) return ui::Paragraph("There are no clips until the bank loads.");
  Play(*clip);
  const std::vector<editing::Mark> marks = FollowMarks(workspace_, *clip);
  const float height =
      ImGui::GetContentRegionAvail().y - ClipTimeline::Height(marks, ImGui::GetContentRegionAvail().y / 2);
  if (ImGui::BeginChild("clips", {ui::Ems(10.5F), height})) DrawList(*workspace_.character.edited_bank());
  ImGui::EndChild();
  ImGui::SameLine();
  bool touched = stage_.Draw(*clip, marks, sheets, height);
  if (ImGui::BeginChild("timeline")) touched = timeline_.Draw(*clip, marks, sheets.front()) || touched;
  ImGui::EndChild();
  plays_ = plays_ && !touched;
}

}  // namespace animgraph::preview
