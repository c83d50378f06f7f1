// The `pack` command: Aseprite's own files become sheets and exports.
#include "art/pack.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <iostream>
#include <map>

#include "animgraph/messages.hpp"
#include "art/picture.hpp"
#include "cli/commands.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"

namespace animgraph::cli {
namespace {

// What a file that is not Aseprite's is instead, and what to do. Empty if it cannot be read.
std::string WhyNotToPack(const std::filesystem::path& path) {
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
  if (art::SizeOfPicture(path))
    return "this is a picture, which needs no packing; 'animgraph init' makes clips of a sheet, with '--grid WxH'";
  if (const auto recipe = art::RecipeOf(path))
    return "this was made by pack; its source is " + QuoteName(tools::ToUtf8(recipe->source));
  if (is_any({".json", ".tsj", ".tmj", ".tsx", ".tmx", ".xml", ".atlas"}))
    return "pack reads only Aseprite's .aseprite and .ase files; give an export or an atlas to 'animgraph init'";
  return "this is no Aseprite file, or its start is damaged; pack reads the .aseprite and .ase files that Aseprite "
         "saves";
}

}  // namespace

int Pack(const PackOptions& options) {
  Report report;
  std::vector<std::filesystem::path> sources;
  std::vector<tools::OutputFile> files;
  std::map<std::string, std::string> source_of;  // by an output's name, whose case counts for nothing on some systems
  std::string summary;
  for (const std::string& name : options.paths) {
    const std::filesystem::path source = tools::FromUtf8(name);
    std::error_code ignored;
    const auto is_same = [&](const std::filesystem::path& other) {
      return other.filename() == source.filename() && std::filesystem::equivalent(other, source, ignored);
    };
    if (std::any_of(sources.begin(), sources.end(), is_same)) continue;
    sources.push_back(source);
    if (std::string why = art::IsAsepriteFile(source) ? "" : WhyNotToPack(source); !why.empty()) {
      report.Append(tools::FileError(DiagnosticCode::kUnknownKind, std::move(why), name));
      continue;
    }
    for (tools::OutputFile& file : art::PackSprite(source, tools::FromUtf8(options.folder), {options.parts}, report)) {
      const std::string path = tools::ToUtf8(file.path);
      const auto [entry, is_new] = source_of.emplace(tools::LowerCase(path), name);
      if (!is_new) {
        report.Append(tools::FileError(DiagnosticCode::kDuplicateId,
                                       tools::Concat("this and ", QuoteName(entry->second), " would both make ",
                                                     QuoteName(path), "; rename one, or pack it into another folder"),
                                       name));
        break;
      }
      if (file.path.extension() == ".json") {
        summary += Printable(tools::Concat("Packed ", name, " into ", path, " and ", tools::ToUtf8(files.back().path)));
        summary += '\n';
      }
      files.push_back(std::move(file));
    }
  }
  if (report.ok()) report.Append(tools::WriteFiles(files, sources, tools::IfExists::kReplace));
  std::cerr << report.ToString();
  if (report.ok()) std::cout << summary;
  return report.ok() ? kSuccess : kBadData;
}

}  // namespace animgraph::cli
