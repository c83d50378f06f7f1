#include "art/aseprite/reader.hpp"

#include <algorithm>
#include <utility>

#include "art/aseprite/bytes.hpp"
#include "art/aseprite/palette.hpp"
#include "art/aseprite/timeline.hpp"
#include "art/aseprite/user_data.hpp"
#include "common/text.hpp"

namespace animgraph::art::aseprite {
namespace {

enum class ChunkType : std::uint16_t {
  kOldPalette = 0x0004,
  kSixBitPalette = 0x000B,
  kSixBitPaletteAsDocumented = 0x0011,
  kLayer = 0x2004,
  kCel = 0x2005,
  kTags = 0x2018,
  kPalette = 0x2019,
  kUserData = 0x2020,
  kSliceList = 0x2021,  // of some betas of 1.2
  kSlice = 0x2022,
  kTileset = 0x2023,
};

enum class CelType : std::uint16_t { kRaw, kLinked, kCompressed, kTilemap };

class SpriteReader {
 public:
  SpriteReader(std::string_view file, const Budget& budget, Warnings& warnings)
      : file_(file), budget_(budget), warnings_(warnings) {}

  Sprite Read() && {
    std::string_view rest = file_;
    const std::size_t frames = ReadHeader(rest);
    while (sprite_.frames.size() < frames) ReadFrame(rest);
    FitToFrames(sprite_, warnings_);
    return std::move(sprite_);
  }

 private:
  // Whose the next user data is.
  enum class Owner : std::uint8_t { kOther, kCel, kTag };

  Bytes Stretch(std::string_view bytes, std::string_view what) const {
    return {bytes, what, static_cast<std::size_t>(bytes.data() - file_.data())};
  }

  // Takes a frame or a chunk from `rest`, and gives what follows its size.
  Bytes TakeSized(std::string_view& rest, std::string_view what) const {
    Bytes whole = Stretch(rest, what);
    const std::size_t size = whole.Dword();
    if (size < 4) whole.Damaged("has no size");
    const Bytes body{whole.Take(size - 4), what, whole.offset()};
    rest = whole.rest();
    return body;
  }

  // Gives the number of frames.
  std::size_t ReadHeader(std::string_view& rest) {
    Bytes whole = Stretch(rest, "header");
    Bytes header = Stretch(whole.Take(128), "header");
    rest = whole.rest();
    header.Take(kSignatureBytes);
    const std::size_t frames = header.Word();
    sprite_.size = {header.Word(), header.Word()};
    const int bits = header.Word();
    if (frames == 0) header.Damaged("counts no frames");
    if (PixelCount(sprite_.size) == 0) header.Damaged("gives a canvas without pixels");
    if (bits != 8 && bits != 16 && bits != 32) header.Damaged(tools::Concat("gives ", bits, " bits for each pixel"));
    sprite_.colours = static_cast<ColourMode>(bits / 8);
    const std::uint32_t flags = header.Dword();
    layers_have_opacity_ = (flags & 1) != 0;
    sprite_.flattens_groups = (flags & 2) != 0;
    usual_milliseconds_ = std::max<int>(header.Word(), 1);
    header.Take(8);
    sprite_.transparent_index = header.Byte();
    header.Take(5);
    const Size pixel{header.Byte(), header.Byte()};
    if (PixelCount(pixel) != 0 && pixel.w != pixel.h) {
      warnings_.push_back(tools::Concat("this sprite's pixels are ", pixel.w, ":", pixel.h,
                                        ", but a sheet's are square; stretch it when you draw it"));
    }
    return frames;
  }

  void ReadFrame(std::string_view& rest) {
    Bytes frame = TakeSized(rest, "frame");
    if (frame.Word() != 0xF1FA) frame.Damaged("lacks the mark of a frame");
    const std::uint32_t short_count = frame.Word();
    const int milliseconds = frame.Word();
    frame.Take(2);
    const std::uint32_t long_count = frame.Dword();
    sprite_.frames.emplace_back().milliseconds = milliseconds != 0 ? milliseconds : usual_milliseconds_;
    std::string_view chunks = frame.rest();
    for (auto left = short_count == 0xFFFF ? std::max(short_count, long_count) : short_count; left > 0; --left)
      ReadChunk(TakeSized(chunks, "chunk"));

    if (sprite_.palettes.empty() || (sprite_.colours == ColourMode::kIndexed && palette_ != sprite_.palettes.back()))
      sprite_.palettes.push_back(palette_);
    sprite_.frames.back().palette = sprite_.palettes.size() - 1;
    std::vector<Cel>& cels = sprite_.frames.back().cels;
    std::sort(cels.begin(), cels.end(), [](const Cel& a, const Cel& b) { return a.layer < b.layer; });
    const auto share_layer = [](const Cel& a, const Cel& b) { return a.layer == b.layer; };
    if (std::adjacent_find(cels.begin(), cels.end(), share_layer) != cels.end())
      frame.Damaged("has two cels on one layer");
  }

