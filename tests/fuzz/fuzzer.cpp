// The libFuzzer program. $FUZZ_TARGET picks the target; its seeds are written to $FUZZ_CORPUS, if that is set.
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>

#include "fuzz/targets.hpp"

namespace {

const animgraph::test::FuzzTarget* chosen = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* name = std::getenv("FUZZ_TARGET");
  for (const animgraph::test::FuzzTarget& target : animgraph::test::FuzzTargets()) {
    if (name != nullptr && target.name == name) chosen = &target;
  }
  if (chosen == nullptr) {
    std::cerr << "FUZZ_TARGET must be one of:";
    for (const animgraph::test::FuzzTarget& target : animgraph::test::FuzzTargets()) std::cerr << ' ' << target.name;
    std::cerr << '\n';
    std::exit(2);
  }
  if (const char* corpus = std::getenv("FUZZ_CORPUS")) {
    int number = 0;
    for (const std::string& seed : chosen->seeds())
      std::ofstream{corpus + ("/seed" + std::to_string(number++)), std::ios::binary} << seed;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen->run({reinterpret_cast<const char*>(data), size});
  return 0;
}
