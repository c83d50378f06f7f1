// SetInputs for one animator and for spans: by a fast path, else in its general form.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>
#include <utility>

#include "animgraph/detail/system/event_queues.hpp"
#include "animgraph/detail/system/input_columns.hpp"
#include "animgraph/inputs.hpp"

namespace animgraph::detail {

// It writes only to the animators that it is given, so threads may use it side by side.
template <class Entity, class Body, class Inputs, class Indexes = typename Inputs::Indexes>
class InputCalls;

template <class Entity, class Body, class... Parts, std::size_t... kIndex>
class InputCalls<Entity, Body, InputsData<Parts...>, std::index_sequence<kIndex...>> {
  static_assert((CanRead<Parts, Body> && ...), "animgraph: every Input and Facing must be able to read this body");

  using Inputs = InputsData<Parts...>;

 public:
  template <class Data>
  ANIMGRAPH_DETAIL_INLINE static Result Set(const Registry& registry, EventQueues<Entity>& events, const Entity& entity,
                                            Data& data, const Inputs& inputs, const Body& body) {
    if constexpr (Data::kWords > 0) {
      const BindingData& binding = registry.BindingOf(data.core);
      const InputPlan& plan = inputs.set.plan();
      if (PlanApplies(data.core, binding.fast, inputs.set.planned_for(), plan) && HasPlannedKinds(plan) &&
          SetInputsQuickly(data.core, data.room(), binding, plan, Indexes{},
                           std::get<kIndex>(inputs.parts).Read(body)...)) [[likely]] {
        return Reason::kNone;
      }
    }
    return SetInFull(registry, events, entity, data.ref(), inputs, body);
  }

  template <class SomeAnimator>
  static SpanResult SetAll(const Registry& registry, EventQueues<Entity>& events, std::span<const Entity> entities,
                           std::span<SomeAnimator> animators, const Inputs& inputs, const Body* bodies) {
    SpanResult result;
    Columns columns;
    for (std::size_t begin = 0; begin < animators.size(); begin += kColumnRows) {
      const std::size_t rows = (std::min)(kColumnRows, animators.size() - begin);
      for (std::uint64_t rest =
               SetRows(registry.bindings(), animators.subspan(begin, rows), inputs, bodies + begin, columns);
           rest != 0; rest &= rest - 1) {
        const std::size_t i = begin + static_cast<std::size_t>(std::countr_zero(rest));
        result.Add(SetApart(registry, events, entities[i], Access::DataOf(animators[i]), inputs, bodies[i]), i);
      }
    }
    return result;
  }

 private:
  using Indexes = std::index_sequence<kIndex...>;
  using Columns = InputColumns<Indexes, decltype(std::declval<const Parts&>().Read(std::declval<const Body&>()))...>;

  // Making the plan has checked the kinds that were known then, which leaves those of generic lambdas.
  ANIMGRAPH_DETAIL_INLINE static bool HasPlannedKinds([[maybe_unused]] const InputPlan& plan) {
    return ((KindOfInput<Parts, Body>() == Inputs::template kKindOf<Parts> || IsFacing(KindOfInput<Parts, Body>()) ||
             KindOfInput<Parts, Body>() == plan.inputs[kIndex].kind) &&
            ...);
  }

  // Gives a bit for each row that it has left to `Set`.
  template <class SomeAnimator>
  ANIMGRAPH_DETAIL_INLINE static std::uint64_t SetRows(BindingTable bindings, std::span<SomeAnimator> animators,
                                                       const Inputs& inputs, const Body* bodies, Columns& columns) {
    const std::uint64_t all = ~std::uint64_t{0} >> (kColumnRows - animators.size());
    if constexpr (SomeAnimator::kRoom == 0) {
      return all;
    } else {
      const void* const planned_for = inputs.set.planned_for();
      const InputPlan& plan = inputs.set.plan();
      const auto applies = [&](const AnimatorCore& core) {
        return PlanApplies(core, bindings.Of(core).fast, planned_for, plan);
      };
      if (std::none_of(animators.begin(), animators.end(),
                       [&](const SomeAnimator& animator) { return applies(Access::DataOf(animator).core); }) ||
          !HasPlannedKinds(plan)) {
        return all;
      }
      columns.UsePlan(plan);
      for (std::size_t row = 0; row < animators.size(); ++row)
        columns.SetRow(row, std::get<kIndex>(inputs.parts).Read(bodies[row])...);
      columns.Compare(plan);
      std::uint64_t rest = 0;
      for (std::size_t row = 0; row < animators.size(); ++row) {
        auto& data = Access::DataOf(animators[row]);
        PrefetchAfter(&data);
        if (!applies(data.core) || !columns.StoreRow(row, plan, data.core, data.room())) [[unlikely]] {
          rest |= std::uint64_t{1} << row;
        }
      }
      return rest;
    }
  }

  // Not inlined, so that it takes no registers from the loops over rows.
  template <class Data>
  ANIMGRAPH_DETAIL_NOINLINE static Result SetApart(const Registry& registry, EventQueues<Entity>& events,
                                                   const Entity& entity, Data& data, const Inputs& inputs,
                                                   const Body& body) {
    return Set(registry, events, entity, data, inputs, body);
  }

  ANIMGRAPH_DETAIL_NOINLINE static Result SetInFull(const Registry& registry, EventQueues<Entity>& events,
                                                    Entity entity, AnimatorRef animator, const Inputs& inputs,
                                                    [[maybe_unused]] const Body& body) {
    const std::array<InputValue, sizeof...(Parts)> values{Untyped(std::get<kIndex>(inputs.parts).Read(body))...};
    const typename EventQueues<Entity>::SharedSink sink{events, entity};
    return inputs.set.Apply(registry, animator, values, {AnySink{&sink}, events.kinds});
  }
};

}  // namespace animgraph::detail
