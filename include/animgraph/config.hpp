// The library's macros: its version, the replaceable assert and the strict mode.
#pragma once

#define ANIMGRAPH_VERSION_MAJOR 0
#define ANIMGRAPH_VERSION_MINOR 2
#define ANIMGRAPH_VERSION_PATCH 0

// Checks for a programmer's error; bad data never reaches it. To replace it, define it for the whole program.
#ifndef ANIMGRAPH_ASSERT
#include <cassert>
#define ANIMGRAPH_ASSERT(condition, message) assert((condition) && (message))
#endif

// Define ANIMGRAPH_STRICT for the whole program, and the compiler objects to a report that nobody looks at, and to a
// whole number as `dt`.
#ifdef ANIMGRAPH_STRICT
#define ANIMGRAPH_DETAIL_IS_STRICT true
#define ANIMGRAPH_DETAIL_REPORTS [[nodiscard("it may hold errors")]]
#else
#define ANIMGRAPH_DETAIL_IS_STRICT false
#define ANIMGRAPH_DETAIL_REPORTS
#endif
