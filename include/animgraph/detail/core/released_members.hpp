// Lets a public struct gain members without breaking the structured bindings that programs have written for it.
//
// Such a struct lists the members of its first release as `ReleasedMembers`, and a structured binding then has exactly
// those. New members come last and have default values, so that brace initialization stays as it was too.
#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

namespace animgraph {
namespace detail {

template <auto... kPointers>
struct Members {
  static constexpr std::size_t kCount = sizeof...(kPointers);

  template <std::size_t kIndex, class Struct>
  static constexpr auto&& Of(Struct&& whole) {
    return std::forward<Struct>(whole).*std::get<kIndex>(std::tuple{kPointers...});
  }
};

// The standard library sees to const ones.
template <class Struct>
concept HasGrown = std::is_same_v<Struct, std::remove_cvref_t<Struct>> &&(Struct::ReleasedMembers::kCount > 0);

}  // namespace detail

// Only for structured bindings, which look for this name.
template <std::size_t kIndex, class Struct>
requires detail::HasGrown<std::remove_cvref_t<Struct>>
constexpr auto&& get(Struct&& whole) {  // NOLINT(readability-identifier-naming)
  return std::remove_cvref_t<Struct>::ReleasedMembers::template Of<kIndex>(std::forward<Struct>(whole));
}

}  // namespace animgraph

// NOLINTBEGIN(bugprone-std-namespace-modification): the concept admits only our own types
template <animgraph::detail::HasGrown Struct>
struct std::tuple_size<Struct> : std::integral_constant<std::size_t, Struct::ReleasedMembers::kCount> {};

template <std::size_t kIndex, animgraph::detail::HasGrown Struct>
struct std::tuple_element<kIndex, Struct>
    : std::remove_reference<decltype(animgraph::get<kIndex>(std::declval<Struct&>()))> {};
// NOLINTEND(bugprone-std-namespace-modification)
