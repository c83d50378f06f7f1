// A graph as a picture's nodes, frames and arrows, before any drawing language.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/name_table.hpp"
#include "animgraph/detail/core/text.hpp"

namespace animgraph::detail {

struct Sketch {
  enum class Role : std::uint8_t {
    kState,
    kTerminal,
    kEntry,  // of the group whose frame it lies in
    kJunction,
    kSources,
  };
  enum class Line : std::uint8_t {
    kPlain,
    kOnRequest,  // it has no condition, in a graph whose conditions fire
    kOnEnd,
    kEntry,
  };

  // All texts are printable, and a line break in one is meant.
  struct Node {
    std::string text;
    Role role = Role::kState;
    Index frame = kNoIndex;  // the innermost
  };
  struct Frame {
    std::string text;
    Index parent = kNoIndex;  // an earlier frame
    bool is_group = false;    // or else its states only share a prefix
  };
  // A node, or the border of a frame around that node. Such a frame never holds the arrow's other end.
  struct End {
    Index node = 0;
    Index frame = kNoIndex;
  };
  struct Arrow {
    End from;
    End to;
    std::string text;
    Line line;
  };

  std::string title{};
  std::vector<Node> nodes{};  // one for each target, then the sources of shared transitions
  std::vector<Frame> frames{};
  std::vector<Arrow> arrows{};
  End start{};

  // Whether the node is drawn as the default.
  bool IsFirst(Index node) const { return node == start.node && start.frame == kNoIndex; }

  // At any depth.
  bool Holds(Index frame, Index node) const {
    Index around = nodes[node].frame;
    while (around != kNoIndex && around != frame) around = frames[around].parent;
    return around != kNoIndex;
  }
};

// Cuts a long text short, and breaks lines at spaces.
inline std::string Label(std::string_view text) {
  constexpr std::size_t kLongest = 240;
  constexpr std::size_t kLine = 24;
  std::size_t kept = (std::min)(text.size(), kLongest);
  while (kept > 0 && kept < text.size() && IsContinuationByte(text[kept])) --kept;
  std::string label = Printable(text.substr(0, kept)) + (kept < text.size() ? "..." : "");
  for (std::size_t line = 0; label.size() - line > kLine + 8;) {
    std::size_t cut = std::string::npos;
    for (const std::string_view after : {"&& ", "|| ", ", ", " "}) {
      const std::size_t found = label.rfind(after, line + kLine);
      if (cut == std::string::npos && found != std::string::npos && found > line) cut = found + after.size() - 1;
    }
    if (cut == std::string::npos) cut = label.find(' ', line + 1);
    if (cut == std::string::npos) break;
    label[cut] = '\n';
    line = cut + 1;
  }
  return label;
}

}  // namespace animgraph::detail
