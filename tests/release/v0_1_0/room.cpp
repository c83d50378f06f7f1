// No graph may need more room than it did in the release: games have fixed the size of their animators.
#include <animgraph/animgraph.hpp>
#include <animgraph/build.hpp>
#include <cstddef>
#include <string>
#include <vector>

#include "stage.hpp"

namespace release::room {
using namespace animgraph;

static void CheckRoom(const std::string& what, const Binding& binding, std::size_t room_in_release) {
  CHECK(binding.ok());
  const std::string problem = what + " needs " + std::to_string(binding.room());
  CHECK_TEXT(binding.room() > room_in_release ? problem : "", "");
}

// The rooms are those with the file's own mode, and with `automatic`.
static void CheckShipped(const std::string& file, std::size_t as_written, std::size_t automatic) {
  AnimationManager manager;
  const Report report = LoadShipped(manager, file);
  REQUIRE(report.graphs.size() == 1);
  CheckRoom(file, manager.Bind({.graph = report.graphs[0]}), as_written);
  CheckRoom(file, manager.Bind({.graph = report.graphs[0], .automatic = true}), automatic);
}

RELEASE_TEST(ShippedGraphsKeepTheirRoom) {
  const std::string folder = "Gamedata/Animations/AnimationGraphs/";
  CheckShipped(folder + "character_animgraph.json", 0, 0);
  CheckShipped(folder + "chest_animgraph.json", 16, 16);
  CheckShipped(folder + "combat_combo_animgraph.json", 0, 8);
  CheckShipped(folder + "minotaur_animgraph.json", 16, 16);
  CheckShipped(folder + "platformer_hero_animgraph.json", 24, 24);
  CheckShipped(folder + "thesee_animgraph.json", 0, 8);
  CheckShipped("examples/arena/data/hero_animgraph.json", 16, 16);
}

// How many parameters of each type a graph has.
struct Shape {
  int numbers = 0;
  int bools = 0;
  int strings = 0;
  int triggers = 0;
  int buffers = 0;
  int windows = 0;
  int comparisons = 1;  // of each number and each string
  int timers = 0;
};

static GraphDefinition GraphOf(const Shape& shape) {
  GraphDefinition graph{.id = "g", .default_state = "a", .automatic = true, .states = {{"a", "a"}, {"b", "b"}}};
  std::vector<ParameterDefinition>& parameters = graph.parameters.emplace();
  std::vector<TransitionDefinition>& transitions = graph.states[0].transitions;
  const auto add = [&](int count, ParameterType type, double buffer = 0) {
    for (; count > 0; --count) {
      const std::string name = std::string{"p"}.append(std::to_string(parameters.size()));
      parameters.push_back({.name = name, .type = type, .buffer = buffer});
      const bool is_compared = type == ParameterType::kFloat || type == ParameterType::kString;
      if (!is_compared) transitions.push_back({"b", name});
      for (int constant = 0; is_compared && constant < shape.comparisons; ++constant) {
        const bool is_text = type == ParameterType::kString;
        std::string condition = name;
        condition.append(is_text ? " == 'v" : " > ").append(std::to_string(constant)).append(is_text ? "'" : "");
        transitions.push_back({"b", condition});
      }
    }
  };
  add(shape.numbers, ParameterType::kFloat);
  add(shape.bools, ParameterType::kBool);
  add(shape.strings, ParameterType::kString);
  add(shape.triggers, ParameterType::kTrigger);
  add(shape.buffers, ParameterType::kTrigger, 0.2);
  add(shape.windows, ParameterType::kWindow);
  for (int timer = 1; timer <= shape.timers; ++timer)
    transitions.push_back({"b", "state_time > " + std::to_string(timer)});
  return graph;
}

static void CheckShape(const std::string& what, const Shape& shape, std::size_t room_in_release) {
  AnimationManager manager;
  CHECK(LoadDefinition(manager, GraphOf(shape)));
  CheckRoom(what, manager.Bind({.graph = "g"}), room_in_release);
}

RELEASE_TEST(OtherShapesKeepTheirRoom) {
  CheckShape("only timers", {.timers = 40}, 0);
  CheckShape("only windows", {.windows = 8}, 0);
  CheckShape("one number", {.numbers = 1}, 8);
  CheckShape("seven numbers", {.numbers = 7}, 32);
  CheckShape("unread numbers", {.numbers = 8, .comparisons = 0}, 32);
  CheckShape("two words of bools", {.bools = 64}, 8);
  CheckShape("most bools", {.bools = 256}, 32);
  CheckShape("triggers", {.triggers = 64}, 8);
  CheckShape("one buffer", {.buffers = 1}, 16);
  CheckShape("three buffers", {.numbers = 1, .buffers = 3}, 32);
  CheckShape("most buffers", {.buffers = 256}, 2080);
  CheckShape("three strings", {.numbers = 1, .strings = 3, .comparisons = 4}, 32);
  CheckShape("most strings", {.strings = 256, .comparisons = 4}, 2176);
  CheckShape("a word of comparisons", {.numbers = 1, .comparisons = 32}, 8);
  CheckShape("odd comparisons", {.numbers = 5, .comparisons = 17}, 32);
  CheckShape("most comparisons", {.numbers = 1, .comparisons = 1024}, 136);
  CheckShape("some of each", {3, 5, 2, 4, 2, 2, 3, 2}, 48);
  Stage stage;
  CheckRoom("hero", stage.manager.Bind({"hero_fsm", "hero"}), 32);
}

}  // namespace release::room
