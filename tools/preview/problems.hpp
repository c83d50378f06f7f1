// The panel of errors and warnings.
#pragma once

#include "animgraph/report.hpp"

namespace animgraph::preview {

// What the panel would like; 0 if there is nothing to show.
float ProblemsHeight(const Report& report);

// In the rest of the current window. Gives the one that was clicked, or null.
const Diagnostic* DrawProblems(const Report& report, bool old_data_plays);

}  // namespace animgraph::preview
