// A binding joins a graph, a bank and a mode. Animators refer to it by number.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "animgraph/detail/compile/binding/automaton.hpp"
#include "animgraph/detail/compile/binding/sequences.hpp"
#include "animgraph/detail/core/hardware.hpp"

namespace animgraph::detail {

// An animator just after it has entered a state in some direction, and announced its frame. The general routine
// writes these down at bind.
struct StateEntry {
  Ticks countdown = 0;            // 0 if entering takes more than this
  const Frame* sprite = nullptr;  // null without a bank
  std::uint64_t indexes = 0;      // as in the animator, but without the binding's number
  Word timeline_facts = 0;
  std::uint8_t flags = 0;
  std::uint8_t event_kinds = 0;  // what announcing emits, as the bits of EventKinds: `open`, frame events or both
  bool follows_number = false;   // the state has a rate, so `countdown` does not tell when the frame ends
};

// All that the fast paths read, so that they need not go through the graph, the bank and the automaton. Each path
// applies only if its part is filled in, and leaves everything else to the general routine.
struct FastPaths {
  // Going on to the next frame.
  const FrameLink* links = nullptr;

  // Settling. The masks are facts of the room's first word.
  const StateEntry* entries = nullptr;          // by state, then direction; of the first variant
  const StateEntry* variant_entries = nullptr;  // by sequence; only if the room has extra words, which they then set
  SettlingTableView table{};
  Index directions = 1;
  Word buffered_triggers = 0;
  Word momentary_triggers = 0;
  TermsView terms{};

  // Setters and inputs.
  Word bools_that_are_windows = 0;  // in this binding, so they cannot be set
  const GraphData* automatic_graph = nullptr;
  const void* load_token = nullptr;  // of `automatic_graph`, if no bool is a window and no turn is retried

  // Requests, turns, and states that follow a number.
  const State* states = nullptr;
  const GraphData* graph = nullptr;
  const GraphData* facing_graph = nullptr;  // the same, unless turns are retried
  const Sector* sectors = nullptr;          // of that one's compass

  const StateEntry& EntryOf(Index state, Index direction) const { return entries[state * directions + direction]; }
};

struct alignas(kCacheLine) BindingData {
  FastPaths fast;

  const GraphData* graph = nullptr;            // null for bare clips
  const BankData* bank = nullptr;              // one without clips stands in for none
  std::shared_ptr<const Automaton> automaton;  // an empty one unless it is automatic
  bool automatic = false;
  bool shows_blanks = false;   // it has a bank, and a state whose `animation` is `[]`
  bool retries_turns = false;  // a turn that had to wait in one variant may be possible in another
  bool retired = false;        // by a reload or an unload; it then has only its numbers and its symbols
  Index number = 0;
  Index combination = 0;  // which the bindings that replace it have too
  SequenceTable sequences;
  std::vector<FrameLink> links;  // empty if the bank's serve
  std::vector<StateEntry> entries;
  std::vector<StateEntry> variant_entries;
  BindingSymbols symbols;

  bool has_bank() const { return !bank->clips.empty(); }

  // Null in manual mode, which has no parameters.
  const GraphData* automatic_graph() const { return automatic ? graph : nullptr; }
};

}  // namespace animgraph::detail
