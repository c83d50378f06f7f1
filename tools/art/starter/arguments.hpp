// What a command line may say of a new character.
#pragma once

#include <string>
#include <vector>

namespace animgraph::art {

struct StarterArguments {
  std::string folder;  // empty for the art's
  std::string id;      // empty for one made of the art's name
  std::string cell;    // as `48x48`; empty for none
  int spacing = 0;
  int margin = 0;
  std::vector<std::string> row_names;
};

}  // namespace animgraph::art
