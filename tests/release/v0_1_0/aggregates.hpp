// What the tests of the public structs share.
#pragma once

#include <array>
#include <type_traits>
#include <utility>

namespace release {

template <class Expected, class Actual>
constexpr bool HasType(const Actual& /*member*/) {
  return std::is_same_v<Expected, Actual>;
}

// The two values, after each way of copying and moving.
template <class T>
std::array<T, 2> CopiesOf(const T& first, const T& second) {
  static_assert(std::is_aggregate_v<T>);
  std::array<T, 2> copies{first, T{}};
  T assigned{};
  assigned = second;
  copies[1] = std::move(assigned);
  return copies;
}

}  // namespace release
