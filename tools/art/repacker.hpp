// Keeps what `pack` has made in step with the Aseprite files that it came from.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include "animgraph/report.hpp"

namespace animgraph::art {

class Repacker {
 public:
  // From now on it follows the packed exports among these files and what they import, even if those do not load.
  void Follow(std::span<const std::filesystem::path> data_files);

  // Packs each source that is new to it, or was saved since it last looked. True if there was one.
  bool Poll();

  // Of each source's last packing. A source that is gone gives a warning, since what it made plays on.
  Report Problems() const;

 private:
  struct Sprite {
    std::filesystem::path export_file;
    std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>> seen{};  // the source's time and size
    Report report{};
  };

  // By source and folder of the output, so a sprite and its parts are packed once.
  std::map<std::pair<std::filesystem::path, std::filesystem::path>, Sprite> sprites_;
};

}  // namespace animgraph::art
