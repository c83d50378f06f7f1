// Turns a file's bytes into UTF-8, however its editor saved it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "animgraph/detail/core/text.hpp"

namespace animgraph::detail {

struct DecodedText {
  std::string text;
  std::string_view fault{};  // empty if the text is good
  std::size_t fault_offset = 0;
};

inline void AppendUtf8(std::string& text, char32_t code) {
  const int extra = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(extra == 0 ? code : (0xFF80U >> extra & 0xFFU) | code >> (6 * extra));
  for (int i = extra - 1; i >= 0; --i) text += static_cast<char>(0x80U | (code >> (6 * i) & 0x3FU));
}

constexpr char32_t FromSurrogates(char32_t high, char32_t low) {
  return 0x10000 + ((high & 0x3FFU) << 10 | (low & 0x3FFU));
}

inline DecodedText DecodeUtf16(std::string_view bytes, bool little_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return 0xDC00;  // half a unit is as broken as half a pair
    return static_cast<char32_t>(static_cast<unsigned char>(bytes[at + (little_endian ? 1 : 0)]) << 8 |
                                 static_cast<unsigned char>(bytes[at + (little_endian ? 0 : 1)]));
  };
  DecodedText decoded;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if ((code & 0xFC00U) == 0xD800 && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00U) == 0xDC00) {
      at += 2;
      code = FromSurrogates(code, unit(at));
    } else if ((code & 0xF800U) == 0xD800) {
      decoded.fault = "the file's UTF-16 encoding is broken here; save it as UTF-8";
      decoded.fault_offset = decoded.text.size();
      break;
    }
    AppendUtf8(decoded.text, code);
  }
  return decoded;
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
  DecodedText decoded =
      little_endian || bytes.starts_with("\xFE\xFF") ? DecodeUtf16(bytes.substr(2), little_endian) : DecodeUtf8(bytes);
  // A lone carriage return must end a line, and a `//` comment.
  std::string& text = decoded.text;
  for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
  return decoded;
}

}  // namespace animgraph::detail
