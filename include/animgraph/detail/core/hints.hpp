// Macros for the compiler: linkage, and hints for the hot paths.
#pragma once

#include "animgraph/config.hpp"

// Goes before a function that <animgraph/src.hpp> defines under ANIMGRAPH_SEPARATE_COMPILATION, on its declaration
// and its definition. Without that macro, the header that declares it includes the definition.
#ifdef ANIMGRAPH_SEPARATE_COMPILATION
#define ANIMGRAPH_DETAIL_COMPILED
#else
#define ANIMGRAPH_DETAIL_COMPILED inline
#endif

// Hot paths are inlined into the caller's loop; the general routines stay out of it.
#if defined(__GNUC__)
#define ANIMGRAPH_DETAIL_INLINE [[gnu::always_inline]] inline
#define ANIMGRAPH_DETAIL_NOINLINE [[gnu::noinline]]
#define ANIMGRAPH_DETAIL_FLATTEN [[gnu::flatten]]
#define ANIMGRAPH_DETAIL_ASSUME(condition) ((condition) ? static_cast<void>(0) : __builtin_unreachable())
#define ANIMGRAPH_DETAIL_UNROLL _Pragma("GCC unroll 8")
#else
#define ANIMGRAPH_DETAIL_INLINE inline
#define ANIMGRAPH_DETAIL_NOINLINE
#define ANIMGRAPH_DETAIL_FLATTEN
#define ANIMGRAPH_DETAIL_UNROLL
#define ANIMGRAPH_DETAIL_ASSUME(condition) static_cast<void>(0)
#endif
