#include "art/aseprite/compositor.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "animgraph/messages.hpp"
#include "art/aseprite/bytes.hpp"
#include "common/text.hpp"

namespace animgraph::art::aseprite {
namespace {

Rect Overlap(Rect a, Rect b) {
  const Point start{std::max(a.x, b.x), std::max(a.y, b.y)};
  const Size size{std::min(a.x + a.w, b.x + b.w) - start.x, std::min(a.y + a.h, b.y + b.h) - start.y};
  return size.w > 0 && size.h > 0 ? Rect{start.x, start.y, size.w, size.h} : Rect{};
}

Rect Around(Rect a, Rect b) {
  if (a.w == 0 || b.w == 0) return a.w == 0 ? b : a;
  const Point start{std::min(a.x, b.x), std::min(a.y, b.y)};
  return {start.x, start.y, std::max(a.x + a.w, b.x + b.w) - start.x, std::max(a.y + a.h, b.y + b.h) - start.y};
}

std::uint64_t PixelsIn(Rect area) { return PixelCount({area.w, area.h}); }

Bytes BytesOf(const CelContent& content) { return {content.bytes, "cel", content.offset}; }

// A cel's pixels, whatever the colour mode, and through its tiles if it has any.
class CelPixels {
 public:
  CelPixels(const Sprite& sprite, const Cel& cel, const Palette& palette)
      : sprite_(sprite), content_(sprite.contents[cel.content]), palette_(palette) {
    if (content_.tiles) tileset_ = &sprite.tilesets.at(sprite.layers[cel.layer].tileset);
    const std::size_t each = content_.tiles ? content_.tiles->bytes : static_cast<std::size_t>(sprite.colours);
    const std::size_t size = PixelCount(content_.size) * each;
    Bytes stored = BytesOf(content_);
    bytes_ = content_.compressed ? stored.Inflate(size) : std::string{stored.Take(size)};
  }

  // From the cel's corner.
  Pixel At(int x, int y) const {
    return tileset_ != nullptr ? OfTile(x, y) : Decode(bytes_, Index(x, y, content_.size));
  }

 private:
  static std::size_t Index(int x, int y, Size of) { return PixelCount({of.w, y}) + static_cast<std::size_t>(x); }

  Pixel Decode(const std::string& pixels, std::size_t index) const {
    const auto* at =
        reinterpret_cast<const std::uint8_t*>(pixels.data()) + index * static_cast<std::size_t>(sprite_.colours);
    if (sprite_.colours == ColourMode::kRgba) return {at[0], at[1], at[2], at[3]};
    if (sprite_.colours == ColourMode::kGrey) return {at[0], at[0], at[0], at[1]};
    return at[0] == sprite_.transparent_index ? Pixel{} : palette_[at[0]];
  }

  Pixel OfTile(int x, int y) const {
    const TileFormat& format = *content_.tiles;
    const Size size = tileset_->tile;
    const std::size_t cell = Index(x / size.w, y / size.h, content_.size);
    const std::uint64_t tile = LittleEndian(std::string_view{bytes_}.substr(cell * format.bytes, format.bytes));
    const auto number = static_cast<std::size_t>((tile & format.number_mask) >> std::countr_zero(format.number_mask));
    if (number >= tileset_->count || (number == 0 && tileset_->zero_is_empty)) return {};
    Point inside{x % size.w, y % size.h};
    if ((tile & format.x_flip) != 0) inside.x = size.w - 1 - inside.x;
    if ((tile & format.y_flip) != 0) inside.y = size.h - 1 - inside.y;
    if ((tile & format.diagonal_flip) != 0) std::swap(inside.x, inside.y);
    if (inside.x >= size.w || inside.y >= size.h) return {};  // of a tile that is not square
    return Decode(tileset_->pixels, number * PixelCount(size) + Index(inside.x, inside.y, size));
  }

