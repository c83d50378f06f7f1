// The files of art tools and engines that the library does not read, and what to do with each.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "animgraph/detail/load/resemblance.hpp"

namespace animgraph::detail {

struct OtherFormat {
  std::string_view what;
  std::string_view advice;
  std::array<std::string_view, 7> extensions{};
  std::array<std::string_view, 3> signs{};  // patterns for the file's first bytes
  std::size_t signs_at = 0;                 // bytes before those

  // It follows "this is" or a file's name and "is".
  std::string Describe() const { return Join({what, "; ", advice}); }
};

inline constexpr std::size_t kSignBytes = 4096;

inline constexpr std::string_view kConvertIt =
    "make a bank of it with 'animgraph convert FILE --out BANK', or a bank and a graph with 'animgraph init FILE'";
inline constexpr std::string_view kStartFromTheArt =
    "start from the art that it uses, with 'animgraph init FILE', or for a plain sheet 'animgraph init PICTURE --grid "
    "48x48'";
inline constexpr std::string_view kRenderIt =
    "export its animations as frames, pack those with TexturePacker, and load that JSON";

inline constexpr OtherFormat kOlympe{
    "in the layout of the Olympe engine",
    "write it in ours with 'animgraph convert FILE --out NEW', and keep the original out of the folders that you load"};

// The first that fits counts. Pictures come last, since all the others have some.
inline constexpr auto kOtherFormats = std::to_array<OtherFormat>({
    {"Aseprite's own file, which only the command reads",
     "make an export of it with 'animgraph pack FILE --out FOLDER', or a bank and a graph with 'animgraph init FILE'",
     {".aseprite", ".ase"},
     {"\xE0\xA5*"},
     4},
    {"Tiled's XML, which only the command reads", kConvertIt, {".tmx"}, {"*<tileset*", "*<map *"}},
    {"a Sparrow atlas, which only the command reads", kConvertIt, {}, {"*<TextureAtlas*"}},
    {"a libGDX atlas, which only the command reads", kConvertIt, {".atlas"}, {"*\nfilter:*"}},
    {"a Godot resource or scene, which animgraph does not read",
     kStartFromTheArt,
     {".tres", ".tscn"},
     {"[gd_resource*", "[gd_scene*"}},
    {"a Unity asset, which animgraph does not read",
     kStartFromTheArt,
     {".anim", ".controller", ".overrideController", ".meta"},
     {"%YAML*unity3d.com*", "fileFormatVersion:*"}},
    {"a GameMaker resource, which animgraph does not read",
     "export the sprite as a strip, and run 'animgraph init PICTURE --grid 48x48'",
     {".yy", ".yyp"},
     {"*\"GMSprite\"*", "*\"$GMSprite\"*"}},
    {"an LDtk project or level, which animgraph does not read",
     kStartFromTheArt,
     {".ldtk", ".ldtkl"},
     {"*\"__header__\"*LDtk*"}},
    {"a Spine skeleton, which animgraph does not read",
     kRenderIt,
     {".spine", ".skel"},
     {R"(*"skeleton"*"spine"*)", R"(*"skeleton"*"bones"*)", R"({*"bones"*"slots"*)"}},
    {"a DragonBones file, which animgraph does not read",
     kRenderIt,
     {".dbbin"},
     {"*\"armature\"*", "*\"SubTexture\"*"}},
    {"a picture, which does not say where its frames are",
     "give their size to 'animgraph init PICTURE --grid 48x48', or use the JSON that its tool exports",
     {".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tga", ".webp"},
     {"\x89PNG*", "\xFF\xD8\xFF*", "GIF8*"}},
});

// For a file that is known not to be ours. Its bytes count before its name. Null if it is none of these.
inline const OtherFormat* FindOtherFormat(std::string_view path, std::string_view bytes) {
  const std::string_view extension = path.substr((std::min)(path.rfind('.'), path.size()));
  const OtherFormat* by_name = nullptr;
  for (const OtherFormat& format : kOtherFormats) {
    const std::string_view head = bytes.substr((std::min)(format.signs_at, bytes.size()), kSignBytes);
    for (const std::string_view sign : format.signs) {
      if (!sign.empty() && MatchesPattern(sign, head)) return &format;
    }
    for (const std::string_view known : format.extensions) {
      if (!known.empty() && EqualIgnoringCase(known, extension)) by_name = &format;
    }
  }
  return by_name;
}

// Before parsing, which would blame the encoding or the syntax of what is no JSON.
inline const OtherFormat* OtherFormatOf(std::string_view path, std::string_view bytes) {
  const OtherFormat* format = Trim(bytes).starts_with('{') ? nullptr : FindOtherFormat(path, bytes);
  return format != nullptr && !HasKeysOfOurs(bytes) ? format : nullptr;
}

// After parsing.
inline const OtherFormat* OtherFormatOf(const Document& document) {
  if (IsOlympe(document)) return &kOlympe;
  return ResemblesOurs(document) ? nullptr : FindOtherFormat(document.name(), document.text());
}

}  // namespace animgraph::detail
