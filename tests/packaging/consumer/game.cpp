// Loads a graph: from text if the package came with Boost, and otherwise from code.
#include <animgraph/build.hpp>
#ifdef WITH_JSON
#include <animgraph/json.hpp>
#endif

int main() {
  animgraph::AnimationManager manager;
#ifdef WITH_JSON
  animgraph::LoadText(manager, R"({ "id": "lamp", "defaultState": "on",
                                    "states": [{ "name": "on", "animation": "glow", "transitions": [] }] })");
#else
  animgraph::LoadDefinition(
      manager,
      animgraph::GraphDefinition{.id = "lamp", .default_state = "on", .states = {{.name = "on", .animation = "glow"}}});
#endif
  return manager.Bind({.graph = "lamp"}).ok() ? 0 : 1;
}
