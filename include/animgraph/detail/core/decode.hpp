// Turns a file's bytes into UTF-8, however its editor saved it.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "animgraph/detail/core/text.hpp"

namespace animgraph::detail {

struct DecodedText {
  std::string text;
  std::string_view fault{};  // empty if the text is good
  std::size_t fault_offset = 0;
};

constexpr bool IsHighSurrogate(char16_t unit) { return (unit & 0xFC00U) == 0xD800; }
constexpr bool IsLowSurrogate(char16_t unit) { return (unit & 0xFC00U) == 0xDC00; }

// Stops at half a surrogate pair, for which the conversion would throw.
inline DecodedText DecodeUtf16(std::u16string_view units) {
  std::size_t good = 0;
  while (good < units.size() && !IsLowSurrogate(units[good])) {
    const bool pair = IsHighSurrogate(units[good]);
    if (pair && (good + 1 == units.size() || !IsLowSurrogate(units[good + 1]))) break;
    good += pair ? 2 : 1;
  }
  // A path is the standard library's one conversion that is not deprecated and reads no locale. It keeps any text as
  // is.
  const std::u8string text = std::filesystem::path{units.substr(0, good)}.u8string();
  if (good == units.size()) return {{text.begin(), text.end()}};
  return {{text.begin(), text.end()}, "the file's UTF-16 encoding is broken here; save it as UTF-8", text.size()};
}

inline std::u16string Utf16Units(std::string_view bytes, bool little_endian) {
  std::u16string units;
  for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
    const auto first = static_cast<unsigned char>(bytes[0]);
    const auto second = static_cast<unsigned char>(bytes[1]);
    units += static_cast<char16_t>(little_endian ? second << 8 | first : first << 8 | second);
  }
  if (!bytes.empty()) units += char16_t{0xD800};  // half a unit is as broken as half a pair
  return units;
}

inline DecodedText DecodeUtf8(std::string_view bytes) {
  if (bytes.substr(0, 4).find('\0') != std::string_view::npos) {
    return {
        {},
        "this is not UTF-8 text: it is binary, or its encoding is UTF-16 without a byte order mark; save it as UTF-8"};
  }
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (IsAscii(bytes[at])) continue;
    const std::size_t size = FirstCharacter(bytes.substr(at)).bytes;
    if (size == 0) {
      return {std::string{bytes},
              "this byte is not UTF-8; the file has another encoding, such as Windows-1252. Save it as UTF-8", at};
    }
    at += size - 1;
  }
  return {std::string{bytes}};
}

inline DecodedText Decode(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
    return {{}, "the file's encoding is UTF-32; save it as UTF-8"};
  }
  const bool little_endian = bytes.starts_with("\xFF\xFE");
  while (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  DecodedText decoded = little_endian || bytes.starts_with("\xFE\xFF")
                            ? DecodeUtf16(Utf16Units(bytes.substr(2), little_endian))
                            : DecodeUtf8(bytes);
  // A lone carriage return must end a line, and a `//` comment.
  std::string& text = decoded.text;
  for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
  return decoded;
}

}  // namespace animgraph::detail
