// Four tests at once: with SSE2 where there is one, else with its portable twin.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "animgraph/detail/core/hints.hpp"

// MSVC does not define __SSE2__. Its ARM64EC defines _M_X64, but only emulates these instructions.
#if !defined(ANIMGRAPH_NO_SIMD) && !defined(_M_ARM64EC) && \
    (defined(__SSE2__) || defined(_M_X64) || (defined(_M_IX86_FP) && _M_IX86_FP >= 2))
#define ANIMGRAPH_DETAIL_SSE2
#include <emmintrin.h>
#endif

namespace animgraph::detail {

inline constexpr std::uint32_t kLanes = 4;

#ifdef ANIMGRAPH_DETAIL_SSE2
ANIMGRAPH_DETAIL_INLINE __m128i LoadLanes(const void* lanes) {
  return _mm_load_si128(static_cast<const __m128i*>(lanes));
}

ANIMGRAPH_DETAIL_INLINE std::uint32_t BitsOfLanes(__m128i results) {
  return static_cast<std::uint32_t>(_mm_movemask_ps(_mm_castsi128_ps(results)));
}
#endif

// A closed range of whole numbers. Shifting it to the top of the signed numbers leaves one comparison.
struct RangeLane {
  std::uint32_t keep;
  std::uint32_t shift;
  std::int32_t below;

  constexpr bool Contains(std::uint32_t value) const {
    return static_cast<std::int32_t>((value & keep) + shift) > below;
  }
};

// Four of them. An unused lane contains nothing.
struct alignas(16) RangeLanes {
  std::array<std::uint32_t, kLanes> keep{};
  std::array<std::uint32_t, kLanes> shift{};
  std::array<std::int32_t, kLanes> below{INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX};

  // The range must leave out at least one number. If `high` is below `low`, it wraps round the ends.
  // Only `kept_bits` of a value count.
  constexpr void Set(std::size_t lane, std::int32_t low, std::int32_t high, std::uint32_t kept_bits = ~0U) {
    keep[lane] = kept_bits;
    shift[lane] = std::uint32_t{INT32_MAX} - static_cast<std::uint32_t>(high);
    below[lane] = static_cast<std::int32_t>(static_cast<std::uint32_t>(low) + shift[lane] - 1);
  }

  constexpr RangeLane operator[](std::size_t lane) const { return {keep[lane], shift[lane], below[lane]}; }
};

// Bit N tells whether lane N contains `value`.
ANIMGRAPH_DETAIL_INLINE std::uint32_t MatchPortably(const RangeLanes& ranges, std::int32_t value) {
  const auto lane = [&](std::size_t i) {
    return static_cast<std::uint32_t>(ranges[i].Contains(static_cast<std::uint32_t>(value))) << i;
  };
  return lane(0) | lane(1) | lane(2) | lane(3);
}

ANIMGRAPH_DETAIL_INLINE std::uint32_t Match(const RangeLanes& ranges, std::int32_t value) {
#ifdef ANIMGRAPH_DETAIL_SSE2
  const __m128i kept = _mm_and_si128(_mm_set1_epi32(value), LoadLanes(&ranges.keep));
  const __m128i shifted = _mm_add_epi32(kept, LoadLanes(&ranges.shift));
  return BitsOfLanes(_mm_cmpgt_epi32(shifted, LoadLanes(&ranges.below)));
#else
  return MatchPortably(ranges, value);
#endif
}

// Four tests of two words of bits. A lane passes if, in both words, the bits of `mask` are as in `want`.
// An unused lane always passes.
struct alignas(64) PatternLanes {
  using Lanes = std::array<std::uint32_t, kLanes>;

  std::array<Lanes, 2> mask{};
  std::array<Lanes, 2> want{};
};

// Bit N tells whether lane N passes.
ANIMGRAPH_DETAIL_INLINE std::uint32_t MatchPortably(const PatternLanes& patterns, std::uint32_t first,
                                                    std::uint32_t second) {
  const auto lane = [&](std::size_t i) {
    const std::uint32_t wrong =
        ((first & patterns.mask[0][i]) ^ patterns.want[0][i]) | ((second & patterns.mask[1][i]) ^ patterns.want[1][i]);
    return static_cast<std::uint32_t>(wrong == 0) << i;
  };
  return lane(0) | lane(1) | lane(2) | lane(3);
}

ANIMGRAPH_DETAIL_INLINE std::uint32_t Match(const PatternLanes& patterns, std::uint32_t first, std::uint32_t second) {
#ifdef ANIMGRAPH_DETAIL_SSE2
  const __m128i of_first = _mm_and_si128(_mm_set1_epi32(static_cast<int>(first)), LoadLanes(&patterns.mask[0]));
  const __m128i of_second = _mm_and_si128(_mm_set1_epi32(static_cast<int>(second)), LoadLanes(&patterns.mask[1]));
  return BitsOfLanes(_mm_and_si128(_mm_cmpeq_epi32(of_first, LoadLanes(&patterns.want[0])),
                                   _mm_cmpeq_epi32(of_second, LoadLanes(&patterns.want[1]))));
#else
  return MatchPortably(patterns, first, second);
#endif
}

}  // namespace animgraph::detail
