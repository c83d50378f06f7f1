#include <cmath>
#include <limits>

#include "support/support.hpp"

namespace animgraph::test {
namespace {

bool Compares(float value, std::string_view comparison, float constant) {
  if (value < constant) return comparison[0] == '<' || comparison == "!=";
  if (value > constant) return comparison[0] == '>' || comparison == "!=";
  return comparison == "==" || comparison == "<=" || comparison == ">=";
}

std::vector<float> EdgeNumbers() {
  using Float = std::numeric_limits<float>;
  std::vector<float> numbers;
  for (const float size :
       {0.F, Float::denorm_min(), std::nextafter(Float::min(), 0.F), Float::min(), std::nextafter(1.5F, 0.F), 1.5F,
        std::nextafter(1.5F, 2.F), 3e38F, Float::max(), Float::infinity()}) {
    numbers.insert(numbers.end(), {size, -size});
  }
  return numbers;
}

}  // namespace

TEST_CASE("a span's numbers compare as floats do, at zeros, denormals and infinities", "[runtime]") {
  const std::vector<float> numbers = EdgeNumbers();
  const std::string_view left = GENERATE("v", "abs(v)");
  const std::string_view comparison = GENERATE("<", "<=", ">", ">=", "==", "!=");
  for (const auto& [text, constant] :
       {std::pair{"0", 0.F}, {"-0.0", -0.F}, {"1.5", 1.5F}, {"-1.5", -1.5F}, {"3e38", 3e38F}}) {
    const std::string condition = detail::Join({left, " ", comparison, " ", text});
    Rig rig{GraphIf(condition), "", numbers.size()};
    const Inputs inputs{*rig.manager.GetGraph("g"), Input{"v", [](float number) { return number; }}};
    REQUIRE(rig.system.SetInputs(rig.world.entities, rig.world.animators, inputs, numbers));
    rig.system.Update(0);
    for (const std::uint32_t entity : rig.world.entities) {
      const float value = numbers[entity];
      const bool holds = Compares(left == "v" ? value : std::abs(value), comparison, constant);
      if ((rig.system.CurrentStateName(entity) == "b") != holds) FAIL(condition << " with " << value);
    }
  }
}

}  // namespace animgraph::test
