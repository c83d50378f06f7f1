// What the picture, the timeline, the keys and the form can all ask of the selected clip's events, windows and boxes.
#pragma once

#include <vector>

#include "preview/workspace.hpp"

namespace animgraph::preview {

using MarkKind = editing::Mark::Kind;

// The clip's marks as they are now. The selected one is brought up to date, or dropped if it is gone.
std::vector<editing::Mark> FollowMarks(Workspace& workspace, const ClipView& clip);

// On the selected frame. It is selected, with the keys in its name.
void AddMarkOnFrame(Workspace& workspace, MarkKind kind, const RectF& rect);

// `old` is one of that clip's, by default the selected one's. Only its name, its frames and its rectangle can differ.
void ReplaceMark(Workspace& workspace, const editing::Mark& old, const editing::Mark& changed, Undo undo,
                 const std::string& clip = {});

void DeleteSelectedMark(Workspace& workspace);

}  // namespace animgraph::preview
