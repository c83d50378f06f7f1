#include "art/plain/frame_series.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <system_error>

#include "art/plain/grid.hpp"
#include "art/plain/strip_name.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"

namespace animgraph::art {
namespace {

bool HasExtension(const std::filesystem::path& path, std::initializer_list<std::string_view> extensions) {
  return std::find(extensions.begin(), extensions.end(), tools::LowerCase(tools::ToUtf8(path.extension()))) !=
         extensions.end();
}

bool IsNamedAsReadable(const std::filesystem::path& path) {
  return HasExtension(path, {".png", ".gif", ".bmp", ".tga", ".jpg", ".jpeg"});
}

// But for hidden ones, in order of name.
std::vector<std::filesystem::path> EntriesOf(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator entry{folder, error}; !error && entry != end(entry);
       entry.increment(error)) {
    if (!tools::ToUtf8(entry->path().filename()).starts_with('.')) entries.push_back(entry->path());
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

StripName NameOfPicture(const std::filesystem::path& path) { return StripName{tools::ToUtf8(path.stem())}; }

// Nothing unless each is a single frame.
std::optional<ClipDefinition> ClipOfFrames(const std::string& name, std::vector<std::filesystem::path> pictures,
                                           std::optional<Size> cell) {
  std::stable_sort(pictures.begin(), pictures.end(),
                   [](const auto& a, const auto& b) { return NameOfPicture(a).number < NameOfPicture(b).number; });
  ClipDefinition clip{.name = name.empty() ? "default" : name, .loop = true};
  for (const std::filesystem::path& path : pictures) {
    const std::optional<Size> size = SizeOfPicture(path);
    const StripName says = NameOfPicture(path);
    if (!size) return std::nullopt;
    const bool narrow = size->w / 3 < size->h;  // a strip has three frames or more
    if (cell ? size != cell : !narrow || says.frames || says.cell.value_or(*size) != *size) return std::nullopt;
    clip.frames.push_back({.src_rect = Rect{0, 0, size->w, size->h},
                           .duration = kPlainFrameSeconds,
                           .spritesheet_path = tools::ToUtf8(path)});
  }
  return clip;
}

}  // namespace

bool IsPictureFile(const std::filesystem::path& path) {
  return IsNamedAsReadable(path) || SizeOfPicture(path) ||
         HasExtension(path, {".webp", ".psd", ".kra", ".xcf", ".ora", ".svg", ".tif", ".tiff", ".dds", ".qoi"});
}

std::vector<std::filesystem::path> PicturesIn(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> pictures = EntriesOf(folder);
  std::erase_if(pictures, [](const std::filesystem::path& path) { return !IsNamedAsReadable(path); });
  return pictures;
}

std::vector<ClipDefinition> TakeNumberedFrames(std::vector<std::filesystem::path>& pictures, std::optional<Size> cell) {
  std::map<std::string, std::vector<std::filesystem::path>> numbered;
  for (const std::filesystem::path& path : pictures) {
    if (const StripName name = NameOfPicture(path); name.number) numbered[name.series].push_back(path);
  }
  std::vector<ClipDefinition> clips;
  std::set<std::filesystem::path> taken;
  for (const auto& [name, series] : numbered) {
    const std::optional<ClipDefinition> clip = series.size() > 1 ? ClipOfFrames(name, series, cell) : std::nullopt;
    if (!clip) continue;
    clips.push_back(*clip);
    taken.insert(series.begin(), series.end());
  }
  std::erase_if(pictures, [&taken](const std::filesystem::path& path) { return taken.contains(path); });
  return clips;
}

std::vector<ClipDefinition> ClipsOfSubfolders(const std::filesystem::path& folder, std::optional<Size> cell) {
  std::vector<ClipDefinition> clips;
  for (const std::filesystem::path& inner : EntriesOf(folder)) {
    const std::vector<std::filesystem::path> pictures = PicturesIn(inner);
    if (pictures.empty()) continue;
    const auto differs = [first = NameOfPicture(pictures.front()).series](const std::filesystem::path& path) {
      return NameOfPicture(path).series != first;
    };
    const std::optional<ClipDefinition> clip = ClipOfFrames(tools::ToUtf8(inner.filename()), pictures, cell);
    if (!clip || std::any_of(pictures.begin(), pictures.end(), differs)) return {};
    clips.push_back(*clip);
  }
  return clips;
}

}  // namespace animgraph::art
