// Writes a sketch for Mermaid.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "animgraph/detail/analysis/diagram.hpp"

namespace animgraph::detail {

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
