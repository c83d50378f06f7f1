// Writes a packed sprite's data in the form of Aseprite's own JSON export.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "art/aseprite/sprite.hpp"
#include "art/sheet_packer.hpp"

namespace animgraph::art::aseprite {

// What `meta.animgraph` records.
struct Origin {
  std::string source;  // as seen from the export's folder
  std::vector<std::string> parts;
};

struct ExportContents {
  const Sprite& sprite;
  const PackedSheet& sheet;
  std::string image;
  const LayerSet& event_layers;  // whose cels' text is written
  const Origin& origin;
};

// Takes the text's size from `bytes_left`, and throws a Fault if that runs out.
std::string WriteExport(const ExportContents& contents, std::size_t& bytes_left);

}  // namespace animgraph::art::aseprite
