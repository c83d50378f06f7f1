// A new character's first files, from art of any format.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "art/plain/strips.hpp"
#include "art/starter/arguments.hpp"
#include "common/output.hpp"

namespace animgraph::art {

struct StarterOptions {
  std::filesystem::path folder{};  // empty for the art's
  std::string id{};                // empty for one made of the art's name
  Grid grid{};                     // these two are for pictures
  std::vector<std::string> row_names{};
};

StarterOptions OptionsFrom(const StarterArguments& arguments);

struct Starter {
  std::string id{};  // the bank's; the graph's has `_fsm` after it
  tools::OutputFile bank{};
  tools::OutputFile graph{};
  std::vector<tools::OutputFile> packed{};  // the sheet and the export of an Aseprite file
  std::vector<std::filesystem::path> inputs{};

  std::size_t clips = 0;  // of the art
  std::size_t clips_played = 0;
  std::vector<std::string> directions{};
  std::vector<GuessedCell> guesses{};
};

// `art` is a file, or a folder of strips. It writes nothing. Nothing on errors.
std::optional<Starter> MakeStarter(const std::filesystem::path& art, const StarterOptions& options, Report& report);

// All of its files or none. It replaces no bank or graph.
Report WriteStarter(const Starter& starter);

}  // namespace animgraph::art
