// Stand-ins for macros of Unreal, Qt and Apple's headers, which no test can install. Each breaks what it meets.
#pragma once

// Unreal
#define check(...) @
#define checkf(...) @
#define checkSlow(...) @
#define checkCode(...) @
#define verify(...) @
#define verifyf(...) @
#define ensure(...) @
#define ensureAlways(...) @
#define ensureMsgf(...) @
#define unimplemented(...) @
#define TEXT(...) @
#define LIKELY(...) @
#define UNLIKELY(...) @
#define PI @
#define HALF_PI @
#define SMALL_NUMBER @
#define BIG_NUMBER @
#define DELTA @
#define FORCEINLINE @
#define RESTRICT @
#define IN @
#define OUT @

// Qt
#define signals @
#define slots @
#define emit @
#define foreach(...) @
#define forever @

// Apple
#define require(...) @
#define nil @
#define Nil @
#define YES @
#define NO @
