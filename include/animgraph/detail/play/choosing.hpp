// Which of its variants a state plays: by conditions, by the values of strings, and by chance.
#pragma once

#include <cstdint>
#include <span>

#include "animgraph/detail/compile/binding/binding_data.hpp"
#include "animgraph/detail/compile/binding/evaluate.hpp"
#include "animgraph/detail/play/room.hpp"

namespace animgraph::detail {

// The seed after that many draws.
constexpr std::uint32_t SeedAfter(std::uint32_t seed, std::uint32_t draws) { return seed + draws * 0x9E3779B9; }

// A number below `bound`. Replays and saves depend on these exact steps: a Weyl sequence through MurmurHash3's
// finalizer, scaled by a multiplication.
constexpr std::uint64_t Draw(std::uint32_t& seed, std::uint64_t bound) {
  std::uint32_t mixed = seed = SeedAfter(seed, 1);
  mixed = (mixed ^ mixed >> 16) * 0x85EBCA6B;
  mixed = (mixed ^ mixed >> 13) * 0xC2B2AE35;
  mixed ^= mixed >> 16;
  return mixed * (bound >> 32) + (mixed * (bound & 0xFFFF'FFFF) >> 32);
}

// In these, `choices` are those of a state that is not blank.
ANIMGRAPH_DETAIL_INLINE const Choice& DrawChoice(std::span<const Choice> choices, std::uint32_t& seed) {
  std::uint64_t total = 0;
  for (const Choice& choice : choices) total += choice.weight;
  const Choice* choice = choices.data();
  for (std::uint64_t left = Draw(seed, total); left >= choice->weight; ++choice) left -= choice->weight;
  return *choice;
}

// Of choices or a group's entries, whose last has no condition. Of a list of weights, that is the first.
template <class Item>
ANIMGRAPH_DETAIL_INLINE const Item& FirstThatHolds(const BindingData& binding, std::span<const Item> items,
                                                   const Word* room) {
  const Item* item = items.data();
  while (item->condition != kNoIndex &&
         !Holds(*binding.automaton, binding.graph->logic.conditions[item->condition].entry, {room})) {
    ++item;
  }
  return *item;
}

// With the values that its parameters have now.
ANIMGRAPH_DETAIL_INLINE Index VariantOf(const GraphData& graph, const Choice& choice, const Word* room) {
  Index digits = 0;
  for (const Index index : choice.named_parameters) {
    const Parameter& parameter = graph.logic.parameters[index];
    digits = digits * CountOf(parameter.values) + parameter.PositionOf(WideAt(room, parameter.slot.word));
  }
  return choice.first_variant + digits;
}

// What a state that follows, and is playing `variant`, should play now. It draws nothing.
inline Index FollowedVariant(const BindingData& binding, Index state, Index variant, const Word* room) {
  const GraphData& graph = *binding.graph;
  const std::span<const Choice> choices = graph.choices[state];
  return VariantOf(
      graph, graph.states[state].weighted ? ChoiceOf(choices, variant) : FirstThatHolds(binding, choices, room), room);
}

// What entering a state that is not blank picks.
ANIMGRAPH_DETAIL_INLINE Index PickVariant(const BindingData& binding, Index state, const Word* room,
                                          std::uint32_t& seed) {
  const GraphData& graph = *binding.graph;
  const std::span<const Choice> choices = graph.choices[state];
  return VariantOf(
      graph, graph.states[state].weighted ? DrawChoice(choices, seed) : FirstThatHolds(binding, choices, room), room);
}

}  // namespace animgraph::detail
