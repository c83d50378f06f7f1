// The flags for a new character, which `init` and the editor share.
#pragma once

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cctype>
#include <string>

#include "art/plain/strip_name.hpp"
#include "art/starter/arguments.hpp"

namespace animgraph::art {

inline std::string WhyNoId(const std::string& id) {
  const auto is_allowed = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  return std::all_of(id.begin(), id.end(), is_allowed) ? "" : "use ASCII letters, digits and _";
}

inline void AddStarterFlags(CLI::App& command, StarterArguments& arguments) {
  command.add_option("--out", arguments.folder, "Where to write them; by default beside the art")->type_name("FOLDER");
  command
      .add_option("--id", arguments.id, "The bank's id, which also starts the other names; by default the art's name")
      ->type_name("NAME")
      ->check(WhyNoId);
  CLI::Option* grid = command.add_option("--grid", arguments.cell, "The size of one frame of a picture, in pixels")
                          ->type_name("WxH")
                          ->check([](const std::string& text) {
                            return ParseCellSize(text) ? "" : "give a width and a height, as in 48x48";
                          });
  const CLI::Validator pixels = CLI::Range(0, 10'000).description("");
  command.add_option("--spacing", arguments.spacing, "Pixels between frames")
      ->type_name("N")
      ->check(pixels)
      ->needs(grid);
  command.add_option("--margin", arguments.margin, "Pixels before the first")
      ->type_name("N")
      ->check(pixels)
      ->needs(grid);
  command.add_option("--names", arguments.row_names, "Of a picture's rows, as in idle,walk_left,walk_right")
      ->type_name("LIST")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->needs(grid);
}

}  // namespace animgraph::art
