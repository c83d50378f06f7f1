// All that a frame needs, with the standard library only. For loading JSON, add <animgraph/json.hpp>.
#pragma once

#include "animgraph/definition/bank_definition.hpp"
#include "animgraph/definition/graph_definition.hpp"
#include "animgraph/runtime/manager.hpp"
#include "animgraph/runtime/system.hpp"
