// The usual cases of the calls that games make in every tick, small enough to inline into their loops. Each gives
// false, and changes nothing, if the call needs its general form: for a refusal, a stale animator or a rare flag.
#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>

#include "animgraph/detail/compile/graph/lookup.hpp"
#include "animgraph/detail/play/setters.hpp"

namespace animgraph::detail {

// Null without a graph, for a name that it lacks, and for an id of another graph.
template <ParameterName Key>
ANIMGRAPH_DETAIL_INLINE const Parameter* FindQuickly(const GraphData* graph, const Key& key) {
  if constexpr (Name<Key>) {
    const Index index = IndexOfParameter(graph, key);
    return index == kNoIndex ? nullptr : &graph->logic.parameters[index];
  } else {
    const IdEntry& entry = *Access::DataOf(key);
    if (entry.graph != graph) return nullptr;
    ANIMGRAPH_DETAIL_ASSUME(entry.parameter != nullptr);
    return entry.parameter;
  }
}

template <class Data, ParameterName Key, ParameterInput Value>
ANIMGRAPH_DETAIL_INLINE bool SetQuickly(Data& data, const FastPaths& fast, const Key& name, const Value& value) {
  if constexpr (Data::kWords == 0 || Name<Value> || std::is_convertible_v<Key, std::string_view>) {
    return false;
  } else {
    const Parameter* parameter = FindQuickly(fast.automatic_graph, name);
    if (parameter == nullptr || data.core.Has(kResting)) [[unlikely]] {
      return false;
    }
    Word* const room = data.room();
    // Games write most values again in every tick. Leaving early then saves more than its branch costs.
    if constexpr (std::is_same_v<Value, bool>) {
      const Word mask = parameter->bool_mask & ~fast.bools_that_are_windows;
      if (mask == 0) [[unlikely]] {
        return false;
      }
      if (((room[0] & mask) != 0) == value) return true;
      room[0] ^= mask;
      data.core.countdown.RequestSettle();
    } else {
      if (!parameter->small_number) [[unlikely]] {
        return false;
      }
      const auto bits = static_cast<std::uint32_t>(ToSetterValue(value).bits);
      if (room[parameter->slot.word] == bits) return true;
      if (std::is_floating_point_v<Value> && IsNanBits(bits)) [[unlikely]] {
        return false;
      }
      room[parameter->slot.word] = bits;
      const RangeGroup& ranges = parameter->ranges;
      data.core.countdown.RequestSettleIf(StoreFacts(room[0], ranges.mask, ranges.FactsOf(bits)) != 0);
    }
    return true;
  }
}

template <class Data, ParameterName Key>
ANIMGRAPH_DETAIL_INLINE bool FireQuickly(Data& data, const FastPaths& fast, const Key& name) {
  if constexpr (Data::kWords == 0 || std::is_convertible_v<Key, std::string_view>) {
    return false;
  } else {
    const Parameter* parameter = FindQuickly(fast.automatic_graph, name);
    if (parameter == nullptr || parameter->slot.type != ParameterType::kTrigger || data.core.Has(kResting | kDetached))
      return false;
    FireTrigger(data.core, data.room(), parameter->slot);
    return true;
  }
}

// These two tell whether SetDirection would do nothing.
ANIMGRAPH_DETAIL_INLINE bool AlreadyFaces(const AnimatorCore& core, const FastPaths& fast, PointF vector) {
  return fast.sectors != nullptr && !core.Has(kResting) && FitsSectors(vector) &&
         fast.sectors[core.direction].Contains(vector);
}

template <Name Key>
ANIMGRAPH_DETAIL_INLINE bool AlreadyFaces(const AnimatorCore& core, const FastPaths& fast, const Key& name) {
  return fast.facing_graph != nullptr && !core.Has(kResting) &&
         fast.facing_graph->directions.Find(name) == core.direction;
}

// The target of a request; kNoIndex if it needs the general form.
ANIMGRAPH_DETAIL_INLINE Index FindTargetQuickly(const AnimatorCore& core, const FastPaths& fast,
                                                const StateName auto& name) {
  if (core.Has(kDetached)) [[unlikely]] {
    return kNoIndex;
  }
  return IndexOfListedTarget(fast.graph, name);
}

// Only the state changes now, without a branch on `enters`. Whoever next unpacks the animator starts its sequence.
ANIMGRAPH_DETAIL_INLINE void EnterLaterIf(bool enters, AnimatorCore& core, Index target) {
  const std::uint64_t mask = MaskIf(enters);
  core.state = static_cast<std::uint16_t>(core.state ^ (mask & (core.state ^ target)));
  core.countdown.RequestEntry(mask);
}

}  // namespace animgraph::detail
