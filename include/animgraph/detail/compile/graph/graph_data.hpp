// A compiled graph: immutable states, and their transitions as a bit matrix.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/compile/graph/bit_matrix.hpp"
#include "animgraph/detail/compile/graph/choices.hpp"
#include "animgraph/detail/compile/graph/compass.hpp"
#include "animgraph/detail/compile/graph/logic.hpp"
#include "animgraph/detail/compile/graph/number_rules.hpp"
#include "animgraph/detail/compile/symbols.hpp"
#include "animgraph/detail/core/lists.hpp"
#include "animgraph/graph_definition.hpp"
#include "animgraph/ids.hpp"
#include "animgraph/report.hpp"

namespace animgraph::detail {

// A target is a state or a group. Groups are numbered after the states, and named in the same table.

// One as written, however many states share it.
struct Transition {
  Index target = kNoIndex;  // a state; a group only if that decides by conditions
  Index named = kNoIndex;   // what `to` names, which may be any group
  Index condition = kNoIndex;
  int priority = 0;
  bool consume = true;
  bool shared = false;
  SourceLocation at{};
  SourceLocation condition_at{};
  Index group = kNoIndex;  // the one whose `transitions` it stands in
  bool restart = false;
  std::optional<StartPlace> start{};

  // Whether the fast paths may take it. This lists the members that they allow for, so a transition that sets any
  // other goes to the general routine.
  bool IsPlain() const {
    return *this == Transition{target, named, condition, priority, consume, shared, at, condition_at, group, restart};
  }
  friend bool operator==(const Transition&, const Transition&) = default;
};

struct State {
  bool terminal = false;
  SourceLocation at{};
  SourceLocation animation_at{};
  TurnRule turn = TurnRule::kAlike;
  bool follows = true;  // its `follow`
  std::optional<LeaveRule> leave{};
  Index on_end = kNoIndex;       // the transition that its `onEnd` stands for
  bool inherits_on_end = false;  // from a group

  Index variants = 1;
  bool weighted = false;
  bool swaps = false;  // a change of a parameter may change its variant while it plays
  bool blank = false;  // its `animation` is `[]`
  std::optional<RateRule> rate{};
  std::optional<FrameRule> frame{};
  std::optional<StartPlace> start{};

  // These list members as Transition::IsPlain does. Entering a plain state reads no parameter and draws nothing.
  bool IsPlain() const {
    return *this == State{terminal, at, animation_at, turn, follows, leave, on_end, inherits_on_end};
  }
  // The fast paths may enter it: it starts at the first frame of whichever variant is picked.
  bool StartsPlainly() const {
    return *this == State{terminal,        at,       animation_at, turn,  follows, leave, on_end,
                          inherits_on_end, variants, weighted,     swaps, false,   rate} &&
           (!rate || rate->least >= 0);
  }
  // They may settle and go on in it.
  bool PlaysPlainly() const {
    return *this == State{terminal, at,       animation_at, turn,  follows, leave, on_end, inherits_on_end,
                          variants, weighted, swaps,        false, rate,    frame, start};
  }

  bool draws_on_entry() const { return weighted || start == StartPlace{StartRule::kRandom}; }
  bool redraws() const { return weighted && follows; }  // at each `loop`
  friend bool operator==(const State&, const State&) = default;
};

struct GroupEntry {
  Index target = kNoIndex;
  Index condition = kNoIndex;
  SourceLocation at{};
  SourceLocation condition_at{};
};

struct Group {
  Index parent = kNoIndex;  // a target
  Index first_state = 0;    // those inside it, at any depth, lie side by side
  Index end_state = 0;
  SourceLocation at{};
  std::vector<GroupEntry> entry{};
  std::vector<Index> outcomes{};  // the states that its entry can give, ascending
  bool decides = false;           // its entry has a condition, at some depth
  Index on_end = kNoIndex;        // the target that its own `onEnd` names

