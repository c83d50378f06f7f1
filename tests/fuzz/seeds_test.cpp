// A short, repeatable run of each fuzz target: its seeds, and those with a few bytes changed.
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

TEST_CASE("an animator with any one bit flipped is refused, or plays on safely", "[fuzz]") {
  int refused = 0;
  for (unsigned seed = 0; seed < 10; ++seed) {
    RandomRig rig{seed, 1};
    rig.Advance(70'000);
    const Animator whole = rig.world.animators[0];
    if (seed % 5 == 4) ReloadDefinition(rig.manager, RandomGame{seed + 1}.MakeBank());
    REQUIRE(rig.manager.IsValid(whole));
    for (unsigned bit = 0; bit < 8 * sizeof whole; ++bit) {
      auto raw = std::bit_cast<std::array<std::byte, sizeof whole>>(whole);
      raw[bit / 8] ^= std::byte{1} << bit % 8;
      const bool valid = rig.manager.IsValid(std::bit_cast<Animator>(raw));
      refused += valid ? 0 : 1;
      if (!valid) continue;
      rig.world.animators[0] = std::bit_cast<Animator>(raw);
      rig.game.Call(rig.system, 0, bit);
      rig.system.Update(0.3);
      if (!rig.manager.IsValid(rig.world.animators[0])) FAIL("seed " << seed << ", bit " << bit);
    }
  }
  CHECK(refused > 1000);
}

TEST_CASE("an animator is valid only for its manager, and only with room for its graph", "[fuzz]") {
  const Rig rig{GraphIf("v > 1"), {}};
  CHECK(rig.manager.IsValid(Animator{}));
  CHECK_FALSE(AnimationManager{}.IsValid(rig.world.animators[0]));
  CHECK_FALSE(rig.manager.IsValid(std::bit_cast<std::array<BasicAnimator<0>, 2>>(rig.world.animators[0])[0]));
}

}  // namespace animgraph::test
