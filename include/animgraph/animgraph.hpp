// All that a frame needs, with the standard library only. To load, add <animgraph/json.hpp> or <animgraph/build.hpp>.
#pragma once

#include "animgraph/runtime/manager.hpp"
#include "animgraph/runtime/placement.hpp"
#include "animgraph/runtime/system.hpp"
