// Small tools for the hot paths, where branches and memory decide the speed.
#pragma once

#include <cstddef>
#include <cstdint>

#include "animgraph/detail/core/hints.hpp"

#if defined(_MSC_VER) && !defined(ANIMGRAPH_DETAIL_GNU)
#include <intrin.h>
#endif

namespace animgraph::detail {

// Bytes, on common CPUs. A wrong guess costs only speed.
inline constexpr std::size_t kCacheLine = 64;
inline constexpr std::size_t kPageSize = 4096;
inline constexpr std::size_t kBeyondCaches = std::size_t{8} << 20;

// Gives `value`, and keeps the compiler from putting off the work for it past later branches, which would hold all its
// operands in registers meanwhile.
template <class Number>
ANIMGRAPH_DETAIL_INLINE Number ComputeNow(Number value) {
#ifdef ANIMGRAPH_DETAIL_GNU
  __asm__ volatile("" : "+r"(value));
#endif
  return value;
}

// All ones if `condition`, else 0. The compiler cannot turn it back into a branch, which no CPU could predict.
ANIMGRAPH_DETAIL_INLINE std::uint64_t MaskIf(bool condition) {
  std::uint64_t mask = 0 - static_cast<std::uint64_t>(condition);
#ifdef ANIMGRAPH_DETAIL_GNU
  __asm__("" : "+r"(mask));
#endif
  return mask;
}

// As a number, since pointer arithmetic may not leave an array.
inline std::uintptr_t AddressOf(const void* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

// The address need not be valid.
ANIMGRAPH_DETAIL_INLINE void Prefetch([[maybe_unused]] std::uintptr_t address) {
#if defined(ANIMGRAPH_DETAIL_GNU)
  __builtin_prefetch(reinterpret_cast<const void*>(address), 1);  // NOLINT(performance-no-int-to-ptr)
#elif defined(_MSC_VER) && (defined(_M_X64) || defined(_M_IX86))
  _mm_prefetch(reinterpret_cast<const char*>(address), _MM_HINT_T0);
#elif defined(_MSC_VER) && defined(_M_ARM64)
  __prefetch(reinterpret_cast<const void*>(address));
#endif
}

// Games mostly walk their animators in order, and a CPU's own prefetcher stops at the end of each page.
ANIMGRAPH_DETAIL_INLINE void PrefetchAfter(const void* animator) { Prefetch(AddressOf(animator) + kPageSize); }

}  // namespace animgraph::detail
