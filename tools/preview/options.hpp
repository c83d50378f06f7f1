// What the command line asks for.
#pragma once

#include <string>

namespace animgraph::preview {

struct Options {
  std::string graph;  // UTF-8 paths
  std::string bank;
  bool automatic = false;
};

// Shows the window until it is closed. Throws if it cannot be opened.
void Run(const Options& options);

}  // namespace animgraph::preview
