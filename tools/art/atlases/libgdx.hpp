// libGDX's `.atlas` files, in the old layout and the new. Spine writes them too.
#pragma once

#include <string_view>

#include "art/translation.hpp"

namespace animgraph::art {

// Whether a line gives a page's filter or a region's place.
bool IsLibgdxAtlas(std::string_view text);

void TranslateLibgdx(const SourceText& source, Translation& translation);

}  // namespace animgraph::art