  void ReadChunk(Bytes chunk) {
    if (++chunks_ > kMaxChunks) chunk.OverLimit("makes too many chunks", kMaxChunks);
    const ChunkType type{chunk.Word()};
    // `owner` is that of any user data that follows.
    const auto as = [&](std::string_view what, Owner owner) {
      owner_ = owner;
      return Bytes{chunk.rest(), what, chunk.offset()};
    };
    switch (type) {
      case ChunkType::kOldPalette:
      case ChunkType::kSixBitPalette:
      case ChunkType::kSixBitPaletteAsDocumented:
        if (!has_new_palette_) ReadOldPalette(as("palette", owner_), type != ChunkType::kOldPalette, palette_);
        return;
      case ChunkType::kPalette: has_new_palette_ = true; return ReadPalette(as("palette", owner_), palette_);
      case ChunkType::kLayer: return ReadLayer(as("layer", Owner::kOther));
      case ChunkType::kCel: return ReadCel(as("cel", Owner::kOther));
      case ChunkType::kTileset: return ReadTileset(as("tileset", Owner::kOther));
      case ChunkType::kTags:
        next_tag_ = sprite_.tags.size();
        return ReadTags(as("list of tags", Owner::kTag), sprite_.tags);
      case ChunkType::kSlice:
      case ChunkType::kSliceList: return ReadSlices(as("slice", Owner::kOther), type == ChunkType::kSliceList);
      case ChunkType::kUserData: return GiveUserData(as("user data", owner_));
    }
  }

  void ReadSlices(Bytes chunk, bool is_list) {
    std::uint32_t left = is_list ? chunk.Dword() : 1;
    if (is_list) chunk.Take(8);
    for (; left > 0; --left) sprite_.slices.push_back(ReadSlice(chunk, slices_and_keys_));
  }

  void GiveUserData(const Bytes& chunk) {
    if (owner_ == Owner::kCel) sprite_.contents[last_content_].text = ReadUserText(chunk);
    if (owner_ != Owner::kTag || next_tag_ == sprite_.tags.size()) return;
    constexpr std::size_t kMostBytes = std::size_t{8} << 20;  // a property takes many times its bytes in memory
    tag_data_bytes_ += chunk.rest().size();
    if (tag_data_bytes_ > kMostBytes) chunk.OverLimit("makes too many bytes of tags' user data", kMostBytes);
    sprite_.tags[next_tag_++].data = ReadUserData(chunk);
  }

  void ReadLayer(Bytes chunk) {
    if (sprite_.layers.size() == kMaxLayers) chunk.OverLimit("makes too many layers", kMaxLayers);
    Layer layer;
    const std::uint16_t flags = chunk.Word();
    layer.visible = (flags & 1) != 0;
    layer.background = (flags & 8) != 0;
    layer.reference = (flags & 64) != 0;
    layer.kind = static_cast<LayerKind>(std::min<int>(chunk.Word(), static_cast<int>(LayerKind::kUnknown)));
    layer.depth = chunk.Word();
    chunk.Take(4);
    const BlendMode mode{chunk.Word()};
    const int opacity = chunk.Byte();
    chunk.Take(3);
    layer.name = chunk.Text();
    if (layer.kind == LayerKind::kTilemap) layer.tileset = chunk.Dword();
    if (!layer.background && (layer.kind != LayerKind::kGroup || sprite_.flattens_groups)) {
      layer.mode = mode;
      layer.opacity = layers_have_opacity_ ? opacity : kOpaque;
    }
    if (layer.depth > kMaxNesting) chunk.OverLimit("is inside too many groups", kMaxNesting);
    if (layer.depth > latest_at_depth_.size()) chunk.Damaged("is inside a group that is missing");
    if (layer.depth > 0) layer.parent = latest_at_depth_[layer.depth - 1];
    if (layer.parent && sprite_.layers[*layer.parent].kind != LayerKind::kGroup)
      chunk.Damaged("is inside a layer that is no group");
    if (layer.depth < latest_at_depth_.size()) layer.place = sprite_.layers[latest_at_depth_[layer.depth]].place + 1;
    latest_at_depth_.resize(layer.depth);
    latest_at_depth_.push_back(sprite_.layers.size());
    sprite_.layers.push_back(layer);
  }

