// A compiled graph: immutable states, and their transitions as a bit matrix.
#pragma once

#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/compile/bit_matrix.hpp"
#include "animgraph/compile/layout.hpp"
#include "animgraph/compile/logic.hpp"
#include "animgraph/core/geometry.hpp"
#include "animgraph/core/ids.hpp"
#include "animgraph/core/lists.hpp"
#include "animgraph/core/report.hpp"

namespace animgraph {
namespace detail {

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

}  // namespace detail

// Owned by the manager. A pointer to it is good until the next load or unload; its ids and names stay good.
class Graph {
 public:
  std::string_view id() const { return data_.id; }
  bool automatic() const { return data_.automatic; }
  StateId default_state() const { return detail::Access::Make<StateId>(data_.state_ids[data_.default_state]); }

  // In file order.
  std::span<const std::string_view> state_names() const { return data_.state_names.names(); }
  std::span<const std::string_view> direction_names() const { return data_.directions.names(); }
  std::span<const std::string_view> parameter_names() const { return data_.logic.parameter_names.names(); }

  // An id that converts to false if there is no such name.
  StateId FindState(const Name auto& name) const { return Find<StateId>(data_.state_names, data_.state_ids, name); }
  ParameterId FindParameter(const Name auto& name) const {
    return Find<ParameterId>(data_.logic.parameter_names, data_.parameter_ids, name);
  }

  bool HasTransition(const StateName auto& from, const StateName auto& to) const {
    const detail::Index source = detail::IndexOfState(&data_, from);
    const detail::Index target = detail::IndexOfState(&data_, to);
    return source != detail::kNoIndex && target != detail::kNoIndex && detail::BitAt(data_.allowed.Row(target), source);
  }

 private:
  friend detail::Access;
  explicit Graph(detail::GraphData&& data) : data_(std::move(data)) {}

  template <class SomeId>
  static SomeId Find(const detail::NameTable& table, const std::vector<detail::IdEntry*>& ids, const Name auto& name) {
    const detail::Index index = table.Find(name);
    return index == detail::kNoIndex ? SomeId{} : detail::Access::Make<SomeId>(ids[index]);
  }

  detail::GraphData data_;
};

}  // namespace animgraph
