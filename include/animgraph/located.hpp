// The fields of definitions.
#pragma once

#include <type_traits>
#include <utility>

#include "animgraph/detail/core/source.hpp"

namespace animgraph {

// A value and the place where it was written. Code assigns plain values to it.
template <class T>
struct Located {
  Located() = default;

  // A fraction does not convert to a whole number, so that it is not cut off unseen.
  template <class From>
  requires(std::is_constructible_v<T, From> && !(std::is_integral_v<T> && std::is_floating_point_v<From>))
      Located(From from, detail::SourceLocation location = {})
      : value(std::move(from)), at(location) {}

  T value{};
  detail::SourceLocation at{};  // for the loader; assigning a plain value forgets the place
};

}  // namespace animgraph
