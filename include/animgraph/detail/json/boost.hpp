// The parts of Boost.JSON that the loaders use. Boost has names that X11 (`Bool`) and Unreal (`check`) define as
// macros, so those are set aside while its headers are read.
#pragma once

#pragma push_macro("Bool")
#pragma push_macro("check")
#undef Bool
#undef check

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parser.hpp>
#include <boost/json/value.hpp>

#pragma pop_macro("check")
#pragma pop_macro("Bool")
