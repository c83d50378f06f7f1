// Tiled's XML files, rewritten as Tiled saves them in JSON.
#pragma once

#include "art/atlases/xml_file.hpp"

namespace animgraph::art {

// The root is a `tileset`, or a `map`, whose `.tsx` files are read as if they were embedded.
void TranslateTiled(const XmlFile& xml, Translation& translation);

}  // namespace animgraph::art
