#include "art/aseprite/palette.hpp"

namespace animgraph::art::aseprite {

void ReadPalette(Bytes chunk, Palette& palette) {
  const std::size_t size = chunk.Dword();
  const std::uint64_t first = chunk.Dword();
  const std::uint64_t last = chunk.Dword();
  chunk.Take(8);
  for (std::size_t index = size; size > 0 && index < palette.size(); ++index) palette[index] = {};
  for (std::uint64_t index = first; index <= last; ++index) {
    const bool has_name = (chunk.Word() & 1) != 0;
    const Pixel colour{chunk.Byte(), chunk.Byte(), chunk.Byte(), chunk.Byte()};
    if (has_name) chunk.Text();
    if (index < palette.size()) palette[static_cast<std::size_t>(index)] = colour;
  }
}

void ReadOldPalette(Bytes chunk, bool six_bits, Palette& palette) {
  const auto channel = [&] {
    const std::uint8_t value = chunk.Byte();
    return six_bits ? static_cast<std::uint8_t>(value << 2 | value >> 4) : value;
  };
  std::size_t index = 0;
  for (int packets = chunk.Word(); packets > 0; --packets) {
    index += chunk.Byte();
    const int count = chunk.Byte();
    for (int left = count == 0 ? 256 : count; left > 0; --left, ++index) {
      const Pixel colour{channel(), channel(), channel(), kOpaque};
      if (index < palette.size()) palette[index] = colour;
    }
  }
}

}  // namespace animgraph::art::aseprite
