// The shipped characters, which most examples play.
#pragma once

#include <animgraph/fwd.hpp>

// Prints what is wrong, and gives false on errors.
bool LoadGamedata(animgraph::AnimationManager& manager);
