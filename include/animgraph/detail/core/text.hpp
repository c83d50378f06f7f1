// Text for messages: UTF-8, quoting and patterns.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdio>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace animgraph::detail {

constexpr bool IsDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool IsSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char ToLower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool IsWordCharacter(char c) { return IsDigit(c) || c == '_' || (ToLower(c) >= 'a' && ToLower(c) <= 'z'); }
constexpr bool IsAscii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool IsContinuationByte(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80; }

constexpr std::string_view Trim(std::string_view text) {
  while (!text.empty() && IsSpace(text.front())) text.remove_prefix(1);
  while (!text.empty() && IsSpace(text.back())) text.remove_suffix(1);
  return text;
}

constexpr bool EqualIgnoringCase(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](char x, char y) { return ToLower(x) == ToLower(y); });
}

constexpr std::size_t CountCharacters(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::count_if(text.begin(), text.end(), IsContinuationByte));
}

struct Character {
  char32_t code = 0;
  std::size_t bytes = 0;  // 0 if the text does not start with valid UTF-8
};

constexpr Character FirstCharacter(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1};
  const std::size_t bytes = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < bytes) return {};
  char32_t code = lead & (0x7FU >> bytes);
  for (std::size_t i = 1; i < bytes; ++i) {
    if (!IsContinuationByte(text[i])) return {};
    code = code << 6 | (static_cast<unsigned char>(text[i]) & 0x3FU);
  }
  const bool overlong = (bytes == 3 && code < 0x800) || (bytes == 4 && code < 0x10000);
  if (overlong || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return {};
  return {code, bytes};
}

// Controls, which a terminal would obey, and characters that hide or reorder text.
constexpr bool IsInvisible(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0xA0) || code == 0x200B || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF;
}

// `text` made safe for a terminal, with invisible characters and stray bytes spelled out.
inline std::string Printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const Character next = FirstCharacter(text);
    std::array<char, 16> escape{};
    if (next.bytes == 0) {
      std::snprintf(escape.data(), escape.size(), "\\x%02X", static_cast<unsigned char>(text.front()));
    } else if (IsInvisible(next.code)) {
      std::snprintf(escape.data(), escape.size(), "\\u%04X", static_cast<unsigned>(next.code));
    }
    shown += escape[0] != 0 ? std::string_view{escape.data()} : text.substr(0, next.bytes);
    text.remove_prefix(next.bytes == 0 ? 1 : next.bytes);
  }
  return shown;
}

inline std::string Join(std::initializer_list<std::string_view> parts) {
  std::string whole;
  for (const std::string_view part : parts) whole += part;
  return whole;
}

inline std::string Quote(std::string_view name) {
  constexpr std::size_t kLongest = 120;
  std::size_t kept = name.size() < kLongest ? name.size() : kLongest;
  while (kept > 0 && kept < name.size() && IsContinuationByte(name[kept])) --kept;
  return Join({"'", Printable(name.substr(0, kept)), kept < name.size() ? "...'" : "'"});
}

// Up to `digits` significant digits, with a point whatever the locale.
inline std::string FormatNumber(double value, int digits = 9) {
  std::array<char, 40> buffer{};
  std::snprintf(buffer.data(), buffer.size(), "%.*g", digits, value);
  std::replace(buffer.begin(), buffer.end(), ',', '.');
  return buffer.data();
}

// `*` stands for any run of characters.
constexpr bool MatchesPattern(std::string_view pattern, std::string_view name) {
  std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) return pattern == name;
  if (!name.starts_with(pattern.substr(0, star))) return false;
  name.remove_prefix(star);
  pattern.remove_prefix(star + 1);
  while ((star = pattern.find('*')) != std::string_view::npos) {
    const std::size_t found = name.find(pattern.substr(0, star));
    if (found == std::string_view::npos) return false;
    name.remove_prefix(found + star);
    pattern.remove_prefix(star + 1);
  }
  return name.ends_with(pattern);
}

}  // namespace animgraph::detail
