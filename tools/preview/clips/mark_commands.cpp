#include "preview/clips/mark_commands.hpp"

#include <algorithm>

namespace animgraph::preview {

using editing::Mark;

std::vector<Mark> FollowMarks(Workspace& workspace, const ClipView& clip) {
  std::vector<Mark> marks = editing::MarksOf(workspace.bank(), clip);
  std::optional<Mark>& selected = workspace.selection.mark;
  if (!selected) return marks;
  const auto same = std::find_if(marks.begin(), marks.end(), [&](const Mark& mark) {
    return selected->pointer.empty() ? mark == *selected : mark.pointer == selected->pointer;
  });
  selected = same == marks.end() ? std::nullopt : std::optional{*same};
  return marks;
}

void AddMarkOnFrame(Workspace& workspace, MarkKind kind, const RectF& rect) {
  const int frame = workspace.selection.frame;
  const Mark mark{kind,
                  kind == MarkKind::kEvent    ? "event"
                  : kind == MarkKind::kWindow ? "window"
                                              : "hit",
                  frame, frame, rect};
  workspace.EditClip("add " + mark.name, [&workspace, mark](JsonText& bank, const ClipView& clip) {
    workspace.selection.mark = Mark{.pointer = editing::AddMark(bank, clip, mark)};
    workspace.focus = "name";
  });
}

void ReplaceMark(Workspace& workspace, const Mark& old, const Mark& changed, Undo undo, const std::string& clip) {
  if (old == changed) return;
  const auto edit = [&workspace, old, changed](JsonText& bank, const ClipView& view) {
    const std::string pointer = editing::ChangeMark(bank, view, old, changed);
    if (workspace.selection.mark == old) workspace.selection.mark->pointer = pointer;
  };
  workspace.EditClip("change " + old.name, edit, undo, clip);
}

void DeleteSelectedMark(Workspace& workspace) {
  if (const std::optional<Mark> mark = std::exchange(workspace.selection.mark, std::nullopt))
    workspace.EditClip("delete " + mark->name,
                       [mark](JsonText& bank, const ClipView& clip) { editing::RemoveMark(bank, clip, *mark); });
}

}  // namespace animgraph::preview
