// What the fuzzer feeds with any bytes. A crash, a sanitizer's report or a broken promise is a finding.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace animgraph::test {

struct FuzzTarget {
  std::string_view name;
  bool (*run)(std::string_view bytes);  // true if the input got past the checks at the door
  std::vector<std::string> (*seeds)();
};

std::span<const FuzzTarget> FuzzTargets();

}  // namespace animgraph::test
