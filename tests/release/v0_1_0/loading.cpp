// json.hpp, and the facade's loader.
#include <animgraph/adapters/facade.hpp>
#include <animgraph/json.hpp>
#include <filesystem>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iostream>
#include <optional>
#include <random>
#include <sstream>
#include <string>
#include <string_view>
#include <type_traits>

#include "stage.hpp"

namespace release {

static std::string TextOfDataFile(const std::string& file) {
  std::ostringstream text;
  text << std::ifstream{RELEASE_FOLDER "/data/" + file}.rdbuf();
  return text.str();
}

void LoadGame(animgraph::AnimationManager& manager) {
  CHECK_TEXT(CodesOf(animgraph::LoadDirectory(manager, RELEASE_FOLDER "/data/game")), "");
}

void ReloadRevised(animgraph::AnimationManager& manager, const std::string& file) {
  CHECK_TEXT(CodesOf(animgraph::ReloadText(manager, TextOfDataFile("revised/" + file))), "");
}

animgraph::Report LoadShipped(animgraph::AnimationManager& manager, const std::string& file) {
  return animgraph::LoadFile(manager, RELEASE_PROJECT_ROOT "/" + file);
}

}  // namespace release

namespace release::loading {
using namespace animgraph;

constexpr std::string_view kLamp = R"({"id": "lamp", "defaultState": "off",
  "states": [{"name": "off", "animation": "off", "transitions": []}]})";
constexpr std::string_view kMisspelt = R"({"id": "lamp", "defaultState": "off", "states": [
  {"name": "off", "animation": "off", "transitions": [{"to": "of"}]}]})";

static_assert(std::is_same_v<FileReader, std::function<std::optional<std::string>(std::string_view)>>);

RELEASE_TEST(TextsLoadOnceAndReloadOften) {
  AnimationManager manager;
  CHECK_TEXT(ListOf(LoadText(manager, kLamp).graphs), "lamp");
  CHECK_TEXT(CodesOf(LoadText(manager, std::string{kLamp}, "again.json")), "error duplicate-id");
  CHECK_TEXT(ListOf(ReloadText(manager, kLamp).graphs), "lamp");
  CHECK_TEXT(CodesOf(ReloadText(manager, kMisspelt, "lamp.json")), "error unknown-state");
  CHECK(manager.GetGraph("lamp") != nullptr);
}

RELEASE_TEST(AnErrorHasItsPlace) {
  AnimationManager manager;
  const Report report = LoadText(manager, kMisspelt);
  REQUIRE(report.diagnostics.size() == 1);
  const Diagnostic& error = report.diagnostics[0];
  CHECK(error.file == "<text>" && error.line == 2 && error.column == 62);
  CHECK_TEXT(error.pointer, "/states/0/transitions/0/to");
  CHECK(!error.message.empty() && error.excerpt.substr(error.caret, 4) == "\"of\"");
  CHECK(error.ToString().starts_with("<text>:2:62: error: "));
  CHECK_TEXT(CodesOf(LoadText(manager, "{")), "error syntax");
  CHECK_TEXT(CodesOf(LoadText(manager, "")), "error empty-file");
  CHECK_TEXT(CodesOf(LoadFile(manager, RELEASE_FOLDER "/data/absent.json")), "error unreadable-file");
  AnimationManager strict{Limits{.file_bytes = 10}};
  CHECK_TEXT(CodesOf(LoadText(strict, kLamp)), "error limit");
}

RELEASE_TEST(AReaderSuppliesImports) {
  const auto read = [](std::string_view path) -> std::optional<std::string> {
    if (path != "art/coin.json") return std::nullopt;
    return TextOfDataFile("art/coin.json");
  };
  constexpr std::string_view kBank = R"({"id": "gold", "import": "coin.json"})";
  AnimationManager manager;
  CHECK(!LoadText(manager, kBank, "art/gold.json"));
  CHECK_TEXT(ListOf(LoadText(manager, kBank, "art/gold.json", read).banks), "gold");
  CHECK_TEXT(ListOf(ReloadText(manager, kBank, "art/gold.json", FileReader{read}).banks), "gold");
  REQUIRE(manager.GetBank("gold"));
  CHECK_TEXT(ListOf(manager.GetBank("gold")->clip_names()), "spin");
  CHECK_TEXT(ListOf(manager.sheet_paths()), "art/coin.png");
}

RELEASE_TEST(FoldersLoadInOrderOfPath) {
  AnimationManager manager;
  const Report report = LoadDirectory(manager, std::string{RELEASE_FOLDER "/data/game"});
  CHECK_TEXT(ListOf(report.graphs), "guard_fsm hero_fsm");
  CHECK_TEXT(ListOf(report.banks), "ghost hero");
  CHECK_TEXT(ListOf(LoadFile(manager, std::filesystem::path{RELEASE_FOLDER} / "data/art/coin.json").banks), "coin");
}

RELEASE_TEST(ReloadDirectoryTakesWhatChanged) {
  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("animgraph_release_" + std::to_string(std::random_device{}()));
  REQUIRE(std::filesystem::create_directory(folder));
  AnimationManager manager;
  std::ofstream{folder / "lamp.json"} << kLamp;
  CHECK_TEXT(ListOf(ReloadDirectory(manager, folder).graphs), "lamp");
  CHECK(ReloadDirectory(manager, folder).graphs.empty());
  std::ofstream{folder / "lamp.json"} << kMisspelt;
  CHECK_TEXT(CodesOf(ReloadDirectory(manager, folder)), "error unknown-state");
  CHECK_TEXT(CodesOf(ReloadDirectory(manager, folder)), "");
  std::ofstream{folder / "lamp.json"} << kLamp << '\n';
  CHECK_TEXT(ListOf(ReloadFile(manager, folder / "lamp.json").graphs), "lamp");
  std::filesystem::remove_all(folder);
}

RELEASE_TEST(LoadersHaveAddresses) {
  using OfPath = Report (*)(AnimationManager&, const std::filesystem::path&);
  using OfText = Report (*)(AnimationManager&, std::string_view, std::string_view, const FileReader&);
  for (const OfPath load : {&LoadFile, &ReloadFile}) {
    AnimationManager manager;
    CHECK_TEXT(ListOf(load(manager, RELEASE_FOLDER "/data/art/coin.json").banks), "coin");
  }
  for (const OfPath load : {&LoadDirectory, &ReloadDirectory}) {
    AnimationManager manager;
    CHECK_TEXT(ListOf(load(manager, RELEASE_FOLDER "/data/art").banks), "coin");
  }
  for (const OfText load : {&LoadText, &ReloadText}) {
    AnimationManager manager;
    CHECK_TEXT(ListOf(load(manager, kLamp, "lamp.json", {}).graphs), "lamp");
  }
}

RELEASE_TEST(TheFacadeLoadsAndLogs) {
  facade::AnimationManager& manager = facade::AnimationManager::Get();
  std::ostringstream log;
  manager.SetLog(log);
  CHECK(manager.LoadDirectory(RELEASE_FOLDER "/data/art") && log.str().empty());
  CHECK(!manager.LoadDirectory(std::filesystem::path{RELEASE_FOLDER "/data/art"}));
  CHECK(log.str().starts_with("[AnimationManager] Error: "));
  CHECK(manager.UnloadBank("coin"));
  manager.SetLog(std::cerr);
}

}  // namespace release::loading
