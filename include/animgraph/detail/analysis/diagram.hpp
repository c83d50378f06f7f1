// Writes a sketch for Graphviz or Mermaid. Nodes go by number, so names appear only as escaped text.
#pragma once

#include <string>
#include <string_view>

#include "animgraph/detail/analysis/sketch.hpp"

namespace animgraph::detail {

inline std::string NodeName(Index node) { return "n" + std::to_string(node); }

inline std::string DotText(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c == '\n' ? "\\n" : c == '&' ? "&amp;" : std::string(1, c);
  }
  return quoted + "\"";
}

inline std::string ToDot(const Sketch& sketch) {
  std::string dot = Join({"digraph {\n  label=", DotText(sketch.title), R"( labelloc=t fontname="Helvetica" nodesep=0.3
  node [shape=box style="rounded,filled" fillcolor="#e8eef9" color="#44567a" fontname="Helvetica" fontsize=13]
  edge [color="#44567a" fontcolor="#222222" fontname="Helvetica" fontsize=10 arrowsize=0.8]
  start [shape=point width=0.15 fillcolor="#44567a"]
  start -> )",
                          NodeName(sketch.start), "\n"});
  for (Index index = 0; index < sketch.nodes.size(); ++index) {
    const auto& [text, role] = sketch.nodes[index];
    dot +=
        Join({"  ", NodeName(index), " [label=", DotText(text), role == Sketch::Role::kTerminal ? " peripheries=2" : "",
              role == Sketch::Role::kSources ? R"( style="dashed,filled" fillcolor="#fdf6e3" fontsize=11)" : "",
              index == sketch.start ? R"( penwidth=2 fillcolor="#d5efd5")" : "", "]\n"});
  }
  for (const Sketch::Group& group : sketch.groups) {
    dot += Join({"  subgraph cluster_", NodeName(group.nodes.front()), " { label=", DotText(group.text),
                 R"( labeljust=l fontsize=11 style=rounded color="#aab2c0";)"});
    for (const Index node : group.nodes) dot += " " + NodeName(node);
    dot += " }\n";
  }
  for (const Sketch::Arrow& arrow : sketch.arrows) {
    dot += Join({"  ", NodeName(arrow.from), " -> ", NodeName(arrow.to),
                 " [label=", DotText(arrow.text.empty() ? "" : " " + arrow.text + " "),
                 arrow.line == Sketch::Line::kOnRequest ? " style=dashed" : "",
                 arrow.line == Sketch::Line::kOnEnd ? " penwidth=2.5" : "", "]\n"});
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

inline std::string ToMermaid(const Sketch& sketch) {
  std::string chart = Join({"flowchart TB\n  start((\" \")) --> ", NodeName(sketch.start), "\n"});
  for (Index index = 0; index < sketch.nodes.size(); ++index) {
    const auto& [text, role] = sketch.nodes[index];
    const bool terminal = role == Sketch::Role::kTerminal;
    chart += Join({"  ", NodeName(index), terminal ? "[[" : "(", MermaidText(text), terminal ? "]]" : ")",
                   role == Sketch::Role::kSources ? ":::sources"
                   : index == sketch.start        ? ":::first"
                                                  : "",
                   "\n"});
  }
  for (const Sketch::Group& group : sketch.groups) {
    chart += Join({"  subgraph group_", NodeName(group.nodes.front()), " [", MermaidText(group.text), "]\n"});
    for (const Index node : group.nodes) chart += Join({"    ", NodeName(node), "\n"});
    chart += "  end\n";
  }
  for (const Sketch::Arrow& arrow : sketch.arrows) {
    const char* const line = arrow.line == Sketch::Line::kOnRequest ? " -.->"
                             : arrow.line == Sketch::Line::kOnEnd   ? " ==>"
                                                                    : " -->";
    chart += Join({"  ", NodeName(arrow.from), line,
                   arrow.text.empty() ? "" : Join({"|", MermaidText(arrow.text), "|"}), " ", NodeName(arrow.to), "\n"});
  }
  return chart + "  classDef first stroke-width:3px\n  classDef sources stroke-dasharray:4 3\n";
}

}  // namespace animgraph::detail
