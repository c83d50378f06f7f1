// The update's pass over states with a `rate` or a `frame`, which ask for a visit in every update.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "animgraph/detail/update/index_list.hpp"
#include "animgraph/detail/update/visitor.hpp"

namespace animgraph::detail {

// Does the update of those that have nothing to settle and no event to emit, and gives the rest of `requested`.
template <class Entity, class Block, class Show>
ANIMGRAPH_DETAIL_NOINLINE IndexList FollowNumbers(const Visitor<Entity>& visitor, IndexList requested, Block block,
                                                  Show show) {
  if constexpr (std::remove_reference_t<decltype(block[0])>::kRoom == 0) {
    return requested;
  } else {
    IndexList::Storage storage;
    IndexList following{storage};
    std::array<std::uint8_t, kBlockSize> undone;
    for (const Index i : requested) {
      const AnimatorCore& core = Access::DataOf(block[i]).core;
      following.AppendIf(
          std::size_t{core.countdown.only_follows_number()} & std::size_t{!core.Has(~unsigned{kAvoidLinks})}, i);
      undone[i] = 1;
    }

    const BindingTable bindings = visitor.bindings();
    const std::uint64_t microseconds = visitor.microseconds();
    const auto heard = static_cast<std::uint32_t>(visitor.events().kinds());
    IndexList leaving = following.Emptied();  // their frame, by a link that nobody hears
    std::array<Rate, kBlockSize> rates;
    for (const Index i : following) {  // apart, so that the divisions overlap
      const auto& data = Access::DataOf(block[i]);
      const State& state = bindings.Of(data.core).fast.states[data.core.state];
      rates[i] = state.rate ? RateOf(*state.rate, data.room()) : 0;
    }
    for (const Index i : following) {
      auto& data = Access::DataOf(block[i]);
      const BindingData& binding = bindings.Of(data.core);
      if (const State& state = binding.fast.states[data.core.state]; !state.rate) {
        undone[i] = !ShowsPickedFrame(data.core, data.room(), *binding.bank, *state.frame);
        continue;
      }
      const bool silent = (binding.fast.links[data.core.frame()].event_kinds & heard) == 0;
      const bool leaves =
          !MoveWithinFrame(data.core, data.room(), binding, microseconds * data.core.clock_speed, rates[i]);
      leaving.AppendIf(std::size_t{leaves} & std::size_t{silent}, i);
      undone[i] = leaves;
    }

    for (const Index i : leaving) {
      auto& data = Access::DataOf(block[i]);
      const BindingData& binding = bindings.Of(data.core);
      const Frame* const next = binding.fast.links[data.core.frame()].to_show;
      if (data.core.has_goal() ||
          FollowLinkAtRate(data.core, data.room(), binding, microseconds * data.core.clock_speed, rates[i]) == 0)
        continue;
      undone[i] = 0;
      if (next != nullptr) show(i, *next);
    }

    IndexList rest = requested.Emptied();
    for (const Index i : requested) rest.AppendIf(undone[i], i);
    return rest;
  }
}

}  // namespace animgraph::detail
