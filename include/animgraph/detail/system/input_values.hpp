// Reads a game's inputs from a body, as the few types that the library works with.
#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include "animgraph/detail/play/setters.hpp"
#include "animgraph/detail/system/input_plan.hpp"

namespace animgraph::detail {

// The kind is part of the type, so that the fast path has no branch on it.
template <InputKind Kind, class Value>
struct TypedInput {
  static constexpr InputKind kKind = Kind;
  Value value;
};

template <bool kMayBeNan>
struct NumberInput : TypedInput<InputKind::kNumber, std::uint32_t> {};  // a float's bits
using BoolInput = TypedInput<InputKind::kBool, bool>;
using TextInput = TypedInput<InputKind::kText, std::uint64_t>;  // a key
using VectorInput = TypedInput<InputKind::kFacingVector, PointF>;
using DirectionInput = TypedInput<InputKind::kFacingName, HashedName>;

template <InputKind Kind, class Value>
InputValue Untyped(TypedInput<Kind, Value> input) {
  if constexpr (std::is_integral_v<Value>) {
    return {Kind, input.value};
  } else {
    return {Kind, std::bit_cast<std::uint64_t>(input.value)};
  }
}

template <class Value>
ANIMGRAPH_DETAIL_INLINE auto ToParameterInput(const Value& value) {
  static_assert(ParameterInput<Value>, "animgraph: an Input must give a bool, a number or text; cast an enum");
  if constexpr (std::is_same_v<Value, bool>) {
    return BoolInput{value};
  } else if constexpr (Name<Value>) {
    return TextInput{ToSetterValue(value).bits};
  } else if constexpr (ParameterInput<Value>) {
    return NumberInput<!std::is_integral_v<Value>>{{static_cast<std::uint32_t>(ToSetterValue(value).bits)}};
  } else {
    return BoolInput{};
  }
}

template <class Value>
ANIMGRAPH_DETAIL_INLINE auto ToFacingInput(const Value& value) {
  constexpr bool kIsVector = requires { value.x + value.y; };
  static_assert(kIsVector || Name<Value>, "animgraph: a Facing must give a vector with x and y, or a direction's name");
  if constexpr (Name<Value>) {
    return DirectionInput{HashedName{value}};
  } else if constexpr (kIsVector) {
    return VectorInput{{static_cast<float>(value.x), static_cast<float>(value.y)}};
  } else {
    return VectorInput{};
  }
}

// The insides of an Input or a Facing.
template <class Getter, bool kIsFacing>
struct InputPart {
  InputName name;
  Getter getter;

  template <class Body>
  requires std::is_invocable_v<const Getter&, const Body&> ANIMGRAPH_DETAIL_INLINE auto Read(const Body& body) const {
    if constexpr (kIsFacing) {
      return ToFacingInput(std::invoke(getter, body));
    } else {
      return ToParameterInput(std::invoke(getter, body));
    }
  }
};

template <ParameterName Key>
InputName NameOfInput(const Key& name) {
  if constexpr (std::is_same_v<Key, HashedName>) {
    return {.key = name};
  } else if constexpr (Name<Key>) {
    return {.key = HashedName{name}, .text = std::string{std::string_view{name}}};
  } else {
    return NameOfInput(name.name());
  }
}

// The body that a getter names; void for a generic lambda.
template <class Getter>
struct BodyNamedBy : std::type_identity<void> {};
template <class Member, class Body>
struct BodyNamedBy<Member Body::*> : std::type_identity<Body> {};
template <class Value, class Body>
struct BodyNamedBy<std::function<Value(Body)>> : std::remove_cvref<Body> {};
template <class Getter>
requires(!std::is_same_v<Getter, decltype(std::function{std::declval<Getter>()})>) struct BodyNamedBy<Getter>
    : BodyNamedBy<decltype(std::function{std::declval<Getter>()})> {
};

template <class Part, class Body>
concept CanRead = requires(const Part& part, const Body& body) {
  part.Read(body);
};

// What `Part` gives for the first of the bodies that it can read.
template <class Part, class Body, class... Others>
constexpr InputKind KindOfInput() {
  if constexpr (CanRead<Part, Body>) {
    return decltype(std::declval<const Part&>().Read(std::declval<const Body&>()))::kKind;
  } else if constexpr (sizeof...(Others) > 0) {
    return KindOfInput<Part, Others...>();
  } else {
    return InputKind::kUnknown;
  }
}

// The insides of an Inputs.
template <class... Parts>
struct InputsData {
  using Indexes = std::index_sequence_for<Parts...>;

  // A generic lambda is tried with the body that another getter names.
  template <class Part>
  static constexpr InputKind kKindOf = KindOfInput<Part, typename BodyNamedBy<decltype(Part::getter)>::type,
                                                   typename BodyNamedBy<decltype(Parts::getter)>::type...>();

  explicit InputsData(const GraphData& graph, Parts... given)
      : set(graph, {NameOf(given)...}), parts(std::move(given)...) {}

  template <class Part>
  static InputName NameOf(const Part& part) {
    InputName name = part.name;
    name.kind = kKindOf<Part>;
    return name;
  }

  InputSet set;
  std::tuple<Parts...> parts;
};

// For the public Input and Facing types.
template <class... Parts>
using InputsDataOf = InputsData<std::remove_cvref_t<decltype(Access::DataOf(std::declval<Parts&>()))>...>;

}  // namespace animgraph::detail
