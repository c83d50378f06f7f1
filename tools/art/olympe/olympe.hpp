// The banks and graphs that the Olympe engine's runtime reads.
#pragma once

#include <string>

#include "art/olympe/placed_json.hpp"

namespace animgraph::art {

void TranslateOlympeBank(const PlacedJson& root, Translation& translation);

// The JSON is strict, and laid out for people.
void TranslateOlympeGraph(const PlacedJson& root, Translation& translation);

}  // namespace animgraph::art
