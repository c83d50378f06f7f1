// Writes a sketch for Graphviz or Mermaid. Nodes go by number, so names appear only as escaped text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/analysis/sketch.hpp"

namespace animgraph::detail {

inline std::string NodeName(Index node) { return "n" + std::to_string(node); }
inline std::string FrameName(Index frame) { return "cluster_" + std::to_string(frame); }

// The frames inside each other, with the names of their nodes. `open` gives a frame's first line.
inline std::string NestedFrames(const Sketch& sketch, auto open, std::string_view close) {
  std::vector<std::string> indents;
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
    case Sketch::Line::kEntry: return R"( color="#2e7d46" fontcolor="#2e7d46" arrowhead=empty)";
  }
  return "";
}

// `key` is ltail or lhead, which cut an arrow off at a frame.
inline std::string DotBorder(std::string_view key, Sketch::End end) {
  return end.frame == kNoIndex ? "" : Join({" ", key, "=", FrameName(end.frame)});
}

inline std::string ToDot(const Sketch& sketch) {
  std::string dot =
      Join({"digraph {\n  label=", DotText(sketch.title), R"( labelloc=t fontname="Helvetica" nodesep=0.3 compound=true
  node [shape=box style="rounded,filled" fillcolor="#e8eef9" color="#44567a" fontname="Helvetica" fontsize=13]
  edge [color="#44567a" fontcolor="#222222" fontname="Helvetica" fontsize=10 arrowsize=0.8]
  start [shape=point width=0.15 fillcolor="#44567a"]
  start -> )",
            NodeName(sketch.start.node), " [", DotBorder("lhead", sketch.start), "]\n"});
  for (Index index = 0; index < sketch.nodes.size(); ++index) {
    const Sketch::Node& node = sketch.nodes[index];
    dot += Join({"  ", NodeName(index), " [label=", DotText(node.text), DotStyle(node.role),
                 sketch.IsFirst(index) ? R"( penwidth=2 fillcolor="#d5efd5")" : "", "]\n"});
  }
  const auto open = [&sketch](Index index) {
    const Sketch::Frame& frame = sketch.frames[index];
    return Join({"subgraph ", FrameName(index), " { label=", DotText(frame.text), " labeljust=l ",
                 frame.is_group ? R"(fontsize=14 style="rounded,filled" color="#44567a" fillcolor="#44567a10")"
                                : R"(fontsize=11 style=rounded color="#aab2c0")"});
  };
  dot += NestedFrames(sketch, open, "}");
  for (const Sketch::Arrow& arrow : sketch.arrows) {
    dot += Join({"  ", NodeName(arrow.from.node), " -> ", NodeName(arrow.to.node),
                 " [label=", DotText(arrow.text.empty() ? "" : " " + arrow.text + " "), DotStyle(arrow.line),
                 DotBorder("ltail", arrow.from), DotBorder("lhead", arrow.to), "]\n"});
  }
  return dot + "}\n";
}

// Mermaid reads HTML, Markdown, icons and formulas inside quotes, so most punctuation goes as a character's code.
inline std::string MermaidText(std::string_view text) {
  std::string quoted = "\"";
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const bool in_word = i > 0 && i + 1 < text.size() && IsWordCharacter(text[i - 1]) && text[i - 1] != '_';
    const bool plain = c == '_' || c == '.' ? in_word && !IsDigit(text[i - 1]) && text[i + 1] != '_'
                                            : !IsAscii(c) || IsWordCharacter(c) || c == ' ' || c == ',' || c == '=';
    quoted += c == '\n' ? "<br>" : plain ? std::string(1, c) : Join({"#", std::to_string(c), ";"});
  }
  return quoted + "\"";
}

inline std::string MermaidShape(const Sketch::Node& node) {
  const std::string text = MermaidText(node.text);
  switch (node.role) {
    case Sketch::Role::kState: break;
    case Sketch::Role::kTerminal: return Join({"[[", text, "]]"});
    case Sketch::Role::kEntry: return R"(((" ")):::entry)";
    case Sketch::Role::kJunction: return Join({"{", text, "}"});
    case Sketch::Role::kSources: return Join({"(", text, "):::sources"});
  }
  return Join({"(", text, ")"});
}

inline std::string MermaidEnd(Sketch::End end) {
  return end.frame == kNoIndex ? NodeName(end.node) : FrameName(end.frame);
}

inline std::string ToMermaid(const Sketch& sketch) {
  std::string chart = Join({"flowchart TB\n  start((\" \")) --> ", MermaidEnd(sketch.start), "\n"});
  for (Index index = 0; index < sketch.nodes.size(); ++index) {
    chart +=
        Join({"  ", NodeName(index), MermaidShape(sketch.nodes[index]), sketch.IsFirst(index) ? ":::first" : "", "\n"});
  }
  const auto open = [&sketch](Index frame) {
    return Join({"subgraph ", FrameName(frame), " [", MermaidText(sketch.frames[frame].text), "]"});
  };
  chart += NestedFrames(sketch, open, "end");
  for (const Sketch::Arrow& arrow : sketch.arrows) {
    const char* const line = arrow.line == Sketch::Line::kOnRequest ? " -.->"
                             : arrow.line == Sketch::Line::kOnEnd   ? " ==>"
                                                                    : " -->";
    chart +=
        Join({"  ", MermaidEnd(arrow.from), line, arrow.text.empty() ? "" : Join({"|", MermaidText(arrow.text), "|"}),
              " ", MermaidEnd(arrow.to), "\n"});
  }
  return chart +
         "  classDef first stroke-width:3px\n  classDef sources stroke-dasharray:4 3\n"
         "  classDef entry fill:#2e7d46,stroke:#2e7d46\n";
}

}  // namespace animgraph::detail
