// The text and the properties that an artist gives to a tag or a cel.
#pragma once

#include <string_view>

#include "art/aseprite/bytes.hpp"

namespace animgraph::art::aseprite {

std::string_view ReadUserText(Bytes chunk);

// With the artist's own properties, not those of extensions.
UserData ReadUserData(Bytes chunk);

}  // namespace animgraph::art::aseprite
