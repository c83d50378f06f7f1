#include "art/atlases/sparrow.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>
#include <vector>

#include "art/atlases/packed_atlas.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"

namespace animgraph::art {
namespace {

// Adobe Animate puts four digits straight after a symbol's name, so `attack10003` is frame 3 of `attack1`. The sign of
// that is a frame `attack10000`. Zeros alone before the four, as in `walk_00000`, are padding.
void SeparateAnimateNumbers(std::vector<AtlasRegion>& regions) {
  constexpr std::string_view kFirst = "0000";
  constexpr std::string_view kDigits = "0123456789";
  const auto symbol_of = [&](std::string_view name) {
    const std::size_t digits = name.size() - (name.find_last_not_of(kDigits) + 1);
    return digits > kFirst.size() && name[name.size() - digits] != '0' ? name.substr(0, name.size() - kFirst.size())
                                                                       : std::string_view{};
  };
  std::set<std::string, std::less<>> symbols;
  for (const AtlasRegion& region : regions) {
    if (region.name.ends_with(kFirst)) symbols.emplace(symbol_of(region.name));
  }
  for (AtlasRegion& region : regions) {
    const std::string_view symbol = symbol_of(region.name);
    if (!symbol.empty() && symbols.contains(symbol)) region.name.insert(symbol.size(), 1, '_');
  }
}

class SparrowReader {
 public:
  SparrowReader(const XmlFile& xml, Translation& translation) : xml_(xml), translation_(translation) {}

  void Translate() && {
    const pugi::xml_node root = xml_.root();
    if (const pugi::xml_node other = root.child("sprite"); other && !root.child("SubTexture")) {
      return translation_.Error(DiagnosticCode::kUnusableExport, xml_.PlaceOf(other),
                                "this is TexturePacker's generic XML; export as Sparrow / Starling or JSON (Hash)");
    }
    std::vector<AtlasRegion> regions;
    for (const pugi::xml_node element : root.children("SubTexture")) {
      if (!translation_.HasRoomForFrames(1, xml_.PlaceOf(element))) return;
      regions.push_back(ReadRegion(element));
    }
    SeparateAnimateNumbers(regions);
    PackedAtlas atlas{translation_, xml_.PlaceOf(root)};
    atlas.StartPage(xml_.PlaceOf(root, "imagePath"), Image(), std::nullopt);
    for (const AtlasRegion& region : regions) atlas.Add(region);
    atlas.End();
  }

 private:
  // Engines are handed the picture and never read `imagePath`, so it is often stale after a renaming.
  std::string Image() const {
    const std::filesystem::path file = tools::FromUtf8(translation_.path());
    std::string named = xml_.root().attribute("imagePath").value();
    std::string namesake = tools::ToUtf8(file.stem()) + ".png";
    const auto exists = [&file](const std::string& image) {
      std::error_code ignored;
      return std::filesystem::is_regular_file(PathNamedIn(file, image), ignored);
    };
    if (!named.empty() && (exists(named) || !exists(namesake))) return named;
    translation_.Warn(xml_.PlaceOf(xml_.root(), "imagePath"),
                      tools::Concat(named.empty() ? "this atlas names no image" : "there is no " + QuoteName(named),
                                    ", so ", QuoteName(namesake), " is assumed"));
    return namesake;
  }

  int Pixels(pugi::xml_node element, const char* attribute) {
    const double number = xml_.Number(element, attribute, kMaxCoordinate).value_or(0);
    if (number != std::round(number) && !std::exchange(has_fractions_, true)) {
      translation_.Warn(xml_.PlaceOf(element, attribute),
                        "this and any other fractions of a pixel are rounded; export at scale 1 to avoid them");
    }
    return static_cast<int>(std::lround(number));
  }

  int Length(pugi::xml_node element, const char* attribute) {
    const int pixels = Pixels(element, attribute);
    if (pixels < 0) {
      translation_.Error(DiagnosticCode::kBadValue, xml_.PlaceOf(element, attribute),
                         QuoteName(attribute) + " must be 0 or more");
    }
    return pixels;
  }

  bool Flag(pugi::xml_node element, const char* attribute) const {
    const std::string word = tools::LowerCase(std::string{tools::Trimmed(element.attribute(attribute).value())});
    if (word == "true" || word == "1") return true;
    if (!word.empty() && word != "false" && word != "0") {
      translation_.Error(DiagnosticCode::kBadValue, xml_.PlaceOf(element, attribute),
                         tools::Concat(QuoteName(attribute), " must be true or false, but is ", QuoteName(word)));
    }
    return false;
  }

  AtlasRegion ReadRegion(pugi::xml_node element) {
    AtlasRegion region{.place = xml_.PlaceOf(element),
                       .name = element.attribute("name").value(),
                       .corner = {Length(element, "x"), Length(element, "y")},
                       .upright = {Length(element, "width"), Length(element, "height")}};
    if (Flag(element, "rotated")) {
      region.turn = StoredTurn::kClockwise;
      std::swap(region.upright.w, region.upright.h);  // they were those of the area in the sheet
    }
    const Size frame{Pixels(element, "frameWidth"), Pixels(element, "frameHeight")};
    const bool is_trimmed = frame.w > 0 && frame.h > 0;
    region.whole = is_trimmed ? frame : region.upright;
    if (is_trimmed) region.offset = {-Pixels(element, "frameX"), -Pixels(element, "frameY")};
    const std::optional<double> pivot_x = xml_.Number(element, "pivotX", kMaxCoordinate);
    const std::optional<double> pivot_y = xml_.Number(element, "pivotY", kMaxCoordinate);
    if (pivot_x || pivot_y) region.pivot = {pivot_x.value_or(0), pivot_y.value_or(0)};
    if ((Flag(element, "flipX") || Flag(element, "flipY")) && !std::exchange(has_flips_, true)) {
      translation_.Warn(region.place,
                        "'flipX' and 'flipY' are left out, here and on any other frame; a clip with "
                        "'mirrorOf' is flipped left to right");
    }
    return region;
  }

  const XmlFile& xml_;
  Translation& translation_;
  bool has_fractions_ = false;
  bool has_flips_ = false;
};

}  // namespace

void TranslateSparrow(const XmlFile& xml, Translation& translation) { SparrowReader{xml, translation}.Translate(); }

void SpreadSparrowPivots(BankDefinition& bank) {
  for (ClipDefinition& clip : bank.animations) {
    const auto first = std::find_if(clip.frames.begin(), clip.frames.end(),
                                    [](const FrameDefinition& frame) { return frame.hot_spot.has_value(); });
    if (first == clip.frames.end()) continue;
    clip.hot_spot = first->hot_spot;
    for (FrameDefinition& frame : clip.frames) {
      if (frame.hot_spot == clip.hot_spot) frame.hot_spot.reset();
    }
  }
}

}  // namespace animgraph::art
