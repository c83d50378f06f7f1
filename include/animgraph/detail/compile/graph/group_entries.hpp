// Works out which states each group's entry can give, and refuses entries that lead in a circle.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <vector>

#include "animgraph/detail/compile/graph/graph_data.hpp"
#include "animgraph/detail/core/reporter.hpp"

namespace animgraph::detail {

// The groups must have their entries, of which those with an unknown target are passed over.
inline void FindOutcomes(GraphData& graph, Reporter& reporter) {
  enum class Progress : std::uint8_t { kNew, kOpen, kDone };
  struct Step {
    Index group;
    Index next_entry;
  };
  const Index states = CountOf(graph.states);
  std::vector<Progress> progress(graph.groups.size());
  std::vector<Step> path;  // a chain of junctions may be too long for recursion
  for (Index root = 0; root < graph.groups.size(); ++root) {
    if (progress[root] == Progress::kNew) path.push_back({root, 0});
    while (!path.empty()) {
      Group& group = graph.groups[path.back().group];
      progress[path.back().group] = path.back().next_entry < group.entry.size() ? Progress::kOpen : Progress::kDone;
      if (progress[path.back().group] == Progress::kDone) {
        path.pop_back();
        continue;
      }
      const GroupEntry& entry = group.entry[path.back().next_entry];
      const bool to_group = graph.IsGroup(entry.target);
      if (to_group && progress[entry.target - states] == Progress::kNew) {
        path.push_back({entry.target - states, 0});
        continue;
      }
      ++path.back().next_entry;
      if (to_group && progress[entry.target - states] == Progress::kOpen) {
        reporter.Error(DiagnosticCode::kBadValue, entry.at,
                       Join({"entries lead in a circle back to ", Quote(graph.state_names[entry.target]),
                             ", and so never to a state"}));
      } else if (entry.target != kNoIndex) {
        const std::span<const Index> more = graph.OutcomesOf(entry.target);
        std::vector<Index> all;
        std::set_union(group.outcomes.begin(), group.outcomes.end(), more.begin(), more.end(), std::back_inserter(all));
        group.outcomes = std::move(all);
        group.decides =
            group.decides || entry.condition != kNoIndex || (to_group && graph.GroupAt(entry.target).decides);
      }
    }
  }
}

}  // namespace animgraph::detail
