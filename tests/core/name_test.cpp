#include <string>

#include "support/support.hpp"

namespace animgraph::test {

TEST_CASE("a literal hashes as its run-time string does", "[core]") {
  CHECK(""_name == std::string{});  // NOLINT(readability-container-size-empty): the comparison is what is tested
  CHECK("a"_name == std::string{"a"});
  CHECK("run"_name == std::string{"run"});
  CHECK("attack"_name == std::string{"attack"});
  CHECK("attack_2"_name == std::string{"attack_2"});
  CHECK("Thésée walks a long way"_name == std::string{"Thésée walks a long way"});
}

TEST_CASE("a name table tells apart names that differ in any one byte, or in length", "[core]") {
  detail::NamePool pool;
  detail::NameTable table;
  Lines names;
  for (std::size_t size = 0; size <= 20; ++size) {
    names.emplace_back(size, '\0');
    for (std::size_t at = 0; at < size; ++at) names.emplace_back(size, '\0')[at] = '\xFF';
  }
  for (const std::string& name : names) {
    const detail::Index next = table.size();
    REQUIRE(table.Add(pool.Keep(name)) == next);
    table.Perfect();
  }
  for (detail::Index index = 0; index < names.size(); ++index) {
    CHECK(table.Find(names[index]) == index);
    CHECK(table.Find(HashedName{names[index]}) == index);
  }
  CHECK(table.Find("absent") == detail::kNoIndex);
}

TEST_CASE("the pool keeps one copy of a name, in one place", "[core]") {
  detail::NamePool pool;
  const std::string_view first = pool.Keep(std::string{"idle"});
  for (int i = 0; i < 1000; ++i) pool.Keep(std::to_string(i));
  CHECK(pool.Keep("idle").data() == first.data());
  CHECK(first == "idle");
}

}  // namespace animgraph::test
