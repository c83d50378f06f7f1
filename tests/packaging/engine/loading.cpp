#include <animgraph/json.hpp>
#include <boost/json/src.hpp>

#include "engine.hpp"

bool Load(animgraph::AnimationManager& manager) { return LoadDirectory(manager, "animgraph/Gamedata/Animations").ok(); }
