// What the names of exported frames tell: a label, a number, and the tag or layer that they mention.
#pragma once

#include <charconv>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <tuple>

#include "animgraph/detail/core/name_table.hpp"
#include "animgraph/detail/core/text.hpp"

namespace animgraph::detail {

// Only those of pictures: in `hero.idle` or `walk.001` the end is part of the name.
constexpr std::string_view WithoutExtension(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos) return name;
  for (const std::string_view known : {"png", "ase", "aseprite", "gif", "jpg", "jpeg", "bmp", "tga", "webp", "tif",
                                       "tiff", "psd", "svg", "swf", "pcx", "qoi", "avif"}) {
    if (EqualIgnoringCase(name.substr(dot + 1), known)) return name.substr(0, dot);
  }
  return name;
}

constexpr bool IsNameSeparator(char c) { return std::string_view{" _-./\\:#,"}.find(c) != std::string_view::npos; }

constexpr std::string_view WithoutLastSeparators(std::string_view name) {
  while (!name.empty() && IsNameSeparator(name.back())) name.remove_suffix(1);
  return name;
}

struct NumberedName {
  std::string_view label;   // without the number and the separators before it
  std::string_view digits;  // without leading zeros; empty if there is no number

  // -1 if there is none, or it is too large to count frames.
  int number() const {
    int value = -1;
    if (digits.size() <= 6) std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
  }

  constexpr bool ComesBefore(const NumberedName& other) const {
    return digits.size() != other.digits.size() ? digits.size() < other.digits.size() : digits < other.digits;
  }
};

// Takes the number off `walk_07`, `walk/7` or `walk (7)`.
constexpr NumberedName SplitNumber(std::string_view name) {
  const bool bracket = name.ends_with(')');
  const std::size_t end = name.size() - (bracket ? 1 : 0);
  std::size_t start = end;
  while (start > 0 && IsDigit(name[start - 1])) --start;
  if (start == end || (bracket && !name.substr(0, start).ends_with('('))) return {name, {}};
  std::string_view digits = name.substr(start, end - start);
  while (digits.size() > 1 && digits.front() == '0') digits.remove_prefix(1);
  return {WithoutLastSeparators(name.substr(0, start - (bracket ? 1 : 0))), digits};
}

struct Mention {
  Index word = kNoIndex;
  std::size_t at = 0;
  std::size_t size = 0;
  bool marked = false;  // after ` #`, where Aseprite's own names have the tag

  explicit operator bool() const { return word != kNoIndex; }
};

// The marked one of `words` that stands whole in `name`, else the longest. A frame's number may follow it directly.
// Empty words are skipped.
constexpr Mention FindMention(std::string_view name, std::span<const std::string_view> words) {
  const auto is_letter = [](char c) { return !IsAscii(c) || (IsWordCharacter(c) && !IsDigit(c) && c != '_'); };
  Mention best;
  for (Index index = 0; index < words.size(); ++index) {
    const std::string_view word = words[index];
    if (word.empty()) continue;
    for (std::size_t at = name.find(word); at != std::string_view::npos; at = name.find(word, at + 1)) {
      const std::size_t end = at + word.size();
      const bool starts = at == 0 || !(is_letter(name[at - 1]) || IsDigit(name[at - 1]));
      const bool ends = end == name.size() || !is_letter(name[end]);
      const Mention found{index, at, word.size(), name.substr(0, at).ends_with(" #")};
      if (starts && ends && std::tie(found.marked, found.size, found.at) > std::tie(best.marked, best.size, best.at))
        best = found;
    }
  }
  return best;
}

}  // namespace animgraph::detail
