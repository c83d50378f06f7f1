// The library's macros: its version and the replaceable assert.
#pragma once

#define ANIMGRAPH_VERSION_MAJOR 0
#define ANIMGRAPH_VERSION_MINOR 1
#define ANIMGRAPH_VERSION_PATCH 0

// Checks for a programmer's error; bad data never reaches it. To replace it, define it for the whole program.
#ifndef ANIMGRAPH_ASSERT
#include <cassert>
#define ANIMGRAPH_ASSERT(condition, message) assert((condition) && (message))
#endif
