// Finds a graph's states and parameters by name or by id.
#pragma once

#include "animgraph/detail/compile/graph/graph_data.hpp"

namespace animgraph::detail {

ANIMGRAPH_DETAIL_INLINE Index IndexOfId(const GraphData* graph, const IdEntry& entry) {
  if (entry.graph != graph) [[unlikely]] {
    return kNoIndex;
  }
  ANIMGRAPH_DETAIL_ASSUME(entry.index != kNoIndex);
  return entry.index;
}

// These give kNoIndex without a graph, for a name that it lacks, and for an id of another graph.
template <StateName Key>
ANIMGRAPH_DETAIL_INLINE Index IndexOfTarget(const GraphData* graph, const Key& key) {
  if constexpr (Name<Key>) {
    return graph == nullptr ? kNoIndex : graph->state_names.Find(key);
  } else {
    return IndexOfId(graph, *Access::DataOf(key));
  }
}

// The same, but kNoIndex too for a target that is not TargetKind::kListed.
template <StateName Key>
ANIMGRAPH_DETAIL_INLINE Index IndexOfListedTarget(const GraphData* graph, const Key& key) {
  if constexpr (Name<Key>) {
    const Index index = IndexOfTarget(graph, key);
    return index != kNoIndex && graph->target_kinds[index] == TargetKind::kListed ? index : kNoIndex;
  } else {
    const IdEntry& entry = *Access::DataOf(key);
    if (entry.listed_target_of != graph) [[unlikely]] {
      return kNoIndex;
    }
    ANIMGRAPH_DETAIL_ASSUME(entry.index != kNoIndex);
    return entry.index;
  }
}

// `target` is the index of `key`. An id has its row at hand, so the test need not wait for the graph to be found.
template <StateName Key>
ANIMGRAPH_DETAIL_INLINE bool IsListed(const GraphData& graph, Index from, const Key& key, Index target) {
  if constexpr (Name<Key>) {
    return BitAt(graph.allowed.Row(target), from);
  } else {
    return BitAt(Access::DataOf(key)->allowed_sources, from);
  }
}

template <ParameterName Key>
ANIMGRAPH_DETAIL_INLINE Index IndexOfParameter(const GraphData* graph, const Key& key) {
  if constexpr (Name<Key>) {
    return graph == nullptr ? kNoIndex : graph->logic.parameter_names.Find(key);
  } else {
    return IndexOfId(graph, *Access::DataOf(key));
  }
}

}  // namespace animgraph::detail
