// Writes named areas of sheets as TexturePacker does for Phaser 3, so that the library groups them into clips.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "animgraph/geometry.hpp"
#include "art/translation.hpp"

namespace animgraph::art {

enum class StoredTurn { kNone, kClockwise, kAnticlockwise };

struct AtlasRegion {
  SourcePlace place{};
  std::string name{};
  Point corner{};  // the top left of its area in the sheet
  Size upright{};  // of the kept pixels
  StoredTurn turn = StoredTurn::kNone;
  Point offset{};                             // of the kept pixels, from the top left of the untrimmed picture
  Size whole{};                               // of the untrimmed picture
  std::optional<BasicPoint<double>> pivot{};  // in pixels of the untrimmed picture
};

class PackedAtlas {
 public:
  PackedAtlas(Translation& translation, const SourcePlace& start);

  void StartPage(const SourcePlace& place, std::string_view image, std::optional<Size> size);
  void Add(const AtlasRegion& region);  // to the latest page
  void End();

 private:
  Translation& translation_;
  SourcePlace start_;
  bool has_page_ = false;
};

}  // namespace animgraph::art
