// Loading: the only door to Boost.JSON. Its compiled part must be linked; see docs/integration.md.
#pragma once

#include "animgraph/build.hpp"
#include "animgraph/detail/load/load.hpp"
