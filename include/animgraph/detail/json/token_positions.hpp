// The positions of a JSON text's keys and values, which Boost.JSON does not keep.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/decode.hpp"
#include "animgraph/detail/core/name_table.hpp"
#include "animgraph/detail/core/source.hpp"

namespace animgraph::detail {

// The offset after the string whose opening quote is at `at`.
inline std::size_t SkipString(std::string_view text, std::size_t at) {
  for (++at; at < text.size() && text[at] != '"'; ++at) {
    if (text[at] == '\\') ++at;
  }
  return at + 1;
}

// Turns comments into spaces; one that is never closed stays. Boost.JSON 1.81 would miss an end like `**/`.
inline void BlankComments(std::string& text) {
  if (text.find("//") == std::string::npos && text.find("/*") == std::string::npos) return;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t end = text[at] == '"' ? SkipString(text, at) : at + 1;
    if (text[at] == '/' && (text[end] == '/' || text[end] == '*')) {
      const bool block = text[end] == '*';
      const std::size_t close = text.find(block ? "*/" : "\n", at + 2);
      if (block && close == std::string::npos) return;
      end = block ? close + 2 : (std::min)(close, text.size());
      text.replace(at, end - at, end - at, ' ');
    }
    at = end;
  }
}

inline void BlankControlsInStrings(std::string& text) {
  for (std::size_t at = text.find('"'); at < text.size(); at = text.find('"', at)) {
    for (const std::size_t end = (std::min)(SkipString(text, at), text.size()); at < end; ++at) {
      if (static_cast<unsigned char>(text[at]) < ' ') text[at] = ' ';
    }
  }
}

// Where value number `count`, from 0, starts; npos if there are not so many. It needs no valid JSON.
inline std::size_t OffsetOfValue(std::string_view text, std::size_t count) {
  if (text.size() / 2 < count) return std::string_view::npos;
  bool expected = true;  // a value, or a key with one, comes next
  for (std::size_t at = 0; at < text.size(); at = text[at] == '"' ? SkipString(text, at) : at + 1) {
    const char c = text[at];
    if (IsSpace(c)) continue;
    if (expected && c != ']' && c != '}' && count-- == 0) return at;
    expected = c == '[' || c == '{' || c == ',';
  }
  return std::string_view::npos;
}

class JsonSource final : public Source {
 public:
  // A key or a value, in the order of the text. An object's tokens alternate between key and value.
  struct Token {
    std::uint32_t offset;
    Index next;  // the token after it and all that it holds
  };

  using Source::Source;

  const std::vector<Token>& tokens() const { return tokens_; }

  // `json` is the text with its comments blanked, and Boost.JSON must have accepted it.
  void Scan(std::string_view json) {
    std::vector<Index> open;
    tokens_.reserve(json.size() / 8);
    for (std::size_t at = 0; at < json.size();) {
      const char c = json[at];
      if (c <= ' ' || c == ',' || c == ':') {
        ++at;
      } else if (c == '}' || c == ']') {
        tokens_[open.back()].next = CountOf(tokens_);
        open.pop_back();
        ++at;
      } else {
        if (c == '{' || c == '[') open.push_back(CountOf(tokens_));
        tokens_.push_back({static_cast<std::uint32_t>(at), CountOf(tokens_) + 1});
        at = c == '"' ? SkipString(json, at) : c == '{' || c == '[' ? at + 1 : SkipWord(json, at);
      }
    }
  }

  std::string PointerAt(std::size_t offset) const override {
    std::string pointer;
    for (Index parent = 0; parent < tokens_.size() && tokens_[parent].next > parent + 1;) {
      const Index stride = text()[tokens_[parent].offset] == '{' ? 1 : 0;  // from a key to its value
      Index child = parent + 1;
      if (offset < tokens_[child].offset) break;
      std::size_t position = 0;
      for (Index next = 0;
           (next = tokens_[child + stride].next) < tokens_[parent].next && tokens_[next].offset <= offset;) {
        child = next;
        ++position;
      }
      pointer += '/' + (stride == 0 ? std::to_string(position) : PointerKey(tokens_[child].offset));
      parent = child + stride;
    }
    return pointer;
  }

  std::size_t OffsetInString(std::size_t offset, std::size_t index) const override {
    if (offset >= text().size() || text()[offset] != '"') return offset;
    std::string decoded;
    for (++offset; decoded.size() < index && offset < text().size() && text()[offset] != '"';)
      offset = Unescape(offset, decoded);
    return offset;
  }

  // The value of the string whose opening quote is at `offset`.
  std::string StringAt(std::size_t offset) const {
    std::string decoded;
    for (++offset; text()[offset] != '"';) offset = Unescape(offset, decoded);
    return decoded;
  }

 private:
  static std::size_t SkipWord(std::string_view json, std::size_t at) {
    while (at < json.size() && (IsWordCharacter(json[at]) || json[at] == '.' || json[at] == '-' || json[at] == '+'))
      ++at;
    return at;
  }

  // Of the four hexadecimal digits at `at`.
  char16_t UnitAt(std::size_t at) const {
    const std::string_view digits = std::string_view{text()}.substr(at, 4);
    std::uint16_t unit = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), unit, 16);
    return unit;
  }

  // Appends the byte or escape at `at` to `decoded`, and gives the offset after it.
  std::size_t Unescape(std::size_t at, std::string& decoded) const {
    const std::string& json = text();
    if (json[at] != '\\') {
      decoded += json[at];
      return at + 1;
    }
    if (json[at + 1] != 'u') {
      const std::size_t control = std::string_view{"bfnrt"}.find(json[at + 1]);
      decoded += control == std::string_view::npos ? json[at + 1] : "\b\f\n\r\t"[control];
      return at + 2;
    }
    std::u16string units{UnitAt(at + 2)};
    if (IsHighSurrogate(units[0]) && at + 12 <= json.size()) units += UnitAt(at + 8);
    decoded += DecodeUtf16(units).text;
    return at + 6 * units.size();
  }

  std::string PointerKey(std::size_t offset) const {
    std::string escaped;
    for (const char c : StringAt(offset)) escaped += c == '~' ? "~0" : c == '/' ? "~1" : std::string(1, c);
    return escaped;
  }

  std::vector<Token> tokens_;
};

}  // namespace animgraph::detail
