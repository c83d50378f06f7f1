// Plays a script on one entity and writes its trace.
#pragma once

#include <iosfwd>

#include "animgraph/fwd.hpp"
#include "common/script.hpp"

namespace animgraph::tools {

// `binding` must be ok.
void PlayScript(AnimationManager& manager, const Binding& binding, const Script& script, std::ostream& trace);

}  // namespace animgraph::tools
