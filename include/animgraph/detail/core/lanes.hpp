// Tests a number against four ranges at once: with SSE2 where there is one, else with its portable twin.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "animgraph/detail/core/hints.hpp"

#if !defined(ANIMGRAPH_NO_SIMD) && (defined(__SSE2__) || defined(_M_X64))
#define ANIMGRAPH_DETAIL_SSE2
#include <emmintrin.h>
#endif

namespace animgraph::detail {

inline constexpr std::uint32_t kLanes = 4;

// Four closed ranges of whole numbers. An unused lane contains nothing.
struct alignas(16) RangeLanes {
  // Shifting a range to the top of the signed numbers leaves one comparison: `value + shift > below`.
  std::array<std::uint32_t, kLanes> shift{};
  std::array<std::int32_t, kLanes> below{INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX};

  // The range must leave out at least one number.
  constexpr void Set(std::size_t lane, std::int32_t low, std::int32_t high) {
    shift[lane] = std::uint32_t{INT32_MAX} - static_cast<std::uint32_t>(high);
    below[lane] = static_cast<std::int32_t>(static_cast<std::uint32_t>(low) + shift[lane] - 1);
  }

  // What Set was given.
  constexpr std::pair<std::int32_t, std::int32_t> RangeOf(std::size_t lane) const {
    return {static_cast<std::int32_t>(static_cast<std::uint32_t>(below[lane]) - shift[lane] + 1),
            static_cast<std::int32_t>(std::uint32_t{INT32_MAX} - shift[lane])};
  }
};

// Bit N tells whether lane N contains `value`.
ANIMGRAPH_DETAIL_INLINE std::uint32_t MatchPortably(const RangeLanes& ranges, std::int32_t value) {
  const auto lane = [&](std::size_t i) {
    const auto shifted = static_cast<std::int32_t>(static_cast<std::uint32_t>(value) + ranges.shift[i]);
    return static_cast<std::uint32_t>(shifted > ranges.below[i]) << i;
  };
  return lane(0) | lane(1) | lane(2) | lane(3);
}

ANIMGRAPH_DETAIL_INLINE std::uint32_t Match(const RangeLanes& ranges, std::int32_t value) {
#ifdef ANIMGRAPH_DETAIL_SSE2
  const auto load = [](const void* lanes) { return _mm_load_si128(static_cast<const __m128i*>(lanes)); };
  const __m128i shifted = _mm_add_epi32(_mm_set1_epi32(value), load(ranges.shift.data()));
  const __m128i inside = _mm_cmpgt_epi32(shifted, load(ranges.below.data()));
  return static_cast<std::uint32_t>(_mm_movemask_ps(_mm_castsi128_ps(inside)));
#else
  return MatchPortably(ranges, value);
#endif
}

}  // namespace animgraph::detail
