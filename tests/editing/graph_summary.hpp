// A graph's text as the library loads it, in short lines.
#pragma once

#include <string>
#include <string_view>

#include "animgraph/files.hpp"
#include "common/text.hpp"
#include "support/support.hpp"

namespace animgraph::test {

// A line for each state, in byte order, with its ways out as they are tried: `a: b[condition] c`. A group stands for
// the state that it gives at first. Of a text that does not load, the errors.
inline Lines WaysOut(std::string_view text) {
  BasicRig<BasicAnimator<kMaxRoom>> rig;
  const Report report = LoadText(rig.manager, text);
  if (!report.ok()) return {report.ToString()};
  REQUIRE(rig.system.Attach(0, {.graph = report.graphs.front()}).ok());
  Lines lines;
  for (const std::string_view state : rig.manager.GetGraph(report.graphs.front())->state_names()) {
    rig.system.ForceState(0, state);
    std::string& line = lines.emplace_back(tools::Concat(state, ":"));
    for (const ExplainedTransition& way : rig.system.Explain(0).transitions)
      line += tools::Concat(" ", way.leads_to.empty() ? way.to : way.leads_to,
                            way.condition.empty() ? "" : tools::Concat("[", way.condition, "]"));
  }
  std::sort(lines.begin(), lines.end());
  return lines;
}

}  // namespace animgraph::test
