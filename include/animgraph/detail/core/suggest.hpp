// The search behind "did you mean".
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "animgraph/detail/core/text.hpp"

namespace animgraph::detail {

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

}  // namespace animgraph::detail
