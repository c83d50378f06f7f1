// SetInputs for one animator and for spans: by a fast path, else in its general form.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <tuple>
#include <utility>

#include "animgraph/detail/system/input_columns.hpp"
#include "animgraph/detail/system/system_data.hpp"
#include "animgraph/result.hpp"

namespace animgraph::detail {

// It writes only to the animators that it is given, so threads may use it side by side.
template <class Entity, EntitySeeder<Entity> kSeeder, class Body, class Inputs,
          class Indexes = typename Inputs::Indexes>
class InputCalls;

template <class Entity, EntitySeeder<Entity> kSeeder, class Body, class... Parts, std::size_t... kIndex>
class InputCalls<Entity, kSeeder, Body, InputsData<Parts...>, std::index_sequence<kIndex...>> {
  static_assert((CanRead<Parts, Body> && ...), "animgraph: every Input and Facing must be able to read this body");

  using Inputs = InputsData<Parts...>;

 public:
  template <class Data>
  ANIMGRAPH_DETAIL_INLINE static Result Set(SystemData<Entity>& system, const Entity& entity, Data& data,
                                            const Inputs& inputs, const Body& body) {
    ANIMGRAPH_DETAIL_ASSERT_MAY_CALL(!system.events.inside_show());
    if constexpr (Data::kWords > 0) {
      const BindingData& binding = system.registry->BindingOf(data.core);
      const InputPlan& plan = inputs.set.plan();
      const void* const planned_for = inputs.set.planned_for();
      if ((PlanApplies(data.core, binding.fast, planned_for) ||
           PlanAppliesWithCare(data.core, binding.fast, planned_for, plan)) &&
          HasPlannedKinds(plan) &&
          SetInputsQuickly(data.core, data.room(), binding, plan, Indexes{},
                           std::get<kIndex>(inputs.parts).Read(body)...)) [[likely]] {
        return Reason::kNone;
      }
    }
    return SetInFull(system, entity, data.ref(), inputs, body);
  }

  template <class SomeAnimator>
  static SpanResult SetAll(SystemData<Entity>& system, std::span<const Entity> entities,
                           std::span<SomeAnimator> animators, const Inputs& inputs, const Body* bodies) {
    ANIMGRAPH_DETAIL_ASSERT_MAY_CALL(!system.events.inside_show());
    SpanResult result;
    for (std::size_t begin = 0; begin < animators.size(); begin += kColumnRows) {
      const std::size_t rows = (std::min)(kColumnRows, animators.size() - begin);
      std::array<std::uint16_t, kColumnRows> storage;
      for (const std::size_t row :
           SetRows(*system.registry, animators.subspan(begin, rows), inputs, bodies + begin, storage)) {
        const std::size_t i = begin + row;
        result.Add(Set(system, entities[i], Access::DataOf(animators[i]), inputs, bodies[i]), i);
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

  // Gives the rows that it has left to `Set`, in `storage`.
  template <class SomeAnimator>
  ANIMGRAPH_DETAIL_NOINLINE static std::span<const std::uint16_t> SetRows(const Registry& registry,
                                                                          std::span<SomeAnimator> animators,
                                                                          const Inputs& inputs, const Body* bodies,
                                                                          std::span<std::uint16_t> storage) {
    const std::size_t rows = animators.size();
    const InputPlan& plan = inputs.set.plan();
    const auto applies = [bindings = registry.bindings(),
                          planned_for = inputs.set.planned_for()](const SomeAnimator& animator) {
      const AnimatorCore& core = Access::DataOf(animator).core;
      ANIMGRAPH_DETAIL_ASSERT_OWNED(bindings.InRange(core));
      return PlanApplies(core, bindings.Of(core).fast, planned_for);
    };
    if (SomeAnimator::kRoom == 0 || std::none_of(animators.begin(), animators.end(), applies) ||
        !HasPlannedKinds(plan)) {
      std::iota(storage.begin(), storage.end(), std::uint16_t{0});
      return storage.first(rows);
    }
    Columns columns;
    const typename Columns::Planned planned{plan.inputs[kIndex]...};
    const Word overwritten = plan.overwritten;
    std::size_t padded = 0;
    for (; padded < rows; ++padded)
      columns.SetRow(padded, planned, std::get<kIndex>(inputs.parts).Read(bodies[padded])...);
    for (; padded % kRowsAtOnce != 0; ++padded)
      columns.SetRow(padded, planned, std::get<kIndex>(inputs.parts).Read(*bodies)...);
    columns.Compare(padded, plan);
    std::size_t left_over = 0;
    if constexpr (SomeAnimator::kRoom > 0) {
      for (std::size_t row = 0; row < rows; ++row) {
        auto& data = Access::DataOf(animators[row]);
        PrefetchAfter(&data);
        if constexpr (sizeof(data) > kCacheLine) Prefetch(AddressOf(&data) + kPageSize + kCacheLine);
        if (!applies(animators[row]) || !columns.StoreRow(row, plan, planned, overwritten, data.core, data.room()))
            [[unlikely]] {
          storage[left_over++] = static_cast<std::uint16_t>(row);
        }
      }
    }
    return storage.first(left_over);
  }

  ANIMGRAPH_DETAIL_NOINLINE static Result SetInFull(SystemData<Entity>& system, Entity entity, AnimatorRef animator,
                                                    const Inputs& inputs, [[maybe_unused]] const Body& body) {
    const std::array<InputValue, sizeof...(Parts)> values{Untyped(std::get<kIndex>(inputs.parts).Read(body))...};
    const typename EventQueues<Entity>::SharedSink sink{system.events, entity};
    const EventWriter writer{AnySink{&sink}, system.events.kinds};
    const BindingData& binding = MigrateIfStale(*system.registry, animator, writer, [&] { return kSeeder(entity); });
    const InputRefusal refusal = inputs.set.Apply(animator, binding, values, writer);
    // An entity of another kind is no mistake: a span may hold several.
    if (refusal.site && system.on_mistake) system.TellMistake(entity, binding, *refusal.site, refusal.reason);
    return refusal.reason;
  }
};

}  // namespace animgraph::detail
