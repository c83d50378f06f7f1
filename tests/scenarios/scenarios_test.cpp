// Plays each scenario file and compares its exact trace.
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "support/support.hpp"

namespace animgraph::test {

TEST_CASE("scenarios give their traces", "[scenarios]") {
  std::size_t played = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{ANIMGRAPH_SOURCE_DIR "/tests/scenarios"}) {
    if (entry.path().extension() != ".json") continue;
    INFO(entry.path().filename().string());
    const boost::json::object scenario = boost::json::parse(ReadText(entry.path())).as_object();
    const auto file = [&](const char* key) {
      return scenario.contains(key) ? boost::json::serialize(scenario.at(key)) : "";
    };
    const auto text = [&](const char* key) {
      std::string joined;
      for (const boost::json::value& line : scenario.at(key).as_array())
        joined += std::string{line.as_string().c_str()} + "\n";
      return joined;
    };
    CHECK(PlayText(file("graph"), file("bank"), file("automatic") == "true", text("script")) ==
          SplitLines(text("trace")));
    ++played;
  }
  CHECK(played == 66);
}

}  // namespace animgraph::test
