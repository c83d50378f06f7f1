#include "art/repacker.hpp"

#include <set>
#include <system_error>

#include "animgraph/files.hpp"
#include "animgraph/messages.hpp"
#include "art/pack.hpp"
#include "common/data_files.hpp"

namespace animgraph::art {

void Repacker::Follow(std::span<const std::filesystem::path> data_files) {
  std::set<std::filesystem::path> files;
  for (const std::filesystem::path& path : data_files) {
    const ParsedFile parsed = ParseFile(path);
    for (const std::string_view name : parsed.files()) files.insert(tools::FromUtf8(name));
  }
  decltype(sprites_) followed;
  for (const std::filesystem::path& file : files) {
    const std::optional<PackRecipe> recipe = RecipeOf(file);
    if (!recipe) continue;
    std::error_code ignored;
    const std::pair key{recipe->source, std::filesystem::weakly_canonical(file, ignored).parent_path()};
    const auto known = sprites_.find(key);
    followed.try_emplace(key, known != sprites_.end() ? known->second : Sprite{file});
  }
  sprites_ = std::move(followed);
}

bool Repacker::Poll() {
  bool any = false;
  for (auto& [key, sprite] : sprites_) {
    const std::filesystem::path& source = key.first;
    std::error_code missing;
    const std::pair now{std::filesystem::last_write_time(source, missing), std::filesystem::file_size(source, missing)};
    if (std::exchange(sprite.seen, now) == now) continue;
    any = true;
    sprite.report = !missing
                        ? PackAgain(sprite.export_file)
                        : Report{{{Severity::kWarning, DiagnosticCode::kUnreadableFile,
                                   "its source " + QuoteName(tools::ToUtf8(source)) + " is gone, so it stays as it is",
                                   tools::ToUtf8(sprite.export_file)}}};
  }
  return any;
}

Report Repacker::Problems() const {
  Report problems;
  for (const auto& [key, sprite] : sprites_) problems.Append(sprite.report);
  return problems;
}

}  // namespace animgraph::art
