// The worst macros of windows.h, for a compiler that cannot include it. Each breaks any code that it meets.
#pragma once

#define min(a, b) @
#define max(a, b) @
#define near @
#define far @
#define small @
#define interface @
#define ERROR @
