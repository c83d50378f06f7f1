// The chunks that mark stretches of a sprite's frames: tags and slices.
#pragma once

#include <vector>

#include "art/aseprite/bytes.hpp"

namespace animgraph::art::aseprite {

// Adds them in the file's order, which is that of their user data.
void ReadTags(Bytes chunk, std::vector<Tag>& tags);

// Takes one from the chunk. `tally` counts the file's slices and their keys.
Slice ReadSlice(Bytes& chunk, std::size_t& tally);

// Sorts the tags as the editor does, and cuts off what lies past the last frame.
void FitToFrames(Sprite& sprite, Warnings& warnings);

}  // namespace animgraph::art::aseprite
