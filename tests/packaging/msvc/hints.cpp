// Uses each hint, for test_compilers.py to find in the assembly.
#include "animgraph/detail/core/hardware.hpp"

extern "C" {

void Unknown();

ANIMGRAPH_DETAIL_INLINE void Inlined() { Unknown(); }
ANIMGRAPH_DETAIL_NOINLINE inline void KeptApart() { Unknown(); }

int Hot(const void* animator, int index) {
  animgraph::detail::PrefetchAfter(animator);
  Inlined();
  KeptApart();
  ANIMGRAPH_DETAIL_ASSUME(index != 12345);
  return index == 12345 ? 54321 : 0;
}
}
