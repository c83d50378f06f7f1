// From the bytes of an Aseprite file to those of its sheets and exports. It touches no disk.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "art/aseprite/export_writer.hpp"

namespace animgraph::art::aseprite {

struct Export {
  std::string name;  // of both files, without an extension
  std::string png;
  std::string json;
};

// The base, called `name`, and then the parts. Throws a Fault.
std::vector<Export> ExportSprite(std::string_view file, const std::string& name, const Origin& origin,
                                 const Budget& budget, Warnings& warnings);

}  // namespace animgraph::art::aseprite
