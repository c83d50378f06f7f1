// The XML atlases of Sparrow and Starling, which Adobe Animate and HaxeFlixel use too.
#pragma once

#include "animgraph/bank_definition.hpp"
#include "art/atlases/xml_file.hpp"

namespace animgraph::art {

// The root is a `TextureAtlas`.
void TranslateSparrow(const XmlFile& xml, Translation& translation);

// Adobe Animate writes a pivot on a clip's first frame only, and means it for the rest.
void SpreadSparrowPivots(BankDefinition& bank);

}  // namespace animgraph::art
