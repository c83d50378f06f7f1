// The pieces of JSON text as people lay it out, which Boost.JSON's serializer cannot.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "animgraph/messages.hpp"
#include "common/text.hpp"

namespace animgraph::tools {

// In double quotes, and safe for a terminal.
inline std::string JsonString(std::string_view text) {
  std::string escaped;
  for (const char c : text) escaped.append(c == '"' || c == '\\' ? "\\" : "").push_back(c);
  // A file's name need not be UTF-8, and JSON has no escape for a stray byte.
  const std::string printable = Printable(escaped);
  std::string json = "\"";
  for (std::string_view rest = printable; !rest.empty();) {
    const bool stray = rest.starts_with("\\x");
    const std::size_t size = stray ? 4 : rest.starts_with('\\') ? 2 : 1;
    json += stray ? "\\uFFFD" : rest.substr(0, size);
    rest.remove_prefix(size);
  }
  return json + "\"";
}

// The members of an object or the elements of a list, as text.
class JsonItems {
 public:
  JsonItems& Add(std::string item) {
    items_.push_back(std::move(item));
    return *this;
  }
  JsonItems& Add(std::string_view key, std::string_view value) {
    return Add(JsonString(key).append(": ").append(value));
  }

  std::string Joined(std::string_view separator) const {
    std::string text;
    for (const std::string& item : items_) text.append(text.empty() ? "" : separator).append(item);
    return text;
  }

  std::string Inline() const { return items_.empty() ? "{}" : "{ " + Joined(", ") + " }"; }
  std::string InlineList() const { return Concat("[", Joined(", "), "]"); }

  // One a line, `depth` levels in.
  std::string Block(std::string_view brackets, std::size_t depth) const {
    if (items_.empty()) return std::string{brackets};
    const std::string line = '\n' + std::string(2 * depth, ' ');
    return Concat(brackets.substr(0, 1), line, "  ", Joined(',' + line + "  "), line, brackets.substr(1));
  }

 private:
  std::vector<std::string> items_;
};

}  // namespace animgraph::tools
