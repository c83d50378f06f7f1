// What the name of a state or a window says of it. Only hints: they back up what the graph's shape already suggests.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/detail/core/suggest.hpp"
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

// `list` has a space on both sides of each word. `attacking`, `dodging` and `running` count as their stems too.
inline bool HasWordOf(std::string_view name, std::string_view list) {
  const std::vector<std::string> words = LetterWordsOf(name);
  const auto listed = [list](std::string_view word) { return list.find(Join({" ", word, " "})) != list.npos; };
  return std::any_of(words.begin(), words.end(), [&listed](std::string_view word) {
    if (listed(word)) return true;
    if (word.size() < 5 || !word.ends_with("ing")) return false;
    const std::string_view stem = word.substr(0, word.size() - 3);
    const std::string_view shorter = stem.substr(0, stem.size() - 1);
    return listed(stem) || listed(Join({stem, "e"})) || (stem.back() == shorter.back() && listed(shorter));
  });
}

inline bool SoundsLikeDying(std::string_view name) { return HasWordOf(name, " death die dying "); }

inline bool SoundsDead(std::string_view name) { return HasWordOf(name, " corpse dead defeat defeated killed ko "); }

inline bool SoundsFinal(std::string_view name) {
  return SoundsLikeDying(name) || SoundsDead(name) ||
         HasWordOf(name,
                   " away broken crash despawn destroyed drown escape exit explode fatal lethal splat victory win ");
}

// A move that is soon over, and not a pose before or after one.
inline bool SoundsBrief(std::string_view name) {
  return HasWordOf(name,
                   " attack bite cast dash dodge drink flinch hit hurt jab kick land lunge parry punch recover"
                   " reload roll shoot slash smash stab stagger swing throw turn ") &&
         !HasWordOf(name, " aim charge hold idle loop ready start wait windup ") && !SoundsFinal(name);
}

// A brief move that may also be kept up, by a loop.
inline bool MayGoOn(std::string_view name) { return HasWordOf(name, " casting drink rolling shoot swinging turning "); }

// A brief move that may also bring a lever or a gate to its next position.
inline bool SoundsMechanical(std::string_view name) { return HasWordOf(name, " roll swing turn "); }

// What a prop stays in.
inline bool SoundsLikeAPosition(std::string_view name) {
  return HasWordOf(name, " close closed empty grown lit open opened ripe shut ") && !SoundsBrief(name);
}

// Such as `angry_idle`, which may last for the rest of a life.
inline bool SoundsLikeAStance(std::string_view name) { return HasWordOf(name, " idle "); }

inline bool SoundsLikeFalling(std::string_view name) { return HasWordOf(name, " fall ") && !SoundsFinal(name); }

// Of a parameter: a fall for this reason may well be the last.
inline bool SoundsFatal(std::string_view name) {
  return SoundsFinal(name) || HasWordOf(name, " abyss alive fell health hole hp life pit void ");
}

// A pose that a fall may well follow.
inline bool SoundsAirborne(std::string_view name) {
  return HasWordOf(name,
                   " air ascend boost bounce climb dive drop flap flip float fly glide grab hang hop hover jump knock"
                   " knockback launch leap ledge rise spring takeoff thrown up uppercut vault wall ");
}

// Something that a character does, and lives on.
inline bool SoundsPassing(std::string_view name) {
  return SoundsBrief(name) ||
         (HasWordOf(name, " block climb crouch idle jump ladder run slide swim walk ") && !SoundsFinal(name));
}

// In a graph with no other end: that of an arrow, of a foe that one blow fells, or of a prop that comes to rest.
inline bool MayBeAnEnd(std::string_view name) {
  return HasWordOf(name, " fall flee hit hurt idle land off rolling smash swinging turning ");
}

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
