// Names as 64-bit keys, made at compile time or with two loads at run time.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <type_traits>

#include "animgraph/detail/core/hints.hpp"

namespace animgraph::detail {

// A key holds a name of up to this many bytes whole, so equal keys mean equal names.
inline constexpr std::size_t kExactKeyBytes = 7;

constexpr std::uint64_t ByteAt(std::string_view text, std::size_t index) {
  return static_cast<unsigned char>(text[index]);
}

template <class Word>
constexpr std::uint64_t LittleEndianAt(std::string_view text, std::size_t index) {
  if (!std::is_constant_evaluated() && std::endian::native == std::endian::little) {
    Word word = 0;
    std::memcpy(&word, text.data() + index, sizeof word);
    return word;
  }
  std::uint64_t word = 0;
  for (std::size_t i = 0; i < sizeof(Word); ++i) word |= ByteAt(text, index + i) << (8 * i);
  return word;
}

constexpr std::uint64_t Mix(std::uint64_t value) {
  value = (value ^ (value >> 32)) * 0x9E3779B97F4A7C15;
  value = (value ^ (value >> 29)) * 0xD6E8FEB86659FD93;
  return value ^ (value >> 32);
}

// The top bit keeps hashes apart from the keys of short names.
constexpr std::uint64_t HashLongName(std::string_view text) {
  std::uint64_t hash = Mix(text.size());
  for (std::size_t i = 0; i + 8 < text.size(); i += 8) hash = Mix(hash ^ LittleEndianAt<std::uint64_t>(text, i));
  return Mix(hash ^ LittleEndianAt<std::uint64_t>(text, text.size() - 8)) | std::uint64_t{1} << 63;
}

// The same on every platform. Saves store the keys of string parameters, so it must never change.
ANIMGRAPH_DETAIL_INLINE constexpr std::uint64_t KeyOf(std::string_view text) {
  const std::size_t size = text.size();
  if (size > kExactKeyBytes) return HashLongName(text);
  const std::uint64_t tag = std::uint64_t{size} << 56;
  if (size >= 4) {
    return tag | LittleEndianAt<std::uint32_t>(text, 0) |
           LittleEndianAt<std::uint32_t>(text, size - 4) << (8 * (size - 4));
  }
  if (size == 0) return 0;
  return tag | ByteAt(text, 0) | ByteAt(text, size / 2) << (8 * (size / 2)) |
         ByteAt(text, size - 1) << (8 * (size - 1));
}

// The name that a key holds whole. Empty for a longer one's.
template <class String>
String ShortNameOf(std::uint64_t key) {
  String name;
  for (std::size_t i = 0; key >> 56 <= kExactKeyBytes && i < key >> 56; ++i) name += static_cast<char>(key >> (8 * i));
  return name;
}

// A cheap copy for a call off the hot path; a reference would keep the original out of its register.
template <class T>
constexpr auto ByValue(const T& argument) {
  if constexpr (std::is_convertible_v<const T&, std::string_view>) {
    return std::string_view{argument};
  } else {
    return argument;
  }
}

}  // namespace animgraph::detail
