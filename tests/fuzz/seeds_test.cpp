// A short, repeatable run of each fuzz target: its seeds, and those with a few bytes changed.
#include <type_traits>

#include "fuzz/targets.hpp"
#include "properties/random_rig.hpp"

namespace animgraph::test {

TEST_CASE("each fuzz target takes its seeds, and survives small changes to them", "[fuzz]") {
  for (const FuzzTarget& target : FuzzTargets()) {
    INFO(target.name);
    Dice dice{7};
    int accepted = 0;
    const std::vector<std::string> seeds = target.seeds();
    for (const std::string& seed : seeds) accepted += target.run(seed) ? 1 : 0;
    CHECK(accepted * 4 >= static_cast<int>(seeds.size()) * 3);
    for (std::size_t round = 0; round < 300; ++round) {
      std::string bytes = seeds[round % seeds.size()];
      const auto anywhere = [&]() -> char& {
        return bytes[static_cast<std::size_t>(dice.Below(static_cast<int>(bytes.size())))];
      };
      for (int count = 1 + dice.Below(3); count > 0; --count) {
        const char byte = dice.OneIn(2) ? anywhere() : static_cast<char>(dice.Below(256));
        anywhere() = byte;
      }
      target.run(bytes);
    }
  }
}

TEMPLATE_TEST_CASE("an animator with any one bit flipped is refused, or plays on safely", "[fuzz]", RandomRig,
                   MotionRig, LogicRig) {
  int refused = 0;
  for (unsigned seed = 0; seed < TestType::Games(10, 20); ++seed) {
    TestType rig{seed, 1};
    for (unsigned call = 0; call < seed / 10 * 3 % 8; ++call) rig.Call(0, seed * 8 + call);
    rig.Advance(70'000);
    if (seed % 7 == 6) rig.system.TransitionToState(0, rig.game.AnyState());
    if (std::is_same_v<TestType, LogicRig> && seed % 2 == 1) rig.system.TravelTo(0, rig.game.AnyState());
    const auto whole = rig.world.animators[0];
    using SomeAnimator = std::remove_const_t<decltype(whole)>;
    if (seed % 5 == 4) ReloadDefinition(rig.manager, typename TestType::Game{seed + 1}.MakeBank());
    REQUIRE(rig.manager.IsValid(whole));
    for (unsigned bit = 0; bit < 8 * sizeof whole; ++bit) {
      auto raw = std::bit_cast<std::array<std::byte, sizeof whole>>(whole);
      raw[bit / 8] ^= std::byte{1} << bit % 8;
      const bool valid = rig.manager.IsValid(std::bit_cast<SomeAnimator>(raw));
      refused += valid ? 0 : 1;
      if (!valid) continue;
      rig.world.animators[0] = std::bit_cast<SomeAnimator>(raw);
      rig.Call(0, bit);
      rig.system.Update(0.3);
      if (!rig.manager.IsValid(rig.world.animators[0])) FAIL("seed " << seed << ", bit " << bit);
    }
  }
  CHECK(refused > 1000);
}

TEST_CASE("a running animator with work to do is valid only if the next update visits it", "[fuzz]") {
  const std::string graph = GraphIf("v > 1", "'parameters': [{'name': 'v', 'type': 'float'}]");
  const bool has_rate = GENERATE(false, true);
  Rig rig{has_rate ? Edited(graph, "'animation': 'a'", "'animation': 'a', 'rate': 'v'") : graph,
          BankOf(ClipOf("a", true, 0, 1) + ClipOf("b", true, 2, 3))};
  rig.Step(0);
  detail::Countdown& countdown = detail::Access::DataOf(rig.world.animators[0]).core.countdown;
  for (const bool visit : {true, false}) {
    countdown = detail::Countdown{countdown.ticks_left(), visit, !has_rate, has_rate};
    CHECK(rig.manager.IsValid(rig.world.animators[0]) == visit);
  }
}

TEST_CASE("an animator is valid only for its manager, and only with room for its graph", "[fuzz]") {
  const Rig rig{GraphIf("v > 1"), {}};
  CHECK(rig.manager.IsValid(Animator{}));
  CHECK_FALSE(AnimationManager{}.IsValid(rig.world.animators[0]));
  CHECK_FALSE(rig.manager.IsValid(std::bit_cast<std::array<BasicAnimator<0>, 2>>(rig.world.animators[0])[0]));
}

}  // namespace animgraph::test
