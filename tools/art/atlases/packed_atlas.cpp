#include "art/atlases/packed_atlas.hpp"

#include <algorithm>
#include <utility>

#include "common/json_items.hpp"
#include "common/text.hpp"

namespace animgraph::art {
namespace {

std::string SizeMembers(Size size) { return tools::Concat(R"("w":)", size.w, R"(,"h":)", size.h); }
std::string PointMembers(const auto& x, const auto& y) { return tools::Concat(R"("x":)", x, R"(,"y":)", y); }

}  // namespace

PackedAtlas::PackedAtlas(Translation& translation, const SourcePlace& start)
    : translation_(translation), start_(start) {
  translation_.AddLine(start_, R"({"textures": [)");
}

void PackedAtlas::StartPage(const SourcePlace& place, std::string_view image, std::optional<Size> size) {
  translation_.AddLine(place,
                       tools::Concat(std::exchange(has_page_, true) ? "]}, {" : "{",
                                     JsonMember("image", translation_.SheetPath(image, place)),
                                     size ? JsonMember("size", '{' + SizeMembers(*size) + '}') : "", R"("frames": [)"));
}

void PackedAtlas::Add(const AtlasRegion& region) {
  std::string members = JsonMember("filename", tools::JsonString(region.name)) +
                        JsonMember("frame", '{' + PointMembers(region.corner.x, region.corner.y) + ',' +
                                                SizeMembers(region.upright) + '}') +
                        JsonMember("trimmed", "true") +
                        JsonMember("spriteSourceSize", '{' + PointMembers(region.offset.x, region.offset.y) + '}');
  if (region.turn != StoredTurn::kNone)
    members += JsonMember("rotated", region.turn == StoredTurn::kClockwise ? "true" : R"("anticlockwise")");
  Size whole = region.whole;
  if (region.pivot) {
    whole = {std::max(whole.w, 1), std::max(whole.h, 1)};  // TexturePacker's pivot is a fraction of it
    const auto fraction = [](double pixels, int size) { return tools::Rounded(pixels / size, 17); };
    members += JsonMember(
        "pivot", '{' + PointMembers(fraction(region.pivot->x, whole.w), fraction(region.pivot->y, whole.h)) + '}');
  }
  translation_.AddLine(region.place, '{' + members + JsonMember("sourceSize", '{' + SizeMembers(whole) + '}') + "},");
}

void PackedAtlas::End() {
  if (!translation_.has_frames() && !translation_.failed())
    translation_.Error(DiagnosticCode::kNoAnimations, start_, "the atlas has no frames");
  translation_.AddLine(start_, "]}]}");
}

}  // namespace animgraph::art
