// Binding many skins to one graph of 16 states and 14 bools, against loading their banks. Times are for each skin.
#include <memory>
#include <string>
#include <vector>

#include "clips.hpp"
#include "paired.hpp"

namespace benchmarks::skins {
namespace {

constexpr int kStates = 16;
constexpr int kBools = 14;
constexpr std::size_t kSkins = 200;

std::string Numbered(const char* prefix, int number) { return prefix + std::to_string(number); }

animgraph::GraphDefinition MakeGraph() {
  animgraph::GraphDefinition graph{.id = "graph", .default_state = "state0", .automatic = true};
  for (int state = 0; state < kStates; ++state) {
    graph.states.push_back({.name = Numbered("state", state), .animation = Numbered("clip", state)});
    for (const int ahead : {1, 5, 11}) {
      graph.states.back().transitions.push_back(
          {Numbered("state", (state + ahead) % kStates),
           Numbered("flag", (state + ahead) % kBools) + Numbered(" && !flag", state % kBools)});
    }
  }
  return graph;
}

std::string BankText(const std::string& id) {
  std::string text = R"({"spritesheetPath": "skin.png", "frameWidth": 32, "frameHeight": 32, "columns": 8, "id": ")";
  text += id + R"(", "animations": [)";
  for (int clip = 0; clip < kStates; ++clip) {
    text += Numbered(clip == 0 ? R"({"name": "clip)" : R"(, {"name": "clip)", clip) +
            Numbered(R"(", "loop": true, "frameRange": {"frameDuration": 0.1, "start": )", clip * 8) +
            Numbered(R"(, "end": )", clip * 8 + 5) + "}}";
  }
  return text + "]}";
}

TEST_CASE("skins", "[skins]") {
  std::vector<std::string> ids;
  std::vector<std::string> texts;
  while (ids.size() < kSkins)
    texts.push_back(BankText(ids.emplace_back(Numbered("skin", static_cast<int>(ids.size())))));

  std::unique_ptr<animgraph::AnimationManager> manager;
  std::size_t failures = 0;
  const auto start = [&] {
    manager = std::make_unique<animgraph::AnimationManager>();
    failures += LoadDefinition(*manager, MakeGraph()).diagnostics.size();
  };
  const auto load = [&] {
    for (const std::string& text : texts) failures += LoadText(*manager, text).diagnostics.size();
  };
  const auto bind = [&] {
    for (const std::string& id : ids) failures += manager->Bind({"graph", id}).report().diagnostics.size();
  };
  const auto start_and_load = [&] {
    start();
    load();
  };
  Compare({"binding a skin, against loading its bank", kSkins, 1, kSkins}, {load, start}, {bind, start_and_load});
  CHECK(failures == 0);
}

}  // namespace
}  // namespace benchmarks::skins
