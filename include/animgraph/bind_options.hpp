// What an animator is attached to.
#pragma once

#include <string_view>

namespace animgraph {

// Give the id of a graph, of a bank or of both. The text is read only during the call.
struct BindOptions {
  std::string_view graph{};
  std::string_view bank{};
  bool automatic = false;  // run the conditions even if the graph's file does not ask for it
};

}  // namespace animgraph
