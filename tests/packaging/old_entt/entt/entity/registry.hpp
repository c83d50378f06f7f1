// A stand-in for EnTT 3.12 to 3.14, where the second argument of `component_traits` is void and not the entity.
#pragma once

#include <cstddef>

namespace entt {

enum class entity {};
struct registry;

template <class Type, class Void = void>
struct component_traits {
  static constexpr std::size_t page_size = 1024;
};

}  // namespace entt
