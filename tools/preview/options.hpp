// What the command line asks for.
#pragma once

#include <string>
#include <vector>

#include "art/starter/arguments.hpp"

namespace animgraph::preview {

struct Options {
  std::string graph;  // UTF-8 paths
  std::string bank;
  std::vector<std::string> parts;  // the lowest first
  bool automatic = false;
  float scale = 0;  // of all that is drawn; 0 for the screen's
};

// Takes `graph` for an art file, and puts the character's files in its place. It writes them as `init` does, unless
// they are there. False after it has printed why not.
bool StartFromArt(Options& options, const art::StarterArguments& arguments);

// Shows the window until it is closed. Throws if it cannot be opened.
void Run(const Options& options);

}  // namespace animgraph::preview
