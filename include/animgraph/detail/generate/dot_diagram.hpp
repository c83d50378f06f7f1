// Writes a sketch for Graphviz.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/detail/generate/diagram.hpp"
#include "animgraph/detail/generate/sketch_order.hpp"

namespace animgraph::detail {

inline std::string DotText(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c == '\n' ? "\\n" : c == '&' ? "&amp;" : std::string(1, c);
  }
  return quoted + "\"";
}

inline std::string_view DotStyle(Sketch::Role role) {
  switch (role) {
    case Sketch::Role::kState: break;
    case Sketch::Role::kTerminal: return " peripheries=2";
    case Sketch::Role::kEntry: return R"( shape=circle width=0.18 color="#2e7d46" fillcolor="#2e7d46")";
    case Sketch::Role::kJunction:
      return R"( shape=diamond style=filled color="#2e7d46" fillcolor="#ffffff" fontsize=11 margin=0.03)";
    case Sketch::Role::kSources: return R"( style="dashed,filled" fillcolor="#fdf6e3" fontsize=11)";
  }
  return "";
}

inline std::string_view DotStyle(Sketch::Line line) {
  switch (line) {
    case Sketch::Line::kPlain: break;
    case Sketch::Line::kOnRequest: return " style=dashed";
    case Sketch::Line::kOnEnd: return " penwidth=2.5";
    case Sketch::Line::kEntry: return R"( color="#2e7d46" fontcolor="#2e7d46" arrowhead=empty arrowtail=empty)";
  }
  return "";
}

// Graphviz draws an arrow to a frame by cutting off one to a node inside it. Left to itself, it tangles those, or
// fails. So a picture that has any is steered: each arrow is written from its upper end, and meets a frame at an
// unseen node of its own, in a row above or below all that the frame holds.
class DotWriter {
 public:
  explicit DotWriter(const Sketch& sketch)
      : sketch_(sketch), order_(sketch), steered_(MeetsFrames(sketch)), rows_(sketch.frames.size()) {}

