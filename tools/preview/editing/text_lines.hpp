// Lines and indents at an offset of a JSON text, whatever its line ends.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "common/json_value.hpp"

namespace animgraph::editing::lines {

inline constexpr std::size_t kNowhere = std::string_view::npos;

inline std::size_t Start(std::string_view text, std::size_t at) { return text.substr(0, at).find_last_of("\r\n") + 1; }
inline std::size_t End(std::string_view text, std::size_t at) {
  return std::min(text.find_first_of("\r\n", at), text.size());
}

inline std::size_t SkipSpaces(std::string_view text, std::size_t at) {
  return std::min(text.find_first_not_of(" \t", at), text.size());
}

inline std::size_t SkipSpacesBack(std::string_view text, std::size_t at) {
  return text.substr(0, at).find_last_not_of(" \t") + 1;
}

inline bool IsFirst(std::string_view text, std::size_t at) { return SkipSpacesBack(text, at) == Start(text, at); }
inline bool IsLast(std::string_view text, std::size_t at) { return SkipSpaces(text, at) == End(text, at); }
inline bool IsBlank(std::string_view text) { return text.find_first_not_of(" \t\r\n") == kNowhere; }
inline bool AreSeveral(std::string_view text) { return End(text, 0) < text.size(); }

inline std::string Indent(std::string_view text, std::size_t at) {
  const std::size_t start = Start(text, at);
  return std::string{text.substr(start, SkipSpaces(text, start) - start)};
}

// The line's end, if there is nothing but comments before it; else kNowhere.
inline std::size_t EndAfterComments(std::string_view text, std::size_t at) {
  for (at = SkipSpaces(text, at); tools::SkipComment(text, at) != at;)
    at = SkipSpaces(text, tools::SkipComment(text, at));
  return at == End(text, at) ? at : kNowhere;
}

// The one that starts at `at`, which is a line's end.
inline std::string_view BreakAt(std::string_view text, std::size_t at) {
  return text.substr(at, text.substr(at).starts_with("\r\n") ? 2 : 1);
}

// The text's first, or a line feed.
inline std::string Break(std::string_view text) {
  return std::string{AreSeveral(text) ? BreakAt(text, End(text, 0)) : "\n"};
}

// With line feeds, and each later line without as much of `indent` as it has.
inline std::string Unindented(std::string_view text, std::string_view indent) {
  std::string result;
  while (AreSeveral(text)) {
    const std::size_t end = End(text, 0);
    result.append(text.substr(0, end)).push_back('\n');
    text.remove_prefix(end + BreakAt(text, end).size());
    text.remove_prefix(std::min(SkipSpaces(text, 0), indent.size()));
  }
  return result.append(text);
}

}  // namespace animgraph::editing::lines
