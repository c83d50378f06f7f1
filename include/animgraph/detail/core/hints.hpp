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

// The attributes, builtins and assembly of g++. clang-cl has them too, though it does not define __GNUC__.
#if defined(__GNUC__) || defined(__clang__)
#define ANIMGRAPH_DETAIL_GNU
#endif

// Goes before a function whose static variables all shared libraries must share, also under hidden visibility.
// Windows has no such thing: each DLL gets its own.
#if defined(ANIMGRAPH_DETAIL_GNU) && !defined(_WIN32) && !defined(__CYGWIN__)
#define ANIMGRAPH_DETAIL_VISIBLE [[gnu::visibility("default")]]
#else
#define ANIMGRAPH_DETAIL_VISIBLE
#endif

// Hot paths are inlined into the caller's loop; the general routines stay out of it.
#if defined(ANIMGRAPH_DETAIL_GNU)
#define ANIMGRAPH_DETAIL_INLINE [[gnu::always_inline]] inline
#define ANIMGRAPH_DETAIL_NOINLINE [[gnu::noinline]]
#define ANIMGRAPH_DETAIL_FLATTEN [[gnu::flatten]]
#define ANIMGRAPH_DETAIL_ASSUME(condition) ((condition) ? static_cast<void>(0) : __builtin_unreachable())
#define ANIMGRAPH_DETAIL_UNROLL _Pragma("GCC unroll 8")
#elif defined(_MSC_VER)
#define ANIMGRAPH_DETAIL_INLINE __forceinline
#define ANIMGRAPH_DETAIL_NOINLINE __declspec(noinline)
#define ANIMGRAPH_DETAIL_FLATTEN  // [[msvc::flatten]] is documented for statements, not for functions
#define ANIMGRAPH_DETAIL_ASSUME(condition) __assume(condition)
#define ANIMGRAPH_DETAIL_UNROLL
#else
#define ANIMGRAPH_DETAIL_INLINE inline
#define ANIMGRAPH_DETAIL_NOINLINE
#define ANIMGRAPH_DETAIL_FLATTEN
#define ANIMGRAPH_DETAIL_UNROLL
#define ANIMGRAPH_DETAIL_ASSUME(condition) static_cast<void>(0)
#endif