  std::string Write() && {
    const std::string arrows = Arrows();
    return Join({"digraph {\n  label=", DotText(sketch_.title), R"( labelloc=t fontname="Helvetica" nodesep=0.3)",
                 steered_ ? " ranksep=0.35 mclimit=8 compound=true newrank=true" : "", R"(
  node [shape=box style="rounded,filled" fillcolor="#e8eef9" color="#44567a" fontname="Helvetica" fontsize=13]
  edge [color="#44567a" fontcolor="#222222" fontname="Helvetica" fontsize=10 arrowsize=0.8]
  start [shape=point width=0.15 fillcolor="#44567a"]
)",
                 Nodes(),
                 NestedFrames(
                     sketch_, [this](Index frame) { return Opening(frame); }, "}"),
                 arrows, steered_ ? Struts() : "", "}\n"});
  }

 private:
  // How many arrows meet a frame there.
  struct Rows {
    Index top = 0;
    Index bottom = 0;
  };

  static bool MeetsFrames(const Sketch& sketch) {
    return sketch.start.frame != kNoIndex ||
           std::any_of(sketch.arrows.begin(), sketch.arrows.end(), [](const Sketch::Arrow& arrow) {
             return arrow.from.frame != kNoIndex || arrow.to.frame != kNoIndex;
           });
  }

  static std::string PortName(std::string_view row, Index frame, Index port = 0) {
    return Join({row, std::to_string(frame), "_", std::to_string(port)});
  }

  // `key` is ltail or lhead.
  static std::string Border(std::string_view key, Sketch::End end) {
    return end.frame == kNoIndex ? "" : Join({" ", key, "=", FrameName(end.frame)});
  }

  // It has at least one node, for the struts.
  static std::string Row(std::string_view row, Index frame, Index ports) {
    std::string text = R"( {rank=same node [shape=point style=invis width=0 height=0])";
    for (Index port = 0; port == 0 || port < ports; ++port) text += ' ' + PortName(row, frame, port);
    return text + "}";
  }

  std::string AddTail(Sketch::End end) {
    return end.frame == kNoIndex ? NodeName(end.node) : PortName("bottom", end.frame, rows_[end.frame].bottom++);
  }

  std::string AddHead(Sketch::End end) {
    return end.frame == kNoIndex ? NodeName(end.node) : PortName("top", end.frame, rows_[end.frame].top++);
  }

  std::string Arrows() {
    std::string text = "  start -> " + AddHead(sketch_.start);
    text += sketch_.start.frame == kNoIndex ? "\n" : Join({" [minlen=2", Border("lhead", sketch_.start), "]\n"});
    for (const Sketch::Arrow& arrow : sketch_.arrows) {
      const bool up = steered_ && order_.PointsUp(arrow);
      const Sketch::End tail = up ? arrow.to : arrow.from;
      const Sketch::End head = up ? arrow.from : arrow.to;
      text += Join({"  ", AddTail(tail), " -> ", AddHead(head),
                    " [label=", DotText(arrow.text.empty() ? "" : ' ' + arrow.text + " "), DotStyle(arrow.line),
                    Border("ltail", tail), Border("lhead", head), up ? " dir=back" : "", "]\n"});
    }
    return text;
  }

  std::string Nodes() const {
    std::string text;
    for (Index index = 0; index < sketch_.nodes.size(); ++index) {
      const Sketch::Node& node = sketch_.nodes[index];
      text += Join({"  ", NodeName(index), " [label=", DotText(node.text), DotStyle(node.role),
                    sketch_.IsFirst(index) ? R"( penwidth=2 fillcolor="#d5efd5")" : "", "]\n"});
    }
    return text;
  }

  std::string Opening(Index index) const {
    const Sketch::Frame& frame = sketch_.frames[index];
    return Join({"subgraph ", FrameName(index), " { label=", DotText(frame.text), " labeljust=l ",
                 frame.is_group ? R"(fontsize=14 style="rounded,filled" color="#44567a" fillcolor="#44567a10")"
                                : R"(fontsize=11 style=rounded color="#aab2c0")",
                 steered_ ? Row("top", index, rows_[index].top) + Row("bottom", index, rows_[index].bottom) : ""});
  }

  // Unseen arrows that keep a frame's nodes between its rows, the frame short, and what it is joined to wholly
  // above or below it.
  std::string Struts() const {
    std::string text = "  edge [style=invis weight=0]\n";
    for (Index node = 0; node < sketch_.nodes.size(); ++node) {
      for (Index frame = sketch_.nodes[node].frame; frame != kNoIndex; frame = sketch_.frames[frame].parent)
        text += Join({"  ", PortName("top", frame), " -> ", NodeName(node), " -> ", PortName("bottom", frame), "\n"});
    }
    for (Index frame = 0; frame < sketch_.frames.size(); ++frame)
      text += Join({"  ", PortName("top", frame), " -> ", PortName("bottom", frame), " [weight=20]\n"});
    std::set<std::string> stacks;
    for (const Sketch::Arrow& arrow : sketch_.arrows) {
      const auto [above, below] = order_.StackOf(arrow);
      if (above.frame == kNoIndex && below.frame == kNoIndex) continue;
      stacks.insert(
          Join({"  ", above.frame == kNoIndex ? NodeName(above.node) : PortName("bottom", above.frame), " -> ",
                below.frame == kNoIndex ? NodeName(below.node) : PortName("top", below.frame), "\n"}));
    }
    for (const std::string& stack : stacks) text += stack;
    return text;
  }

  const Sketch& sketch_;
  SketchOrder order_;
  bool steered_;
  std::vector<Rows> rows_;  // by frame
};

inline std::string ToDot(const Sketch& sketch) { return DotWriter{sketch}.Write(); }

}  // namespace animgraph::detail
