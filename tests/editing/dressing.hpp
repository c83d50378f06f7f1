// JSON as people write it, and its plain value.
#pragma once

#include <boost/json.hpp>
#include <string>
#include <string_view>

#include "animgraph/detail/json/token_positions.hpp"
#include "common/text.hpp"
#include "properties/random_game.hpp"

namespace animgraph::test {

// By Boost.JSON, so apart from the editor's own scanner.
inline boost::json::value PlainValue(std::string_view bytes) {
  std::string text = detail::Decode(bytes).text;
  detail::BlankComments(text);
  boost::json::parse_options options;
  options.allow_trailing_commas = true;
  return boost::json::parse(text, {}, options);
}

// Writes a value with random breaks, trailing commas and comments. Those are `note1;`, `note2;` and so on.
class Dresser {
 public:
  explicit Dresser(Dice& dice)
      : dice_(dice), line_end_(dice.Pick({"\n", "\n", "\r\n", "\r"})), indent_(dice.Pick({"  ", "    ", "\t"})) {}

  std::string Dress(const boost::json::value& value) { return Comment("") + Write(value, "") + line_end_; }
  const std::string& line_end() const { return line_end_; }

 private:
  std::string Comment(const std::string& indent) {
    if (!dice_.OneIn(9)) return {};
    const std::string note = tools::Concat("note", ++notes_, "; \"a\", }");
    return dice_.OneIn(2) ? " /* " + note + " **/ " : " // " + note + line_end_ + indent;
  }

  std::string Write(const boost::json::value& value, const std::string& indent) {
    if (value.is_primitive()) return boost::json::serialize(value);
    const std::string inner = indent + indent_;
    const int style = dice_.Below(3);
    const auto gap = [&] { return style == 0 || (style == 1 && dice_.OneIn(3)) ? line_end_ + inner : " "; };
    std::string text;
    const auto add = [&](const std::string& key, const boost::json::value& item) {
      if (!text.empty()) text += "," + Comment(inner);
      for (const int part : {0, 1, 2, 3})
        text += part == 0 ? gap() : part == 2 ? key + Write(item, inner) : Comment(inner);
    };
    if (value.is_array()) {
      for (const boost::json::value& item : value.get_array()) add("", item);
    } else {
      for (const auto& member : value.get_object()) add(boost::json::serialize(member.key()) + ": ", member.value());
    }
    if (!text.empty() && dice_.OneIn(5)) text += ",";
    text += Comment(inner);
    return tools::Concat(value.is_array() ? "[" : "{", text, style == 0 ? line_end_ + indent : "",
                         value.is_array() ? "]" : "}");
  }

  Dice& dice_;
  std::string line_end_;
  std::string indent_;
  int notes_ = 0;
};

inline std::size_t CountOfText(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

}  // namespace animgraph::test
