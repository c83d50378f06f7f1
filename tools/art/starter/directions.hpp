// Finds the clips that are one animation in several directions, such as `walk_left` and `walk_ne`.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "animgraph/bank_definition.hpp"

namespace animgraph::art {

// What one state of a starter graph plays.
struct Animation {
  std::string name;  // for the state; distinct among the animations
  std::string clip;  // with `{direction}` if it has directions
  bool loops = true;
  std::size_t drawn_clips = 1;
};

struct Repertoire {
  std::vector<std::string> directions;  // the default first; empty if the clips have none
  std::vector<Animation> animations;    // in the order of the clips
  std::vector<ClipDefinition> fillers;  // mirrors and copies for the directions that were not drawn
};

// The directions are the set of suffixes that covers the most clips, with left added to right or right to left.
// An animation takes part if it has at least half of them.
Repertoire FindRepertoire(const std::vector<ClipDefinition>& clips);

}  // namespace animgraph::art
