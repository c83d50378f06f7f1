// SetInputs for one animator and for spans: by the fast path, else in its general form.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <tuple>
#include <utility>

#include "animgraph/detail/system/event_queues.hpp"
#include "animgraph/detail/system/fast_inputs.hpp"
#include "animgraph/inputs.hpp"

namespace animgraph::detail {

// Good for one call. It writes only to the animators that it is given, so threads may each have one.
template <class Entity, class... Parts>
class InputCalls {
 public:
  InputCalls(const Registry& registry, EventQueues<Entity>& events, const InputsData<Parts...>& inputs)
      : registry_(registry), events_(events), inputs_(inputs) {}

  template <class Data, class Body>
  ANIMGRAPH_DETAIL_INLINE Result Set(const Entity& entity, Data& data, const Body& body) const {
    if (SetQuickly(data, registry_.BindingOf(data.core), inputs_.set.planned_for(), body, kIndexes)) [[likely]] {
      return Reason::kNone;
    }
    return SetInFull(*this, entity, data, body);
  }

  template <class SomeAnimator, class Body>
  SpanResult SetAll(std::span<const Entity> entities, std::span<SomeAnimator> animators, const Body* bodies) const {
    SpanResult result;
    const BindingTable bindings = registry_.bindings();
    const void* planned_for = inputs_.set.planned_for();
    for (std::size_t i = 0; i < animators.size(); ++i) {
      auto& data = Access::DataOf(animators[i]);
      PrefetchAfter(&data);
      if (SetQuickly(data, bindings.Of(data.core), planned_for, bodies[i], kIndexes)) [[likely]] {
        continue;
      }
      result.Add(SetInFull(*this, entities[i], data, bodies[i]), i);
      planned_for = inputs_.set.planned_for();
    }
    return result;
  }

 private:
  static constexpr std::index_sequence_for<Parts...> kIndexes{};

  template <class Data, class Body, std::size_t... kIndex>
  ANIMGRAPH_DETAIL_INLINE bool SetQuickly(Data& data, const BindingData& binding, const void* planned_for,
                                          [[maybe_unused]] const Body& body, std::index_sequence<kIndex...>) const {
    static_assert((CanRead<Parts, Body> && ...), "animgraph: every Input and Facing must be able to read this body");
    // The plan has checked the kinds that were known when the inputs were made.
    if constexpr (((KindOfInput<Parts, Body>() == InputsData<Parts...>::template kKindOf<Parts>)&&...)) {
      return SetInputsQuickly(data, binding, planned_for, inputs_.set.plan(), kIndexes,
                              std::get<kIndex>(inputs_.parts).Read(body)...);
    } else {
      return false;
    }
  }

  template <class Data, class Body>
  ANIMGRAPH_DETAIL_NOINLINE static Result SetInFull(InputCalls calls, Entity entity, Data& data, const Body& body) {
    const auto read_all = [&body](const Parts&... parts) {
      return std::array<InputValue, sizeof...(Parts)>{Untyped(parts.Read(body))...};
    };
    const typename EventQueues<Entity>::SharedSink sink{calls.events_, entity};
    return calls.inputs_.set.Apply(calls.registry_, data.ref(), std::apply(read_all, calls.inputs_.parts),
                                   {AnySink{&sink}, calls.events_.kinds});
  }

  const Registry& registry_;
  EventQueues<Entity>& events_;
  const InputsData<Parts...>& inputs_;
};

}  // namespace animgraph::detail
