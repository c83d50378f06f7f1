#include "art/atlases/libgdx.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <map>
#include <utility>
#include <vector>

#include "art/atlases/packed_atlas.hpp"
#include "common/text.hpp"

namespace animgraph::art {
namespace {

// All of its views are parts of the file's text, so they tell places too.
struct AtlasLine {
  std::string_view text;  // trimmed
  std::string_view key;   // empty in a line that is a name
  std::string_view value;
};

AtlasLine TakeAtlasLine(std::string_view& rest) {
  const std::size_t end = std::min(rest.find('\n'), rest.size());
  const std::string_view text = tools::Trimmed(rest.substr(0, end));
  rest.remove_prefix(std::min(end + 1, rest.size()));
  const std::size_t colon = text.find(':');
  const bool is_drive = colon == 1 && text.find_first_of("/\\") == 2;
  if (colon == std::string_view::npos || is_drive) return {text, {}, {}};
  return {text, tools::Trimmed(text.substr(0, colon)), tools::Trimmed(text.substr(colon + 1))};
}

// A name, and the lines below it: a page or a region.
struct AtlasBlock {
  static constexpr std::array<std::string_view, 10> kKeys{"xy",      "size",   "bounds", "orig", "offset",
                                                          "offsets", "rotate", "index",  "pma",  "filter"};

  const AtlasLine* Find(std::string_view key) const {
    const auto found = lines.find(key);
    return found == lines.end() ? nullptr : &found->second;
  }

  // Of those that only a region has.
  int CountRegionKeys() const {
    int count = 0;
    for (const std::string_view key : {"orig", "offset", "offsets", "rotate", "index"}) count += Find(key) ? 1 : 0;
    return count;
  }

  std::string_view name{};
  bool follows_gap = false;
  std::map<std::string_view, AtlasLine> lines{};  // only those of kKeys
};

class LibgdxReader {
 public:
  LibgdxReader(const SourceText& source, Translation& translation) : source_(source), translation_(translation) {}

  void Translate() && {
    AtlasBlock block;
    bool follows_gap = true;
    for (std::string_view rest = source_.text(); !rest.empty() && !translation_.failed();) {
      const AtlasLine line = TakeAtlasLine(rest);
      if (line.key.empty() && !line.text.empty()) {
        Read(std::exchange(block, {line.text, follows_gap}));
      } else if (std::count(AtlasBlock::kKeys.begin(), AtlasBlock::kKeys.end(), line.key) > 0 &&
                 !block.lines.emplace(line.key, line).second) {
        Fail(line.text, QuoteName(line.key) + " is given twice; a region's name is missing above, or has a colon");
      }
      follows_gap = line.text.empty() || (follows_gap && block.name.empty());
    }
    // The old layout gives every region the same keys.
    if (block.Find("xy") != nullptr && block.CountRegionKeys() < keys_of_previous_) {
      translation_.Warn(PlaceOf(block.name),
                        "the last region has fewer keys than the one before it, so the file may be cut short");
    }
    if (!translation_.failed()) Read(block);
    Write();
  }

 private:
  struct Page {
    std::string_view image;
    std::optional<Size> size{};
    std::vector<std::pair<AtlasRegion, int>> regions{};  // each with its index, or -1
  };

  SourcePlace PlaceOf(std::string_view part) const {
    return source_.PlaceAt(static_cast<std::size_t>(part.data() - source_.text().data()));
  }

  void Fail(std::string_view part, std::string message) const {
    translation_.Error(DiagnosticCode::kUnusableExport, PlaceOf(part), std::move(message));
  }

  // Nothing if the block lacks the key.
  template <std::size_t kCount>
  std::optional<std::array<int, kCount>> Numbers(const AtlasBlock& block, std::string_view key,
                                                 int least = -kMaxCoordinate) const {
    const AtlasLine* line = block.Find(key);
    if (line == nullptr) return std::nullopt;
    std::array<int, kCount> numbers{};
    std::string_view rest = line->value;
    for (int& number : numbers) {
      const std::size_t comma = &number == &numbers.back() ? rest.size() : std::min(rest.find(','), rest.size());
      const std::string_view text = tools::Trimmed(rest.substr(0, comma));
      const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
      if (error != std::errc{} || end != text.data() + text.size() || number < least || number > kMaxCoordinate) {
        translation_.Error(DiagnosticCode::kBadValue, PlaceOf(text),
                           tools::Concat(QuoteName(key), " needs ", tools::Counted(kCount, "whole number"), " from ",
                                         least, " to ", kMaxCoordinate, kCount > 1 ? ", with commas between" : ""));
        return std::array<int, kCount>{};
      }
      rest.remove_prefix(std::min(comma + 1, rest.size()));
    }
    return numbers;
  }

