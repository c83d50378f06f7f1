// What an Aseprite file holds, as far as an export needs it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "art/aseprite/blend.hpp"
#include "art/picture.hpp"

namespace animgraph::art::aseprite {

inline constexpr std::size_t kMaxFileBytes = std::size_t{128} << 20;
inline constexpr std::size_t kMaxLayers = 8192;     // groups too
inline constexpr std::size_t kMaxNesting = 32;      // groups around a layer
inline constexpr std::size_t kMaxChunks = 1 << 20;  // a cel takes one, and its user data another
inline constexpr std::size_t kMaxParts = 256;

// What one file may ask for. The fuzzer lowers them.
struct Budget {
  std::size_t pixels = kMaxPixels;              // of a cel, of a frame, of all tilesets, and of all sheets
  std::uint64_t work = std::uint64_t{1} << 30;  // see Compositor::WorkOf
};

// Ends the work on a file.
struct Fault : std::runtime_error {
  Fault(DiagnosticCode kind, const std::string& message) : std::runtime_error(message), code(kind) {}
  DiagnosticCode code;
};

// Each is printable.
using Warnings = std::vector<std::string>;

// The value is the bytes of a pixel.
enum class ColourMode : std::uint8_t { kIndexed = 1, kGrey = 2, kRgba = 4 };

using Palette = std::array<Pixel, 256>;

enum class LayerKind : std::uint8_t { kImage, kGroup, kTilemap, kUnknown };

struct Layer {
  std::string_view name;
  LayerKind kind = LayerKind::kImage;
  std::optional<std::size_t> parent;  // comes before it
  std::size_t depth = 0;              // groups around it
  int place = 0;                      // among the layers of its group, from the bottom
  bool visible = false;               // by its own switch
  bool background = false;
  bool reference = false;
  BlendMode mode = BlendMode::kNormal;
  int opacity = kOpaque;
  std::uint32_t tileset = 0;
};

struct TileFormat {
  std::size_t bytes = 0;
  std::uint32_t number_mask = 0;
  std::uint32_t x_flip = 0;
  std::uint32_t y_flip = 0;
  std::uint32_t diagonal_flip = 0;
};

// What linked cels share. It stays compressed until it is drawn, so memory does not grow with the frames.
struct CelContent {
  Size size{};  // in pixels, or tiles
  std::optional<TileFormat> tiles;
  std::string_view bytes;
  bool compressed = true;
  std::size_t offset = 0;  // of its chunk in the file
  std::string_view text;   // its user data
};

struct Cel {
  std::size_t layer = 0;
  std::size_t content = 0;
  Point position{};
  int opacity = kOpaque;
  int z_index = 0;
};

struct SpriteFrame {
  int milliseconds = 0;
  std::size_t palette = 0;
  std::vector<Cel> cels;  // by layer
};

struct Tileset {
  Size tile{};
  std::size_t count = 0;
  bool zero_is_empty = true;
  bool external = false;
  std::string pixels;  // one tile below the other
};

struct UserData {
  std::string_view text;
  std::map<std::string_view, std::string> properties;  // the bools, numbers and strings, as JSON
};

struct Tag {
  std::string_view name;
  int from = 0;
  int to = 0;                 // included
  std::size_t direction = 0;  // forward, reverse, ping-pong, or ping-pong in reverse
  int repeat = 0;
  UserData data{};
};

struct SliceKey {
  std::uint32_t frame = 0;
  Rect bounds{};
  std::optional<Rect> centre;
  std::optional<Point> pivot;
};

struct Slice {
  std::string_view name;
  std::vector<SliceKey> keys{};
};

// It points into the file's bytes.
struct Sprite {
  Size size{};
  ColourMode colours = ColourMode::kRgba;
  std::uint8_t transparent_index = 0;
  bool flattens_groups = false;  // each on its own, to be drawn with its opacity and blend mode
  std::vector<Palette> palettes;
  std::vector<Layer> layers;  // from the bottom, a group before its own
  std::vector<CelContent> contents;
  std::vector<SpriteFrame> frames;  // at least one
  std::map<std::uint32_t, Tileset> tilesets;
  std::vector<Tag> tags;  // within the frames; by their starts, the longer first
  std::vector<Slice> slices;
};

// For each layer, whether it is drawn. Never a group.
using LayerSet = std::vector<bool>;

}  // namespace animgraph::art::aseprite