  bool Contains(Index state) const { return state >= first_state && state < end_state; }
};

// What a request for a target takes.
enum class TargetKind : std::uint8_t {
  kGeneral,
  kPlain,   // it is a plain state, and so is every transition to it; so entering it can be put off
  kListed,  // and no entry decides on the way to it, so that one bit tells whether a transition leads there
};

// A key that reads a parameter, as a message names it.
struct ParameterReader {
  std::string key;
  SourceLocation at;
};

// A way into a state.
struct Edge {
  Index target = kNoIndex;      // a group stands for the state that its entry gives when the edge is taken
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
  BitMatrix allowed;      // [to][from], without the transitions to groups that decide
  NameTable state_names;  // by target
  std::string_view id;
  Index default_state = 0;  // a target
  bool automatic = false;
  std::vector<State> states;
  Lists<Choice> choices;  // by state
  std::vector<Group> groups;
  std::vector<TargetKind> target_kinds;
  NameTable directions;
  Compass compass;
  std::vector<Transition> transitions;
  Lists<Index> outgoing;                   // by state: its own transitions, then shared ones, each in file order
  Lists<Index> protectors;                 // by state: shared transitions into it whose conditions protect it
  Lists<std::string_view> written_from;    // by shared transition; those come first in `transitions`
  Lists<std::string_view> written_except;  // likewise
  Logic logic;
  bool draws = false;  // these say whether any state does, or has any
  bool has_variants = false;
  bool has_rates = false;
  bool follows_numbers = false;  // with a `rate` or a `frame`
  bool has_blanks = false;
  std::optional<ParameterReader> first_reader;  // other than a transition; with one, the graph cannot run manually
  Report condition_faults;                      // of a manual graph; they count once it is bound as automatic
  std::vector<PositionDefinition> positions;
  Sources sources;
  SourceLocation at{};  // of its id
  std::shared_ptr<const GraphSymbols> symbols;

  // Its address stands for this load of the graph. While someone keeps a copy, no other load can get that address.
  std::shared_ptr<const char> load_token = std::make_shared<char>();

  // Filled in by the manager.
  const GraphHandle* handle = nullptr;
  mutable std::vector<std::weak_ptr<const Automaton>> automata;  // of its bindings, for the next one to share
  std::vector<IdEntry*> state_ids;
  std::vector<IdEntry*> parameter_ids;

  bool IsGroup(Index target) const { return target - states.size() < groups.size(); }
  const Group& GroupAt(Index target) const { return groups[target - states.size()]; }

  // The states that a target may stand for. For a state, the span points at the argument.
  std::span<const Index> OutcomesOf(const Index& target) const {
    return IsGroup(target) ? std::span{GroupAt(target).outcomes} : std::span{&target, 1};
  }

  // Whether the state is the target, or lies inside it.
  bool IsIn(Index state, Index target) const {
    return IsGroup(target) ? GroupAt(target).Contains(state) : state == target;
  }

  // Whether the state is the target, lies inside it, or is one that its entry can give. A pattern skips those.
  bool IsPartOf(Index state, Index target) const {
    const std::span<const Index> outcomes = OutcomesOf(target);
    return IsIn(state, target) || std::binary_search(outcomes.begin(), outcomes.end(), state);
  }

  // The `start` that counts on an edge that leads to a state: the transition's, else the state's, and none beside
  // `frame`.
  const std::optional<StartPlace>& StartOf(Edge edge) const {
    const State& state = states[edge.target];
    const bool has_own = edge.transition != kNoIndex && transitions[edge.transition].start && !state.frame;
    return has_own ? transitions[edge.transition].start : state.start;
  }

  std::span<const std::string_view> NamesOfStates() const {
    return std::span{state_names.names()}.first(states.size());
  }

  // kNoIndex for a group too.
  Index FindState(const Name auto& name) const {
    const Index target = state_names.Find(name);
    return target < states.size() ? target : kNoIndex;
  }

  // A graph without directions plays as if it had one.
  Index direction_count() const { return directions.size() > 0 ? directions.size() : 1; }

  // Puts those that it needs after the first `words` of the room, and adds them to that count.
  ExtraWords PlaceExtraWords(Index& words) const {
    const auto take_if = [&words](bool needed, Index count) {
      return needed ? std::exchange(words, words + count) : kNoIndex;
    };
    return {take_if(draws, 1), take_if(has_variants, 1), take_if(has_rates, 2)};
  }

  // The bytes that a binding in that mode needs, whatever its bank.
  std::size_t RoomFor(bool runs_conditions) const {
    Index words = runs_conditions ? logic.words : 0;
    PlaceExtraWords(words);
    return RoomBytes(words);
  }

  // Settling's order: by higher priority, then shared before own, then file order. The indexes give the last two.
  bool IsTriedBefore(Index a, Index b) const {
    return transitions[a].priority != transitions[b].priority ? transitions[a].priority > transitions[b].priority
                                                              : a < b;
  }
};

}  // namespace animgraph::detail