  // libGDX tells a page by the blank line before it. The keys tell it too, and survive an editor's changes.
  void Read(const AtlasBlock& block) {
    const AtlasLine* position = block.Find(block.Find("bounds") != nullptr ? "bounds" : "xy");
    if (position != nullptr && pages_.empty()) {
      Fail(position->text, "a region must follow the file name of its page's image, and its own name");
    } else if (position != nullptr) {
      ReadRegion(block);
      keys_of_previous_ = block.CountRegionKeys();
    } else if ((block.follows_gap || block.Find("filter") != nullptr) && block.CountRegionKeys() == 0) {
      if (!block.name.empty()) ReadPage(block);
    } else if (!block.name.empty()) {
      Fail(block.name, tools::Concat("region ", QuoteName(block.name), " has neither 'bounds' nor 'xy'"));
    }
  }

  void ReadPage(const AtlasBlock& block) {
    if (!pages_.empty() && pages_.back().regions.empty()) pages_.pop_back();
    Page& page = pages_.emplace_back(Page{block.name});
    if (const auto size = Numbers<2>(block, "size", 0); size && (*size)[0] > 0) page.size = {(*size)[0], (*size)[1]};
    if (const AtlasLine* pma = block.Find("pma"); pma != nullptr && pma->value == "true") {
      translation_.Warn(PlaceOf(pma->text), tools::Concat(QuoteName(block.name), " has premultiplied alpha, which a ",
                                                          "bank cannot say; draw it so, or its edges will be dark"));
    }
  }

  StoredTurn TurnOf(const AtlasBlock& block) const {
    const AtlasLine* line = block.Find("rotate");
    const std::string angle = line != nullptr ? tools::LowerCase(std::string{line->value}) : "0";
    if (angle == "true" || angle == "90") return StoredTurn::kAnticlockwise;
    if (angle == "270" || angle == "-90") return StoredTurn::kClockwise;
    if (angle != "false" && angle != "0") {
      Fail(line->value, tools::Concat("'rotate' is ", QuoteName(line->value), ", but a frame can only be turned by 90 ",
                                      "or 270 degrees; pack it as a rectangle, or without rotation"));
    }
    return StoredTurn::kNone;
  }

  void ReadRegion(const AtlasBlock& block) {
    AtlasRegion region{.place = PlaceOf(block.name), .name = std::string{block.name}, .turn = TurnOf(block)};
    if (!translation_.HasRoomForFrames(1, region.place)) return;
    if (const auto bounds = Numbers<4>(block, "bounds", 0)) {
      const auto [x, y, w, h] = *bounds;
      region.corner = {x, y};
      region.upright = {w, h};
    } else if (const auto size = Numbers<2>(block, "size", 0)) {
      const auto [x, y] = *Numbers<2>(block, "xy", 0);
      region.corner = {x, y};
      region.upright = {(*size)[0], (*size)[1]};
    } else {
      return Fail(block.name, tools::Concat("region ", QuoteName(block.name), " has no 'size'"));
    }
    const auto offset = Numbers<2>(block, "offset").value_or(std::array{0, 0});
    const auto original = Numbers<2>(block, "orig", 0).value_or(std::array{0, 0});
    const auto [left, bottom, w, h] =
        Numbers<4>(block, "offsets").value_or(std::array{offset[0], offset[1], original[0], original[1]});
    region.whole = w == 0 && h == 0 ? region.upright : Size{w, h};
    region.offset = {left, region.whole.h - region.upright.h - bottom};
    const int index = Numbers<1>(block, "index", -1).value_or(std::array{-1})[0];
    if (index >= 0) highest_index_[region.name] = std::max(highest_index_[region.name], index);
    pages_.back().regions.emplace_back(std::move(region), index);
  }

  // The packer took each index off the end of a name, so it goes back there. A namesake without one comes last.
  void Write() {
    PackedAtlas atlas{translation_, source_.PlaceAt(0)};
    for (Page& page : pages_) {
      atlas.StartPage(PlaceOf(page.image), page.image, page.size);
      for (auto& [region, index] : page.regions) {
        if (const auto highest = highest_index_.find(region.name); highest != highest_index_.end())
          region.name += tools::Concat('_', index >= 0 ? index : highest->second + 1);
        atlas.Add(region);
      }
    }
    atlas.End();
  }

  const SourceText& source_;
  Translation& translation_;
  std::vector<Page> pages_;
  std::map<std::string, int> highest_index_;  // by name
  int keys_of_previous_ = 0;
};

}  // namespace

bool IsLibgdxAtlas(std::string_view text) {
  while (!text.empty()) {
    const AtlasLine line = TakeAtlasLine(text);
    if (line.key == "filter") return true;
    if ((line.key == "xy" || line.key == "bounds") && line.value.find_first_of("0123456789") == 0) return true;
  }
  return false;
}

void TranslateLibgdx(const SourceText& source, Translation& translation) {
  LibgdxReader{source, translation}.Translate();
}

}  // namespace animgraph::art
