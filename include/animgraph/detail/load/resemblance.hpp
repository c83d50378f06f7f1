// Tells a faulty graph, bank or export from a file that was never meant as one. In doubt it is ours, since an error can
// be seen, and a character that is passed over cannot.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "animgraph/detail/core/suggest.hpp"
#include "animgraph/detail/json/shapes.hpp"

namespace animgraph::detail {

// A look at a value of any type, which reports nothing. An absent one has no members.
class Glance {
 public:
  explicit Glance(const boost::json::value* value) : value_(value) {}

  explicit operator bool() const { return value_ != nullptr; }
  bool is_array() const { return value_ != nullptr && value_->is_array(); }
  bool is_object() const { return value_ != nullptr && value_->is_object(); }
  std::string_view text() const { return value_ != nullptr && value_->is_string() ? ViewOf(value_->get_string()) : ""; }

  Glance operator[](std::string_view key) const {
    return Glance{is_object() ? value_->get_object().if_contains({key.data(), key.size()}) : nullptr};
  }

  // Also in another case, or with one slip. Two would make `frameRate` a `frameRange`, and `export` an `import`.
  Glance Near(std::string_view key) const {
    if (const Glance exact = (*this)[key]) return exact;
    const std::size_t slips = key.size() > 2 ? 1 : 0;
    for (const boost::json::key_value_pair& member : members()) {
      if (EditDistance(Trim(ViewOf(member.key())), key, slips) <= slips) return Glance{&member.value()};
    }
    return Glance{nullptr};
  }

  // Among the first entries of a list, or values of an object.
  template <class Test>
  bool AnyEntry(Test test) const {
    for (const boost::json::key_value_pair& member : members()) {
      if (test(Glance{&member.value()})) return true;
    }
    for (std::size_t i = 0; is_array() && i < (std::min)(value_->get_array().size(), kMostSeen); ++i) {
      if (test(Glance{&value_->get_array()[i]})) return true;
    }
    return false;
  }

  struct KeyCount {
    int known = 0;
    int unknown = 0;
  };

  KeyCount CountKeys(const ObjectShape& shape) const {
    KeyCount count;
    for (const boost::json::key_value_pair& member : members()) {
      const std::string_view key = ViewOf(member.key());
      if (!IsSilentKey(key) && !key.starts_with('_'))
        ++(Nearest(key, shape.keys).empty() ? count.unknown : count.known);
    }
    return count;
  }

 private:
  static constexpr std::size_t kMostSeen = 64;

  std::span<const boost::json::key_value_pair> members() const {
    if (!is_object()) return {};
    return {value_->get_object().begin(), (std::min)(value_->get_object().size(), kMostSeen)};
  }

