// What the command line asks for.
#pragma once

#include <string>
#include <vector>

namespace animgraph::preview {

struct Options {
  std::string graph;  // UTF-8 paths
  std::string bank;
  std::vector<std::string> parts;  // the lowest first
  bool automatic = false;
};

// Shows the window until it is closed. Throws if it cannot be opened.
void Run(const Options& options);

}  // namespace animgraph::preview
