#include "art/aseprite/parts.hpp"

#include <algorithm>

#include "animgraph/messages.hpp"
#include "common/text.hpp"

namespace animgraph::art::aseprite {
namespace {

using ChosenParts = std::map<std::size_t, std::string>;  // by layer, with what each is called

// Such as `gear/hat`. Of a name, no more is used than a file's name could hold.
std::vector<std::string> PathsOf(const Sprite& sprite) {
  constexpr std::size_t kLongestName = 255;
  std::vector<std::string> paths;
  paths.reserve(sprite.layers.size());
  for (const Layer& layer : sprite.layers)
    paths.push_back((layer.parent ? paths[*layer.parent] + "/" : "").append(layer.name.substr(0, kLongestName)));
  return paths;
}

// A pattern that fits a group does not take its layers too.
void ChooseByPattern(const Sprite& sprite, const std::vector<std::string>& paths, const std::string& pattern,
                     ChosenParts& chosen) {
  std::vector<bool> taken(paths.size());
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const Layer& layer = sprite.layers[i];
    const bool inside = layer.parent && taken[*layer.parent];
    taken[i] = inside || (!layer.reference && MatchesPattern(pattern, paths[i]));
    if (taken[i] && !inside) chosen.emplace(i, paths[i]);
  }
  if (std::find(taken.begin(), taken.end(), true) != taken.end()) return;
  std::vector<std::string_view> known{paths.begin(), paths.end()};
  std::string advice = SuggestName(pattern, known);
  if (advice.empty()) {
    for (std::size_t i = 0; i < known.size(); ++i) known[i] = sprite.layers[i].name;
    advice = SuggestName(pattern, known);
  }
  throw Fault{DiagnosticCode::kBadValue, "there is no layer " + QuoteName(pattern) + " to make a part of" + advice};
}

// A whole path goes before a name, and that before a pattern.
void Choose(const Sprite& sprite, const std::vector<std::string>& paths, const std::string& wanted,
            ChosenParts& chosen) {
  std::vector<std::size_t> by_path;
  std::vector<std::size_t> by_name;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    if (paths[i] == wanted) by_path.push_back(i);
    if (sprite.layers[i].name == wanted) by_name.push_back(i);
  }
  const std::vector<std::size_t>& found = by_path.empty() ? by_name : by_path;
  if (found.empty()) return ChooseByPattern(sprite, paths, wanted, chosen);
  if (found.size() > 1) {
    const std::string& first = paths[found[0]];
    const std::string& second = paths[found[1]];
    throw Fault{DiagnosticCode::kBadValue, tools::Concat(found.size(), " layers are called ", QuoteName(wanted), "; ",
                                                         first == second ? "rename one, or put them in a group"
                                                                         : "give a path, such as " + QuoteName(first) +
                                                                               " or " + QuoteName(second))};
  }
  chosen.emplace(found.front(), wanted);
}

// Those that are drawn for a part or, without one, for the base.
LayerSet LayersOf(const Sprite& sprite, std::optional<std::size_t> part, const ChosenParts& chosen) {
  LayerSet shown(sprite.layers.size());
  for (std::size_t i = 0; i < shown.size(); ++i) {
    const Layer& layer = sprite.layers[i];
    const bool inherits = layer.parent ? static_cast<bool>(shown[*layer.parent]) : !part;
    shown[i] = !layer.reference && (chosen.contains(i) ? part == i : layer.visible && inherits);
  }
  for (std::size_t i = 0; i < shown.size(); ++i) shown[i] = shown[i] && sprite.layers[i].kind != LayerKind::kGroup;
  return shown;
}

bool HasAny(const LayerSet& layers) { return std::find(layers.begin(), layers.end(), true) != layers.end(); }

// What a later version of Aseprite may add.
void WarnOfUnknowns(const Sprite& sprite, const std::vector<Piece>& pieces, Warnings& warnings) {
  LayerSet used(sprite.layers.size());
  for (std::size_t i = used.size(); i-- > 0;) {
    const Layer& layer = sprite.layers[i];
    if (!used[i] && std::none_of(pieces.begin(), pieces.end(), [i](const Piece& piece) { return piece.layers[i]; }))
      continue;
    if (layer.parent) used[*layer.parent] = true;
    if (layer.kind == LayerKind::kUnknown) {
      warnings.push_back("layer " + QuoteName(layer.name) + " is of an unknown kind, so it is left out");
    } else if (!IsKnown(layer.mode)) {
      warnings.push_back(tools::Concat("layer ", QuoteName(layer.name), " has the unknown blend mode ",
                                       static_cast<int>(layer.mode), ", so it is drawn as Normal"));
    }
  }
}

}  // namespace

LayerSet VisibleLayers(const Sprite& sprite) { return LayersOf(sprite, std::nullopt, {}); }

std::vector<Piece> ShareOutLayers(const Sprite& sprite, const std::vector<std::string>& parts, Warnings& warnings) {
  ChosenParts chosen;
  const std::vector<std::string> paths = parts.empty() ? std::vector<std::string>{} : PathsOf(sprite);
  for (const std::string& wanted : parts) {
    Choose(sprite, paths, wanted, chosen);
    if (std::max(chosen.size(), parts.size()) > kMaxParts)
      throw Fault{DiagnosticCode::kLimit, tools::Concat("there are too many parts; the most is ", kMaxParts)};
  }
  std::vector<Piece> pieces{{"", LayersOf(sprite, std::nullopt, chosen)}};
  for (const auto& [layer, name] : chosen) {
    pieces.push_back({name.empty() ? "part" : name, LayersOf(sprite, layer, chosen)});
    if (!HasAny(pieces.back().layers))
      warnings.push_back("part " + QuoteName(name) + " is blank: its layers are hidden, for reference, or other parts");
  }
  if (parts.empty() && !sprite.contents.empty() && !HasAny(pieces.front().layers))
    warnings.emplace_back("every layer is hidden or for reference, so all frames are blank");
  WarnOfUnknowns(sprite, pieces, warnings);
  return pieces;
}

}  // namespace animgraph::art::aseprite
