#include "art/picture.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <cstring>
#include <memory>

#include "common/data_files.hpp"
#include "common/text.hpp"

namespace animgraph::art {

constexpr int kChannels = sizeof(Pixel);

std::optional<Size> SizeOfPicture(const std::filesystem::path& path) {
  std::error_code ignored;
  Size size;
  const bool known = std::filesystem::is_regular_file(path, ignored) &&
                     stbi_info(tools::ToUtf8(path).c_str(), &size.w, &size.h, nullptr) != 0;
  return known && size.w > 0 && size.h > 0 ? std::optional{size} : std::nullopt;
}

std::optional<Picture> ReadPicture(const std::filesystem::path& path, Report& report) {
  const std::string name = tools::ToUtf8(path);
  const auto fail = [&](DiagnosticCode code, std::string message) {
    report.Append(tools::FileError(code, std::move(message), name));
    return std::nullopt;
  };
  std::optional<Size> size = SizeOfPicture(path);
  if (!size)
    return fail(DiagnosticCode::kUnreadableFile, "this is no PNG, GIF, BMP, TGA or JPEG picture, or is damaged");
  if (static_cast<std::size_t>(size->w) * static_cast<std::size_t>(size->h) > kMaxPixels) {
    return fail(DiagnosticCode::kLimit,
                tools::Concat("this picture has ", size->w, " by ", size->h, " pixels; the most is ", kMaxPixels));
  }
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> bytes{
      stbi_load(name.c_str(), &size->w, &size->h, nullptr, kChannels), stbi_image_free};
  if (!bytes) return fail(DiagnosticCode::kUnreadableFile, "this picture is damaged or cut short");
  Picture picture{*size};
  std::memcpy(static_cast<void*>(picture.pixels.data()), bytes.get(), picture.pixels.size() * sizeof(Pixel));
  return picture;
}

std::string EncodePng(const Picture& picture) {
  std::string png;
  const auto append = [](void* to, void* bytes, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
  };
  stbi_write_png_to_func(append, &png, picture.size.w, picture.size.h, kChannels, picture.pixels.data(), 0);
  return png;
}

}  // namespace animgraph::art
