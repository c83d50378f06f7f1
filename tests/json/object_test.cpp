#include "animgraph/detail/json/object.hpp"

#include "support/support.hpp"

namespace animgraph::test {

TEST_CASE("a shape may have any number of keys", "[json]") {
  const std::size_t count = GENERATE(1U, 16U, 17U, 200U);
  Lines keys;
  std::string text = "{";
  for (std::size_t i = 0; i < count; ++i)
    text += Json("'" + keys.emplace_back("k" + std::to_string(i)) + "': " + std::to_string(i) + ",");
  const std::vector<std::string_view> views{keys.begin(), keys.end()};
  const detail::ObjectShape shape{"a test", views, count};
  const Limits limits;
  detail::Reporter reporter;
  detail::Document document{text + "}", "test.json", limits, reporter};
  const detail::Object object{{document, document.root(), {}}, shape};
  for (std::size_t i = 0; i < count; ++i) CHECK(object[keys[i]].Whole().value == static_cast<int>(i));
  CHECK(reporter.Finish().ToString().empty());
}

}  // namespace animgraph::test
