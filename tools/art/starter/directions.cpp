#include "art/starter/directions.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <map>
#include <set>
#include <string_view>
#include <utility>

#include "animgraph/graph.hpp"
#include "common/text.hpp"

namespace animgraph::art {
namespace {

constexpr std::string_view kSeparators = "_-./ ";
constexpr std::string_view kPlaceholder = "{direction}";

using Suffixes = std::vector<std::string>;

// The clips whose names are one stem and a direction. A clip may be in two: `walk_` and `walk_north_` have
// `walk_north_east`.
struct Family {
  std::string stem;  // with its separator
  Suffixes suffixes;
};

bool IsUpperCase(char c) { return std::isupper(static_cast<unsigned char>(c)) != 0; }
bool IsLowerCase(char c) { return std::islower(static_cast<unsigned char>(c)) != 0; }
bool IsSeparator(char c) { return kSeparators.find(c) != std::string_view::npos; }
bool Has(const Suffixes& suffixes, std::string_view suffix) {
  return std::find(suffixes.begin(), suffixes.end(), suffix) != suffixes.end();
}

// After a separator, or at a capital as in `WalkLeft`.
bool StartsAWord(std::string_view name, std::size_t at) {
  return at == 0 || IsSeparator(name[at - 1]) || (IsUpperCase(name[at]) && IsLowerCase(name[at - 1]));
}

std::vector<Family> FamiliesOf(const std::vector<ClipDefinition>& clips) {
  constexpr std::size_t kLongestSuffix = std::string_view{"south_east"}.size();
  std::vector<Family> families;
  std::map<std::string, std::size_t> by_stem;
  for (const ClipDefinition& clip : clips) {
    const std::string& name = clip.name.value;
    if (name.find('{') != std::string::npos || name.empty() || IsSeparator(name.back())) continue;
    for (std::size_t at = name.size() - std::min(name.size(), kLongestSuffix); at < name.size(); ++at) {
      if (!StartsAWord(name, at) || VectorOfDirection(name.substr(at)) == Point{}) continue;
      const auto [entry, is_new] = by_stem.try_emplace(name.substr(0, at), families.size());
      if (is_new) families.push_back({entry->first, {}});
      families[entry->second].suffixes.push_back(name.substr(at));
    }
  }
  return families;
}

// With left for right, or the like, in the same case.
std::string MirroredName(std::string name) {
  using Words = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Words, 6> kOpposites{
      {{"left", "right"}, {"right", "left"}, {"east", "west"}, {"west", "east"}, {"e", "w"}, {"w", "e"}}};
  const std::string lower = tools::LowerCase(name);
  for (const auto& [word, opposite] : kOpposites) {
    const std::size_t at = lower.rfind(word);
    if (at == std::string::npos) continue;
    std::string other{opposite};
    for (std::size_t i = 0; i < other.size(); ++i) {
      if (IsUpperCase(name[at + std::min(i, word.size() - 1)])) other[i] = static_cast<char>(std::toupper(other[i]));
    }
    return name.replace(at, word.size(), other);
  }
  return name;
}

Point Mirrored(Point vector) { return {-vector.x, vector.y}; }

// Null if none points that way.
const std::string* Pointing(const Suffixes& suffixes, Point vector) {
  const auto found = std::find_if(suffixes.begin(), suffixes.end(),
                                  [vector](const std::string& suffix) { return VectorOfDirection(suffix) == vector; });
  return found != suffixes.end() ? &*found : nullptr;
}

bool LeansSideways(const std::string& suffix) { return VectorOfDirection(suffix).x != 0; }

// `jump_up` and `jump_down` are two animations, and a lone `turn_left` is one; so those are no directions.
Suffixes CommonestSuffixes(const std::vector<Family>& families) {
  std::map<std::set<std::string>, std::pair<std::size_t, const Family*>> sets;  // with how many have exactly these
  for (const Family& family : families)
    ++sets.try_emplace({family.suffixes.begin(), family.suffixes.end()}, 0, &family).first->second.first;
  Suffixes best;
  std::size_t most = 1;
  for (const auto& [candidate, holders] : sets) {
    if (candidate.size() > kMaxDirections / 2 || std::none_of(candidate.begin(), candidate.end(), LeansSideways))
      continue;
    std::size_t clips = 0;
    for (const auto& [other, others] : sets)
      clips += std::includes(other.begin(), other.end(), candidate.begin(), candidate.end())
                   ? others.first * candidate.size()
                   : 0;
    if (clips < most + (candidate.size() > best.size() && !best.empty() ? 0 : 1)) continue;
    most = clips;
    best = holders.second->suffixes;
  }
  return best;
}

// Seen from above a character faces the player at first, and seen from the side to the right.
Suffixes DirectionsOf(const std::vector<Family>& families) {
  Suffixes directions = CommonestSuffixes(families);
  for (const std::string& drawn : Suffixes{directions}) {
    if (Pointing(directions, Mirrored(VectorOfDirection(drawn))) == nullptr) directions.push_back(MirroredName(drawn));
  }
  for (const Point first : {Point{1, 0}, Point{0, 1}}) {
    std::stable_partition(directions.begin(), directions.end(),
                          [first](const std::string& direction) { return VectorOfDirection(direction) == first; });
  }
  return directions;
}

std::size_t CoverageOf(const Suffixes& suffixes, const Suffixes& directions) {
  return static_cast<std::size_t>(
      std::count_if(directions.begin(), directions.end(), [&](const std::string& direction) {
        const Point vector = VectorOfDirection(direction);
        return Pointing(suffixes, vector) != nullptr || Pointing(suffixes, Mirrored(vector)) != nullptr;
      }));
}

// The drawn clip, mirrored or not, that points most nearly that way.
ClipDefinition FillerFor(const Family& family, const std::string& direction) {
  const Point wanted = VectorOfDirection(direction);
  ClipDefinition filler;
  double nearest = -2;
  for (const bool mirrors : {false, true}) {
    for (const std::string& suffix : family.suffixes) {
      const Point vector = mirrors ? Mirrored(VectorOfDirection(suffix)) : VectorOfDirection(suffix);
      const double nearness = (vector.x * wanted.x + vector.y * wanted.y) / std::hypot(vector.x, vector.y);
      if (nearness <= nearest) continue;
      nearest = nearness;
      filler = {.name = family.stem + direction};
      (mirrors ? filler.mirror_of : filler.copy_of) = family.stem + suffix;
    }
  }
  return filler;
}

std::string StateNameOf(std::string stem) {
  stem.erase(stem.find_last_not_of(kSeparators) + 1);
  return stem.empty() ? "default" : stem;
}

}  // namespace

Repertoire FindRepertoire(const std::vector<ClipDefinition>& clips) {
  std::vector<Family> families = FamiliesOf(clips);
  Repertoire repertoire{.directions = DirectionsOf(families), .animations = {}, .fillers = {}};
  const Suffixes& directions = repertoire.directions;
  std::stable_sort(families.begin(), families.end(), [&](const Family& a, const Family& b) {
    return CoverageOf(a.suffixes, directions) > CoverageOf(b.suffixes, directions);
  });
  std::map<std::string, std::string> stems;     // of the clips that are played by direction
  std::map<std::string, std::size_t> unplayed;  // how many clips each of those stems has, until it has a state
  for (Family& family : families) {
    std::erase_if(family.suffixes, [&](const std::string& suffix) {
      return stems.contains(family.stem + suffix) || Pointing(directions, VectorOfDirection(suffix)) == nullptr;
    });
    const std::size_t coverage = CoverageOf(family.suffixes, directions);
    if (coverage < 2 || coverage * 2 < directions.size()) continue;
    unplayed[family.stem] = family.suffixes.size();
    for (const std::string& suffix : family.suffixes) stems[family.stem + suffix] = family.stem;
    for (const std::string& direction : directions) {
      if (!Has(family.suffixes, direction)) repertoire.fillers.push_back(FillerFor(family, direction));
    }
  }

  std::set<std::string> names;
  for (const ClipDefinition& clip : clips) {
    if (!stems.contains(clip.name.value)) names.insert(clip.name.value);
  }
  std::erase_if(repertoire.fillers, [&](const ClipDefinition& filler) { return names.contains(filler.name.value); });
  for (const ClipDefinition& clip : clips) {
    Animation animation{clip.name.value, clip.name.value, clip.loop != false};
    if (const auto stem = stems.find(clip.name.value); stem != stems.end()) {
      animation.drawn_clips = std::exchange(unplayed[stem->second], 0);
      if (animation.drawn_clips == 0) continue;
      animation.clip = tools::Concat(stem->second, kPlaceholder);
      animation.name = StateNameOf(stem->second);
      for (int number = 2; !names.insert(animation.name).second; ++number)
        animation.name = tools::Concat(StateNameOf(stem->second), "_", number);
    } else if (animation.clip.find(kPlaceholder) != std::string::npos) {
      continue;  // no state could name it
    }
    repertoire.animations.push_back(std::move(animation));
  }
  return repertoire;
}

}  // namespace animgraph::art
