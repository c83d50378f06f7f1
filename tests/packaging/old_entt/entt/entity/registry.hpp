// A stand-in for EnTT 3.12 to 3.14, which no package offers: the second argument of `component_traits` is void, and a
// component's own page size counts only then.
#pragma once

#include <cstddef>
#include <type_traits>

namespace entt {

struct registry;

template <class Type, class Void = void>
struct component_traits {
  static constexpr std::size_t page_size = 1024;
};

template <class Type>
struct component_traits<Type, std::void_t<decltype(Type::page_size)>> {
  static constexpr std::size_t page_size = Type::page_size;
};

}  // namespace entt