  const boost::json::value* value_;
};

// A key that many formats have scores 1, and one that is particular to ours 2.
inline constexpr int kScoreOfOurs = 3;

// The id, a list whose entries have mostly our keys, and how many of the root's keys are ours.
inline int CommonScore(Glance root, const ObjectShape& shape, Glance list, const ObjectShape& entry_shape) {
  const bool is_empty = !list.AnyEntry([](Glance) { return true; });
  const bool fits = list.AnyEntry([&](Glance entry) {
    const auto [known, unknown] = entry.CountKeys(entry_shape);
    return known > unknown;
  });
  const auto [known, unknown] = root.CountKeys(shape);
  return (root.Near("id") ? 1 : 0) + (list.is_array() && (is_empty || fits) ? 1 : 0) + (unknown == 0 ? 1 : 0) -
         (unknown > known ? 1 : 0);
}

inline int GraphScore(Glance root) {
  const bool plays =
      root.Near("states").AnyEntry([](Glance state) { return static_cast<bool>(state.Near("animation")); });
  return CommonScore(root, kGraphShape, root["states"], kStateShape) + (root.Near("defaultState") ? 2 : 0) +
         (plays ? 2 : 0);
}

// An importing bank may have nothing else, so the name of a data file there counts for more.
inline int ImportScore(Glance root) {
  const Glance import = root.Near("import");
  const auto names = [import](std::string_view part) {
    const auto has_part = [part](Glance path) { return path.text().find(part) != std::string_view::npos; };
    return has_part(import) || (import.is_array() && import.AnyEntry(has_part));
  };
  if (names(".json") || names(".tsj")) return 3;
  if (!root["import"]) return 0;
  return names(".") ? 2 : 1;
}

inline int BankScore(Glance root) {
  const bool has_clips = root.Near("animations").AnyEntry([](Glance clip) {
    return clip.Near("frameRange") || clip.Near("mirrorOf") || clip.Near("copyOf") || clip.Near("spritesheetPath") ||
           clip["frames"].AnyEntry([](Glance frame) { return static_cast<bool>(frame.Near("srcRect")); });
  });
  return CommonScore(root, kBankShape, root["animations"], kClipShape) + (root.Near("spritesheetPath") ? 2 : 0) +
         (has_clips ? 2 : 0) + ImportScore(root);
}

// `text` is the root's. A tileset or a map counts only with an animation.
inline bool ResemblesExport(Glance root, std::string_view text) {
  const auto has_frames = [](Glance page) {
    return page.Near("frames").AnyEntry([](Glance entry) { return entry["frame"]["w"] || entry["spriteSourceSize"]; });
  };
  const Glance meta = root["meta"];
  if (has_frames(root) || root["textures"].AnyEntry(has_frames) || meta["frameTags"]) return true;
  if (root["frames"] && meta["image"] && meta["app"]) return true;
  return (root.Near("tilewidth") || root["tilesets"]) && text.find("\"tileid\"") != std::string_view::npos &&
         text.find("\"animation\"") != std::string_view::npos;
}

// Also a graph or a bank that was put in a list.
inline bool ResemblesOurs(const Document& document) {
  const Glance root{document.root().value};
  const auto scores = [](Glance object) { return (std::max)(GraphScore(object), BankScore(object)) >= kScoreOfOurs; };
  if (root.is_array()) return root.AnyEntry([&](Glance entry) { return scores(entry) && entry["id"]; });
  const std::string_view schema = root["$schema"].text();
  return scores(root) || ResemblesExport(root, document.text()) || schema.ends_with("/graph.schema.json") ||
         schema.ends_with("/bank.schema.json");
}

// The layout of the Olympe engine, which shares most keys with ours but has no `id`.
inline bool IsOlympe(const Document& document) {
  const Glance root{document.root().value};
  const auto any_has = [root](std::string_view list, std::string_view key) {
    return root[list].is_array() && root[list].AnyEntry([key](Glance entry) { return static_cast<bool>(entry[key]); });
  };
  const bool is_bank = root["bankName"] ? root["animations"].is_array() : any_has("animations", "spritesheetId");
  const bool is_graph = root["graphName"] ? root["states"].is_array() : any_has("states", "animationName");
  return !root["id"] && (is_bank || is_graph);
}

// Calls `f` with the word before each colon. It trusts no quotes, and passes over the zeros of UTF-16 and UTF-32.
template <class F>
void ForEachLikelyKey(std::string_view bytes, F f) {
  std::string key;
  for (std::size_t colon = bytes.find(':'); colon != std::string_view::npos; colon = bytes.find(':', colon + 1)) {
    std::size_t at = colon;
    while (at > 0 && bytes[at - 1] != ':' && !IsWordCharacter(bytes[at - 1])) --at;
    for (key.clear(); at > 0 && (bytes[at - 1] == '\0' || IsWordCharacter(bytes[at - 1])); --at) {
      if (bytes[at - 1] != '\0') key += bytes[at - 1];
    }
    std::reverse(key.begin(), key.end());
    if (!key.empty()) f(std::string_view{key});
  }
}

// A short text whose keys are all among those that ours start with, as when a save was cut off. Or one that
// may be an importing bank, with one of its two keys garbled.
inline bool MayBeStartOfOurs(std::string_view bytes) {
  constexpr std::size_t kLongestStart = 1024;
  if (bytes.size() > kLongestStart) return false;
  bool any_ours = Trim(bytes) == "{";
  bool any_other = false;
  int count = 0;
  ForEachLikelyKey(bytes, [&](std::string_view key) {
    const auto is_in = [key](const auto& keys) { return std::find(keys.begin(), keys.end(), key) != keys.end(); };
    const bool is_ours = is_in(kGraphKeys) || is_in(kBankKeys);
    ++count;
    any_ours = any_ours || is_ours;
    any_other = any_other || !(is_ours || IsSilentKey(key) || key == "schema" || key.starts_with('_'));
  });
  const bool names_a_data_file = bytes.find(".json") != std::string_view::npos;
  return any_ours && (!any_other || (count <= 2 && names_a_data_file));
}

// For bytes that cannot be parsed, being broken, too large or in another encoding.
inline bool HasKeysOfOurs(std::string_view bytes) {
  // Each row is enough if the text has all its keys, at any depth.
  constexpr auto kSigns = std::to_array<std::array<std::string_view, 3>>({{"defaultState", "states"},
                                                                          {"defaultState", "id"},
                                                                          {"states", "animation", "name"},
                                                                          {"spritesheetPath"},
                                                                          {"id", "import"},
                                                                          {"id", "animations", "loop"},
                                                                          {"animations", "frameRange"},
                                                                          {"animations", "srcRect"},
                                                                          {"frames", "frame", "w"},
                                                                          {"animation", "tileid"},
                                                                          {"bankName"},
                                                                          {"graphName"}});
  auto missing = kSigns;
  const auto strike_out = [&missing](std::string_view key) {
    for (auto& sign : missing) std::replace(sign.begin(), sign.end(), key, std::string_view{});
  };
  // The two ends of a huge file tell enough. A map of Tiled has its tilesets last.
  constexpr std::size_t kEndBytes = std::size_t{1} << 20;
  ForEachLikelyKey(bytes.substr(0, kEndBytes), strike_out);
  if (bytes.size() > kEndBytes) ForEachLikelyKey(bytes.substr(bytes.size() - kEndBytes), strike_out);
  return std::find(missing.begin(), missing.end(), decltype(kSigns)::value_type{}) != missing.end() ||
         MayBeStartOfOurs(bytes);
}

// The names that the specification and `animgraph init` give.
inline bool IsNamedAsOurs(std::string_view path) {
  return path.ends_with("_animgraph.json") || path.ends_with("_animbank.json");
}

}  // namespace animgraph::detail
