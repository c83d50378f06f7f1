// A compiled graph: immutable states, and their transitions as a bit matrix.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/compile/graph/bit_matrix.hpp"
#include "animgraph/detail/compile/graph/choices.hpp"
#include "animgraph/detail/compile/graph/compass.hpp"
#include "animgraph/detail/compile/graph/logic.hpp"
#include "animgraph/detail/compile/graph/number_rules.hpp"
#include "animgraph/detail/compile/symbols.hpp"
#include "animgraph/detail/core/lists.hpp"
#include "animgraph/ids.hpp"
#include "animgraph/report.hpp"

namespace animgraph::detail {

// One as written, however many states share it.
struct Transition {
  Index target = kNoIndex;
  Index condition = kNoIndex;
  int priority = 0;
  bool consume = true;
  bool shared = false;
  SourceLocation at{};
  SourceLocation condition_at{};
  std::optional<StartPlace> start{};

  // Whether the fast paths may take it. This lists the members that they allow for, so a transition that sets any
  // other goes to the general routine.
  bool IsPlain() const { return *this == Transition{target, condition, priority, consume, shared, at, condition_at}; }
  friend bool operator==(const Transition&, const Transition&) = default;
};

struct State {
  bool terminal = false;
  SourceLocation at{};
  SourceLocation animation_at{};
  TurnRule turn = TurnRule::kAlike;
  bool follows = true;      // its `follow`
  Index on_end = kNoIndex;  // the transition that its `onEnd` stands for

  Index variants = 1;
  bool weighted = false;
  bool blank = false;  // its `animation` is `[]`
  std::optional<RateRule> rate{};
  std::optional<FrameRule> frame{};
  std::optional<StartPlace> start{};

  // These list members as Transition::IsPlain does. Entering a plain state reads no parameter and draws nothing.
  bool IsPlain() const { return *this == State{terminal, at, animation_at, turn, follows, on_end}; }
  // The fast paths may enter it: it starts at the first frame of whichever variant is picked.
  bool StartsPlainly() const {
    return *this == State{terminal, at, animation_at, turn, follows, on_end, variants, weighted, false, rate} &&
           (!rate || rate->least >= 0);
  }
  // They may settle and go on in it.
  bool PlaysPlainly() const {
    return *this ==
           State{terminal, at, animation_at, turn, follows, on_end, variants, weighted, false, rate, frame, start};
  }

  bool redraws() const { return weighted && follows; }  // at each `loop`
  friend bool operator==(const State&, const State&) = default;
};

// A key that reads a parameter, as a message names it.
struct ParameterReader {
  std::string key;
  SourceLocation at;
};

// A way into a state.
struct Edge {
  Index target = kNoIndex;
  Index transition = kNoIndex;  // kNoIndex for a call that takes none, such as ForceState

  explicit operator bool() const { return target != kNoIndex; }
};

struct Automaton;
struct GraphData;

// Stands for one graph id through all its reloads, and lives as long as the manager.
struct GraphHandle {
  std::string_view id;
  const GraphData* loaded = nullptr;  // null after an unload
};

struct GraphData {
  BitMatrix allowed;  // [to][from]
  NameTable state_names;
  std::string_view id;
  Index default_state = 0;
  bool automatic = false;
  std::vector<State> states;
  Lists<Choice> choices;                    // by state
  std::vector<std::uint8_t> plain_targets;  // by state: 1 if it is plain, as is every transition to it
  NameTable directions;
  Compass compass;
  std::vector<Transition> transitions;
  Lists<Index> outgoing;    // by state: its own transitions, then shared ones, each in file order
  Lists<Index> protectors;  // by state: shared transitions into it whose conditions protect it
  Logic logic;
  bool draws = false;  // these say whether any state does, or has any
  bool has_variants = false;
  bool has_rates = false;
  bool follows_numbers = false;  // with a `rate` or a `frame`
  bool has_blanks = false;
  std::optional<ParameterReader> first_reader;  // other than a transition; with one, the graph cannot run manually
  Report condition_faults;                      // of a manual graph; they count once it is bound as automatic
  Sources sources;
  std::shared_ptr<const GraphSymbols> symbols;

  // Its address stands for this load of the graph. While someone keeps a copy, no other load can get that address.
  std::shared_ptr<const char> load_token = std::make_shared<char>();

  // Filled in by the manager.
  const GraphHandle* handle = nullptr;
  mutable std::vector<std::weak_ptr<const Automaton>> automata;  // of its bindings, for the next one to share
  std::vector<IdEntry*> state_ids;
  std::vector<IdEntry*> parameter_ids;

  // A graph without directions plays as if it had one.
  Index direction_count() const { return directions.size() > 0 ? directions.size() : 1; }

  // Settling's order: by higher priority, then shared before own, then file order. The indexes give the last two.
  bool IsTriedBefore(Index a, Index b) const {
    return transitions[a].priority != transitions[b].priority ? transitions[a].priority > transitions[b].priority
                                                              : a < b;
  }
};

ANIMGRAPH_DETAIL_INLINE Index IndexOfId(const GraphData* graph, const IdEntry& entry) {
  if (entry.graph != graph) [[unlikely]] {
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

// The same, but kNoIndex too for a state that is no plain target.
template <StateName Key>
ANIMGRAPH_DETAIL_INLINE Index IndexOfPlainTarget(const GraphData* graph, const Key& key) {
  if constexpr (Name<Key>) {
    const Index index = IndexOfState(graph, key);
    return index != kNoIndex && graph->plain_targets[index] != 0 ? index : kNoIndex;
  } else {
    const IdEntry& entry = *Access::DataOf(key);
    if (entry.plain_target_of != graph) [[unlikely]] {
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

// The first transition between the two in settling's order, as an edge that converts to false if there is none.
inline Edge FindEdge(const GraphData& graph, Index from, Index to) {
  Edge edge;
  for (const Index index : graph.outgoing[from]) {
    if (graph.transitions[index].target == to && (!edge || graph.IsTriedBefore(index, edge.transition)))
      edge = {to, index};
  }
  return edge;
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
