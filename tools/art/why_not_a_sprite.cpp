#include "art/why_not_a_sprite.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include "animgraph/messages.hpp"
#include "art/pack.hpp"
#include "art/picture.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"

namespace animgraph::art {

std::string WhyNotASprite(const std::filesystem::path& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored))
    return "this is a folder; name the files in it, as in " + QuoteName(tools::ToUtf8(path / "*.aseprite"));
  if (!std::filesystem::is_regular_file(path, ignored)) return "this is no ordinary file; save the sprite as one";
  std::ifstream file{path, std::ios::binary};
  if (!file.is_open()) return {};
  std::array<char, 64> bytes{};
  const std::string_view start{bytes.data(), static_cast<std::size_t>(file.read(bytes.data(), bytes.size()).gcount())};
  const std::string extension = tools::LowerCase(tools::ToUtf8(path.extension()));
  const auto is_any = [&](std::initializer_list<std::string_view> extensions) {
    return std::find(extensions.begin(), extensions.end(), extension) != extensions.end();
  };
  if (start.empty()) return "this file is empty; save the sprite again";
  if (start.starts_with("version https://git-lfs"))
    return "this is only Git LFS's pointer to a file; run 'git lfs pull'";
  if (start.starts_with("ASEF")) return "this is a set of Adobe's colour swatches, not a sprite from Aseprite";
  if (is_any({".psd", ".kra", ".xcf", ".ora", ".pxo", ".piskel", ".pyxel"}))
    return "pack reads only Aseprite's files; export a sheet from this file's editor, and give that to 'animgraph "
           "init'";
  if (SizeOfPicture(path))
    return "this is a picture, which needs no packing; 'animgraph init' makes clips of a sheet, with '--grid WxH'";
  if (const auto recipe = RecipeOf(path))
    return "this was made by pack; its source is " + QuoteName(tools::ToUtf8(recipe->source));
  if (is_any({".json", ".tsj", ".tmj", ".tsx", ".tmx", ".xml", ".atlas"}))
    return "pack reads only Aseprite's .aseprite and .ase files; give an export or an atlas to 'animgraph init'";
  return "this is no Aseprite file, or its start is damaged; pack reads the .aseprite and .ase files that Aseprite "
         "saves";
}

}  // namespace animgraph::art
