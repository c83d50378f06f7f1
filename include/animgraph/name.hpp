// Hashed names. A header of constants needs no more than this one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "animgraph/detail/core/name_key.hpp"

namespace animgraph {

// A name hashed ahead of time, good for every graph and bank. It keeps no text, so it cannot dangle.
class HashedName {
 public:
  constexpr explicit HashedName(std::string_view text) : key_(detail::KeyOf(text)) {}

  // The same on every platform and in every version. Names of up to 7 bytes never share one.
  constexpr std::uint64_t key() const { return key_; }

  friend constexpr bool operator==(HashedName, HashedName) = default;
  friend constexpr bool operator==(HashedName name, std::string_view text) { return name == HashedName{text}; }

 private:
  std::uint64_t key_;
};

inline namespace literals {

// `"walk"_name` is hashed by the compiler.
consteval HashedName operator""_name(const char* text, std::size_t size) { return HashedName{{text, size}}; }

}  // namespace literals

// A name given as a string or hashed.
template <class T>
concept Name = std::is_same_v<T, HashedName> || std::is_convertible_v<const T&, std::string_view>;

}  // namespace animgraph
