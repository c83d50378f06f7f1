// stb_image, compiled here so that what it allocates can be held against the size that a file declares.
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <memory>
#include <string_view>

#include "art/picture.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"

namespace animgraph::art {
namespace {

// Of the file that this thread is decoding.
struct Decoding {
  std::ifstream file;
  std::size_t largest_block = 0;  // bytes
  bool asked_too_much = false;
  bool read_past_end = false;
};

thread_local Decoding* decoding = nullptr;

void* Reallocate(void* block, std::size_t bytes) {
  decoding->asked_too_much = decoding->asked_too_much || bytes > decoding->largest_block;
  return decoding->asked_too_much ? nullptr : std::realloc(block, bytes);
}

void* Allocate(std::size_t bytes) { return Reallocate(nullptr, bytes); }

}  // namespace
}  // namespace animgraph::art

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_PNG
#define STBI_ONLY_GIF
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_ONLY_JPEG
#define STBI_MALLOC animgraph::art::Allocate
#define STBI_REALLOC animgraph::art::Reallocate
#define STBI_FREE std::free
#include <stb_image.h>

namespace animgraph::art {
namespace {

constexpr std::size_t kTablesOfADecoder = std::size_t{1} << 20;  // bytes

constexpr stbi_io_callbacks kReading{
    [](void* /*user*/, char* bytes, int count) {
      const auto got = static_cast<int>(decoding->file.read(bytes, count).gcount());
      decoding->read_past_end = decoding->read_past_end || (got == 0 && count > 0);
      return got;
    },
    [](void* /*user*/, int count) { decoding->file.seekg(count, std::ios::cur); },
    [](void* /*user*/) { return decoding->file.peek() == std::ifstream::traits_type::eof() ? 1 : 0; }};

// A pipe or a device counts as empty.
Decoding Open(const std::filesystem::path& path, std::size_t largest_block) {
  std::error_code ignored;
  return {std::filesystem::is_regular_file(path, ignored) ? std::ifstream{path, std::ios::binary} : std::ifstream{},
          largest_block};
}

}  // namespace

std::optional<Size> SizeOfPicture(const std::filesystem::path& path) {
  Decoding current = Open(path, kTablesOfADecoder);
  Size size;
  decoding = &current;
  const bool known = stbi_info_from_callbacks(&kReading, nullptr, &size.w, &size.h, nullptr) != 0;
  decoding = nullptr;
  return known && size.w > 0 && size.h > 0 ? std::optional{size} : std::nullopt;
}

std::optional<Picture> ReadPicture(const std::filesystem::path& path, Report& report) {
  const auto fail = [&](DiagnosticCode code, std::string message) {
    report.Append(tools::FileError(code, std::move(message), tools::ToUtf8(path)));
    return std::nullopt;
  };
  const std::string too_large = tools::Concat("this picture has too many pixels; the most is ", kMaxPixels);
  Size size = SizeOfPicture(path).value_or(Size{});
  const std::size_t pixels = static_cast<std::size_t>(size.w) * static_cast<std::size_t>(size.h);
  if (pixels > kMaxPixels) return fail(DiagnosticCode::kLimit, too_large);
  // Four channels of 16 bits and a byte for each row, in a buffer that doubles as it grows.
  Decoding current = Open(path, pixels * 9 * 2 + kTablesOfADecoder);
  decoding = &current;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> bytes{
      stbi_load_from_callbacks(&kReading, nullptr, &size.w, &size.h, nullptr, sizeof(Pixel)), stbi_image_free};
  decoding = nullptr;
  const std::string_view reason = bytes || stbi_failure_reason() == nullptr ? "" : stbi_failure_reason();
  if (reason == "too large") return fail(DiagnosticCode::kLimit, too_large);
  if (pixels == 0)
    return fail(DiagnosticCode::kUnreadableFile,
                "this is no PNG, GIF, BMP, TGA or JPEG picture, or is damaged; save it as PNG");
  if (current.asked_too_much)
    return fail(DiagnosticCode::kUnreadableFile, "this picture is damaged: it has far more data than pixels");
  if (reason == "outofmem") return fail(DiagnosticCode::kLimit, "there is not enough memory to read this picture");
  if (!bytes || current.read_past_end)
    return fail(DiagnosticCode::kUnreadableFile, "this picture is damaged or cut short");
  Picture picture{size};
  std::memcpy(static_cast<void*>(picture.pixels.data()), bytes.get(), picture.pixels.size() * sizeof(Pixel));
  return picture;
}

}  // namespace animgraph::art
