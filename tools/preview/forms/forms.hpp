// The column of forms: the keys of whatever is selected, and the parameters.
#pragma once

#include <string>

#include "preview/workspace.hpp"

namespace animgraph::preview::forms {

// In the current window.
void DrawForms(Workspace& workspace);

// The forms that it picks from.
void GraphForm(Workspace& workspace);
void MemberForm(Workspace& workspace, const JsonValue& member);
void WayForm(Workspace& workspace, const std::string& way);
void ParametersForm(Workspace& workspace);
void ClipForm(Workspace& workspace);

// Parts of several.
void AnimationRows(Workspace& workspace, const JsonValue& state);
void WaysOutOf(Workspace& workspace, const JsonValue& owner);  // a member, or the graph for its shared transitions
void EntriesOf(Workspace& workspace, const JsonValue& group);

}  // namespace animgraph::preview::forms
