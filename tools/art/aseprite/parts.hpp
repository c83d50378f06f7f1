// Shares a sprite's layers out between its base and the parts of a paper doll.
#pragma once

#include <string>
#include <vector>

#include "art/aseprite/sprite.hpp"

namespace animgraph::art::aseprite {

// What goes on one sheet.
struct Piece {
  std::string part;  // the layer's name or path; empty for the base
  LayerSet layers;
};

// The layers that the editor shows, less reference layers.
LayerSet VisibleLayers(const Sprite& sprite);

// The base, then a piece for each layer that `parts` choose, from the bottom. A part is drawn even if it is hidden, and
// the base has the visible layers that are in no part. Throws a Fault if a name fits no layer, or several.
std::vector<Piece> ShareOutLayers(const Sprite& sprite, const std::vector<std::string>& parts, Warnings& warnings);

}  // namespace animgraph::art::aseprite
