// All that a frame needs, with the standard library only. To load, add <animgraph/json.hpp> or <animgraph/build.hpp>.
#pragma once

#include "animgraph/inputs.hpp"
#include "animgraph/manager.hpp"
#include "animgraph/placement.hpp"
#include "animgraph/system.hpp"
