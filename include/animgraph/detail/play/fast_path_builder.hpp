// Decides which fast paths a binding gets, and fills their tables by running the general routine.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "animgraph/detail/play/player.hpp"

namespace animgraph::detail {

// A link settles nothing, though each frame changes `frame()`, and the end of a loop makes `animation_complete` true.
inline void DecideOnLinks(const BindingData& binding, Index state, Sequence& sequence) {
  const std::span<const Index> clips = binding.sequences.ClipsOf(sequence);
  const bool loops = !clips.empty() && binding.bank->clips[clips.back()].loop;
  const bool reads_complete = binding.automatic && binding.automaton->reads_complete[state] != 0;
  sequence.follows_inner_links = !binding.automatic || binding.automaton->reads_clip_function[state] == 0;
  sequence.follows_links = sequence.follows_inner_links && !(loops && reads_complete);
}

// A link draws no weights, so a binding that does gets its own links, without those round the loops that draw.
inline void CutLinksThatDraw(BindingData& binding) {
  for (const Sequence& sequence : binding.sequences.all()) {
    if (!sequence.redraws) continue;
    if (binding.links.empty()) binding.links = binding.bank->links;
    FrameLink& link = binding.links[binding.bank->clips[binding.sequences.ClipsOf(sequence).back()].last_frame()];
    link = {.windows = link.windows};
    binding.fast.links = binding.links.data();
  }
}

// Enters the state with an animator that has no trigger fired, and writes down what that gave.
inline StateEntry RecordEntry(const BindingData& binding, Index state, Index direction, Index variant,
                              Word* empty_room) {
  StateEntry entry;
  if (!binding.graph->states[state].StartsPlainly()) return entry;
  const auto note_kind = [&entry](EventKind kind, std::string_view /*name*/, std::chrono::microseconds /*offset*/) {
    entry.event_kinds = static_cast<std::uint8_t>(entry.event_kinds | 1U << static_cast<int>(kind));
  };
  Playhead at{binding};
  at.direction = direction;
  at.EnterPlainly(state);
  at.variant = variant;
  at.ArriveAt(at.playing().first_frame);
  at.must_settle = false;
  Player player{at, empty_room, {AnySink{&note_kind}, EventKinds::kAll}};
  player.Announce();
  if (player.at.TakeUnshown()) entry.sprite = &binding.bank->frames[at.frame];
  const AnimatorCore core = player.Pack();
  entry.follows_number = core.countdown.follows_number();
  entry.countdown = core.countdown.visit_pending() && !entry.follows_number ? 0 : core.deadline;
  entry.indexes = AnimatorCore::Indexes(core.frame(), core.sequence(), 0);
  entry.timeline_facts = WindowFacts(at.windows());
  entry.flags = core.flags;
  return entry;
}

// False if the variants of some state start with different windows open that a condition reads. Where a settling
// ends would then depend on what it picks on the way.
inline bool AddVariantEntries(BindingData& binding, Word* empty_room) {
  const GraphData& graph = *binding.graph;
  for (Index state = 0; state < graph.states.size(); ++state) {
    for (Index variant = 0; variant < graph.states[state].variants; ++variant) {
      for (Index direction = 0; direction < graph.direction_count(); ++direction) {
        const StateEntry& entry =
            binding.variant_entries.emplace_back(RecordEntry(binding, state, direction, variant, empty_room));
        const StateEntry& first = binding.entries[state * graph.direction_count() + direction];
        if (((entry.timeline_facts ^ first.timeline_facts) & binding.automaton->read_window_facts) != 0) return false;
      }
    }
  }
  binding.fast.variant_entries = binding.variant_entries.data();
  return true;
}

inline void AddFastSettling(BindingData& binding) {
  const GraphData& graph = *binding.graph;
  const Automaton& automaton = *binding.automaton;
  if (!automaton.triggers_in_first_word) return;
  std::vector<Word> empty_room(binding.symbols.room_words);
  binding.entries.reserve(graph.states.size() * graph.direction_count());
  for (Index state = 0; state < graph.states.size(); ++state) {
    for (Index direction = 0; direction < graph.direction_count(); ++direction)
      binding.entries.push_back(RecordEntry(binding, state, direction, 0, empty_room.data()));
  }
  if (binding.symbols.room_words > graph.logic.words && !AddVariantEntries(binding, empty_room.data())) return;
  binding.fast.entries = binding.entries.data();
  binding.fast.terms = automaton.terms.view();
  binding.fast.directions = graph.direction_count();
  binding.fast.momentary_triggers = automaton.momentary_facts;
  binding.fast.buffered_triggers = automaton.buffered_facts;
  const auto starts_with_window = [&](const StateEntry& entry) {
    return (entry.timeline_facts & automaton.read_window_facts) != 0;
  };
  if (std::none_of(binding.entries.begin(), binding.entries.end(), starts_with_window))
    binding.fast.table = automaton.table;
}

inline void AddFastSetters(BindingData& binding) {
  const GraphData& graph = *binding.graph;
  binding.fast.automatic_graph = &graph;
  for (std::size_t index = 0; index < graph.logic.parameters.size(); ++index) {
    const ParameterSlot& slot = graph.logic.parameters[index].slot;
    if (slot.type != binding.automaton->parameters[index].slot.type)
      binding.fast.bools_that_are_windows |= FirstWordMask(slot.fact);
  }
  if (binding.fast.bools_that_are_windows == 0 && !binding.retries_turns)
    binding.fast.load_token = graph.load_token.get();
}

// The binding must be where it will stay, since the fast paths point into it.
inline void AddFastPaths(BindingData& binding) {
  binding.fast.links = binding.bank->links.data();
  if (binding.graph == nullptr) return;
  const GraphData& graph = *binding.graph;
  for (Index state = 0; state < graph.states.size(); ++state) {
    for (Sequence& sequence : binding.sequences.OfState(state)) DecideOnLinks(binding, state, sequence);
  }
  CutLinksThatDraw(binding);
  if (binding.automatic) AddFastSettling(binding);
  if (binding.automatic) AddFastSetters(binding);
  binding.fast.graph = &graph;
  binding.fast.states = graph.states.data();
  if (binding.retries_turns) return;
  binding.fast.facing_graph = &graph;
  binding.fast.sectors = graph.compass.sectors();
}

}  // namespace animgraph::detail
