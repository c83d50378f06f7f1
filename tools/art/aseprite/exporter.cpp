#include "art/aseprite/exporter.hpp"

#include <algorithm>
#include <cctype>
#include <new>
#include <set>
#include <utility>

#include "animgraph/limits.hpp"
#include "animgraph/messages.hpp"
#include "art/aseprite/compositor.hpp"
#include "art/aseprite/parts.hpp"
#include "art/aseprite/reader.hpp"
#include "art/aseprite/stacking.hpp"
#include "common/json_items.hpp"
#include "common/text.hpp"

namespace animgraph::art::aseprite {
namespace {

// For each piece: `hero`, then such as `hero_gear_hat`. Case alone does not tell files apart on every system.
std::vector<std::string> FileNamesOf(const std::string& name, const std::vector<Piece>& pieces) {
  std::vector<std::string> names;
  std::map<std::string, std::string_view> part_of_name;
  for (const Piece& piece : pieces) {
    std::string ending = piece.part.empty() ? "" : '_' + piece.part;
    const bool is_utf8 = tools::JsonString(ending).find("\\uFFFD") == std::string::npos;
    const auto is_unfit = [is_utf8](unsigned char c) { return c < 0x80 ? std::isalnum(c) == 0 : !is_utf8; };
    std::replace_if(ending.begin(), ending.end(), is_unfit, '_');
    const auto [entry, is_new] = part_of_name.emplace(tools::LowerCase(ending), piece.part);
    names.push_back(name + ending);
    if (is_new) continue;
    throw Fault{DiagnosticCode::kBadValue,
                tools::Concat("the parts ", QuoteName(entry->second), " and ", QuoteName(piece.part),
                              " would both be called ", QuoteName(names.back()), "; rename one of the layers")};
  }
  return names;
}

// Before anything is drawn, since a few bytes of links or tiles can stand for hours of work. Gives what is left over.
std::uint64_t CheckWork(const Sprite& sprite, const std::vector<Piece>& pieces, const Budget& budget) {
  std::uint64_t work = 0;
  for (const Piece& piece : pieces) {
    for (std::size_t frame = 0; frame < sprite.frames.size(); ++frame) {
      const Compositor own{sprite, frame, piece.layers};
      work += own.WorkOf(own.bounds(), budget);
      if (work <= budget.work) continue;
      throw Fault{DiagnosticCode::kLimit,
                  tools::Concat("there is too much to draw by frame ", frame + 1, " of ", sprite.frames.size(),
                                "; the most is ", budget.work, " pixels over all cels, so split the sprite")};
    }
  }
  return budget.work - work;
}

PackedSheet DrawSheet(const Sprite& sprite, const LayerSet& layers, std::size_t pixels_left, const Budget& budget,
                      Warnings& warnings) {
  SheetPacker packer{pixels_left};
  bool fits = true;
  std::set<const Layer*> disputed;
  for (std::size_t frame = 0; fits && frame < sprite.frames.size(); ++frame) {
    Compositor compositor{sprite, frame, layers};
    const Rect area = compositor.bounds();
    fits = packer.Add(compositor.Draw(area), {area.x, area.y});
    if (compositor.disputed_layer() != nullptr) disputed.insert(compositor.disputed_layer());
  }
  for (const Layer* layer : disputed) {
    warnings.push_back(tools::Concat("layer ", QuoteName(layer->name), " has the blend mode ",
                                     layer->mode == BlendMode::kHue ? "Hue" : "Saturation",
                                     ", for which Aseprite showed some other colours until its fix of 2025"));
  }
  if (auto sheet = fits ? std::move(packer).Pack() : std::nullopt) return std::move(*sheet);
  throw Fault{DiagnosticCode::kLimit,
              tools::Concat("the frames do not fit on a sheet; the most is ", budget.pixels, " pixels, and ",
                            kMaxSheetSide, " on a side, so split the sprite or hide its backdrop")};
}

}  // namespace

std::vector<Export> ExportSprite(std::string_view file, const std::string& name, const Origin& origin,
                                 const Budget& budget, Warnings& warnings) {
  const Sprite sprite = ReadSprite(file, budget, warnings);
  const std::vector<Piece> pieces = ShareOutLayers(sprite, origin.parts, warnings);
  const std::vector<std::string> names = FileNamesOf(name, pieces);
  StackingCheck stacking{sprite, pieces.front().layers, {budget.pixels, CheckWork(sprite, pieces, budget)}};
  // Only the base's events are ever fired, so it keeps those of visible layers that became parts.
  const LayerSet visible = VisibleLayers(sprite);
  const LayerSet none(visible.size());
  std::size_t pixels_left = budget.pixels;
  std::size_t bytes_left = Limits{}.file_bytes;
  std::vector<Export> exports;
  for (const Piece& piece : pieces) {
    const bool is_base = piece.part.empty();
    if (const auto frame = is_base ? std::nullopt : stacking.FindWrongFrame(piece.layers)) {
      warnings.push_back(tools::Concat("part ", QuoteName(piece.part),
                                       " looks right neither over the base nor under it, as in frame ", *frame + 1,
                                       "; if it lies between the base's layers, make those above it parts too, and if "
                                       "a blend mode joins them, use Normal"));
    }
    const PackedSheet sheet = DrawSheet(sprite, piece.layers, pixels_left, budget, warnings);
    pixels_left -= sheet.picture.pixels.size();
    const std::string& own_name = names[exports.size()];
    std::string json = WriteExport({sprite, sheet, own_name + ".png", is_base ? visible : none, origin}, bytes_left);
    exports.push_back({own_name, EncodePng(sheet.picture), std::move(json)});
    if (exports.back().png.empty()) throw std::bad_alloc{};  // stb's only failure
  }
  return exports;
}

}  // namespace animgraph::art::aseprite
