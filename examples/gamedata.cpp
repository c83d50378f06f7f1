#include "gamedata.hpp"

#include <animgraph/json.hpp>
#include <iostream>

bool LoadGamedata(animgraph::AnimationManager& manager) {
  const animgraph::Report report = animgraph::LoadDirectory(manager, "Gamedata/Animations");
  std::cerr << report.ToString();
  return report.ok();
}
