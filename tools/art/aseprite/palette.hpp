// The chunks that change a palette. Colours past the 256 that a pixel can name are passed over.
#pragma once

#include "art/aseprite/bytes.hpp"

namespace animgraph::art::aseprite {

void ReadPalette(Bytes chunk, Palette& palette);

// Without alpha. The oldest files have six bits for each of red, green and blue.
void ReadOldPalette(Bytes chunk, bool six_bits, Palette& palette);

}  // namespace animgraph::art::aseprite
