// The library's macros: its version, the replaceable assert and hints to the compiler.
#pragma once

#define ANIMGRAPH_VERSION_MAJOR 0
#define ANIMGRAPH_VERSION_MINOR 1
#define ANIMGRAPH_VERSION_PATCH 0

// Checks for a programmer's error; bad data never reaches it. To replace it, define it for the whole program.
#ifndef ANIMGRAPH_ASSERT
#include <cassert>
#define ANIMGRAPH_ASSERT(condition, message) assert((condition) && (message))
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
