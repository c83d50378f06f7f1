// For which values a target stands for which state.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "animgraph/detail/analysis/value_space.hpp"

namespace animgraph::detail {

class GroupOutcomes {
 public:
  GroupOutcomes(const GraphData& graph, ValueSpace& space)
      : graph_(graph), space_(space), sets_(space.sets), values_(graph.state_names.size()) {}

  // The values for which entering `target` leads to `state`.
  ValueSet Leading(Index target, Index state) {
    if (!graph_.IsGroup(target)) return target == state ? kAllValues : kNoValues;
    const Group& group = graph_.GroupAt(target);
    if (!std::binary_search(group.outcomes.begin(), group.outcomes.end(), state)) return kNoValues;
    if (IsPending(target)) ComputeOutcomes(target);
    return values_[target][PositionOf(group, state)];
  }

 private:
  static std::size_t PositionOf(const Group& group, Index state) {
    return static_cast<std::size_t>(std::lower_bound(group.outcomes.begin(), group.outcomes.end(), state) -
                                    group.outcomes.begin());
  }

  bool IsPending(Index target) const { return graph_.IsGroup(target) && values_[target].empty(); }

  // Each group after those that its entry leads to. A chain of junctions may be too long for recursion.
  void ComputeOutcomes(Index root) {
    for (std::vector<Index> stack{root}; !stack.empty();) {
      const Index target = stack.back();
      if (!IsPending(target)) {
        stack.pop_back();
        continue;
      }
      for (const GroupEntry& entry : graph_.GroupAt(target).entry) {
        if (IsPending(entry.target)) stack.push_back(entry.target);
      }
      if (stack.back() == target) values_[target] = ValuesOf(graph_.GroupAt(target));
    }
  }

  std::vector<ValueSet> ValuesOf(const Group& group) {
    std::vector<ValueSet> values(group.outcomes.size(), kNoValues);
    ValueSet open = kAllValues;  // where no earlier item holds
    for (const GroupEntry& entry : group.entry) {
      if (sets_.exhausted()) {
        std::fill(values.begin(), values.end(), kUndecided);
        break;
      }
      const ValueSet holds = space_.OfCondition(entry.condition);
      const ValueSet taken = sets_.Both(open, holds);
      open = sets_.Without(open, holds);
      for (const Index state : graph_.OutcomesOf(entry.target)) {
        ValueSet& leading = values[PositionOf(group, state)];
        leading = sets_.Either(leading, sets_.Both(taken, Leading(entry.target, state)));
      }
    }
    return values;
  }

  const GraphData& graph_;
  ValueSpace& space_;
  DecisionDiagrams& sets_;
  std::vector<std::vector<ValueSet>> values_;  // by target, then as its `outcomes`; empty until they are asked for
};

}  // namespace animgraph::detail