  const Sprite& sprite_;
  const CelContent& content_;
  const Palette& palette_;
  const Tileset* tileset_ = nullptr;
  std::string bytes_;
};

}  // namespace

Compositor::Compositor(const Sprite& sprite, std::size_t frame, const LayerSet& layers)
    : sprite_(sprite), frame_(frame) {
  std::vector<const Cel*> cels;
  for (const Cel& cel : sprite.frames[frame].cels) {
    if (!layers[cel.layer] || AreaOf(cel).w == 0) continue;
    cels.push_back(&cel);
    bounds_ = Around(bounds_, AreaOf(cel));
  }
  Plan(cels, 0);
  // On a background, which is always the first layer, the transparent index is a colour like any other.
  if (sprite.colours == ColourMode::kIndexed && !layers.empty() && layers[0] && sprite.layers[0].background) {
    ground_ = Blend({}, sprite.palettes[sprite.frames[frame].palette][sprite.transparent_index], {}, kOpaque);
    bounds_ = {0, 0, sprite.size.w, sprite.size.h};
  }
}

// `cels` are by layer, and all in one group of that depth. A z-index moves a cel among all layers or, if groups are
// flattened, among those of its own group.
void Compositor::Plan(std::span<const Cel* const> cels, std::size_t depth) {
  struct Item {
    const Layer* layer;
    std::span<const Cel* const> cels;
    std::tuple<bool, int, int> order;
  };
  std::vector<Item> items;
  for (std::size_t i = 0; i < cels.size(); ++i) {
    const Layer* layer = &sprite_.layers[cels[i]->layer];
    while (sprite_.flattens_groups && layer->depth > depth) layer = &sprite_.layers[*layer->parent];
    if (!items.empty() && items.back().layer == layer) {
      items.back().cels = {items.back().cels.data(), items.back().cels.size() + 1};
      continue;
    }
    const int place = sprite_.flattens_groups ? layer->place : static_cast<int>(cels[i]->layer);
    const int z_index = layer->kind == LayerKind::kGroup ? 0 : cels[i]->z_index;
    items.push_back({layer, cels.subspan(i, 1), {!layer->background, place + z_index, z_index}});
  }
  std::sort(items.begin(), items.end(), [](const Item& a, const Item& b) { return a.order < b.order; });
  for (const Item& item : items) {
    if (item.layer->kind != LayerKind::kGroup) {
      ops_.push_back({.cel = item.cels.front()});
      continue;
    }
    ops_.push_back({.group = item.layer});
    Plan(item.cels, depth + 1);
    ops_.emplace_back();
  }
}

// On the canvas.
Rect Compositor::AreaOf(const Cel& cel) const {
  const CelContent& content = sprite_.contents[cel.content];
  const Size unit = content.tiles ? sprite_.tilesets.at(sprite_.layers[cel.layer].tileset).tile : Size{1, 1};
  const auto pixels = [](int count, int each) {
    return static_cast<int>(std::min<std::int64_t>(std::int64_t{count} * each, kMaxCoordinate));
  };
  return Overlap({cel.position.x, cel.position.y, pixels(content.size.w, unit.w), pixels(content.size.h, unit.h)},
                 {0, 0, sprite_.size.w, sprite_.size.h});
}

std::uint64_t Compositor::WorkOf(Rect area, const Budget& budget) const {
  constexpr std::uint64_t kForAnyStep = 1024;  // and for the frame itself
  const auto weight = [](const Layer& layer) -> std::uint64_t {
    return layer.mode != BlendMode::kNormal ? 8 : layer.kind == LayerKind::kTilemap ? 2 : 1;
  };
  std::uint64_t work = kForAnyStep * (1 + ops_.size()) + 4 * sprite_.frames[frame_].cels.size() + PixelsIn(area);
  std::uint64_t pictures = 1;  // in memory at once
  std::uint64_t most_pictures = 1;
  for (const DrawOp& op : ops_) {
    if (op.group != nullptr) {
      work += PixelsIn(area) * weight(*op.group);
      most_pictures = std::max(most_pictures, ++pictures);
    } else if (op.cel == nullptr) {
      --pictures;
    } else {
      const CelContent& content = sprite_.contents[op.cel->content];
      const Layer& layer = sprite_.layers[op.cel->layer];
      if (PixelCount(content.size) > budget.pixels)
        BytesOf(content).OverLimit(tools::Concat("has ", content.size.w, " by ", content.size.h, " pixels"),
                                   budget.pixels);
      if (content.tiles && sprite_.tilesets.at(layer.tileset).external) {
        throw Fault{DiagnosticCode::kUnusableExport, "the tiles of layer " + QuoteName(layer.name) +
                                                         " are in another file; hide the layer, or embed them"};
      }
      // Inflating is bounded by the pixels that come out, and by the bytes that go in.
      work += std::max({std::uint64_t{PixelCount(content.size)}, std::uint64_t{content.bytes.size()},
                        PixelsIn(Overlap(AreaOf(*op.cel), area)) * weight(layer)});
    }
  }
  if (PixelsIn(area) * most_pictures > budget.pixels) {
    throw Fault{DiagnosticCode::kLimit,
                tools::Concat("frame ", frame_ + 1, " covers ", area.w, " by ", area.h, " pixels",
                              most_pictures > 1 ? ", and as many for each group inside another" : "", "; the most is ",
                              budget.pixels)};
  }
  return work;
}

Picture Compositor::Draw(Rect area) {
  std::vector<Picture> pictures;
  std::vector<const Layer*> groups;
  pictures.emplace_back(Size{area.w, area.h});
  if (ground_.a != 0) std::fill(pictures.back().pixels.begin(), pictures.back().pixels.end(), ground_);
  for (const DrawOp& op : ops_) {
    if (op.cel != nullptr) {
      DrawCel(*op.cel, area, pictures.back());
    } else if (op.group != nullptr) {
      pictures.emplace_back(Size{area.w, area.h});
      groups.push_back(op.group);
    } else {
      const std::vector<Pixel>& above = pictures.back().pixels;
      std::vector<Pixel>& below = pictures[pictures.size() - 2].pixels;
      for (std::size_t i = 0; i < below.size(); ++i)
        if (above[i].a != 0) Cover(below[i], above[i], *groups.back(), groups.back()->opacity);
      pictures.pop_back();
      groups.pop_back();
    }
  }
  return std::move(pictures.back());
}

void Compositor::DrawCel(const Cel& cel, Rect area, Picture& picture) {
  const Rect covered = Overlap(AreaOf(cel), area);
  if (covered.w == 0) return;
  const Layer& layer = sprite_.layers[cel.layer];
  const int opacity = Scaled(cel.opacity, layer.opacity);
  const CelPixels pixels{sprite_, cel, sprite_.palettes[sprite_.frames[frame_].palette]};
  for (int y = covered.y; y < covered.y + covered.h; ++y) {
    Pixel* below = &picture.At(covered.x - area.x, y - area.y);
    for (int x = covered.x; x < covered.x + covered.w; ++x, ++below) {
      const Pixel above = pixels.At(x - cel.position.x, y - cel.position.y);
      if (above.a != 0) Cover(*below, above, layer, opacity);
    }
  }
}

void Compositor::Cover(Pixel& below, Pixel above, const Layer& layer, int opacity) {
  if (layer.mode != BlendMode::kNormal && DiffersInOldAseprite(below, above, layer.mode)) disputed_layer_ = &layer;
  below = Blend(below, above, layer.mode, opacity);
}

}  // namespace animgraph::art::aseprite
