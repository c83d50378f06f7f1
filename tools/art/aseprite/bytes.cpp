#include "art/aseprite/bytes.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <new>

#include "common/text.hpp"

namespace animgraph::art::aseprite {

std::string_view Bytes::Take(std::size_t count) {
  if (count > rest_.size()) Damaged("is cut short");
  const std::string_view taken = rest_.substr(0, count);
  rest_.remove_prefix(count);
  return taken;
}

std::string Bytes::Inflate(std::size_t size) {
  constexpr std::size_t kBestRatio = 1032;  // of deflate
  const std::string_view packed = Take(rest_.size());
  if (size / kBestRatio > packed.size()) Damaged("has fewer pixels than its size says");
  std::string bytes(size + 1, '\0');
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(bytes.size());
  if (inflateInit(&stream) != Z_OK) throw std::bad_alloc{};
  const int status = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  if (status == Z_MEM_ERROR) throw std::bad_alloc{};
  // A stream that only lacks its end is whole, and Aseprite opens it.
  if (status != Z_STREAM_END && status != Z_BUF_ERROR) Damaged("has pixels that cannot be decompressed");
  if (stream.total_out != size)
    Damaged(tools::Concat("has ", stream.total_out < size ? "fewer" : "more", " pixels than its size says"));
  bytes.pop_back();
  return bytes;
}

void Bytes::Damaged(std::string_view fault) const {
  throw Fault{DiagnosticCode::kUnreadableFile,
              tools::Concat("this file is damaged: the ", what_, " at byte ", offset_, " ", fault)};
}

void Bytes::OverLimit(std::string_view fault, std::size_t most) const {
  throw Fault{DiagnosticCode::kLimit,
              tools::Concat("the ", what_, " at byte ", offset_, " ", fault, "; the most is ", most)};
}

}  // namespace animgraph::art::aseprite
