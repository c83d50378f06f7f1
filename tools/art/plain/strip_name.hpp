// What the name of a strip's file says.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "animgraph/geometry.hpp"

namespace animgraph::art {

// Reads `48x32`. Nothing for any other text.
std::optional<Size> ParseCellSize(std::string_view text);

struct StripName {
  // `stem` is the file's name without its extension.
  explicit StripName(const std::string& stem);

  std::string clip;             // without the two below, and without a last word such as `sheet`
  std::optional<Size> cell{};   // as in `Run (32x32)`
  std::optional<int> frames{};  // as in `run_strip8`

  // `clip` again, if it ends in a number: `run_07` gives `run` and 7.
  std::string series;
  std::optional<int> number{};
};

}  // namespace animgraph::art
