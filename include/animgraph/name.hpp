// Hashed names alone, for headers of constants.
#pragma once

#include "animgraph/core/name.hpp"
