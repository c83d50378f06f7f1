// A bank from a text file of any format that the tools read.
#pragma once

#include <optional>
#include <string>

#include "animgraph/report.hpp"
#include "common/data_files.hpp"

namespace animgraph::art {

// Reads what the library does, and also Tiled's XML, Sparrow XML, a libGDX atlas or an Olympe bank, which are told by
// their content and have `is_export` and `is_converted` set. The definition compiles. Its sheets' paths start where
// `path` does, so `art/hero.xml` gives `art/hero.png`. Nothing, with an error, for any other file.
std::optional<tools::BankFile> ReadAnyBank(const std::string& path, Report& report);

}  // namespace animgraph::art
