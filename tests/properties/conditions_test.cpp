// Compiled conditions against a plain walk of their trees.
#include <array>
#include <cfloat>
#include <cmath>
#include <functional>

#include "properties/random_rig.hpp"

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

namespace animgraph::test {
namespace {

using Values = std::array<float, 2>;

struct Tree {
  std::string text;
  std::function<bool(const Values&)> walk;
};

struct Constant {
  const char* text;
  float value;
};

constexpr std::array<Constant, 9> kConstants{{{"0", 0},
                                              {"-0.0", -0.0F},
                                              {"0.1", 0.1F},
                                              {"-0.1", -0.1F},
                                              {"150", 150},
                                              {"1e-45", FLT_TRUE_MIN},
                                              {"-1.17549435e-38", -FLT_MIN},
                                              {"3.40282347e38", FLT_MAX},
                                              {"16777217", 16777216}}};

Constant AnyConstant(Dice& dice) { return kConstants[static_cast<std::size_t>(dice.Below(kConstants.size()))]; }

Tree MakeComparison(Dice& dice) {
  static constexpr std::array<const char*, 6> kRelations{" < ", " <= ", " > ", " >= ", " == ", " != "};
  const auto which = static_cast<std::size_t>(dice.Below(2));
  const auto relation = static_cast<std::size_t>(dice.Below(kRelations.size()));
  const bool absolute = dice.OneIn(3);
  const bool constant_first = dice.OneIn(3);
  const Constant constant = AnyConstant(dice);
  const std::string name = detail::Join({absolute ? "abs(" : "", which == 0 ? "x" : "y", absolute ? ")" : ""});
  return {constant_first ? detail::Join({constant.text, kRelations[relation], name})
                         : detail::Join({name, kRelations[relation], constant.text}),
          [=](const Values& values) {
            const float value = absolute ? std::fabs(values[which]) : values[which];
            const float a = constant_first ? constant.value : value;
            const float b = constant_first ? value : constant.value;
            return std::array{(a < b), (a <= b), (a > b), (a >= b), (a == b), (a != b)}[relation];
          }};
}

Tree MakeTree(Dice& dice, int depth) {
  if (depth == 0 || dice.OneIn(4)) return MakeComparison(dice);
  const Tree left = MakeTree(dice, depth - 1);
  const Tree right = MakeTree(dice, depth - 1);
  const bool both = dice.OneIn(2);
  const bool negated = dice.OneIn(3);
  return {detail::Join({negated ? "!(" : "(", left.text, both ? " && " : " || ", right.text, ")"}),
          [=](const Values& values) {
            return negated !=
                   (both ? left.walk(values) && right.walk(values) : left.walk(values) || right.walk(values));
          }};
}

// A threshold, its opposite, or the float on either side of one.
float NearAThreshold(Dice& dice) {
  const float value = AnyConstant(dice).value * dice.Pick({1.0F, -1.0F});
  return dice.OneIn(2) ? value : std::nextafter(value, dice.Pick({INFINITY, -INFINITY}));
}

// While it lives, the CPU takes denormals for zero, as games have it do.
class FlushToZero {
 public:
  explicit FlushToZero(bool on) : before_(Mode()) { SetMode(on ? before_ | kFlush : before_); }
  FlushToZero(const FlushToZero&) = delete;
  FlushToZero& operator=(const FlushToZero&) = delete;
  ~FlushToZero() { SetMode(before_); }

 private:
#ifdef __SSE2__
  static constexpr unsigned kFlush = 0x8040;
  static unsigned Mode() { return _mm_getcsr(); }
  static void SetMode(unsigned mode) { _mm_setcsr(mode); }
#elif defined(__aarch64__)
  static constexpr unsigned kFlush = 1U << 24;
  static unsigned Mode() {
    std::uint64_t mode = 0;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return static_cast<unsigned>(mode);
  }
  static void SetMode(std::uint64_t mode) { __asm__ volatile("msr fpcr, %0" : : "r"(mode)); }
#else  // WebAssembly has only the one mode
  static constexpr unsigned kFlush = 0;
  static unsigned Mode() { return 0; }
  static void SetMode(unsigned /*mode*/) {}
#endif
  unsigned before_;
};

}  // namespace

TEST_CASE("compiled conditions agree with a tree walk", "[properties]") {
  const bool flush = GENERATE(false, true);
  std::size_t held = 0;
  for (unsigned seed = 0; seed < 120 * kGameFactor; ++seed) {
    Dice dice{seed};
    const Tree tree = MakeTree(dice, static_cast<int>(seed % 5));
    std::vector<std::pair<Values, bool>> cases(60);
    for (auto& [values, expected] : cases) {
      values = {NearAThreshold(dice), NearAThreshold(dice)};
      expected = tree.walk(values);
    }
    const FlushToZero mode{flush};
    Rig rig{GraphIf(tree.text, "'parameters': [{'name': 'x', 'type': 'float'}, {'name': 'y', 'type': 'float'}]"),
            BankOf(ClipOf("a", true, 0, 1) + ClipOf("b", true, 2, 3))};
    const ParameterId x = rig.manager.GetGraph("g")->FindParameter("x");
    for (const auto& [values, expected] : cases) {
      rig.system.SetParameter(0, x, values[0]);
      rig.system.SetParameter(0, "y", values[1]);
      const bool explained = rig.system.Explain(0).transitions.at(0).obstacles.empty();
      rig.system.Update(0);
      const bool fired = rig.system.CurrentStateName(0) == "b";
      if (fired != expected || explained != expected) FAIL(tree.text << " at " << values[0] << ", " << values[1]);
      if (fired) rig.system.ForceState(0, "a");
      held += fired ? 1U : 0U;
    }
  }
  CHECK((held / kGameFactor > 3000 && held / kGameFactor < 9000));
}

}  // namespace animgraph::test
