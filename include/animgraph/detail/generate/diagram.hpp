// What Graphviz and Mermaid write alike. Nodes go by number, so names appear only as escaped text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/generate/sketch.hpp"

namespace animgraph::detail {

inline std::string NodeName(Index node) { return 'n' + std::to_string(node); }
inline std::string FrameName(Index frame) { return "cluster_" + std::to_string(frame); }

// The frames inside each other, with the names of their nodes. `open` gives the text that begins a frame.
inline std::string NestedFrames(const Sketch& sketch, auto open, std::string_view close) {
  std::vector<std::string> indents;
  indents.reserve(sketch.frames.size());
  for (const Sketch::Frame& frame : sketch.frames)
    indents.push_back(frame.parent == kNoIndex ? "  " : indents[frame.parent] + "  ");
  std::vector<std::string> insides(sketch.frames.size());
  for (Index node = 0; node < sketch.nodes.size(); ++node) {
    const Index frame = sketch.nodes[node].frame;
    if (frame != kNoIndex) insides[frame] += Join({indents[frame], "  ", NodeName(node), "\n"});
  }
  std::string text;
  for (Index frame = CountOf(sketch.frames); frame-- > 0;) {
    const Index parent = sketch.frames[frame].parent;
    (parent == kNoIndex ? text : insides[parent])
        .insert(0, Join({indents[frame], open(frame), "\n", insides[frame], indents[frame], close, "\n"}));
  }
  return text;
}

}  // namespace animgraph::detail
