// A poll of a folder in which nothing has changed, against reading its files. Times are for each file.
#include <chrono>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>

#include "crowd.hpp"
#include "paired.hpp"

namespace benchmarks::poll {
namespace {

namespace fs = std::filesystem;

std::string BankText(std::size_t number) {
  std::string text =
      R"({"id": "bank_)" + std::to_string(number) +
      R"(", "spritesheetPath": "s.png", "frameWidth": 8, "frameHeight": 8, "columns": 8, "animations": [)";
  for (int clip = 0; clip < 16; ++clip) {
    text += R"({"name": "clip_)" + std::to_string(clip) +
            R"(", "loop": true, "frameRange": {"start": 0, "end": 7, "frameDuration": 0.1}},)";
  }
  return text + "]}";
}

std::string LevelText(std::size_t bytes) {
  std::string text = R"({"tiles": [0)";
  while (text.size() < bytes) text += ", 17";
  return text + "]}";
}

// As if a minute ago: a file that was saved just now is read at each poll.
void Write(const fs::path& path, const std::string& text) {
  fs::create_directories(path.parent_path());
  std::ofstream{path} << text;
  fs::last_write_time(path, fs::file_time_type::clock::now() - std::chrono::minutes{1});
}

void CompareIdlePoll(std::string_view workload, const fs::path& folder, std::size_t files) {
  animgraph::AnimationManager manager;
  CHECK(animgraph::ReloadDirectory(manager, folder).banks.size() == files);
  std::size_t bytes = 0;
  const auto read_all = [&] {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder}) {
      std::ostringstream text;
      if (entry.is_regular_file()) text << std::ifstream{entry.path()}.rdbuf();
      bytes += static_cast<std::size_t>(text.tellp());
    }
  };
  const auto poll = [&] {
    const animgraph::Report report = animgraph::ReloadDirectory(manager, folder);
    CHECK((report.banks.empty() && report.diagnostics.empty()));
  };
  Compare({workload, files, 0, files}, {read_all}, {poll});
  CHECK(bytes > 0);
}

TEST_CASE("poll", "[poll]") {
  const std::size_t files = TypicalHeroCount() / 5;
  const fs::path folder = fs::temp_directory_path() / ("animgraph_poll_" + std::to_string(std::random_device{}()));
  for (std::size_t i = 0; i < files; ++i)
    Write(folder / std::to_string(i % 20) / ("bank_" + std::to_string(i) + ".json"), BankText(i));
  CompareIdlePoll("an idle poll, against reading the files", folder, files);
  Write(folder / "level.json", LevelText(6'000'000));
  CompareIdlePoll("the same beside a level of 6 MB", folder, files);
  fs::remove_all(folder);
}

}  // namespace
}  // namespace benchmarks::poll
