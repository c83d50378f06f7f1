// A compiled graph: immutable states, and their transitions as a bit matrix.
#pragma once

#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/graph/bit_matrix.hpp"
#include "animgraph/detail/compile/graph/logic.hpp"
#include "animgraph/detail/compile/symbols.hpp"
#include "animgraph/detail/core/lists.hpp"
#include "animgraph/geometry.hpp"
#include "animgraph/ids.hpp"
#include "animgraph/report.hpp"

namespace animgraph::detail {

inline constexpr std::string_view kDirectionSlot = "{direction}";

// One as written, however many states share it.
struct Transition {
  Index target = kNoIndex;
  Index condition = kNoIndex;
  int priority = 0;
  bool consume = true;
  bool shared = false;
  SourceLocation at{};
  SourceLocation condition_at{};
};

struct State {
  std::string_view animation{};
  bool terminal = false;
  SourceLocation at{};
  SourceLocation animation_at{};
};

struct GraphData {
  BitMatrix allowed;  // [to][from]
  NameTable state_names;
  std::string_view id;
  Index default_state = 0;
  bool automatic = false;
  std::vector<State> states;
  NameTable directions;
  std::vector<Point> compass;  // by direction: where its name points
  std::vector<Transition> transitions;
  Lists<Index> outgoing;    // by state: its own transitions, then shared ones, each in file order
  Lists<Index> protectors;  // by state: shared transitions into it whose conditions protect it
  Logic logic;
  Report condition_faults;  // of a manual graph; they count once it is bound as automatic
  Sources sources;
  std::shared_ptr<const GraphLayout> layout;

  // Filled in by the manager.
  std::vector<IdEntry*> state_ids;
  std::vector<IdEntry*> parameter_ids;
};

ANIMGRAPH_DETAIL_INLINE Index IndexOfId(const GraphData* graph, const IdEntry& entry) {
  if (entry.owner != graph) [[unlikely]] {
    return kNoIndex;
  }
  ANIMGRAPH_DETAIL_ASSUME(entry.index != kNoIndex);
  return entry.index;
}

// These give kNoIndex without a graph, for a name that it lacks, and for an id of another graph.
template <StateName Key>
ANIMGRAPH_DETAIL_INLINE Index IndexOfState(const GraphData* graph, const Key& key) {
  if constexpr (Name<Key>) {
    return graph == nullptr ? kNoIndex : graph->state_names.Find(key);
  } else {
    return IndexOfId(graph, *Access::DataOf(key));
  }
}

// `target` is the index of `key`. An id has its row at hand, so the test need not wait for the graph to be found.
template <StateName Key>
ANIMGRAPH_DETAIL_INLINE bool IsListed(const GraphData& graph, Index from, const Key& key, Index target) {
  if constexpr (Name<Key>) {
    return BitAt(graph.allowed.Row(target), from);
  } else {
    return BitAt(Access::DataOf(key)->sources, from);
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
