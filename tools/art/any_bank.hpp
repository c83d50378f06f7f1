// A bank or a graph from a text file of any format that the tools read. Formats are told by their content.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "animgraph/report.hpp"
#include "common/data_files.hpp"

namespace animgraph::art {

// An Olympe graph, as the text of one of ours that loads.
struct ConvertedGraph {
  std::string json;
};

// The first stands for a failure.
using BankOrGraph = std::variant<std::monostate, tools::BankFile, ConvertedGraph>;

// Reads what the library does, and also Tiled's XML, Sparrow XML, a libGDX atlas or an Olympe bank, which have
// `is_export` and `is_converted` set. The definition compiles. Its sheets' paths start where `path` does, so
// `art/hero.xml` gives `art/hero.png`. Nothing, with an error, for any other file.
std::optional<tools::BankFile> ReadAnyBank(const std::string& path, Report& report);

// The same, or an Olympe graph.
BankOrGraph ReadAnyFile(const std::string& path, Report& report);

// For the bytes of `path`. Nothing, and no diagnostic, unless they are of a format that only the tools read.
std::optional<BankOrGraph> ConvertBytes(std::string_view bytes, const std::string& path, Report& report);

}  // namespace animgraph::art
