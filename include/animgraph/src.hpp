// The compiled part: what the other headers only declare under ANIMGRAPH_SEPARATE_COMPILATION. Include it in one file
// of the program, which then needs Boost.JSON. The CMake target animgraph::compiled has such a file.
#pragma once

#ifndef ANIMGRAPH_SEPARATE_COMPILATION
#error "<animgraph/src.hpp> needs ANIMGRAPH_SEPARATE_COMPILATION, defined for every file of the program"
#else
#include "animgraph/detail/src/analysis.hpp"
#include "animgraph/detail/src/build.hpp"
#include "animgraph/detail/src/files.hpp"
#include "animgraph/detail/src/general_update.hpp"
#include "animgraph/detail/src/generate.hpp"
#include "animgraph/detail/src/input_plan.hpp"
#include "animgraph/detail/src/json.hpp"
#include "animgraph/detail/src/migration.hpp"
#include "animgraph/detail/src/mistakes.hpp"
#include "animgraph/detail/src/registry.hpp"
#endif
