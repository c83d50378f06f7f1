#include "preview/editing/document.hpp"

#include <system_error>
#include <utility>

#include "animgraph/messages.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"

namespace animgraph::editing {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr std::string_view kLittleEndianMark = "\xFF\xFE";
constexpr std::string_view kBigEndianMark = "\xFE\xFF";

std::string_view ByteOrderMarkOf(std::string_view bytes) {
  for (const std::string_view mark : {kUtf8Mark, kLittleEndianMark, kBigEndianMark}) {
    if (bytes.starts_with(mark)) return mark;
  }
  return {};
}

}  // namespace

Document::Document(std::filesystem::path path, std::string fresh_bytes)
    : path_(std::move(path)), on_disk_(tools::ReadBytes(path_)), base_(on_disk_.value_or(std::move(fresh_bytes))) {
  SetBytes(base_);
}

bool Document::Look() { return std::exchange(on_disk_, tools::ReadBytes(path_)) != on_disk_; }

void Document::SetBytes(std::string bytes) {
  bytes_ = std::move(bytes);
  disputed_ = disputed_ && unsaved();
  const SourceText decoded{bytes_, {}};
  // Decoding would also turn a lone carriage return into a line feed, so UTF-8 is taken as it is.
  const std::size_t mark = ByteOrderMarkOf(bytes_).size();
  json_ = JsonText{mark == kBigEndianMark.size() || !decoded.report().ok() ? std::string{decoded.text()}
                                                                           : bytes_.substr(mark)};
}

std::string Document::Encoded(const JsonText& json) const {
  const std::string_view mark = ByteOrderMarkOf(bytes_);
  std::string bytes{mark};
  if (mark.size() != kBigEndianMark.size()) return bytes + json.text();
  for (const char16_t unit : tools::FromUtf8(json.text()).u16string()) {
    const int first_shift = mark == kBigEndianMark ? 8 : 0;
    bytes += {static_cast<char>(unit >> first_shift), static_cast<char>(unit >> (8 - first_shift))};
  }
  return bytes;
}

void Document::Rebase() {
  base_ = on_disk_.value_or(base_);
  disputed_ = false;
}

}  // namespace animgraph::editing
