// What the name of a state or a window says of it. Only hints: they back up what the graph's shape already suggests.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/text.hpp"

namespace animgraph::detail {

// `attack` for `attack`, `attack2` and `attack_2`, which are one series.
inline std::string_view SeriesOf(std::string_view name) {
  return name.substr(0, name.find_last_not_of("0123456789_- ") + 1);
}

// Its runs of letters, in small letters: `wallJump2` has `wall` and `jump`.
inline std::vector<std::string> LetterWordsOf(std::string_view name) {
  const auto is_letter = [](char c) { return !IsAscii(c) || (IsWordCharacter(c) && c != '_' && !IsDigit(c)); };
  std::vector<std::string> words;
  char last = ' ';
  for (const char c : name) {
    if (is_letter(c) && (!is_letter(last) || (ToLower(c) != c && ToLower(last) == last))) words.emplace_back();
    if (is_letter(c)) words.back() += ToLower(c);
    last = c;
  }
  return words;
}

// `list` has a space on both sides of each word.
inline bool HasWordOf(std::string_view name, std::string_view list) {
  const std::vector<std::string> words = LetterWordsOf(name);
  return std::any_of(words.begin(), words.end(), [list](const std::string& word) {
    return list.find(Join({" ", word, " "})) != list.npos;
  });
}

inline bool SoundsLikeDying(std::string_view name) { return HasWordOf(name, " death die dying "); }

inline bool SoundsFinal(std::string_view name) {
  return SoundsLikeDying(name) ||
         HasWordOf(name,
                   " away broken corpse crash dead defeat defeated despawn destroyed drown escape exit explode fatal"
                   " killed ko lethal splat victory win ");
}

// A move that is soon over, and not a pose before or after one.
inline bool SoundsBrief(std::string_view name) {
  return HasWordOf(name,
                   " attack bite cast dash dodge flinch hit hurt jab kick land lunge parry punch recover reload roll"
                   " slash smash stab stagger swing throw turn ") &&
         !HasWordOf(name, " aim charge hold idle loop ready start wait windup ") && !SoundsFinal(name);
}

// Something that a character does, and lives on.
inline bool SoundsPassing(std::string_view name) {
  return SoundsBrief(name) ||
         (HasWordOf(name, " block climb crouch idle jump ladder run shoot slide swim walk ") && !SoundsFinal(name));
}

// In a graph with no other end: that of an arrow, of a foe that one blow fells, or of a prop that comes to rest.
inline bool MayBeAnEnd(std::string_view name) { return HasWordOf(name, " hit hurt idle land smash "); }

// A slip of the keys, or another way to join the same words. `hit1` and `hit2`, or `foot_l` and `foot_r`, are neither.
inline bool LooksLikeTypoOf(std::string_view name, std::string_view meant) {
  std::vector<std::string> words = LetterWordsOf(name);
  std::vector<std::string> meant_words = LetterWordsOf(meant);
  const auto is_mark = [](const std::string& word) { return word.size() == 1; };
  const bool marked = std::erase_if(words, is_mark) + std::erase_if(meant_words, is_mark) > 0;
  const auto digits = [](std::string_view text) { return std::any_of(text.begin(), text.end(), IsDigit); };
  if (words == meant_words) return !marked && !digits(name) && !digits(meant);
  return !Nearest(name, {&meant, 1}).empty();
}

}  // namespace animgraph::detail
