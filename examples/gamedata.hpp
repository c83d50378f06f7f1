// Loading sits in a file of its own, so that no other file of the game has to compile Boost.JSON.
#pragma once

#include <animgraph/fwd.hpp>

// Prints what is wrong, and gives false on errors.
bool LoadGamedata(animgraph::AnimationManager& manager);

// Loads the folder's new and changed files.
animgraph::Report ReloadFolder(animgraph::AnimationManager& manager, const char* folder);
