// What the manager remembers of a file.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace animgraph::detail {

// What was last read from a file, so that a folder's reload can tell what changed.
struct FileRecord {
  // Another file that it named.
  struct Part {
    std::string path;
    std::uint64_t content;
  };

  std::uint64_t content = 0;  // a hash
  bool refused = false;
  bool left_out = false;  // it is loaded only as a part of another
  bool is_ours = false;   // a graph or a bank, not an export
  bool is_graph = false;
  std::string_view id{};  // of what it last supplied
  std::string path{};     // as it was given
  std::vector<Part> parts{};
};

}  // namespace animgraph::detail