  void ReadCel(Bytes chunk) {
    Cel cel;
    cel.layer = chunk.Word();
    cel.position = {chunk.Short(), chunk.Short()};
    cel.opacity = chunk.Byte();
    const CelType type{chunk.Word()};
    cel.z_index = chunk.Short();
    chunk.Take(5);
    if (cel.layer >= sprite_.layers.size()) chunk.Damaged("is on a layer that is missing");
    const Layer& layer = sprite_.layers[cel.layer];
    if (layer.kind == LayerKind::kUnknown) return;
    if (layer.kind == LayerKind::kGroup) chunk.Damaged("is on a group");
    cel.content = type == CelType::kLinked ? LinkedContent(chunk, cel.layer) : ReadContent(chunk, type, layer);
    sprite_.frames.back().cels.push_back(cel);
    owner_ = Owner::kCel;
    last_content_ = cel.content;
  }

  std::size_t LinkedContent(Bytes& chunk, std::size_t layer) const {
    const std::size_t frame = chunk.Word();
    if (frame + 1 >= sprite_.frames.size()) chunk.Damaged("is linked to a frame that does not come before it");
    const std::vector<Cel>& cels = sprite_.frames[frame].cels;
    const auto cel = std::partition_point(cels.begin(), cels.end(), [&](const Cel& at) { return at.layer < layer; });
    if (cel == cels.end() || cel->layer != layer) chunk.Damaged("is linked to a cel that is missing");
    return cel->content;
  }

  std::size_t ReadContent(Bytes& chunk, CelType type, const Layer& layer) {
    if (type > CelType::kTilemap) chunk.Damaged(tools::Concat("is of the unknown type ", static_cast<int>(type)));
    CelContent& content = sprite_.contents.emplace_back();
    content.offset = chunk.offset();
    content.size = {chunk.Word(), chunk.Word()};
    content.compressed = type != CelType::kRaw;
    if (type == CelType::kTilemap) {
      if (layer.kind != LayerKind::kTilemap || !sprite_.tilesets.contains(layer.tileset))
        chunk.Damaged("has tiles, but its layer has no tileset");
      const std::size_t bits = chunk.Word();
      if (bits != 8 && bits != 16 && bits != 32) chunk.Damaged(tools::Concat("has ", bits, " bits for each tile"));
      content.tiles = {bits / 8, chunk.Dword(), chunk.Dword(), chunk.Dword(), chunk.Dword()};
      if (content.tiles->number_mask == 0) chunk.Damaged("has no bits for a tile's number");
      chunk.Take(10);
    }
    content.bytes = chunk.rest();
    return sprite_.contents.size() - 1;
  }

  void ReadTileset(Bytes chunk) {
    Tileset& tileset = sprite_.tilesets[chunk.Dword()] = {};
    const std::uint32_t flags = chunk.Dword();
    tileset.external = (flags & 2) == 0;
    tileset.zero_is_empty = (flags & 4) != 0;
    tileset.count = chunk.Dword();
    tileset.tile = {chunk.Word(), chunk.Word()};
    if (PixelCount(tileset.tile) == 0) chunk.Damaged("has tiles without pixels");
    chunk.Take(16);
    chunk.Text();
    if ((flags & 1) != 0) chunk.Take(8);  // a link to another file
    if (tileset.external || tileset.count == 0) return;
    if (tileset.count > (budget_.pixels - tileset_pixels_) / PixelCount(tileset.tile))
      chunk.OverLimit("makes too many pixels in tilesets", budget_.pixels);
    const std::size_t pixels = tileset.count * PixelCount(tileset.tile);
    tileset_pixels_ += pixels;
    chunk.Take(4);  // the stream's size
    tileset.pixels = chunk.Inflate(pixels * static_cast<std::size_t>(sprite_.colours));
  }

  std::string_view file_;
  const Budget& budget_;
  Warnings& warnings_;
  Sprite sprite_;
  bool layers_have_opacity_ = false;
  int usual_milliseconds_ = 0;
  Palette palette_{};
  bool has_new_palette_ = false;  // after which the old kind only repeats it, without alpha
  std::vector<std::size_t> latest_at_depth_;
  Owner owner_ = Owner::kOther;
  std::size_t last_content_ = 0;
  std::size_t next_tag_ = 0;
  std::size_t chunks_ = 0;
  std::size_t slices_and_keys_ = 0;
  std::size_t tileset_pixels_ = 0;
  std::size_t tag_data_bytes_ = 0;
};

}  // namespace

bool HasSignature(std::string_view file) { return file.size() >= kSignatureBytes && file.substr(4, 2) == "\xE0\xA5"; }

Sprite ReadSprite(std::string_view file, const Budget& budget, Warnings& warnings) {
  if (!HasSignature(file)) throw Fault{DiagnosticCode::kUnknownKind, "this is no Aseprite file"};
  return SpriteReader{file, budget, warnings}.Read();
}

}  // namespace animgraph::art::aseprite
