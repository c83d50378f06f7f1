#include "animgraph/build.hpp"
#include "support/support.hpp"

namespace animgraph::test {

TEST_CASE("skins share their graph's automaton, so that one more takes little memory", "[runtime]") {
  const int bools = GENERATE(6, 14);  // with a table of settlings, and without
  GraphDefinition graph{.id = "g", .default_state = "s0", .automatic = true};
  BankDefinition bank{.spritesheet_path = "s.png", .frame_width = 1, .frame_height = 1, .columns = 100};
  for (int state = 0; state < 16; ++state) {
    const std::string name = "s" + std::to_string(state);
    const std::string condition =
        detail::Join({"b", std::to_string(state % bools), " && !b", std::to_string((state + 1) % bools)});
    graph.states.push_back({name, name, {{"s" + std::to_string((state + 1) % 16), condition}}});
    bank.animations.push_back({.name = name, .loop = true, .frame_range = FrameRangeDefinition{0, 3, 0.1}});
  }
  Rig rig{2};
  REQUIRE(LoadDefinition(rig.manager, graph).ok());
  bank.id = "first";
  REQUIRE(LoadDefinition(rig.manager, bank).ok());
  REQUIRE(rig.system.Attach(0, {"g", "first"}).ok());
  bank.id = "second";
  REQUIRE(LoadDefinition(rig.manager, bank).ok());

  const std::ptrdiff_t before = LiveBytes();
  const bool attached = rig.system.Attach(1, {"g", "second"}).ok();
  const std::ptrdiff_t taken = LiveBytes() - before;
  REQUIRE(attached);
  CHECK(taken < 32'768);
  const auto automaton_of = [&rig](std::size_t entity) {
    return detail::Access::DataOf(rig.manager)
        ->BindingOf(detail::Access::DataOf(rig.world.animators[entity]).core)
        .automaton.get();
  };
  CHECK(automaton_of(0) == automaton_of(1));
}

}  // namespace animgraph::test
