// Writes a sketch for Mermaid.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "animgraph/detail/generate/diagram.hpp"

namespace animgraph::detail {

// Whether the character that starts `rest` means only itself to Mermaid, after the text `before`.
inline bool IsPlainInMermaid(std::string_view before, std::string_view rest) {
  const char c = rest.front();
  const char last = before.empty() ? '\n' : before.back();
  // Any line with `direction`, a space of any kind and `LR` is a statement, quotes or not.
  if (before.ends_with("direction") && (c == ' ' || !IsAscii(c))) return false;
  if (c == ' ') return last != '\n';  // Markdown takes an indented line for code
  if (c == '.' && before.size() >= 3 && EqualIgnoringCase(before.substr(before.size() - 3), "www"))
    return false;  // a link
  if (c == '_' || c == '.')
    return IsWordCharacter(last) && last != '_' && !IsDigit(last) && rest.size() > 1 && rest[1] != '_';
  return !IsAscii(c) || IsWordCharacter(c) || c == ',' || c == '=';
}

// Mermaid reads HTML, Markdown, icons and formulas inside quotes, so most punctuation goes as a character's code.
inline std::string MermaidText(std::string_view text) {
  std::string quoted = "\"";
  for (std::size_t at = 0, bytes = 0; at < text.size(); at += bytes) {
    const std::string_view before = text.substr(0, at);
    const std::string_view rest = text.substr(at);
    const Character next = FirstCharacter(rest);
    bytes = next.bytes == 0 ? 1 : next.bytes;
    // Two pairs of characters are Mermaid's own stand-ins for `&` and `;`. An unseen word joiner parts them.
    if ((before.ends_with("\xEF\xAC\x82") && next.code == 0xB0) || (before.ends_with("\xC2\xB6") && next.code == 0xDF))
      quoted += "#8288;";
    quoted += rest.front() == '\n'             ? "<br>"
              : IsPlainInMermaid(before, rest) ? std::string{rest.substr(0, bytes)}
                                               : Join({"#", std::to_string(std::uint32_t{next.code}), ";"});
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
