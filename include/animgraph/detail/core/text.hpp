// Text for messages: UTF-8, quoting, and the search behind "did you mean".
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

// Insertions, deletions, changes and swaps of neighbours, ignoring case; above `most` it gives `most + 1`.
inline std::size_t EditDistance(std::string_view a, std::string_view b, std::size_t most) {
  while (!a.empty() && !b.empty() && ToLower(a.front()) == ToLower(b.front())) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  if (a.size() < b.size()) std::swap(a, b);
  if (a.size() - b.size() > most) return most + 1;
  if (b.empty()) return a.size();
  if (most == 0) return 1;
  std::size_t rest = (std::min)({EditDistance(a.substr(1), b.substr(1), most - 1),
                                 EditDistance(a.substr(1), b, most - 1), EditDistance(a, b.substr(1), most - 1)});
  if (b.size() > 1 && ToLower(a[0]) == ToLower(b[1]) && ToLower(a[1]) == ToLower(b[0])) {
    rest = (std::min)(rest, EditDistance(a.substr(2), b.substr(2), most - 1));
  }
  return rest + 1;
}

// The known name that `name` most likely stands for; empty if none is close.
inline std::string_view Nearest(std::string_view name, std::span<const std::string_view> known) {
  name = Trim(name);
  std::size_t most = name.size() < 3 ? 0 : name.size() < 6 ? 1 : 2;
  std::string_view nearest;
  for (const std::string_view candidate : known) {
    const std::size_t distance = EditDistance(name, Trim(candidate), most);
    if (distance > most) continue;
    nearest = candidate;
    if (distance == 0) break;
    most = distance - 1;
  }
  return nearest;
}

// A character, a full-width one as its ASCII twin, and whether combining accents followed it.
constexpr std::pair<char32_t, bool> TakeLetter(std::string_view& text) {
  const auto take = [&text] {
    const Character next = FirstCharacter(text);
    text.remove_prefix(next.bytes == 0 ? 1 : next.bytes);
    return next.code;
  };
  const auto is_accent = [](char32_t code) {
    return (code >= 0x300 && code < 0x370) || code == 0x3099 || code == 0x309A;
  };
  const char32_t code = take();
  bool accented = false;
  for (; !text.empty() && is_accent(FirstCharacter(text).code); take()) accented = true;
  return {code > 0xFF00 && code < 0xFF5F ? code - 0xFEE0 : code, accented};
}

// Without Unicode's tables, a letter with separate accents may stand for any one outside ASCII.
constexpr bool MayLookAlike(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty()) {
    const auto [x, x_accented] = TakeLetter(a);
    const auto [y, y_accented] = TakeLetter(b);
    if (x_accented == y_accented ? x != y : (x_accented ? y : x) < 0x80) return false;
  }
  return a.empty() && b.empty();
}

// The end of a message about an unknown name: the nearest known one, else all of a short list.
inline std::string Suggest(std::string_view name, std::span<const std::string_view> known) {
  constexpr std::size_t kLongestList = 10;
  for (const std::string_view candidate : known) {
    if (candidate != name && MayLookAlike(name, candidate))
      return Join(
          {"; did you mean ", Quote(candidate), "? (the accents or the letters' widths are encoded differently)"});
  }
  if (const std::string_view nearest = Nearest(name, known); !nearest.empty()) {
    const std::string_view cause = Trim(name) == Trim(nearest)        ? " (the spaces differ)"
                                   : EqualIgnoringCase(name, nearest) ? " (the case differs)"
                                                                      : "";
    return Join({"; did you mean ", Quote(nearest), "?", cause});
  }
  std::string list;
  if (known.size() > kLongestList) return list;
  for (const std::string_view candidate : known) list += (list.empty() ? "; known: " : ", ") + Quote(candidate);
  return list;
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
