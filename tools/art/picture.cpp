#include "art/picture.hpp"

#include <stb_image_write.h>

namespace animgraph::art {

std::string EncodePng(const Picture& picture) {
  std::string png;
  const auto append = [](void* to, void* bytes, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
  };
  stbi_write_png_to_func(append, &png, picture.size.w, picture.size.h, sizeof(Pixel), picture.pixels.data(), 0);
  return png;
}

}  // namespace animgraph::art
